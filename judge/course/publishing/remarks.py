"""What an instructor should know about whose work is whose."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from judge.course.intake.hand_in import Batch
from judge.course.publishing.gradebook import UPLOADS, is_uploaded
from judge.course.publishing.summary import Row
from judge.course.store.enrolment import Enrolment
from judge.course.store.records import labels, shown
from judge.submission.references import COPY_MARK
from judge.submission.work import is_code, is_zip
from judge.wording import counted, listed

_MAX_NAMED = 8


def remarks_on_students(enrolment: Enrolment) -> dict[str, list[str]]:
    """By student's key."""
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
    for key, record in records.items():
        student = record.student
        if student.id and ids[student.identity] > 1:
            said[key].append("Another student has this id. If they are one, --drop either.")
        if not student.id and names[plain[key]] > 1:
            said[key].append("Another student has this name. If they are one, use --as or --drop.")
        others = {each.name for each in record.attempts if not each.is_assigned} - {student.name}
        if others and student.site == "canvas":
            said[key].append(f"This id has also had the name {listed(sorted(others))}.")
    return said


def how_read(batches: list[Batch], enrolment: Enrolment) -> str:
    """Such as "63 students, one for each folder"."""
    kinds = " or ".join(dict.fromkeys(each.kind for batch in batches for each in batch.hand_ins))
    how = f"one for each {kinds}" if kinds else "named by --as"
    return f"{counted(len(enrolment.arrivals), 'student')}, {how}" if batches else ""


def notes_on_run(batches: list[Batch], enrolment: Enrolment) -> Iterator[str]:
    records = enrolment.records
    if enrolment.newcomer and len(records) > 1:
        yield f"No student was called {enrolment.newcomer!r}, so this is a new row."
    paths = [path for batch in batches for path in batch.left_out]
    if code := [path for path in paths if is_code(path) or is_zip(path)]:
        yield f"Given to nobody, and so not graded: {_some(code)}."
    if dropped := [label for key, label in labels(records).items() if records[key].is_dropped]:
        yield f"Dropped, until you --restore them: {_some(dropped)}."


def notes_on_uploads(rows: list[Row]) -> Iterator[str]:
    if groups := [row.student for row in rows if row.is_group]:
        yield (
            "Left out of moodle.csv, because a download doesn't say who is in a group: "
            f"{_some(groups)}. Enter their grades from grades.csv."
        )
    if people := [row.student for row in rows if is_uploaded(row, "moodle")]:
        yield (
            f"moodle.csv takes each folder, such as {people[0]}'s, for one person's. If this was "
            "a group assignment, don't upload it: Moodle would give the grades to other people."
        )
    for site in UPLOADS:
        missing = [row.student for row in rows if not is_uploaded(row, site) and not row.is_group]
        if missing and any(is_uploaded(row, site) for row in rows):
            yield (
                f"Not in {site}.csv, for want of a {site.title()} id: {_some(missing)}. "
                "Pass a file again with --as to give it to a student who has one."
            )


def _some(names: list[str]) -> str:
    more = len(names) - _MAX_NAMED
    return listed([*names[:_MAX_NAMED], f"{more} more"] if more > 0 else names)
