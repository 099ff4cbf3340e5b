"""How the class did: a row for each student, and the counts that an instructor asks for."""

from collections import Counter

from msgspec import Struct, field

from judge.course.intake.hand_in import Site
from judge.course.similarity.pair import Pair
from judge.report.model import Verdict
from judge.workers.result import Result


class Row(Struct, frozen=True):
    student: str
    """The name, with an id or a folder added where two students share it."""
    site: Site
    id: str
    late: bool
    scores: dict[str, float | None]
    verdicts: dict[str, Verdict]
    mistakes: dict[str, str]
    total: float | None
    """The final grade. None while there is none: work or a mark is missing, or the judge failed."""
    concerns: list[str]
    """Why a human should look."""
    attempts: int = 1
    is_group: bool = False
    is_missing: bool = False
    """On the roster, with nothing handed in. Then `scores` and `verdicts` are empty."""
    is_unlisted: bool = False
    """Work that matches nobody on the roster."""
    points: dict[str, float | None] = {}
    """Earned for each problem and each part that a person marks, before any penalty."""
    penalty: float = 0
    """The points taken off for lateness."""
    steps: list[str] = []
    """How the final grade came about."""


class Found(Struct, frozen=True):
    """An attempt that a dry run found."""

    student: str
    id: str
    attempt: int
    attempts: int
    """How many the student would then have."""
    when: str
    files: dict[str, list[str]]
    """The problems that each answers, by path."""


class Move(Struct, frozen=True):
    student: str
    problem: str
    before: float | None
    after: float | None


class CommonMistake(Struct, frozen=True):
    problem: str
    name: str
    message: str
    students: int


class Summary(Struct, kw_only=True):
    name: str
    points: float
    problems: dict[str, str]
    """Titles by slug."""
    worth: dict[str, float] = {}
    """The points for each problem, and for each part that a person marks."""
    rows: list[Row] = []
    layout: str = ""
    """How this run's inputs were read."""
    given: dict[str, int] = {}
    """How many of their files met each fate."""
    found: list[Found] = []
    """After a dry run, in place of rows."""
    graded: int = 0
    """How many of the results are new in this run."""
    unchanged: int = 0
    """How many were there already. Like `graded`, it counts a group's once."""
    moved: list[Move] = []
    passed: dict[str, dict[str, int]] = {}
    """For each problem and group, how many students passed all of its cases."""
    mistakes: list[CommonMistake] = []
    """The most common first."""
    similar: list[Pair] = []
    """Those worth a person's look, the most alike first."""
    files: list[str] = []
    notes: list[str] = []

    @property
    def has_judge_error(self) -> bool:
        return any(None in row.scores.values() for row in self.rows)


class Tally(Struct):
    passed: Counter[tuple[str, str]] = field(default_factory=Counter)
    mistakes: Counter[tuple[str, str, str]] = field(default_factory=Counter)

    def add(self, problem: str, result: Result) -> None:
        self.passed.update((problem, group) for group in result.passed)
        if result.mistake:
            self.mistakes[(problem, *result.mistake)] += 1

    def ranked(self) -> list[CommonMistake]:
        ranks = sorted(self.mistakes.items(), key=lambda item: (-item[1], item[0]))
        return [CommonMistake(*mistake, students) for mistake, students in ranks]
