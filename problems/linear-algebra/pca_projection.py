"""Data whose leading components are well defined, and a checker that allows either sign."""

import numpy as np

TOLERANCE = {"rtol": 1e-3, "atol": 2e-3}  # as in the problem file


def check(inputs, actual, expected):
    """It goes into practice kits, so it works from `expected` alone and finds no components."""
    actual, expected = np.array(actual), np.array(expected)
    differing = _differing_columns(actual, expected)
    if not differing.size:
        return None
    if np.abs(actual.mean(axis=0)).max() > 1e-3:
        return "not-centred"
    spans = np.ptp(inputs["X"], axis=0)
    is_flat = len(actual) <= len(spans) or not spans.all()  # then the last components are zeros
    if (actual.any() or is_flat) and all(
        _is_some_component(column, expected) for column in actual.T
    ):
        return "not-largest-first"
    for scale in np.linalg.norm(expected, axis=0), expected.std(axis=0, ddof=1):
        if not _differing_columns(actual, expected / scale).size:
            return "whitened"
    return f"column {differing[0]} is neither the expected column nor its negative"


def constant_ends(rng, sizes, drawn, probe):
    """The first feature is constant, and so is the last if another is left to vary.

    The first sample is the mean, so that it projects to 0 and has no sign to go by.
    """
    inner = max(sizes["D"] - 2, 1)
    data = _cloud(rng, sizes["N"], inner, drawn["k"], whole=True)
    data = np.vstack([data.sum(axis=0), len(data) * data])
    return {"X": np.pad(data, [(0, 0), (1, 1)], constant_values=2)[:, : max(sizes["D"], 2)]}


def _differing_columns(actual, expected):
    same, flipped = (np.isclose(actual, s * expected, **TOLERANCE).all(axis=0) for s in (1, -1))
    return np.flatnonzero(~same & ~flipped)


def _is_some_component(column, expected):
    """One of the first k, or else at right angles to them all, as the later ones are."""
    is_early = _differing_columns(column[:, None], expected).size < expected.shape[1]
    return is_early or np.allclose(
        column @ expected / np.linalg.norm(expected, axis=0), 0, **TOLERANCE
    )


def cloud(rng, sizes, drawn, probe):
    return {"X": _cloud(rng, sizes["N"], sizes["D"], drawn["k"], probe)}


def wide(rng, sizes, drawn, probe):
    """Among many zero eigenvalues, rounding all but surely makes np.linalg.eig's complex."""
    return {"X": _cloud(rng, sizes["N"], 16 if probe else sizes["D"], drawn["k"], probe)}


def far_from_origin(rng, sizes, drawn, probe):
    return {"X": _cloud(rng, sizes["N"], sizes["D"], drawn["k"], probe) + 1000}


def whole_numbers(rng, sizes, drawn, probe):
    return {"X": _cloud(rng, sizes["N"], sizes["D"], drawn["k"], whole=True)}


def _cloud(rng, samples, features, k, whole):
    """Each of the first k components has at least twice the variance of the next.

    None is at right angles to a vector of ones, from which power iteration often starts.
    """
    while True:
        axes = np.linalg.qr(rng.normal(size=(features, features)))[0]
        spreads = 4 * 0.55 ** np.arange(features)
        data = rng.normal(size=(samples, features)) * spreads @ axes + rng.normal(3, 2, features)
        data = data.round().astype(int) if whole else data.round(3)
        _, lengths, directions = np.linalg.svd(data - data.mean(axis=0))
        variances = np.append(lengths**2 / samples, 0)
        are_apart = variances[k - 1] > 0.01 and all(variances[:k] > 2.001 * variances[1 : k + 1])
        if are_apart and all(abs(directions[:k].sum(axis=1)) > 0.01):
            return data
