"""What a student handed in, ready to run."""

import re
from pathlib import Path

from msgspec import Struct

from judge.errors import UsageError
from judge.sandbox.facts import Program
from judge.storage import decode_text

MAX_SOURCE_BYTES = 1 << 20
MAX_NOTEBOOK_BYTES = 32 << 20  # with its outputs; its code has the same limit as a source file

# Any line of IPython's own syntax has one of these. Few Python files do.
_MAYBE_IPYTHON = (
    r"\n[ \t]*(?:[%!/,;>]|In \[|(?:cat|cd|conda|cp|ls|mkdir|mv|pip|rm) )"
    r"|=[ \t]*[%!]|\?|Colab|IPython"
)


class Submission(Struct, frozen=True):
    name: str
    program: Program
    error: str | None = None
    """Why there is nothing to run."""
    notes: list[str] = []


def read_submission(path: Path) -> Submission:
    """A source file or a notebook. Raises UsageError if there is no file to read."""
    try:
        with path.open("rb") as file:
            return from_bytes(path.name, file.read(size_limit(path.name) + 1))
    except FileNotFoundError:
        raise UsageError(f"there is no file {path}") from None
    except OSError as error:
        raise UsageError(f"can't read {path}: {error.strerror}") from None


def from_bytes(name: str, data: bytes) -> Submission:
    name = name.encode(errors="replace").decode()
    if len(data) > size_limit(name):
        return unusable(name, f"{name} is larger than {size_limit(name) >> 20} MB.")
    if b"\0" in data:
        advice = "It is a binary file, or was saved as UTF-16: save the code as UTF-8 text."
        return unusable(name, f"{name} isn't Python source. {advice}")
    if not (text := decode_text(data)).strip():
        return unusable(name, f"{name} is empty.")
    if is_notebook(name):
        return _from_notebook(name, text)
    return Submission(name, Program({name: _from_script(text)}))


def unusable(name: str, why: str) -> Submission:
    return Submission(name, Program({}), why)


def is_notebook(name: str) -> bool:
    return name.lower().endswith(".ipynb")


def size_limit(name: str) -> int:
    return MAX_NOTEBOOK_BYTES if is_notebook(name) else MAX_SOURCE_BYTES


def _from_script(text: str) -> str:
    if not re.search(_MAYBE_IPYTHON, f"\n{text}"):
        return text
    from judge.submission.ipython import from_script

    return from_script(text)


def _from_notebook(name: str, text: str) -> Submission:
    from judge.submission.notebook import read_cells

    try:
        cells = read_cells(name, text, MAX_SOURCE_BYTES)
    except ValueError as error:
        return unusable(name, f"{name} can't be read as a notebook: {error}.")
    if not cells:
        return unusable(name, f"{name} has no code cells.")
    return Submission(name, Program(cells))
