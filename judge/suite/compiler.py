"""Compiles a problem into a suite."""

import re

from msgspec import UNSET
from msgspec.structs import replace

from judge.comparison.contrast import contrasts
from judge.comparison.form import Slip, conform
from judge.comparison.numbers import Tolerance, agree
from judge.errors import Invalid
from judge.problem import model
from judge.problem.interface import declarations
from judge.problem.model import case_stem
from judge.problem.paths import private_folders
from judge.problem.signature import at
from judge.problem.source import ProblemSource
from judge.problem.types import open_dicts
from judge.sandbox.facts import Program
from judge.sandbox.launcher import Sandbox
from judge.sandbox.runner import Runner
from judge.suite import author_code
from judge.suite.cases import CaseMaker, Draft
from judge.suite.edges import edge_probes, kind_probes, roomy_probes
from judge.suite.forbidden_names import check_forbidden_names
from judge.suite.model import (
    EXAMPLES,
    PUBLIC_SEED,
    Case,
    CaseGroup,
    Checker,
    RecordedMistake,
    Suite,
)
from judge.suite.stages import fill_in_stages, stages_of
from judge.values import wire
from judge.values.model import Opaque
from judge.values.printing import name_of
from judge.values.printing import source as expression
from judge.values.walk import detached, is_detached

MAX_SUITE_BYTES = 1 << 30
SAMPLE = 12  # cases that are drawn before the size of the whole group is judged
# The largest size in each probe of a group. The first group, the ordinary one, gets more of them.
PROBE_CEILINGS = (2, 3)
FIRST_PROBE_CEILINGS = (1, 2, 2, 2, 2, 2, 2, 3, 3, 4)
RESIZED_PROBE_CEILINGS = (3,)  # shrunk, a group that only sets sizes is much like the first
MAX_SHORT_COUNT = 100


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
        cases, small = _draft_group(maker, group, seed, _probe_ceilings(group, first=not probes))
        hidden.append(cases)
        probes += small
    secret = [draft for drafts in hidden for draft in drafts]
    maker.answer([*examples, *secret, *probes])
    probes += edge_probes(source.signature, groups, probes, maker)
    probes += kind_probes(source.signature, groups, probes, maker)
    probes += roomy_probes(source.signature, groups, probes, maker)
    probes = _smallest_first(problem, _distinct(probes, secret))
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
        mistakes=_record_mistakes(source, probe_cases, maker, sandbox),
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


def _probe_ceilings(group: model.Group, first: bool) -> tuple[int, ...]:
    if not group.weight or not group.count:
        return ()
    only_sizes = not (group.generator or group.draw or group.omit)
    later = RESIZED_PROBE_CEILINGS if only_sizes else PROBE_CEILINGS
    ceilings = FIRST_PROBE_CEILINGS if first else later
    # A joint checker needs as many calls to go on as it has among the hidden cases.
    return (max(ceilings),) * group.count if group.joint_checker else ceilings


def _distinct(probes: list[Draft], hidden: list[Draft]) -> list[Draft]:
    """Without repeats or any that happens to be a hidden case."""
    unique = {probe.case.arguments: probe for probe in reversed(probes)}
    for draft in hidden:
        unique.pop(draft.case.arguments, None)
    return [probe for probe in probes if unique.get(probe.case.arguments) is probe]


def _smallest_first(problem: model.Problem, probes: list[Draft]) -> list[Draft]:
    """A count such as `steps` multiplies the work, even where it is left to its default.

    Every file runs every probe, so a group keeps only one that is long.
    """
    sized = {name for group in problem.hidden for name in group.sizes}
    counts = [name for name in problem.parameters if name in sized]

    def repeats(probe: Draft) -> float:
        return float(max(sum(probe.sizes.get(name, 0) for name in counts), 1))

    long = {probe.case.group: probe for probe in probes if repeats(probe) > MAX_SHORT_COUNT}
    short = [probe for probe in probes if repeats(probe) <= MAX_SHORT_COUNT]
    joint = {group.group for group in problem.hidden if group.joint_checker}
    kept = probes if joint & long.keys() else [*short, *long.values()]
    return sorted(kept, key=lambda probe: len(probe.case.arguments) * repeats(probe))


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


def _record_mistakes(
    source: ProblemSource, probes: list[Case], maker: CaseMaker, sandbox: Sandbox
) -> list[RecordedMistake]:
    mistakes = []
    with Runner(sandbox, source.runnable_reference(), maker.limits) as runner:
        for mistake in source.problem.mistakes:
            with at(f"mistake {mistake.name}"):
                programs = map(source.supplies.added_to, source.programs(mistake))
                variants = [_behaviour(runner, each, source, probes) for each in programs]
            mistakes.append(RecordedMistake(mistake.name, mistake.message.strip(), variants))
    return mistakes


def _behaviour(
    runner: Runner, program: Program, source: ProblemSource, probes: list[Case]
) -> dict[int, bytes]:
    scenario, given = source.scenario, source.problem.tolerance
    noise = Tolerance(given.rtol / 100, given.atol / 100)
    author_code.load(runner, program, scenario.defines)
    outcomes = runner.run(scenario, [probe.arguments for probe in probes], keep_printed=False)
    behaviour = {}
    for index, (probe, outcome) in enumerate(zip(probes, outcomes, strict=True)):
        if outcome.stopped:
            raise Invalid(outcome.stopped.reason)
        if outcome.raised and outcome.raised.builtin != probe.raises:
            behaviour[index] = wire.encode(Opaque(outcome.raised.builtin))
        elif outcome.returned and outcome.returned != probe.result:
            returned, plain = outcome.returned, wire.decode(outcome.returned)
            if not is_detached(plain):
                returned = wire.encode(plain := detached(plain))
            if returned == probe.result:
                continue
            slips: list[Slip] = []
            value = conform(probe.expected, plain, slips)
            if probe.raises or slips or not agree(probe.expected, value, noise):
                behaviour[index] = returned
    return behaviour
