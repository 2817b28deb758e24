# Course 101, exercise 3

def gcd(a, b):
    while b:
        a, b = b, a % b
    return a
