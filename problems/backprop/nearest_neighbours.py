"""Generators of votes that are well defined: no two distances in a row of `given` are equal."""

import numpy as np


def votes(rng, sizes, drawn, probe):
    """The first row's winner is never 0, so an array of zeros earns nothing."""
    case, voters = _ranked(rng, sizes, drawn, probe)
    case["y"][voters] = np.maximum(case["y"][voters], 1)
    return case


def outvoted(rng, sizes, drawn, probe):
    """In the first row the nearest point has the smallest label, and loses."""
    case, voters = _ranked(rng, sizes, drawn, probe)
    case["y"][voters] = rng.integers(3, 10)
    case["y"][voters[0]] = 1
    return case


def large_numbers(rng, sizes, drawn, probe):
    """Labels that don't fit a byte, and distances above any usual stand-in for infinity."""
    case = outvoted(rng, sizes, drawn, probe)
    return case | {"y": case["y"] + 300, "given": case["given"] * 1e12}


def tied(rng, sizes, drawn, probe):
    """In the first row two labels share the votes, and the nearest point has the larger."""
    case, voters = _ranked(rng, sizes, drawn, probe)
    case["y"][voters[::2]] = rng.integers(8, 10)  # a Python set lists these before the others
    case["y"][voters[1::2]] = rng.integers(2, 8)
    return case


def same_point(rng, sizes, drawn, probe):
    """In whole numbers, so that no way of computing the distance rounds it below 0."""
    X, X_test = drawn["X"].round(), drawn["X_test"].round()
    X[0], X[-1] = X_test[0], X_test[0] + 1
    case = votes(rng, sizes, drawn, probe)
    given = case["given"] - case["given"].min(axis=1, keepdims=True)  # a point at 0 votes too
    return case | {"X": X, "X_test": X_test, "given": given}


def _ranked(rng, sizes, drawn, probe):
    """The arguments, and the training points that vote in the first row, nearest first."""
    given = np.array([1.0 + rng.permutation(sizes["N"]) for _ in range(sizes["T"])])
    case = {"y": drawn["y"].copy(), "given": given if probe else given * rng.uniform(0.01, 0.5)}
    if probe:  # round numbers may coincide, and halves are exact
        case |= {name: (2 * drawn[name]).round() / 2 for name in ("X", "X_test")}
    return case, np.argsort(given[0])[: drawn["k"]]
