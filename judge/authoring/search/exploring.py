"""Draws inputs that no hidden group would: other sizes, other scales, ties and zeros.

Each comes from a changed copy of a scored group, so it keeps what that group's draws and generator
promise, such as rows that sum to 1.
"""

import random
from collections.abc import Iterator, Sequence
from contextlib import suppress

from msgspec import UNSET, Struct
from msgspec.structs import replace

from judge.authoring.bench import TIME_MARGIN, Bench
from judge.comparison.numbers import is_finite
from judge.errors import Invalid
from judge.problem.expressions import ends, evaluate, names_in
from judge.problem.model import Draw, Group, Range
from judge.suite.cases import Draft
from judge.suite.model import Case

GROWTH = (2, 4, 16, 64)  # of one dimension, round by round
LIGHT_BYTES = 20_000  # a group with larger cases is drawn from less often
GROWN_BYTES = 1 << 20
_SCALES = (1e-6, 1e-3, 0.1, 3, 30, 1000)


class Sample(Struct, frozen=True):
    case: Case
    group: Group
    """What it was drawn from."""


def explore(bench: Bench, seed: str, turn: int) -> list[Sample]:
    """One round of inputs with the reference's answers. Later turns reach larger sizes."""
    chance = random.Random(f"{seed} {turn}")
    compiled = {group.name: group.cases for group in bench.suite.groups}
    drafts = []
    for group in bench.source.problem.hidden:
        if not group.weight or not group.count:
            continue
        cases = compiled[group.group]
        weight = max(len(case.arguments) + len(case.result) for case in cases)
        growth = max(2, min(GROWTH[turn % len(GROWTH)], GROWN_BYTES // weight))
        large = [None] * (weight < LIGHT_BYTES)
        plans: list[tuple[Group, Sequence[int | None]]] = [
            (group, [1, 2, 2, 3, 4, 6, None, *large])
        ]
        grown = list(_grown(bench, group, cases, growth))
        plans += [
            (other, [None]) for other in chance.sample(grown, min(len(grown), 1 + 2 * len(large)))
        ]
        if not group.generator:  # which may count on its group's sizes and draws
            plans += [(other, [3, *large]) for other in _varied(bench, group, chance)]
        for number, (other, ceilings) in enumerate(plans):
            drafts += draw(bench, other, f"{seed} {turn} {number}", ceilings)
    return answered(bench, drafts)


def draw(
    bench: Bench, group: Group, seed: str, ceilings: Sequence[int | None]
) -> list[tuple[Draft, Group]]:
    """Nothing, if the group as changed breaks a constraint."""
    plan = [(f"new-{number}", ceiling) for number, ceiling in enumerate(ceilings)]
    with suppress(Invalid):
        return [(draft, group) for draft in bench.maker.drawn(group, seed, plan)]
    return []


def answered(bench: Bench, drafts: Sequence[tuple[Draft, Group]]) -> list[Sample]:
    """Those that the reference answers as `verify` requires, without repeats."""
    distinct = {draft.case.arguments: (draft, group) for draft, group in drafts}
    ordered = sorted(distinct.values(), key=lambda pair: len(pair[0].case.arguments))
    allowed = bench.suite.limits.time / TIME_MARGIN
    return [
        Sample(draft.case, distinct[draft.case.arguments][1])
        for draft, outcome in bench.maker.answerable([draft for draft, _ in ordered])
        if outcome.seconds <= allowed and is_finite(draft.case.expected)
    ]


def is_free(bench: Bench, group: Group, name: str) -> bool:
    """Whether any value within a parameter's bounds will do, for all that its group says."""
    given = group.draw.get(name, bench.source.signature.parameters[name].draw)
    plain = replace(given, normal=None, uniform=None, log_uniform=None, type=None)
    return not group.generator and plain == Draw()


def _grown(bench: Bench, group: Group, cases: list[Case], growth: int) -> Iterator[Group]:
    declared = bench.source.signature.dimensions
    largest: dict[str, Range] = {
        name: max(case.sizes.get(name, 0) for case in cases) for name in cases[0].sizes
    }
    for name, span in (largest | group.sizes).items():
        low, high = ends(span)
        if names_in(low) or names_in(high) or (group.generator and low == high):
            continue
        usual = int(evaluate(low if high is None else high, {}))
        top, most = (usual + 1) * growth, ends(declared.get(name, "1.."))[1]
        span = f"{usual}..{top}" if most is None else f"min({usual}, {most})..min({top}, {most})"
        yield replace(group, sizes=group.sizes | {name: span})


def _varied(bench: Bench, group: Group, chance: random.Random) -> Iterator[Group]:
    signature = bench.source.signature
    for name, span in signature.dimensions.items():
        yield replace(group, sizes=group.sizes | {name: str(ends(span)[0])})
    names = [name for name in signature.parameters if name not in group.omit]
    if names and signature.parameters[names[-1]].default is not UNSET:
        optional = [name for name in names if signature.parameters[name].default is not UNSET]
        yield replace(group, omit=optional[chance.randrange(len(optional)) :] + group.omit)
    for name in names:
        given = group.draw.get(name, signature.parameters[name].draw)
        if "float" in (given.type or signature.parameters[name].type) and is_free(
            bench, group, name
        ):
            scale = chance.choice(_SCALES)
            for other in (
                Draw(normal=(0, scale)),
                Draw(normal=(chance.choice([-scale, scale]), scale / 10)),
                Draw(choice=chance.choice([[0.0], [0.0, 1.0], [-1.0, 0.0, 1.0]])),
            ):
                yield replace(group, draw=group.draw | {name: replace(other, type=given.type)})
