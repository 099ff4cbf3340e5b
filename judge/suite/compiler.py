"""Compiles a problem into a suite."""

import re

from msgspec import UNSET
from msgspec.structs import replace

from judge.comparison.contrast import contrasts
from judge.comparison.form import Slip, conform
from judge.errors import Invalid
from judge.problem import model
from judge.problem.interface import declarations
from judge.problem.model import case_stem
from judge.problem.paths import private_folders
from judge.problem.source import ProblemSource
from judge.problem.types import open_dicts
from judge.sandbox.launcher import Sandbox
from judge.suite.cases import CaseMaker, Draft
from judge.suite.extra_probes import with_extra_probes
from judge.suite.forbidden_names import check_forbidden_names
from judge.suite.mistakes import record_mistakes
from judge.suite.model import (
    EXAMPLES,
    PUBLIC_SEED,
    CaseGroup,
    Checker,
    Suite,
)
from judge.suite.probes import counts_of, distinct, probe_ceilings, smallest_first
from judge.suite.stages import fill_in_stages, stages_of
from judge.values.printing import name_of
from judge.values.printing import source as expression

MAX_SUITE_BYTES = 1 << 30
SAMPLE = 12  # cases that are drawn before the size of the whole group is judged


def compile_suite(source: ProblemSource, seed: str, sandbox: Sandbox) -> Suite:
    """The same problem and seed always give the same suite. Raises ProblemError."""
    sandbox.hide(*private_folders(source.path))
    sandbox.warm_up()  # or each generator would import numpy.random for itself
    try:
        return _compile(source, seed, sandbox)
    except Invalid as error:
        raise source.error(str(error)) from None


def redraw(suite: Suite, source: ProblemSource, seed: str, sandbox: Sandbox) -> Suite:
    """With another seed's hidden cases, and no probes, mistakes or stages. Raises ProblemError."""
    maker, groups = CaseMaker(source, sandbox), _in_order(source.problem)
    try:
        hidden = [_draft_group(maker, group, seed, ())[0] for group in groups]
        maker.answer([draft for drafts in hidden for draft in drafts])
    except Invalid as error:
        raise source.error(str(error)) from None
    return replace(
        suite, seed=seed, groups=_case_groups(groups, hidden), probes=[], mistakes=[], stages=[]
    )


def _in_order(problem: model.Problem) -> list[model.Group]:
    return sorted(problem.hidden, key=lambda group: not group.weight)


def _case_groups(groups: list[model.Group], hidden: list[list[Draft]]) -> list[CaseGroup]:
    return [
        CaseGroup(group.group, group.weight, [draft.case for draft in drafts], group.note)
        for group, drafts in zip(groups, hidden, strict=True)
    ]


def _compile(source: ProblemSource, seed: str, sandbox: Sandbox) -> Suite:
    problem, maker = source.problem, CaseMaker(source, sandbox)
    check_forbidden_names(source, sandbox)
    examples = [
        maker.given(f"example-{number}", EXAMPLES, example.input)
        for number, example in enumerate(problem.examples, 1)
    ]
    groups = _in_order(problem)
    hidden: list[list[Draft]] = []
    probes: list[Draft] = []
    for group in groups:
        cases, small = _draft_group(maker, group, seed, probe_ceilings(group, first=not probes))
        hidden.append(cases)
        probes += small
    secret = [draft for drafts in hidden for draft in drafts]
    maker.answer([*examples, *secret, *probes])
    probes = smallest_first(problem, distinct(with_extra_probes(maker, probes), secret))
    for example, draft in zip(problem.examples, examples, strict=True):
        _check_example(source, example, draft)

    probe_cases = [draft.case for draft in probes]
    fill_in_stages(source, [draft.case for draft in examples + probes], maker.limits, sandbox)
    declared = declarations(source.reference_tree(), problem.names) if problem.scenario else {}
    joint = {group.group: group.joint_checker for group in groups if group.joint_checker}
    return Suite(
        slug=source.slug,
        title=problem.title,
        seed=seed,
        scenario=source.scenario,
        declarations=declared,
        supplies=source.supplies,
        weights=problem.weights,
        keys=[] if problem.scenario else list(problem.outputs),
        open_dicts=open_dicts(source.signature.returns),
        exact_types=problem.exact_types,
        loose_empty=problem.loose_empty,
        unions=_unions(problem),
        parameters=list(problem.parameters),
        counts=counts_of(problem),
        defaults={
            name: expression(parameter.default)
            for name, parameter in source.signature.parameters.items()
            if parameter.default is not UNSET
        },
        preserve=maker.preserve,
        forbid=problem.forbid,
        checker=Checker(source.code(), problem.checker, joint) if problem.checker else None,
        tolerance=problem.tolerance,
        format_credit=problem.format_credit,
        limits=maker.limits,
        examples=[draft.case for draft in examples],
        groups=_case_groups(groups, hidden),
        probes=probe_cases,
        mistakes=record_mistakes(source, probe_cases, maker.limits, sandbox),
        stages=stages_of(source),
    )


def _unions(problem: model.Problem) -> dict[str, str]:
    types = {name: output.type for name, output in problem.outputs.items()}
    types = {"": problem.returns} if isinstance(problem.returns, str) else types
    return {name: text for name, text in types.items() if re.search(r"\||\bnumber\b", text)}


def _draft_group(
    maker: CaseMaker, group: model.Group, seed: str, ceilings: tuple[int, ...]
) -> tuple[list[Draft], list[Draft]]:
    """A group's hidden cases and its probes."""
    stem = case_stem(group.group)
    names = [f"{stem}-{number + 1}" for number in range(group.count + len(group.cases))]
    plan = [(seed, name, None) for name in names[: group.count]]
    small = [
        (PUBLIC_SEED, f"{stem}-probe-{number}", ceiling)
        for number, ceiling in enumerate(ceilings, 1)
    ]
    drafts = maker.drawn(group, [*small, *plan[:SAMPLE]])
    probes, cases = drafts[: len(small)], drafts[len(small) :]
    if cases and len(cases[0].case.arguments) * group.count > MAX_SUITE_BYTES:
        raise Invalid(f"group {group.group!r} would take more than {MAX_SUITE_BYTES >> 30} GB")
    cases += maker.drawn(group, plan[SAMPLE:])
    for name, fixed in zip(names[group.count :], group.cases, strict=True):
        cases.append(maker.given(name, group.group, fixed.input))
    return cases, probes


def _check_example(source: ProblemSource, example: model.Example, draft: Draft) -> None:
    case, problem = draft.case, source.problem
    if example.output is UNSET and not example.raises:
        return
    if case.raises != example.raises:
        stated, found = (
            f"raises {name}" if name else "returns" for name in (example.raises, case.raises)
        )
        raise Invalid(f"{case.name} says that the function {stated}, but the reference {found}")
    if case.raises or problem.checker:
        return
    stated = source.signature.coerce_result(example.output, draft.sizes)
    slips: list[Slip] = []
    converted = conform(stated, case.expected, slips, (), open_dicts(source.signature.returns))
    faults = [each.lines[0] for each in contrasts(stated, converted, problem.tolerance)]
    faults += [f"{name_of(slip.path)}: {slip.message}" for slip in slips if not slip.convertible]
    if faults:
        raise Invalid(f"the reference doesn't reproduce {case.name}: {faults[0]}")
