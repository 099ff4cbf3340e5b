"""Generators for rankings of distinct items, with relevant ones on both sides of the cut."""

import numpy as np


def some_hits(rng, sizes, drawn, probe):
    """The items on either side of the cut are relevant, as is one that isn't ranked."""
    ranked, wanted, k = sizes["N"], sizes["R"], drawn["k"]
    items = rng.permutation(2 * (ranked + wanted))[: ranked + wanted]
    sure = [k - 1, k, ranked, rng.integers(k)]
    places = dict.fromkeys([*sure, *rng.permutation(ranked + wanted)])
    relevant = items[np.array(list(places)[:wanted])]
    return {"recommended": items[:ranked], "relevant": rng.permutation(relevant)}


def large_ids(rng, sizes, drawn, probe):
    """Equal ints above 256 need not be the same object."""
    return {name: ids + 1000 for name, ids in some_hits(rng, sizes, drawn, probe).items()}
