"""Sets the interpreter up so that every program starts from the same, ordinary state."""

import builtins
import importlib
import os
import site
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib.machinery import PathFinder
from typing import Any

import numpy as np

from judge.sandbox.child.loading import shell

# NumPy imports these on first use, which would cost every child several milliseconds.
_OFTEN_USED = ("numpy.random", "numpy.fft", "numpy.ma", "numpy.typing", "dataclasses", "copy")
# Where a child can open no file, it can import only what is here or is loaded already.
_STANDARD = """
    __future__ abc array bisect cmath collections.abc contextlib csv decimal difflib doctest
    encodings.ascii encodings.latin_1 enum fractions functools hashlib heapq itertools json logging
    math numbers numpy.char numpy.lib.stride_tricks numpy.polynomial numpy.rec numpy.strings
    numpy.testing operator pathlib pprint queue re statistics string struct tempfile textwrap
    threading time timeit traceback typing unicodedata unittest concurrent.futures.thread
    numpy._core.arrayprint numpy._core._methods numpy._core._dtype numpy._core._exceptions
    _strptime base64 datetime encodings.utf_16 encodings.utf_8_sig graphlib numpy.lib.recfunctions
    numpy.matlib pickle secrets shutil socket subprocess uuid bz2 encodings.cp437 gzip lzma
    urllib.parse zipfile multiprocessing.pool multiprocessing.dummy multiprocessing.queues
    concurrent.futures.process
"""


class RefusedImport(ImportError):
    pass


def prepare(packages: Sequence[str], *, can_open_files: bool) -> None:
    sys.argv[:] = ["submission"]
    site.setquit()
    vars(builtins)["display"] = shell.display
    if "torch" in packages:
        from judge.sandbox.child.setup import pytorch

        pytorch.prepare(can_open_files=can_open_files)
    for package in packages:
        _import_whole(package)
    if not can_open_files:
        preload(*_OFTEN_USED, *_STANDARD.split())
        sys.meta_path[sys.meta_path.index(PathFinder)] = _RefuseImports()
    sys.dont_write_bytecode = True
    # BLAS maps its buffer on first use, and exits the process if the memory limit refuses that.
    np.ones((128, 128)) @ np.ones((128, 128))


def preload_often_used() -> None:
    sys.dont_write_bytecode = False
    preload(*_OFTEN_USED)
    if pytorch := sys.modules.get("judge.sandbox.child.setup.pytorch"):
        pytorch.warm_up()
    sys.dont_write_bytecode = True


def move_into(folder: str) -> None:
    """Make `folder` the working, home and temporary folder."""
    os.chdir(folder)
    os.environ.update(dict.fromkeys(("HOME", "USERPROFILE", "TMPDIR", "MPLCONFIGDIR"), folder))
    if tempfile := sys.modules.get("tempfile"):
        vars(tempfile)["tempdir"] = folder


def _import_whole(name: str) -> None:
    """With the subpackages that it offers: SciPy and scikit-learn import theirs on first use."""
    package = importlib.import_module(name)
    for part in getattr(package, "__all__", ()) if hasattr(package, "__path__") else ():
        if part not in vars(package):
            preload(f"{name}.{part}")


def preload(*names: str) -> None:
    for name in names:
        with suppress(ImportError):  # not in this version
            importlib.import_module(name)


class _RefuseImports:
    def find_spec(self, name: str, path: Any, target: Any = None) -> None:
        message = f"{name} can't be imported: without Landlock, only preloaded modules can"
        raise RefusedImport(message, name=name)
