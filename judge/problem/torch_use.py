"""Tells from a program's text whether it uses PyTorch, and doesn't only import it.

A stranger's file is parsed in the sandbox alone, and by then its server has been chosen.
"""

import re

# Comments and strings. An f-string is found too, and kept, since it may hold code.
_PROSE = re.compile(
    r"#.*|(?P<formatted>\b[rR]?[fF][rR]?)?"
    r"(?:\"\"\"[\s\S]*?(?:\"\"\"|\Z)|'''[\s\S]*?(?:'''|\Z)"
    r"|\"(?:\\.|[^\"\\\n])*\"?|'(?:\\.|[^'\\\n])*'?)"
)
_IMPORT = re.compile(
    r"\b(?:from[ \t]+([\w.]+)[ \t]+)?import[ \t]+(\([^()]{0,5000}\)|(?:\\\n|[^#;\n])+)"
)
_BY_NAME = re.compile(r"(?:import_module|__import__)\(\s*['\"]torch\b")
# After `->`, or after a parameter's colon. No call can be part of one.
_ANNOTATION = re.compile(
    r"(?:->|(?<=[(,])\s{0,200}\*{0,2}\w{1,200}[ \t]?:)"
    r"[\w. |]{1,200}(?:\[[\w. |,\[\]]{0,200}\][\w. |]{0,200})?(?=[,)=:\n])"
)
_DEF = re.compile(r"\bdef[ \t](?:(?!\bdef\b)[^{}]){0,3000}?\)[^():{}]{0,200}:")


def uses_torch(text: str) -> bool:
    """Whether a name that it imports from torch comes up outside prose and signatures' types."""
    if _BY_NAME.search(text):
        return True
    text = _PROSE.sub(lambda found: found[0] if found["formatted"] else "", text)
    names = {name for module, items in _IMPORT.findall(text) for name in _bound(module, items)}
    if "*" in names:
        return True
    code = _DEF.sub(lambda found: _ANNOTATION.sub("", found[0]), _IMPORT.sub("", text))
    return not names.isdisjoint(re.findall(r"(?<![\w.])\w+", code))


def _bound(module: str, items: str) -> list[str]:
    """The names that one import statement takes from torch."""
    names = []
    for item in items.split(","):
        words = re.findall(r"[\w.*]+", item)
        if words and (module or words[0]).partition(".")[0] == "torch":
            names.append(words[-1].partition(".")[0])
    return names
