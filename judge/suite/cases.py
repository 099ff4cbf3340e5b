"""Makes cases: inputs from the author or a group, and the reference's answer to each."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from msgspec import Struct

from judge.comparison.form import Slip, conform
from judge.errors import Invalid, found_in
from judge.problem.coercion import Sizes
from judge.problem.model import Group
from judge.problem.source import ProblemSource
from judge.problem.types import ANY_SIZE
from judge.problem.units import byte_count, seconds
from judge.sandbox.facts import Limits, Outcome, Scenario
from judge.sandbox.launcher import Sandbox
from judge.sandbox.protocol import SCENARIO_FILE
from judge.suite import author_code
from judge.suite.drawing import Drawing
from judge.suite.model import Case
from judge.values import wire
from judge.values.printing import name_of
from judge.wording import named_sizes


class Draft(Struct, frozen=True):
    """A case that is waiting for its answer."""

    case: Case
    sizes: Sizes


class CaseMaker:
    """Its methods raise Invalid where the problem is at fault."""

    def __init__(self, source: ProblemSource, sandbox: Sandbox) -> None:
        self.source = source
        self._sandbox = sandbox
        self.signature = source.signature
        given = source.problem.limits
        self.limits = Limits(
            seconds(given.time), byte_count(given.memory), seconds(given.load_time)
        )
        self.preserve = [list(self.signature.parameters).index(n) for n in source.problem.preserve]

    def given(self, name: str, group: str, values: dict[str, Any]) -> Draft:
        with found_in(name):
            arguments, sizes = self.signature.coerce_input(values)
        named = self.signature.named_sizes(sizes)
        return Draft(Case(name, group, wire.encode_arguments(arguments), named), sizes)

    def drawn(self, group: Group, plan: Sequence[tuple[str, str, int | None]]) -> list[Draft]:
        """A case for each seed and name in `plan`. One with a ceiling on its sizes is a probe."""
        inputs, calls = [], []
        unshared = ANY_SIZE, *self.signature.entries  # a generator finds these among the inputs
        for seed, name, ceiling in plan:
            drawing = Drawing(self.signature, group, f"{seed}\0{group.group}\0{name}", ceiling)
            with found_in(name):
                inputs.append(drawing.input())
                sizes = {
                    key: drawing[key] for key in [*drawing, *group.sizes] if key not in unshared
                }
            if group.generator:
                request = [drawing.rng(), sizes, inputs[-1], ceiling is not None]
                calls.append(wire.encode_arguments(request))
        if group.generator and calls:
            self._generate(group.generator, calls, inputs)
        return [
            self.given(name, group.group, values)
            for (_, name, _), values in zip(plan, inputs, strict=True)
        ]

    def answer(self, drafts: Sequence[Draft]) -> list[Outcome]:
        """Fill in each case with what the reference does."""
        outcomes = self._ask_reference(drafts)
        for draft, outcome in zip(drafts, outcomes, strict=False):
            sizes = named_sizes(draft.case.sizes)
            with found_in(f"{draft.case.name} ({sizes})" if sizes else draft.case.name):
                self._record(draft, outcome)
        return outcomes

    def answerable(self, drafts: Sequence[Draft]) -> list[tuple[Draft, Outcome]]:
        """Like `answer`, but it leaves out the drafts that the reference can't answer."""
        answered = []
        for draft, outcome in zip(drafts, self._ask_reference(drafts), strict=False):
            with suppress(Invalid):
                self._record(draft, outcome)
                answered.append((draft, outcome))
        return answered

    def _generate(self, generator: str, calls: list[bytes], inputs: list[dict[str, Any]]) -> None:
        """Update each input with the arguments that the generator returns for it."""
        code = self.source.supplies.added_to(self.source.code())
        outcomes = author_code.call(self._sandbox, code, Scenario([generator]), calls, self.limits)
        for values, outcome in zip(inputs, outcomes, strict=False):
            if failure := author_code.describe_failure(outcome):
                raise Invalid(f"the generator {generator} {failure}")
            if type(changes := outcome.value()) is not dict:
                raise Invalid(f"the generator {generator} must return a dict of arguments")
            values.update(changes)

    def _ask_reference(self, drafts: Sequence[Draft]) -> list[Outcome]:
        source, calls = self.source, [draft.case.arguments for draft in drafts]
        reference = source.runnable_reference()
        return author_code.call(
            self._sandbox, reference, source.scenario, calls, self.limits, self.preserve
        )

    def _describe_failure(self, outcome: Outcome) -> str:
        raised = outcome.raised
        if not raised or not raised.places or raised.places[-1].file != SCENARIO_FILE:
            return f"the reference {author_code.describe_failure(outcome)}"
        line = self.source.document.line_inside(("scenario",), raised.places[-1].line)
        return f"the scenario raised {raised.type_name} at line {line}: {raised.message}"

    def _record(self, draft: Draft, outcome: Outcome) -> None:
        if outcome.changed:
            name = list(self.signature.parameters)[outcome.changed[0]]
            raise Invalid(f"the reference changed {name}, which the problem preserves")
        if outcome.raised and outcome.raised.builtin in self.source.problem.raises:
            draft.case.raises = outcome.raised.builtin
            return
        if outcome.returned is None:
            raise Invalid(self._describe_failure(outcome))
        value = outcome.value()
        if unbound := [name for name in self.source.scenario.outputs if name not in value]:
            line = self.source.document.line_inside(("returns", unbound[0]), 0)
            raise Invalid(f"the scenario ends without assigning {unbound[0]}, of line {line}")
        slips: list[Slip] = []
        uses_torch = self.source.scenario.uses_torch  # only the type says if a gradient is due
        try:
            typed = conform(self.signature.coerce_result(value, draft.sizes), value, slips)
        except Invalid as error:
            fix = "change `returns`, or rule this input out"
            raise Invalid(f"the reference's result {error}; {fix}") from None
        if faults := [s for s in slips if self.source.problem.exact_types or not s.is_instance]:
            raise Invalid(f"the reference's {name_of(faults[0].path)}: {faults[0].message}")
        draft.case.result = wire.encode(typed) if slips or uses_torch else outcome.returned
