"""A generator for vectors in which every product counts."""


def no_zeros(rng, sizes, drawn, probe):
    """A product of 0 could be left out unnoticed."""
    return {name: [entry or entry + 1 for entry in vector] for name, vector in drawn.items()}
