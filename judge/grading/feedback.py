"""What a learner is told about a call. Only `first_hidden_error` may be given a hidden case."""

import math
import re

from msgspec.structs import replace

from judge.comparison.form import MISSING, Slip
from judge.comparison.numbers import (
    Tolerance,
    agree,
    describe_differences,
    leaves,
    mismatches,
    outputs,
)
from judge.comparison.wording import ROOT, brief, kind_of, plain, source
from judge.grading import errors
from judge.grading.marking import Mark, builtin_exception
from judge.report.model import Evidence, Finding, Verdict
from judge.sandbox.facts import Place, Program, Skipped
from judge.sandbox.values import Array, Value
from judge.suite.model import Suite

MAX_SLIPS = 5
MAX_DIFFERENCES = 6
MAX_WHOLE_VALUE = 48  # characters; of a longer value, only the first difference is shown
TRUNCATED = "The integer type has cut off the fractions. Compute in floats from the start"


class Feedback:
    def __init__(self, suite: Suite, program: Program, skipped: list[Skipped]) -> None:
        self._suite = suite
        self._program = program
        self._skipped = skipped

    def findings(self, mark: Mark) -> list[Finding]:
        """All that is wrong with a call, apart from its values."""
        outcome, found = mark.outcome, []
        if outcome.changed:
            names = " and ".join(self._suite.parameters[index] for index in outcome.changed)
            advice = "Work on a copy: slices, `+=` and the like act on the caller's data."
            message = f"The function changed {names}, which it must leave as it is. {advice}"
            found.append(Finding(Verdict.RULE_VIOLATION, message))
        if outcome.stopped:
            traceback = errors.frames(self._program, [outcome.stopped.place])
            found.append(
                Finding(mark.verdict, f"The function {outcome.stopped.reason}.", traceback)
            )
        if outcome.raised and mark.verdict is not Verdict.ACCEPTED:
            message = errors.describe_raised(outcome.raised, self._skipped)
            if mark.case.raises:
                message += f"\nThis input should raise {mark.case.raises}."
            traceback = errors.frames(self._program, outcome.raised.places)
            found.append(Finding(Verdict.RUNTIME_ERROR, message, traceback))
        slips = _without_vain_casts(mark.slips, self._suite.tolerance) if mark.wrong else mark.slips
        return found + _slip_findings(slips)

    def objection(self, mark: Mark) -> str:
        """The checker's words, or the message of the mistake that it named."""
        named = (each.message for each in self._suite.mistakes if each.name == mark.objection)
        return next(named, mark.objection or "")

    def differences(self, mark: Mark) -> list[str]:
        if not mark.wrong:
            return []
        if mark.objection is not None:
            due, got = _whole(mark.case.expected), _whole(mark.value)
            answers = [f"One right answer is {due}", f"The function returned {got}"]
            return [self.objection(mark), *answers * bool(due and got)]
        if mark.case.raises:
            return [f"expected it to raise {mark.case.raises}, got {kind_of(mark.outcome.value())}"]
        expected, lines = mark.case.expected, []
        returned = outputs(mark.value, expected)
        for name, due in outputs(expected, expected).items():
            lines.append(_contrast(name, due, returned[name], self._suite.tolerance))
        return [line for output in [*filter(None, lines)][:MAX_DIFFERENCES] for line in output]

    def message(self, mark: Mark) -> str | None:
        if mark.verdict is Verdict.ACCEPTED:
            return None
        lines = self.differences(mark) + [finding.message for finding in self.findings(mark)]
        return "\n".join(lines) or None

    def evidence(self, mark: Mark) -> Evidence:
        case, outcome = mark.case, mark.outcome
        inputs = self._suite.inputs(mark.case)
        code = [f"{name} = {source(value)}" for name, value in inputs.items()]
        code = ["import numpy as np"] * any("np." in line for line in code) + code
        code.append(f"print({self._suite.function}({', '.join(inputs)}))")
        code += [f"print({self._suite.parameters[at]})  # changed" for at in outcome.changed]
        actual = None if outcome.returned is None else plain(outcome.value())
        return Evidence(
            case=case.name,
            sizes=case.sizes,
            input=plain(inputs),
            expected={"raises": case.raises} if case.raises else plain(case.expected),
            actual={"raises": outcome.raised.type_name[:80]} if outcome.raised else actual,
            differences=self.differences(mark),
            printed=outcome.printed,
            snippet="\n".join(code),
        )

    def first_hidden_error(self, hidden: list[Mark]) -> Finding | None:
        """The first exception's line and built-in type, each checked to be real, and no more."""
        for mark in hidden:
            if (raised := mark.outcome.raised) and mark.verdict is Verdict.RUNTIME_ERROR:
                kind = builtin_exception(raised.builtin)
                places = [Place(place.file, place.line) for place in raised.places[-1:]]
                name = kind.__name__ if kind else "an exception"
                message = f"A hidden case in '{mark.case.group}' raised {name}."
                return Finding(Verdict.RUNTIME_ERROR, message, errors.frames(self._program, places))
        return None


