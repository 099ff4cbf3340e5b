"""The problems that an assignment's names stand for."""

import os
from collections.abc import Iterable
from pathlib import Path

from judge.course.store.tracks import Settled
from judge.problem.catalog import Catalog
from judge.problem.entry import Entry
from judge.wording import some


class Selection:
    """A track keeps the problems that it had when it was first served or graded into a folder."""

    def __init__(
        self, untrusted: Iterable[Path] = (), settled: Settled | None = None, home: Path = Path()
    ) -> None:
        self._catalog, self._settled = Catalog(untrusted, home), settled or Settled()
        self.tracks: dict[str, list[str]] = {}
        """The slugs of each track that was named."""

    def entries(self, names: Iterable[str | os.PathLike[str]]) -> list[Entry]:
        """Raises UsageError."""
        return self._catalog.select([each for name in names for each in self._expanded(name)])

    def notes(self, chosen: Iterable[str]) -> list[str]:
        known = set(chosen)
        gained = {
            track: [entry.slug for entry in self._catalog.track(track) if entry.slug not in known]
            for track in self.tracks
        }
        return [
            f"The track {track} has gained {some(slugs)}. This assignment stays as it was, "
            "unless you name those too."
            for track, slugs in gained.items()
            if slugs
        ]

    def _expanded(self, name: str | os.PathLike[str]) -> list[str | os.PathLike[str]]:
        entries = self._catalog.select(name)
        track, slugs = str(name).lower(), [entry.slug for entry in entries]
        if track in slugs or (entries[0].track or "").lower() != track:
            return [name]
        self.tracks[track] = self._settled.slugs(track, slugs)
        return list(self.tracks[track])
