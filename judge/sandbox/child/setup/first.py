"""What a child's interpreter does before it imports anything else."""

import gc
import os
import sys

from judge.import_guard import ImportGuard


def prepare() -> None:
    gc.disable()
    sys.meta_path.remove(ImportGuard)  # the path is clean
    if register := getattr(os, "register_at_fork", None):
        # Their handlers would cost each child a hundred pages, to draw a seed that is then replaced
        # and to forget threads that a server doesn't have.
        os.register_at_fork = lambda **handlers: None
        import random  # noqa: F401
        import threading  # noqa: F401

        os.register_at_fork = register
