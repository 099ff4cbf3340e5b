from argparse import ArgumentParser, Namespace

from judge.cli.output import ExitCode
from judge.learning.showing import show
from judge.report.console import new_console
from judge.report.markdown import print_markdown


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("problem", metavar="PROBLEM", help="a slug or a YAML file")
    parser.add_argument("--hints", type=int, default=0, metavar="N", help="show the first N hints")


def run(arguments: Namespace) -> ExitCode:
    print_markdown(new_console(), show(arguments.problem, arguments.hints))
    return ExitCode.OK
