"""An assignment file as a site needs it: who the students are, and the terms of each."""

import os
from contextlib import suppress
from pathlib import Path

from msgspec import Struct

from judge.course.assignment.model import Assignment
from judge.course.assignment.reading import read_assignment
from judge.course.assignment.terms import Terms, terms_of
from judge.course.intake.names import Names
from judge.course.roster.members import members_of
from judge.errors import UsageError
from judge.web.site.people import Person


class Course(Struct, frozen=True):
    assignment: Assignment
    students: list[Person]
    """In alphabetical order."""
    labels: dict[str, str]
    """A name that no other student has. This and `terms` are by key."""
    terms: dict[str, Terms]


def read_course(path: Path) -> Course:
    """Raises UsageError."""
    assignment = read_assignment(path)
    if not assignment.roster:
        raise UsageError(f"{path} needs a roster, so that each student can get a link")
    members = members_of({}, assignment.roster, Names({}))
    terms, course = terms_of(assignment, members), Course(assignment, [], {}, {})
    for key, member in members.items():
        name, id = member.record.student.name, member.record.student.id
        student = Person(f"id {id}" if id else f"name {name}", name, id)
        if student.key in course.terms:
            raise UsageError(f"{assignment.roster.path} has {name} twice; give each an id")
        course.students.append(student)
        course.labels[student.key], course.terms[student.key] = member.label, terms[key]
    return course


def stamp_of_files(course: Course) -> list[tuple[int, int]]:
    """It changes when the assignment file, the roster or the marks do."""
    with suppress(OSError):
        return [(s.st_size, s.st_mtime_ns) for s in map(os.stat, course.assignment.private)]
    return []
