"""Cuts source into its definitions, and those into lines without comments or line breaks.

Only patterns are used, since a stranger's file can crash Python's parser, or may not parse at all.
"""

import re
import zlib
from typing import NamedTuple

MIN_WORDS = 4  # of a comment that two people wouldn't write alike by chance
MAX_COMMENTS = 3  # for one line

# A string that isn't closed runs as far as it can, so that no text is scanned twice.
_STRING_OR_COMMENT = re.compile(
    r"#[^\n]*"
    r'|"""(?:[^"\\]+|\\.?|"(?!""))*(?:""")?'
    r"|'''(?:[^'\\]+|\\.?|'(?!''))*(?:''')?"
    r'|"(?:[^"\\\n]+|\\.?)*"?'
    r"|'(?:[^'\\\n]+|\\.?)*'?",
    re.DOTALL,
)
_DEFINITION = re.compile(r"(?:async\s+)?(?:def|class)\s+(\w+)")
_ASSIGNMENT = re.compile(r"(\w+)\s*=\s*(?:lambda\b|[^\W\d][\w.]*$|partial\()")
_ALIAS = re.compile(r"\b(\w+)\s+as\s+(\w+)")


class LogicalLine(NamedTuple):
    """What Python takes as one line, with the numbers of those that it is written on."""

    code: str
    first: int
    last: int
    comments: tuple[int, ...]
    """A checksum for each that is on it or above it."""


def definitions(text: str) -> dict[str, list[LogicalLine]]:
    """The outermost functions and classes by name, and other names for them. Nothing else."""
    found: dict[str, list[LogicalLine]] = {}
    body: list[LogicalLine] | None = None
    margin = 0
    for indent, line in lines(text):
        if body is not None and indent > margin:
            body.append(line)
        elif named := _DEFINITION.match(line.code) or _ASSIGNMENT.match(line.code):
            body, margin = found.setdefault(named[1], []), indent
            body.append(line)
        else:
            body = None
            if line.code.startswith("from "):
                for name, alias in _ALIAS.findall(line.code):
                    found.setdefault(alias, []).append(line._replace(code=f"import {name}"))
    return found


def lines(text: str) -> list[tuple[int, LogicalLine]]:
    """Each with its indent. A string is a number in quotes, which stands for its content."""
    found = []
    pieces: list[str] = []
    comments: tuple[int, ...] = ()
    depth = indent = first = 0
    for number, written in enumerate(_STRING_OR_COMMENT.sub(_stand_in, text).split("\n"), 1):
        code, _, comment = written.partition("#")
        if comment:
            comments = (*comments, int(comment))[-MAX_COMMENTS:]
        if not (code := code.strip()):
            continue
        if not pieces or code.startswith(("def ", "class ")):  # a bracket was never closed
            pieces, depth, first = [], 0, number
            indent = len(written) - len(written.lstrip())
        pieces.append(code.removesuffix("\\"))
        depth += code.count("(") + code.count("[") + code.count("{")
        depth -= code.count(")") + code.count("]") + code.count("}")
        if depth <= 0 and code[-1] != "\\":
            found.append((indent, LogicalLine(" ".join(pieces), first, number, comments)))
            pieces, comments = [], ()
    return found


def _stand_in(match: re.Match[str]) -> str:
    text = match[0]
    if text[0] == "#":
        words = text.lstrip("#").lower().split()
        return f"#{_checksum(' '.join(words))}" if len(words) >= MIN_WORDS else ""
    content = "" if "{" in text else text.strip("'\"")  # one with fields may hold names
    breaks = "\\\n" * text.count("\n")
    return f'{breaks}"{_checksum(content)}"'


def _checksum(text: str) -> int:
    return zlib.crc32(text.encode(errors="replace"))
