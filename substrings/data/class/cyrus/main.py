"""Exercise 3: print the fraction a/b in its lowest terms."""

def read_fraction():
    top, bottom = input("a/b: ").split("/")
    return int(top), int(bottom)

from tools import gcd

x, y = read_fraction()
common = gcd(x, y)
print(f"{x // common}/{y // common}")
