import shutil
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator

from judge.authoring.case_export import export_cases, suite_of
from judge.cli.output import ExitCode, say
from judge.errors import UsageError
from judge.report.code import wrap_code
from judge.suite.model import EXAMPLES, PUBLIC_SEED, Suite
from judge.values.printing import source
from judge.wording import nearest


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("problem", metavar="PROBLEM", help="a slug or a YAML file")
    parser.add_argument("case", nargs="?", metavar="CASE", help="show this case in full, as Python")
    parser.add_argument("--out", metavar="FILE", help="write every case to an .npz file")
    parser.add_argument("--seed", default=PUBLIC_SEED, help="draw other hidden cases")


def run(arguments: Namespace) -> ExitCode:
    if arguments.out and arguments.case:
        raise UsageError("--out writes every case, so name none")
    if arguments.out:
        count = export_cases(arguments.problem, arguments.out, seed=arguments.seed)
        say(f"Wrote {count} cases to {arguments.out}")
        return ExitCode.OK
    suite = suite_of(arguments.problem, arguments.seed)
    lines = _in_full(suite, arguments.case) if arguments.case else _listing(suite)
    say(*lines)
    return ExitCode.OK


def _listing(suite: Suite) -> Iterator[str]:
    total = sum(group.weight for group in suite.groups)
    sections = [(f"{EXAMPLES} · shown to learners", suite.examples)]
    for group in suite.groups:
        worth = f"{100 * group.weight / total:.3g}% of the score" if group.weight else "unscored"
        sections.append((f"{group.name} · {worth}", group.cases))
    width = max(len(case.name) for case in suite.cases)
    for heading, cases in sections:
        yield f" {heading}"
        for case in cases:
            facts = [f"{name}={size}" for name, size in case.sizes.items()]
            facts += [f"raises {case.raises}"] if case.raises else []
            yield f"   {case.name:<{width}}   {', '.join(facts)}".rstrip()


def _in_full(suite: Suite, name: str) -> Iterator[str]:
    cases = {case.name: case for case in suite.cases + suite.probes}
    if not (case := cases.get(name)):
        near = nearest(name, cases)
        advice = f"did you mean {near}?" if near else f"`judge cases {suite.slug}` lists them"
        raise UsageError(f"{suite.slug} has no case {name!r}; {advice}")
    lines = [f"{key} = {source(value)}" for key, value in suite.inputs(case).items()]
    lines += [f"# raises {case.raises}" if case.raises else f"expected = {source(case.expected)}"]
    imports = ["import numpy as np", *(["import torch"] if suite.scenario.uses_torch else [])]
    for line in [*imports, "", *lines]:
        yield from wrap_code(line, shutil.get_terminal_size().columns)
