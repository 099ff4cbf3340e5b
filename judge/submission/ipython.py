"""Turns IPython's syntax into the Python that has the same effect, with every line where it was.

Valid Python comes through unchanged.
"""

import re
import textwrap
from collections.abc import Callable

from judge.definitions import is_from_colab
from judge.sandbox.written import heading

MAX_TARGET = 200  # characters before the `=` of `files = !ls`

_COLAB = "# Commented out IPython magic to ensure Python compatibility."
_RUNNING_CELL_MAGICS = ("capture", "judge", "prun", "time")
_WRITING_MAGICS = ("file", "writefile")
_PYLAB = "import numpy; import numpy as np; import matplotlib.pyplot as plt"
_PYLAB_ALL = "; ".join(f"from numpy{part} import *" for part in (".fft", ".random", ".linalg", ""))

_CELL_MAGIC = re.compile(r"\s*%%(\w+)(.*)")
_PROMPT = re.compile(r"[ \t]*(?:>>>(?!>)|In \[\d+\]:) ?")
_CONTINUATION = re.compile(r"[ \t]*\.{3,}:?(?: |$)", re.MULTILINE)
_ESCAPE = re.compile(
    r"""(?:
        (?:!|%+[ ]?[A-Za-z]|[/,;][A-Za-z_]).*
        | \?.* | [\w.*\[\]-]+\?\??[ \t]*$
        # IPython takes these without their %.
        | (?:cat|cd|conda|cp|ls|mkdir|mv|pip|rm)[ ]+(?!(?:and|if|in|is|not|or)\b)
          (?:[\w"'~]|\.\.|[/-]+\w)[^\n()]*$
    )""",
    re.MULTILINE | re.VERBOSE,
)
_MARKDOWN = re.compile(r'"""([^"]*(?:"(?!"")[^"]*)*"?)"""$', re.MULTILINE)
_ASSIGNED_ESCAPE = re.compile(r"=[ \t]*(?=[%!])")
# Enough of Python's grammar to tell where a statement starts: `% n` may continue an expression.
_TOKEN = re.compile(
    r"""("{3}|'{3})(?:\\.|[^\\])*?(?:\1|\\?\Z)|(["'])(?:\\.|[^\\\n])*?(?:\2|\\?$)"""
    r"|\#[^\n]*|\\\n|[][(){}\n]",
    re.DOTALL | re.MULTILINE,
)


def from_cell(cell: str) -> str:
    cell = re.sub(r"\r\n?", "\n", cell)
    start = ""
    while magic := _CELL_MAGIC.match(cell):
        start += "\n" * magic[0].count("\n")
        cell = cell[magic.end() :]
        if magic[1] in _WRITING_MAGICS:
            return start + _written(magic[2], cell)
        if magic[1] not in _RUNNING_CELL_MAGICS:
            return ""
    if cell.lstrip("\n").startswith((" ", "\t")):  # IPython accepts a cell that is all indented
        cell = textwrap.dedent(cell)
    return start + _without_escapes(cell)


def from_script(text: str) -> str:
    """A `.py` file, which may have been downloaded from Colab or pasted together from cells."""
    if (magic := _CELL_MAGIC.match(text)) and magic[1] in _WRITING_MAGICS:
        return from_cell(text)
    if is_from_colab(text):
        text = _rewritten(text, _plain_markdown)
    first, *others = text.split(_COLAB)
    return _COLAB.join([_without_escapes(first), *map(_from_colab, others)])


def _plain_markdown(text: str, start: int) -> tuple[str, int]:
    """Colab quotes a text cell as it is, though `\\xi` or a last `"` breaks a Python string."""
    if markdown := _MARKDOWN.match(text, start):
        return '"""' + markdown[1].replace("\\", "/").replace('"', "'") + '"""', markdown.end()
    is_escape = _start_of_escape(text, start) is not None
    end = _end_of_line(text, start) if is_escape else _end_of_statement(text, start)
    return text[start:end], end


def _from_colab(text: str) -> str:
    """Colab comments out all of a cell that has a cell magic, and elsewhere each `%` line."""
    cell = ""
    if commented := re.match(r"(?:\n# ?)*\n# %%\w.*(?:\n#.*)*", text):
        cell = from_cell(re.sub(r"(?m)^# ?", "", commented[0]))
        cell += "\n" * (commented[0].count("\n") - cell.count("\n"))
        text = text[commented.end() :]
    # It takes an indented `% (a, b)` that continues a line for a magic too.
    return cell + _without_escapes(re.sub(r"(?m)^# (?=[ \t]*%[a-z]|[ \t]{2,}% ?\()", "", text))


