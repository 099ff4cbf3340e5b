"""Reads a spreadsheet that was saved as text."""

import csv
import io
import json
import re
import unicodedata
from pathlib import Path

from msgspec import Struct

from judge.errors import UsageError, trying_to

MAX_BYTES = 64 << 20

_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
# `1,250` is left out, since it may be a thousand and more.
_NUMBER = re.compile(r"\+?(\d+\.?\d*|\.\d+|\d+,\d\d?|0,\d+)([eE][-+]?\d\d?)?")


class SheetRow(Struct, frozen=True):
    number: int
    cells: list[str]

    def __getitem__(self, column: int | None) -> str:
        """Empty where there is no such column."""
        if column is None or column >= len(self.cells):
            return ""
        return " ".join(self.cells[column].split())

    def id_in(self, column: int | None) -> str:
        """Without the `.0` that a spreadsheet may add."""
        return re.sub(r"^(\d+)[.,]0$", r"\1", self[column])


class Sheet(Struct, frozen=True):
    path: Path
    lines: list[SheetRow]
    """Without those that say nothing."""
    delimiter: str

    def fault(self, line: SheetRow, message: str) -> UsageError:
        return UsageError(f"{self.path}:{line.number}: {message}")

    def below(self, header: SheetRow) -> list[SheetRow]:
        """Raises UsageError for a line whose cells have slipped out from under their headings."""
        lines = [line for line in self.lines if line.number > header.number]
        for line in lines:
            if "".join(line.cells[len(header.cells) :]).strip():
                fix = f"put a cell that holds {self.delimiter!r} in double quotes"
                raise self.fault(line, f"this has more cells than the header; {fix}")
        return lines


def read_sheet(path: Path) -> Sheet:
    """Raises UsageError."""
    with trying_to(f"read {path}"), open(path, "rb") as file:
        data = file.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise UsageError(f"{path} is larger than {MAX_BYTES >> 20} MB")
    if data.startswith(_WORKBOOKS):
        raise UsageError(f"{path} is a workbook; save it as CSV UTF-8")
    try:
        text = data.decode(json.detect_encoding(data))
        for delimiter in "\t;,":  # a comma comes last, since names and numbers hold them too
            lines = _split(text, delimiter)
            if 2 * sum(len(line.cells) > 1 for line in lines) > len(lines):
                break
        _split(text, delimiter, strict=True)
    except UnicodeDecodeError:
        raise UsageError(f"{path} isn't in Unicode; save it as CSV UTF-8") from None
    except csv.Error as error:
        raise UsageError(f"{path} can't be read ({error}); check its double quotes") from None
    return Sheet(path, lines, delimiter)


def number_in(cell: str) -> float | None:
    """With a decimal point or a decimal comma. None if it is no number, or a negative one."""
    text = unicodedata.normalize("NFKC", cell)
    return float(text.replace(",", ".")) if _NUMBER.fullmatch(text) else None


def _split(text: str, delimiter: str, strict: bool = False) -> list[SheetRow]:
    csv.field_size_limit(MAX_BYTES)  # Moodle's worksheet holds whole essays
    stream = io.StringIO(text, newline="")
    reader = csv.reader(stream, delimiter=delimiter, skipinitialspace=True, strict=strict)
    return [
        SheetRow(reader.line_num, cells) for cells in reader if re.search(r"\w", "".join(cells))
    ]
