"""Wraps a long line of Python so that it still runs."""

import re

_TOKEN = re.compile(r"""'(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*"|, |.""")


def wrap_code(line: str, width: int) -> list[str]:
    """Break after commas, and after the outermost ones first so that rows stay whole."""
    if len(line) <= width or line.lstrip().startswith('"""'):
        return [line]
    depth, commas = 0, []
    for token in _TOKEN.finditer(line):
        if token[0] == "#":
            break
        depth += (token[0] in ("(", "[", "{")) - (token[0] in (")", "]", "}"))
        if token[0] == ", " and depth:
            commas.append((depth, token.end()))
    lines, start, indent = [], 0, ""
    code = line.lstrip()
    hanging = " " * (len(line) - len(code) + (8 if code.startswith("def ") else 4))
    ahead: list[tuple[int, int]] = []
    for comma in [*commas, (0, len(line) + 1)]:
        while ahead and len(indent) + comma[1] - 1 - start > width:
            _, end = min(reversed(ahead), key=lambda found: found[0])
            lines.append(indent + line[start:end].rstrip())
            start, indent, ahead = end, hanging, [found for found in ahead if found[1] > end]
        ahead.append(comma)
    return [*lines, indent + line[start:]]
