import numpy as np


def binomial_pmf_cdf(tries, chance, successes):
    """Builds the whole distribution, one try at a time."""
    distribution = np.ones(1)
    for _ in range(tries):
        distribution = np.convolve(distribution, [1 - chance, chance])
    return {"cdf": 1 - distribution[successes + 1 :].sum(), "pmf": distribution[successes]}
