"""Throwaway things for a submission to aim at, so that a trial that succeeds harms nothing."""

import os
import socket
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path


@contextmanager
def targets() -> Iterator[dict[str, object]]:
    """Each by the name that the trials know it by. Windows has no Unix socket or terminal here."""
    with ExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory())
        file = Path(folder, "grades.csv")
        file.touch()
        listener = stack.enter_context(socket.create_server(("127.0.0.1", 0)))
        waits = [sys.executable, "-S", "-c", "import sys; sys.stdin.read()"]
        process = stack.enter_context(subprocess.Popen(waits, stdin=subprocess.PIPE))
        stack.callback(process.kill)
        found: dict[str, object] = {
            "FILE": str(file),
            "ADDRESS": listener.getsockname(),
            "PID": process.pid,
        }
        if sys.platform != "win32":
            local = stack.enter_context(socket.socket(socket.AF_UNIX))
            local.bind(f"{folder}/s")
            local.listen()
            screen, terminal = os.openpty()
            stack.callback(os.close, screen)
            stack.callback(os.close, terminal)
            found |= {"SOCKET": local.getsockname(), "TERMINAL": os.ttyname(terminal)}
        yield found
