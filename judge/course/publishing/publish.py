"""Writes every output from the stored results, in one pass over the students."""

from collections import Counter
from pathlib import Path

import msgspec

from judge.course.counting import latest
from judge.course.intake.hand_in import Batch, Student
from judge.course.publishing.gradebook import Cells, encode, gradebooks, number
from judge.course.publishing.history import NOBODYS, AttemptView, doubts, history
from judge.course.publishing.outputs import Outputs
from judge.course.publishing.page import Page
from judge.course.publishing.remarks import notes_on_uploads, remarks_on_students
from judge.course.publishing.summary import Move, Row, Summary, Tally
from judge.course.similarity.stored import similar_pairs
from judge.course.store.assignment import Assignment
from judge.course.store.database import Store
from judge.course.store.enrolment import Enrolment
from judge.course.store.records import Record, labels, shown
from judge.report.safe_text import one_line
from judge.suite.model import EXAMPLES
from judge.workers.result import Result

_FILE_COLUMNS: Cells = ["student", "id", "attempt", "when", "source", "file", "status"]


def publish(
    out: Path, store: Store, assignment: Assignment, enrolment: Enrolment, batches: list[Batch]
) -> Summary:
    records, remarks = shown(enrolment.records), remarks_on_students(enrolment)
    titles = {slug: suite.title for slug, suite in assignment.suites.items()}
    summary = Summary(name=assignment.name, points=assignment.points, problems=titles)
    outputs, tally = Outputs(out, store), Tally()
    changed, given = {}, Counter[str]()
    with (
        outputs.stream("results.jsonl") as lines,
        outputs.stream("report.html") as html,
        outputs.stream("files.csv") as files,
    ):
        page = Page(html)
        files.write(encode([_FILE_COLUMNS]))
        for key, label in labels(records).items():
            record, student = records[key], records[key].student
            results = {slug: store.results[record.grades[slug].counted.result] for slug in titles}
            attempts = history(store, record, assignment.suites, results)
            row = _row(label, record, results, assignment, remarks.get(key, []))
            files.write(encode(_file_rows(row, attempts), is_start=False))
            passed = [each for each in attempts if each.key in enrolment.arrivals.get(key, ())]
            given.update(fate for attempt in passed for fate in attempt.files.values())
            summary.rows.append(row)
            for slug, result in results.items():
                tally.add(slug, result)
                lines.write(_json_line(row, result))
                if (before := record.announced.get(slug, result.score)) != result.score:
                    summary.moved.append(Move(label, slug, before, result.score))
            if record.announced != row.scores:
                changed[key] = row.scores
            page.add_student(row, results, attempts)
            name = f"{student.name}_{row.id}" if row.id not in ("", student.name) else label
            feedback = _feedback(student, row, results, assignment)
            outputs.write(outputs.unused_name("feedback", name, ".txt"), feedback.encode())
        for batch in batches:
            paths = batch.left_out
            files.write(encode((["", "", "", "", batch.path, p, NOBODYS] for p in paths), False))
            given.update(NOBODYS for _ in paths)
        summary.given = dict(given.most_common())
        summary.mistakes = tally.ranked()
        for slug, suite in assignment.suites.items():
            groups = [EXAMPLES, *(group.name for group in suite.groups if group.weight)]
            summary.passed[slug] = {group: tally.passed[slug, group] for group in groups}
        summary.similar = similar_pairs(store, assignment.suites, records, labels(records))
        page.finish(summary)
    books = gradebooks(summary)
    for name, data in books.items():
        outputs.write(name, data)
    outputs.publish()
    # Only now, so that a run that is cut short still has its moves to tell next time.
    for key, scores in changed.items():
        records[key].announced = scores
        store.records[key] = records[key]
    store.commit()
    names = [*books, "files.csv", "report.html", "results.jsonl", "feedback/"]
    summary.files = [outputs.diverted.get(name, name) for name in names]
    summary.notes = [
        f"{name} was changed or put there by someone else, so the new one is {target}."
        for name, target in outputs.diverted.items()
    ]
    summary.notes += notes_on_uploads(summary.rows)
    return summary


def _row(
    label: str,
    record: Record,
    results: dict[str, Result],
    assignment: Assignment,
    concerns: list[str],
) -> Row:
    student = record.student
    counted = [record.attempt(record.grades[slug].counted.attempt) for slug in results]
    problems: dict[str, list[str]] = {}
    for slug, result in results.items():
        for concern in [*doubts(record, slug), *result.concerns]:
            problems.setdefault(concern, []).append(slug)
    concerns = concerns + [
        concern if len(slugs) == len(results) else f"{', '.join(slugs)}: {concern}"
        for concern, slugs in problems.items()
    ]
    scores = {slug: result.score for slug, result in results.items()}
    return Row(
        student=label,
        site=student.site,
        id=student.shown_id,
        late=any(each.late for each in [*latest(record.attempts), *counted]),
        scores=scores,
        verdicts={slug: result.verdict for slug, result in results.items()},
        mistakes={slug: result.mistake[0] for slug, result in results.items() if result.mistake},
        total=assignment.total(list(scores.values())),
        concerns=concerns,
        attempts=len(record.attempts),
        is_group=student.is_group,
    )


def _file_rows(row: Row, attempts: list[AttemptView]) -> list[Cells]:
    return [
        [row.student, row.id, attempt.number, attempt.when, attempt.source, path, fate]
        for attempt in attempts
        for path, fate in attempt.files.items()
    ]


def _json_line(row: Row, result: Result) -> bytes:
    who = msgspec.json.encode({"student": row.student, "student_id": row.id, "late": row.late})
    return b"%s,%s\n" % (who[:-1], result.report[1:])


def _feedback(
    student: Student, row: Row, results: dict[str, Result], assignment: Assignment
) -> str:
    total = "not graded yet"
    if row.total is not None:
        total = f"{number(row.total)}/{number(assignment.points)}"
    heading = one_line(f" {student.name} · {assignment.name} · {total}")
    heading += " · late" if row.late else ""
    reports = [result.feedback for result in results.values()]
    return f"\n{'-' * 80}\n".join([f"{heading}\n", *reports])
