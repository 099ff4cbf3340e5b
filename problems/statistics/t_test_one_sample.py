"""A generator for samples whose numbers are never all equal."""


def varied(rng, sizes, drawn, probe):
    x = drawn["x"]
    x[x.index(max(x))] += 1
    return {"x": x}
