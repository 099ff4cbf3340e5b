"""Where a student stands on the practice cases, by the rules that `grade` will apply."""

from msgspec import Struct

from judge.course.assignment.deadline import Lateness
from judge.report.model import Verdict, best
from judge.submission.work import claims
from judge.web.site.classroom import ClassSite
from judge.web.site.people import Person
from judge.web.site.store import Listed
from judge.workers.result import Result


class Counted(Struct, frozen=True):
    listed: Listed
    lateness: Lateness
    result: Result


class _Option(Struct, frozen=True):
    listed: Listed
    lateness: Lateness
    verdict: Verdict
    score: float | None
    """After its penalty."""


def counted(site: ClassSite, person: Person, slug: str, listed: list[Listed]) -> Counted | None:
    """The graded submission that counts for a problem. `listed` has the newest first."""
    own, names = [each for each in listed if each.problem == slug], site.problem(slug).entry.names
    options = [
        _Option(each, late, each.verdict, each.score and each.score * (1 - late.share))
        for each in own
        if each.verdict
        for late in [_lateness(site, person, each, is_latest=each is own[0])]
    ]
    if not options:
        return None

    def is_answer(option: _Option) -> bool:
        if option.verdict is not Verdict.LOAD_ERROR:
            return True
        parts = _result(site, option).submission.program.parts
        return bool(claims("\n".join(parts.values()), names))

    allowed = [each for each in options if not each.lateness.is_past_limit]
    if allowed and site.course.assignment.counts == "best":
        chosen = best(allowed)
    else:
        chosen = next(filter(is_answer, allowed + options), options[0])
    return Counted(chosen.listed, chosen.lateness, _result(site, chosen))


def _lateness(site: ClassSite, person: Person, listed: Listed, is_latest: bool) -> Lateness:
    deadline, terms = site.deadline(person), site.course.terms.get(person.key)
    given = terms.override.submitted if terms and is_latest else None
    return deadline.lateness(given or listed.time) if deadline else Lateness()


def _result(site: ClassSite, option: _Option) -> Result:
    result = site.store.result(option.listed.id)
    assert result
    return result
