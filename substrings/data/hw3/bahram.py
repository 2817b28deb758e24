runs = [[]]
for mark in map(int, input().split()):
    if runs[-1] and mark <= runs[-1][-1]:
        runs.append([])
    runs[-1].append(mark)
print(" ".join(map(str, max(runs, key=len))))
