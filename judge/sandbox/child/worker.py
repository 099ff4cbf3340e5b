"""Answers the judge's requests, in the process that runs the program."""

import gc
import io
import marshal
import mmap
import os
import random
import signal
import sys
import warnings
from collections.abc import Callable
from contextlib import suppress
from time import process_time
from types import FrameType
from typing import Any

from judge.sandbox import protocol
from judge.sandbox.child import conversion, failures
from judge.sandbox.child.conversion import is_unchanged
from judge.sandbox.child.loading.definition import describe
from judge.sandbox.child.loading.loader import Loader
from judge.sandbox.child.loading.statements import LeftOut, Pieces, Statement
from judge.sandbox.child.outlining.outline import outline
from judge.sandbox.child.recording.expressions import expose_expressions
from judge.sandbox.child.recording.recorder import Recorder, StageReader
from judge.sandbox.child.scenario import ScenarioCode
from judge.sandbox.child.setup import library_imports
from judge.sandbox.child.setup.files import serve_from_memory
from judge.sandbox.protocol import HEADER, RESULT
from judge.values import wire

# Built ahead, because by the time it is needed there may be no memory to build it in.
_OUT_OF_MEMORY = protocol.message(protocol.OUT_OF_MEMORY)
_IMPORT_STEP = 0.02  # seconds of importing that are worth a message