def _written(options: str, body: str) -> str:
    append = re.match(r"\s*(?:-a|--append)\s", options)
    path = options[append.end() if append else 0 :].strip().strip("\"'")
    path = path.removeprefix("/content/") or "nameless"  # Colab's working folder
    return heading(path, body.count("\n"), bool(append)) + body


def _rewritten(code: str, step: Callable[[str, int], tuple[str, int]]) -> str:
    """`step` gives the Python for the piece at a place in the code, and where that piece ends."""
    pieces, start = [], 0
    while start < len(code):
        piece, start = step(code, start)
        pieces.append(piece)
    return "".join(pieces)


def _without_escapes(code: str) -> str:
    return _rewritten(code, _session_or_statement)


def _session_or_statement(code: str, start: int) -> tuple[str, int]:
    """Lines that were pasted from an interactive session lose their prompts."""
    if not _PROMPT.match(code, start):
        return _statement(code, start)
    lines = []
    while prompt := _PROMPT.match(code, start) or _CONTINUATION.match(code, start):
        start = code.find("\n", prompt.end()) + 1 or len(code)
        lines.append(code[prompt.end() : start])
    return _rewritten("".join(lines), _statement), start


def _statement(code: str, start: int) -> tuple[str, int]:
    """The Python for the logical line at `start`, and its end."""
    at = _start_of_escape(code, start)
    if at is None:
        end = _end_of_statement(code, start)
        return code[start:end], end
    end = _end_of_line(code, at)
    while code[end - 1] == "\\" and end < len(code):
        end = _end_of_line(code, end + 1)
    before, command = code[start:at], code[at:end].replace("\\\n", " ").strip()
    python = _value_of(command) if before.strip() else _statement_for(command)
    return before + python + "\n" * code.count("\n", start, end), end


def _start_of_escape(code: str, start: int) -> int | None:
    """Where IPython's own syntax begins in a line: at its start, or after an assignment's `=`."""
    line = code[start : _end_of_line(code, start)]
    indent = len(line) - len(line.lstrip(" \t"))
    if _ESCAPE.match(line, indent):
        return start + indent
    signs = _ASSIGNED_ESCAPE.finditer(line, 0, MAX_TARGET)
    return next((start + sign.end() for sign in signs if _is_whole(line[: sign.end()])), None)


def _end_of_line(code: str, start: int) -> int:
    end = code.find("\n", start)
    return len(code) if end < 0 else end


def _is_whole(target: str) -> bool:
    """Whether the `=` that it ends in is outside any string or bracket."""
    return _end_of_statement(f"{target}\n\n", 0) == len(target) + 1 and all(
        token.end() < len(target) for token in _TOKEN.finditer(target)
    )


def _value_of(command: str) -> str:
    if timed := re.fullmatch(r"%time +([^%!\s].*)", command):
        return timed[1]
    return "[]" if command.startswith(("!", "%sx", "%system")) else "None"


def _statement_for(command: str) -> str:
    name, _, rest = command[1:].strip().partition(" ")
    rest = rest.strip()
    arguments = {"/": rest.split(), ",": [*map(repr, rest.split())], ";": [repr(rest)]}
    if command[0] in arguments:  # a call without its brackets
        return f"{name}({', '.join(arguments[command[0]])})"
    if command[0] != "%":
        return "pass"
    if name in ("time", "prun") and rest and not rest.startswith(("%", "!", "-")):
        return rest
    if name == "pylab":
        return _PYLAB if "--no-import-all" in rest else f"{_PYLAB}; {_PYLAB_ALL}"
    if name == "run" and (script := re.match(r"(?:-i +)?(?:\./)?(\w+(?:/\w+)*)\.py\b", rest)):
        return f"from {script[1].replace('/', '.')} import *"
    if name in ("env", "set_env") and (setting := re.fullmatch(r"(\w+) *[= ] *(.*)", rest)):
        return f"import os as _os; _os.environ[{setting[1]!r}] = {setting[2]!r}"
    return "pass"


def _end_of_statement(code: str, start: int) -> int:
    depth = 0
    for token in _TOKEN.finditer(code, start):
        depth += (token[0] in "([{") - (token[0] in ")]}")
        if token[0] == "\n" and depth <= 0:
            return token.end()
    return len(code)
