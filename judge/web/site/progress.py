"""How far one person has got with each problem."""

from typing import Literal

from msgspec import Struct

from judge.report.model import Verdict
from judge.web.site.store import Listed


class Progress(Struct, frozen=True):
    progress: Literal["new", "tried", "solved"]
    best_score: float | None
    submissions: int


def progress_on(slug: str, listed: list[Listed]) -> Progress:
    own = [each for each in listed if each.problem == slug]
    best = max((each.score for each in own if each.score is not None), default=None)
    if any(each.verdict is Verdict.ACCEPTED for each in own):
        return Progress("solved", best, len(own))
    return Progress("tried" if own else "new", best, len(own))
