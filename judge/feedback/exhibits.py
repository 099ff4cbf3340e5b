"""Lays out public calls for a page: the values that are due, beside the submission's own."""

import math

from msgspec.structs import replace

from judge.comparison.numbers import Tolerance, same_items
from judge.grading.marking import with_keys
from judge.grading.running import Run
from judge.report.exhibit import MAX_ITEMS, Exhibit, Held, StageExhibit, figure
from judge.report.model import Report
from judge.sandbox.facts import Outcome, Variable
from judge.suite.model import Case, Suite
from judge.values import wire
from judge.values.model import Value
from judge.values.printing import source
from judge.values.walk import leaves

MAX_HELD = 5
MAX_SOURCE = 16_000


def exhibits(report: Report, suite: Suite, run: Run) -> list[Exhibit]:
    """Of the counterexample. Where there are no hidden cases, of every example that ran."""
    failing = report.counterexample and report.counterexample.case
    public = zip(suite.examples + suite.probes, _public_outcomes(suite, run), strict=False)
    found = []
    for case, outcome in public:
        if outcome and case.name == failing:
            shown, watched = exhibit(suite, case, outcome), run.watched.get(case.name)
            variables = watched.variables().variables if watched else []
            found.append(replace(shown, stages=_with_held(shown, report, suite, case, variables)))
        elif outcome and not suite.groups:
            found.append(exhibit(suite, case, outcome))
    return found


def exhibit(suite: Suite, case: Case, outcome: Outcome | None = None) -> Exhibit:
    """Never give it a hidden case."""
    inputs = suite.inputs(case)
    text = "\n".join(f"{name} = {source(value)}" for name, value in inputs.items())
    shown = Exhibit(
        case=case.name,
        source=text if len(text) <= MAX_SOURCE else "",
        input={name: figure(value) for name, value in inputs.items()},
        expected=figure(case.expected) if case.result else None,
        stages=[StageExhibit(name, figure(wire.decode(v))) for name, v in case.stages.items()],
        printed=outcome.printed if outcome else "",
    )
    try:
        actual = with_keys(
            suite, wire.decode((outcome and (outcome.returned or outcome.bound)) or b"")
        )
    except wire.WireError:  # also where nothing was returned
        return shown
    is_unique = case.result and not suite.checker
    tolerance = suite.tolerance if is_unique else None
    return replace(shown, actual=figure(actual, case.expected, tolerance))


def _public_outcomes(suite: Suite, run: Run) -> list[Outcome | None]:
    return [*run.outcomes[: len(suite.examples)], *run.probes]


def _with_held(
    shown: Exhibit, report: Report, suite: Suite, case: Case, variables: list[Variable]
) -> list[StageExhibit]:
    values = {name: wire.decode(data) for name, data in case.stages.items()}
    known = [leaves(value) for value in (*values.values(), *suite.inputs(case).values())]
    # Of equal values, the first that has a name stands for all.
    ordered = sorted((v for v in variables if v.data), key=lambda each: each.role != "assigned")
    items = {each.data: leaves(each.value()) for each in ordered}
    places = {stage.name: (stage.variable, stage.line) for stage in report.stages}
    # Right code may go round the other stages, so no near miss is offered for them.
    missed = {stage.name for stage in report.stages if stage.state in ("unmatched", "downstream")}
    # A stage may be far smaller than the problem's `atol`.
    tolerance = Tolerance(suite.tolerance.rtol, min(suite.tolerance.atol, suite.tolerance.rtol))
    unordered = {stage.name for stage in suite.stages if stage.unordered}

    def held(name: str) -> list[Held]:
        due = leaves(values[name])
        alike = [each for each in ordered if len(items[each.data]) == len(due) <= MAX_ITEMS]
        equal = [each for each in alike if same_items(due, items[each.data], tolerance)]
        matched = [each for each in alike if (each.name[:80], each.line) == places.get(name)]
        others = [
            each
            for each in {each.data: each for each in reversed(alike)}.values()
            if name in missed
            and not any(same_items(other, items[each.data], tolerance) for other in known)
        ]
        others.sort(key=lambda each: (_distance(due, items[each.data]), each.role != "assigned"))
        chosen = ([each for each in matched if each in equal] or matched or equal)[:1]
        marking = None if name in unordered else tolerance
        return [
            Held(v.name[:80], v.file[:200], v.line, figure(v.value(), values[name], marking))
            for v in chosen or others[:MAX_HELD]
        ]

    return [replace(stage, held=held(stage.name)) for stage in shown.stages]


def _distance(due: list[Value], got: list[Value]) -> float:
    """From 0 to 1 for each item. A wrong sign costs little, and a wrong factor less than chance."""
    total = 0.0
    for one, other in zip(due, got, strict=True):
        if one == other:
            continue
        if type(one) is float and type(other) is float and math.isfinite(one + other):
            gap = abs(abs(one) - abs(other)) / (abs(one) + abs(other))
            total += min(gap + (0.2 if one * other < 0 else 0), 1)
        else:
            total += 1
    return total
