"""Generators for worlds with repeated numbers, or with a best action that is worth 0."""

import numpy as np


def repeats(rng, sizes, drawn, probe):
    """From any state, action a leads to the state a or the next, and earns what the others do."""
    states, actions = sizes["S"], sizes["A"]
    values = np.full(states, float(rng.integers(1, 5)))
    values[2:] += 4
    places = np.eye(states)[np.arange(actions) % states]
    moves = (places + np.roll(places, 1, axis=1)) / 2
    return {
        "values": values,
        "transitions": np.tile(moves, (states, 1, 1)),
        "rewards": np.tile(rng.permutation(states)[:, None] - 1.0, actions),
    }


def zero_then_cost(rng, sizes, drawn, probe):
    """In the first state, the first action is free and all the others cost something."""
    rewards = np.array(drawn["rewards"])
    rewards[0] = -np.arange(sizes["A"])
    return {"rewards": rewards}
