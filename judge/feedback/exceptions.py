"""Words for a program's errors: its exceptions, and the statements that they skipped."""

import re

from judge.report.model import Frame
from judge.sandbox.facts import Loading, Place, Program, Raised, Skipped
from judge.submission.references import MAX_DATA_BYTES

MAX_SKIPPED_NOTES = 5

_TYPING = ("Any", "Callable", "Dict", "Iterable", "List", "Optional", "Sequence", "Tuple", "Union")
_IMPORTS = {
    "np": "import numpy as np",
    "numpy": "import numpy",
    "torch": "import torch",
    "nn": "from torch import nn",
    "NDArray": "from numpy.typing import NDArray",
    "dataclass": "from dataclasses import dataclass",
    **{name: f"from collections import {name}" for name in ("Counter", "defaultdict")},
    **{name: f"from typing import {name}" for name in _TYPING},
}
_USUAL_MODULES = ("collections", "functools", "itertools", "math", "random", "re", "typing")
# Python's own messages for a list that is used as an array.
_LIST_AS_ARRAY = (
    r"'list' object has no attribute '(shape|ndim|size|dtype|T|astype|reshape|flatten|ravel|sum|"
    r"mean|max|min|argmax|dot|transpose|std|var)'"
    r"|list indices must be integers or slices, not tuple"
    r"|can't multiply sequence by non-int|bad operand type for .*'list'"
    r"|unsupported operand type.*'list'"
    r"|can only concatenate list \(not \"(float|int)\"\)"
)
_LIST_COMPARED = r".* not supported between .*'list'"


def frames(program: Program, places: list[Place | None] | list[Place]) -> list[Frame]:
    """The places that really are lines of the program, with our own copy of their text."""
    lines = [(place, program.line(place.file, place.line)) for place in places[-5:] if place]
    return [
        Frame(place.file, place.line, place.function[:80], text.strip()[:200])
        for place, text in lines
        if text is not None
    ]


def describe_raised(raised: Raised, skipped: list[Skipped]) -> str:
    """An exception, and what to do about it where that is known."""
    if not raised.type_name:  # the judge's own reason for skipping a statement
        return f"{raised.message[:600]}."
    text = f"{raised.type_name[:80]}: {raised.message[:600]}".removesuffix(": ")
    advice = _advise(raised, skipped)
    return f"{text}\n{advice}" if advice else text


def _advise(raised: Raised, skipped: list[Skipped]) -> str:
    if raised.refused:
        return "The sandbox refused this. A solution can't use outside files, processes or sockets."
    if raised.builtin == "EOFError" and raised.message == "EOF when reading a line":
        return "There is no keyboard input here: the arguments are all that the function gets."
    if raised.builtin == "NotImplementedError" and not raised.message:
        return "This part is still to be written."
    if raised.builtin == "FileNotFoundError":
        limit = f"up to {MAX_DATA_BYTES >> 20} MB in all"
        return f"The files that a string in your code names come along from its folder, {limit}."
    if raised.type_name == "BdbQuit":
        return "Take out the breakpoint: a debugger gets no keyboard input here."
    if raised.builtin == "SystemExit" and all(raised is not each.raised for each in skipped):
        return "Return the result instead of exiting."
    if raised.builtin in ("FloatingPointError", "RuntimeWarning"):
        return "Look for np.seterr, np.errstate or a warnings filter: they make this an error."
    if raised.builtin in ("AttributeError", "TypeError") and re.match(
        _LIST_AS_ARRAY, raised.message
    ):
        return "That is a Python list. np.asarray(...) makes an array of it, which can do this."
    if raised.builtin == "TypeError" and re.match(_LIST_COMPARED, raised.message):
        return (
            "That is a Python list, or a row of a nested one. np.asarray(...) and np.where "
            "compare all its numbers at once, at any depth."
        )
    if raised.message.startswith("The truth value of an array with more than one"):
        why = "`if`, `and`, `or`, max() and `a < x < b` need a single truth value."
        each = "To go element by element, use &, |, np.where or np.maximum."
        return f"{why} {each} To ask whether there is an array, use `is None` or len()."
    if raised.message.startswith("Cannot cast ufunc") and "to dtype('int" in raised.message:
        return "An array of integers can't take fractions. Make it with dtype=float."
    if raised.builtin == "NameError" and (found := re.match(r"name '(\w+)'", raised.message)):
        name = found[1]
        for earlier in skipped:
            if name in earlier.binds and earlier.raised is not raised:
                why = describe_raised(earlier.raised, [earlier])
                why = f"it raised {why}" if earlier.raised.type_name else why
                return f"{_where(earlier.place)} should have defined {name}, but {why}"
        if line := _IMPORTS.get(name, f"import {name}" if name in _USUAL_MODULES else ""):
            return f"Add this line at the top of the file: {line}"
    return ""


def skipped_notes(loading: Loading) -> list[str]:
    # Where there isn't room for all, those that may have cost points go first.
    shown = sorted(loading.skipped, key=lambda skipped: not skipped.needed)[:MAX_SKIPPED_NOTES]
    notes = [
        f"{_where(skipped.place)} was skipped: {describe_raised(skipped.raised, loading.skipped)}"
        for skipped in sorted(shown, key=loading.skipped.index)
    ]
    if more := len(loading.skipped) - len(notes):
        notes.append(f"{more} or more other statements were skipped too.")
    return notes


def _where(place: Place) -> str:
    return f"{place.file[:200]}, line {place.line}"
