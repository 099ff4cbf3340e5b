"""Parses the command line, runs the command and turns errors into exit codes."""

import argparse
import gc
import sys
from contextlib import suppress
from importlib import import_module
from typing import NoReturn

import judge
from judge.cli.output import ExitCode, complain, prepare_streams
from judge.errors import UsageError
from judge.sandbox import SandboxError
from judge.sandbox.launcher import Sandbox

# Each has a module here with `add_arguments(parser)` and `run(arguments)`.
COMMANDS = {
    "list": "list the problems",
    "show": "read a problem",
    "start": "write a starter file for one problem or several",
    "check": "grade a file",
    "serve": "open the web judge, for yourself or for a class",
    "grade": "grade a class",
    "replay": "show one student's hidden cases as they were graded",
    "new": "start a problem of your own",
    "verify": "prove that problems are sound",
    "cases": "list, show or export a problem's cases",
    "add-case": "add an example or a hidden case to a problem",
    "fuzz": "look for an input on which a file and the reference differ",
    "export": "write a practice kit, a Gradescope autograder or the JSON Schema",
    "doctor": "try each protection of the sandbox on this machine",
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(f"{message}; see `{self.prog} --help`")


def run(words: list[str], sandbox: Sandbox | None = None) -> int:
    prepare_streams()
    try:
        code = _dispatch(words, sandbox)
    except SystemExit as ending:  # after --help or --version, or from Rich at a closed pipe
        code = ExitCode.BROKEN_PIPE if ending.code else ExitCode.OK
    except UsageError as error:
        complain(str(error))
        code = ExitCode.USAGE
    except BrokenPipeError:
        return ExitCode.BROKEN_PIPE
    except (SandboxError, OSError) as error:
        complain(str(error))
        code = ExitCode.JUDGE_ERROR
    except Exception:  # a bug: Python's own exit code would read as "not accepted"
        sys.excepthook(*sys.exc_info())
        code = ExitCode.JUDGE_ERROR
    with suppress(BrokenPipeError):
        sys.stdout.flush()
    return code


def _dispatch(words: list[str], sandbox: Sandbox | None) -> int:
    parser = _Parser(prog="judge", description="Grades NumPy and PyTorch exercises.")
    parser.add_argument("--version", action="version", version=f"judge {judge.__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    asked = words[0] if words and words[0] in COMMANDS else None
    for name in [asked] if asked else COMMANDS:
        command = commands.add_parser(name, help=COMMANDS[name], description=COMMANDS[name])
    if not asked:
        parser.parse_args(words)
        parser.print_help(sys.stderr)
        return ExitCode.USAGE
    module = import_module(f"judge.cli.{asked.replace('-', '_')}")
    module.add_arguments(command)
    arguments = command.parse_args(words[1:], argparse.Namespace(sandbox=sandbox))
    gc.freeze()
    gc.enable()
    return int(module.run(arguments))
