"""Exercise 3: print the fraction a/b in its lowest terms."""

def read_fraction():
    top, bottom = input("a/b: ").split("/")
    return int(top), int(bottom)

from fractions import Fraction
print(Fraction(*read_fraction()))
