"""One problem as a site offers it: from its own file, or from a practice kit."""

from collections.abc import Callable
from functools import cached_property

from msgspec import Struct

from judge import storage
from judge.errors import Invalid
from judge.learning.starter import starter
from judge.learning.statement import asks_the_reference, describe
from judge.problem.entry import Entry
from judge.problem.practice import read_practice
from judge.problem.source import ProblemSource
from judge.sandbox.launcher import Sandbox
from judge.suite.cases import CaseMaker
from judge.suite.model import EXAMPLES, Case, Suite
from judge.suite.stages import fill_in_stages
from judge.values import wire
from judge.values.model import Value

OWN_INPUT = "your input"


class Handout(Struct, frozen=True):
    """What a problem's page needs, none of which waits for a package to be installed."""

    markdown: str
    """The statement, with every hint."""
    own_requirements: int | None
    starter: str
    axes: dict[str, tuple[str, ...]]
    packages: tuple[str, ...]


class Offered:
    """Each part is read on first use, and raises UsageError if the problem is at fault."""

    def __init__(self, entry: Entry, load: Callable[[], Suite], reference: Sandbox | None) -> None:
        """`reference` is where the reference may run. Without it, nothing of it is given out."""
        self.entry, self._load = entry, load
        self._sandbox = None if entry.is_from_kit else reference
        self.has_reference = self._sandbox is not None

    @cached_property
    def suite(self) -> Suite:
        return self._load()

    @cached_property
    def sealed(self) -> tuple[str, bytes]:
        """The suite as workers take it, after its digest."""
        data = storage.seal(self.suite)
        return storage.digest(data), data

    @cached_property
    def source(self) -> ProblemSource | None:
        return None if self.entry.is_from_kit else ProblemSource(self.entry.file, python=False)

    @cached_property
    def handout(self) -> Handout:
        if not (source := self.source):
            kept = read_practice(self.entry.file)
            packages = storage.unseal(kept.suite, Suite).supplies.packages
            return Handout(
                kept.statements[-1], kept.own_requirements, kept.starter, kept.axes, packages
            )
        answers = self.suite.examples if asks_the_reference(source) else []
        return Handout(
            describe(source, len(source.problem.hints), answers),
            len(source.problem.requirements),
            starter(source),
            source.signature.axes,
            source.supplies.packages,
        )

    def reference(self) -> str:
        assert self.source and self.has_reference
        return self.source.reference().text

    def case_for(self, values: dict[str, Value]) -> Case:
        """With the reference's answer and stages, where it may be asked. Raises Invalid."""
        if not self.source:
            return Case(OWN_INPUT, EXAMPLES, wire.encode_arguments(self._in_order(values)), {})
        if not self._sandbox:
            arguments, sizes = self.source.signature.coerce_input(values)
            named = self.source.signature.named_sizes(sizes)
            return Case(OWN_INPUT, EXAMPLES, wire.encode_arguments(arguments), named)
        maker = CaseMaker(self.source, self._sandbox)
        draft = maker.given(OWN_INPUT, EXAMPLES, values)
        maker.answer([draft])
        fill_in_stages(self.source, [draft.case], maker.limits, self._sandbox)
        return draft.case

    def _in_order(self, values: dict[str, Value]) -> list[Value]:
        """A kit has the names of the parameters, but not their types."""
        suite = self.suite
        if unknown := [name for name in values if name not in suite.parameters]:
            raise Invalid(
                f"{unknown[0]!r} isn't a parameter; they are {', '.join(suite.parameters)}"
            )
        required = suite.parameters[: len(values)] + [
            name for name in suite.parameters if suite.scenario.source or name not in suite.defaults
        ]
        if missing := [name for name in required if name not in values]:
            raise Invalid(f"{missing[0]} is missing")
        return [values[name] for name in suite.parameters[: len(values)]]
