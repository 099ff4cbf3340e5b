import statistics
from collections import Counter


def mean_median_mode(numbers):
    numbers.sort(reverse=True)
    [(mode, _)] = Counter(numbers).most_common(1)
    return {"mode": mode, "median": statistics.median(numbers), "mean": statistics.fmean(numbers)}
