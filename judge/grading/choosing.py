"""Works out which problems a submission answers, when nobody has said."""

import re
from pathlib import PurePath

from judge.errors import UsageError
from judge.grading import errors
from judge.grading.submission import Submission
from judge.problem.catalog import Entry
from judge.sandbox.facts import Limits
from judge.sandbox.launcher import Sandbox
from judge.sandbox.runner import Runner

_DEFINED = re.compile(r"\bdef +(\w+)|^(\w+) *=|^from +\S+ +import +(\w+)", re.MULTILINE)


def choose_problems(submission: Submission, entries: list[Entry], sandbox: Sandbox) -> list[Entry]:
    """Every problem whose function it defines, except as a helper of another's."""
    if submission.error:
        return _named_after(submission, entries) or _give_up(submission.error)
    found = [m for text in submission.program.parts.values() for m in _DEFINED.findall(text)]
    names = {name for groups in found for name in groups if name}
    functions = sorted(names & {entry.function for entry in entries})
    if len(functions) > 1:  # only now is it worth a process to read the syntax tree
        with Runner(sandbox, submission.program, Limits()) as runner:
            outlines = runner.outline(functions) or {}
        helpers = {name for outline in outlines.values() for name in outline.reaches}
        functions = [name for name in outlines if name not in helpers] or functions
    chosen = [entry for entry in entries if entry.function in functions]
    return (
        chosen
        or _named_after(submission, entries)
        or _misspelt([groups[0] for groups in found if groups[0]], entries)
        or _give_up(_why_none(submission, sandbox))
    )


def _named_after(submission: Submission, entries: list[Entry]) -> list[Entry]:
    stem = PurePath(submission.name).stem.lower().replace("_", "-")
    return [entry for entry in entries if entry.slug == stem]


def _misspelt(names: list[str], entries: list[Entry]) -> list[Entry]:
    from difflib import get_close_matches

    by_function = {entry.function.lower(): entry for entry in entries}
    for name in reversed(names[-20:]):
        for near in get_close_matches(name[:100].lower(), by_function, 1, 0.8):
            return [by_function[near]]
    return []


def _why_none(submission: Submission, sandbox: Sandbox) -> str:
    with Runner(sandbox, submission.program, Limits()) as runner:
        skipped = runner.load("").skipped
    for first in skipped[:1]:
        if first.raised.builtin in ("SyntaxError", "IndentationError", "TabError"):
            problem = errors.describe_raised(first.raised, [])
            return f"{first.place.file}, line {first.place.line}: {problem}."
    return f"{submission.name} defines no problem's function."


def _give_up(reason: str) -> list[Entry]:
    raise UsageError(f"{reason} Name the problem with -p; `judge list` shows them.")
