"""A checker that takes any masks which independent draws could well have made."""

import math

import numpy as np

TOLERANCE = {"rtol": 1e-4, "atol": 1e-4}  # as in the statement
# A right solution fails one statistical test with a chance below 2 * exp(-SURPRISE), about 1e-13.
SURPRISE = 30.5


def check(inputs, actual, expected):
    x, p = inputs["x"].detach().numpy(), _rate(inputs)
    out, dx, eval_change, again = (actual[key].detach().numpy() for key in expected)
    if not _close(eval_change, 0):
        return "changes-in-evaluation"
    for training in out, again:
        if objection := _check_one(x, p, training):
            return objection
    if not _close(dx * x, out):
        return "the gradient must be 0 where x is dropped, and 1 / (1 - p) where it is kept"
    if _is_implausible((out == 0) == (again == 0), p**2 + (1 - p) ** 2):
        return "mask-repeats"
    return None


def _check_one(x, p, out):
    kept = out != 0
    if p < 1 and not _close(out, x * kept / (1 - p)):
        if _close(out, x * kept):
            return "not-scaled"
        if p and _close(out, x * kept / p):
            return "scaled-by-p"
        return f"an element must be 0 or its input times 1 / (1 - p), which is {1 / (1 - p):.7g}"
    if _is_implausible(~kept, p):
        if 0 < p < 1 and not _is_implausible(kept, p):
            return "keeps-with-probability-p"
        return f"{(~kept).sum()} of {kept.size} elements are dropped, too far from a share of {p:g}"
    for axis, size in enumerate(kept.shape):
        lined_up = np.moveaxis(kept, axis, 0)  # in pairs that share no element
        if _is_implausible(lined_up[: size - 1 : 2] == lined_up[1::2], p**2 + (1 - p) ** 2):
            return "not-independent"
    return None


def check_calls(calls):
    """No one mask shows whether its number of zeros was left to chance."""
    p, n = _rate(calls[0][0]), calls[0][0]["x"].numel()  # alike throughout a group
    counts = [int((actual[key] == 0).sum()) for _, actual in calls for key in ("out", "again")]
    if len(set(counts)) > 1 or abs((k := counts[0]) - p * n) >= 1:
        return None
    surprise = -math.log(math.comb(n, k)) - k * math.log(p) - (n - k) * math.log1p(-p)
    return "exact-share" if surprise * len(counts) > SURPRISE else None


def _rate(inputs):
    return 0.5 if inputs["p"] is None else inputs["p"]


def _close(actual, expected):
    return np.allclose(actual, expected, **TOLERANCE)


def _is_implausible(events, chance):
    """By the Chernoff bound, which holds for any number of independent events."""
    count, total = int(events.sum()), events.size
    surprise = 0.0
    for seen, due in (count, total * chance), (total - count, total * (1 - chance)):
        if seen:
            surprise += seen * math.log(seen / due) if due else math.inf
    return surprise > SURPRISE


def either_sign(rng, sizes, drawn, probe):
    """No element is near 0, where it would look dropped."""
    x = drawn["x"].detach().numpy()
    return {"x": (np.abs(x) + 1) * rng.choice([-1, 1], x.shape)}


def enough_to_count(rng, sizes, drawn, probe):
    """No fault of chance shows in a few elements, so even a probe has two hundred."""
    return {"x": rng.integers(1, 10, (14, 14))} if probe else either_sign(rng, sizes, drawn, probe)


def pair(rng, sizes, drawn, probe):
    """Chance mostly treats both alike at an extreme rate, so a forced exception stands out."""
    return {"x": rng.integers(1, 1000, 2)}


def enough_images(rng, sizes, drawn, probe):
    """The same with four axes, along any of which a mask may be shared."""
    if probe:
        return {"x": rng.integers(1, 10, (2, 2, 6, 6))}
    return either_sign(rng, sizes, drawn, probe)
