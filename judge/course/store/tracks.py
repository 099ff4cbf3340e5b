"""The problems that each track stood for when an output folder was first served or graded.

They have a file of their own, which a class's site can read without opening any secret.
"""

from collections.abc import Callable
from pathlib import Path

import msgspec
from msgspec import Struct

from judge import storage
from judge.course.store.database import FOLDER, stored_settings
from judge.errors import UsageError, trying_to

FILE = f"{FOLDER}/tracks.json"

Tracks = dict[str, list[str]]


class Settled(Struct, frozen=True):
    tracks: Tracks = {}
    graded: list[str] = []
    """In a folder from a release that kept no tracks, the problems of its last run."""

    def slugs(self, track: str, today: list[str]) -> list[str]:
        return self.tracks.get(track) or [slug for slug in self.graded if slug in today] or today


def graded_in(out: Path) -> list[str]:
    settings = stored_settings(out)
    return settings.problems if settings else []


def settled_in(out: Path, graded: Callable[[Path], list[str]] = graded_in) -> Settled:
    """Raises UsageError."""
    return Settled(_read(out)) if (out / FILE).exists() else Settled(graded=graded(out))


def settle(out: Path, tracks: Tracks) -> None:
    """A track that is settled already stays as it is. Raises UsageError."""
    earlier = _read(out) if (out / FILE).exists() else {}
    with trying_to(f"write {out / FILE}"):
        storage.write_whole(out / FILE, msgspec.json.encode(tracks | earlier))


def _read(out: Path) -> Tracks:
    with trying_to(f"read {out / FILE}"):
        data = (out / FILE).read_bytes()
    try:
        return msgspec.json.decode(data, type=Tracks)
    except msgspec.DecodeError as error:
        raise UsageError(f"{out / FILE} is damaged ({error}); restore it, or delete it") from None