def _without_vain_casts(slips: list[Slip], tolerance: Tolerance) -> list[Slip]:
    """A cast is no advice where it would leave the values wrong."""
    vain: dict[str, str] = {}
    for slip in slips:
        if slip.cast and not agree(*slip.cast, tolerance):
            vain.setdefault(slip.fault, TRUNCATED * _is_truncated(*slip.cast))
    return [replace(slip, fix=vain.get(slip.fault, slip.fix)) for slip in slips]


def _is_truncated(expected: Value, actual: Value) -> bool:
    return all(
        type(got) is int and math.isfinite(due) and got == math.trunc(due)
        for due, got in zip(leaves(expected), leaves(actual), strict=True)
    )


def _slip_findings(slips: list[Slip]) -> list[Finding]:
    """The same slip in several outputs, or in all the items of a list, is told once."""
    alike: dict[str, list[Slip]] = {}
    for slip in slips:
        alike.setdefault(re.sub(r"shape \(.*?\)", "", slip.message), []).append(slip)
    findings = []
    for first, *rest in list(alike.values())[:MAX_SLIPS]:
        places = {re.sub(r"(?<=.)\[\d+\]", "", slip.place): None for slip in [first, *rest]}
        others = ", ".join(list(places)[1:MAX_SLIPS])
        message = f"{first.place}: {first.message}" + f"\nThe same goes for {others}." * bool(
            others
        )
        findings.append(Finding(Verdict.WRONG_FORMAT, message))
    return findings


def _contrast(name: str, due: Value, got: Value, tolerance: Tolerance) -> list[str]:
    """One output, if it is wrong. Probes are tiny, so it usually fits whole."""
    if agree(due, got, tolerance):
        return []
    one, other = _whole(due), _whole(got)
    if one and other and one != other:
        found, total = list(mismatches(due, got, tolerance, name)), len(leaves(due))
        count = f"{len(found)} of {total} values differ, first at {found[0].place}"
        counted = total > 1 and not found[0].of_length
        return [f"{name}: expected {one}, got {other}", *[count] * counted]
    # Inside a list the value counts as one output, whatever it is.
    [line] = describe_differences([due], [got], tolerance)
    return [name + line.removeprefix(f"{ROOT}[0]")]


def _whole(value: Value) -> str | None:
    scalars = leaves(value)
    if len(scalars) > MAX_WHOLE_VALUE or MISSING in scalars:
        return None
    return text if len(text := _written(value)) <= MAX_WHOLE_VALUE else None


def _written(value: Value) -> str:
    value = value.tolist() if type(value) is Array else value
    if type(value) is tuple:
        return f"({', '.join(map(_written, value))}{',' * (len(value) == 1)})"
    if type(value) is list:
        return f"[{', '.join(map(_written, value))}]"
    if type(value) is dict:
        return "{" + ", ".join(f"{brief(key)}: {_written(value[key])}" for key in value) + "}"
    return brief(value)
