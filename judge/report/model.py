"""The report. It is built with nothing secret in it, so that no way of showing it can leak."""

from collections.abc import Iterable, Sequence
from enum import Enum
from typing import Any, Literal, Protocol, TypeVar

import msgspec
from msgspec import UNSET, Struct, UnsetType

from judge.comparison.contrast import Contrast

FORMAT = 1
MAX_SCORE = 100.0

Caveat = Literal["part of line", "one pass", "in pieces", "unused", "changed", "another input"]
Parting = Literal["differs", "stops short", "differs elsewhere"]


class Verdict(str, Enum):
    """In order of precedence: where several apply, the first wins."""

    JUDGE_ERROR = "judge-error"
    LOAD_ERROR = "load-error"
    RULE_VIOLATION = "rule-violation"
    MEMORY_LIMIT = "memory-limit"
    TIME_LIMIT = "time-limit"
    RUNTIME_ERROR = "runtime-error"
    WRONG_ANSWER = "wrong-answer"
    WRONG_FORMAT = "wrong-format"
    NOT_RUN = "not-run"
    ACCEPTED = "accepted"

    def __str__(self) -> str:
        return self.value

    @property
    def words(self) -> str:
        return self.value.replace("-", " ")


_PRECEDENCE = {verdict: rank for rank, verdict in enumerate(Verdict)}


def worst(verdicts: Iterable[Verdict]) -> Verdict:
    return min(verdicts, key=_PRECEDENCE.__getitem__, default=Verdict.ACCEPTED)


class _Graded(Protocol):
    @property
    def score(self) -> float | None: ...

    @property
    def verdict(self) -> Verdict: ...


_Result = TypeVar("_Result", bound=_Graded)


def best(results: Sequence[_Result]) -> _Result:
    """By score, then by verdict. A judge-error might have been better, unless that is full."""
    top = max(results, key=lambda result: (result.score or 0, _PRECEDENCE[result.verdict]))
    unknown = [result for result in results if result.score is None]
    return unknown[0] if unknown and top.score != MAX_SCORE else top


class Frame(Struct, frozen=True):
    file: str
    line: int
    function: str
    source: str


class Finding(Struct, frozen=True):
    """One thing that is wrong, said once however many cases it breaks."""

    verdict: Verdict
    message: str
    traceback: list[Frame] = []
    shapes: list[str] = []
    """Of the variables on the innermost line: `x (B=2, D=3) float64`."""
    input: str = ""
    """As Python, where this is about another input than the counterexample."""
    is_absent: bool = False
    """Whether an output is None, as it is where that part is still to be written."""


class Diagnosis(Struct, frozen=True):
    mistake: str
    message: str


class Likeness(Struct, frozen=True):
    """A variable or an expression that has a stage's numbers, but for their order or scale."""

    variable: str
    line: int
    file: str
    how: str
    """Such as "in another order" or "times N"."""


class Counterpart(Struct, frozen=True):
    """A variable or an expression that holds a stage's value on some inputs, and not on others."""

    variable: str
    line: int
    file: str
    is_expression: bool
    how: Parting
    """On the counterexample it differs, has only the first items, or is right."""
    values: list[str]
    """The first few that it has there, in order."""


class StageReport(Struct, frozen=True):
    """One of the problem's stages, and the submission's variable that holds its value."""

    name: str
    variable: str | None
    line: int | None
    file: str | None
    state: Literal["matched", "unmatched", "bypassed", "downstream", "unknown"]
    """Without a match it is bypassed if it is optional or feeds something right, and downstream
    if an unmatched stage feeds it. It is unknown if these inputs can't tell."""
    about: str
    expected: str | None
    """On the counterexample, if it is short."""
    caveat: Caveat | None = None
    """Why a match doesn't speak for its whole line: it is an inner expression, the line goes on
    to give the variable other values, nothing reads the variable, or it changes unassigned.
    An unmatched stage has "another input" if its value is there on the counterexample."""
    likeness: Likeness | None = None
    counterpart: Counterpart | None = None
    is_open: bool = False
    """Whether no variable holds it on the counterexample, and nothing computed from it is right."""


class LineReport(Struct, frozen=True):
    """What one of the submission's lines gave on the counterexample."""

    file: str
    line: int
    variable: str
    """Or the source of an expression, where the line assigns nothing."""
    values: list[str]
    """The first few, in order."""


class Evidence(Struct, frozen=True):
    """One call in full. Values are plain JSON, with NaN and the infinities as strings."""

    case: str
    sizes: dict[str, int]
    input: dict[str, Any]
    expected: Any
    actual: Any
    differences: list[str]
    printed: str
    snippet: str
    """Python that makes the same call."""
    contrasts: list[Contrast] = []
    """The differences in parts, unless they are a checker's words or a missing exception."""


class CaseReport(Struct, frozen=True, omit_defaults=True):
    name: str
    group: str
    hidden: bool
    verdict: Verdict
    message: str | None = None
    """Why it failed. A hidden case has this, and `evidence`, only when revealed."""
    evidence: Evidence | None = None


class GroupReport(Struct, frozen=True):
    name: str
    hidden: bool
    passed: int
    total: int
    verdict: Verdict
    points: float | None
    """None for the examples, which carry no points."""
    max_points: float | None


class OutputReport(Struct, frozen=True):
    name: str
    points: float
    max_points: float


class Report(Struct, frozen=True, kw_only=True):
    format: int = FORMAT
    student: str | UnsetType = UNSET
    problem: str
    title: str
    submission: str
    seed: str
    verdict: Verdict
    score: float | None
    """None after a judge-error."""
    max_score: float = MAX_SCORE
    groups: list[GroupReport] = []
    outputs: list[OutputReport] = []
    """Where each earns its credit apart."""
    cases: list[CaseReport] = []
    findings: list[Finding] = []
    diagnosis: Diagnosis | None = None
    second_diagnosis: Diagnosis | None = None
    """Where the outputs show two known mistakes."""
    stages: list[StageReport] = []
    other_lines: list[LineReport] = []
    """Those that lead to no matched stage and no right output, in the order in which they ran."""
    explanations: list[str] = []
    """Patterns in the wrong values, or what a known mistake has to say about this very code."""
    counterexample: Evidence | None = None
    missing_package: str | None = None
    """One that the grader lacks, where that is why it failed."""
    printed: str = ""
    """By the top level and the examples."""
    notes: list[str] = []
    isolation: list[str] = []
    exhibits: list[Any] | UnsetType = UNSET
    """Only for `serve`. Each is an Exhibit, which no other command should pay to import."""

    @property
    def accepted(self) -> bool:
        return self.verdict is Verdict.ACCEPTED

    def to_json(self) -> bytes:
        return msgspec.json.encode(self)
