"""What goes without saying in a problem that uses PyTorch."""

from typing import Any

from msgspec.structs import replace

from judge.comparison.numbers import Tolerance
from judge.problem.model import Problem

# Wide enough for float32 sums of ordinary size, in any order.
TOLERANCE = Tolerance(rtol=1e-4, atol=1e-4)
_USUAL_NAMES = {"nn": "torch.nn", "F": "torch.nn.functional"}


def with_torch_defaults(problem: Problem, written: dict[str, Any]) -> Problem:
    """`written` is the problem as its file has it."""
    if not problem.uses_torch:
        return problem
    given = written.get("tolerance")
    kept = [key for key in ("rtol", "atol") if isinstance(given, dict) and key in given]
    return replace(
        problem,
        packages=list(dict.fromkeys([*problem.packages, "torch"])),
        tolerance=replace(TOLERANCE, **{key: getattr(problem.tolerance, key) for key in kept}),
        forbid=[_spelt_out(entry, problem) for entry in problem.forbid],
    )


def _spelt_out(entry: str, problem: Problem) -> str:
    top, dot, rest = entry.partition(".")
    return entry if f"{top}.py" in problem.provide else _USUAL_NAMES.get(top, top) + dot + rest
