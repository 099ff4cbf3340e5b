import time
from argparse import ArgumentParser, Namespace
from functools import partial

from judge.cli import STARTED
from judge.cli.output import ExitCode, complain, print_json
from judge.errors import UsageError
from judge.learning.check import check
from judge.problem.catalog import Catalog
from judge.report.model import Report, Verdict
from judge.report.safe_text import one_line
from judge.suite.model import PUBLIC_SEED


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="your solution")
    parser.add_argument(
        "-p",
        "--problem",
        action="append",
        help="a slug, a YAML file or a track; may repeat (default: all that FILE answers)",
    )
    parser.add_argument("--json", action="store_true", help="print one JSON object per problem")
    parser.add_argument("--watch", action="store_true", help="grade on every save, until Ctrl-C")
    parser.add_argument("--reveal", action="store_true", help="show the hidden cases in full")
    parser.add_argument("--seed", default=PUBLIC_SEED, help="draw other hidden cases")


def run(arguments: Namespace) -> ExitCode:
    # Made before grading, so that Rich is imported while the sandbox is still starting.
    screen = _Screen(arguments.json)
    if arguments.watch:
        return _watch(arguments, screen)
    reports = _check(arguments)
    if arguments.sandbox:
        arguments.sandbox.hang_up()
    screen.show(reports, STARTED)
    if any(report.verdict is Verdict.JUDGE_ERROR for report in reports):
        return ExitCode.JUDGE_ERROR
    return ExitCode.OK if all(report.accepted for report in reports) else ExitCode.FAILED


class _Screen:
    def __init__(self, json: bool) -> None:
        self._console = None
        if not json:
            from judge.report import console, terminal

            self._console = console.new_console()
            self._print = partial(terminal.print_reports, self._console)

    def show(self, reports: list[Report], started: float) -> None:
        if self._console:
            self._print(reports, time.perf_counter() - started)
        else:
            for report in reports:
                print_json(report.to_json())

    def announce(self, text: str) -> None:
        """Say something that belongs neither in a log nor among JSON."""
        if self._console and self._console.is_terminal:
            self._console.print(text, style="dim", end="", soft_wrap=True)

    def clear(self) -> None:
        if self._console:
            self._console.clear()


def _check(arguments: Namespace) -> list[Report]:
    return check(
        arguments.file,
        arguments.problem,
        seed=arguments.seed,
        reveal=arguments.reveal,
        sandbox=arguments.sandbox,
        thrifty=not arguments.json,
    )


def _watch(arguments: Namespace, screen: _Screen) -> ExitCode:
    from judge.learning.watch import watch

    if arguments.problem:
        Catalog().select(arguments.problem)  # no save could put this right
    for _ in watch(arguments.file):
        started = time.perf_counter()
        screen.announce(f" Checking {one_line(arguments.file)}...")
        try:
            reports = _check(arguments)
        except UsageError as error:
            screen.clear()
            complain(str(error))
        else:
            screen.clear()
            screen.show(reports, started)
        screen.announce(f" Checked at {time.strftime('%H:%M:%S')}. Save again, or press Ctrl-C.\n")
    return ExitCode.OK
