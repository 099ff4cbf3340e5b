"""Says why no case could run: the function can't be called, or uses something forbidden."""

import sys

from judge.definitions import Bound, bindings
from judge.feedback.exceptions import describe_raised, frames
from judge.report.model import Finding, Verdict
from judge.sandbox.facts import Definition, Loading, ParameterList, Place, Program, Skipped, Use
from judge.suite.model import Suite
from judge.wording import counted, nearest

_DEFINERS = ("def", "class")
_UNPARSED = ("SyntaxError", "IndentationError", "TabError", "RecursionError", "MemoryError")


def load_failure(suite: Suite, program: Program, loading: Loading) -> tuple[Finding, bool]:
    """Why the function can't be called, and whether that tells of the skipped statements."""
    if stopped := loading.stopped:
        verdicts = {"time": Verdict.TIME_LIMIT, "memory": Verdict.MEMORY_LIMIT}
        traceback = frames(program, [stopped.place])
        subject = f"Line {traceback[0].line}" if traceback else "The file"
        advice = 'Code that only tries things out can go under `if __name__ == "__main__":`.'
        message = f"{subject} {stopped.reason} while the file was loading. {advice}"
        return Finding(verdicts.get(stopped.cause, Verdict.LOAD_ERROR), message, traceback), False
    if not loading.missing:
        signature = loading.definitions[suite.names[0]].signature
        assert signature
        message = _mismatch(suite, signature)
        return Finding(Verdict.LOAD_ERROR, message, frames(program, [signature.place])), False
    name = loading.missing[0]
    is_all = len(loading.skipped) == 1 and _skipped_with(program, loading, name) is not None
    return undefined(suite, program, loading, name), is_all


def undefined(suite: Suite, program: Program, loading: Loading, name: str) -> Finding:
    if skipped := _skipped_with(program, loading, name):
        return unloadable(program, skipped, loading.skipped)
    return _not_defined(suite, program, name, loading.definitions[name])


def _skipped_with(program: Program, loading: Loading, name: str) -> Skipped | None:
    for skipped in reversed(loading.skipped):
        if name in skipped.binds or (not skipped.binds and _holds(program, skipped, name)):
            return skipped
    return None


def is_unparsed(skipped: Skipped) -> bool:
    """Whether Python couldn't read this code, as opposed to its raising as it ran."""
    raised = skipped.raised
    return raised.builtin in _UNPARSED and not any(place.function for place in raised.places)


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
    text = program.parts.get(skipped.place.file, "")
    return is_unparsed(skipped) and (len(program.parts) == 1 or name in text)


def _mismatch(suite: Suite, signature: ParameterList) -> str:
    count = len(signature.parameters)
    message = (
        f"{suite.names[0]} takes {counted(count, 'parameter')}, but is called with "
        f"{len(suite.parameters)}, in this order: {', '.join(suite.parameters)}."
    )
    if signature.has_keyword_only and count < len(suite.parameters):
        message += " They are passed by position, so parameters after a `*` don't count."
    elif (absent := suite.parameters[count:]) and all(name in suite.defaults for name in absent):
        message += f" Add `{', '.join(f'{name}={suite.defaults[name]}' for name in absent)}`."
    return message


def _not_defined(suite: Suite, program: Program, name: str, definition: Definition) -> Finding:
    declaration = suite.declarations.get(name) or _declaration(suite)
    found = [(Place(f, b.line), b) for f, text in program.parts.items() for b in bindings(text)]
    assigned = [
        place
        for place, b in found
        if b.name == name and b.keyword == "=" and b.how > Bound.AS_LOCAL
    ]
    defined = [(place, b.how) for place, b in found if b.name == name and b.keyword in _DEFINERS]
    others = [other for other in definition.functions[:200] if other not in suite.names]
    likeness = (
        0.9 if suite.scenario.source else 0.6
    )  # a course's file has many names that are alike
    if definition.other_type:
        places = assigned[-1:]
        advice = f"That name ends up holding a value of type {definition.other_type[:80]}."
        advice += " Give the variable another name." if places else ""
    elif places := [place for place, how in defined if how is Bound.ELSEWHERE]:
        advice = "Define it at the top level: not inside a class, a function or an `if` block."
    elif places := [place for place, _ in defined]:
        advice = "This definition is inside a string, or a later line deletes it."
    elif near := nearest(name, others, likeness):
        places = [place for place, b in found if b.name == near and b.keyword in _DEFINERS]
        advice = f"Is {near} a misspelling of it?"
    else:
        advice = f"It should begin: {declaration}"
    kind = "class" if declaration.startswith("class") else "function"
    message = f"There is no {kind} named {name}. {advice}"
    return Finding(Verdict.LOAD_ERROR, message, frames(program, places[:1]))


def _declaration(suite: Suite) -> str:
    defaults = {name: f"{name}={value}" for name, value in suite.defaults.items()}
    return f"def {suite.names[0]}({', '.join(defaults.get(n, n) for n in suite.parameters)}):"
