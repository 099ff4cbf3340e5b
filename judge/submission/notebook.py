"""Reads the Python out of a Jupyter notebook, keeping every line where it was."""

import json

import msgspec
from msgspec import Struct

from judge.definitions import conflict_line
from judge.submission.ipython import from_cell

MAX_CELLS = 5000
MAX_CONTAINERS = 1_000_000  # in a notebook that has to be decoded with all of its outputs


class _Cell(Struct):
    cell_type: str
    source: str | list[str] | None = None
    input: str | list[str] | None = None
    """The source, in nbformat 3."""


class _Worksheet(Struct):
    cells: list[_Cell]


class _Notebook(Struct):
    cells: list[_Cell] | None = None
    worksheets: list[_Worksheet] | None = None
    """Where nbformat 3 keeps the cells."""


def read_cells(name: str, text: str, limit: int) -> dict[str, str]:
    """The code cells by label. Raises ValueError for no notebook, or more code than `limit`."""
    sources = {
        f"{name}, cell {number}": "".join(source).encode(errors="replace").decode()
        for number, cell in enumerate(_cells(text), 1)
        if cell.cell_type == "code" and (source := cell.source or cell.input)
    }
    if sum(map(len, sources.values())) > limit or len(sources) > MAX_CELLS:
        raise ValueError(f"it has more than {limit >> 20} MB or {MAX_CELLS:,} cells of code")
    return {label: code for label in sources if (code := from_cell(sources[label])).strip()}


def _cells(text: str) -> list[_Cell]:
    try:
        notebook = _decode(text)
    except (ValueError, msgspec.DecodeError, RecursionError) as error:
        if line := conflict_line(text):
            raise ValueError(f"it has merge-conflict markers, from line {line}") from None
        raise ValueError(str(error)) from None
    if notebook.worksheets is not None:
        return [cell for sheet in notebook.worksheets for cell in sheet.cells]
    if notebook.cells is None:
        raise ValueError("it has no list of cells")
    return notebook.cells


def _decode(text: str) -> _Notebook:
    try:
        return msgspec.json.decode(text, type=_Notebook)
    except msgspec.DecodeError:
        if text.count("[") + text.count("{") > MAX_CONTAINERS:
            raise
        # Jupyter reads and writes with `json`, which allows NaN and lone surrogates.
        return msgspec.convert(json.loads(text), _Notebook)
