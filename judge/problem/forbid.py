"""An entry of `forbid`: what must not be used, and where."""

import re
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
        if used.startswith("torch."):
            return self._covers_in_torch(_public_name(used))
        is_hidden = used in _RUNS_TEXT or (used in _LOOKS_UP and self.name not in LOOPS)
        return is_hidden or f"{used}.".startswith(f"{self.name}.")

    def _covers_in_torch(self, used: str) -> bool:
        """`relu` covers `relu_` too, and `.relu` covers a function that was imported by name."""
        own = _public_name(self.name)
        return used.endswith(own) if own.startswith(".") else f"{used}.".startswith(f"{own}.")


def _public_name(name: str) -> str:
    """`torch.nn.Linear` for `torch.nn.modules.linear.Linear`, and no `_` for in-place forms."""
    return re.sub(r"(?<=^torch\.nn)\.modules(\.[a-z_]+)?(?=\.[A-Z])", "", name).removesuffix("_")
