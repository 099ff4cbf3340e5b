"""Changed copies of a group, to draw from."""

import random
from collections.abc import Iterator, Sequence

from msgspec import UNSET
from msgspec.structs import replace

from judge.problem.expressions import ANY_RANK, ends, evaluate, names_in
from judge.problem.model import Draw, Group, Range
from judge.problem.signature import Signature
from judge.problem.types import ANY_SIZE, dimensions_in, holds_floats, parse_type
from judge.suite.model import Case

MAX_EDGES = 6  # tried at one time
MAX_EDGE_SIZE = 2048
_SCALES = (1e-6, 1e-3, 0.1, 3, 30, 1000)


def is_free(signature: Signature, group: Group, name: str) -> bool:
    """Whether any value within a parameter's bounds will do, for all that its group says."""
    given = _draw_of(signature, group, name)
    plain = replace(given, normal=None, uniform=None, log_uniform=None, type=None)
    return not group.generator and plain == Draw()


def grown(signature: Signature, group: Group, cases: list[Case], growth: int) -> Iterator[Group]:
    """With one size up to `growth` times its largest in `cases`."""
    largest: dict[str, Range] = {
        name: max(case.sizes.get(name, 0) for case in cases) for name in cases[0].sizes
    }
    largest |= dict.fromkeys(_unnamed(signature), 5)
    for name, span in (largest | group.sizes).items():
        low, high = ends(span)
        if name == ANY_RANK or names_in(low) or names_in(high) or (group.generator and low == high):
            continue
        usual = int(evaluate(low if high is None else high, {}))
        top, most = (usual + 1) * growth, ends(signature.dimensions.get(name, "1.."))[1]
        span = f"{usual}..{top}" if most is None else f"min({usual}, {most})..min({top}, {most})"
        yield _sized(group, name, span)


def varied(signature: Signature, group: Group, chance: random.Random) -> Iterator[Group]:
    """With one size at its lowest, defaults left to apply, or one parameter on another scale."""
    for name, span in signature.dimensions.items():
        yield _sized(group, name, str(ends(span)[0]))
    passed = [name for name in signature.parameters if name not in group.omit]
    if optional := [name for name in passed if signature.parameters[name].default is not UNSET]:
        yield replace(group, omit=optional[chance.randrange(len(optional)) :] + group.omit)
    yield from rescaled(signature, group, free_floats(signature, group), chance)


def rescaled(
    signature: Signature, group: Group, names: Sequence[str], chance: random.Random
) -> Iterator[Group]:
    """With one of these parameters on another scale, off centre, or full of ties and zeros."""
    for name in names:
        scale = chance.choice(_SCALES)
        for draw in (
            Draw(normal=(0, scale)),
            Draw(normal=(chance.choice([-scale, scale]), scale / 10)),
            Draw(choice=chance.choice([[0.0], [0.0, 1.0], [-1.0, 0.0, 1.0]])),
        ):
            yield _drawing(signature, group, name, draw)


def at_edges(
    signature: Signature, group: Group, edges: Sequence[float], chance: random.Random
) -> Iterator[Group]:
    """With one size, or one parameter's values, on and around some of these numbers."""
    sizes = [int(edge) for edge in edges if edge.is_integer() and 2 < edge <= MAX_EDGE_SIZE]
    for size in chance.sample(sizes, min(len(sizes), MAX_EDGES)):
        for name in dict.fromkeys([*signature.dimensions, *group.sizes, *_unnamed(signature)]):
            yield from (_sized(group, name, size + step) for step in (-1, 0, 1))
    for edge in chance.sample(edges, min(len(edges), MAX_EDGES)):
        for name in free_floats(signature, group):
            for sign in 1, -1:
                around = [sign * edge * factor for factor in (0.75, 1, 1.5)]
                yield _drawing(signature, group, name, Draw(choice=around))


def _unnamed(signature: Signature) -> list[str]:
    """The key in `sizes` for axes without a name, if there are any."""
    used = {name for kind in signature.types.values() for name in dimensions_in(kind)}
    return [ANY_SIZE] if used & {ANY_SIZE, ANY_RANK} else []


def free_floats(signature: Signature, group: Group) -> list[str]:
    return [
        name
        for name, parameter in signature.parameters.items()
        if name not in group.omit and is_free(signature, group, name)
        if holds_floats(parse_type(_draw_of(signature, group, name).type or parameter.type))
    ]


def _draw_of(signature: Signature, group: Group, name: str) -> Draw:
    return group.draw.get(name, signature.parameters[name].draw)


def _drawing(signature: Signature, group: Group, name: str, draw: Draw) -> Group:
    narrowed = replace(draw, type=_draw_of(signature, group, name).type)
    return replace(group, draw=group.draw | {name: narrowed})


def _sized(group: Group, name: str, span: Range) -> Group:
    return replace(group, sizes=group.sizes | {name: span})
