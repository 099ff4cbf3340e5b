"""The problems within reach: those in `./problems`, then in a practice kit, then bundled."""

import os
from collections.abc import Iterable
from functools import cached_property
from itertools import groupby
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from judge import storage
from judge.errors import ProblemError, UsageError
from judge.problem.paths import (
    BANK,
    KIT_FOLDER,
    KIT_SUFFIX,
    SUFFIXES,
    is_track_folder,
    private_folders,
)
from judge.wording import nearest

_Name = str | os.PathLike[str]


class Entry(Struct, frozen=True):
    slug: str
    path: str
    title: str = ""
    track: str | None = None
    step: int | None = None
    difficulty: str = ""
    names: list[str] = []
    """The functions and classes that a solution must define."""
    uses_torch: bool = False
    also_in: dict[str, int] = {}
    """Its step in each other track that includes it."""
    helpers: list[str] = []
    """What its starter defines ready-made."""
    error: str | None = None
    """Why the file can't be read as a problem."""
    hides_bundled: bool = False

    @property
    def function(self) -> str:
        return self.names[0] if self.names else ""

    @property
    def folder(self) -> Path:
        """The bank, kit or `problems` folder that it is in."""
        return private_folders(Path(self.path))[0]

    @property
    def steps(self) -> dict[str, int]:
        """Its step in each of its tracks, its own first."""
        own = {self.track: self.step} if self.track and self.step else {}
        return own | self.also_in | own

    def seen_from(self, track: str) -> "Entry":
        """The same problem, with that one of its tracks as its own."""
        others = {name: step for name, step in self.steps.items() if name != track}
        return replace(self, track=track, step=self.steps[track], also_in=others)

    @property
    def as_listed(self) -> dict[str, object]:
        """Its JSON, in `list` and in the web judge's API."""
        names = "slug", "title", "track", "step", "difficulty", "function"
        fields = {name: getattr(self, name) for name in names}
        if len(self.names) > 1:
            fields["defines"] = self.names
        if self.also_in:
            fields["also_in"] = [{"name": name, "step": at} for name, at in self.also_in.items()]
        return fields

    @property
    def grading_notes(self) -> list[str]:
        note = f"Graded on {self.path}, which hides the bundled problem of that name."
        return [note] if self.hides_bundled else []


class Place(Struct, frozen=True):
    """Where a problem stands in a track."""

    track: str
    step: int
    last_step: int
    previous: Entry | None
    next: Entry | None


