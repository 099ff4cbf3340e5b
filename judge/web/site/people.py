"""Who may use a site, and the token in each one's link."""

import threading

from msgspec import Struct

from judge import storage
from judge.course.intake.served import HOST
from judge.web.site.store import SiteStore


class Account(Struct, frozen=True):
    key: str
    """What their work is kept under."""
    name: str
    id: str = ""

    @property
    def is_host(self) -> bool:
        """Whether they started the site: the learner, or the instructor."""
        return self.key == HOST


def stamp_of(token: str) -> str:
    """What a session holds in place of the token. The time to look it up reveals no token."""
    return storage.digest(token.encode(errors="replace"))


class Accounts:
    def __init__(self, store: SiteStore) -> None:
        self._store = store
        self._lock = threading.RLock()
        self._by_stamp: dict[str, Account] = {}
        self.tokens: dict[Account, str] = {}

    def let_in_only(self, people: list[Account]) -> None:
        """Each keeps the token that they had."""
        with self._lock:
            tokens = self._store.secrets([f"token {person.key}" for person in people])
            self.tokens = dict(zip(people, tokens, strict=True))
            self._by_stamp = {stamp_of(token): person for person, token in self.tokens.items()}

    def renew(self, person: Account) -> None:
        """The old link stops working, and so does every browser that signed in with it."""
        with self._lock:
            self._store.secrets([f"token {person.key}"], anew=True)
            self.let_in_only(list(self.tokens))

    def hosts_token(self, *, anew: bool) -> str:
        [host] = [person for person in self.tokens if person.is_host]
        if anew:
            self.renew(host)
        return self.tokens[host]

    def with_stamp(self, stamp: str) -> Account | None:
        return self._by_stamp.get(stamp)
