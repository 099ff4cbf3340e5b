"""Gives each call its verdict and credit. This never happens in the submission's process."""

import builtins
from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from judge.comparison.casting import cast_like
from judge.comparison.form import MISSING, Slip, conform
from judge.comparison.numbers import agree, lengths_agree
from judge.errors import Invalid
from judge.grading.unions import with_empty_arrays_as_due, without_allowed_forms
from judge.report.model import Verdict
from judge.sandbox import SandboxError
from judge.sandbox.channel import garbled
from judge.sandbox.facts import Outcome, Program, Raised, Scenario
from judge.sandbox.launcher import Sandbox
from judge.sandbox.protocol import SCENARIO_FILE
from judge.sandbox.runner import Runner, until_stopped
from judge.suite import author_code
from judge.suite.model import Case, Checker, Suite
from judge.values import wire
from judge.values.model import Value, unwrap
from judge.values.printing import kind_of
from judge.values.walk import is_finite

_STOPPED = {
    "time": Verdict.TIME_LIMIT,
    "memory": Verdict.MEMORY_LIMIT,
    "crash": Verdict.RUNTIME_ERROR,
}
_SHORT_BYTES = 4096
_MAX_COMPARED = 2000  # for each suite
_RETURNED = Outcome(returned=b"")  # for a value that was put together here


class CheckerFailed(SandboxError):
    """The problem's checker broke on an answer."""

    def __init__(self, how: str, detail: str = "") -> None:
        super().__init__(f"the problem's checker {how}")
        self.detail = detail
        """For the author alone, as it might quote a hidden input."""


class Mark(Struct):
    case: Case
    outcome: Outcome
    verdict: Verdict
    value: Value = MISSING
    """What was returned, in the expected form."""
    slips: list[Slip] = []
    wrong: bool = False
    """Whether some value is wrong, whatever else is."""
    objection: str | None = None
    """The checker's."""
    jointly: bool = False
    """Whether the objection is to several calls together, so that this one alone shows nothing."""

    instances: list[Slip] = []
    """The slips that were accepted, such as subclasses and NumPy scalars for the plain types."""
    parts: "dict[str, Mark]" = {}
    """Where outputs earn their credit apart and some are at fault, a mark for each."""

    @property
    def is_convertible(self) -> bool:
        """Whether every due value is there, in spite of any slips of form."""
        return all(slip.convertible for slip in self.slips)

    @property
    def has_failed(self) -> bool:
        """Whether it shows more than a slip of type or a changed input."""
        crashed = self.outcome.returned is None and self.verdict is not Verdict.ACCEPTED
        return self.wrong or crashed or not self.is_convertible

    def credit(self, suite: Suite, output: str = "") -> float:
        """From 0 to 1, for one of the outputs that have a weight, or for a whole result."""
        if output in self.parts:
            return self.parts[output].credit(suite)
        if self.parts:  # it never gave this one
            return 0.0
        if self.verdict is Verdict.WRONG_FORMAT and self.is_convertible:
            return suite.format_credit
        return float(self.verdict is Verdict.ACCEPTED)


def mark_all(
    suite: Suite,
    cases: Sequence[Case],
    outcomes: Sequence[Outcome | None],
    sandbox: Sandbox,
    known: Sequence[Mark] = (),
) -> list[Mark]:
    """A mark for each outcome, unless `known` has it. The sandbox is for the checker."""
    by_outcome = {id(mark.outcome): mark for mark in known}
    pairs = zip(cases, outcomes, strict=False)
    marks = [by_outcome.get(id(outcome)) or _mark(suite, case, outcome) for case, outcome in pairs]
    new = [mark for mark in marks if id(mark.outcome) not in by_outcome]
    if suite.checker:
        _consult(suite, suite.checker, new, sandbox)
    for mark in new:
        if mark.outcome.changed:
            mark.verdict = Verdict.RULE_VIOLATION
        elif suite.weights and mark.verdict is not Verdict.ACCEPTED and not mark.jointly:
            mark.parts = _mark_apart(suite, mark)
    if suite.checker:
        parts = [part for mark in new for part in mark.parts.values()]
        _consult(suite, replace(suite.checker, joint={}), parts, sandbox)
    return marks