class Catalog:
    """`untrusted` are folders that are being graded: no problem is taken from inside them.

    `home` stands for the current folder.
    """

    def __init__(self, untrusted: Iterable[Path] = (), home: Path = Path()) -> None:
        here, graded = home.absolute(), [folder.resolve() for folder in untrusted]
        kits = [folder / KIT_FOLDER for folder in (here, *here.parents)]
        nearby = [*list(filter(os.path.isdir, kits))[:1], here / "problems"]
        self.folders = [BANK] + [
            folder
            for folder in map(Path.resolve, nearby)
            if folder != BANK and not any(map(folder.is_relative_to, graded))
        ]

    @cached_property
    def entries(self) -> list[Entry]:
        """By track, in step order."""
        found: dict[str, Entry] = {}
        for folder in self.folders:
            for entry in _index(folder):
                if bundled := found.get(_spelling(entry.slug)):
                    if bundled.folder == folder:
                        paths = sorted(os.path.relpath(e.path, folder) for e in (bundled, entry))
                        both = " and ".join(paths)
                        raise UsageError(f"{both} in {folder} have the same slug; rename one")
                    # Even a broken file hides it, so that nobody is graded on the wrong problem.
                    entry = replace(entry, names=entry.names or bundled.names, hides_bundled=True)
                found[_spelling(entry.slug)] = entry
        return sorted(found.values(), key=lambda e: (not e.track, e.track, e.step, e.slug))

    @cached_property
    def tracks(self) -> dict[str, list[Entry]]:
        """Each track's steps in order. A problem in several has each one's `track` and `step`."""
        steps = [entry.seen_from(track) for entry in self.entries for track in entry.steps]
        steps.sort(key=lambda entry: (entry.track, entry.step, entry.slug))
        return {track: list(each) for track, each in groupby(steps, lambda e: e.track or "")}

    def find(self, name: str | os.PathLike[str]) -> Entry:
        """The problem with this slug, or in this YAML file."""
        path = Path(name)
        if path.suffix.lower() in (*SUFFIXES, KIT_SUFFIX):
            if not path.is_file():
                is_slug = any(entry.slug == path.stem for entry in self.entries)
                advice = f"; did you mean the slug {path.stem}?" if is_slug else ""
                raise UsageError(f"there is no problem file {path}{advice}")
            return _read_entry(path)
        slugs = {_spelling(entry.slug): entry for entry in self.entries}
        if entry := slugs.get(_spelling(str(name))):
            return entry
        near = nearest(_spelling(str(name)), slugs)
        advice = f"did you mean {slugs[near].slug}?" if near else "`judge list` shows them all"
        raise UsageError(f"there is no problem {str(name)!r}; {advice}")

    def select(self, names: _Name | Iterable[_Name]) -> list[Entry]:
        """The problems that these slugs, YAML files and tracks stand for, each once."""
        found = []
        for name in [names] if isinstance(names, str | os.PathLike) else names:
            try:
                found.append(self.find(name))
            except UsageError:
                if not (steps := self.track(str(name)) or self.track(str(name).lower())):
                    raise
                found += steps
        chosen: dict[str, Entry] = {}
        for entry in found:
            if not os.path.samefile(chosen.setdefault(entry.slug, entry).path, entry.path):
                raise UsageError(f"two of the problems are named {entry.slug}; rename one")
        if not chosen:
            raise UsageError("name at least one problem")
        return list(chosen.values())

    def local(self) -> list[Entry]:
        """Those in `./problems`."""
        folder = Path("problems").resolve()
        return [entry for entry in self.entries if entry.folder == folder]

    def track(self, name: str | None) -> list[Entry]:
        return self.tracks.get(name or "", [])

    def places(self, entry: Entry) -> list[Place]:
        """One for each of its tracks, its own first."""
        places = []
        for track, step in entry.steps.items():
            others = [other for other in self.track(track) if other.slug != entry.slug]
            earlier = [other for other in others if other.steps[track] < step]
            later = [other for other in others if other.steps[track] > step]
            last_step = later[-1].steps[track] if later else step
            previous, following = earlier[-1] if earlier else None, later[0] if later else None
            places.append(Place(track, step, last_step, previous, following))
        return places


def list_problems() -> list[Entry]:
    """The problems within reach, by track and in step order."""
    return Catalog().entries


def _spelling(slug: str) -> str:
    return slug.lower().replace("_", "-")


def _index(folder: Path) -> list[Entry]:
    """A folder's entries. Only the files that changed since the last look are parsed."""
    suffixes = KIT_SUFFIX if folder.name == KIT_FOLDER else SUFFIXES
    if not (listing := _listing(folder)):
        return []
    tracks = [each for each in listing if each.is_dir() and is_track_folder(Path(each))]
    files = listing + [file for track in tracks for file in _listing(track)]
    key = f"entries {folder}"
    known = storage.recall(key, dict[str, Entry]) or {}
    current = {}
    for file in files:
        if file.name.lower().endswith(suffixes) and file.is_file():
            facts = file.stat()
            stamp = f"{file.path!a} {facts.st_size} {facts.st_mtime_ns} {facts.st_ctime_ns}"
            current[stamp] = known.get(stamp) or _read_entry(Path(file.path))
    sound = {stamp: entry for stamp, entry in current.items() if not entry.error}
    if sound != known:
        storage.remember(key, sound)
    return list(current.values())


def _listing(folder: os.PathLike[str]) -> list[os.DirEntry[str]]:
    try:
        return [each for each in os.scandir(folder) if not each.name.startswith(".")]
    except OSError:
        return []


def _read_entry(path: Path) -> Entry:
    from judge.problem.heading import read_heading

    try:
        return Entry(path.stem, str(path), *read_heading(path))
    except ProblemError as error:
        return Entry(path.stem, str(path), error=str(error))
