"""Checks that each stage has values, that they fit its axes, and that a match can be told."""

from collections.abc import Iterator
from contextlib import suppress

from judge.authoring.compiled import CompiledProblem
from judge.authoring.soundness.model import Flaw
from judge.suite.model import Case, RecordedStage
from judge.values import wire
from judge.values.walk import Ragged, is_finite, leaves, shape_of


def check_stages(compiled: CompiledProblem) -> Iterator[Flaw]:
    suite = compiled.suite
    for stage in suite.stages:
        cases = [case for case in suite.examples + suite.probes if stage.name in case.stages]
        subject = f"The stage {stage.name!r}"
        if not cases:
            fix = "Check its names against the reference's local variables, and its `function`."
            yield Flaw("stages", f"{subject} has no value on any example or probe. {fix}")
        elif misfit := next(filter(None, (_misfit(stage, case) for case in cases)), None):
            yield Flaw("stages", f"{subject} {misfit}.")
        elif twin := _twin(compiled, stage, cases):
            yield Flaw("stages", f"{subject} always equals {twin}, so no match counts. Remove it.")


def _misfit(stage: RecordedStage, case: Case) -> str | None:
    value = wire.decode(case.stages[stage.name])
    if not is_finite(value):
        return f"holds NaN or infinity on {case.name}"
    with suppress(Ragged):
        shape = shape_of(value)
        due = [case.sizes.get(axis, size) for axis, size in zip(stage.axes, shape, strict=False)]
        if stage.axes and (len(stage.axes) != len(shape) or tuple(due) != shape):
            return f"has shape {shape} on {case.name}, which isn't [{', '.join(stage.axes)}]"
    return None


def _twin(compiled: CompiledProblem, stage: RecordedStage, cases: list[Case]) -> str | None:
    """A later stage with the same value throughout."""
    stages = compiled.suite.stages
    for other in stages[stages.index(stage) + 1 :]:
        pairs = ((case.stages[stage.name], case.stages.get(other.name)) for case in cases)
        if all(b and leaves(wire.decode(a)) == leaves(wire.decode(b)) for a, b in pairs):
            return repr(other.name)
    return None
