"""The command line: thin layers over the API, one module for each command."""

import gc
import os
import sys
import time

STARTED = time.perf_counter()


def main() -> None:
    # Start-up is the whole cost of a check. So the sandbox's server starts first, and imports
    # NumPy while this process does its own imports, with no pauses to collect garbage.
    gc.disable()
    sandbox = None
    try:
        if sys.argv[1:2] == ["check"]:
            from judge.sandbox.launcher import Sandbox

            sys.setswitchinterval(1e-4)  # so that explaining a failure delays no call
            gc.set_threshold(50_000)  # it makes hardly any cycles
            sandbox = Sandbox(warm="--watch" in sys.argv)
        from judge.cli.dispatch import run

        code = run(sys.argv[1:], sandbox)
    except KeyboardInterrupt:
        code = 130
    finally:
        if sandbox:
            sandbox.close()
    os._exit(code)  # all is written, and taking the interpreter apart would only cost time
