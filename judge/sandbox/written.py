"""Takes the files that `%%writefile` cells write out of a program's parts."""

import posixpath
import re
from collections.abc import Sequence

from judge.definitions import Bound, how_bound
from judge.sandbox.facts import Program

Pieces = list[tuple[str, str]]  # source with its labels, each line where its label has it

MAX_WRITES = 100  # later ones run as cells

_MARK = "# %%writefile, "
_HEADING = rf"{_MARK}(\d{{1,7}}) lines (to|onto) ([^\0]{{1,200}})"


def heading(path: str, lines: int, append: bool) -> str:
    """The comment that stands for the magic, above the lines that it writes."""
    return f"{_MARK}{lines} lines {'onto' if append else 'to'} {path}"


def split(program: Program, names: Sequence[str]) -> tuple[Pieces, dict[str, Pieces]]:
    """The code that runs, and the files that it writes by path.

    A written file is also run if it alone defines one of `names`.
    """
    if not any(_MARK in source for source in program.parts.values()):
        return list(program.parts.items()), {}
    code: Pieces = []
    files: dict[str, Pieces] = {}
    imported: set[str] = set()  # a module that is loaded doesn't change with its file
    writes = 0
    reloads = any("reload" in source for source in program.parts.values())
    for label, source in program.parts.items():
        lines = source.split("\n")
        for at, line in enumerate(lines):
            if (found := re.fullmatch(_HEADING, line)) and (writes := writes + 1) <= MAX_WRITES:
                path = posixpath.normpath(program.folders[0] + found[3])
                body = slice(at + 1, at + 1 + int(found[1]))
                piece = label, "\n" * (at + 1) + "\n".join(lines[body])
                lines[body] = [""] * len(lines[body])
                if path not in imported:
                    if found[2] == "to":
                        files.pop(path, None)
                    files.setdefault(path, []).append(piece)
            elif line.startswith(("import ", "from ")) and not reloads:
                words = {f"{word}.py" for word in re.findall(r"\w+", line)}
                imported.update(path for path in files if posixpath.basename(path) in words)
        code.append((label, "\n".join(lines)))
    lacking = [name for name in names if not _binds(code, name)]
    answers = [
        piece
        for path, pieces in files.items()
        if path.endswith(".py") and any(_binds(pieces, name) for name in lacking)
        for piece in pieces
    ]
    return answers + code, files


def data(program: Program) -> dict[str, bytes]:
    """The written files that aren't modules."""
    return {
        path: "".join(text.lstrip("\n").removesuffix("\n") + "\n" for _, text in pieces).encode()
        for path, pieces in split(program, ())[1].items()
        if not path.endswith(".py")
    }


def _binds(pieces: Pieces, name: str) -> bool:
    return any(how_bound(source, name) > Bound.AS_LOCAL for _, source in pieces)
