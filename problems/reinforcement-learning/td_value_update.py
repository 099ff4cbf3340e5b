"""A generator for moves that leave their state, so that mixing up the two states shows."""


def to_another_state(rng, sizes, drawn, probe):
    return {"s_next": (drawn["s"] + int(rng.integers(1, sizes["S"]))) % sizes["S"]}
