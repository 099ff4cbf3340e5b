"""The `%%judge` cell magic for Jupyter and Colab. `%load_ext judge` installs it."""

import shlex
import time
from typing import Any

from IPython.core.error import UsageError as CellError
from IPython.core.magic_arguments import MagicArgumentParser
from IPython.display import publish_display_data

from judge.errors import UsageError
from judge.learning.check import check
from judge.report.notebook import display_data
from judge.report.safe_text import visible
from judge.sandbox import SandboxError
from judge.sandbox.launcher import Sandbox
from judge.submission.ipython import from_cell
from judge.submission.model import from_bytes
from judge.suite.model import PUBLIC_SEED


class CellGrader:
    """Grade this cell without running it in the kernel.

    %%judge [PROBLEM] [--reveal] [--seed S]
    """

    def __init__(self) -> None:
        self.sandbox = Sandbox(warm=True)  # its server exits when the kernel does
        self._parser = MagicArgumentParser(prog="%%judge")  # type: ignore[no-untyped-call]
        self._parser.add_argument("problem", nargs="*")
        self._parser.add_argument("-p", "--problem", dest="named", action="append", default=[])
        self._parser.add_argument("--reveal", action="store_true")
        self._parser.add_argument("--seed", default=PUBLIC_SEED)

    def __call__(self, line: str, cell: str) -> None:
        started = time.perf_counter()
        try:
            options = self._parser.parse_args(shlex.split(line, comments=True))
        except ValueError as error:
            raise CellError(f"can't read the options after %%judge: {error}") from None
        # The editor counts the line of the magic as line 1.
        submission = from_bytes("cell", f"\n{from_cell(cell)}".encode(errors="replace"))
        try:
            reports = check(
                submission,
                options.problem + options.named or None,
                seed=options.seed,
                reveal=options.reveal,
                sandbox=self.sandbox,
            )
        except (UsageError, SandboxError) as error:
            raise CellError(visible(str(error))) from None
        except KeyboardInterrupt:
            self.sandbox.close()  # it may be halfway through a request; the next cell restarts it
            raise CellError("the check was interrupted") from None
        for report in reports:
            publish_display_data(display_data(report, time.perf_counter() - started))  # type: ignore[no-untyped-call]


def load_ipython_extension(shell: Any) -> None:
    shell.register_magic_function(CellGrader(), "cell", "judge")


def unload_ipython_extension(shell: Any) -> None:
    shell.magics_manager.magics["cell"].pop("judge").sandbox.close()
