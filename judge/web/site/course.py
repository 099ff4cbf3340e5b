"""An assignment file as a site needs it: who the students are, and the terms of each."""

import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from msgspec import Struct

from judge.course.assignment.model import Assignment
from judge.course.assignment.reading import read_assignment
from judge.course.assignment.terms import Terms, terms_of
from judge.course.intake.names import Names
from judge.course.roster.members import members_of
from judge.course.store import database
from judge.course.store.tracks import settled_in
from judge.errors import UsageError
from judge.import_guard import trusted_path
from judge.sandbox.environment import start_with
from judge.web.site.people import Account


class Course(Struct, frozen=True):
    assignment: Assignment
    out: Path
    students: list[Account]
    """In alphabetical order."""
    labels: dict[str, str]
    """A name that no other student has. This and `terms` are by key."""
    terms: dict[str, Terms]


def read_course(path: Path, out: Path) -> Course:
    """Raises UsageError."""
    assignment = read_assignment(path, settled_in(out, _graded_in))
    if not assignment.roster:
        raise UsageError(f"{path} needs a roster, so that each student can get a link")
    members = members_of({}, assignment.roster, Names({}))
    terms, course = terms_of(assignment, members), Course(assignment, out, [], {}, {})
    for key, member in members.items():
        name, id = member.record.student.name, member.record.student.id
        student = Account(f"id {id}" if id else f"name {name}", name, id)
        if student.key in course.terms:
            raise UsageError(f"{assignment.roster.path} has {name} twice; give each an id")
        course.students.append(student)
        course.labels[student.key], course.terms[student.key] = member.label, terms[key]
    return course


def _graded_in(out: Path) -> list[str]:
    """Another process reads them, so that this one never opens the file with the secret cases."""
    if not (out / database.FILE).exists():
        return []
    call = (
        "from pathlib import Path; from judge.course.store.tracks import graded_in; "
        "print(*graded_in(Path(sys.argv[1])))"
    )
    command = [sys.executable, "-c", start_with(trusted_path(), call), str(out)]
    done = subprocess.run(command, capture_output=True, text=True)
    if done.returncode:
        raise UsageError(done.stderr.strip().rpartition("UsageError: ")[2])
    return done.stdout.split()


def stamp_of_files(course: Course) -> list[tuple[int, int]]:
    """It changes when the assignment file, the roster or the marks do."""
    with suppress(OSError):
        return [(s.st_size, s.st_mtime_ns) for s in map(os.stat, course.assignment.private)]
    return []
