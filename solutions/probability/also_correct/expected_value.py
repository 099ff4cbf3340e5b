import math


class NotADistribution(ValueError):
    pass


def expected_value_discrete(values, probabilities):
    if not math.isclose(math.fsum(probabilities), 1, rel_tol=0, abs_tol=1e-6):
        raise NotADistribution
    return math.fsum(value * chance for value, chance in zip(values, probabilities, strict=True))
