"""The compiled suite. It holds what the reference and the mistakes return, never their code."""

from functools import cached_property
from typing import Any

from msgspec import Struct
from msgspec.structs import force_setattr

from judge.comparison.form import Pattern
from judge.comparison.numbers import Tolerance
from judge.problem.supplies import Supplies
from judge.sandbox.facts import Limits, Program, Scenario
from judge.values import wire
from judge.values.model import Value

FORMAT = 2
PUBLIC_SEED = "public"
MAX_SHORT_COUNT = 100  # of steps, or the like
SHORT_BYTES = 300  # of arguments that are short to write: about 30 numbers
EXAMPLES = "examples"


class Case(Struct, dict=True):
    name: str
    group: str
    arguments: bytes
    """In the wire format, as is `result`."""
    sizes: dict[str, int]
    result: bytes = b""
    raises: str | None = None
    """The built-in exception that is due in place of a result."""
    stages: dict[str, bytes] = {}
    """For an example or a probe, the reference's value at each stage, in the wire format."""

    @cached_property
    def expected(self) -> Value:
        return wire.decode(self.result) if self.result else None

    @cached_property
    def passed(self) -> list[Value]:
        """The arguments, for explanations, which read them often and change none."""
        return wire.decode_arguments(self.arguments)


class CaseGroup(Struct, frozen=True):
    name: str
    weight: float
    cases: list[Case]
    note: str = ""


class RecordedMistake(Struct, frozen=True):
    name: str
    message: str
    variants: list[dict[int, bytes]]
    """For each way to make it, what it returns on the probes where that isn't the reference's
    result, by their index. An exception is stored as an Opaque that holds its name."""


class RecordedStage(Struct, frozen=True):
    name: str
    about: str
    axes: list[str]
    feeds: list[str]
    """The later stages and the outputs that are computed from it. If empty, the whole result."""
    unordered: bool = False
    optional: bool = False


class Checker(Struct, frozen=True):
    program: Program
    function: str
    joint: dict[str, str] = {}
    """By group, the function that judges its answers together."""


class Suite(Struct, frozen=True, kw_only=True, dict=True):
    format: int = FORMAT
    slug: str
    title: str
    seed: str
    scenario: Scenario = Scenario([])
    function: str = ""
    """What format 1 has in place of a scenario."""
    declarations: dict[str, str] = {}
    """For a scenario, the first line of each function, class and `Class.method` to write."""
    supplies: Supplies = Supplies()
    weights: dict[str, float] = {}
    """By output, where each earns its credit apart."""
    keys: list[str] = []
    """Where a function returns a dict with fixed keys."""
    open_dicts: list[Pattern] = []
    """Where the result has a dict whose keys are values, such as the words that were counted."""
    exact_types: bool = False
    loose_empty: bool = False
    unions: dict[str, str] = {}
    """The type of each output that may come in several forms. The whole result's key is empty."""
    parameters: list[str]
    defaults: dict[str, str] = {}
    """As Python source, by parameter."""
    preserve: list[int]
    forbid: list[str]
    checker: Checker | None
    tolerance: Tolerance
    format_credit: float
    limits: Limits
    examples: list[Case]
    groups: list[CaseGroup]
    """The hidden cases, with the groups of weight 0 last."""
    probes: list[Case]
    """Tiny public cases that explain a failure, smallest first."""
    spare_probes: list[Case] = []
    """More of them, for when only hidden cases fail. A suite with any secret has none."""
    open_file: str = ""
    """The problem that spare probes may be drawn from, if it and the seed are public."""
    mistakes: list[RecordedMistake]
    stages: list[RecordedStage] = []
    counts: list[str] = []
    """The parameters that multiply the work, such as `steps`."""

    def __post_init__(self) -> None:
        if self.function:
            force_setattr(self, "scenario", Scenario([self.function]))
            force_setattr(self, "function", "")
        if self.format == 1:  # its class was graded on exact types, and so is a late file
            force_setattr(self, "exact_types", True)

    @property
    def subject(self) -> str:
        """What to call a submission's code in a sentence."""
        return "The code" if self.scenario.source else "The function"

    @property
    def names(self) -> list[str]:
        """The functions and classes that a submission must define."""
        return self.scenario.defines

    @cached_property
    def cases(self) -> list[Case]:
        return self.examples + [case for group in self.groups for case in group.cases]

    @cached_property
    def scored(self) -> list[Case]:
        return [case for group in self.groups if group.weight for case in group.cases]

    @cached_property
    def unscored(self) -> dict[str, str]:
        """The note of each group of weight 0."""
        return {group.name: group.note for group in self.groups if not group.weight}

    @cached_property
    def room(self) -> int:
        """Bytes that a returned value may take: enough for a right one in any clumsy form."""
        return (64 << 10) + 32 * max(len(case.result) for case in self.cases)

    @cached_property
    def compared(self) -> dict[tuple[bytes, bytes], Any]:
        """Where marking keeps its marks, by the expected and the returned value."""
        return {}

    def inputs(self, case: Case) -> dict[str, Value]:
        """The arguments that a case passes, by parameter."""
        return dict(zip(self.parameters, wire.decode_arguments(case.arguments), strict=False))
