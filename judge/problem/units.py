"""Reads the times and sizes in a problem's limits, such as `500ms` and `1GB`."""

import re
from collections.abc import Mapping

from judge.errors import Invalid

_SECONDS = {"ms": 1e-3, "s": 1.0, "": 1.0}
_BYTES = {f"{prefix}{i}b": 1 << 10 * n for n, prefix in enumerate("kmg", 1) for i in ("", "i")}


def seconds(text: str | float) -> float:
    return _quantity(str(text), _SECONDS, "2s or 500ms")


def byte_count(text: str) -> int:
    return int(_quantity(text, _BYTES, "512MB or 1GB"))


def _quantity(text: str, units: Mapping[str, float], example: str) -> float:
    found = re.fullmatch(r"(\d+\.?\d*|\.\d+)\s*([a-z]*)", text.strip().lower())
    if not found or found[2] not in units or not float(found[1]):
        raise Invalid(f"can't read {text!r}: write it like {example}")
    return float(found[1]) * units[found[2]]
