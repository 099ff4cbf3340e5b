"""Which names a source file defines, read from its text.

A stranger's file can crash Python's parser, so it is parsed in the sandbox alone.
"""

import re
from enum import IntEnum
from typing import NamedTuple


class Bound(IntEnum):
    """How a name is bound. The higher, the more surely it is the file's own function or class."""

    NOT = 0
    AS_LOCAL = 1  # by an assignment inside a block, which is most likely a function's own
    ELSEWHERE = 2  # by an import, or by a definition inside a block
    AS_VARIABLE = 3
    AS_DEFINITION = 4  # by `def` or `class`, or as another name for a function


class Binding(NamedTuple):
    name: str
    how: Bound
    line: int
    keyword: str
    """`def`, `class`, `import`, `as` or `=`."""


_STATEMENT = re.compile(
    r"^(?P<indent>[ \t]*)(?:(?:async[ \t]+)?(?P<keyword>def|class)[ \t]+(?P<name>\w+)"
    r"|(?:from[ \t]+[\w.]+[ \t]+)?import[ \t]+(?P<imported>\([^()]{0,5000}\)|[^#;\n]+)"
    r"|(?P<targets>\w+(?:, *\w+){0,20}) *(?::[^=\n]{0,200})?=(?!=)"
    r"(?P<function> *(?:lambda\b|[^\W\d][\w.]* *(?:#|$)))?)",
    re.MULTILINE,
)
_IMPORTED = re.compile(r"\b(\w+)\s*(?:,|\)|$)")


def bindings(text: str) -> list[Binding]:
    found, line, at = [], 1, 0
    for match in _STATEMENT.finditer(text):
        line, at = line + text.count("\n", at, match.start()), match.start()
        if match["keyword"]:
            names, how, keyword = [match["name"]], Bound.AS_DEFINITION, match["keyword"]
        elif match["imported"]:
            names, how = _IMPORTED.findall(match["imported"]), Bound.ELSEWHERE
            keyword = "as" if " as " in match["imported"] else "import"
        else:
            names, keyword = re.findall(r"\w+", match["targets"]), "="
            how = Bound.AS_DEFINITION if match["function"] else Bound.AS_VARIABLE
        if match["indent"]:
            how = Bound.AS_LOCAL if keyword == "=" else Bound.ELSEWHERE
        found += [Binding(name, how, line, keyword) for name in names]
    return found


def how_bound(text: str, name: str) -> Bound:
    found = [each.how for each in bindings(text) if each.name == name] if name in text else []
    return max(found, default=Bound.NOT)


def defined_names(text: str, at_least: Bound = Bound.AS_DEFINITION) -> list[str]:
    return [each.name for each in bindings(text) if each.how >= at_least]
