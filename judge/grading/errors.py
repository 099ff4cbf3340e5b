"""Words for a program's errors: exceptions, crashes and a function that isn't there."""

import re
import sys

from judge.report.model import Finding, Frame, Verdict
from judge.sandbox.facts import Loading, Place, Program, Raised, Skipped, Use
from judge.suite.model import Suite

MAX_SKIPPED_NOTES = 5

_TYPING = ("Any", "Callable", "Dict", "Iterable", "List", "Optional", "Sequence", "Tuple", "Union")
_IMPORTS = {
    "np": "import numpy as np",
    "numpy": "import numpy",
    "NDArray": "from numpy.typing import NDArray",
    "dataclass": "from dataclasses import dataclass",
    **{name: f"from collections import {name}" for name in ("Counter", "defaultdict")},
    **{name: f"from typing import {name}" for name in _TYPING},
}
_USUAL_MODULES = ("collections", "functools", "itertools", "math", "random", "re", "typing")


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
    text = f"{raised.type_name[:80]}: {raised.message[:600]}".removesuffix(": ")
    advice = _advise(raised, skipped)
    return f"{text}\n{advice}" if advice else text


def _advise(raised: Raised, skipped: list[Skipped]) -> str:
    if raised.refused:
        return "The sandbox refused this. A solution can't use outside files, processes or sockets."
    if raised.builtin == "EOFError":
        return "There is no keyboard input here: the arguments are all that the function gets."
    if raised.builtin == "SystemExit":
        return "Return the result instead of exiting."
    if raised.builtin == "NameError" and (found := re.match(r"name '(\w+)'", raised.message)):
        name = found[1]
        for earlier in skipped:
            if name in earlier.binds and earlier.raised is not raised:
                why = describe_raised(earlier.raised, [])
                return f"{_where(earlier.place)} should have defined {name}, but it raised {why}"
        if line := _IMPORTS.get(name, f"import {name}" if name in _USUAL_MODULES else ""):
            return f"Add this line at the top of the file: {line}"
    return ""


def skipped_notes(loading: Loading) -> list[str]:
    notes = [
        f"{_where(skipped.place)} was skipped: {describe_raised(skipped.raised, loading.skipped)}"
        for skipped in loading.skipped[:MAX_SKIPPED_NOTES]
    ]
    more = len(loading.skipped) - len(notes)
    return notes + [f"{more} or more other statements were skipped too."] * bool(more)


def load_failure(suite: Suite, program: Program, loading: Loading) -> tuple[Finding, bool]:
    """Why the function can't be called, and whether that tells of the skipped statements."""
    name = suite.function
    if stopped := loading.stopped:
        verdicts = {"time": Verdict.TIME_LIMIT, "memory": Verdict.MEMORY_LIMIT}
        traceback = frames(program, [stopped.place])
        subject = f"Line {traceback[0].line}" if traceback else "The file"
        advice = 'Code that only tries things out can go under `if __name__ == "__main__":`.'
        message = f"{subject} {stopped.reason} while the file was loading. {advice}"
        return Finding(verdicts.get(stopped.cause, Verdict.LOAD_ERROR), message, traceback), False
    assert loading.definition
    if signature := loading.definition.signature:
        takes = f"{len(signature.parameters)} parameter{'s' * (len(signature.parameters) != 1)}"
        message = (
            f"{name} takes {takes}, but is called with {len(suite.parameters)}, "
            f"in this order: {', '.join(suite.parameters)}."
        )
        return Finding(Verdict.LOAD_ERROR, message, frames(program, [signature.place])), False
    for skipped in reversed(loading.skipped):
        if name in skipped.binds or (not skipped.binds and _holds(program, skipped, name)):
            return unloadable(program, skipped, loading.skipped), len(loading.skipped) == 1
    return _not_defined(suite, program, loading.definition.functions), False


def changed_defaults(suite: Suite, loading: Loading) -> list[str]:
    """A default such as None isn't compared, since it may stand for the right one."""
    if not (signature := loading.definition and loading.definition.signature):
        return []
    optional = zip(suite.parameters[signature.required :], signature.defaults, strict=False)
    return [
        f"The default of {name} is {own[:80]} in this file, but {due} in the problem."
        for name, own in optional
        if own and (due := suite.defaults.get(name)) and not _is_same_literal(own, due)
    ]


def _is_same_literal(one: str, other: str) -> bool:
    try:
        return float(one) == float(other)
    except ValueError:
        return one == other


def unloadable(program: Program, skipped: Skipped, others: list[Skipped]) -> Finding:
    traceback = frames(program, skipped.raised.places or [skipped.place])
    message = describe_raised(skipped.raised, others)
    if skipped.raised.builtin in ("RecursionError", "MemoryError") and not skipped.raised.places:
        message = f"The code is nested too deeply for Python {sys.version.split()[0]} to read."
    return Finding(Verdict.LOAD_ERROR, message, traceback)


def forbidden_use(program: Program, uses: list[Use]) -> Finding:
    first_on_line = {use.place: use.name for use in reversed(uses)}
    names = ", ".join(sorted(set(first_on_line.values())))
    places = sorted(first_on_line, key=lambda place: (place.file, place.line))[:5]
    message = f"This problem asks for a solution without {names}."
    return Finding(Verdict.RULE_VIOLATION, message, frames(program, places))


def _holds(program: Program, skipped: Skipped, name: str) -> bool:
    """Whether this is a part that didn't parse, and so took the function with it."""
    unparsed = ("SyntaxError", "IndentationError", "TabError", "RecursionError", "MemoryError")
    text = program.parts.get(skipped.place.file, "")
    return skipped.raised.builtin in unparsed and (len(program.parts) == 1 or name in text)


def _not_defined(suite: Suite, program: Program, functions: list[str]) -> Finding:
    from difflib import get_close_matches

    name = suite.function
    spellings = {function[:100].lower(): function for function in functions[:200]}
    near = [spellings[match] for match in get_close_matches(name.lower(), spellings, 1)]
    if places := _definitions(program, name):
        advice = "Define it at the top level: not inside a class, a function or an `if` block."
    elif near:
        places, advice = _definitions(program, near[0]), f"Is {near[0]} a misspelling of it?"
    else:
        advice = f"It should begin: def {name}({', '.join(suite.parameters)}):"
    message = f"There is no function named {name}. {advice}"
    return Finding(Verdict.LOAD_ERROR, message, frames(program, places[:1]))


def _definitions(program: Program, name: str) -> list[Place]:
    pattern = re.compile(rf"^[ \t]*def +{re.escape(name)}\b", re.MULTILINE)
    return [
        Place(file, text.count("\n", 0, found.start()) + 1)
        for file, text in program.parts.items()
        if (found := pattern.search(text))
    ]


def _where(place: Place) -> str:
    return f"{place.file[:200]}, line {place.line}"
