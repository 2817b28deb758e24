# Course 101, exercise 3
import sys

def gcd(a,b):
  while b:
    a,b = b,a%b
  return a
