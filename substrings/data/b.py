# Course 101, exercise 3
from math import gcd
