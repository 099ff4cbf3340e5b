"""A generator for lists that tempt a solution to keep the type of their first number."""


def positive_int_first(rng, sizes, drawn, probe):
    """np.vectorize takes its dtype from the first result, and then truncates the last."""
    first, last = int(rng.integers(1, 10)), -int(rng.integers(1, 10))
    return {"x": [first, *drawn["x"][1:-1], last]}
