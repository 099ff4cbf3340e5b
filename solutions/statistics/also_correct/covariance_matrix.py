def covariance_matrix(rows):
    """From raw sums, with no centring."""
    count, columns = len(rows), list(zip(*rows, strict=True))

    def covariance(first, second):
        products = sum(one * other for one, other in zip(first, second, strict=True))
        return (products - sum(first) * sum(second) / count) / (count - 1)

    return [[covariance(first, second) for second in columns] for first in columns]
