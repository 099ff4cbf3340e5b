"""Describes the variables on a line that raised, in the problem's names for their sizes."""

import re
from collections.abc import Sequence

from judge.grading.marking import Mark
from judge.sandbox.facts import Place, Program
from judge.values.model import Array, Lookalike, Value, unwrap
from judge.values.walk import Ragged, Shape, shape_of
from judge.wording import counted

MAX_VARIABLES = 8


def shapes_at_error(program: Program, mark: Mark, others: Sequence[Mark]) -> list[str]:
    """`others` that raised on the same line tell apart the dimensions that are equal here."""
    alike = [each for each in others if each is not mark and _places(each) == _places(mark)]
    calls = [(each.case.sizes, _on_the_line(program, each)) for each in [mark, *alike]]
    described = []
    for name, value in calls[0][1].items():
        shapes = [(sizes, _shape(unwrap(values.get(name)))) for sizes, values in calls]
        if words := _describe(value, shapes):
            described.append(f"{name} {words}")
    return described[:MAX_VARIABLES]


def _places(mark: Mark) -> list[Place] | None:
    return mark.outcome.raised.places if mark.outcome.raised else None


def _on_the_line(program: Program, mark: Mark) -> dict[str, Value]:
    """Those that the line spells, and not `self`'s other attributes or a dict's other entries."""
    found = {}
    for each in mark.outcome.variables().variables[:200]:
        words = set(re.findall(r"\w+", program.line(each.file, each.line) or ""))
        if words and words.issuperset(re.findall(r"[^\W\d]\w*", each.name)):
            found[each.name[:40]] = each.value()
    return found


def _describe(value: Value, shapes: list[tuple[dict[str, int], Shape | None]]) -> str:
    if type(value) is Lookalike and value.value is None:  # np.array(None) is not None
        return f"{value.type_name} that holds None"
    value, shape = unwrap(value), shapes[0][1]
    is_whole = type(value) is int or (type(value) is float and value.is_integer())
    if value is None or (is_whole and abs(value) < 2**63):  # 3.0 may be meant as a size
        return f"= {value}"
    if type(value) is list and shape is None:
        return f"list of {counted(len(value), 'uneven row')}"
    if shape is None:
        return ""
    same_rank = [(sizes, each) for sizes, each in shapes if each and len(each) == len(shape)]
    axes = [_axis([(sizes, each[at]) for sizes, each in same_rank]) for at in range(len(shape))]
    kind = value.dtype if type(value) is Array else "list"
    return f"({', '.join(axes)}{',' if len(axes) == 1 else ''}) {kind}"


def _axis(lengths: list[tuple[dict[str, int], int]]) -> str:
    """Named if just one dimension has its length in every call, and changes along with it."""
    sizes, length = lengths[0]
    names = [name for name in sizes if all(each.get(name) == size for each, size in lengths)]
    is_telling = len(names) == 1 and any(size != length for _, size in lengths)
    return f"{names[0]}={length}" if is_telling else str(length)


def _shape(value: Value) -> Shape | None:
    try:
        return shape_of(value) if type(value) in (Array, list) else None
    except Ragged:
        return None
