"""Loads a program in a child and calls its functions. A child that dies is replaced."""

import marshal
from collections.abc import Iterator, Sequence
from typing import Any

from msgspec.structs import astuple, replace

from judge.sandbox import SandboxError, protocol, scratch
from judge.sandbox.channel import Channel, Ended, garbled, parse
from judge.sandbox.facts import (
    Definition,
    Limits,
    Loading,
    Outcome,
    Outline,
    Place,
    Program,
    Raised,
    Scenario,
    Skipped,
    Warned,
)
from judge.sandbox.launcher import Sandbox
from judge.sandbox.protocol import RESULT, message

START_SECONDS = 60
LOAD_BYTES = 4 << 20
SIDE_BYTES = (64 << 10) + protocol.MAX_RECORDED_BYTES  # for all that a call sends beside its value
WINDOW = 64  # calls sent at once, all of which must be sent again after a crash
MAX_FATAL_IMPORTS = 3
DEFAULT_ROOM = 256 << 20
_BESIDE_RESULT = (
    protocol.PRINTED,
    protocol.WARNED,
    protocol.BOUND,
    protocol.SKIPPED,
    protocol.VARIABLES,
)


class Runner:
    """Use it in a `with` block. A sandbox serves one runner at a time."""

    def __init__(self, sandbox: Sandbox, program: Program, limits: Limits) -> None:
        self._sandbox = sandbox
        self._program = program
        self._limits = limits
        self._channel: Channel | None = None
        self._loaded = False
        self._fatal_imports: list[str] = []

    def __enter__(self) -> "Runner":
        self._sandbox.turn.acquire()
        return self

    def __exit__(self, *error: object) -> None:
        try:
            self.close()
        finally:
            self._sandbox.turn.release()

    def close(self) -> None:
        """End the process. The next call gets a new one."""
        if self._channel:
            self._channel.process.kill()
        self._channel = None
        self._loaded = False

    def switch(self, program: Program) -> None:
        """Go on with another program in the same process. Only for programs of one author."""
        self._program = program
        self._loaded = False

    def outline(self, names: Sequence[str]) -> dict[str, Outline] | None:
        """Outline those of `names` that the program binds, or None if it defeats the parser.

        Call it before `load`, while the child can still be believed.
        """
        program = self._program
        try:
            channel = self._request(protocol.OUTLINE, program.parts, program.helpers, list(names))
            return parse(channel.read()[1], dict[str, Outline])
        except Ended:
            self.close()
            return None

    def load(self, names: list[str]) -> Loading:
        """Run the program's top level, and look for `names`.

        If an import ends the process, it starts again with that import raising instead.
        """
        loading = Loading()
        reached = printed = b""
        try:
            self._channel = self._channel or self._start()
            details = names, self._limits.memory // 4, self._fatal_imports
            channel = self._request(protocol.LOAD, *self._for_loading(), *details)
            while not loading.definitions:
                kind, payload = channel.read()
                if kind == protocol.REACHED:
                    reached = payload
                elif kind == protocol.PRINTED:
                    printed = _append(printed, payload)
                elif kind == protocol.SKIPPED and len(loading.skipped) < protocol.MAX_SKIPPED:
                    loading.skipped.append(parse(payload, Skipped))
                elif kind == protocol.LOADED:
                    loading.definitions = parse(payload, dict[str, Definition])
                    if list(loading.definitions) != names:
                        raise garbled()
                else:
                    raise garbled()
            self._loaded = True
        except Ended as ended:
            self.close()
            loading.definitions = {}
            place, package = _statement(reached)
            may_retry = (
                ended.stopped.cause != "time" and len(self._fatal_imports) < MAX_FATAL_IMPORTS
            )
            if package and may_retry:
                self._fatal_imports.append(package)
                return self.load(names)
            loading.stopped = replace(ended.stopped, place=place)
        loading.printed = printed.decode(errors="replace")
        return loading

    def run(
        self,
        scenario: Scenario,
        calls: Sequence[bytes],
        *,
        preserve: Sequence[int] = (),
        room: int = DEFAULT_ROOM,
        keep_printed: bool = True,
        watch: list[tuple[str, str, str]] | None = None,
    ) -> Iterator[Outcome]:
        """Run the scenario on each of `calls`: arguments in the wire format.

        A returned value may take `room` bytes. The caller may stop after any outcome that has
        `stopped` set, and after any other if it then closes the runner.

        `watch` has a name, an expression and a function for each stage to read. If it is empty,
        all of the program's variables are recorded.
        """
        details = room, keep_printed, watch, list(self._program.provided)
        batch = marshal.dumps((astuple(scenario), tuple(preserve), *details))
        done = 0
        while done < len(calls):
            if not self._loaded and (stopped := self.load(scenario.defines).stopped):
                done += 1
                yield Outcome(stopped=stopped)
                continue
            assert self._channel
            requests = [message(protocol.BATCH, batch)]
            window = calls[done : done + WINDOW]
            for call in window:
                requests += protocol.HEADER.pack(protocol.CALL, len(call)), call
            self._channel.process.send(b"".join(requests))
            for number in range(len(window)):
                outcome = self._await_call(self._channel, number, preserve, room)
                done += 1
                yield outcome
                if outcome.stopped:
                    break

    def _await_call(
        self, channel: Channel, number: int, preserve: Sequence[int], room: int
    ) -> Outcome:
        channel.allow(self._limits.time, room + SIDE_BYTES)
        outcome = Outcome()
        printed = b""
        try:
            kind, payload = channel.read()
            while kind in _BESIDE_RESULT:
                if kind == protocol.PRINTED:
                    printed = _append(printed, payload)
                elif kind == protocol.BOUND:
                    outcome.bound = payload
                elif kind == protocol.VARIABLES:
                    outcome.recorded = payload
                elif kind == protocol.SKIPPED:
                    outcome.skipped = (*outcome.skipped[:4], parse(payload, Skipped))
                else:
                    outcome.warned = parse(payload, Warned)
                kind, payload = channel.read()
            if kind not in (protocol.RETURNED, protocol.RAISED) or len(payload) < RESULT.size:
                raise garbled()
            answered, outcome.seconds, changed = RESULT.unpack_from(payload)
            if answered != number:
                raise garbled()
            if changed:
                outcome.changed = tuple(index for index in preserve if changed >> index & 1)
            raised = parse(payload[RESULT.size :], Raised) if kind == protocol.RAISED else None
            if raised and raised.builtin == "MemoryError":
                raise channel.out_of_memory(raised.places[-1] if raised.places else None)
            if not outcome.seconds <= self._limits.time:
                raise channel.out_of_time()
            outcome.raised = raised
            outcome.returned = None if raised else payload[RESULT.size :]
        except Ended as ended:
            self.close()
            outcome.stopped = ended.stopped
        if printed:
            outcome.printed = printed.decode(errors="replace")
        return outcome

    def _for_loading(self) -> tuple[Any, ...]:
        program, isolation = self._program, self._sandbox.isolation
        can_open_files = "landlock" in isolation or "seccomp" not in isolation
        unopenable = {} if can_open_files else _files_of(program)
        modules = program.helpers | program.provided
        return program.parts, modules, program.folders, program.depth, unopenable

    def _request(self, kind: int, *details: Any) -> Channel:
        self._channel = channel = self._channel or self._start()
        channel.process.send(message(kind, marshal.dumps(details)))
        channel.allow(self._limits.load_time, LOAD_BYTES)
        return channel

    def _start(self) -> Channel:
        memory, files = self._limits.memory, _files_of(self._program)
        process = self._sandbox.start(memory, self._program.packages)
        self._channel = channel = Channel(process, memory, files)
        if files:
            scratch.fill(process.scratch, files, self._program.folders[0])
        channel.allow(START_SECONDS, SIDE_BYTES)
        try:
            failure = channel.read()[1]
        except Ended as ended:
            raise SandboxError(f"a new process {ended.stopped.reason}") from None
        if failure:
            raise SandboxError(f"confinement failed: {failure.decode()}")
        if "rlimits" not in self._sandbox.isolation:
            channel.watch_memory()
        return channel


def until_stopped(outcomes: Iterator[Outcome]) -> list[Outcome]:
    """Up to the first that stops the process, so that no new one is started."""
    taken = []
    for outcome in outcomes:
        taken.append(outcome)
        if outcome.stopped:
            break
    return taken


def _files_of(program: Program) -> dict[str, bytes]:
    """Its data by path. A relative path may start from any folder around the program's own."""
    files, (home, *above) = dict(program.data), program.folders
    for folder in above:
        for path in program.data:
            if path.startswith(folder):
                files.setdefault(home + path.removeprefix(folder), program.data[path])
    return files


def _append(printed: bytes, more: bytes) -> bytes:
    return printed + more[: protocol.PRINT_ALLOWANCE - len(printed)]


def _statement(payload: bytes) -> tuple[Place | None, str]:
    try:
        return parse(payload, tuple[Place, str])
    except Ended:
        return None, ""
