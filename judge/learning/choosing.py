"""Works out which problems a submission answers, when nobody has said."""

import re
from pathlib import PurePath

from msgspec import Struct

from judge.definitions import Bound, defined_names
from judge.errors import UsageError
from judge.feedback import loading
from judge.problem.entry import Entry
from judge.problem.paths import BANK, as_slug
from judge.report.model import Report
from judge.sandbox.environment import is_installed
from judge.sandbox.facts import Limits, Program
from judge.sandbox.launcher import Sandbox
from judge.sandbox.runner import Runner
from judge.submission.model import Submission
from judge.suite.model import Suite
from judge.wording import nearest


class Choice(Struct, frozen=True):
    """A problem that a file may have been written for."""

    entry: Entry
    names: set[str]
    """The file's functions and classes that suggest it."""
    users: set[str] = set()
    """The other answers in the file, if these names are their helpers."""
    names_the_file: bool = False
    has_heading: bool = False
    """As a starter for several problems has for each."""

    @property
    def is_declared(self) -> bool:
        return self.names_the_file or self.has_heading

    @property
    def is_bundled(self) -> bool:
        return self.entry.folder == BANK

    def gives_way_to(self, other: "Choice") -> bool:
        """Of two problems that ask for the same names, where no result can tell them apart."""
        own, its = ((each.is_declared, not each.is_bundled) for each in (self, other))
        return self.names == other.names and own < its

    def shares_a_track(self, other: "Choice") -> bool:
        return not self.entry.steps.keys().isdisjoint(other.entry.steps)


class Tried(Struct, frozen=True):
    """A choice, and how the file did on it."""

    choice: Choice
    suite: Suite
    report: Report
    program: Program


def choose_problems(submission: Submission, entries: list[Entry], sandbox: Sandbox) -> list[Choice]:
    """Every problem of which it defines a function or class, except as another track's helper."""
    if submission.error:
        if named := _by_file_name(submission, entries):
            return named
        raise _undecided(submission.error)
    text = submission.program.text
    # A NumPy helper may have the name of a PyTorch problem's function.
    likely = [entry for entry in entries if not entry.uses_torch or "torch" in text]
    return (
        _answered(defined_names(text), submission, likely, sandbox)
        or _answered(defined_names(text, Bound.ELSEWHERE), submission, entries, sandbox)
        or _found_by_running(submission, entries, sandbox)
    )


def _answered(
    names: list[str], submission: Submission, entries: list[Entry], sandbox: Sandbox
) -> list[Choice]:
    file_slug, headings = _slug_of(submission), _headings(submission)
    given = _ready_made(set(names), entries, {file_slug, *headings})
    names = [name for name in names if name not in given]
    exact = set(names) & {name for entry in entries for name in entry.names}
    unanswered = [entry for entry in entries if exact.isdisjoint(entry.names)]
    near = _misspelt([name for name in names if name not in exact], unanswered)
    if not exact:
        guesses = [Choice(entry, {name}) for name, entry in near.items()]
        return _by_file_name(submission, entries) or guesses[-1:]
    reaches: dict[str, set[str]] = {name: set() for name in exact}
    if near or len(unanswered) < len(entries) - 1:
        # Only now is it worth a process to read the syntax tree.
        with Runner(sandbox, submission.program, Limits()) as runner:
            outlines = runner.outline(sorted({*exact, *near})) or {}
        # A misspelt function counts where its helper would otherwise be graded in its place.
        reaches = {
            name: set(outline.reaches)
            for name, outline in outlines.items()
            if name in exact or exact & {*outline.reaches}
        } or reaches
    used = set().union(*reaches.values())
    heads = reaches.keys() - used  # those that are no other one's helper
    choices = []
    for entry in entries:
        misspelt = {name for name in heads if near.get(name) is entry}
        if own := (exact & reaches.keys() & {*entry.names}) or misspelt:
            users = {head for head in heads - own if own & reaches[head] and own <= used}
            choices.append(
                Choice(entry, own, users, entry.slug == file_slug, entry.slug in headings)
            )
    return [choice for choice in choices if _may_be_an_answer(choice, choices)]


def _ready_made(names: set[str], entries: list[Entry], declared: set[str]) -> set[str]:
    """The helpers that come with the starters of the problems, or tracks, that the file answers."""
    answered = [entry for entry in entries if not names.isdisjoint(entry.names)]
    given = set()
    for giver in entries:
        if not giver.helpers:
            continue
        related = [e for e in answered if e is giver or e.steps.keys() & giver.steps.keys()]
        if related:
            given |= set(giver.helpers) - {name for entry in related for name in entry.names}
    return given - {name for entry in answered if entry.slug in declared for name in entry.names}


def _headings(submission: Submission) -> list[str]:
    return re.findall(r"judge show (\S+)", submission.program.text)


def _may_be_an_answer(choice: Choice, choices: list[Choice]) -> bool:
    """A track's steps build on each other, so a helper from the same track may be an answer too."""
    if not choice.users or choice.is_declared:
        return True
    users = [user for user in choices if user.names & choice.users]
    can_run = not choice.entry.uses_torch or is_installed("torch")
    return can_run and any(map(choice.shares_a_track, users))


def _slug_of(submission: Submission) -> str:
    return as_slug(PurePath(submission.name).stem)


def _by_file_name(submission: Submission, entries: list[Entry]) -> list[Choice]:
    slug = _slug_of(submission)
    return [Choice(entry, set(), names_the_file=True) for entry in entries if entry.slug == slug]


def _misspelt(names: list[str], entries: list[Entry]) -> dict[str, Entry]:
    """The problem that each name is probably meant for."""
    by_function = {name: entry for entry in entries for name in entry.names}
    return {
        name: by_function[near] for name in names[-20:] if (near := nearest(name, by_function, 0.8))
    }


def _found_by_running(
    submission: Submission, entries: list[Entry], sandbox: Sandbox
) -> list[Choice]:
    """The last resort, for the many ways to bind a name that a pattern can't see."""
    with Runner(sandbox, submission.program, Limits()) as runner:
        loaded = runner.load(sorted({name for entry in entries for name in entry.names}))
    functions = [name for name, definition in loaded.definitions.items() if definition.found]
    if exact := [name for entry in entries for name in entry.names if name in functions]:
        return _answered(exact, submission, entries, sandbox)
    if first := next(filter(loading.is_unparsed, loaded.skipped), None):
        problem = loading.unloadable(submission.program, first, []).message.removesuffix(".")
        raise _undecided(f"{first.place.file}, line {first.place.line}: {problem}.")
    raise _undecided(f"{submission.name} defines no problem's function.")


def _undecided(reason: str) -> UsageError:
    return UsageError(f"{reason} Name the problem with -p; `judge list` shows them.")
