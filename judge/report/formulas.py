"""Rewrites the LaTeX in a statement as text that reads well in a terminal."""

import re
import unicodedata
from collections import deque
from contextlib import suppress
from itertools import zip_longest

_SYMBOLS = {
    **dict.fromkeys(
        ["left", "right", "big", "Big", "bigl", "bigr", "displaystyle", "limits", "!"], ""
    ),
    **dict.fromkeys([",", ";", ":", " "], " "),
    **{"quad": "  ", "qquad": "    ", "\\": "\n", "|": "‖", "lVert": "‖", "rVert": "‖"},
    **{"sum": "Σ", "prod": "Π", "cdot": "·", "times": "×", "odot": "⊙", "top": "T", "pm": "±"},
    **{"le": "≤", "leq": "≤", "ge": "≥", "geq": "≥", "ne": "≠", "neq": "≠", "approx": "≈"},
    **{"in": "∈", "to": "→", "rightarrow": "→", "leftarrow": "←", "gets": "←", "infty": "∞"},
    **{"partial": "∂", "nabla": "∇", "dots": "…", "ldots": "…", "cdots": "…", "mid": "|"},
    **{"lfloor": "⌊", "rfloor": "⌋", "lceil": "⌈", "rceil": "⌉", "lvert": "|", "rvert": "|"},
    **{"rangle": "⟩", "lambda": "λ", "Lambda": "Λ", "varepsilon": "ε", "ell": "l"},
}
_FONTS = ("text", "mathrm", "mathbf", "mathbb", "mathcal", "mathit", "mathsf", "operatorname")
_ACCENTS = {"hat": "_hat", "bar": "_bar", "tilde": "_tilde"}
_SCRIPTS = {
    "^": dict(zip("0123456789+-()inT", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁽⁾ⁱⁿᵀ", strict=True)),
    "_": dict(zip("0123456789", "₀₁₂₃₄₅₆₇₈₉", strict=True)),
}
# What may follow a fraction without seeming to belong to its denominator.
_AFTER_FRACTION = (*"=,.}+-&)", r"\\", r"\quad", r"\qquad", r"\end", r"\right")
_NEXT_CASE = "\v"  # a line break that goes on under the brace, once its column is known
_TOKEN = re.compile(r"\\[a-zA-Z]+|\\.|.", re.DOTALL)
_CODE_OR_MATH = re.compile(
    r"(?P<code>```.*?```|`[^`\n]+`)|\$\$(?P<block>.+?)\$\$|(?<!\\)\$(?P<inline>[^$\s][^$]*?)(?<!\s)\$",
    re.DOTALL,
)


def with_plain_formulas(markdown: str) -> str:
    """Formulas become code, so that Markdown leaves their underscores and stars alone."""

    def rewrite(found: re.Match[str]) -> str:
        if found["block"]:
            return f"\n```\n{to_text(found['block'])}\n```\n"
        return f"`{to_text(found['inline'])}`" if found["inline"] else found["code"]

    return _CODE_OR_MATH.sub(rewrite, markdown)


def to_text(latex: str) -> str:
    tokens = deque(_TOKEN.findall(" ".join(latex.split())))
    text = ""
    try:
        while tokens:
            text += _next(tokens)
    except RecursionError:
        return latex
    lines = _in_columns(text.strip()).split("\n")
    return "\n".join(line.replace(_NEXT_CASE, "\n" + " " * line.find("⎧")) for line in lines)


def _cases(tokens: deque[str]) -> str:
    text = ""
    while tokens and tokens[0] != r"\end":
        text += _next(tokens)
    _next(tokens)
    rows = _in_columns(text.strip()).split("\n")
    braces = ["⎧", *"⎪" * (len(rows) - 2), "⎩"]
    return _NEXT_CASE.join(f"{brace} {row}" for brace, row in zip(braces, rows, strict=False))


def _in_columns(text: str) -> str:
    """Lines up the cells that tabs divide, as in `cases` and `aligned`."""
    rows = [[cell.strip() for cell in line.split("\t")] for line in text.split("\n")]
    columns = zip_longest(*(row[:-1] for row in rows), fillvalue="")
    widths = [max(map(len, column)) + 2 for column in columns]
    return "\n".join("".join(map(str.ljust, row[:-1], widths)) + row[-1] for row in rows)


def _next(tokens: deque[str]) -> str:
    token = tokens.popleft() if tokens else ""
    if token == "{":
        text = ""
        while tokens and tokens[0] != "}":
            text += _next(tokens)
        _next(tokens)
        return text
    if token in _SCRIPTS:
        script, small = _argument(tokens), _SCRIPTS[token]
        if all(character in small for character in script):
            return "".join(small[character] for character in script)
        return token + (script if script.isalnum() else f"({script})")
    return _command(token[1:], tokens) if token.startswith("\\") else token.replace("&", "\t")


def _command(name: str, tokens: deque[str]) -> str:
    if name in ("frac", "dfrac", "tfrac"):
        fraction = f"{_grouped(_argument(tokens))}/{_grouped(_argument(tokens))}"
        following = next((token for token in tokens if token != " "), "=")
        return fraction if following in _AFTER_FRACTION else f"({fraction})"
    if name == "langle":
        return f"⟨{_argument(tokens)}"
    if name == "sqrt":
        return f"sqrt({_argument(tokens)})"
    if name in _FONTS or name in _ACCENTS:
        text = _argument(tokens, strip=False)
        spaced = text.endswith(" ") and tokens and tokens[0] == " "
        return (text[:-1] if spaced else text) + _ACCENTS.get(name, "")
    if name in ("begin", "end"):
        return _cases(tokens) if (_argument(tokens), name) == ("cases", "begin") else "\n"
    with suppress(KeyError):
        case = "CAPITAL" if name.istitle() else "SMALL"
        return (
            _SYMBOLS[name]
            if name in _SYMBOLS
            else unicodedata.lookup(f"GREEK {case} LETTER {name}")
        )
    return name  # a function such as \log, or an escaped character


def _argument(tokens: deque[str], strip: bool = True) -> str:
    while tokens and tokens[0] == " ":
        tokens.popleft()
    return _next(tokens).strip() if strip else _next(tokens)


def _grouped(text: str) -> str:
    """In brackets, unless it is one term already."""
    outside = text
    while (shorter := re.sub(r"\([^()]*\)", "", outside)) != outside:
        outside = shorter
    return f"({text})" if re.search(r"[-+·×/^ ]|^[\d.]+[^\d.]", outside) else text
