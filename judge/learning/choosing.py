"""Works out which problems a submission answers, when nobody has said."""

from pathlib import PurePath

from judge.definitions import Bound, defined_names
from judge.errors import UsageError
from judge.feedback import loading
from judge.problem.catalog import Entry
from judge.sandbox.facts import Limits
from judge.sandbox.launcher import Sandbox
from judge.sandbox.runner import Runner
from judge.submission.model import Submission
from judge.wording import nearest


def choose_problems(submission: Submission, entries: list[Entry], sandbox: Sandbox) -> list[Entry]:
    """Every problem of which it defines a function or class, except as a helper of another's."""
    if submission.error:
        return _named_after(submission, entries) or _give_up(submission.error)
    text = "\n".join(submission.program.parts.values())
    # A NumPy helper may have the name of a PyTorch problem's function.
    likely = [entry for entry in entries if not entry.uses_torch or "torch" in text]
    return (
        _answered(defined_names(text), submission, likely, sandbox)
        or _answered(defined_names(text, Bound.ELSEWHERE), submission, entries, sandbox)
        or _found_by_running(submission, entries, sandbox)
    )


def _answered(
    names: list[str], submission: Submission, entries: list[Entry], sandbox: Sandbox
) -> list[Entry]:
    exact = set(names) & {name for entry in entries for name in entry.names}
    unanswered = [entry for entry in entries if exact.isdisjoint(entry.names)]
    near = _misspelt([name for name in names if name not in exact], unanswered)
    if not exact:
        return _named_after(submission, entries) or list(near.values())[-1:]
    meant = {name: [e for e in entries if name in e.names] for name in exact}
    meant |= {name: [entry] for name, entry in near.items()}
    chosen = exact
    if len({entry.slug for found in meant.values() for entry in found}) > 1:
        # Only now is it worth a process to read the syntax tree.
        with Runner(sandbox, submission.program, Limits()) as runner:
            outlines = runner.outline(sorted(meant)) or {}
        # A misspelt function counts where its helper would otherwise be graded in its place.
        heads = {name for name in outlines if name in exact or exact & {*outlines[name].reaches}}
        helpers = {
            helper
            for name in heads
            for helper in outlines[name].reaches
            if not _is_earlier_step(meant.get(helper, []), meant[name]) or helper in near
        }
        chosen = heads - helpers or exact
    return [entry for entry in entries if any(entry in meant[name] for name in chosen)]


def _is_earlier_step(helper: list[Entry], user: list[Entry]) -> bool:
    """A track's steps build on each other, and each is an answer all the same."""
    return any(one.steps.keys() & other.steps.keys() for one in helper for other in user)


def _named_after(submission: Submission, entries: list[Entry]) -> list[Entry]:
    stem = PurePath(submission.name).stem.lower().replace("_", "-")
    return [entry for entry in entries if entry.slug == stem]


def _misspelt(names: list[str], entries: list[Entry]) -> dict[str, Entry]:
    """The problem that each name is probably meant for."""
    by_function = {name: entry for entry in entries for name in entry.names}
    return {
        name: by_function[near] for name in names[-20:] if (near := nearest(name, by_function, 0.8))
    }


def _found_by_running(
    submission: Submission, entries: list[Entry], sandbox: Sandbox
) -> list[Entry]:
    """The last resort, for the many ways to bind a name that a pattern can't see."""
    with Runner(sandbox, submission.program, Limits()) as runner:
        loaded = runner.load(sorted({name for entry in entries for name in entry.names}))
    functions = [name for name, definition in loaded.definitions.items() if definition.found]
    if exact := [name for entry in entries for name in entry.names if name in functions]:
        return _answered(exact, submission, entries, sandbox)
    if first := next(filter(loading.is_unparsed, loaded.skipped), None):
        problem = loading.unloadable(submission.program, first, []).message.removesuffix(".")
        return _give_up(f"{first.place.file}, line {first.place.line}: {problem}.")
    return _give_up(f"{submission.name} defines no problem's function.")


def _give_up(reason: str) -> list[Entry]:
    raise UsageError(f"{reason} Name the problem with -p; `judge list` shows them.")
