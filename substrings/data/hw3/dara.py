numbers = list(map(int, input().split()))
lengths = [1] * len(numbers)
for i in range(1, len(numbers)):
    if numbers[i - 1] < numbers[i]:
        lengths[i] += lengths[i - 1]
end = lengths.index(max(lengths)) + 1
for number in numbers[end - max(lengths) : end]:
    print(number, end=" ")
