"""Where a student stands on the practice cases, by the rules that `grade` will apply."""

from msgspec import Struct

from judge.course.assignment.deadline import Lateness
from judge.report.model import Verdict, best
from judge.submission.work import claims
from judge.web.site.classroom import ClassSite
from judge.web.site.people import Account
from judge.web.site.store import Listed
from judge.workers.result import Result


class Counted(Struct, frozen=True):
    listed: Listed
    lateness: Lateness
    result: Result

    @property
    def solves(self) -> bool:
        return self.result.verdict is Verdict.ACCEPTED and not self.lateness.is_past_limit


class _Option(Struct, frozen=True):
    listed: Listed
    lateness: Lateness
    verdict: Verdict
    score: float | None
    """After its penalty."""


def counted(site: ClassSite, person: Account, slug: str, listed: list[Listed]) -> Counted | None:
    """The graded submission that counts for a problem. `listed` has the newest first."""
    own = [each for each in listed if each.problem == slug]
    graded = []
    for each in own:
        if each.verdict:
            late = _lateness(site, person, each, is_latest=each is own[0])
            graded.append(_Option(each, late, each.verdict, late.left_of(each.score)))
    if not graded:
        return None
    answers = [each for each in graded if _is_answer(site, each)] or graded[:1]
    allowed = [each for each in answers if not each.lateness.is_past_limit] or answers[:1]
    chosen = best(allowed) if site.course.assignment.counts == "best" else allowed[0]
    return Counted(chosen.listed, chosen.lateness, _result(site, chosen))


def _is_answer(site: ClassSite, option: _Option) -> bool:
    if option.verdict is not Verdict.LOAD_ERROR:
        return True
    parts = _result(site, option).submission.program.parts
    return bool(claims("\n".join(parts.values()), site.problem(option.listed.problem).entry.names))


def _lateness(site: ClassSite, person: Account, listed: Listed, is_latest: bool) -> Lateness:
    deadline, terms = site.deadline(person), site.course.terms.get(person.key)
    given = terms.override.submitted if terms and is_latest else None
    return deadline.lateness(given or listed.time) if deadline else Lateness()


def _result(site: ClassSite, option: _Option) -> Result:
    result = site.store.result(option.listed.id)
    assert result
    return result
