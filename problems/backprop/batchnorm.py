"""A generator for a feature that only eps keeps from a division by zero."""


def constant_feature(rng, sizes, drawn, probe):
    x = drawn["x"].copy()
    x[:, rng.integers(sizes["D"])] = rng.integers(1, 5)
    return {"x": x}
