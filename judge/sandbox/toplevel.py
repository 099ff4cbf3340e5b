"""Follows a program's top level from outside, and starts it again without what ended it."""

from collections import Counter
from collections.abc import Callable
from contextlib import suppress

from msgspec import Struct
from msgspec.structs import replace

from judge.sandbox import protocol
from judge.sandbox.channel import Channel, Ended, Overdue, garbled, overfull, parse
from judge.sandbox.facts import Definition, Loading, Place, Raised, Skipped, Stopped

MOMENT = 0.1  # seconds for a statement that the graded code doesn't depend on
TRIAL_SECONDS = 1.0  # for all of those together
MAX_RESTARTS = 20
MAX_TIME_OUTS = 2  # for one variable, after which its other statements get only a moment
LOAD_TIMES = 5  # all the tries together may take this many times the limit on one

_TOO_SLOW = f"ran for more than {MOMENT:g} s, and the graded code doesn't depend on it"
_UNTRIED = "follows several slow lines, so it and the rest that isn't graded weren't tried"


class _Reached(Struct, frozen=True, array_like=True):
    number: int
    place: Place
    binds: list[str]
    needed_for: list[str]
    """The variables through which the graded code may depend on it."""

    @property
    def needed(self) -> bool:
        return bool(self.needed_for)


class _Try:
    """What one process did with the top level."""

    def __init__(self) -> None:
        self.loading = Loading()
        self.is_trial = False
        self.printed = b""
        self.printed_before = 0
        """How much of that came before the current statement."""
        self.current: _Reached | None = None
        self.reached: dict[int, _Reached] = {}
        self.seconds: Counter[int] = Counter()

    def slowest(self) -> _Reached:
        """The slowest statement of the variable that has taken the most time."""
        totals: Counter[str] = Counter()
        for number, statement in self.reached.items():
            totals.update(dict.fromkeys(statement.needed_for, self.seconds[number]))

        def cost(statement: _Reached) -> tuple[int, int]:
            total = min((totals[name] for name in statement.needed_for), default=0)
            return total, self.seconds[statement.number]

        return max(self.reached.values(), key=cost)


