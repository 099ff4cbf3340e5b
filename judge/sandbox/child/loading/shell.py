"""What IPython gives every cell."""

import sys
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any


def display(*values: Any, **options: Any) -> None:
    for value in values:
        print(repr(value))


def finish(statement: Coroutine[Any, Any, Any]) -> None:
    """Run a statement that awaits. Without asyncio, there is nothing that it could wait for."""
    if asyncio := sys.modules.get("asyncio"):
        asyncio.run(statement)
    else:
        with suppress(StopIteration):
            statement.send(None)


def is_used_in(source: str) -> bool:
    """Other code calls `get_ipython` to ask if it is in a notebook, and handles a NameError."""
    return any(f"get_ipython().{start}" in source for start in ("run_", "magic", "sys", "getout"))


class Shell:
    """Jupyter's export to .py turns magics and `!` lines into these calls. They do nothing."""

    def run_line_magic(self, *given: Any) -> None:
        return None

    run_cell_magic = magic = system = run_line_magic

    def getoutput(self, command: str) -> list[str]:
        return []
