"""Generators for probabilities whose sum misses 1 by a chosen amount."""


def nearly_one(rng, sizes, drawn, probe):
    return _off_by(drawn, rng.choice([-5e-7, 5e-7]))


def too_much(rng, sizes, drawn, probe):
    return _off_by(drawn, rng.choice([0.1, 0.5, 1]))


def too_little(rng, sizes, drawn, probe):
    return {"p": [chance / 2 for chance in drawn["p"]]}


def slightly_off(rng, sizes, drawn, probe):
    return _off_by(drawn, rng.choice([-5e-5, 5e-5]))


def equal_chances(rng, sizes, drawn, probe):
    """One outcome is impossible, unless it is the only one, and the others are equally likely."""
    possible = max(sizes["M"] - 1, 1)
    return {"p": rng.permutation([1 / possible] * possible + [0.0] * (sizes["M"] - possible))}


def _off_by(drawn, error):
    p = drawn["p"]
    largest = p.index(max(p))
    p[largest] = round(p[largest] + error, 12)
    return {"p": p}
