"""Probes for the lowest sizes that are scored, where the groups' own probes have missed them."""

from collections.abc import Iterator
from contextlib import suppress

from msgspec.structs import replace

from judge.errors import Invalid
from judge.problem.expressions import ends, evaluate, names_in
from judge.problem.model import Group, Range
from judge.problem.signature import Signature
from judge.suite.cases import CaseMaker, Draft
from judge.suite.model import PUBLIC_SEED

CEILING = 3  # for the other sizes


def edge_probes(
    signature: Signature, groups: list[Group], probes: list[Draft], maker: CaseMaker
) -> list[Draft]:
    """A fixed case is secret, so the first group that draws makes a probe of its size instead."""
    scored = [group for group in groups if group.weight]
    drawing = [group for group in scored if group.count]
    covered = {edge for probe in probes for edge in probe.case.sizes.items()}
    added: list[Draft] = []
    for group in scored if drawing else []:
        for name, size in _edges(signature, group, maker):
            if (name, size) not in covered:
                model = group if group.count else drawing[0]
                model = replace(model, sizes=model.sizes | {name: size})
                with suppress(Invalid):  # its generator may not go that low
                    added += maker.drawn(model, [(PUBLIC_SEED, f"{name}-{size}-probe", CEILING)])
                    covered.add((name, size))
    return [probe for probe, _ in maker.answerable(added)] if added else []


def _edges(signature: Signature, group: Group, maker: CaseMaker) -> Iterator[tuple[str, int]]:
    """Read from the problem and not from drawn cases, so that no seed changes the probes."""
    fixed = [maker.given(group.group, group.group, each.input).case for each in group.cases]
    for name, declared in signature.dimensions.items():
        reached = {case.sizes.get(name) for case in fixed}
        if group.count:
            reached.add(_lowest(group.sizes.get(name, declared)))
        edges = reached & {0, 1, _lowest(declared)}
        yield from ((name, size) for size in sorted(size for size in edges if size is not None))


def _lowest(span: Range) -> int | None:
    first, _ = ends(span)
    return None if names_in(first) else int(evaluate(first, {}))
