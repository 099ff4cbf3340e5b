"""Turns IPython's syntax into the Python that has the same effect, with every line where it was.

Valid Python comes through unchanged.
"""

import re
import textwrap

from judge.sandbox.written import heading

_COLAB = "# Commented out IPython magic to ensure Python compatibility."
_RUNNING_CELL_MAGICS = ("capture", "judge", "prun", "time")
_PYLAB = "import numpy; import numpy as np; import matplotlib.pyplot as plt"
_PYLAB_ALL = "; ".join(f"from numpy{part} import *" for part in (".fft", ".random", ".linalg", ""))

_CELL_MAGIC = re.compile(r"\s*%%(\w+)(.*)")
_PROMPT = re.compile(r"[ \t]*(?:>>>(?!>)|In \[\d+\]:) ?")
_CONTINUATION = re.compile(r"[ \t]*\.{3,}:?(?: |$)", re.MULTILINE)
_ESCAPE = re.compile(
    r"""(?P<indent>[ \t]*)(?:
        (?P<target>[^\n#=%!?]{1,200}=[ \t]*)?(?P<escape>[%!])(?P<command>.*)
        | \?.* | [\w.*\[\]-]+\?\??[ \t]*$
        # IPython takes these without their %.
        | (?:cat|cd|conda|cp|ls|mkdir|mv|pip|rm)[ ]+(?!(?:and|if|in|is|not|or)\b)
          (?:[\w"'~]|\.\.|[/-]+\w)[^\n()]*$
    )""",
    re.MULTILINE | re.VERBOSE,
)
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
        if magic[1] in ("writefile", "file"):
            return start + _written(magic[2], cell)
        if magic[1] not in _RUNNING_CELL_MAGICS:
            return ""
    if cell.lstrip("\n").startswith((" ", "\t")):  # IPython accepts a cell that is all indented
        cell = textwrap.dedent(cell)
    return start + _without_escapes(cell)


def from_script(text: str) -> str:
    """A `.py` file, which may have been downloaded from Colab or pasted together from cells."""
    if _COLAB not in text:
        return from_cell(text) if _writes_a_file(text) else _without_escapes(text)
    first, *others = text.split(_COLAB)
    return _COLAB.join([_without_escapes(first), *map(_from_colab, others)])


def _writes_a_file(text: str) -> bool:
    magic = _CELL_MAGIC.match(text)
    return bool(magic and magic[1] in ("writefile", "file"))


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


def _without_escapes(code: str) -> str:
    pieces, start = [], 0
    while start < len(code):
        if _PROMPT.match(code, start):
            session, end = _without_prompts(code, start)
            pieces.append(_statements(session))
        else:
            piece, end = _statement(code, start)
            pieces.append(piece)
        start = end
    return "".join(pieces)


def _without_prompts(code: str, start: int) -> tuple[str, int]:
    """The run of lines from `start` that were pasted from an interactive session, and its end."""
    lines = []
    while prompt := _PROMPT.match(code, start) or _CONTINUATION.match(code, start):
        start = code.find("\n", prompt.end()) + 1 or len(code)
        lines.append(code[prompt.end() : start])
    return "".join(lines), start


def _statements(code: str) -> str:
    pieces, start = [], 0
    while start < len(code):
        piece, start = _statement(code, start)
        pieces.append(piece)
    return "".join(pieces)


def _statement(code: str, start: int) -> tuple[str, int]:
    """The Python for the logical line at `start`, and its end."""
    found = _ESCAPE.match(code, start)
    if not found or not _is_whole(found["target"] or ""):
        end = _end_of_statement(code, start)
        return code[start:end], end
    end = found.end()
    while code[end - 1] == "\\" and end < len(code):
        newline = code.find("\n", end + 1)
        end = len(code) if newline < 0 else newline
    command = code[found.start("command") : end].replace("\\\n", " ") if found["escape"] else ""
    python = _python_for(found["target"] or "", found["escape"], command)
    return found["indent"] + python + "\n" * code.count("\n", start, end), end


def _is_whole(target: str) -> bool:
    """Whether the `=` that it ends in is outside any string or bracket."""
    return _end_of_statement(f"{target}\n\n", 0) == len(target) + 1 and all(
        token.end() < len(target) for token in _TOKEN.finditer(target)
    )


def _python_for(target: str, escape: str | None, command: str) -> str:
    name, _, rest = command.strip().partition(" ")
    rest = rest.strip()
    if escape != "%" or name in ("sx", "system"):
        return f"{target}[]" if target else "pass"
    if name == "time" and rest and not rest.startswith(("%", "!")):
        return target + rest
    if target:
        return f"{target}None"
    if name == "pylab":
        return _PYLAB if "--no-import-all" in rest else f"{_PYLAB}; {_PYLAB_ALL}"
    if name == "prun" and rest and not rest.startswith("-"):
        return rest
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
