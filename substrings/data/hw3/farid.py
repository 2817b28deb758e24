best = current = []
for word in input().split():
    value = int(word)
    goes_on = len(current) > 0 and value > current[-1]
    current = current + [value] if goes_on else [value]
    if len(current) > len(best):
        best = current
print(*best)
