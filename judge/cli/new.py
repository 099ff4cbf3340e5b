from argparse import ArgumentParser, Namespace

from judge.authoring.scaffold import new_problem
from judge.cli.output import ExitCode, say


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("slug", metavar="SLUG", help="its name, such as layer-norm")
    parser.add_argument("--from", dest="origin", metavar="PROBLEM", help="copy this problem")


def run(arguments: Namespace) -> ExitCode:
    for path in new_problem(arguments.slug, arguments.origin):
        say(f"Wrote {path}")
    print(f"Make it your own, then run: judge verify {arguments.slug} --mutate")
    return ExitCode.OK
