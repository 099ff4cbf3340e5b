import time
from argparse import ArgumentParser, Namespace
from collections.abc import Callable

from judge.cli import STARTED
from judge.cli.output import ExitCode, print_json
from judge.learning.check import check
from judge.report.model import Report, Verdict
from judge.suite.model import PUBLIC_SEED


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="your solution")
    parser.add_argument(
        "-p", "--problem", help="a slug or a YAML file (default: every problem that FILE answers)"
    )
    parser.add_argument("--json", action="store_true", help="print one JSON object per problem")
    parser.add_argument("--reveal", action="store_true", help="show the hidden cases in full")
    parser.add_argument("--seed", default=PUBLIC_SEED, help="draw other hidden cases")


def run(arguments: Namespace) -> ExitCode:
    show = _print_json if arguments.json else _table_printer()
    reports = check(
        arguments.file,
        arguments.problem,
        seed=arguments.seed,
        reveal=arguments.reveal,
        sandbox=arguments.sandbox,
    )
    for report in reports:
        show(report, time.perf_counter() - STARTED)
    if any(report.verdict is Verdict.JUDGE_ERROR for report in reports):
        return ExitCode.JUDGE_ERROR
    return ExitCode.OK if all(report.accepted for report in reports) else ExitCode.FAILED


def _print_json(report: Report, seconds: float) -> None:
    print_json(report.to_json())


def _table_printer() -> Callable[[Report, float], None]:
    """Made before grading, so that Rich is imported while the sandbox is still starting."""
    from judge.report import terminal

    console = terminal.new_console()
    return lambda report, seconds: terminal.print_report(console, report, seconds)
