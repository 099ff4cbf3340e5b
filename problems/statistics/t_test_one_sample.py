"""Generators for samples whose numbers are never all equal."""


def varied(rng, sizes, drawn, probe):
    x = drawn["x"]
    x[x.index(max(x))] += 1
    return {"x": x}


def balanced(rng, sizes, drawn, probe):
    """Ints that add up to 0, with the same one at both ends."""
    x = rng.integers(1, 6, max(sizes["N"], 3))
    x[-1] = x[0]
    x[1] -= x.sum()
    return {"x": x}
