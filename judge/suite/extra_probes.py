"""Probes for what is scored but the groups' own probes have missed, such as the lowest sizes."""

import re
from collections.abc import Iterator
from contextlib import suppress

from msgspec.structs import replace

from judge.comparison.numbers import outputs
from judge.errors import Invalid
from judge.problem.expressions import ends, evaluate, names_in
from judge.problem.model import Draw, Group, Range
from judge.problem.signature import Signature
from judge.suite.cases import CaseMaker, Draft
from judge.suite.model import MAX_SHORT_COUNT, PUBLIC_SEED, SHORT_BYTES
from judge.values import wire
from judge.values.model import Array, Value
from judge.values.walk import leaves

CEILING = 3  # for the other sizes
ROOMY_CEILINGS = (4, 6, 8) * 10  # one for each try


def with_extra_probes(maker: CaseMaker, probes: list[Draft]) -> list[Draft]:
    """A fixed case is secret, so a group that draws makes a probe like it instead."""
    if not maker.source.problem.drawn_groups:
        return probes
    model = maker.source.problem.drawn_groups[0]
    for find in _edge_probes, _kind_probes, _roomy_probes, _full_probes:
        probes = probes + find(maker, model, probes)
    return probes


def _edge_probes(maker: CaseMaker, model: Group, probes: list[Draft]) -> list[Draft]:
    """For each of the lowest sizes that scored cases reach."""
    covered = {edge for probe in probes for edge in probe.case.sizes.items()}
    added: list[Draft] = []
    for group in _scored(maker):
        base = group if group.count else model
        for name, size in _edges(maker, group):
            if (name, size) not in covered:
                resized = replace(base, sizes=base.sizes | {name: size})
                with suppress(Invalid):  # its generator may not go that low
                    added += maker.drawn(resized, [(PUBLIC_SEED, f"{name}-{size}-probe", CEILING)])
                    covered.add((name, size))
    return _answered(maker, added)


def _edges(maker: CaseMaker, group: Group) -> Iterator[tuple[str, int]]:
    """Read from the problem and not from drawn cases, so that no seed changes the probes."""
    fixed = [maker.given(group.group, group.group, each.input).case for each in group.cases]
    for name, declared in maker.signature.dimensions.items():
        reached = {case.sizes.get(name) for case in fixed}
        if group.count:
            reached.add(_lowest(group.sizes.get(name, declared)))
        edges = reached & {0, 1, _lowest(declared)}
        yield from ((name, size) for size in sorted(size for size in edges if size is not None))


def _lowest(span: Range) -> int | None:
    first, _ = ends(span)
    return None if names_in(first) else int(evaluate(first, {}))


def _kind_probes(maker: CaseMaker, model: Group, probes: list[Draft]) -> list[Draft]:
    """Two kinds of input that scored cases have, and that small random ones tend to miss."""
    models = [
        *_with_whole_numbers(maker, model, probes),
        *_without_the_last_class(maker.signature, model, probes),
    ]
    added: list[Draft] = []
    for number, each in enumerate(models, 1):
        with suppress(Invalid):  # its generator or the constraints may not allow this
            added += maker.drawn(each, [(PUBLIC_SEED, f"kind-probe-{number}", CEILING)])
    return _answered(maker, added)


def _with_whole_numbers(maker: CaseMaker, model: Group, probes: list[Draft]) -> Iterator[Group]:
    """Where a fixed case passes ints for `number`. Only their type is taken from it."""
    signature = maker.signature
    mixed = {n: p for n, p in signature.parameters.items() if re.search(r"\bnumber\b", p.type)}
    if not mixed:
        return
    covered = [_whole(_inputs(signature, probe)) for probe in probes]
    for group in _scored(maker):
        for fixed in group.cases:
            names = _whole(_inputs(signature, maker.given("", "", fixed.input))) & mixed.keys()
            if not any(names <= others for others in covered):
                covered.append(names)
                types = {name: re.sub(r"\bnumber\b", "int", mixed[name].type) for name in names}
                yield replace(model, draw=model.draw | {n: Draw(type=types[n]) for n in names})


