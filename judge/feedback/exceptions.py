"""Words for a program's errors: its exceptions, and the statements that they skipped."""

import re
from collections.abc import Sequence

from judge.feedback.code import CodeLine, lines_with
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
# By Python's and NumPy's own messages. The first that fits is told. Each is a fact about the
# error, and none an order, since the code may have tried that very thing on another line.
_ADVICE = {
    r"EOFError: EOF when reading a line": (
        "There is no keyboard input here: the arguments are all that the function gets."
    ),
    r"NotImplementedError: $": "This part is still to be written.",
    r"FileNotFoundError": (
        "The files that a string in your code names come along from its folder, "
        f"up to {MAX_DATA_BYTES >> 20} MB in all."
    ),
    r"FloatingPointError|RuntimeWarning": (
        "Look for np.seterr, np.errstate or a warnings filter: they make this an error."
    ),
    r"TypeError: (unsupported operand type\(s\) for \^|ufunc 'bitwise_xor' not supported)": (
        "In Python, ^ is the exclusive or of integers. A power is written **, as in x ** 2."
    ),
    r"AttributeError: 'list' object has no attribute '(shape|ndim|size|dtype|T|astype|reshape"
    r"|flatten|ravel|sum|mean|max|min|argmax|dot|transpose|std|var)'"
    r"|TypeError: (list indices must be integers or slices, not tuple"
    r"|bad operand type for .*'list'|unsupported operand type.*'list'"
    r"|can only concatenate list \(not \"(float|int)\"\))": (
        "On this line it is a Python list. An array, such as np.asarray(...) returns, can do this."
    ),
    r"TypeError: can't multiply sequence by non-int": (
        "On this line it is a list or another sequence, which * can only repeat. An array, such "
        "as np.asarray(...) returns, multiplies its numbers."
    ),
    r"TypeError: .* not supported between .*'list'": (
        "On this line it is a Python list, or a row of a nested one. An array, such as "
        "np.asarray(...) returns, compares all its numbers at once, at any depth."
    ),
    r"ValueError: The truth value of an array with more than one": (
        "`if`, `and`, `or`, max() and `a < x < b` need a single truth value. &, |, np.where and "
        "np.maximum go element by element. `is None` and len() ask whether there is an array."
    ),
    r"TypeError: Cannot cast ufunc .* to dtype\('int": (
        "An array of integers can't take fractions. One that is made with dtype=float can."
    ),
}
# These errors have other causes too, so the code must have one of the words.
_ADVICE_ON_WORDS = [
    (
        r"TypeError: (Cannot interpret '\d+' as a data type"
        r"|.* (given by name \('dtype'\) and position|multiple values for argument 'dtype'))",
        ["zeros", "ones", "empty"],
        "The second argument is read as a dtype. A shape is one argument: np.zeros((2, 3)).",
    ),
    (
        r"TypeError: (only [\w-]+ arrays can be converted to Python scalars"
        r"|must be real number, not list)",
        ["math"],
        "One number is needed here. The functions of math take one, as float() and int() do. "
        "NumPy's, such as np.exp and np.sqrt, take a whole array.",
    ),
]


def frames(program: Program, places: list[Place | None] | list[Place]) -> list[Frame]:
    """The places that really are lines of the program, with our own copy of their text."""
    lines = [(place, program.line(place.file, place.line)) for place in places[-5:] if place]
    return [
        Frame(place.file, place.line, place.function[:80], text.strip()[:200])
        for place, text in lines
        if text is not None
    ]


def describe_raised(raised: Raised, skipped: list[Skipped], code: Sequence[CodeLine] = ()) -> str:
    """An exception, and what to do about it where that is known."""
    if not raised.type_name:  # the judge's own reason for skipping a statement
        return f"{raised.message[:600]}."
    text = f"{raised.type_name[:80]}: {raised.message[:600]}".removesuffix(": ")
    advice = _advise(raised, skipped, code)
    return f"{text}\n{advice}" if advice else text


def _advise(raised: Raised, skipped: list[Skipped], code: Sequence[CodeLine]) -> str:
    if raised.refused:
        return "The sandbox refused this. A solution can't use outside files, processes or sockets."
    if raised.type_name == "BdbQuit":
        return "Take out the breakpoint: a debugger gets no keyboard input here."
    if raised.builtin == "SystemExit" and all(raised is not each.raised for each in skipped):
        return "Return the result instead of exiting."
    error = f"{raised.builtin}: {raised.message[:600]}"
    for pattern, advice in _ADVICE.items():
        if re.match(pattern, error):
            return advice
    for pattern, words, advice in _ADVICE_ON_WORDS:
        if re.match(pattern, error) and any(lines_with(word, code) for word in words):
            return advice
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
