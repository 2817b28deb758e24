"""Exercise 3: print the fraction a/b in its lowest terms."""

def read_fraction():
    top, bottom = input("a/b: ").split("/")
    return int(top), int(bottom)

def gcd(a, b):
    while b:
        a, b = b, a % b
    return abs(a)

a, b = read_fraction()
print(a // gcd(a, b), b // gcd(a, b), sep="/")
