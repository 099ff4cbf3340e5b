"""Parses a notebook that Colab has joined into one file, so that a broken cell costs no other."""

import ast
import textwrap

MAX_REPAIRS = 20


def parse(source: str, file: str) -> tuple[list[ast.stmt], list[SyntaxError]]:
    """The statements, and the errors of the paragraphs that were left out."""
    lines = source.split("\n")
    faults: list[SyntaxError] = []
    for _ in range(MAX_REPAIRS):
        try:
            return ast.parse("\n".join(lines), file).body, faults
        except SyntaxError as error:
            at = min((error.lineno or 1) - 1, len(lines) - 1)
            # A cell starts after a blank line, and at the margin unless all of it is indented.
            starts = [n for n in range(1, len(lines)) if lines[n][:1].strip() and not lines[n - 1]]
            end = next((n for n in starts if n > at), len(lines))
            if error.msg == "unexpected indent" and not lines[at - 1]:
                cell = textwrap.dedent("\n".join(lines[at:end])).split("\n")
                if not cell[0][:1].isspace():
                    lines[at:end] = cell
                    continue
            start = max((n for n in starts if n <= at), default=0)
            lines[start:end] = [""] * (end - start)
            faults.append(error)
    return ast.parse(source, file).body, []
