"""Ways to run a snippet, or the command, that the tests of confinement share."""

import subprocess
import sys
import textwrap
from pathlib import Path

from judge.sandbox.facts import Limits, Program, Scenario
from judge.sandbox.runner import Runner

PRELUDE = """\
import ctypes, os, signal, socket, sys, threading, time
libc = ctypes.CDLL(None, use_errno=True)
def checked(result):
    if result == -1:
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))
    return result
"""


def program(body, **names):
    """A file whose function `attempt` has this body, and sees `names` as constants."""
    constants = "".join(f"{name} = {value!r}\n" for name, value in names.items())
    body = textwrap.indent(textwrap.dedent(body).strip(), "    ")
    return Program({"mine.py": f"{PRELUDE}{constants}def attempt():\n{body}\n"})


def attempt(sandbox, body, limits=None, **names):
    """The outcome of running `body` in a new process."""
    with Runner(sandbox, program(body, **names), limits or Limits(time=20)) as runner:
        [outcome] = runner.run(Scenario(["attempt"]), [b""])
    return outcome


def result(sandbox, body, limits=None, **names):
    outcome = attempt(sandbox, body, limits, **names)
    assert outcome.returned, outcome
    return outcome.value()


def assert_refused(outcome):
    """Refused by the kernel, and not merely for want of an import."""
    assert outcome.raised, outcome
    assert outcome.raised.refused, outcome.raised
    assert outcome.raised.builtin != "ImportError", outcome.raised
    assert outcome.raised.places[-1].file == "mine.py"


def judge_without(protection, *words):
    launcher = [sys.executable, Path(__file__).with_name("without.py"), protection]
    command = [*launcher, sys.executable, "-m", "judge", *words]
    return subprocess.run(command, capture_output=True, encoding="utf-8", timeout=120, check=False)
