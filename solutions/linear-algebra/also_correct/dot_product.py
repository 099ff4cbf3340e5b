def dot_product(first, second):
    if len(first) != len(second):
        raise ValueError("the vectors differ in length")
    total = 0
    for index in reversed(range(len(first))):
        total += first[index] * second[index]
    return total
