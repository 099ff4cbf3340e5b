"""The statements of an answer, each reduced to what renaming and formatting leave alone."""

import builtins
import keyword
import re
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from hashlib import blake2b
from typing import NamedTuple

from judge.course.similarity.lines import LogicalLine, definitions, lines

MAX_STATEMENTS = 2000
MAX_CHARACTERS = 2000  # of one line

_TOKEN = re.compile(
    r'[rbfuRBFU]{0,2}"\d+"|\.?\d[\d_.]*(?:[eE][-+]?\d+)?|\.?[^\W\d]\w*|[-+*/%@&|^<>=!:]=|\S'
)
_KEYWORDS = frozenset([*keyword.kwlist, "bool", "float", "int"])
_BUILTINS = frozenset(vars(builtins))
# What starts with these is mostly set by the problem.
_IGNORED = {"@", "async", "class", "def", "from", "import"}
_PUNCTUATION = frozenset("(),")  # which formatters add and take away

Shape = int


class StatementShape(NamedTuple):
    shape: Shape
    file: str
    line: LogicalLine


def statements(files: Mapping[str, str], names: Sequence[str]) -> list[StatementShape]:
    """Those in the definitions of `names`, and in every definition that they lead to."""
    unread = dict(_definitions_in(*files.items()))
    found, wanted = [], list(names)
    while wanted:
        for file, body in unread.pop(wanted.pop(), ()):
            for line in body:
                shapes, mentioned = _read(line.code[:MAX_CHARACTERS])
                for shape in shapes:
                    found.append(StatementShape(shape, file, line))
                if len(found) >= MAX_STATEMENTS:
                    return found
                if unread:
                    wanted += sorted(unread.keys() & mentioned)
    return found


@lru_cache(1)  # the same files often answer the next problem too
def _definitions_in(*files: tuple[str, str]) -> dict[str, list[tuple[str, list[LogicalLine]]]]:
    found: dict[str, list[tuple[str, list[LogicalLine]]]] = {}
    for file, text in files:
        for name, body in definitions(text).items():
            found.setdefault(name, []).append((file, body))
    return found


def everything_in(text: str) -> set[int]:
    """The shapes and the comments."""
    found: set[int] = set()
    for _, line in lines(text):
        found.update(_read(line.code[:MAX_CHARACTERS])[0], line.comments)
    return found


@lru_cache(2048)  # a class writes the same lines over and over
def _read(code: str) -> tuple[tuple[Shape, ...], tuple[str, ...]]:
    """The shapes of a line's statements, and the words in it."""
    tokens = _TOKEN.findall(code)
    parts = _split(tokens) if ";" in code or ":" in code else [tokens]
    shapes = [_shape(part) for part in parts if _says_something(part)]
    return tuple(shapes), tuple(token.lstrip(".") for token in tokens)


def _split(tokens: list[str]) -> Iterator[list[str]]:
    """At `;` and after the head of a block, and without the annotation in `x: int = 0`."""
    depth = 0
    part: list[str] = []
    is_annotation = False
    for token in tokens:
        if token in "([{":
            depth += 1
        elif token in ")]}":
            depth -= 1
        elif not depth and part:
            if token == ";" or (token == ":" and keyword.iskeyword(part[0])):
                yield part
                part, is_annotation = [], False
                continue
            if token in ":=":
                is_annotation = token == ":" and "=" not in part and "lambda" not in part
        if not is_annotation:
            part.append(token)
    yield part


def _says_something(tokens: list[str]) -> bool:
    """A docstring, like any one word alone, doesn't."""
    return len(tokens) > 1 and tokens[0] not in _IGNORED


def _shape(tokens: list[str]) -> Shape:
    """The writer's own names become numbers, in the order in which the statement has them."""
    own: dict[str, str] = {}
    kept = []
    depth, before = 0, ""
    for token, after in zip(tokens, [*tokens[1:], ""], strict=True):
        if token in _PUNCTUATION:
            depth += (token == "(") - (token == ")")
        elif token.isidentifier():
            is_python = token in _KEYWORDS or (after == "(" and token in _BUILTINS)
            is_option = after == "=" and depth > 0
            kept.append(token if is_python or is_option else own.setdefault(token, f"${len(own)}"))
        elif before == "self" and token[0] == ".":
            kept.append(own.setdefault(token, f".{len(own)}"))
        else:
            kept.append(_literal(token) if len(token) > 1 else token)
        before = token
    digest = blake2b(" ".join(kept).encode(errors="replace"), digest_size=8).digest()
    return int.from_bytes(digest, "little")


@lru_cache(1024)
def _literal(token: str) -> str:
    """One spelling for `1.`, `1.0` and `1`, and for a string whatever its prefix."""
    try:
        return f"{float(token):.15g}"
    except ValueError:
        return token.lstrip("rbfuRBFU")
