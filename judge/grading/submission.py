"""What a student handed in, ready to run."""

from pathlib import Path

from msgspec import Struct

from judge.errors import UsageError
from judge.sandbox.facts import Program
from judge.storage import decode_text

MAX_SOURCE_BYTES = 1 << 20


class Submission(Struct, frozen=True):
    name: str
    program: Program
    error: str | None = None
    """Why there is nothing to run."""
    notes: list[str] = []


def read_submission(path: Path) -> Submission:
    """Raises UsageError if there is no file to read."""
    try:
        with path.open("rb") as file:
            return from_bytes(path.name, file.read(MAX_SOURCE_BYTES + 1))
    except FileNotFoundError:
        raise UsageError(f"there is no file {path}") from None
    except OSError as error:
        raise UsageError(f"can't read {path}: {error.strerror}") from None


def from_bytes(name: str, data: bytes) -> Submission:
    name = name.encode(errors="replace").decode()
    if len(data) > MAX_SOURCE_BYTES:
        return unusable(name, f"{name} is larger than {MAX_SOURCE_BYTES >> 20} MB.")
    if b"\0" in data:
        advice = "It is a binary file, or was saved as UTF-16: save the code as UTF-8 text."
        return unusable(name, f"{name} isn't Python source. {advice}")
    if not (text := decode_text(data)).strip():
        return unusable(name, f"{name} is empty.")
    return Submission(name, Program({name: text}))


def unusable(name: str, why: str) -> Submission:
    return Submission(name, Program({}), why)
