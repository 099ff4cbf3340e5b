"""Writes every output from the stored results, in one pass over the students."""

from pathlib import Path

import msgspec

from judge.course.intake.student import Student
from judge.course.publishing.gradebook import gradebooks, number
from judge.course.publishing.outputs import Outputs
from judge.course.publishing.page import Page
from judge.course.publishing.summary import Move, Row, Summary, Tally
from judge.course.store.assignment import Assignment
from judge.course.store.database import Store, result_key
from judge.course.store.enrolment import Records, labels, possible_doubles
from judge.report.safe_text import one_line
from judge.suite.model import EXAMPLES
from judge.workers.result import Result


def publish(
    out: Path, store: Store, assignment: Assignment, records: Records, remarks: dict[str, str]
) -> Summary:
    titles = {slug: suite.title for slug, suite in assignment.suites.items()}
    summary = Summary(name=assignment.name, points=assignment.points, problems=titles)
    outputs, tally = Outputs(out, store), Tally()
    doubles = possible_doubles(records)
    changed = {}
    with outputs.stream("results.jsonl") as lines, outputs.stream("report.html") as html:
        page = Page(html)
        for key, label in labels(records).items():
            record, student = records[key], records[key].student
            results = {slug: store.results[result_key(key, slug)] for slug in titles}
            concerns = student.notes + [said[key] for said in (remarks, doubles) if key in said]
            row = _row(label, student, results, assignment, concerns)
            summary.rows.append(row)
            for slug, result in results.items():
                tally.add(slug, result)
                lines.write(_json_line(row, result))
                if (before := record.announced.get(slug, result.score)) != result.score:
                    summary.moved.append(Move(label, slug, before, result.score))
            if record.announced != row.scores:
                changed[key] = row.scores
            page.add_student(list(results.values()))
            name = f"{student.name}_{row.id}" if row.id not in ("", student.name) else label
            feedback = _feedback(student, row, results, assignment)
            outputs.write(outputs.unused_name("feedback", name, ".txt"), feedback.encode())
        summary.mistakes = tally.ranked()
        for slug, suite in assignment.suites.items():
            groups = [EXAMPLES, *(group.name for group in suite.groups if group.weight)]
            summary.passed[slug] = {group: tally.passed[slug, group] for group in groups}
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
    names = [*books, "report.html", "results.jsonl", "feedback/"]
    summary.files = [outputs.diverted.get(name, name) for name in names]
    summary.notes = [
        f"{name} was changed or put there by someone else, so the new one is {target}."
        for name, target in outputs.diverted.items()
    ]
    return summary


def _row(
    label: str,
    student: Student,
    results: dict[str, Result],
    assignment: Assignment,
    concerns: list[str],
) -> Row:
    problems: dict[str, list[str]] = {}
    for slug, result in results.items():
        for concern in result.concerns:
            problems.setdefault(concern, []).append(slug)
    concerns = concerns + [
        concern if len(slugs) == len(results) else f"{', '.join(slugs)}: {concern}"
        for concern, slugs in problems.items()
    ]
    scores = {slug: result.score for slug, result in results.items()}
    return Row(
        student=label,
        site=student.site,
        id=student.name if student.site == "blackboard" else student.id,
        late=student.late,
        scores=scores,
        verdicts={slug: result.verdict for slug, result in results.items()},
        mistakes={slug: result.mistake[0] for slug, result in results.items() if result.mistake},
        total=assignment.total(list(scores.values())),
        concerns=concerns,
    )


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
