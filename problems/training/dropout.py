"""A checker that takes any pattern which independent draws could well have made."""

import itertools
import math

import numpy as np

TOLERANCE = {"rtol": 1e-6, "atol": 1e-6}  # as in the problem file
# A right solution fails one statistical test with a chance below 3 * exp(-SURPRISE), about 2e-13.
SURPRISE = 30.5


def check(inputs, actual, expected):
    x, p = np.array(inputs["x"], float), inputs.get("p", 0.5)
    output, pattern = (np.array(part, float) for part in actual)
    kept = np.abs(pattern) > TOLERANCE["atol"]
    if not _close(pattern, kept / (1 - p)):
        if _close(pattern, kept):
            return "pattern-not-scaled"
        if p and _close(pattern, kept / p):
            return "scaled-by-p"
        return f"the pattern may hold only 0 and 1 / (1 - p), which is {1 / (1 - p):.7g}"
    if not _close(output, x * kept / (1 - p)):
        return "output-not-from-pattern"
    if _is_implausible(~kept, p):
        if not _is_implausible(kept, p):
            return "keeps-with-probability-p"
        return f"{(~kept).sum()} of {kept.size} elements are dropped, too far from a share of {p:g}"
    if any(_is_implausible(alike, p**2 + (1 - p) ** 2) for alike in _neighbours_alike(kept)):
        return "not-independent"
    return None


def check_calls(calls):
    """What no single pattern shows: where it was drawn from, and whether its count is free."""
    draws = [_Draw(inputs, pattern) for inputs, (_, pattern) in calls]
    for one, other in itertools.combinations(draws, 2):
        if (one.kept.shape, one.p) != (other.kept.shape, other.p):
            continue
        same_pattern = np.array_equal(one.kept, other.kept)
        if one.state and one.state == other.state:
            if not same_pattern:
                return "generator-ignored"
        elif same_pattern and -one.kept.size * math.log(one.p**2 + (1 - one.p) ** 2) > SURPRISE:
            return "pattern-repeats"
    independent = {draw.state or id(draw): draw for draw in draws}.values()
    counts = {int((~draw.kept).sum()) for draw in independent}
    exact = all(counts <= draw.exact_counts for draw in independent)
    if exact and math.prod(draw.chance_of(counts) for draw in independent) < math.exp(-SURPRISE):
        return "exact-share"
    return None


class _Draw:
    def __init__(self, inputs, pattern):
        self.p, rng = inputs.get("p", 0.5), inputs.get("rng")
        self.state = rng and repr(rng.bit_generator.state)
        self.kept = np.abs(pattern) > TOLERANCE["atol"]
        self.exact_counts = {way(self.p * self.kept.size) for way in (math.floor, math.ceil)}

    def chance_of(self, counts):
        n, p = self.kept.size, self.p
        if not p:
            return 1.0
        return sum(
            math.exp(math.log(math.comb(n, k)) + k * math.log(p) + (n - k) * math.log1p(-p))
            for k in counts
        )


def _close(actual, expected):
    return np.allclose(actual, expected, **TOLERANCE)


def _neighbours_alike(kept):
    """Along each axis, for pairs that share no element and so are independent of each other."""
    for axis, size in enumerate(kept.shape):
        lined_up = np.moveaxis(kept, axis, 0)
        yield lined_up[: size - 1 : 2] == lined_up[1::2]


def _is_implausible(events, chance):
    """By the Chernoff bound, which holds for any number of independent events."""
    count, total = int(events.sum()), events.size
    surprise = 0.0
    for seen, due in (count, total * chance), (total - count, total * (1 - chance)):
        if seen:
            surprise += seen * math.log(seen / due) if due else math.inf
    return surprise > SURPRISE


def enough_to_count(rng, sizes, drawn, probe):
    """No fault of chance shows in a few elements, so even a probe has a hundred."""
    return {"x": np.ones((10, 10), int)} if probe else {}


def pair(rng, sizes, drawn, probe):
    """Chance mostly treats both alike at an extreme rate, so a forced exception stands out."""
    return {"x": rng.integers(1, 1000, 2)}


def long_row(rng, sizes, drawn, probe):
    """Calls are compared on rows this long, probes included. The values keep them distinct."""
    return {"x": rng.integers(1, 10, 400)} if probe else {}


def large_matrix(rng, sizes, drawn, probe):
    return {"x": rng.integers(1, 10, (20, 20))} if probe else {}
