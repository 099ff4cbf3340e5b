"""An entry of `forbid`: what must not be used, and where."""

from typing import NamedTuple

LOOPS = ("loops", "for", "while")
# These would hide a forbidden use from the syntax tree, so they are forbidden along with it.
_RUNS_TEXT = ("eval", "exec")
_LOOKS_UP = (
    *("__import__", "importlib.import_module", ".__getattribute__", "getattr with a computed name"),
    *("operator.attrgetter", "operator.methodcaller"),
)


class Ban(NamedTuple):
    name: str
    scope: str
    """A function, a class or `Class.method`. Empty for all that is graded."""

    @classmethod
    def of(cls, entry: str) -> "Ban":
        name, _, scope = entry.partition(" in ")
        return cls(name.strip(), scope.strip())

    def covers(self, used: str) -> bool:
        is_hidden = used in _RUNS_TEXT or (used in _LOOKS_UP and self.name not in LOOPS)
        return is_hidden or f"{used}.".startswith(f"{self.name}.")
