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
    """Of the counterexample, and of one failing call with the submission's own values.

    Where there are no hidden cases, also of every example that ran.
    """
    failing = report.counterexample and report.counterexample.case
    outcomes = [*run.outcomes[: len(suite.examples)], *run.probes]
    richest, found = _richest(report, suite, run), []
    for case, outcome in zip(suite.examples + suite.probes, outcomes, strict=False):
        if outcome and (case is richest or case.name == failing or not suite.groups):
            shown = exhibit(suite, case, outcome)
            if case is richest:
                held = _held(report, suite, case, run.watched[case.name].variables().variables)
                shown = replace(shown, stages=[replace(s, held=held[s.name]) for s in shown.stages])
            found.append(shown)
    return found


def exhibit(suite: Suite, case: Case, outcome: Outcome | None = None) -> Exhibit:
    """Never give it a hidden case."""
    inputs = suite.inputs(case)
    text = "\n".join(f"{name} = {source(value)}" for name, value in inputs.items())
    reached = [stage.name for stage in suite.stages if stage.name in case.stages]
    shown = Exhibit(
        case=case.name,
        source=text if len(text) <= MAX_SOURCE else "",
        input={name: figure(value) for name, value in inputs.items()},
        expected=figure(case.expected) if case.result else None,
        stages=[StageExhibit(name, figure(wire.decode(case.stages[name]))) for name in reached],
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


def _richest(report: Report, suite: Suite, run: Run) -> Case | None:
    """The recorded failure with the most distinct values. On the smallest, too much is equal."""
    if not report.stages or not report.counterexample:
        return None
    names = run.watched.keys() & {mark.case.name for mark in run.marks if mark.has_failed}

    def variety(case: Case) -> int:
        return len({repr(x) for data in case.stages.values() for x in leaves(wire.decode(data))})

    recorded = [case for case in suite.probes + suite.examples if case.name in names]
    return max(recorded, key=variety, default=None)


def _held(
    report: Report, suite: Suite, case: Case, variables: list[Variable]
) -> dict[str, list[Held]]:
    """By stage: its match, or the near misses. Right code may go round the other stages."""
    values = {name: wire.decode(data) for name, data in case.stages.items()}
    known = [leaves(value) for value in (*values.values(), *suite.inputs(case).values())]
    named_first = sorted((v for v in variables if v.data), key=lambda v: v.role != "assigned")
    items = {each.data: leaves(each.value()) for each in named_first}
    # A stage may be far smaller than the problem's `atol`.
    tolerance = Tolerance(suite.tolerance.rtol, min(suite.tolerance.atol, suite.tolerance.rtol))
    unordered = {stage.name for stage in suite.stages if stage.unordered}

    def is_like(due: list[Value], variable: Variable) -> bool:
        return same_items(due, items[variable.data], tolerance)

    held: dict[str, list[Held]] = {name: [] for name in values}
    for stage in (each for each in report.stages if each.name in values):
        due, chosen = leaves(values[stage.name]), []
        sized = [each for each in named_first if len(items[each.data]) == len(due) <= MAX_ITEMS]
        if stage.state == "matched":
            equal = [each for each in sized if stage.name in unordered or is_like(due, each)]
            chosen = [each for each in equal if each.name[:80] == stage.variable][:1]
        elif stage.state in ("unmatched", "downstream"):
            distinct = {each.data: each for each in reversed(sized)}.values()
            chosen = [each for each in distinct if not any(is_like(k, each) for k in known)]
            chosen.sort(key=lambda v: (v.role != "assigned", _distance(due, items[v.data])))
        marking = None if stage.state == "matched" else tolerance
        held[stage.name] = [
            Held(v.name[:80], v.file[:200], v.line, figure(v.value(), values[stage.name], marking))
            for v in chosen[:MAX_HELD]
        ]
    return held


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
