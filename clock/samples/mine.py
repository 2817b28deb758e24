# This solution has a mistake. `clock --check mine.py` finds it.
while True:
    hour, minute = map(int, input().split())
    if hour == 0 and minute == 0:
        break
    angle = (minute * 6 - hour * 30) % 360
    print(f"{angle:g}")