def with_keys(suite: Suite, actual: Value) -> Value:
    """A tuple in the statement's order stands for the dict that is due."""
    items = unwrap(actual)
    fits = suite.keys and type(items) is tuple and len(items) == len(suite.keys)
    return dict(zip(suite.keys, items, strict=True)) if fits else actual


def builtin_exception(name: str) -> type[BaseException] | None:
    kind = vars(builtins).get(name)
    return kind if isinstance(kind, type) and issubclass(kind, BaseException) else None


def _mark(suite: Suite, case: Case, outcome: Outcome | None) -> Mark:
    if outcome is None:
        return Mark(case, Outcome(), Verdict.NOT_RUN)
    if outcome.stopped:
        return Mark(case, outcome, _STOPPED[outcome.stopped.cause])
    if outcome.returned == case.result and not case.raises:
        return Mark(case, outcome, Verdict.ACCEPTED, case.expected)
    try:
        if outcome.raised:
            return _mark_raised(suite, case, outcome, outcome.raised)
        return _mark_returned(suite, case, outcome)
    except wire.WireError:
        return Mark(case, Outcome(stopped=garbled().stopped), Verdict.RUNTIME_ERROR)


def _mark_returned(suite: Suite, case: Case, outcome: Outcome) -> Mark:
    """A class has few distinct answers to a case, so the short ones are compared only once."""
    key = case.result, outcome.returned or b""
    known: Mark | None = suite.compared.get(key)
    if known:
        return replace(known, case=case, outcome=outcome)
    actual = outcome.value()
    if case.raises:
        return Mark(case, outcome, Verdict.WRONG_ANSWER, wrong=True)
    mark = _compare(suite, case, outcome, actual)
    has_room = len(key[0]) + len(key[1]) <= _SHORT_BYTES and len(suite.compared) < _MAX_COMPARED
    # A few bytes can stand for thousands of empty rows.
    if has_room and lengths_agree(case.expected, mark.value):
        suite.compared[key] = replace(mark, outcome=_RETURNED)
    return mark


def _mark_raised(suite: Suite, case: Case, outcome: Outcome, raised: Raised) -> Mark:
    kind, due = builtin_exception(raised.builtin), builtin_exception(case.raises or "")
    if kind and due and issubclass(kind, due):
        return Mark(case, outcome, Verdict.ACCEPTED)
    if kind and issubclass(kind, ImportError) and (line := _scenario_import(suite, raised)):
        raise SandboxError(f"the scenario's `{line}` fails here; list its package in `packages`")
    if not suite.scenario.outputs or not (bound := _outputs_given(case, outcome)):
        return Mark(case, outcome, Verdict.RUNTIME_ERROR)
    mark = _compare(suite, case, outcome, case.expected | bound)
    value = {name: mark.value[name] if name in bound else MISSING for name in case.expected}
    return replace(mark, verdict=Verdict.RUNTIME_ERROR, value=value)


def _scenario_import(suite: Suite, raised: Raised) -> str | None:
    """The scenario's own import statement, if that is what raised."""
    lines = suite.scenario.source.split("\n")
    place = raised.places[0] if raised.places else None
    if not place or place.file != SCENARIO_FILE or not 0 < place.line <= len(lines):
        return None
    line = lines[place.line - 1].strip()
    return line if line.startswith(("import ", "from ")) else None


def _compare(suite: Suite, case: Case, outcome: Outcome, actual: Value) -> Mark:
    found: list[Slip] = []
    if (keyed := with_keys(suite, actual)) is not actual:
        fix = f"Its items are read as {', '.join(map(repr, suite.keys))}. Use those keys"
        found.append(Slip((), f"expected a dict, got {kind_of(actual)}", True, fix))
        actual = keyed
    if suite.loose_empty:
        actual = with_empty_arrays_as_due(case.expected, actual)
    value = conform(case.expected, actual, found, open_dicts=suite.open_dicts)
    slips = [slip for slip in found if suite.exact_types or not slip.is_instance]
    if slips and suite.unions:
        slips = without_allowed_forms(suite, actual, slips)
    # What costs nothing is no fault, or the verdict and the score would disagree.
    excused = [slip for slip in slips if slip.convertible and suite.format_credit == 1]
    slips = [slip for slip in slips if slip not in excused] if excused else slips
    if suite.checker:
        # The checker sees only finite answers of the expected size.
        overflowed = not is_finite(value) and is_finite(case.expected)
        wrong = overflowed or not lengths_agree(case.expected, value)
    else:
        wrong = not agree(case.expected, value, suite.tolerance)
    verdict = Verdict.WRONG_FORMAT if slips else Verdict.ACCEPTED
    mark = Mark(case, outcome, Verdict.WRONG_ANSWER if wrong else verdict, value, slips, wrong)
    mark.instances = [] if suite.exact_types else [slip for slip in found if slip.is_instance]
    mark.instances += excused
    return mark


