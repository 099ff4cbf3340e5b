"""Whether a folder has the shape of a class or of one student's work."""

from collections import Counter
from collections.abc import Collection, Iterable
from enum import Enum, auto

from msgspec import Struct
from msgspec.structs import replace

from judge.course.intake.names import Names
from judge.course.intake.sites import recognise
from judge.submission.files import File, Folder
from judge.submission.references import Mentions
from judge.submission.work import claims, is_zip, read_work

Sketch = dict[str, set[str]]  # for each file's path, the problems' names that it defines


class Shape(Enum):
    CLASS = auto()
    STUDENT = auto()
    SPARSE = auto()  # only people's names, and too few answers to tell by
    EITHER = auto()


class Entry(Struct):
    """The file, folder or zip of one name, with the other files of that name."""

    name: str
    is_personal: bool
    defines: set[str] = set()
    inside: Sketch = {}
    imports: set[str] = set()
    """What its answers import."""

    @property
    def is_package(self) -> bool:
        return "__init__.py" in self.inside


class Shapes:
    def __init__(self, names: Names, defined: Collection[str]) -> None:
        self._names, self._defined = names, defined

    def read(self, folder: Folder) -> list[Entry]:
        """Each entry is read as one student's work would be, within the same budget."""
        sketch: Sketch = {}
        imports: dict[str, set[str]] = {}
        for name, node in folder.items():
            reading = read_work({name: node}, self._defined)
            sketch |= {path: set() for path in reading.paths or [f"{name}/"]}
            for path, source in reading.work.sources.items():
                sketch[path] = set(claims(source.text, self._defined))
                if sketch[path] and path == name:
                    imports[self._names.author(name)] = Mentions([source.text]).imported
        return [replace(e, imports=imports.get(e.name, set())) for e in self._entries(sketch, "")]

    def within(self, entry: Entry) -> tuple[Shape, list[str]]:
        """The shape of what an entry holds, and the names of the answers there."""
        sketch = entry.inside
        while len({path.partition("/")[0] for path in sketch}) == 1 and all(
            "/" in p for p in sketch
        ):
            sketch = {path.partition("/")[2]: defined for path, defined in sketch.items()}
        entries = self._entries(sketch, entry.name if entry.is_personal else "")
        answers = [each.name for each in entries if each.defines]
        tops = {path.partition("/")[0] for path in sketch if sketch[path]}
        if tops and len(recognise(dict.fromkeys(tops, File()), self._names)) == len(tops):
            return Shape.CLASS, answers
        return shape_of(entries), answers

    def are_sections(self, entries: list[Entry]) -> bool:
        """Whether most hold a class each. One student among others can't make it so."""
        shapes = Counter(self.within(entry)[0] for entry in entries if entry.defines)
        classes = shapes[Shape.CLASS]
        return classes > shapes[Shape.STUDENT] and 2 * classes >= shapes.total()

    def _entries(self, sketch: Sketch, owner: str) -> list[Entry]:
        entries: dict[str, Entry] = {}
        for path, defined in sketch.items():
            top, slash, rest = path.partition("/")
            name = top if slash and not is_zip(top) else self._names.author(top)
            entry = entries.setdefault(name, Entry(name, self._names.is_personal(name, owner)))
            entry.defines |= defined
            if slash:
                entry.inside[rest] = defined
        return list(entries.values())


def shape_of(entries: list[Entry]) -> Shape:
    """Classmates have personal names and answer the same problem. One student's files don't."""
    answers = [entry for entry in entries if entry.defines]
    personal = [entry for entry in entries if entry.is_personal]
    named = [entry for entry in answers if entry.is_personal]
    if not personal or (answers and not named):
        return Shape.STUDENT
    if are_rivals(answers):
        return Shape.CLASS if 4 * len(named) > 3 * len(answers) else Shape.EITHER
    folders = [entry for entry in personal if entry.inside]
    is_project = len(folders) == 1 and folders[0].is_package and bool(folders[0].defines)
    if named and personal != entries:
        return Shape.STUDENT if len(personal) == 1 or is_project else Shape.EITHER
    is_linked = any(
        other.name in entry.imports - {entry.name} for entry in named for other in entries
    )
    is_doubtful = len(named) > 1 or is_linked or (is_project and len(entries) > 1)
    return Shape.EITHER if is_doubtful else Shape.SPARSE


def are_rivals(entries: Iterable[Entry]) -> bool:
    homes = Counter(name for entry in entries for name in entry.defines)
    return any(count > 1 for count in homes.values())
