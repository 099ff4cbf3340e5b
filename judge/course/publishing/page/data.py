"""What the page is told: for each student a brief and their work, and then about the class.

Every brief is parsed as the page loads, and a student's work only when it is shown.
"""

import os
from collections.abc import Mapping, Sequence

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from judge.course.publishing.history import AttemptView
from judge.course.publishing.summary import Row, Summary
from judge.course.similarity.pair import Pair
from judge.report.model import Verdict
from judge.workers.result import Result


class Cell(Struct, omit_defaults=True):
    """How one student did on one problem."""

    problem: str
    verdict: Verdict
    score: float | None
    passed: list[str] | None = None
    """The groups, unless the answer was accepted."""
    mistake: tuple[str, str] | None = None
    cause: str = ""
    """A line on what went wrong: the error, or for a wrong answer the first clue."""
    behaviour: str = ""


class Brief(Struct):
    row: Row
    cells: list[Cell]


class Answer(Struct):
    """What lies behind a cell."""

    feedback: str
    program: int
    """Its place in `programs`."""


class Work(Struct):
    answers: list[Answer]
    programs: list[dict[str, str]]
    """Source by file or notebook cell. One that answers several problems is here once."""
    attempts: list[AttemptView]


class Part(Struct):
    """A problem, or a part that a person marks."""

    name: str
    title: str
    is_problem: bool
    worth: float | None
    groups: list[str]


class Class(Struct):
    name: str
    points: float
    parts: list[Part]
    similar: list[Pair]


class _Finding(Struct):
    verdict: str
    message: str


class _Causes(Struct):
    """The little that is read of a stored report. The rest, with the seed, stays out."""

    findings: list[_Finding] = []
    explanations: list[str] = []


_read_causes = msgspec.json.Decoder(_Causes).decode


def brief_of(row: Row, results: Mapping[str, Result]) -> Brief:
    return Brief(row, [_cell(slug, result) for slug, result in results.items()])


def work_of(results: Mapping[str, Result], attempts: Sequence[AttemptView]) -> Work:
    views = [replace(each, key="", source=os.path.basename(each.source)) for each in attempts]
    work = Work([], [], views)
    for result in results.values():
        code = result.submission.program.parts | result.submission.program.helpers
        if code not in work.programs:
            work.programs.append(code)
        work.answers.append(Answer(result.feedback, work.programs.index(code)))
    return work


def class_of(summary: Summary) -> Class:
    parts = [
        Part(
            name=name,
            title=summary.problems.get(name, name),
            is_problem=name in summary.problems,
            worth=summary.worth.get(name),
            groups=list(summary.passed.get(name, ())),
        )
        for name in dict.fromkeys([*summary.problems, *summary.worth])
    ]
    return Class(summary.name, summary.points, parts, summary.similar)


def _cell(slug: str, result: Result) -> Cell:
    if result.verdict is Verdict.ACCEPTED:
        return Cell(slug, result.verdict, result.score)
    return Cell(
        problem=slug,
        verdict=result.verdict,
        score=result.score,
        passed=result.passed,
        mistake=result.mistake,
        cause=_cause(result),
        behaviour=result.behaviour,
    )


def _cause(result: Result) -> str:
    is_wrong = result.verdict is Verdict.WRONG_ANSWER
    if is_wrong and result.mistake:
        return ""
    report = _read_causes(result.report)
    found = [each.message for each in report.findings if each.verdict == result.verdict]
    causes = [*report.explanations, *found] if is_wrong else found
    return causes[0].partition("\n")[0] if causes else ""