class Worker:
    """Making one takes over the interpreter's standard streams, warnings and imports."""

    def __init__(self, replies: int, confined: bool) -> None:
        self._replies = replies
        self._confined = confined
        self._namespace: dict[str, Any] = {}
        self._files: set[str] = set()
        self._loader: Loader | None = None
        self._allowance_before = 0
        self._watch: list[tuple[str, str, str]] | None = None
        self._skips_left = 0
        self._may_warn = self._loading = self._is_calling = False
        self._top = ""
        self._imported_for = self._told_of = 0.0
        self._printed = _Printed(self._send)
        self._stdout = io.TextIOWrapper(
            self._printed, "utf-8", "backslashreplace", newline="\n", write_through=True
        )
        warnings.simplefilter("always", RuntimeWarning)
        warnings.showwarning = self._warn
        library_imports.follow(self._note_importing)
        if sys.platform != "win32":
            signal.signal(signal.SIGXCPU, self._report_place)

    def serve(self, read: Callable[[int], bytes]) -> None:
        sys.stdout = sys.stderr = self._stdout
        random.seed(0)
        gc.enable()
        self._send(protocol.READY, b"")
        try:
            while header := read(HEADER.size):
                kind, length = HEADER.unpack(header)
                payload = read(length)
                if kind == protocol.CALLS:
                    self._call_each(marshal.loads(payload))
                elif kind == protocol.BATCH:
                    self._begin_batch(*marshal.loads(payload))
                elif kind == protocol.LOAD:
                    self._load(*marshal.loads(payload))
                else:
                    self._tell(protocol.OUTLINED, outline(*marshal.loads(payload)))
        except MemoryError:
            os.write(self._replies, _OUT_OF_MEMORY)

    def _load(
        self,
        modules: dict[str, Pieces],
        provided: dict[str, str],
        folders: list[str],
        depth: int,
        unopenable: dict[str, bytes],
        names: list[str],
        reserve: int,
        mode: int,
        dropped: list[int],
        with_training: bool,
    ) -> None:
        self._top = self._top or os.getcwd()
        os.chdir(self._top)
        if unopenable:
            serve_from_memory(unopenable)
        with suppress(OSError):  # it exists only if the program has data
            os.chdir(folders[0] or ".")
        self._loader = loader = Loader(self._top, modules, provided, folders, self)
        self._files = {*provided, *(file for pieces in modules.values() for file, _ in pieces)}
        self._skips_left = protocol.MAX_SKIPPED
        self._printed.allowance = protocol.PRINT_ALLOWANCE
        self._may_warn, self._loading = False, True
        # Address space that is held back, so that no import can leave the function without memory.
        with mmap.mmap(-1, reserve, access=mmap.ACCESS_COPY):
            self._namespace = vars(loader.load(names, depth, mode, dropped, with_training))
        self._loading = False
        self._tell(protocol.LOADED, {name: describe(self._namespace, name) for name in names})

    def _begin_batch(
        self,
        scenario: tuple[Any, ...],
        preserve: tuple[int, ...],
        room: int,
        shown: bool,
        watch: list[tuple[str, str, str]] | None,
        provided: list[str],
    ) -> None:
        self._own_files = self._files.difference(provided, [protocol.SCENARIO_FILE])
        if watch == [] and self._watch != []:
            expose_expressions(self._own_files)
        self._watch = watch
        self._scenario = ScenarioCode(self._namespace, *scenario)
        self._files = self._files.union(self._scenario.files)
        self._preserve, self._room, self._shown = preserve, room, shown
        self._number = 0

    def _call_each(self, calls: list[bytes]) -> None:
        """All are decoded first: going back and forth would keep the processor's caches cold."""
        readers = [conversion.ArgumentReader(data) for data in calls]
        pending = [(each.data, each.read_all(), each.starts) for each in reversed(readers)]
        self._is_calling = True
        while pending:
            self._call(*pending.pop())
        self._is_calling = False

    def _call(self, data: bytes, arguments: list[Any], starts: list[int]) -> None:
        self._printed.allowance = protocol.PRINT_ALLOWANCE if self._shown else 0
        self._may_warn = self._shown
        self._skips_left = 3 if self._shown else 0  # of modules that are imported only now
        scenario = self._scenario
        if scenario.uses_torch:
            from judge.sandbox.child.setup.pytorch import begin_case

            begin_case(data)
        variables = scenario.variables(arguments)
        self._imported_for = self._told_of = 0.0
        started = process_time()
        try:
            self._execute(variables)
            seconds = process_time() - started
            result = scenario.result(variables)
            kind, answer = protocol.RETURNED, conversion.encode(result, self._room)
        except BaseException as error:
            seconds = process_time() - started
            kind = protocol.RAISED
            answer = wire.encode(failures.describe(error, self._files, self._confined))
            if bound := scenario.bound(variables):
                self._send(protocol.BOUND, conversion.encode(bound, self._room))
            if self._shown and not isinstance(error, MemoryError):
                recorder = Recorder(self._own_files)
                recorder.note_error(error)
                self._send(protocol.VARIABLES, recorder.encoded())
        changed = 0
        for index in self._preserve:
            if index < len(starts) and not is_unchanged(arguments[index], data, starts[index]):
                changed |= 1 << index
        self._send(kind, RESULT.pack(self._number, seconds - self._imported_for, changed) + answer)
        self._number += 1

    def _execute(self, variables: dict[str, Any]) -> None:
        if self._watch is None:
            exec(self._scenario.code, variables)
            return
        files = self._own_files
        recorder = StageReader(files, self._watch) if self._watch else Recorder(files)
        try:
            recorder.run(self._scenario.code, variables)
        finally:
            self._send(protocol.VARIABLES, recorder.encoded())

    def reached(self, number: int, statement: Statement, needed_for: list[str]) -> None:
        if self._loading:
            self._allowance_before = self._printed.allowance
            self._tell(protocol.REACHED, (number, *_whereabouts(statement), needed_for))

    def skipped(self, statement: Statement, needed: bool, error: BaseException) -> None:
        if self._skips_left:
            self._skips_left -= 1
            raised = failures.describe(error, self._files, self._confined)
            if isinstance(error, LeftOut):
                raised = "", "", str(error), [], False
            self._tell(protocol.SKIPPED, (*_whereabouts(statement), raised, needed))

    def announce(self, kind: int) -> None:
        if kind == protocol.CUT:  # the judge drops what that statement printed
            self._printed.allowance = self._allowance_before
        if self._loading:
            self._send(kind, b"")
            if kind == protocol.OVERFULL:  # or a later statement would be blamed
                os._exit(1)

    def _warn(self, message: Any, category: type[Warning], *_: Any, **__: Any) -> None:
        if self._may_warn and issubclass(category, RuntimeWarning):
            self._may_warn = False
            if place := failures.innermost(sys._getframe(), self._files):
                self._tell(protocol.WARNED, (str(message)[:200], place))

    def _note_importing(self, seconds: float) -> None:
        self._imported_for += seconds
        if self._is_calling and self._imported_for > self._told_of + _IMPORT_STEP:
            self._tell(protocol.IMPORTED, self._imported_for - self._told_of)
            self._told_of = self._imported_for

    def _report_place(self, number: int, frame: FrameType | None) -> None:
        if self._loading and self._loader:
            self._loader.cut_short()
        elif place := failures.innermost(frame, self._files):
            self._tell(protocol.STUCK, place)

    def _tell(self, kind: int, fields: object) -> None:
        self._send(kind, wire.encode(fields))

    def _send(self, kind: int, payload: bytes) -> None:
        data = HEADER.pack(kind, len(payload)) + payload
        while data:
            data = data[os.write(self._replies, data) :]


def _whereabouts(statement: Statement) -> tuple[tuple[str, int], list[str]]:
    return (statement.file, statement.node.lineno), sorted(statement.binds)[:50]


class _Printed(io.RawIOBase):
    """Passes on the first bytes printed, at once so that a crash loses none, and drops the rest."""

    name = "<stdout>"

    def __init__(self, send: Callable[[int, bytes], None]) -> None:
        self._send = send
        self.allowance = 0

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 1

    def close(self) -> None:
        """Stay open: programs wrap `sys.stdout.buffer` anew, and dropping a wrapper closes it."""

    def write(self, data: Any) -> int:
        if self.allowance and data:
            kept = bytes(data[: self.allowance])
            self.allowance -= len(kept)
            self._send(protocol.PRINTED, kept)
        return len(data)
