"""One problem of a practice kit, as it is stored. Later releases must go on opening this."""

from pathlib import Path

from msgspec import Struct

from judge import storage
from judge.errors import ProblemError

FORMAT = 2
_MAGIC = b"judge practice kit, format "


class Practice(Struct, frozen=True):
    title: str
    track: str | None
    step: int | None
    difficulty: str
    function: str
    statements: list[str]
    """In Markdown: with no hint, with one, and so on."""
    starter: str
    suite: bytes
    """Sealed on its own, so that listing a kit decodes no case."""
    defines: list[str] = []
    """All that a solution must define. Format 1 has only `function`."""
    uses_torch: bool = False
    also_in: dict[str, int] = {}
    helpers: list[str] = []
    own_requirements: int | None = None
    """How many of the statement's requirements the author wrote. The rest are constraints."""
    axes: dict[str, tuple[str, ...]] = {}

    def to_bytes(self) -> bytes:
        return b"%b%d\n%b" % (_MAGIC, FORMAT, storage.seal(self))


def read_practice(path: Path) -> Practice:
    try:
        header, _, sealed = path.read_bytes().partition(b"\n")
        version = header.removeprefix(_MAGIC)
        if version.isdigit() and int(version) > FORMAT:
            advice = "install the judge that comes with the kit, as its README says"
            raise ProblemError(f"{path} is from a later release; {advice}")
        return storage.unseal(sealed, Practice)
    except (OSError, ValueError) as error:
        raise damaged(path, error) from None


def damaged(path: Path, error: Exception) -> ProblemError:
    return ProblemError(f"can't read {path}: {error}; get a new copy of the kit")
