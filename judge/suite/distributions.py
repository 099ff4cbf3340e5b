"""Draws the numbers of one parameter. For a probe they are round, to be worked by hand."""

import math
from typing import Any

import numpy as np

from judge.errors import Invalid

Numbers = Any  # an ndarray


def draw_numbers(
    random: np.random.RandomState,
    shape: tuple[int, ...],
    distribution: tuple[str, float, float] | None,
    bounds: dict[str, float],
    *,
    whole: bool,
    rounded: bool,
) -> Numbers:
    low = max(bounds.get("min", -math.inf), bounds.get("above", -math.inf))
    high = min(bounds.get("max", math.inf), bounds.get("below", math.inf))
    if whole:
        low, high = low + (low == bounds.get("above")), high - (high == bounds.get("below"))
    if low > high and 0 not in shape:
        raise Invalid("its bounds leave no value to draw")
    name, first, second = distribution or _usual(low, high, whole)
    if name == "probabilities":
        return _probabilities(random, shape, first, rounded)
    if 0 in shape:
        return np.zeros(shape, np.int64 if whole else np.float64)
    values: Numbers
    if name == "uniform" and whole:
        values = random.randint(math.ceil(first), math.floor(second) + 1, shape, np.int64)
        return np.where(values < low, _whole(low), np.where(values > high, _whole(high), values))

    step: Any
    if name == "normal":
        values = random.normal(first, second, shape)
        step = 10.0 ** round(math.log10(second or 1)) / 2
    elif name == "uniform":
        values = random.uniform(first, second, shape)
        step = 10.0 ** math.floor(math.log10(abs(second - first) or 1) - 0.6)
    else:
        values = np.exp(random.uniform(math.log(first), math.log(second), shape))
        step = 10.0 ** np.floor(np.log10(values))
    if whole:
        return np.round(np.clip(values, low, high)).astype(np.int64)
    margin = step if rounded else step * 1e-3
    values = np.round(values / step) * step if rounded else values
    values = np.clip(
        values, low + margin * ("above" in bounds), high - margin * ("below" in bounds)
    )
    return np.vectorize(_tidy)(values) if rounded else values


def _whole(bound: float) -> int:
    return int(bound) if math.isfinite(bound) else 0


def _tidy(number: float) -> float:
    return float(f"{number:.10g}") + 0.0


def _usual(low: float, high: float, whole: bool) -> tuple[str, float, float]:
    """The distribution for a parameter that names none."""
    reach = 9 if whole else 2
    if math.isfinite(low):
        return "uniform", low, high if math.isfinite(high) else low + reach
    if math.isfinite(high):
        return "uniform", high - reach, high
    return ("uniform", -reach, reach) if whole else ("normal", 0, 1)


def _probabilities(
    random: np.random.RandomState, shape: tuple[int, ...], concentration: float, rounded: bool
) -> Numbers:
    if not shape or not shape[-1]:
        raise Invalid("`probabilities` needs rows of at least one number")
    width = shape[-1]
    if rounded and width <= 10:
        return (1 + random.multinomial(10 - width, [1 / width] * width, shape[:-1])) / 10
    return random.dirichlet([concentration] * width, shape[:-1])
