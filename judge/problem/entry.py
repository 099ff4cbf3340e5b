"""What a listing knows of a problem, without reading all of it."""

from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from judge.problem.paths import KIT_SUFFIX, private_folders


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
    def file(self) -> Path:
        return Path(self.path)

    @property
    def is_from_kit(self) -> bool:
        return self.path.endswith(KIT_SUFFIX)

    @property
    def folder(self) -> Path:
        """The bank, kit or `problems` folder that it is in."""
        return private_folders(self.file)[0]

    @property
    def steps(self) -> dict[str, int]:
        """Its step in each of its tracks, its own first."""
        own = {self.track: self.step} if self.track and self.step else {}
        return own | {name: step for name, step in self.also_in.items() if name not in own}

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
