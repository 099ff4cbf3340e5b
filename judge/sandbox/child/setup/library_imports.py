"""Follows the imports of installed modules, to adjust some and to time them all."""

import sys
from collections.abc import Callable
from importlib.machinery import SourceFileLoader
from time import process_time
from types import ModuleType

from judge.sandbox.child.setup.adjustments import adjust

_EXECUTE = SourceFileLoader.exec_module


def follow(on_progress: Callable[[float], None]) -> None:
    """`on_progress` gets the CPU seconds that importing has taken since it last heard."""
    depth, since = 0, 0.0

    def exec_module(loader: SourceFileLoader, module: ModuleType) -> None:
        nonlocal depth, since
        since = since if depth else process_time()
        depth += 1
        try:
            _EXECUTE(loader, module)
        finally:
            depth -= 1
        adjust(loader.name, module)
        before, since = since, process_time()
        on_progress(since - before)

    SourceFileLoader.exec_module = exec_module  # type: ignore[assignment, method-assign]
    for name, module in list(sys.modules.items()):
        adjust(name, module)
