"""What both kinds of site do: keep a submission, grade it in its turn, and try code out."""

import logging
import threading
import time
from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Callable
from pathlib import PurePath

from msgspec.structs import replace

from judge.course.assignment.deadline import Deadline
from judge.errors import Invalid
from judge.problem.catalog import TrackPosition
from judge.problem.entry import Entry
from judge.problem.paths import module_name
from judge.submission.model import from_bytes, is_notebook
from judge.suite.model import Case
from judge.values.model import Value
from judge.web.site import limits
from judge.web.site.inputs import read_input
from judge.web.site.limits import Allowance, Refusal, check_size
from judge.web.site.people import Account, Accounts
from judge.web.site.problem import OWN_INPUT, Offered
from judge.web.site.queue import FairQueue
from judge.web.site.store import Served, SiteStore
from judge.wording import number
from judge.workers.pool import Pool
from judge.workers.result import Result
from judge.workers.worker import Answer, Suites

RETRY_SECONDS = 60

_log = logging.getLogger(__name__)


class Site(ABC):
    name: str
    notice = ""
    """What everyone should know, on every problem's page."""

    def __init__(self, store: SiteStore, pool: Pool, slots: Callable[[], int]) -> None:
        """`slots` says how many can be graded at once."""
        self.store, self.people = store, Accounts(store)
        [self.id] = store.secrets(["id"])
        """Tells it from another site that a browser has met at the same address."""
        self._pool, self._queue = pool, FairQueue(slots)
        self._allowance = Allowance("runs and submissions", limits.MAX_AT_ONCE, limits.MAX_A_MINUTE)
        self.requests = Allowance(
            "requests", limits.MAX_REQUESTS_AT_ONCE, limits.MAX_REQUESTS_A_MINUTE
        )

    @abstractmethod
    def entries(self) -> list[Entry]:
        """The problems, in the order in which they are listed."""

    @abstractmethod
    def tracks(self) -> dict[str, list[Entry]]:
        """The rows of the list of problems, by heading."""

    @abstractmethod
    def places(self, entry: Entry) -> list[TrackPosition]:
        """Where it stands in each of its tracks."""

    @abstractmethod
    def problem(self, slug: str) -> Offered:
        """Raises Refusal if the site has none of that name."""

    def refresh(self) -> None:  # noqa: B027
        """Take in any change to the files that say who may come in."""

    def deadline(self, person: Account) -> Deadline | None:
        return None

    def lateness(self, person: Account, arrived: float) -> str:
        """What it cost this person to hand in at that time, in words. Empty if it was on time."""
        deadline = self.deadline(person)
        if not deadline or not (late := deadline.lateness(arrived)).is_late:
            return ""
        if late.share and not late.is_past_limit:
            return f"{late.why}. That costs {number(100 * late.share)}%."
        return f"{late.why}."

    def submit(self, person: Account, slug: str, name: str, data: bytes) -> tuple[Served, Result]:
        """Once it is stored it will be graded, by the next start if this one is cut short."""
        arrived, problem = time.time(), self.problem(slug)
        file = _file_name(slug, name, data)
        with self._allowance.taken(person.key):
            self._check_can_take(person, problem, len(data))
            _ = problem.suite  # what can't be graded here is refused before it is kept
            served = self.store.add((person.key, person.name, person.id), slug, arrived, file, data)
            if result := self._grade(served):
                return served, result
        reason = "is stored with its time, but can't be graded just now. It will be, later."
        raise Refusal(503, f"Submission {served.id} {reason}")

    def run(self, person: Account, slug: str, source: str, typed: str | None) -> Result:
        """On the examples, or on an input that the person typed. Nothing is kept."""
        problem, data = self.problem(slug), source.encode()
        submission = from_bytes(_file_name(slug, ".py", data), data)
        with self._allowance.taken(person.key):
            cases = problem.suite.examples
            if typed is not None:
                cases = [own_case(problem, lambda: read_input(typed))]
            return self._in_turn(person.key, problem, Answer(problem.sealed[0], submission, cases))

    def save_draft(self, person: Account, slug: str, source: str, replaces: int | None) -> int:
        self.problem(slug)
        check_size("The draft", len(source.encode()), limits.MAX_CODE_BYTES)
        return self.store.save_draft(person.key, slug, source, replaces)

    def resume(self) -> None:
        """Grade what an earlier start left without a score, while the site goes on."""
        left, slugs = defaultdict(list), {entry.slug for entry in self.entries()}
        for owner, slug, id in self.store.ungraded():
            if slug in slugs:
                left[owner].append(id)
        for owner, ids in left.items():
            self._grade_later(0, owner, ids)

    @abstractmethod
    def _check_can_take(self, person: Account, problem: Offered, size: int) -> None:
        """Raises Refusal or UsageError for a submission that is not to be kept."""

    def _suites_with(self, problem: Offered) -> Suites:
        """Those that a worker should hold on to."""
        return dict([problem.sealed])

    def _grade_later(self, seconds: float, owner: str, ids: list[int]) -> None:
        def grade_each() -> None:
            for id in ids:
                if served := self.store.submission(owner, id):
                    self._grade(served)

        timer = threading.Timer(seconds, grade_each)
        timer.daemon = True
        timer.start()

    def _grade(self, served: Served) -> Result | None:
        """None if the machine, the cluster or the problem fails. Then it is tried again."""
        try:
            problem, submission = self.problem(served.problem), from_bytes(served.file, served.data)
            result = self._in_turn(served.owner, problem, Answer(problem.sealed[0], submission))
            self.store.add_result(served.id, result)
        except Exception as error:  # Dask's have no common class
            _log.error("submission %d is not graded yet: %s", served.id, error)
            self._grade_later(RETRY_SECONDS, served.owner, [served.id])
            return None
        return result

    def _in_turn(self, owner: str, problem: Offered, answer: Answer) -> Result:
        with self._queue.turn(owner):
            return self._pool.submit([answer], self._suites_with(problem)).result()[0]


def numbered(entries: list[Entry]) -> list[Entry]:
    """As the steps of an assignment or a kit, whatever their own tracks."""
    return [replace(entry, step=step, also_in={}) for step, entry in enumerate(entries, 1)]


def place_among(entries: list[Entry], entry: Entry) -> TrackPosition:
    steps = [None, *numbered(entries), None]
    at = 1 + [each.slug for each in entries].index(entry.slug)
    return TrackPosition("", at, len(entries), steps[at - 1], steps[at + 1])


def own_case(problem: Offered, read: Callable[[], dict[str, Value]]) -> Case:
    try:
        return problem.case_for(read())
    except Invalid as error:
        fault = str(error).removeprefix(f"{OWN_INPUT}: ")
        raise Refusal(422, f"That input can't be used: {fault}.") from None


def _file_name(slug: str, given: str, data: bytes) -> str:
    """Named after the problem, so that no name of a student's choosing is ever a path."""
    if is_notebook(given):
        check_size("The notebook", len(data), limits.MAX_NOTEBOOK_BYTES, "Clear its outputs.")
        return PurePath(module_name(slug)).with_suffix(".ipynb").name
    if not given.lower().endswith(".py"):
        raise Refusal(415, "Hand in a .py file or an .ipynb notebook.")
    check_size("The code", len(data), limits.MAX_CODE_BYTES)
    return module_name(slug)
