"""What the page is told: for each student a brief and their work, and then about the class.

Every brief is parsed as the page loads, and a student's work only when it is shown.
"""

import os
from collections.abc import Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace

from judge.course.publishing.history import AttemptView
from judge.course.publishing.summary import Row, Summary
from judge.course.similarity.pair import Pair
from judge.report.model import Verdict
from judge.workers.result import Result


class Cell(Struct, array_like=True):
    """How one student did on one problem, as in their Result."""

    problem: str
    verdict: Verdict
    score: float | None
    passed: list[str]
    mistake: tuple[str, str] | None
    cause: str
    behaviour: str


class Brief(Struct):
    row: Row
    cells: list[Cell]


class StudentData(Struct):
    answers: list[tuple[str, int]]
    """For each cell, its feedback and its place in `programs`."""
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
    notes: list[str]


def brief_of(row: Row, results: Mapping[str, Result]) -> Brief:
    cells = [
        Cell(slug, r.verdict, r.score, r.passed, r.mistake, r.cause, r.behaviour)
        for slug, r in results.items()
    ]
    return Brief(row, cells)


def work_of(results: Mapping[str, Result], attempts: Sequence[AttemptView]) -> StudentData:
    views = [replace(each, key="", source=os.path.basename(each.source)) for each in attempts]
    answers, programs = [], []
    for result in results.values():
        program = result.submission.program
        code = program.parts | program.helpers
        if code not in programs:
            programs.append(code)
        answers.append((result.feedback, programs.index(code)))
    return StudentData(answers, programs, views)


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
    return Class(summary.name, summary.points, parts, summary.similar, summary.notes)
