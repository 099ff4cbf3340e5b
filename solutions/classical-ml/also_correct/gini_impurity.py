from collections import Counter


def gini_impurity(left, right):
    """Counts the pairs of labels that differ."""
    result = 0
    for side in filter(None, [left, right]):
        differing = sum(count * (len(side) - count) for count in Counter(side).values())
        result += differing / len(side) / (len(left) + len(right))
    return result
