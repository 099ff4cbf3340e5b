"""Draws the numbers of one parameter. For a probe they are round, to be worked by hand."""

import math
from typing import Any

import numpy as np

from judge.errors import Invalid

Numbers = Any  # an ndarray


def interval(bounds: dict[str, float], dtype: str) -> tuple[float, float]:
    """The lowest and highest value of this dtype within the bounds. Infinite where it is open."""
    low = 0 - _highest(bounds, "min", "above", -1, dtype)  # a bare minus would make -0.0
    return low, _highest(bounds, "max", "below", 1, dtype)


def _highest(bounds: dict[str, float], closed: str, open_: str, sign: int, dtype: str) -> float:
    """Of the values multiplied by `sign`."""
    at_most, below = (sign * bounds.get(key, sign * math.inf) for key in (closed, open_))
    if math.isinf(limit := min(at_most, below)):
        return limit
    if "int" in dtype:
        whole = math.floor(limit)
        return whole - 1 if whole == below else whole
    with np.errstate(over="ignore"):
        nearest = np.array(limit, dtype)
    is_within = nearest.item() <= at_most and nearest.item() < below
    return float(nearest if is_within else np.nextafter(nearest, np.array(-math.inf, dtype)))


def draw_numbers(
    random: np.random.RandomState,
    shape: tuple[int, ...],
    dtype: str,
    distribution: tuple[str, float, float] | None,
    bounds: dict[str, float],
    rounded: bool,
) -> Numbers:
    whole = "int" in dtype
    low, high = interval(bounds, dtype)
    if dtype.startswith("u"):
        low = max(low, 0)
    if low > high and 0 not in shape:
        raise Invalid("its bounds leave no value to draw")
    name, first, second = distribution or _usual(low, high, whole)
    if name == "probabilities":
        return _probabilities(random, shape, first, rounded)
    if 0 in shape:
        return np.zeros(shape, dtype)
    values: Numbers
    if whole:
        low, high = max(low, np.iinfo(dtype).min), min(high, np.iinfo(dtype).max, 2**63 - 1)
    if name == "uniform" and whole:
        values = random.randint(math.ceil(first), math.floor(second) + 1, shape, np.int64)
        return np.clip(values, low, high)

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
    # Stay clear of a bound that is left out: the nearest float to it is a poor test of anything.
    margin = np.minimum(step if rounded else step * 1e-3, (high - low) / 2)
    values = np.round(values / step) * step if rounded else values
    lowest = low + margin if "above" in bounds else low
    highest = high - margin if "below" in bounds else high
    values = np.clip(values, lowest, highest)
    return np.clip(np.vectorize(_tidy)(values) if rounded else values, low, high)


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
