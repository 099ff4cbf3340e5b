import os
import textwrap
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import Any

from judge.authoring.add_case import ADDED, add_case
from judge.authoring.notation import in_yaml
from judge.cli.output import ExitCode, say
from judge.errors import UsageError, trying_to
from judge.problem.yaml_files.reader import MAX_BYTES, read_yaml
from judge.report.safe_text import one_line
from judge.suite.model import EXAMPLES

MAX_SHOWN = 400


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("problem", metavar="PROBLEM", help="a slug or a YAML file")
    parser.add_argument(
        "--input",
        required=True,
        metavar="YAML",
        help="the arguments, such as '{x: [1, 2], scale: 3}', or @FILE with them in YAML or JSON",
    )
    where = parser.add_mutually_exclusive_group()
    where.add_argument(
        "--group", default=ADDED, help=f"the hidden group, made if need be (default: {ADDED})"
    )
    where.add_argument(
        "--example", dest="group", action="store_const", const=EXAMPLES, help="add an example"
    )
    parser.add_argument("--explanation", default="", metavar="TEXT", help="for an example")


def run(arguments: Namespace) -> ExitCode:
    inputs = _read(arguments.input)
    added = add_case(
        arguments.problem, inputs, group=arguments.group, explanation=arguments.explanation
    )
    case = added.case
    answer = f"raises {case.raises}" if case.raises else f"returns {in_yaml(case.expected)}"
    answer = answer if len(answer) <= MAX_SHOWN else f"{answer[:MAX_SHOWN]}..."
    say(f"Added {case.name}. The reference {answer}")
    for note in added.notes:
        print(textwrap.fill(one_line(note), 80))
    return ExitCode.OK


def _read(given: str) -> dict[str, Any]:
    name, data = "--input", os.fsencode(given)
    if given.startswith("@"):
        name = given[1:]
        with trying_to(f"read {name}"), Path(name).open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    document = read_yaml(data, name)
    document.raise_faults()
    if type(document.data) is not dict:
        raise UsageError(f"{name} must name each argument, as in '{{x: [1, 2], scale: 3}}'")
    return document.data
