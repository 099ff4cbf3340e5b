import textwrap
from argparse import ArgumentParser, Namespace

import msgspec

from judge.cli.output import ExitCode, print_json
from judge.doctor.checkup import Checkup, check_sandbox
from judge.report.safe_text import one_line

_SAFE = "A stranger's file is safe to grade here."
_NO_LANDLOCK = (
    "There is no Landlock, so a submission can open no file at all. It can import only NumPy and "
    "the common standard modules."
)
_UNSAFE = "Run only code that you trust. For a sandbox, use WSL or a Linux container."


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print a JSON object")


def run(arguments: Namespace) -> ExitCode:
    checkup = check_sandbox()
    if arguments.json:
        print_json(msgspec.json.encode(checkup))
    else:
        print("\n".join(_lines(checkup)))
    return ExitCode.OK if checkup.safe else ExitCode.FAILED


def _lines(checkup: Checkup) -> list[str]:
    width = max(len(protection.promise) for protection in checkup.protections)
    rows = [("A submission", "Holds", "When one tried, it")] + [
        (p.promise, "yes" if p.holds else "NO", one_line(p.detail)) for p in checkup.protections
    ]
    table = [f"  {promise:<{width}}   {holds:<5}   {detail}" for promise, holds, detail in rows]
    advice = [_SAFE if checkup.safe else _UNSAFE]
    if checkup.safe and "landlock" not in checkup.isolation:
        advice.append(_NO_LANDLOCK)
    closing = [f" {line}" for line in textwrap.wrap(" ".join(advice), 78)]
    in_force = checkup.isolation + (["read-only mounts"] if checkup.read_only_mounts else [])
    return ["", f" In force: {', '.join(in_force) or 'nothing'}", "", *table, "", *closing]
