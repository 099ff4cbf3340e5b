from argparse import ArgumentParser, Namespace

from judge.cli.output import ExitCode
from judge.learning.statement import start
from judge.report.safe_text import one_line


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("problem", metavar="PROBLEM", help="a slug or a YAML file")


def run(arguments: Namespace) -> ExitCode:
    name = one_line(str(start(arguments.problem)))
    print(f"Wrote {name}. Fill it in, then run: judge check {name}")
    return ExitCode.OK
