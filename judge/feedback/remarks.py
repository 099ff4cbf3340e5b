"""Sentences about code, which are told only to a learner whose code they are about.

A message may end in any number of them: "If your code has `a` or `b`: ...", or "lacks".
"""

import re

from judge.feedback.code import CodeLine, lines_with
from judge.wording import listed

MAX_PLACES = 4
_CONDITION = r"\s+If your code (has|lacks) (`[^`]+`(?: or `[^`]+`)*):\s+"


def without_remarks(message: str) -> str:
    return re.split(_CONDITION, message)[0]


def remarks(message: str, lines: list[CodeLine]) -> list[str]:
    """Those whose conditions these lines meet."""
    parts, told = re.split(_CONDITION, message)[1:], []
    for verb, pieces, remark in zip(parts[::3], parts[1::3], parts[2::3], strict=True):
        found = [(piece, lines_with(piece, lines)) for piece in pieces.split("`")[1::2]]
        found = [(piece, places) for piece, places in found if places]
        if verb == "lacks" and not found:
            told.append(remark)
        elif verb == "has" and found:
            piece, places = found[0]
            told.append(f"`{piece}` is in {_where(places)}. {remark}")
    return told


def _where(lines: list[CodeLine]) -> str:
    numbers = [str(line.number) for line in lines if line.file == lines[0].file]
    if len(numbers) > MAX_PLACES:
        numbers[MAX_PLACES - 1 :] = ["others"]
    return f"{lines[0].file}, {'lines' if len(numbers) > 1 else 'line'} {listed(numbers)}"
