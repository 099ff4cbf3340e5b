"""Checks that the right solutions pass, and that each known mistake fails and is named."""

from collections.abc import Iterator
from itertools import zip_longest
from typing import NamedTuple

from msgspec.structs import replace

from judge.authoring.compiled import CompiledProblem, explain, failures
from judge.authoring.soundness.model import Flaw
from judge.comparison.numbers import Tolerance, agree
from judge.grader import grade
from judge.grading.marking import Mark, mark_all
from judge.report.model import Report
from judge.sandbox.facts import Program
from judge.sandbox.runner import Runner
from judge.submission.model import Submission
from judge.suite.model import Case

MARGIN = 100  # a mistake must miss by this many tolerances, so that no style of it slips through

_DRAWS_FIRST = """
def __draw_first(self, *arguments, __usual={name}.__init__, **options):
    import torch
    torch.rand(1)
    __usual(self, *arguments, **options)
{name}.__init__ = __draw_first
"""


class Wrong(NamedTuple):
    """One way to make a mistake."""

    mistake: str
    subject: str
    """What to call it in a sentence."""
    program: Program


def check_right_solutions(compiled: CompiledProblem) -> Iterator[Flaw]:
    for name, program in [
        ("The reference", compiled.source.reference()),
        *compiled.right_solutions(),
        *_with_other_initial_weights(compiled),
    ]:
        report = _grade(compiled, program)
        if report.accepted:
            continue
        why = report.findings[0].message if report.findings else report.verdict.words
        if report.groups:
            cases = compiled.suite.examples + compiled.suite.scored
            if failed := failures(compiled.marks(program, cases, until_failure=True)):
                why = f"on {failed[0].case.name}, {explain(compiled, program, failed[0])}"
        yield Flaw("accepts", f"{name} gets {report.verdict}: {why}")


def _with_other_initial_weights(compiled: CompiledProblem) -> list[tuple[str, Program]]:
    """The reference, if it has classes to which torch's random numbers could matter."""
    scenario, reference = compiled.suite.scenario, compiled.source.reference()
    declared = compiled.suite.declarations
    classes = [name for name in scenario.defines if declared.get(name, "").startswith("class")]
    if not scenario.uses_torch or not classes:
        return []
    drawing = "".join(_DRAWS_FIRST.format(name=name) for name in classes)
    parts = {file: text + drawing for file, text in reference.parts.items()}
    return [("The reference with other initial weights", replace(reference, parts=parts))]


def wrong_solutions(compiled: CompiledProblem) -> Iterator[Wrong]:
    for mistake in compiled.source.problem.mistakes:
        programs = compiled.source.programs(mistake)
        for number, program in enumerate(programs, 1):
            which = f" (form {number} of {len(programs)})" if len(programs) > 1 else ""
            yield Wrong(mistake.name, f"The mistake {mistake.name}{which}", program)


def in_doubt(compiled: CompiledProblem) -> list[Wrong]:
    """The mistakes that don't plainly fail. They share a process, to save starting one each."""
    wrong, suite = list(wrong_solutions(compiled)), _lenient(compiled).suite
    if suite.checker:  # it needs the sandbox for itself
        return wrong
    # Each group's first case, then each one's second: a mistake may show in one group alone.
    rounds = zip_longest(*(group.cases for group in suite.groups if group.weight))
    cases = [case for each in rounds for case in each if case]
    with Runner(compiled.sandbox, compiled.source.runnable_reference(), suite.limits) as runner:

        def fails(case: Case) -> bool:
            calls = [case.arguments]
            [outcome] = runner.run(suite.scenario, calls, preserve=suite.preserve, room=suite.room)
            return bool(failures(mark_all(suite, [case], [outcome], compiled.sandbox)))

        doubtful = []
        for each in wrong:
            runner.switch(suite.supplies.added_to(each.program))
            if not any(map(fails, cases)):
                doubtful.append(each)
    return doubtful


def _lenient(compiled: CompiledProblem) -> CompiledProblem:
    given = compiled.suite.tolerance
    wide = Tolerance(given.rtol * MARGIN, given.atol * MARGIN)
    return replace(compiled, suite=replace(compiled.suite, tolerance=wide))


def check_caught(compiled: CompiledProblem, wrong: Wrong) -> Flaw | None:
    _, subject, program = wrong
    lenient = _lenient(compiled)
    marks = lenient.marks(program, compiled.suite.scored, until_failure=True)
    if any(_is_clear(mark, lenient.suite.tolerance) for mark in failures(marks)):
        return None
    if failures(compiled.marks(program, compiled.suite.scored, until_failure=True)):
        advice = "Tighten the tolerance, or add a group where it matters more."
        return Flaw("mistakes", f"{subject} fails by under {MARGIN}× the tolerance. {advice}")
    return Flaw("mistakes", f"{subject} passes every scored case. Add a group that it fails.")


def check_diagnosed(compiled: CompiledProblem, wrong: Wrong) -> Flaw | None:
    name, subject, program = wrong
    report = _grade(compiled, program)
    if report.accepted or (report.diagnosis and report.diagnosis.mistake == name):
        return None  # `check_caught` tells of the first
    if report.diagnosis:
        return Flaw("mistakes", f"{subject} is diagnosed as {report.diagnosis.mistake}.")
    why = (
        "Another mistake may behave alike on the small inputs: merge them, or tell them apart."
        if report.counterexample and "probe" in report.counterexample.case
        else "No small input shows it: give a scored group a draw or generator that does."
    )
    return Flaw("mistakes", f"{subject} gets {report.verdict}, but no diagnosis. {why}")


def _is_clear(mark: Mark, wide: Tolerance) -> bool:
    """A checker has a tolerance of its own, so what it rejects is measured here."""
    return mark.objection is None or not agree(mark.case.expected, mark.value, wide)


def _grade(compiled: CompiledProblem, program: Program) -> Report:
    return grade(compiled.suite, Submission(next(iter(program.parts)), program), compiled.sandbox)
