"""The class report as it stands, on the practice cases. It is the page that `grade` writes."""

from functools import partial
from typing import IO

from msgspec.structs import replace

from judge.course.intake.hand_in import Time
from judge.course.publishing.history import EARLIER, AttemptView, when
from judge.course.publishing.page import Page
from judge.course.publishing.rows import row_of
from judge.course.publishing.summary import Summary
from judge.course.similarity.search import Author, Search, most_alike
from judge.suite.model import EXAMPLES
from judge.web.site.classroom import ClassSite
from judge.web.site.people import Account
from judge.web.site.standing import Counted, counted
from judge.web.site.store import Listed

MAX_WITH_CODE = 10  # of each student's submissions, beside those that count


def write_report(site: ClassSite, file: IO[bytes]) -> None:
    course, page = site.course, Page(file)
    assignment = course.assignment
    problems = {slug: site.problem(slug) for slug in assignment.problems}
    searches = {slug: Search(each.suite, each.handout.starter) for slug, each in problems.items()}
    for student in course.students:
        listed = site.store.listed(student.key)
        found = {slug: counted(site, student, slug, listed) for slug in problems}
        counts = {slug: each for slug, each in found.items() if each}
        results = {slug: each.result for slug, each in counts.items()}
        lateness = {slug: each.lateness for slug, each in counts.items()}
        label, terms = course.labels[student.key], course.terms[student.key]
        row = row_of(label, assignment, terms, results, lateness, doubted={})
        row = replace(row, id=student.id, attempts=len(listed))
        page.add_student(row, results, _attempts(site, student, listed, counts))
        for slug in results:
            searches[slug].add(Author(row.student, partial(results.__getitem__, slug)))
    summary = Summary(
        name=assignment.name,
        points=assignment.points,
        problems={slug: each.suite.title for slug, each in problems.items()},
        worth=assignment.worth,
        similar=most_alike(searches.values()),
    )
    for slug, each in problems.items():
        groups = [EXAMPLES, *(group.name for group in each.suite.groups if group.weight)]
        summary.passed[slug] = dict.fromkeys(groups, 0)  # the page counts for itself
    page.finish(summary)


def _attempts(
    site: ClassSite, student: Account, listed: list[Listed], counts: dict[str, Counted]
) -> list[AttemptView]:
    counting, views = {each.listed.id for each in counts.values()}, []
    for number, each in enumerate(reversed(listed), 1):
        is_counted = each.id in counting
        is_recent = number > len(listed) - MAX_WITH_CODE
        result = site.store.result(each.id) if is_recent and not is_counted else None
        verdict = each.verdict.words if each.verdict else "not graded yet"
        views.append(
            AttemptView(
                key="",
                number=number,
                source=f"{each.problem}: {verdict}",
                when=when(Time("site", each.time)),
                late=bool(site.lateness(student, each.time)),
                partners=[],
                counts_for=[each.problem] if is_counted else [],
                files={result.submission.name: EARLIER} if result else {},
                code=result.submission.program.parts if result else {},
            )
        )
    return views
