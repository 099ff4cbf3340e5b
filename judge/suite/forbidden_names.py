"""Looks up what a problem forbids, since a misspelt name would be shown and never enforced."""

from judge.problem.forbid import Ban
from judge.problem.source import ProblemSource
from judge.sandbox.facts import Limits, Program, Scenario
from judge.sandbox.launcher import Sandbox
from judge.suite import author_code
from judge.values import wire
from judge.wording import nearest

# Gives the part of a name that doesn't exist, the names that do there, and whether that is sure.
_LOOK_UP = """
import importlib
import numpy as np

def look_up(name):
    if name.startswith("."):  # on any object at all
        known = dir(np.ndarray) + dir(np) + dir(np.linalg) + dir(list) + dir(dict) + dir(str)
        return None if name[1:] in known else (name[1:], known, False)
    path, *parts = name.split(".")
    owner = importlib.import_module(path)
    for part in parts:
        path += "." + part
        try:
            owner = getattr(owner, part) if hasattr(owner, part) else importlib.import_module(path)
        except ModuleNotFoundError:  # NumPy 1 lacks names that a problem has to forbid for NumPy 2
            return part, dir(owner), not (name.startswith("numpy.") and np.__version__ < "2")
"""


def check_forbidden_names(source: ProblemSource, sandbox: Sandbox) -> None:
    """Raises ProblemError. A name in a package that can't be imported here is taken on trust."""
    bans = enumerate(map(Ban.of, source.problem.forbid))
    names = {index: ban.name for index, ban in bans if "." in ban.name}
    if not names:
        return
    program = source.supplies.added_to(Program({"look_up.py": _LOOK_UP}))
    calls = [wire.encode(name) for name in names.values()]
    outcomes = author_code.call(sandbox, program, Scenario(["look_up"]), calls, Limits(time=30))
    for (index, name), outcome in zip(names.items(), outcomes, strict=False):
        if outcome.returned and (missing := outcome.value()):
            part, known, is_sure = missing
            if (near := nearest(part, known, 0.85)) or is_sure:
                fix = f"did you mean {near}?" if near else "remove it"
                source.document.report(("forbid", index), f"there is no {name} to forbid; {fix}")
    source.document.raise_faults()
