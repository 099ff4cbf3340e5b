"""Asks the reference for the values of a problem's stages."""

import re
from collections.abc import Sequence

from judge.errors import Invalid
from judge.problem.source import ProblemSource
from judge.sandbox.facts import Limits
from judge.sandbox.launcher import Sandbox
from judge.sandbox.runner import Runner, until_stopped
from judge.suite import author_code
from judge.suite.model import Case, RecordedStage
from judge.values import wire
from judge.values.model import Opaque, Value
from judge.values.walk import leaves, unwrapped

_TOO_LARGE = re.compile(r"too large|an? [\w ]+ of shape|a value of more than")


def stages_of(source: ProblemSource) -> list[RecordedStage]:
    """Without their expressions, which are pieces of the reference."""
    given = source.problem.stages
    following = [[name] for name in list(given)[1:]] + [[]]
    return [
        RecordedStage(
            name,
            stage.about,
            [*map(str, stage.axes)],
            stage.feeds or after,
            stage.unordered,
            stage.optional,
        )
        for (name, stage), after in zip(given.items(), following, strict=False)
    ]


def fill_in_stages(
    source: ProblemSource, cases: Sequence[Case], limits: Limits, sandbox: Sandbox
) -> None:
    """A case lacks a stage that it doesn't reach, that is None on it, or that is too large."""
    watch = [(name, s.value or name, s.function) for name, s in source.problem.stages.items()]
    if not watch:
        return
    cases = [case for case in cases if not case.raises]
    reference = source.runnable_reference()
    with Runner(sandbox, reference, limits) as runner:
        author_code.load(runner, reference, source.scenario.defines)
        calls = [case.arguments for case in cases]
        outcomes = until_stopped(
            runner.run(source.scenario, calls, keep_printed=False, watch=watch)
        )
    for case, outcome in zip(cases, outcomes, strict=False):
        if failure := author_code.describe_failure(outcome):
            raise Invalid(f"while its stages were read on {case.name}, the reference {failure}")
        values = {each.name: each.value() for each in outcome.variables().variables}
        case.stages = {
            name: wire.encode(unwrapped(value))
            for name, value in values.items()
            if _is_kept(name, case, value)
        }


def _is_kept(name: str, case: Case, value: Value) -> bool:
    opaque = [leaf.description for leaf in leaves(value) if type(leaf) is Opaque]
    if opaque and not _TOO_LARGE.match(opaque[0]):
        raise Invalid(f"on {case.name}, the stage {name!r} gives {opaque[0]}; change its `value`")
    return not opaque
