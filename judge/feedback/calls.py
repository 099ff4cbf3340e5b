"""What a learner is told about a call. Only `first_hidden_error` may be given a hidden case."""

import math
from collections.abc import Sequence
from functools import cached_property

from msgspec.structs import replace

from judge.comparison.contrast import Contrast, contrasts
from judge.comparison.form import THIN_AXES, Slip
from judge.comparison.numbers import Tolerance, agree
from judge.feedback import exceptions, scenario
from judge.feedback.code import CodeLine, graded_lines, lines_with
from judge.feedback.remarks import without_remarks
from judge.feedback.shapes import shapes_at_error
from judge.grading.marking import Mark, builtin_exception
from judge.report.model import Evidence, Finding, Verdict
from judge.sandbox.facts import Loading, Place, Program, Raised
from judge.suite.model import Suite
from judge.values.model import Array, Value
from judge.values.printing import compact, kind_of, name_of, plain, source
from judge.values.walk import leaves
from judge.wording import cut

MAX_SLIPS = 5
MAX_TYPE_NOTES = 2
MAX_DIFFERENCES = 6
MAX_ANSWER = 300  # characters
_EIGENVALUES = "eig", "eigvals"
TRUNCATED = "These are the due values without their fractions, which only floats can hold"


class Feedback:
    def __init__(self, suite: Suite, program: Program, loading: Loading) -> None:
        self._suite = suite
        self._program = scenario.beside(program, suite.scenario)
        self._loading = loading
        self._contrasted: tuple[Mark | None, list[Contrast]] = None, []  # the last, as it recurs

    @cached_property
    def code(self) -> list[CodeLine]:
        return graded_lines(self._program, self._suite.names)

    def findings(self, mark: Mark, others: Sequence[Mark] = ()) -> list[Finding]:
        """All that is wrong with a call, apart from its values. `others` help to name its axes."""
        outcome, found = mark.outcome, []
        if outcome.changed:
            names = " and ".join(self._suite.parameters[index] for index in outcome.changed)
            advice = _on_copying(
                self._suite.inputs(mark.case), self._suite.parameters[outcome.changed[0]]
            )
            message = (
                f"{self._suite.subject} changed {names}, which it must leave as it is. {advice}"
            )
            found.append(Finding(Verdict.RULE_VIOLATION, message))
        if outcome.stopped:
            traceback = exceptions.frames(self._program, [outcome.stopped.place])
            found.append(
                Finding(mark.verdict, f"{self._suite.subject} {outcome.stopped.reason}.", traceback)
            )
        if outcome.raised and mark.verdict is not Verdict.ACCEPTED:
            finding = self._raised(outcome.raised)
            due = f"\nThis input should raise {mark.case.raises}." if mark.case.raises else ""
            shapes = shapes_at_error(self._program, mark, others)
            found.append(replace(finding, message=finding.message + due, shapes=shapes))
        slips = _without_vain_casts(mark.slips, self._suite.tolerance) if mark.wrong else mark.slips
        slips = [_unless_by_chance(slip, [mark, *others]) for slip in slips]
        slips = [self._unless_about_other_code(slip) for slip in slips]
        if slips and self._suite.scenario.uses_torch:
            from judge.feedback.pytorch import with_missing_gradients

            slips = with_missing_gradients(slips, self._suite.scenario, self.code)
        return found + _slip_findings(slips)

    def _unless_about_other_code(self, slip: Slip) -> Slip:
        """A root of a negative number is complex too, and its real part is no answer."""
        if ".real" in slip.fix and not any(lines_with(name, self.code) for name in _EIGENVALUES):
            return replace(slip, fix="")
        return slip

    def _raised(self, raised: Raised) -> Finding:
        traceback = exceptions.frames(self._program, raised.places)
        if "torch" in self._program.packages:
            from judge.feedback.pytorch import describe_raised

            if message := describe_raised(raised, self.code):
                return Finding(Verdict.RUNTIME_ERROR, message, traceback)
        misfit = scenario.misfit(self._suite, self._program, self._loading, raised)
        if misfit:
            return Finding(Verdict.RUNTIME_ERROR, misfit.message, traceback + misfit.traceback)
        return Finding(
            Verdict.RUNTIME_ERROR,
            exceptions.describe_raised(raised, self._loading.skipped, self.code),
            traceback,
        )

    def objection(self, mark: Mark) -> str:
        """The checker's words, or the message of the mistake that it named."""
        named = (each.message for each in self._suite.mistakes if each.name == mark.objection)
        return next(map(without_remarks, named), mark.objection or "")

    def contrasts(self, mark: Mark) -> list[Contrast]:
        if not mark.wrong or mark.objection is not None or mark.case.raises:
            return []
        if self._contrasted[0] is not mark:
            # A value with stray axes of length 1 is held in the due shape, not as it was returned.
            whole = all(slip.fix != THIN_AXES for slip in mark.slips)
            found = contrasts(mark.case.expected, mark.value, self._suite.tolerance, whole=whole)
            self._contrasted = mark, found[:MAX_DIFFERENCES]
        return self._contrasted[1]

    def differences(self, mark: Mark) -> list[str]:
        if mark.objection is not None:
            due, got = (cut(compact(each), MAX_ANSWER) for each in (mark.case.expected, mark.value))
            answers = f"One right answer is {due}", f"{self._suite.subject} returned {got}"
            return [self.objection(mark), *answers]
        if mark.wrong and mark.case.raises:
            due, got = mark.case.raises, kind_of(mark.outcome.value())
            if got == f"an object of type {due}":
                return [f"expected it to raise {due}, but it returned one. Use `raise`."]
            if self._suite.scenario.outputs:  # the dict of them is the judge's own
                return [f"expected it to raise {due}, but nothing was raised"]
            return [f"expected it to raise {due}, got {got}"]
        return [line for contrast in self.contrasts(mark) for line in contrast.lines]

    def message(self, mark: Mark) -> str | None:
        if mark.verdict is Verdict.ACCEPTED:
            return None
        lines = self.differences(mark) + [finding.message for finding in self.findings(mark)]
        return "\n".join(lines) or None

    def assignments(self, mark: Mark) -> str:
        inputs = self._suite.inputs(mark.case)
        return "\n".join(f"{name} = {source(value)}" for name, value in inputs.items())

    def evidence(self, mark: Mark) -> Evidence:
        case, outcome = mark.case, mark.outcome
        inputs = self._suite.inputs(mark.case)
        code = self.assignments(mark).split("\n") if inputs else []
        code += scenario.as_snippet(self._suite.scenario, list(inputs))
        if self._suite.scenario.uses_torch:
            code.insert(0, "import torch")
        if any("np." in line for line in code):
            code.insert(0, "import numpy as np")
        code += [f"print({self._suite.parameters[at]})  # changed" for at in outcome.changed]
        actual = None if outcome.returned is None else plain(outcome.value())
        return Evidence(
            case=case.name,
            sizes=case.sizes,
            input=plain(inputs),
            expected={"raises": case.raises} if case.raises else plain(case.expected),
            actual={"raises": outcome.raised.type_name[:80]} if outcome.raised else actual,
            differences=self.differences(mark),
            contrasts=self.contrasts(mark),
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
                return Finding(
                    Verdict.RUNTIME_ERROR, message, exceptions.frames(self._program, places)
                )
        return None


def _on_copying(inputs: dict[str, Value], name: str) -> str:
    """What does and what doesn't keep an input of this kind apart."""
    value = inputs.get(name)
    if type(value) is Array:
        copy = "clone" if value.is_tensor else "copy"
        return f"A second name or a slice shares its values, and {name}.{copy}() doesn't."
    items = value.values() if type(value) is dict else value if type(value) is list else []
    if any(type(item) in (list, dict, Array) for item in items):
        return (
            f"A second name shares what is inside it, and so does a shallow copy such as "
            f"{name}.copy(). copy.deepcopy({name}) doesn't."
        )
    return f"A second name for it shares its items, and {name}.copy() doesn't."


def type_notes(examples: list[Mark]) -> list[str]:
    """How to get the plain type, where another was accepted in its place."""
    right = [mark for mark in examples if not mark.wrong]  # a wrong value's type may be the bug
    usable = [mark for mark in right if all(slip.convertible for slip in mark.slips)]
    slips = {slip.types: slip for mark in usable for slip in reversed(mark.instances)}
    return [
        f"{name_of(slip.path)} is {types[1]}, which is accepted. {slip.fix} to get the plain type."
        for types, slip in list(slips.items())[:MAX_TYPE_NOTES]
        if types
    ]


def _without_vain_casts(slips: list[Slip], tolerance: Tolerance) -> list[Slip]:
    """A cast is no advice where it would leave the values wrong."""
    vain: dict[str, str] = {}
    for slip in slips:
        if slip.cast and not agree(*slip.cast, tolerance):
            vain.setdefault(slip.fault, TRUNCATED if _is_truncated(*slip.cast) else "")
    return [replace(slip, fix=vain.get(slip.fault, slip.fix)) for slip in slips]


def _unless_by_chance(slip: Slip, marks: list[Mark]) -> Slip:
    """On a small input any wrong shape may differ only in axes of length 1. Others tell."""
    if slip.fix != THIN_AXES:
        return slip
    here = (each for mark in marks for each in mark.slips if each.path == slip.path)
    has_other_shape = any(not each.convertible and each.fix != THIN_AXES for each in here)
    return replace(slip, fix="") if has_other_shape else slip


def _is_truncated(expected: Value, actual: Value) -> bool:
    """A lone 0 is more often a special case's answer than a fraction that was cut off."""
    return actual != 0 and all(
        type(got) is int and math.isfinite(due) and got == math.trunc(due)
        for due, got in zip(leaves(expected), leaves(actual), strict=True)
    )


def _slip_findings(slips: list[Slip]) -> list[Finding]:
    """The same slip in several outputs, or in all the items of a list, is told once."""
    alike: dict[object, list[Slip]] = {}
    for slip in slips:
        alike.setdefault((slip.types or slip.fault, slip.fix), []).append(slip)
    findings = []
    for first, *rest in list(alike.values())[:MAX_SLIPS]:
        keys = (tuple(k for k in slip.path if type(k) is not int) for slip in [first, *rest])
        message = f"{name_of(first.path)}: {first.message}"
        if others := list(dict.fromkeys(keys))[1:MAX_SLIPS]:
            is_same = all(slip.fault == first.fault or slip.convertible for slip in rest)
            opening = "The same goes for" if is_same else "Also in a wrong form:"
            message += f"\n{opening} {', '.join(map(name_of, others))}."
        findings.append(Finding(Verdict.WRONG_FORMAT, message, is_absent=first.is_absent))
    return findings