def _without_the_last_class(
    signature: Signature, model: Group, probes: list[Draft]
) -> Iterator[Group]:
    """For labels or indices that a size bounds: their largest is neither 0 nor that bound."""
    for name, parameter in signature.parameters.items():
        sizes = names_in(parameter.max)
        if sizes and sizes <= signature.dimensions.keys() and "int" in parameter.type:
            bound = str(parameter.max)
            tops = ((max(leaves(_inputs(signature, p).get(name, 0)), default=0), p) for p in probes)
            if not any(0 < top < evaluate(bound, probe.sizes) for top, probe in tops):
                draw = Draw(uniform=(f"{bound} - 1", f"{bound} - 1"))
                fixed = dict.fromkeys(sizes, CEILING)
                yield replace(model, sizes=model.sizes | fixed, draw=model.draw | {name: draw})


def _roomy_probes(maker: CaseMaker, model: Group, probes: list[Draft]) -> list[Draft]:
    """A setting such as a stride does nothing where it is 1, or where just one window fits."""
    names = [*maker.signature.parameters, *maker.signature.entries]
    has_settings = any(type(probe.sizes.get(name)) is int for probe in probes for name in names)
    if not has_settings or any(map(_is_roomy, probes)):
        return []
    plan = [(PUBLIC_SEED, f"roomy-probe-{at}", top) for at, top in enumerate(ROOMY_CEILINGS, 1)]
    with suppress(Invalid):  # its generator or the constraints may not allow this
        roomy = filter(_is_roomy, _answered(maker, maker.drawn(model, plan)))
        return sorted(roomy, key=lambda probe: len(probe.case.arguments))[:1]
    return []


def _is_roomy(probe: Draft) -> bool:
    """Whether no size, whole-number setting or axis of the result is 0 or 1."""
    if probe.case.raises:
        return False
    arrays = outputs(probe.case.expected, probe.case.expected).values()
    axes = [size for array in arrays if type(array) is Array for size in array.shape]
    return {0, 1}.isdisjoint(each for each in [*probe.sizes.values(), *axes] if type(each) is int)


def _full_probes(maker: CaseMaker, model: Group, probes: list[Draft]) -> list[Draft]:
    """Some faults need a large number or a list of some length, which is still short to write."""

    def largest(draft: Draft) -> int:
        return max((size for size in draft.sizes.values() if type(size) is int), default=0)

    def is_short(draft: Draft) -> bool:
        return len(draft.case.arguments) <= SHORT_BYTES

    # A group whose probes are long already has no short case.
    short = {probe.case.group for probe in probes if is_short(probe)}
    drawn: list[Draft] = []
    for group in _scored(maker):
        if group.count and group.group in short and not (group.joint_checker or group.generator):
            drawn += maker.drawn(group, [(PUBLIC_SEED, "full-size-probe", None)])
    least = 2 * max(map(largest, probes), default=0)
    drawn = [each for each in drawn if is_short(each) and least < largest(each) <= MAX_SHORT_COUNT]
    return _answered(maker, sorted(drawn, key=largest)[-1:])


def _scored(maker: CaseMaker) -> list[Group]:
    return [group for group in maker.source.problem.hidden if group.weight]


def _answered(maker: CaseMaker, drafts: list[Draft]) -> list[Draft]:
    return [draft for draft, _ in maker.answerable(drafts)] if drafts else []


def _inputs(signature: Signature, draft: Draft) -> dict[str, Value]:
    arguments = wire.decode_arguments(draft.case.arguments)
    return dict(zip(signature.parameters, arguments, strict=False))


def _whole(inputs: dict[str, Value]) -> set[str]:
    return {name for name, value in inputs.items() if {*map(type, leaves(value))} == {int}}
