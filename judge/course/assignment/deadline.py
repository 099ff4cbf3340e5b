"""When work is due, and what it loses for being late. A moment is in seconds since 1970."""

import math
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from msgspec import Struct
from msgspec.structs import replace

from judge.wording import counted, number

_LAST_MOMENT = 1e11  # a site's file name can hold a date that no calendar does


class Span(Struct, frozen=True):
    """A day is from a time on the clock to the same time, even when the clocks change."""

    days: int = 0
    seconds: int = 0


Extension = Span | float
"""A length of time, or the moment of a new deadline."""


class Lateness(Struct, frozen=True):
    is_late: bool = False
    share: float = 0
    """Of the points earned, that are lost."""
    is_past_limit: bool = False
    why: str = ""
    """For the student, without a full stop."""
    is_unknown: bool = False
    """Whether there is no time to tell it, or its penalty, by."""

    def left_of(self, score: float | None) -> float | None:
        return score and score * (1 - self.share)


class Clock(Struct, frozen=True):
    zone: str = ""
    """Empty for this machine's."""

    def moment(self, time: datetime) -> float:
        return time.replace(tzinfo=time.tzinfo or self._zone).timestamp()

    def reading(self, moment: float) -> datetime:
        moment = min(max(moment, 0), _LAST_MOMENT)
        return datetime.fromtimestamp(moment, self._zone).replace(tzinfo=None)

    def after(self, moment: float, span: Span) -> float:
        if span.days:  # a reading alone doesn't say which of a repeated hour it is in
            moment = self.moment(self.reading(moment) + timedelta(span.days))
        return moment + span.seconds

    def text(self, moment: float) -> str:
        return f"{self.reading(moment):%Y-%m-%d %H:%M}"

    @property
    def _zone(self) -> ZoneInfo | None:
        return ZoneInfo(self.zone) if self.zone else None


class Deadline(Struct, frozen=True):
    due: float
    """The last second that is on time."""
    clock: Clock = Clock()
    per_day: float = 0
    flat: float = 0
    grace: Span = Span()
    limit: Span | None = None
    is_extended: bool = False

    def extended(self, extension: Extension | None) -> "Deadline":
        if extension is None:
            return self
        due = self.clock.after(self.due, extension) if isinstance(extension, Span) else extension
        return replace(self, due=due, is_extended=True)

    def lateness(self, moment: float) -> Lateness:
        """Days and the limit are counted from the end of the grace."""
        start, second = self.clock.after(self.due, self.grace), math.floor(moment)
        deadline = "the extended deadline" if self.is_extended else "the deadline"
        deadline += f" of {self.clock.text(self.due)}"
        handed = f"Handed in {self.clock.text(moment)}"
        if second <= start:
            return Lateness(why=f"{handed}, in time for {deadline}")
        if self.limit and second > (last := self.clock.after(start, self.limit)):
            why = f"{handed}, and nothing counts after {self.clock.text(last)}"
            return Lateness(True, 1, True, why)
        days = max(1, math.ceil((self.clock.reading(second) - self.clock.reading(start)) / _DAY))
        share = min(1, self.flat + self.per_day * days)
        return Lateness(True, share, why=f"{handed}, {counted(days, 'day')} late for {deadline}")

    def untimed(self, is_marked_late: bool | None) -> Lateness:
        """For work without a time. None where the site doesn't even mark it as late or not."""
        if not is_marked_late:
            return Lateness(is_unknown=is_marked_late is None)
        if not (self.per_day or self.flat or self.limit):
            return Lateness(not self.is_extended)
        if self.per_day or self.limit or self.grace != Span() or self.is_extended:
            return Lateness(True, is_unknown=True)
        return Lateness(True, self.flat, why="The course site marks it as late")

    def rules(self) -> str:
        """What late work loses, in a sentence or two."""
        costs = [f"{number(100 * self.flat)}%"] if self.flat else []
        costs += [f"{number(100 * self.per_day)}% for each day begun"] if self.per_day else []
        sentences = [f"Late work loses {' and '.join(costs)}."] if costs else []
        if self.limit:
            last = self.clock.after(self.clock.after(self.due, self.grace), self.limit)
            sentences.append(f"Nothing counts after {self.clock.text(last)}.")
        return " ".join(sentences)


_DAY = timedelta(1)
