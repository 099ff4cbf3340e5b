import math


def binomial_pmf_cdf(n, p, k):
    chances = [math.comb(n, i) * p**i * (1 - p) ** (n - i) for i in range(k + 1)]
    return {"pmf": chances[k], "cdf": sum(chances)}
