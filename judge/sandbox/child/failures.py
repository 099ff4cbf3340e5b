"""Describes exceptions and stack frames by the program's own lines alone."""

import _socket
import builtins
import errno
import traceback
from collections.abc import Container, Iterable
from itertools import groupby
from types import FrameType

from judge.sandbox.child.setup.interpreter import RefusedImport
from judge.sandbox.protocol import SCENARIO_FILE

MAX_MESSAGE = 600
MAX_PLACES = 5

_REFUSALS = errno.EPERM, errno.EACCES, errno.EROFS, errno.EXDEV, errno.EFBIG
# Python's words when a thread gets no stack, and PyTorch's.
_NO_MEMORY = "can't start new thread", "DefaultCPUAllocator: ", "std::bad_alloc"
_Place = tuple[str, int, str]


def describe(error: BaseException, files: Container[str], confined: bool) -> tuple[object, ...]:
    """The fields of a Raised."""
    kind = type(error)
    builtin = next(base for base in kind.__mro__ if vars(builtins).get(base.__name__) is base)
    places = _own_places(traceback.walk_tb(error.__traceback__), files)
    if isinstance(error, SyntaxError) and error.filename and error.filename in files:
        places.append((error.filename, error.lineno or 1, ""))
    if _is_out_of_memory(error):
        builtin = MemoryError
    name = builtin.__name__ if kind is RefusedImport else kind.__name__[:80]
    if builtin is SystemExit and _is_debuggers(error):  # how pdb gives up from Python 3.14 on
        name = "BdbQuit"
    refused = confined and _is_refusal(error)
    return name, builtin.__name__, _message(error), places, refused, _missing_package(error)


def innermost(frame: FrameType | None, files: Container[str]) -> _Place | None:
    places = _own_places(reversed(list(traceback.walk_stack(frame))), files)
    return places[-1] if places else None


def _own_places(frames: Iterable[tuple[FrameType, int]], files: Container[str]) -> list[_Place]:
    places = (
        (frame.f_code.co_filename, line or frame.f_code.co_firstlineno, frame.f_code.co_name[:80])
        for frame, line in frames
        if frame.f_code.co_filename in files
    )
    distinct = [place for place, _ in groupby(places)]
    scenario = [place for place in distinct[:-MAX_PLACES][:1] if place[0] == SCENARIO_FILE]
    return scenario + distinct[len(scenario) - MAX_PLACES :]


def _message(error: BaseException) -> str:
    try:
        return str(error.msg if isinstance(error, SyntaxError) else error)[:MAX_MESSAGE]
    except Exception:
        return ""


def _missing_package(error: BaseException) -> str:
    if isinstance(error, RefusedImport):
        return str(error.name).partition(".")[0][:80]
    if isinstance(error, ModuleNotFoundError) and "." not in str(error.name):
        return str(error.name or "")[:80]
    return ""


def _is_debuggers(error: BaseException) -> bool:
    frames = traceback.walk_tb(error.__traceback__)
    return any(frame.f_globals.get("__name__") == "pdb" for frame, _ in frames)


def _is_out_of_memory(error: BaseException) -> bool:
    if isinstance(error, OSError):
        return error.errno == errno.ENOMEM
    return type(error) is RuntimeError and any(words in _message(error) for words in _NO_MEMORY)


def _is_refusal(error: BaseException) -> bool:
    """Libraries wrap the refusal in errors of their own, so look at the causes too."""
    cause: BaseException | None = error
    for _ in range(5):
        if isinstance(cause, (RefusedImport, _socket.gaierror)):
            return True
        if isinstance(cause, OSError) and cause.errno in _REFUSALS:
            return True
        cause = cause and (cause.__cause__ or cause.__context__)
    return False
