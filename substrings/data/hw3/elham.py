def rising(part):
    return all(x < y for x, y in zip(part, part[1:]))


marks = [int(x) for x in input().split()]
for size in range(len(marks), 0, -1):
    parts = (marks[i : i + size] for i in range(len(marks) - size + 1))
    if found := next(filter(rising, parts), None):
        print(*found)
        break
