"""The site of a class. It has the practice cases alone, and never opens what `grade` keeps."""

import logging
import os
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from judge.authoring.practice_suite import practice_suite
from judge.course.assignment.deadline import Deadline
from judge.course.intake.served import FILE, HOST
from judge.course.publishing.gradebook import Cells, encode
from judge.course.store.tracks import settle
from judge.errors import UsageError, trying_to
from judge.problem.catalog import TrackPosition
from judge.problem.entry import Entry
from judge.problem.paths import private_folders
from judge.problem.source import ProblemSource
from judge.sandbox.environment import require_packages
from judge.sandbox.launcher import Sandbox, cores
from judge.submission.model import unusable
from judge.web.site import limits
from judge.web.site.base import Site, numbered, place_among
from judge.web.site.course import Course, read_course, stamp_of_files
from judge.web.site.limits import Refusal
from judge.web.site.people import Account
from judge.web.site.problem import Offered
from judge.web.site.queue import SLOW_SLOTS
from judge.web.site.store import SiteStore
from judge.workers.pool import Pool, local_pool, spare_workers
from judge.workers.worker import Answer, Setup, Suites

LINKS = "links.csv"

_log = logging.getLogger(__name__)


class ClassSite(Site):
    def __init__(
        self,
        store: SiteStore,
        pool: Pool,
        slots: Callable[[], int],
        course: Course,
        problems: list[Offered],
        links: Callable[[dict[Account, str]], None],
    ) -> None:
        """`links` is given each student's token, whenever one changes."""
        super().__init__(store, pool, slots)
        self._problems = {each.entry.slug: each for each in problems}
        self._suites = dict(each.sealed for each in problems)
        self._links, self._changing = links, threading.Lock()
        self._stamp = stamp_of_files(course)
        self.fault = ""
        """Why the last change to the assignment's files couldn't be taken in."""
        self._take(course)

    def entries(self) -> list[Entry]:
        return [each.entry for each in self._problems.values()]

    def tracks(self) -> dict[str, list[Entry]]:
        return {"Problems": numbered(self.entries())}

    def places(self, entry: Entry) -> list[TrackPosition]:
        return [place_among(self.entries(), entry)]

    def problem(self, slug: str) -> Offered:
        if problem := self._problems.get(slug):
            return problem
        raise Refusal(404, "This assignment has no such problem.")

    def deadline(self, person: Account) -> Deadline | None:
        terms = self.course.terms.get(person.key)
        return terms.deadline if terms else self.course.assignment.deadline

    def refresh(self) -> None:
        if (stamp := stamp_of_files(self.course)) == self._stamp:
            return
        with self._changing:
            if stamp != self._stamp:
                self._read_again()
                self._stamp = stamp

    def renew(self, person: Account) -> None:
        with self._changing:
            self.people.renew(person)
            self._write_links()

    def _read_again(self) -> None:
        assert self.course.assignment.file
        try:
            course = read_course(self.course.assignment.file, self.course.out)
            if course.assignment.problems.keys() != self._problems.keys():
                raise UsageError("the problems have changed; start the site again")
            self._take(course)
            self.fault = ""
        except UsageError as error:
            self.fault = f"The site goes on with the assignment as it was: {error}"
            _log.error("%s", self.fault)

    def _take(self, course: Course) -> None:
        settle(course.out, course.assignment.tracks)
        self.course, self.name = course, course.assignment.name
        self.people.let_in_only([Account(HOST, "Instructor"), *course.students])
        self._write_links()

    def _write_links(self) -> None:
        self._links({each: self.people.tokens[each] for each in self.course.students})

    def _check_can_take(self, person: Account, problem: Offered, size: int) -> None:
        if self.store.bytes_of(person.key) + size > limits.MAX_STORED_BYTES:
            most = f"{limits.MAX_STORED_BYTES >> 20} MB"
            raise Refusal(413, f"With this one your submissions would pass {most}, the limit.")

    def _suites_with(self, problem: Offered) -> Suites:
        return self._suites


@contextmanager
def open_class(
    file: Path, out: Path, link: Callable[[str], str], jobs: int | None, cluster: str | None
) -> Iterator[ClassSite]:
    """`link` makes a token's address. Raises UsageError, also if code can't be confined."""
    course, jobs = read_course(file, out), jobs or cores()
    entries = course.assignment.entries
    hidden = [out, *course.assignment.private]
    hidden += [folder for entry in entries for folder in private_folders(entry.file)]
    setup = Setup([bytes(path.resolve()) for path in hidden], confine=True, for_pages=True)
    packages = ("torch",) if any(entry.uses_torch for entry in entries) else ()
    with ExitStack() as stack:
        with Sandbox() as sandbox:
            if not cluster and not sandbox.confined:
                raise UsageError(
                    "this system can't confine students' code, so it can't serve a class; "
                    "use WSL or a Linux container, or grade on Linux machines with --cluster"
                )
            spares = stack.enter_context(spare_workers(0 if cluster else jobs, True, packages))
            problems = [_for_practice(entry, sandbox) for entry in entries]
        if cluster:
            from judge.workers.cluster import cluster_pool

            pool = stack.enter_context(cluster_pool(setup, cluster))
            digest, sealed = problems[0].sealed  # a cluster that can't confine refuses even this
            pool.submit([Answer(digest, unusable("", "nothing"))], {digest: sealed}).result()
        else:
            pool = stack.enter_context(local_pool(setup, jobs + SLOW_SLOTS, spares))
        store = stack.enter_context(closing(SiteStore(out / FILE)))

        def write_links(tokens: dict[Account, str]) -> None:
            rows: list[Cells] = [[each.name, each.id, link(tokens[each])] for each in tokens]
            _write_privately(out / LINKS, encode([["student", "id", "link"], *rows]))

        slots = pool.size if cluster else lambda: jobs
        yield ClassSite(store, pool, slots, course, problems, write_links)


def _for_practice(entry: Entry, sandbox: Sandbox) -> Offered:
    """Read whole at the start, so that a later edit can't make the statement and cases differ."""
    source = ProblemSource(entry.file)
    require_packages(source.supplies.packages)
    suite = practice_suite(source, sandbox)
    problem = Offered(entry, lambda: suite, reference=None)
    _ = problem.handout
    return problem


def _write_privately(path: Path, data: bytes) -> None:
    with trying_to(f"write {path}"):
        partial = path.with_name(f".{os.urandom(8).hex()}.partial")
        partial.touch(0o600)
        partial.write_bytes(data)
        partial.replace(path)
