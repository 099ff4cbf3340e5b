"""Looks for an input on which a file and the reference differ."""

from pathlib import Path

from msgspec import Struct

from judge.authoring.add_case import ADDED, add_to, require_editable
from judge.authoring.compiled import CompiledProblem, explain
from judge.authoring.notation import in_yaml
from judge.authoring.search.exploring import explore, numbers_in
from judge.authoring.search.failing import first_fair, suspects
from judge.authoring.search.shrinking import shrink
from judge.errors import UsageError
from judge.grader import grade
from judge.learning.check import notes_on_confinement, read_answer
from judge.learning.choosing import choose_problems
from judge.problem.catalog import Catalog
from judge.problem.entry import Entry
from judge.problem.paths import shown
from judge.problem.source import ProblemSource
from judge.report.model import Verdict
from judge.sandbox import SandboxError
from judge.sandbox.launcher import Sandbox, given_or_new
from judge.storage import StrPath
from judge.submission.model import Submission
from judge.values.printing import written

ROUNDS = 8
SEED = "fuzz"


class Difference(Struct, frozen=True):
    input: str
    """In YAML, as `judge add-case --input` takes it."""
    sizes: dict[str, int]
    verdict: Verdict
    message: str


class Fuzzing(Struct, frozen=True, kw_only=True):
    format: int = 1
    problem: str
    path: str
    submission: str
    verdict: Verdict
    """On the problem's cases as they were."""
    tried: int
    set_aside: int
    """Inputs that it failed, but that a right solution fails too or rounding noise decides."""
    difference: Difference | None
    saved: str | None = None
    """The new case's name."""
    notes: list[str] = []


def fuzz(
    file: StrPath,
    problem: StrPath | None = None,
    *,
    save: bool = False,
    rounds: int = ROUNDS,
    seed: str = SEED,
    sandbox: Sandbox | None = None,
) -> Fuzzing:
    """Try new inputs until one differs, and shrink it. `save` adds it as a hidden case."""
    if rounds < 1:
        raise UsageError("fuzzing needs at least one round")
    with given_or_new(sandbox) as box:
        submission = read_answer(Path(file), problem)
        source = ProblemSource(_problem_of(submission, problem, box).file)
        if save:
            require_editable(source)
        compiled = CompiledProblem.compile(source, box)
        report = grade(compiled.suite, submission, box)
        if not report.groups:
            why = report.findings[0].message.partition("\n")[0]
            if report.verdict is Verdict.JUDGE_ERROR:
                raise SandboxError(why)
            raise UsageError(f"{submission.name} can't be run: {why}")
        program, difference, saved = submission.program, None, None
        notes = notes_on_confinement(report)
        edges = numbers_in(program, source.reference())
        tried = set_aside = 0
        for turn in range(rounds):
            failed, count = suspects(compiled, program, explore(compiled, seed, turn, edges))
            tried += count
            if failing := first_fair(compiled, failed):
                mark = shrink(compiled, program, failing).mark
                inputs = written(compiled.suite.inputs(mark.case))
                why = explain(compiled, program, mark)
                difference = Difference(in_yaml(inputs), mark.case.sizes, mark.verdict, why)
                if save:
                    added = add_to(compiled, inputs, ADDED)
                    saved, notes = added.case.name, added.notes + notes
                break
            set_aside += len(failed)
    if not tried:
        raise source.error("there is nothing to draw inputs from; give a scored group a `count`")
    return Fuzzing(
        problem=source.slug,
        path=str(shown(source.path)),
        submission=submission.name,
        verdict=report.verdict,
        tried=tried,
        set_aside=set_aside,
        difference=difference,
        saved=saved,
        notes=notes,
    )


def _problem_of(submission: Submission, name: StrPath | None, sandbox: Sandbox) -> Entry:
    catalog = Catalog()
    if name is not None:
        return catalog.find(name)
    choices = choose_problems(submission, catalog.entries, sandbox)
    entry, *others = [
        choice.entry
        for choice in choices
        if not choice.users and not any(map(choice.gives_way_to, choices))
    ]
    if others:
        slugs = ", ".join(each.slug for each in (entry, *others))
        raise UsageError(f"{submission.name} answers {slugs}; choose one with -p")
    return entry
