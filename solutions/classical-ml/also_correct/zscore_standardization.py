import math


def zscore_standardize(data, axis=0, eps=1e-12):
    if not isinstance(data[0], list):
        mean = math.fsum(data) / len(data)
        deviation = math.sqrt(math.fsum((value - mean) ** 2 for value in data) / len(data))
        return [(value - mean) / deviation if deviation > eps else 0.0 for value in data]
    if axis == 1:
        return [zscore_standardize(row, 0, eps) for row in data]
    columns = [zscore_standardize(column, 0, eps) for column in zip(*data, strict=True)]
    return [list(row) for row in zip(*columns, strict=True)]
