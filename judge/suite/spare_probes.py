"""Draws many more small cases, for a program that fails a hidden case and no probe."""

from contextlib import suppress

from msgspec.structs import replace

from judge.errors import Invalid
from judge.problem.model import Group, case_stem
from judge.problem.source import ProblemSource
from judge.sandbox.launcher import Sandbox
from judge.suite.cases import CaseMaker, Draft
from judge.suite.model import PUBLIC_SEED, SHORT_BYTES, Suite
from judge.suite.probes import smallest_first
from judge.suite.stages import fill_in_stages

CEILINGS = (1, 1, 2, 2, 3, 3, 4, 4, 6, 8, None, None)  # for each group; None leaves its sizes
TWINS = 3  # of each fixed case
MAX_BYTES = 4 * SHORT_BYTES


def with_spare_probes(suite: Suite, source: ProblemSource, sandbox: Sandbox) -> Suite:
    """They run after the hidden cases, so they are only for a suite in which nothing is secret."""
    maker, problem = CaseMaker(source, sandbox), source.problem
    drafts: list[Draft] = []
    for group in (each for each in problem.hidden if each.weight and not each.joint_checker):
        drafts += _like_drawn(maker, suite, group) + _like_fixed(maker, suite, group)
    known = {case.arguments for case in suite.cases + suite.probes}
    new = {each.case.arguments: each for each in drafts if each.case.arguments not in known}
    short = [each for arguments, each in new.items() if len(arguments) <= MAX_BYTES]
    answered = [draft for draft, _ in maker.answerable(short)] if short else []
    cases = [draft.case for draft in smallest_first(problem, answered)]
    with suppress(Invalid):  # a stage may not be meant for one of these
        fill_in_stages(source, cases, maker.limits, sandbox)
    return replace(suite, spare_probes=cases)


def _like_drawn(maker: CaseMaker, suite: Suite, group: Group) -> list[Draft]:
    if not group.count:
        return []
    first = next(case for case in suite.cases if case.group == group.group)
    is_short = len(first.arguments) <= MAX_BYTES
    return _drawn(maker, group, "spare", [top for top in CEILINGS if top or is_short])


def _like_fixed(maker: CaseMaker, suite: Suite, group: Group) -> list[Draft]:
    """With their sizes, and values that a group draws."""
    base = group if group.count else maker.source.problem.drawn_groups[0]
    fixed = [case for case in suite.cases if case.group == group.group][group.count :]
    drafts = []
    for case in (each for each in fixed if len(each.arguments) <= MAX_BYTES):
        resized = replace(base, sizes=base.sizes | case.sizes)
        drafts += _drawn(maker, resized, case.name, [max([1, *case.sizes.values()])] * TWINS)
    return drafts


def _drawn(maker: CaseMaker, group: Group, kind: str, ceilings: list[int | None]) -> list[Draft]:
    stem = f"{case_stem(group.group)}-{kind}-probe"
    with suppress(Invalid):  # its generator or the constraints may not allow these sizes
        plan = [(PUBLIC_SEED, f"{stem}-{at}", top) for at, top in enumerate(ceilings, 1)]
        return maker.drawn(group, plan)
    return []
