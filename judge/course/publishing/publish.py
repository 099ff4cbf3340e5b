"""Writes every output from the stored results, in one pass over the students."""

import textwrap
from collections.abc import Iterator, Mapping
from contextlib import ExitStack
from pathlib import Path

import msgspec

from judge.course.assignment.model import Assignment
from judge.course.publishing.file_list import FileList
from judge.course.publishing.gradebook import encode, grades_table
from judge.course.publishing.history import history
from judge.course.publishing.outputs import Outputs
from judge.course.publishing.page import Page
from judge.course.publishing.remarks import (
    how_read,
    notes_on_grades,
    notes_on_roster,
    notes_on_run,
    remarks_on_students,
)
from judge.course.publishing.returns import Returns
from judge.course.publishing.rows import Standing, standing
from judge.course.publishing.summary import Move, Row, Summary, Tally
from judge.course.publishing.uploads import upload_for
from judge.course.roll import Roll
from judge.course.roster.members import Member
from judge.course.similarity.stored import similar_pairs
from judge.course.store.database import Store
from judge.course.store.records import Scores
from judge.report.safe_text import one_line
from judge.suite.model import EXAMPLES, Suite
from judge.wording import number, some
from judge.workers.result import Result


def publish(
    out: Path, store: Store, assignment: Assignment, suites: Mapping[str, Suite], roll: Roll
) -> Summary:
    summary = Summary(
        name=assignment.name,
        points=assignment.points,
        problems={slug: suite.title for slug, suite in suites.items()},
        worth=assignment.worth,
        layout=how_read(roll),
    )
    outputs, tally = Outputs(out, store), Tally()
    remarks, announced = remarks_on_students(roll), store.announced.all()
    changed, counted, untimed = {}, {}, []
    with ExitStack() as opened:
        lines, html, table = (
            opened.enter_context(outputs.stream(name))
            for name in ("results.jsonl", "report.html", "files.csv")
        )
        page, files = Page(html), FileList(table, roll)
        returns = Returns(outputs, assignment.roster, opened)
        for key, member in roll.members.items():
            said = [remark for part in member.parts for remark in remarks.get(part, [])]
            now = standing(store, assignment, suites, member, roll.terms[key], said)
            row, results = now.row, now.results
            summary.rows.append(row)
            if results:
                counted[row.student] = now.record
            summary.moved += _moves(row, announced.get(key) or _last_told(member, announced))
            if announced.get(key) != row.scores:
                changed[key] = row.scores
            if now.is_untimed and not row.late:
                untimed.append(row.student)
            if assignment.file or assignment.roster:
                store.rows[key] = now.record
            for slug, result in results.items():
                tally.add(slug, result)
                lines.write(_json_line(row, result))
            attempts = history(store, now.record, suites, results)
            files.add(row, attempts)
            page.add_student(row, results, attempts)
            if not row.is_missing or row.total is not None:
                name, feedback = now.record.student.name, _feedback(now, assignment)
                name = f"{name}_{row.id}" if row.id not in ("", name) else row.student
                outputs.write(outputs.unused_name("feedback", name, ".txt"), feedback.encode())
                returns.add(member, feedback)
        summary.given, summary.mistakes = files.finish(), tally.ranked()
        for slug, suite in suites.items():
            groups = [EXAMPLES, *(group.name for group in suite.groups if group.weight)]
            summary.passed[slug] = {group: tally.passed[slug, group] for group in groups}
        summary.similar = similar_pairs(store, suites, counted)
        upload = upload_for(assignment, summary, list(roll.members.values()))
        # The page gets the notes that hold for the class, and none that are about this run.
        summary.notes = [
            *notes_on_roster(assignment.roster, roll.members),
            *notes_on_grades(assignment, summary.rows, untimed),
            *upload.notes,
            *assignment.notes,
        ]
        page.finish(summary)
    books = {"grades.csv": encode(grades_table(summary)), **upload.files}
    for name, data in books.items():
        outputs.write(name, data)
    outputs.publish()
    # Only now, so that a run that is cut short still has its moves to tell next time.
    for key, scores in changed.items():
        store.announced[key] = scores
    store.commit()
    names = [*books, *returns.zips, "files.csv", "report.html", "results.jsonl", "feedback/"]
    summary.files = [outputs.diverted.get(name, name) for name in names]
    summary.notes = [*_notes_on_files(outputs, returns), *summary.notes, *notes_on_run(roll)]
    return summary


def _last_told(member: Member, announced: Mapping[str, Scores]) -> Scores:
    """For a row that is new, those of the work that it is made of."""
    told = (announced.get(key) or record.announced for key, record in member.parts.items())
    return next(filter(None, told), {})


def _moves(row: Row, before: Scores) -> list[Move]:
    return [
        Move(row.student, slug, before[slug], score)
        for slug, score in row.scores.items()
        if before.get(slug, score) != score
    ]


def _notes_on_files(outputs: Outputs, returns: Returns) -> Iterator[str]:
    for name, target in outputs.diverted.items():
        yield f"{name} was changed or put there by someone else, so the new one is {target}."
    if "grades.csv" in outputs.edited:
        yield (
            "What you change in grades.csv reaches no upload and no feedback. "
            "Put it under overrides, in an assignment file for -a."
        )
    if returns.unreachable:
        yield (
            "Not in canvas-feedback.zip, since Canvas needs a file of their own to attach it to: "
            f"{some(returns.unreachable)}."
        )


def _json_line(row: Row, result: Result) -> bytes:
    who = msgspec.json.encode({"student": row.student, "student_id": row.id, "late": row.late})
    return b"%s,%s\n" % (who[:-1], result.report[1:])


def _feedback(now: Standing, assignment: Assignment) -> str:
    row, total = now.row, "not graded yet"
    if row.total is not None:
        total = f"{number(row.total)}/{number(assignment.points)}"
    heading = one_line(f" {now.record.student.name} · {assignment.name} · {total}")
    lines = [f"{heading} · late" if row.late else heading]
    if row.steps:
        lines += [
            "",
            *(
                textwrap.fill(one_line(step), 80, initial_indent=" ", subsequent_indent="   ")
                for step in row.steps
            ),
        ]
    reports = [result.feedback for result in now.results.values()]
    return f"\n{'-' * 80}\n".join(["\n".join(lines) + "\n", *reports])
