"""Watches a call's variables: a submission's line by line, and a reference's at its stages."""

import builtins
import linecache
import re
import sys
from collections.abc import Collection
from contextlib import suppress
from functools import cache, lru_cache
from itertools import islice
from traceback import walk_tb
from types import CodeType, FrameType
from typing import Any

import numpy as np

from judge.sandbox.child import conversion
from judge.sandbox.child.recording.expressions import COMPUTED, STORING
from judge.sandbox.protocol import MAX_RECORDED_BYTES, MAX_RECORDED_STEPS, MAX_VARIABLE_BYTES
from judge.values import wire
from judge.values.model import Array, Opaque

MAX_NAMES = 40  # on one line, and inside one object
_OVERHEAD = 12  # bytes around a variable's origin and value
_SMALL_INTS = [wire.encode(number) for number in range(32)]
_FLOAT64 = np.dtype("<f8")
_SCALARS = float, np.float64, np.int64
_WORD = re.compile(r"[^\W\d]\w*")
_INNER_FOR = re.compile(r"\S for ([\w ,()]+?) in ")
_WEIGHT = wire.encode(Opaque("a parameter"))
_TOO_LARGE = wire.encode(Opaque("too large"))


class Recorder:
    """Collects a Recording: each variable's origin and value in turn, as bytes of their own."""

    def __init__(self, files: Collection[str]) -> None:
        self._files = files
        self._variables: list[bytes] = []
        self._steps_left = MAX_RECORDED_STEPS
        self._bytes_left = MAX_RECORDED_BYTES
        self._stored: tuple[str, ...] = ()

    @property
    def is_complete(self) -> bool:
        return self._steps_left >= 0 and self._bytes_left >= 0

    def encoded(self) -> bytes:
        return wire.encode((self._variables, self.is_complete))

    def run(self, code: CodeType, variables: dict[str, Any]) -> None:
        vars(builtins).update({COMPUTED: _pass_on, STORING: self._storing})
        sys.settrace(self._trace)
        try:
            exec(code, variables)
        finally:
            if sys.gettrace() != self._trace:  # an error in it, or the program, has turned it off
                self._steps_left = -1
            sys.settrace(None)

    def _trace(self, frame: FrameType, event: str, argument: Any) -> Any:
        code = frame.f_code
        if code is _pass_on.__code__:
            self._note_computed(**frame.f_locals)
            return None
        if code.co_filename not in self._files or not self.is_complete or "<" in code.co_name:
            return None
        file, line = code.co_filename, frame.f_lineno
        arguments = _values(frame.f_locals, code.co_varnames[: code.co_argcount], is_whole=True)
        known = {name: _encoded(value) for name, value in arguments}

        def after_line(frame: FrameType, event: str, argument: Any) -> Any:
            nonlocal line
            self._steps_left -= 1
            if not self.is_complete:
                frame.f_trace_lines = False
                return None
            for name, value in _values(frame.f_locals, _lasting_names_on(file, line)):
                if known.get(name) != (data := _encoded(value)) or name in self._stored:
                    known[name] = data
                    self._add(file, line, name, "assigned", data)
            self._stored = ()
            if event == "return" and _has_code_after(frame, line):
                self._add(file, line, code.co_name[:80], "left early", b"")
            line = frame.f_lineno or line
            return after_line

        return after_line

    def _storing(self, value: Any, names: tuple[str, ...]) -> Any:
        """So that a pass of a loop counts even if it gives a name the value that it had."""
        self._stored = names
        return value

    def _note_computed(self, value: Any, place: tuple[str, int, str]) -> None:
        self._steps_left -= 1
        if self.is_complete:
            is_weight = type(value).__name__ == "Parameter"  # a scenario replaces its first values
            self._add(*place, "computed", _WEIGHT if is_weight else _encoded(value))

    def note_error(self, error: BaseException) -> None:
        """What the program's innermost statement that raised had to work with."""
        own = [each for each in walk_tb(error.__traceback__) if self._is_own(each[0])]
        if not own:
            return
        line = own[-1][1]
        file = own[-1][0].f_code.co_filename
        # Up to Python 3.11 a comprehension has a frame of its own.
        scope = {k: v for frame, at in own if at == line for k, v in frame.f_locals.items()}
        for name, value in _values(scope, _names_on(file, line)):
            self._add(file, line, name, "assigned", _encoded(value))

    def _is_own(self, frame: FrameType) -> bool:
        return frame.f_code.co_filename in self._files

    def _add(self, file: str, line: int, name: str, role: str, data: bytes) -> None:
        origin = _origin(file, line or 0, name, role)
        self._bytes_left -= len(origin) + len(data) + _OVERHEAD
        if self._bytes_left >= 0:
            self._variables += origin, data


