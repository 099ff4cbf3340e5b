"""One learner's own site, with every problem within reach."""

import os
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from functools import lru_cache, partial
from pathlib import Path

from judge.course.intake.served import HOST
from judge.learning.check import UNCONFINED
from judge.problem.catalog import Catalog, TrackPosition
from judge.problem.entry import Entry
from judge.problem.paths import private_folders
from judge.sandbox.environment import require_packages
from judge.sandbox.launcher import Sandbox
from judge.suite.cache import load_suite
from judge.suite.model import PUBLIC_SEED
from judge.web.site.base import Site, numbered, place_among
from judge.web.site.limits import Refusal
from judge.web.site.people import Account
from judge.web.site.problem import Offered
from judge.web.site.store import SiteStore
from judge.workers.pool import Pool, local_pool, spare_workers
from judge.workers.worker import Setup

FRESH_SECONDS = 2  # an author's edit shows after this long


def data_folder() -> Path:
    """Not the cache, which may be deleted at any time."""
    base = os.environ.get("XDG_DATA_HOME") or os.path.expanduser("~/.local/share")
    return Path(base, "tensor-judge")


class PracticeSite(Site):
    name = "Problems"

    def __init__(self, store: SiteStore, pool: Pool, sandbox: Sandbox) -> None:
        super().__init__(store, pool, lambda: 1)
        self._sandbox = sandbox
        self._read = lru_cache(1)(self._read_catalog)
        self.notice = "" if sandbox.confined else UNCONFINED
        self.people.let_in_only([Account(HOST, "")])

    def entries(self) -> list[Entry]:
        return self._current()[0].entries

    def tracks(self) -> dict[str, list[Entry]]:
        """A kit comes first, or it would be lost among the bundled problems."""
        catalog, _ = self._current()
        loose = [entry for entry in catalog.entries if not entry.steps and not entry.error]
        others = {
            name: steps
            for name, steps in (catalog.tracks | {"no track": loose}).items()
            if not all(entry.is_from_kit for entry in steps)
        }
        return {"This kit": numbered(kit)} | others if (kit := self._kit()) else others

    def places(self, entry: Entry) -> list[TrackPosition]:
        if entry in (kit := self._kit()):
            return [place_among(kit, entry)]
        return self._current()[0].places(entry)

    def problem(self, slug: str) -> Offered:
        if problem := self._current()[1].get(slug):
            return problem
        raise Refusal(404, "There is no such problem.")

    def _check_can_take(self, person: Account, problem: Offered, size: int) -> None:
        require_packages(problem.suite.supplies.packages)  # a kit's suite loads without them

    def _kit(self) -> list[Entry]:
        return [entry for entry in self.entries() if entry.is_from_kit and not entry.error]

    def _current(self) -> tuple[Catalog, dict[str, Offered]]:
        return self._read(time.monotonic() // FRESH_SECONDS)

    def _read_catalog(self, period: float) -> tuple[Catalog, dict[str, Offered]]:
        """`period` is only the key of its cache."""
        catalog, load = Catalog(), partial(load_suite, seed=PUBLIC_SEED, sandbox=self._sandbox)
        return catalog, {
            entry.slug: Offered(entry, partial(load, entry.file), self._sandbox)
            for entry in catalog.entries
        }


@contextmanager
def open_practice() -> Iterator[PracticeSite]:
    with ExitStack() as stack:
        sandbox = stack.enter_context(Sandbox(warm=True))
        store = stack.enter_context(closing(SiteStore(data_folder() / "practice.db")))
        spares = stack.enter_context(spare_workers(1, sandbox.confined))
        hidden = {each for e in Catalog().entries for each in private_folders(e.file)}
        hidden.add(data_folder())
        sandbox.hide(*hidden)
        setup = Setup([bytes(path.resolve()) for path in hidden], sandbox.confined, for_pages=True)
        yield PracticeSite(store, stack.enter_context(local_pool(setup, 1, spares)), sandbox)
