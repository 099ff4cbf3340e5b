"""What an instructor should know about whose work is whose."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from judge.course.assignment.model import Assignment
from judge.course.publishing.summary import Row
from judge.course.roll import Roll
from judge.course.roster.members import Members
from judge.course.roster.model import Roster
from judge.course.store.records import labels, shown
from judge.submission.references import COPY_MARK
from judge.submission.work import is_code, is_zip
from judge.wording import counted, listed, some


def remarks_on_students(roll: Roll) -> dict[str, list[str]]:
    """By record's key."""
    enrolment, members = roll.enrolment, roll.members
    records, said = shown(enrolment.records), defaultdict(list)
    for key in enrolment.missing:
        said[key].append("No longer among the files. The grade stands unless you --drop it.")
    for key in enrolment.unconfirmed:
        said[key].append("Only the name shows that these attempts are one person's.")
    for key, arrived in enrolment.arrivals.items():
        attempts = enrolment.records[key].attempts
        if all(any(map(each.is_before, attempts)) for each in attempts if each.key in arrived):
            said[key].append("These files are older than an attempt that was seen before.")
    plain = {key: COPY_MARK.sub("", r.student.name).casefold() for key, r in records.items()}
    names = Counter(plain.values())
    ids = Counter(record.student.identity for record in records.values())
    on_roster = {key for member in members.values() if member.person for key in member.parts}
    for key, record in records.items():
        student = record.student
        if student.id and ids[student.identity] > 1:
            said[key].append("Another student has this id. If they are one, --drop either.")
        if not student.id and names[plain[key]] > 1 and key not in on_roster:
            said[key].append("Another student has this name. If they are one, use --as or --drop.")
        others = {each.name for each in record.attempts if not each.is_assigned} - {student.name}
        if others and student.site == "canvas":
            said[key].append(f"This id has also had the name {listed(sorted(others))}.")
    return said


def how_read(roll: Roll) -> str:
    """Such as "63 students, one for each folder"."""
    batches, enrolment = roll.batches, roll.enrolment
    kinds = " or ".join(dict.fromkeys(each.kind for batch in batches for each in batch.hand_ins))
    how = f"one for each {kinds}" if kinds else "named by --as"
    return f"{counted(len(enrolment.arrivals), 'student')}, {how}" if batches else ""


def notes_on_run(roll: Roll) -> Iterator[str]:
    enrolment, records = roll.enrolment, roll.enrolment.records
    if enrolment.newcomer and len(records) > 1 and enrolment.arrivals.keys() <= roll.members.keys():
        yield f"No student was called {enrolment.newcomer!r}, so this is a new row."
    paths = [path for batch in roll.batches for path in batch.left_out]
    if code := [path for path in paths if is_code(path) or is_zip(path)]:
        yield f"Given to nobody, and so not graded: {some(code)}."
    if dropped := [label for key, label in labels(records).items() if records[key].is_dropped]:
        yield f"Dropped, until you --restore them: {some(dropped)}."


def notes_on_roster(roster: Roster | None, members: Members) -> Iterator[str]:
    if not roster:
        return
    if missing := [member.label for member in members.values() if not member.parts]:
        yield f"Handed in nothing: {some(missing)}."
    if unlisted := [member.label for member in members.values() if not member.person]:
        yield f"Work that matches no one student in {roster.path.name}: {some(unlisted)}."


def notes_on_grades(assignment: Assignment, rows: list[Row], untimed: list[str]) -> Iterator[str]:
    waiting = [row for row in rows if row.total is None and not row.is_missing]
    for part in assignment.manual:
        if unmarked := [row.student for row in waiting if row.points[part] is None]:
            yield f"No mark for {part} yet, so no grade to upload: {some(unmarked)}."
    if untimed:
        yield (
            f"This work came with no submission time, so no late penalty is taken: {some(untimed)}."
            " To give a time, put submitted under overrides."
        )
