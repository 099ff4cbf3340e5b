"""Draws inputs that no hidden group would: other sizes, other scales, ties and zeros.

Each comes from a changed copy of a scored group, so it keeps what that group's draws and generator
promise, such as rows that sum to 1.
"""

import random
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress

from msgspec import Struct
from msgspec.structs import replace

from judge.authoring.compiled import TIME_MARGIN, CompiledProblem
from judge.authoring.search import variations
from judge.errors import Invalid
from judge.problem.footprint import check_footprint
from judge.problem.model import Group
from judge.sandbox.facts import Program
from judge.suite.cases import Draft
from judge.suite.model import Case
from judge.values.model import Value
from judge.values.walk import is_finite

GROWTH = (2, 4, 16, 64)  # of one dimension, turn by turn
LIGHT_BYTES = 20_000  # a group with larger cases is drawn from less often
GROWN_BYTES = 1 << 20
GENERATOR_SHARE = 0.1  # of the time limit
HIGHEST_RANK = 3  # that is drawn for a value of any shape
_NUMBER = re.compile(r"(?<![\w.])(?:\d{1,30}\.?\d{0,30}|\.\d{1,30})(?:[eE][-+]?\d{1,3})?")

Ceilings = Sequence[int | None]  # one for each input: None, or a probe's largest size


class DrawnCase(Struct, frozen=True):
    case: Case
    group: Group
    """What it was drawn from."""


def numbers_in(*programs: Program) -> list[float]:
    """The numbers that programs spell out. Behaviour tends to change at just those."""
    texts = [text for program in programs for text in program.parts.values()]
    found = {float(number) for text in texts for number in _NUMBER.findall(text)}
    return sorted(number for number in found if number < 1e100)


def explore(
    compiled: CompiledProblem, seed: str, turn: int, edges: Sequence[float]
) -> list[DrawnCase]:
    """One round of inputs with the reference's answers. Later turns reach larger sizes."""
    plans = _plans(compiled, turn, edges, random.Random(f"{seed} {turn}"))
    drafts = [
        drafted
        for number, (group, ceilings) in enumerate(plans)
        for drafted in draw(compiled, group, f"{seed} {turn} {number}", ceilings)
    ]
    return answered(compiled, drafts)


def draw(
    compiled: CompiledProblem, group: Group, seed: str, ceilings: Ceilings
) -> list[tuple[Draft, Group]]:
    """Nothing, if the group as changed breaks a constraint or is too large."""
    plan = [(seed, f"new-{number}", ceiling) for number, ceiling in enumerate(ceilings)]
    maker = compiled.maker
    # A generator that draws until it likes the result may never end at sizes it wasn't made for.
    maker.limits = replace(maker.limits, time=maker.limits.time * GENERATOR_SHARE)
    with suppress(Invalid):
        if None in ceilings:
            room = 4 * max(GROWN_BYTES, *map(byte_size, compiled.suite.scored))
            check_footprint(compiled.source.signature, replace(group, count=1), room, HIGHEST_RANK)
        return [(draft, group) for draft in maker.drawn(group, plan)]
    return []


def answered(compiled: CompiledProblem, drafts: Sequence[tuple[Draft, Group]]) -> list[DrawnCase]:
    """Those that the reference answers as `verify` requires, without repeats."""
    distinct = {draft.case.arguments: (draft, group) for draft, group in drafts}
    ordered = sorted(distinct.values(), key=lambda pair: len(pair[0].case.arguments))
    allowed = compiled.suite.limits.time / TIME_MARGIN
    return [
        DrawnCase(draft.case, distinct[draft.case.arguments][1])
        for draft, outcome in compiled.maker.answerable([draft for draft, _ in ordered])
        if outcome.seconds <= allowed and is_finite(draft.case.expected)
    ]


def byte_size(case: Case) -> int:
    return len(case.arguments) + len(case.result)


def _plans(
    compiled: CompiledProblem, turn: int, edges: Sequence[float], chance: random.Random
) -> Iterator[tuple[Group, Ceilings]]:
    signature = compiled.source.signature
    cases = {group.name: group.cases for group in compiled.suite.groups}
    groups = compiled.source.problem.drawn_groups
    # A generator may count on its group's sizes, and on the draws of the arguments that it changes.
    plain = [group for group in groups if not group.generator]
    for group in groups:
        largest = max(1, *map(byte_size, cases[group.group]))
        full = [None] if largest < LIGHT_BYTES else []
        yield group, [1, 2, 2, 3, 4, 6]
        yield group, [None, *full]
        growth = max(2, min(GROWTH[turn % len(GROWTH)], GROWN_BYTES // largest))
        larger = list(variations.grown(signature, group, cases[group.group], growth))
        for other in chance.sample(larger, min(len(larger), 3 if full else 1)):
            yield other, [None]
        if group.generator:
            others = variations.rescaled(signature, group, _left_as_drawn(compiled, group), chance)
        else:
            others = variations.varied(signature, group, chance)
        yield from ((other, [3, *full]) for other in others)
    if plain:
        yield from ((g, [None]) for g in variations.at_edges(signature, plain[0], edges, chance))


def _left_as_drawn(compiled: CompiledProblem, group: Group) -> list[str]:
    """The float parameters that a group's generator doesn't change."""
    bare = replace(group, generator=None)
    names = variations.free_floats(compiled.source.signature, bare)

    def inputs(drawn_from: Group) -> list[dict[str, Value]]:
        drafts = draw(compiled, drawn_from, "as drawn", [None, None, 3])
        return [compiled.suite.inputs(draft.case) for draft, _ in drafts]

    before, after = inputs(bare), inputs(group)
    return [
        name
        for name in names
        if before and [one.get(name) for one in before] == [one.get(name) for one in after]
    ]
