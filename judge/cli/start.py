import shlex
from argparse import ArgumentParser, Namespace

from judge.cli.output import ExitCode, say
from judge.learning.starter import start


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("problems", nargs="+", metavar="PROBLEM", help="slugs, YAML files or tracks")
    add("--out", metavar="FILE", help="a .py file, or an .ipynb notebook with a cell for each")


def run(arguments: Namespace) -> ExitCode:
    name = str(start(arguments.problems, name=arguments.out))
    say(f"Wrote {name}. Fill it in, then run: judge check {shlex.quote(name)}")
    return ExitCode.OK
