import textwrap
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator

import msgspec

from judge.authoring.fuzz import ROUNDS, SEED, Fuzzing, fuzz
from judge.authoring.soundness.summary import MAX_COMMAND
from judge.cli.output import ExitCode, print_json, say
from judge.report.code import wrap_code
from judge.report.model import Verdict
from judge.report.safe_text import one_line
from judge.wording import named_sizes


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a solution that you suspect")
    parser.add_argument("-p", "--problem", help="a slug or a YAML file (default: FILE's problem)")
    parser.add_argument("--save", action="store_true", help="add the input as a hidden case")
    parser.add_argument(
        "--rounds", type=int, default=ROUNDS, metavar="N", help=f"how long (default: {ROUNDS})"
    )
    parser.add_argument("--seed", default=SEED, help="try other inputs")
    parser.add_argument("--json", action="store_true", help="print a JSON object")


def run(arguments: Namespace) -> ExitCode:
    result = fuzz(
        arguments.file,
        arguments.problem,
        save=arguments.save,
        rounds=arguments.rounds,
        seed=arguments.seed,
    )
    if arguments.json:
        print_json(msgspec.json.encode(result))
    else:
        say(*_lines(result))
        for note in result.notes:
            print(textwrap.fill(one_line(note), 80, initial_indent=" ", subsequent_indent=" "))
    return ExitCode.FAILED if result.difference else ExitCode.OK


def _lines(result: Fuzzing) -> Iterator[str]:
    found = result.difference
    outcome = found.verdict.words if found else "no difference"
    yield f" {result.submission} · {result.problem} · {outcome} · {result.tried:,} inputs tried"
    if not found:
        if result.set_aside:
            yield f" It failed {result.set_aside:,} more that would be unfair as cases: a right"
            yield " solution fails them too, or rounding noise decides them."
        if result.verdict is not Verdict.ACCEPTED:
            yield f" On the problem's own cases it gets {result.verdict}; see `judge check`."
        return
    yield ""
    yield f" Smallest failing input   {named_sizes(found.sizes)}"
    shown = found.input if len(found.input) <= MAX_COMMAND else "(too long to show; see --json)"
    yield from (f"   {line}" for line in (*wrap_code(shown, 76), *textwrap.wrap(found.message, 76)))
    yield ""
    if result.saved:
        yield f" Added to {result.path} as {result.saved}."
    elif result.verdict is Verdict.ACCEPTED:
        yield " The problem's cases miss this. Run again with --save to add it."
    else:
        yield " The problem's cases fail this file already."
