"""A generator for labels that depend on the features."""


def separable(rng, sizes, drawn, probe):
    """A plane divides the classes, so the weights never stop growing."""
    return {"y": (drawn["X"] @ rng.normal(size=sizes["D"]) > 0).astype(int)}
