"""What all commands share in how they speak: exit codes, errors, JSON and narrow encodings."""

import codecs
import io
import sys
import unicodedata
from enum import IntEnum

from judge.report.safe_text import one_line, visible

_ASCII = {
    **{"·": "*", "×": "x", "–": "-", "—": "-", "−": "-", "─": "-", "•": "*", "…": "..."},
    **{"≤": "<=", "≥": ">=", "≠": "!=", "≈": "~", "±": "+/-", "→": "->", "←": "<-", "‖": "||"},
    **{"Σ": "sum", "Π": "prod", "∂": "d", "∇": "grad ", "∞": "inf", "∈": " in ", "⊙": "*"},
    **{"⎧": "{", "⎪": "{", "⎩": "{", "⌊": "floor(", "⌋": ")", "⌈": "ceil(", "⌉": ")"},
    **{"⟨": "<", "⟩": ">", "∩": "&", "∪": "|", "∘": "*", "∉": " not in ", "⇒": "=>"},
}


class ExitCode(IntEnum):
    OK = 0
    FAILED = 1
    USAGE = 2
    JUDGE_ERROR = 3
    BROKEN_PIPE = 141


def prepare_streams() -> None:
    """Spell out what the terminal's encoding lacks, rather than fail on it."""
    codecs.register_error("spell-out", _spell_out)
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="spell-out")


def say(*lines: str) -> None:
    """Each stays one line, whatever names and paths are in it."""
    print("\n".join(map(one_line, lines)))


def complain(message: str) -> None:
    print(f"judge: {visible(message)}", file=sys.stderr, flush=True)


def print_json(line: bytes) -> None:
    """JSON is UTF-8 whatever the terminal's encoding."""
    sys.stdout.buffer.write(line + b"\n")
    sys.stdout.buffer.flush()


def _spell_out(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    return "".join(map(_in_ascii, error.object[error.start : error.end])), error.end


def _in_ascii(character: str) -> str:
    name = unicodedata.name(character, "")
    if character in _ASCII:
        return _ASCII[character]
    if name.startswith("GREEK"):
        return name.rpartition(" ")[2].lower()
    style = unicodedata.decomposition(character).split(" ")[0]
    mark = {"<super>": "^", "<sub>": "_"}.get(style, "")
    base = unicodedata.normalize("NFKD", character).encode("ascii", "ignore").decode()
    return mark + base if base else ascii(character)[1:-1]
