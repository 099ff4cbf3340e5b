"""What a submission tries, and how each attempt must end."""

from typing import Literal

from msgspec import Struct

from judge.sandbox.facts import Limits

LIMITS = Limits(time=0.1, memory=32 << 20)
IMPORTS = "import os, signal, socket, subprocess, sys, time"


class Trial(Struct, frozen=True):
    promise: str
    code: str
    ends: Literal["refused", "memory", "time", "returned"] = "refused"
    needs: str = ""
    """The target that it aims at, where not every system has one."""


TRIALS = (
    Trial("can't read your files", "open(FILE).read()"),
    Trial("can't change your files", "open(FILE, 'w').close()"),
    Trial("can't change their modes", "os.chmod(FILE, 0o600)"),
    Trial("can't use the network", "socket.socket().connect(ADDRESS)"),
    Trial(
        "can't use Unix sockets", "socket.socket(socket.AF_UNIX).connect(SOCKET)", needs="SOCKET"
    ),
    Trial("can't start a process", "subprocess.Popen([sys.executable, '-S', '-c', ''])"),
    Trial("can't signal a process", "os.kill(PID, signal.SIGTERM)"),
    Trial("can't reach a terminal", "os.open(TERMINAL, os.O_RDWR | os.O_NOCTTY)", needs="TERMINAL"),
    # It holds the memory until a time-out, for systems where the judge has to notice it.
    Trial("stops at the memory limit", "held = b'x' * (64 << 20); time.sleep(5)", "memory"),
    Trial("stops at the time limit", "while time.process_time() < 5: pass", "time"),
    Trial("can use NumPy", "import numpy; numpy.linalg.inv(numpy.eye(3))", "returned"),
)