def _outputs_given(case: Case, outcome: Outcome) -> dict[str, Value]:
    data = None if case.raises or outcome.stopped else outcome.returned or outcome.bound
    value = unwrap(wire.decode(data)) if data else None
    return value if type(value) is dict else {}


def _mark_apart(suite: Suite, mark: Mark) -> dict[str, Mark]:
    """Each output as it would be marked if all the others were right."""
    if mark.value is not MISSING and not (mark.slips or mark.outcome.raised or suite.checker):
        return {name: _mark_numbers(suite, mark, name) for name in suite.weights}
    given, parts = _outputs_given(mark.case, mark.outcome), {}
    for name in filter(given.__contains__, suite.weights):
        others = {key: due for key, due in mark.case.expected.items() if key != name}
        parts[name] = _compare(suite, mark.case, _RETURNED, given | others)
    return parts


def _mark_numbers(suite: Suite, mark: Mark, name: str) -> Mark:
    """For one output of a call whose form is known to be right."""
    wrong = not agree(mark.case.expected[name], mark.value[name], suite.tolerance)
    verdict = Verdict.WRONG_ANSWER if wrong else Verdict.ACCEPTED
    return Mark(mark.case, _RETURNED, verdict, wrong=wrong)


def _consult(suite: Suite, checker: Checker, marks: list[Mark], sandbox: Sandbox) -> None:
    """About each answer alone, then about each group's that have passed, together."""
    for mark in marks:
        if mark.outcome.returned != mark.case.result and _is_open(mark):
            try:
                mark.value = cast_like(mark.case.expected, mark.value)
            except ValueError:  # such as 2.5 for an index
                mark.verdict, mark.wrong = Verdict.WRONG_ANSWER, True
    program = suite.supplies.added_to(checker.program)
    with Runner(sandbox, program, suite.limits) as runner:
        alone = [m for m in marks if _is_open(m) and m.outcome.returned != m.case.result]
        calls = [([m], [suite.inputs(m.case), m.value, m.case.expected]) for m in alone]
        _ask(runner, program, checker.function, calls)
        for function in dict.fromkeys(checker.joint.values()):
            groups = [
                [mark for mark in marks if mark.case.group == name and _is_open(mark)]
                for name in checker.joint
                if checker.joint[name] == function
            ]
            calls = [
                (group, [[(suite.inputs(mark.case), mark.value) for mark in group]])
                for group in groups
                if len(group) > 1
            ]
            _ask(runner, program, function, calls)


def _is_open(mark: Mark) -> bool:
    return mark.outcome.returned is not None and not mark.wrong and mark.is_convertible


def _ask(
    runner: Runner, program: Program, function: str, calls: list[tuple[list[Mark], list[Value]]]
) -> None:
    """Each call is the marks that an objection fails, and the function's arguments."""
    if not calls:
        return
    encoded = [wire.encode_arguments(arguments) for _, arguments in calls]
    try:
        author_code.load(runner, program, [function])
    except Invalid as error:
        raise CheckerFailed(f"failed: {error}") from None
    outcomes = until_stopped(runner.run(Scenario([function]), encoded, keep_printed=False))
    for (judged, _), outcome in zip(calls, outcomes, strict=False):
        if outcome.returned is None or type(objection := outcome.value()) not in (str, type(None)):
            how = f"raised {outcome.raised.builtin}" if outcome.raised else "gave no text or None"
            detail = author_code.describe_failure(outcome)
            raise CheckerFailed(f"{how} on {judged[0].case.name}", detail)
        for mark in judged if objection is not None else []:
            mark.verdict, mark.wrong, mark.objection = Verdict.WRONG_ANSWER, True, objection
            mark.jointly = len(judged) > 1
