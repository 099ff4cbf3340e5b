"""An entry of `forbid`: what must not be used, and where."""

from typing import NamedTuple

LOOPS = ("loops", "for", "while")


class Ban(NamedTuple):
    name: str
    scope: str
    """A function, a class or `Class.method`. Empty for all that is graded."""

    @classmethod
    def of(cls, entry: str) -> "Ban":
        name, _, scope = entry.partition(" in ")
        return cls(name.strip(), scope.strip())

    def covers(self, used: str) -> bool:
        return f"{used}.".startswith(f"{self.name}.")
