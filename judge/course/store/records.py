"""A student's attempts and grades. They are stored, so add fields only with a default."""

import os
from collections import Counter

from msgspec import Struct

from judge import storage
from judge.course.intake.hand_in import Site, Student, Time
from judge.errors import UsageError

Scores = dict[str, float | None]


class Attempt(Struct, kw_only=True, omit_defaults=True):
    key: str
    work: str
    """The digest of its Work."""
    source: str
    """The path that it was first read from."""
    run: int
    """The run that first saw it."""
    name: str
    """The student's, as it came with this attempt."""
    time: Time = Time()
    late: bool = False
    partners: list[str] = []
    """The others of the group that handed it in."""
    reply_to: str = ""
    """On Canvas, the attachment that feedback is returned under, as `ID_NAME`."""
    problem: str = ""
    """The one problem that it is for, if not for all."""
    is_assigned: bool = False
    """Whether --as said whose it is."""
    settled: dict[str, str] = {}
    """For each problem that format 1 graded it on, the digest of the suite."""
    former: list[str] = []
    """Format 1's digest of the files that it was read from, then of any that it had replaced."""
    notes: list[str] = []
    """What format 1 had to say of it."""
    replaced_by: str = ""
    """The attempt that format 1 had put in its place."""
    site: Site | None = None
    """The course site that it was handed in to, if any."""

    def __post_init__(self) -> None:
        if self.site is None:  # stored without the field, when only Moodle's path told
            self.site = "moodle" if "_assignsubmission_" in self.source else ""

    def is_for(self, slug: str) -> bool:
        return self.problem in ("", slug)

    def is_before(self, other: "Attempt") -> bool:
        if self.key == other.replaced_by or not other.is_for(self.problem or other.problem):
            return False
        return self.replaced_by == other.key or self.time.is_before(other.time)

    def age(self) -> tuple[object, ...]:
        """Sorts the oldest first, and the rest in a way that no order of commands changes."""
        return not self.replaced_by, self.time.clock != "upgrade", self.time, self.work

    @property
    def attachment(self) -> int | None:
        """On Canvas, the id of its last file."""
        return int(self.time.value) if self.time.clock == "attachment" else None


class Graded(Struct, frozen=True):
    """One answer that was graded."""

    attempt: str
    result: str


class Grade(Struct, frozen=True):
    stamp: str
    """Of the suite and attempts that it was decided on. Empty after a judge-error."""
    counted: Graded
    rivals: list[Graded] = []
    missing_packages: list[str] = []
    """Once one of these is installed, it is out of date."""
    others: list[Graded] = []
    """The answers of the remaining attempts, where the assignment might count one of those."""
    has_every_attempt: bool = False


class Record(Struct, omit_defaults=True):
    student: Student
    attempts: list[Attempt] = []
    """The oldest first, as far as that is known."""
    grades: dict[str, Grade] = {}
    """By problem."""
    announced: Scores = {}
    """The scores that a release without `Store.announced` last told."""
    is_dropped: bool = False

    def attempt(self, key: str) -> Attempt:
        return self.attempts[self.number(key) - 1]

    def left_out(self, slug: str) -> bool:
        """Whether the grade for this problem is only for want of a submission to it."""
        return not self.attempt(self.grades[slug].counted.attempt).is_for(slug)

    def number(self, attempt: str) -> int:
        return [each.key for each in self.attempts].index(attempt) + 1


class Listing(Struct, frozen=True):
    """Who was where in one input, of the students who have no id."""

    path: str
    students: dict[str, str]
    """Keys by place, such as `/ana` or `/section 2/sam`."""


class GradeRun(Struct, frozen=True):
    started: float
    is_published: bool = False
    """Whether it got as far as writing feedback."""


Records = dict[str, Record]


def stamp(record: Record, suite: str) -> str:
    """Changes with anything that could change a grade. `suite` is a digest."""
    attempts = [(each.key, each.time.clock, float(each.time.value)) for each in record.attempts]
    return f"{suite} {storage.digest(repr(attempts).encode())[:16]}"


def is_graded(record: Record, slug: str, suite: str) -> bool:
    return slug in record.grades and record.grades[slug].stamp == stamp(record, suite)


def former_result(attempt: Attempt, slug: str) -> str:
    """The key of a result of format 1."""
    return f"{attempt.key} {slug}"


def shown(records: Records) -> Records:
    return {key: record for key, record in records.items() if not record.is_dropped}


def labels(records: Records) -> dict[str, str]:
    """A name for each student that no other has, by key and in alphabetical order."""
    students = {key: record.student for key, record in records.items()}
    found = {key: student.name for key, student in students.items()}
    for detail in _short_detail, _long_detail:
        counts = Counter(found.values())
        for key, student in students.items():
            if counts[found[key]] > 1:
                found[key] = f"{student.name} ({detail(student)})"
    # Namesakes who came by one path, numbered in the order of the runs that saw them.
    counts, seen = Counter(found.values()), Counter[str]()
    alike = [key for key in records if counts[found[key]] > 1]
    for key in sorted(alike, key=lambda key: sorted(a.run for a in records[key].attempts)[:1]):
        seen[found[key]] += 1
        details = filter(None, [_short_detail(students[key]), str(seen[found[key]])])
        found[key] = f"{students[key].name} ({', '.join(details)})"
    return dict(sorted(found.items(), key=lambda item: (item[1].casefold(), item[1])))


def students_called(records: Records, name: str) -> list[str]:
    """The keys of those with this label, or else this name or id."""
    known, wanted = labels(records), name.casefold()
    return [key for key in known if known[key] == name] or [
        key
        for key in known
        if wanted in (records[key].student.name.casefold(), records[key].student.id.casefold())
    ]


def find_student(records: Records, name: str) -> str:
    matches = students_called(records, name)
    if len(matches) == 1:
        return matches[0]
    if matches:
        known = labels(records)
        raise UsageError(f"{name!r} could be {' or '.join(repr(known[key]) for key in matches)}")
    raise UsageError(f"there is no student {name!r}; grades.csv lists them all")


def _short_detail(student: Student) -> str:
    return student.id or os.path.basename(student.origin)


def _long_detail(student: Student) -> str:
    return f"{student.site} {student.id}".strip() or student.origin
