"""Finds what a running total holds each time that it is complete, as a loop's dot product does."""

import re

from msgspec.structs import replace

from judge.sandbox.facts import Program, Variable


def totals(program: Program, variables: list[Variable]) -> list[Variable]:
    """The last value that a line with `+=` or the like gives a name before another line sets it."""
    assigned = [each for each in variables if each.role == "assigned"]
    places = {(each.file, each.line) for each in assigned}
    adding = {place for place in places if re.search(r"[-+*]=", program.line(*place) or "")}
    next_lines: dict[str, int] = {}
    found = []
    for each in reversed(assigned):
        if (each.file, each.line) in adding and next_lines.get(each.name) != each.line:
            found.append(replace(each, role="totalled"))
        next_lines[each.name] = each.line
    return found[::-1]
