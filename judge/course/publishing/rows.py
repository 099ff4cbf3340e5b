"""Makes one student's row from the stored results and the assignment's terms."""

from collections.abc import Iterable, Iterator, Mapping

from msgspec import Struct
from msgspec.structs import replace

from judge.course.assignment.choosing import choose, lateness_of
from judge.course.assignment.deadline import Lateness
from judge.course.assignment.final import final_grade, steps_to
from judge.course.assignment.model import Assignment
from judge.course.assignment.terms import Terms
from judge.course.counting import latest
from judge.course.publishing.history import doubts
from judge.course.publishing.summary import Row
from judge.course.roster.members import Member, is_anonymous
from judge.course.store.database import Store
from judge.course.store.records import Record
from judge.suite.model import Suite
from judge.wording import some
from judge.workers.result import Result


class Standing(Struct, frozen=True):
    row: Row
    record: Record
    """With the grades that count."""
    results: dict[str, Result]
    """By problem, but for any that a class's site has no submission to."""
    is_untimed: bool
    """Whether a late penalty might be due, if the work had a time."""


def standing(
    store: Store,
    assignment: Assignment,
    suites: Mapping[str, Suite],
    member: Member,
    terms: Terms,
    remarks: list[str],
) -> Standing:
    parts, by_attempt = list(member.parts.values()), lateness_of(member.record, terms)
    grades = {
        slug: choose(store, parts, slug, suite.names, by_attempt, assignment.counts)
        for slug, suite in (suites.items() if parts else ())
    }
    record = replace(member.record, grades=grades)
    counted = {slug: grade.counted for slug, grade in grades.items() if not record.left_out(slug)}
    results = {slug: store.results[each.result] for slug, each in counted.items()}
    lateness = {slug: by_attempt[each.attempt] for slug, each in counted.items()}
    doubted = {slug: doubts(record, slug) for slug in counted}
    row = row_of(member.label, assignment, terms, results, lateness, doubted)
    # Without a deadline of ours, the mark is the site's, which is for the last thing handed in.
    marked = [] if terms.deadline else [by_attempt[each.key] for each in latest(record.attempts)]
    is_unlisted = bool(assignment.roster) and not member.person
    sites = [each.student.site for each in parts]
    row = replace(
        row,
        site=next(filter(None, sites), ""),
        id=record.student.shown_id,
        late=row.late or any(each.is_late for each in marked),
        concerns=[*remarks, *_about_roster(member, is_unlisted), *row.concerns],
        attempts=len(record.attempts),
        is_group=any(each.partners for each in record.attempts) or bool(member.shared),
        is_unlisted=is_unlisted,
        steps=[*_about_choice(record, by_attempt), *row.steps] if assignment.file else [],
    )
    return Standing(row, record, results, any(each.is_unknown for each in lateness.values()))


def row_of(
    student: str,
    assignment: Assignment,
    terms: Terms,
    results: Mapping[str, Result],
    lateness: Mapping[str, Lateness],
    doubted: Mapping[str, Iterable[str]],
) -> Row:
    """What follows from the results that count, here and on a class's site. All are by slug."""
    scores = {slug: result.score for slug, result in results.items()}
    final = final_grade(assignment, terms, scores, lateness)
    concerns = _about_problems(results, doubted, len(assignment.problems))
    if terms.override.total is None:
        concerns += _about_time(lateness)
        if not results and final.total is None and any(final.points.values()):
            concerns.append("Has points, but no grade: set the rest, or total, under overrides.")
    return Row(
        student=student,
        site="",
        id="",
        late=any(each.is_late for each in lateness.values()),
        scores={slug: scores.get(slug, 0.0) for slug in assignment.problems if results},
        verdicts={slug: result.verdict for slug, result in results.items()},
        mistakes={slug: result.mistake[0] for slug, result in results.items() if result.mistake},
        total=final.total,
        concerns=concerns,
        is_missing=not results,
        points=final.points,
        penalty=final.penalty,
        steps=list(steps_to(final, assignment, terms, scores)) if assignment.file else [],
    )


def _about_roster(member: Member, is_unlisted: bool) -> Iterator[str]:
    if is_unlisted and is_anonymous(member.record.student):
        yield "Canvas hid whose this is. Download it again once the names are shown."
    elif is_unlisted:
        yield "This matches no one student on the roster. Pass it again with --as, or --drop it."
    if len(member.parts) > 1:
        names = [record.student.name for record in member.parts.values()]
        yield f"The roster joins the work of {some(names)}."


def _about_problems(
    results: Mapping[str, Result], doubted: Mapping[str, Iterable[str]], total: int
) -> list[str]:
    problems: dict[str, list[str]] = {}
    for slug, result in results.items():
        for concern in [*doubted.get(slug, ()), *result.concerns]:
            problems.setdefault(concern, []).append(slug)
    return [
        concern if len(slugs) == total else f"{', '.join(slugs)}: {concern}"
        for concern, slugs in problems.items()
    ]


def _about_time(lateness: Mapping[str, Lateness]) -> Iterator[str]:
    if any(each.is_past_limit for each in lateness.values()):
        yield "Work came after the limit for late work, and earns nothing."
    if any(each.is_late and each.is_unknown for each in lateness.values()):
        yield "Canvas marks this as late but gives no time, so nothing is taken off."


def _about_choice(record: Record, lateness: Mapping[str, Lateness]) -> Iterator[str]:
    """Why an attempt counts, where a later one has an answer too."""
    for slug, grade in record.grades.items():
        counted = record.attempt(grade.counted.attempt)
        later = [g.attempt for g in grade.others if counted.is_before(record.attempt(g.attempt))]
        if later:
            is_cut_off = all(lateness[key].is_past_limit for key in later)
            why = "later ones came after the limit" if is_cut_off else "it is the best"
            yield f"{slug}: attempt {record.number(counted.key)} counts, since {why}."
