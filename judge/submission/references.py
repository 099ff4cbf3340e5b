"""Follows a file's imports, and the strings in it, to the other files that it needs."""

import re
import sys
from collections.abc import Callable, Iterable, Mapping
from posixpath import basename, dirname, join, splitext

from judge.definitions import Bound, defined_names
from judge.sandbox.facts import folders_around

MAX_DATA_BYTES = 16 << 20
MAX_DATA_FILES = 100

# What course sites and browsers add to the name of a file that they have seen before.
COPY_MARK = re.compile(
    r"(?:-(\d{1,4})|-[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}| ?\((\d{1,4})\))$"
)
_IMPORT = re.compile(r"\bfrom[ \t]+([\w.]+)|\bimport[ \t]+(\([^()]{0,5000}\)|(?:\\\n|[^#;\n])+)")
_STRING = re.compile(r"""["']([^"'\n]{1,300})(?=["'])""")
_LIBRARIES = frozenset({"numpy", "scipy", "matplotlib", "torch", "submission"})


class Mentions:
    """The names that some code imports, and the parts of paths that its strings spell."""

    def __init__(self, texts: Iterable[str] = ()) -> None:
        self.words: set[str] = set()
        self.imported: set[str] = set()
        self.spelt: set[str] = set()
        self._suffixes: set[str] = set()
        for text in texts:
            self.add(text)

    def add(self, text: str) -> None:
        self.words.update(re.findall(r"\w+", text))
        self.imported.update(re.findall(r"\w+", " ".join(map(" ".join, _IMPORT.findall(text)))))
        strings = _STRING.findall(text)
        self.spelt.update(part for string in strings for part in re.split(r"[/\\]", string))
        self._suffixes.update(f".{each.rpartition('.')[2]}" for each in strings if "." in each)
        if "import_module" in text or "__import__" in text:
            self.imported.update(part for string in strings for part in string.split("."))

    def names_data(self, path: str) -> bool:
        """Whether a string spells the file's name, its folder's or its suffix."""
        names = basename(path), basename(dirname(path))
        is_named = any(name and name in self.spelt for name in names)
        return is_named or splitext(path)[1] in self._suffixes

    def data_among(self, sizes: Mapping[str, int]) -> list[str]:
        """As many of those as fit. The ones that are named in full come first."""
        taken: list[str] = []
        room = MAX_DATA_BYTES
        for path in sorted(sizes, key=lambda p: (basename(p) not in self.spelt, sizes[p], p)):
            if self.names_data(path) and sizes[path] <= room and len(taken) < MAX_DATA_FILES:
                taken.append(path)
                room -= sizes[path]
        return taken


def follow(
    start: str,
    mentions: Mentions,
    entries: Callable[[str], Iterable[str]],
    module: Callable[[str], str | None],
) -> tuple[dict[str, str], list[str]]:
    """The modules that a file reaches, and the other files in the folders that those reach.

    `entries` lists a folder, as paths; a folder's ends in `/`. `module` reads a `.py` file.
    """
    around = folders_around(start)
    unused = [path for folder in around for path in entries(folder) if path not in (start, *around)]
    modules: dict[str, str] = {}
    while named := {path for path in unused if _is_named(path, mentions)}:
        unused = [path for path in unused if path not in named]
        for path in sorted(named):
            if path.endswith("/"):
                unused += entries(path)
            elif (text := module(path)) is not None and _may_stand_in(path, text, mentions):
                modules[path] = text
                mentions.add(text)
    return modules, [path for path in unused if not path.endswith(("/", ".py", ".ipynb"))]


def package_depth(path: str, text: str, has_init: Callable[[str], bool]) -> int:
    """How many packages are around a file: all that have `__init__.py`, or that its imports ask."""
    folders = folders_around(path)
    marked = next((at for at, folder in enumerate(folders) if not has_init(folder)), len(folders))
    dots = re.findall(r"(?m)^[ \t]*from[ \t]+(\.{1,8})", text)
    return max([marked, *map(len, dots)])


def stem_and_copy(path: str) -> tuple[str, int]:
    """A file's name as its author gave it, and which copy this is."""
    stem = basename(path).partition(".")[0]
    mark = COPY_MARK.search(stem)
    return (stem[: mark.start()], int(mark[1] or mark[2] or 1)) if mark else (stem, 0)


def original_path(path: str) -> str:
    """Without its suffix, or any mark of a copy."""
    return join(dirname(path), stem_and_copy(path)[0])


def _is_named(path: str, mentions: Mentions) -> bool:
    if path.endswith("/"):
        name = basename(path[:-1])
        return name not in _LIBRARIES and (name in mentions.imported or name in mentions.spelt)
    stem, suffix = splitext(basename(path))
    return suffix == ".py" and (stem == "__init__" or stem in mentions.imported)


def _may_stand_in(path: str, text: str, mentions: Mentions) -> bool:
    """A file with the name of a standard module takes its place only if it is used."""
    name = basename(path)[:-3]
    if name in sys.stdlib_module_names:
        return not mentions.words.isdisjoint(defined_names(text, Bound.AS_VARIABLE))
    return name not in _LIBRARIES
