"""What a student is told of the assignment's terms. A learner's own site has none."""

import time
from datetime import datetime
from zoneinfo import ZoneInfo

from msgspec import Struct

from judge.course.assignment.deadline import Deadline, Lateness
from judge.web.site.base import Site
from judge.web.site.classroom import ClassSite
from judge.web.site.people import Account
from judge.web.site.standing import Counted, counted
from judge.web.site.store import Listed
from judge.wording import number


class Told(Struct, frozen=True):
    counts: str
    due: str = ""
    is_extended: bool = False
    rules: str = ""
    now: str = ""
    """What it costs to submit at this moment. Empty while that is on time."""
    seconds_left: float | None = None
    is_too_late: bool = False


def terms_for(site: Site, person: Account) -> Told | None:
    if not isinstance(site, ClassSite):
        return None
    counts, deadline, now = site.course.assignment.counts, site.deadline(person), time.time()
    if not deadline:
        return Told(counts)
    rules, late = deadline.rules(), deadline.lateness(now)
    if (start := deadline.clock.after(deadline.due, deadline.grace)) > deadline.due:
        rules = f"Work is on time until {deadline.clock.text(start)}. {rules}"
    return Told(
        counts,
        due=_due(deadline),
        is_extended=deadline.is_extended,
        rules=rules,
        now=_cost(late),
        seconds_left=start - now,
        is_too_late=late.is_past_limit,
    )


def counting(site: Site, person: Account, slug: str, listed: list[Listed]) -> Counted | None:
    return counted(site, person, slug, listed) if isinstance(site, ClassSite) else None


def worth(site: Site, slug: str) -> float | None:
    return site.course.assignment.problems[slug] if isinstance(site, ClassSite) else None


def _due(deadline: Deadline) -> str:
    zone = ZoneInfo(deadline.clock.zone) if deadline.clock.zone else None
    due = datetime.fromtimestamp(deadline.due).astimezone(zone)
    return f"{due:%A} {deadline.clock.text(deadline.due)} {due:%Z}"


def _cost(late: Lateness) -> str:
    if late.is_past_limit:
        return "It is too late: a submission now is kept, but doesn't count."
    if late.share:
        return f"A submission now is late, and loses {number(100 * late.share)}% of its points."
    return "A submission now is marked as late." if late.is_late else ""
