s = 0  # where the run begins
a = list(map(int, input().split()))
p, n = 0, 1

for k in range(1,len(a)):
  # the run is broken
  if a[k]<=a[k-1]: s=k
  elif k-s+1>n: p,n=s,k-s+1

print(*a[p:p+n])