class StageReader(Recorder):
    """Works each stage out as a function returns: the first in which it has a value."""

    def __init__(self, files: Collection[str], stages: list[tuple[str, str, str]]) -> None:
        super().__init__(files)
        self._pending = {name: (expression, function) for name, expression, function in stages}

    def _trace(self, frame: FrameType, event: str, argument: Any) -> Any:
        code = frame.f_code
        if not self._pending or not self._is_own(frame) or "<" in code.co_name:
            return None
        frame.f_trace_lines = False
        if event == "return":
            self._read(frame)
        return self._trace

    def _read(self, frame: FrameType) -> None:
        scope = {"np": np, **frame.f_globals, **frame.f_locals}
        for name, (expression, function) in list(self._pending.items()):
            if function in ("", frame.f_code.co_name):
                try:
                    value = eval(expression, scope)
                except NameError:
                    continue
                except Exception as error:
                    value = Opaque(f"{type(error).__name__}: {error}"[:200])
                if value is not None:
                    del self._pending[name]
                    self._add("", 0, name, "assigned", _encoded(value))


def _pass_on(value: Any, place: tuple[str, int, str]) -> Any:
    """The tracer does the work as this is called, since nothing that it calls is traced."""
    return value


def _has_code_after(frame: FrameType, line: int) -> bool:
    """The further lines of a long `return` don't count, as they have run already."""
    spans = frame.f_code.co_lines()
    return any(start > frame.f_lasti and (at or 0) > line for start, _, at in spans)


@cache
def _origin(file: str, line: int, name: str, role: str) -> bytes:
    return wire.encode((file, line, name, role))


@cache
def _names_on(file: str, line: int) -> list[str]:
    words = _WORD.findall(linecache.getline(file, line or 0)[:1000])
    return list(dict.fromkeys(words))[:MAX_NAMES]


@cache
def _lasting_names_on(file: str, line: int) -> list[str]:
    """From Python 3.12, a comprehension's own variables are among its function's for a while."""
    targets = _INNER_FOR.findall(linecache.getline(file, line or 0)[:1000])
    inner = _WORD.findall(" ".join(targets))
    return [name for name in _names_on(file, line) if name not in inner]


def _values(scope: Any, names: Collection[str], is_whole: bool = False) -> list[tuple[str, Any]]:
    """Unless `is_whole`, only those attributes of `self` that are among the names."""
    found = []
    for name in (name for name in names if name in scope):
        if name == "self" and type(scope[name]) not in (dict, tuple):
            own = _attributes(scope[name])
            named = islice(own, MAX_NAMES) if is_whole else (key for key in names if key in own)
            found += [each for key in named for each in _opened(f"self.{key}", own[key], 1)]
        else:
            found += _opened(name, scope[name])
    return found


def _opened(name: str, value: Any, depth: int = 2) -> list[tuple[str, Any]]:
    """A value, or else what it holds: a dict's entries or a tuple's items."""
    if type(value) is dict:
        inner = [(f"{name}[{k!r}]", value[k]) for k in islice(value, MAX_NAMES) if type(k) is str]
    elif type(value) is tuple and not all(type(item) is int for item in value):
        inner = [(f"{name}[{at}]", item) for at, item in enumerate(value[:MAX_NAMES])]
    else:
        return [(name[:80], value)]
    return [each for named in inner for each in _opened(*named, depth - 1)] if depth else []


def _attributes(value: Any) -> Any:
    """Without running any of the program's code."""
    with suppress(AttributeError):
        return object.__getattribute__(value, "__dict__")
    return {}


def _encoded(value: Any) -> bytes:
    if type(value) is int and 0 <= value < len(_SMALL_INTS):  # most of what a loop computes
        return _SMALL_INTS[value]
    if type(value) is np.ndarray and value.dtype is _FLOAT64 and value.nbytes < MAX_VARIABLE_BYTES:
        return _head(value.shape) + value.tobytes()  # most of the rest
    if type(value) in _SCALARS and value:  # 0.0 and -0.0 would be one key
        return _scalar(value)
    if type(value) is list and len(value) > MAX_VARIABLE_BYTES:
        return _TOO_LARGE
    try:
        return conversion.encode(value, MAX_VARIABLE_BYTES)
    except Exception:  # an object of the program's may raise anything as it converts
        return _TOO_LARGE


@cache
def _head(shape: tuple[int, ...]) -> bytes:
    return wire.encode(Array("float64", shape, b""))


@lru_cache(maxsize=4096, typed=True)
def _scalar(value: Any) -> bytes:
    """Each line that names it encodes it again."""
    return conversion.encode(value, MAX_VARIABLE_BYTES)
