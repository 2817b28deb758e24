# Homework 3: print the longest run of rising marks.
marks = [int(word) for word in input().split()]
best_start, best_length = 0, 1
start = 0
for i in range(1, len(marks)):
    if marks[i] <= marks[i - 1]:
        start = i
    elif i - start + 1 > best_length:
        best_start, best_length = start, i - start + 1
print(*marks[best_start : best_start + best_length])
