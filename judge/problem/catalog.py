"""The problems within reach: those in `./problems`, then in a practice kit, then bundled."""

import os
from collections.abc import Iterable
from functools import cached_property
from itertools import groupby
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from judge import storage
from judge.errors import UsageError
from judge.problem.entry import Entry
from judge.problem.paths import BANK, KIT_FOLDER, KIT_SUFFIX, SUFFIXES, as_slug, is_track_folder
from judge.storage import StrPath
from judge.wording import nearest


class TrackPosition(Struct, frozen=True):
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
                if earlier := found.get(as_slug(entry.slug)):
                    if earlier.folder == folder:
                        paths = sorted(os.path.relpath(e.path, folder) for e in (earlier, entry))
                        both = " and ".join(paths)
                        raise UsageError(f"{both} in {folder} have the same slug; rename one")
                    # Even a broken file hides it, so that nobody is graded on the wrong problem.
                    entry = replace(entry, names=entry.names or earlier.names, hides_bundled=True)
                found[as_slug(entry.slug)] = entry
        return sorted(found.values(), key=lambda e: (not e.track, e.track, e.step, e.slug))

    @cached_property
    def tracks(self) -> dict[str, list[Entry]]:
        """Each track's steps in order. A problem in several has each one's `track` and `step`."""
        steps = [entry.seen_from(track) for entry in self.entries for track in entry.steps]
        steps.sort(key=lambda entry: (entry.track, entry.step, entry.slug))
        return {track: list(each) for track, each in groupby(steps, lambda e: e.track or "")}

    def find(self, name: StrPath) -> Entry:
        """The problem with this slug, or in this YAML file."""
        path = Path(name)
        if path.suffix.lower() in (*SUFFIXES, KIT_SUFFIX):
            if not path.is_file():
                is_slug = any(entry.slug == path.stem for entry in self.entries)
                advice = f"; did you mean the slug {path.stem}?" if is_slug else ""
                raise UsageError(f"there is no problem file {path}{advice}")
            return _read_entry(path)
        slugs = {as_slug(entry.slug): entry for entry in self.entries}
        if entry := slugs.get(as_slug(str(name))):
            return entry
        near = nearest(as_slug(str(name)), slugs)
        advice = f"did you mean {slugs[near].slug}?" if near else "`judge list` shows them all"
        raise UsageError(f"there is no problem {str(name)!r}; {advice}")

    def select(self, names: StrPath | Iterable[StrPath]) -> list[Entry]:
        """The problems that these slugs, YAML files and tracks stand for, each once."""
        found = []
        for name in [names] if isinstance(names, str | os.PathLike) else names:
            try:
                found.append(self.find(name))
            except UsageError:
                if not (steps := self.track(str(name))):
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

    def track(self, name: str) -> list[Entry]:
        """Its steps, or none if there is no such track."""
        return self.tracks.get(name) or self.tracks.get(name.lower(), [])

    def places(self, entry: Entry) -> list[TrackPosition]:
        """One for each of its tracks, its own first."""
        places = []
        for track, step in entry.steps.items():
            others = [other for other in self.track(track) if other.slug != entry.slug]
            earlier = [other for other in others if other.steps[track] < step]
            later = [other for other in others if other.steps[track] > step]
            last_step = later[-1].steps[track] if later else step
            previous, following = earlier[-1] if earlier else None, later[0] if later else None
            places.append(TrackPosition(track, step, last_step, previous, following))
        return places


def list_problems() -> list[Entry]:
    """The problems within reach, by track and in step order."""
    return Catalog().entries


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
    from judge.problem.skimming import read_entry  # late, as it imports the YAML parser

    return read_entry(path)
