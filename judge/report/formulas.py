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
    **{"langle": "⟨", "rangle": "⟩", "lambda": "λ", "Lambda": "Λ", "varepsilon": "ε", "ell": "l"},
    **{"cap": "∩", "cup": "∪", "sim": "~", "circ": "∘", "ast": "*", "notin": "∉", "prime": "'"},
    **{"Vert": "‖", "vert": "|", "intercal": "T", "varphi": "φ", "otimes": "⊗", "propto": "∝"},
    **{"lt": "<", "gt": ">", "Rightarrow": "⇒", "mapsto": "→", "Bigl": "", "Bigr": ""},
    **{character: character for character in "{}_%#&$"},
}
_FUNCTIONS = ("arg", "cos", "cosh", "det", "exp", "ln", "log", "max", "min", "sin", "sinh", "tanh")
_FONTS = (
    *("text", "textbf", "textit", "texttt", "operatorname", "boldsymbol"),
    *("mathrm", "mathbf", "mathbb", "mathcal", "mathit", "mathsf", "mathtt"),
)
_ACCENTS = {"hat": "_hat", "bar": "_bar", "overline": "_bar", "tilde": "_tilde"}
_FRACTIONS = ("frac", "dfrac", "tfrac")
_PREFIXES = ("langle", "partial", "nabla", "lVert", "lvert", "lfloor", "lceil")  # no space follows
_CLOSERS = (r"\rangle", r"\rVert", r"\rvert", r"\rfloor", r"\rceil", r"\right")
_STRUCTURES = ("sqrt", "binom", "begin", "end")
_SCRIPTS = {
    "^": dict(zip("0123456789+-()inT", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁽⁾ⁱⁿᵀ", strict=True)),
    "_": dict(zip("0123456789", "₀₁₂₃₄₅₆₇₈₉", strict=True)),
}
# What may follow a fraction without seeming to belong to its denominator.
_AFTER_FRACTION = (*"=,.}+-&)", r"\\", r"\quad", r"\qquad", r"\end", r"\right")
_NEXT_CASE = "\v"  # a line break that goes on under the brace, once its column is known
_SPACE = re.compile(r"(?:\s|(?<!\\)\\[,;:])+")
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


def formulas_in(markdown: str) -> list[str]:
    found = _CODE_OR_MATH.finditer(markdown)
    return [each["block"] or each["inline"] for each in found if not each["code"]]


def unknown_commands(latex: str) -> list[str]:
    """Those that would be shown as their bare names."""
    known = {*_SYMBOLS, *_FUNCTIONS, *_FONTS, *_ACCENTS, *_FRACTIONS, *_STRUCTURES}
    names = [token[1:] for token in _TOKEN.findall(" ".join(latex.split())) if token[0] == "\\"]
    return [f"\\{name}" for name in names if name not in known and not _greek(name)]


def to_text(latex: str) -> str:
    tokens = deque(_TOKEN.findall(_SPACE.sub(" ", latex).strip()))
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
    if token == " " and tokens and tokens[0] in _CLOSERS:
        return ""
    if token in _SCRIPTS:
        script, small = _argument(tokens), _SCRIPTS[token]
        if all(character in small for character in script):
            return "".join(small[character] for character in script)
        return token + (script if script.isalnum() else f"({script})")
    return _command(token[1:], tokens) if token.startswith("\\") else token.replace("&", "\t")


def _command(name: str, tokens: deque[str]) -> str:
    if name in _FRACTIONS:
        fraction = f"{_grouped(_argument(tokens))}/{_grouped(_argument(tokens))}"
        following = next((token for token in tokens if token != " "), "=")
        return fraction if following in _AFTER_FRACTION else f"({fraction})"
    if name in _PREFIXES:
        return _SYMBOLS[name] + _argument(tokens)
    if name == "binom":
        return f"C({_argument(tokens)}, {_argument(tokens)})"
    if name == "sqrt":
        return f"sqrt({_argument(tokens)})"
    if name in _FONTS or name in _ACCENTS:
        text = _argument(tokens, strip=False)
        spaced = text.endswith(" ") and tokens and tokens[0] == " "
        return (text[:-1] if spaced else text) + _ACCENTS.get(name, "")
    if name in ("begin", "end"):
        return _cases(tokens) if (_argument(tokens), name) == ("cases", "begin") else "\n"
    return _SYMBOLS.get(name, _greek(name) or name)  # or a function, such as \log


def _greek(name: str) -> str | None:
    with suppress(KeyError):
        return unicodedata.lookup(f"GREEK {'CAPITAL' if name.istitle() else 'SMALL'} LETTER {name}")
    return None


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