class TopLevel:
    """One program's loading."""

    def __init__(
        self,
        begin: Callable[[int, list[int]], Channel],
        end: Callable[[], None],
        limit: float,
        dropped: dict[int, Skipped],
    ) -> None:
        """`begin` has a process load in a mode and without some statements; `end` ends it.

        The needed statements that end a process are added to `dropped`, by number.
        """
        self._begin = begin
        self._end = end
        self._limit = limit
        self._dropped = dropped

    def load(self, names: list[str], mode: int) -> Loading:
        self._names = names
        self._time_outs: Counter[str] = Counter()
        self._finished: set[int] = set()
        self._cut: dict[int, Skipped] = {}
        self._tried_for = self._spent = 0.0
        last = self._once(mode)
        if not last.is_trial:
            return self._graded(last, mode)
        trial = self._trial(last)
        self._spent = 0.0
        loading = self._graded(self._once(protocol.NEEDED), protocol.NEEDED)
        others = [each for each in trial.skipped if not each.needed]
        return replace(loading, skipped=loading.skipped + others, printed=trial.printed)

    def _trial(self, last: _Try) -> Loading:
        """Nothing that happens here reaches the process that is graded."""
        for _ in range(MAX_RESTARTS):
            stopped, statement = last.loading.stopped, last.current
            if not (stopped and statement) or (statement.needed and stopped.cause == "time"):
                break
            self._cut[statement.number] = _skipped(statement, stopped.reason)
            if stopped.reason == _UNTRIED or self._spent > self._limit:
                break
            last = self._once(protocol.TRY)
        self._end()
        return replace(last.loading, skipped=[*last.loading.skipped, *self._cut.values()])

    def _graded(self, last: _Try, mode: int) -> Loading:
        while (stopped := last.loading.stopped) and last.current and mode != protocol.WHOLE:
            if len(self._dropped) >= MAX_RESTARTS or self._spent > LOAD_TIMES * self._limit:
                break
            culprit = last.current
            if stopped.cause == "time" and self._is_patient(culprit, last):
                culprit = last.slowest()
                self._time_outs.update(culprit.needed_for)
            if culprit.number in self._dropped:
                break
            self._finished.update(last.reached)
            self._dropped[culprit.number] = _skipped(culprit, stopped.reason)
            last = self._once(protocol.NEEDED)
        skipped = [*last.loading.skipped, *self._dropped.values()]
        return replace(last.loading, skipped=skipped, dropped=dict(self._dropped))

    def _once(self, mode: int) -> _Try:
        attempt = _Try()
        channel = self._begin(mode, [*self._dropped, *(self._cut if mode == protocol.TRY else ())])
        self._since, self._is_interrupted = 0.0, False
        try:
            while not attempt.loading.definitions:
                try:
                    self._take(*channel.read(), attempt, channel)
                except Overdue:
                    self._interrupt(attempt, channel)
        except Ended as ended:
            self._stop(ended.stopped, attempt, channel)
        self._spent += channel.clock
        attempt.loading.printed = attempt.printed.decode(errors="replace")
        return attempt

    def _take(self, kind: int, payload: bytes, attempt: _Try, channel: Channel) -> None:
        loading = attempt.loading
        if kind == protocol.REACHED:
            self._move_on(parse(payload, _Reached), attempt, channel)
        elif kind == protocol.PRINTED:
            attempt.printed += payload[: protocol.PRINT_ALLOWANCE - len(attempt.printed)]
        elif kind == protocol.SKIPPED and len(loading.skipped) < protocol.MAX_SKIPPED:
            loading.skipped.append(parse(payload, Skipped))
        elif kind == protocol.TRYING and not attempt.current:
            attempt.is_trial = True
        elif kind == protocol.CUT and attempt.current and len(self._cut) < protocol.MAX_SKIPPED:
            self._cut[attempt.current.number] = _skipped(attempt.current, _TOO_SLOW)
            attempt.printed = attempt.printed[: attempt.printed_before]
        elif kind == protocol.UNTRAINED and not attempt.current:
            loading.training = "left out"
        elif kind == protocol.OVERFULL:
            raise overfull()
        elif kind == protocol.LOADED:
            definitions = parse(payload, dict[str, Definition])
            if list(definitions) != self._names:
                raise garbled()
            loading.definitions = definitions
        else:
            raise garbled()

    def _move_on(self, statement: _Reached, attempt: _Try, channel: Channel) -> None:
        self._charge(attempt, channel)
        attempt.current = attempt.reached[statement.number] = statement
        attempt.printed_before = len(attempt.printed)
        self._is_interrupted = False
        if attempt.is_trial and not statement.needed and self._tried_for > TRIAL_SECONDS:
            raise Ended("time", _UNTRIED)
        channel.expect_within(None if self._is_patient(statement, attempt) else MOMENT)

    def _is_patient(self, statement: _Reached, attempt: _Try) -> bool:
        if attempt.is_trial:
            return statement.needed
        time_outs = min((self._time_outs[name] for name in statement.needed_for), default=0)
        return time_outs < MAX_TIME_OUTS or statement.number in self._finished

    def _charge(self, attempt: _Try, channel: Channel) -> None:
        seconds, self._since = channel.clock - self._since, channel.clock
        if statement := attempt.current:
            attempt.seconds[statement.number] += round(seconds * 1000)
            self._tried_for += 0 if statement.needed else seconds

    def _interrupt(self, attempt: _Try, channel: Channel) -> None:
        """A trial is asked to go on, and is ended if it is stuck in C or catches everything."""
        if not attempt.is_trial:
            raise Ended("time", "was slow, like earlier lines that change the same variable")
        if self._is_interrupted:
            raise Ended("time", _TOO_SLOW)
        self._is_interrupted = True
        channel.process.interrupt()
        channel.expect_within(MOMENT / 2)

    def _stop(self, stopped: Stopped, attempt: _Try, channel: Channel) -> None:
        # The judge may see a full folder before it has read which statement is running.
        unread = channel.unread() if stopped.cause == "memory" else []
        if reached := [payload for kind, payload in unread if kind == protocol.REACHED]:
            with suppress(Ended):
                attempt.current = parse(reached[-1], _Reached)
        self._charge(attempt, channel)
        self._end()
        attempt.printed = attempt.printed[: attempt.printed_before if attempt.is_trial else None]
        place = attempt.current.place if attempt.current else None
        attempt.loading.stopped = replace(stopped, place=place)


def _skipped(statement: _Reached, reason: str) -> Skipped:
    raised = Raised("", "", f"it {reason}", [], refused=False)
    return Skipped(statement.place, statement.binds, raised, statement.needed)
