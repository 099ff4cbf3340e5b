"""Orders one student's sittings, and lets those of one program share a process."""

from collections.abc import Sequence
from contextlib import suppress

from msgspec.structs import replace

from judge.grading.marking import Mark, mark_all
from judge.grading.running import Run, Sitting, run_hidden, run_public
from judge.report.model import Verdict
from judge.sandbox import SandboxError
from judge.sandbox.facts import Loading
from judge.sandbox.launcher import Sandbox
from judge.sandbox.runner import Runner
from judge.suite.model import Suite


def sit_all(sittings: Sequence[Sitting], sandbox: Sandbox, reveal: bool) -> None:
    """All that one student will be shown is collected before any process gets a hidden input.

    Otherwise that process could signal to a later one, through timing or access times.
    """
    if together := _companions(sittings):
        for sitting in sittings:
            if sitting not in together:
                sitting.sit(sandbox, hidden=False)
        with suppress(SandboxError, OSError):  # each then has its own tries
            _sit_together(together, sandbox, reveal)
    _sit_alone([each for each in sittings if not each.is_over], sandbox, reveal)


def _sit_alone(sittings: list[Sitting], sandbox: Sandbox, reveal: bool) -> None:
    """The last of those that lack a public run does both parts in one process."""
    unseen = [each for each in sittings if not each.run]
    for sitting in unseen[:-1]:
        sitting.sit(sandbox, hidden=False)
    for sitting in dict.fromkeys([*unseen[-1:], *sittings]):
        sitting.sit(sandbox, hidden=True, reveal=reveal)


def _companions(sittings: Sequence[Sitting]) -> list[Sitting]:
    """The most that have one program and one set of limits, if that is more than one.

    Not those with a ban, which is checked before any code runs.
    """
    plain = [each for each in sittings if not each.suite.forbid]
    groups = (
        [b for b in plain if b.program == a.program and b.suite.limits == a.suite.limits]
        for a in plain
    )
    largest = max(groups, key=len, default=[])
    return largest if len(largest) > 1 else []


def _sit_together(sittings: list[Sitting], sandbox: Sandbox, reveal: bool) -> None:
    """Only what is accepted is kept. The rest sit alone, so that no problem can fail another."""
    names = list(dict.fromkeys(name for each in sittings for name in each.suite.names))
    with Runner(sandbox, sittings[0].program, sittings[0].suite.limits) as runner:
        loading = runner.load(names)
        if loading.stopped or loading.training == "left out":
            return
        for sitting in sittings:
            sitting.run = _accepted_in_public(runner, sitting.suite, loading, sandbox)
        passed = [(sitting, sitting.run) for sitting in sittings if sitting.run]
        _sit_alone([each for each in sittings if not each.run], sandbox, reveal)
        for sitting, public in passed:
            suite, shown = sitting.suite, len(sitting.suite.examples)
            run = run_hidden(runner, suite, public, reveal)
            marks = mark_all(suite, suite.cases[shown:], run.outcomes[shown:], sandbox)
            if _are_accepted([mark for mark in marks if mark.case.group not in suite.unscored]):
                sitting.run, sitting.is_over = replace(run, marks=public.marks + marks), True


def _accepted_in_public(
    runner: Runner, suite: Suite, loading: Loading, sandbox: Sandbox
) -> Run | None:
    own = {name: loading.definitions[name] for name in suite.names}
    run = run_public(runner, suite, replace(loading, definitions=own, skipped=[*loading.skipped]))
    if not run.outcomes or len(run.probes) < len(suite.probes):
        return None
    run.marks = mark_all(suite, suite.examples + suite.probes, run.outcomes + run.probes, sandbox)
    return run if _are_accepted(run.marks) else None


def _are_accepted(marks: list[Mark]) -> bool:
    return all(each.verdict is Verdict.ACCEPTED for each in marks)
