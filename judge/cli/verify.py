import shutil
from argparse import ArgumentParser, Namespace

from judge.authoring.soundness.summary import summarise
from judge.authoring.verify import SEEDS, verify_with
from judge.cli.output import ExitCode, complain, print_json
from judge.errors import ProblemError, UsageError
from judge.problem.catalog import Catalog
from judge.problem.entry import Entry
from judge.sandbox.environment import is_installed
from judge.wording import counted
from judge.workers.sandboxes import SandboxPool


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "problems", nargs="*", metavar="PROBLEM", help="slugs or YAML files (default: ./problems/)"
    )
    parser.add_argument("--mutate", action="store_true", help="grade mutants of the reference too")
    parser.add_argument(
        "--seeds", type=int, default=SEEDS, metavar="N", help=f"seeds to try (default: {SEEDS})"
    )
    parser.add_argument("--json", action="store_true", help="print one JSON object per problem")


def run(arguments: Namespace) -> ExitCode:
    catalog = Catalog()
    entries = [catalog.find(name) for name in arguments.problems] or catalog.local()
    if not entries:
        raise UsageError("there is no problem in ./problems; name one, or run `judge new SLUG`")
    if not arguments.problems and not is_installed("torch"):
        entries = _without_torch(entries)
    code = ExitCode.OK
    with SandboxPool() as pool:
        for entry in entries:
            try:
                result = verify_with(pool, entry.file, arguments.mutate, arguments.seeds)
            except ProblemError as error:
                complain(str(error))
                code = ExitCode.USAGE
                continue
            if arguments.json:
                print_json(result.to_json())
            else:
                print(summarise(result, min(shutil.get_terminal_size().columns, 100)), flush=True)
            code = max(code, ExitCode.OK if result.sound else ExitCode.FAILED)
    return code


def _without_torch(entries: list[Entry]) -> list[Entry]:
    """PyTorch is an extra, so its problems are left out, unless that would leave none."""
    kept = [entry for entry in entries if not entry.uses_torch] or entries
    if left_out := len(entries) - len(kept):
        complain(f"skipped {counted(left_out, 'problem')} for want of PyTorch")
    return kept
