"""Reads the Python out of a Jupyter notebook, keeping every line where it was."""

import re
import textwrap

import msgspec
from msgspec import Struct

MAX_CELLS = 5000

_PYTHON_CELL_MAGICS = ("capture", "file", "judge", "prun", "time", "writefile")
_CELL_MAGIC = re.compile(r"\s*%%(\w+).*")
_LINE_MAGIC = re.compile(
    r"(?P<indent>[ \t]*)(?:%time +(?P<timed>.+)|[%!?].*|\w[\w., ]*= *[%!].*|[\w.]+\?\??[ \t]*$)",
    re.MULTILINE,
)
# Enough of Python's grammar to tell where a statement starts: `% n` may continue an expression.
_TOKEN = re.compile(
    r"""("{3}|'{3})(?:\\.|[^\\])*?(?:\1|\\?\Z)|(["'])(?:\\.|[^\\\n])*?(?:\2|\\?$)"""
    r"|\#[^\n]*|\\\n|[][(){}\n]",
    re.DOTALL | re.MULTILINE,
)


class _Cell(Struct):
    cell_type: str
    source: str | list[str] = ""


class _Notebook(Struct):
    cells: list[_Cell]


def read_cells(name: str, text: str, limit: int) -> dict[str, str]:
    """The code cells by label. Raises ValueError for no notebook, or more code than `limit`."""
    try:
        cells = msgspec.json.decode(text, type=_Notebook).cells
    except (msgspec.DecodeError, RecursionError) as error:
        raise ValueError(str(error)) from None
    sources = {
        f"{name}, cell {number}": "".join(cell.source)
        for number, cell in enumerate(cells, 1)
        if cell.cell_type == "code" and cell.source
    }
    if sum(map(len, sources.values())) > limit or len(sources) > MAX_CELLS:
        raise ValueError(f"it has more than {limit >> 20} MB or {MAX_CELLS:,} cells of code")
    return {label: code for label in sources if (code := without_magics(sources[label])).strip()}


def without_magics(cell: str) -> str:
    cell = re.sub(r"\r\n?", "\n", cell)
    if magic := _CELL_MAGIC.match(cell):
        if magic[1] not in _PYTHON_CELL_MAGICS:
            return ""
        cell = "\n" * magic[0].count("\n") + cell[magic.end() :]
    if cell.lstrip("\n").startswith((" ", "\t")):  # IPython accepts a cell that is all indented
        cell = textwrap.dedent(cell)
    pieces, start = [], 0
    while start < len(cell):
        if magic := _LINE_MAGIC.match(cell, start):
            end = magic.end()
            while cell[end - 1] == "\\" and end < len(cell):
                found = cell.find("\n", end + 1)
                end = len(cell) if found < 0 else found
            blank_lines = "\n" * cell.count("\n", start, end)
            pieces.append(magic["indent"] + (magic["timed"] or "pass") + blank_lines)
        else:
            end = _end_of_statement(cell, start)
            pieces.append(cell[start:end])
        start = end
    return "".join(pieces)


def _end_of_statement(cell: str, start: int) -> int:
    depth = 0
    for token in _TOKEN.finditer(cell, start):
        depth += (token[0] in "([{") - (token[0] in ")]}")
        if token[0] == "\n" and depth <= 0:
            return token.end()
    return len(cell)
