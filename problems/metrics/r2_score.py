"""Generators for good, bad and undefined scores. A constant target has an exact mean."""

import numpy as np


def useful(rng, sizes, drawn, probe):
    """The errors are smaller than the targets' spread, and lean to one side."""
    targets = _varied(drawn["y_true"])
    errors = targets.std() * rng.uniform(0.1, 0.8, len(targets))
    errors[2::3] *= -1
    return {"y_true": targets, "y_pred": (targets + errors).round(1 if probe else 6)}


def small(rng, sizes, drawn, probe):
    """They vary little, but are far from what np.isclose takes for constant."""
    case = useful(rng, sizes, drawn, probe)
    return {name: (values / 1000).round(9) for name, values in case.items()}


def reversed_trend(rng, sizes, drawn, probe):
    targets = _varied(drawn["y_true"])
    return {"y_true": targets, "y_pred": rng.integers(-3, 4) - targets}


def constant_matched(rng, sizes, drawn, probe):
    targets = np.full(sizes["N"], rng.integers(-9, 10) / 2)
    return {"y_true": targets, "y_pred": targets.copy()}


def constant_missed(rng, sizes, drawn, probe):
    case = constant_matched(rng, sizes, drawn, probe)
    missed = rng.permutation(sizes["N"])[: rng.integers(1, sizes["N"] + 1)]
    case["y_pred"][missed] += rng.choice([-2, 0.5])
    return case


def mostly_equal(rng, sizes, drawn, probe):
    """Int targets that vary, though the first two and the last equal their mean."""
    targets = np.full(max(sizes["N"], 5), rng.integers(1, 10))
    targets[2:4] += [-2, 2]
    return {"y_true": targets, "y_pred": targets + rng.choice([0.25, 0.5], len(targets))}


def constant_on_average(rng, sizes, drawn, probe):
    case = constant_matched(rng, sizes, drawn, probe)
    case["y_pred"][:2] += [-1, 1]
    return case


def _varied(values):
    targets = np.array(values)
    targets[targets.argmax()] += 2
    return targets
