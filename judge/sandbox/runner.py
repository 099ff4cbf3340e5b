"""Loads a program in a child and calls its functions. A child that dies is replaced."""

import marshal
from collections.abc import Iterator, Sequence
from typing import Any

from msgspec.structs import astuple

from judge.sandbox import SandboxError, protocol, scratch, written
from judge.sandbox.channel import Channel, Ended, garbled, parse
from judge.sandbox.facts import (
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
from judge.sandbox.toplevel import TopLevel

START_SECONDS = 60
LOAD_BYTES = 4 << 20
SIDE_BYTES = (64 << 10) + protocol.MAX_RECORDED_BYTES  # for all that a call sends beside its value
WINDOW = 64  # calls sent at once, all of which must be sent again after a crash
BUNCH_BYTES = 16 << 10  # of small calls that a child takes in together
DEFAULT_ROOM = 256 << 20
_BESIDE_RESULT = (
    protocol.PRINTED,
    protocol.WARNED,
    protocol.BOUND,
    protocol.SKIPPED,
    protocol.VARIABLES,
    protocol.IMPORTED,
)


class Runner:
    """Use it in a `with` block. During another's block inside it, its process is paused."""

    def __init__(
        self, sandbox: Sandbox, program: Program, limits: Limits, like: Loading | None = None
    ) -> None:
        """`like` is an earlier loading of the program, to be repeated without a trial."""
        self._sandbox = sandbox
        self._program = program
        self._limits = limits
        self._channel: Channel | None = None
        self._loaded = False
        self._names: list[str] = []
        self._is_authors = False
        self._wants_trial = like is None
        self._dropped = dict(like.dropped) if like else {}
        self.with_training = like is not None and like.training == "run"
        """Whether to run the loops that call the graded code, where it may depend on them."""

    def __enter__(self) -> "Runner":
        self._sandbox.turn.acquire()
        self._outer, self._sandbox.runner = self._sandbox.runner, self
        if self._outer and self._outer._channel:
            self._outer._channel.process.pause()
        return self

    def __exit__(self, *error: object) -> None:
        try:
            self.close()
            if self._outer and self._outer._channel:
                self._outer._channel.process.resume()
        finally:
            self._sandbox.runner = self._outer
            self._sandbox.turn.release()

    def close(self) -> None:
        """End the process. The next call gets a new one."""
        if self._channel:
            self._channel.process.kill()
        self._channel = None
        self._loaded = False

    def switch(self, program: Program) -> None:
        """Go on with another program in the same process. Only for programs of one author.

        All of an author's top level runs, and nothing in it is dropped.
        """
        self._is_authors = True
        self._program = program
        self._loaded = False

    def outline(
        self, names: Sequence[str], without: Sequence[Place] = ()
    ) -> dict[str, Outline] | None:
        """Outline those of `names` that the program binds, or None if it defeats the parser.

        Call it before `load`, while the child can still be believed. The statements that start
        at the places in `without` don't count.
        """
        modules = self._modules([name.partition(".")[0] for name in names])
        lines = [(place.file, place.line) for place in without]
        try:
            channel = self._request(protocol.OUTLINE, modules, list(names), lines)
            return parse(channel.read()[1], dict[str, Outline])
        except Ended:
            self.close()
            return None

    def load(self, names: list[str]) -> Loading:
        """Run what `names` depend on in the program's top level, and look for them.

        The rest of it is tried first in another process, for what it prints and raises.
        """
        self._names = names
        return self._load(names, protocol.TRY if self._wants_trial else protocol.NEEDED)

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
        names = list(dict.fromkeys([*self._names, *scenario.defines]))  # for a new process
        done = 0
        while done < len(calls):
            if not self._loaded and (stopped := self._load(names, protocol.NEEDED).stopped):
                done += 1
                yield Outcome(stopped=stopped)
                continue
            assert self._channel
            requests = [message(protocol.BATCH, batch)]
            window = calls[done : done + WINDOW]
            requests += (message(protocol.CALLS, marshal.dumps(each)) for each in _bunches(window))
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
                elif kind == protocol.IMPORTED:
                    channel.forgive(parse(payload, float))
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

    def _load(self, names: list[str], mode: int) -> Loading:
        details = *self._for_loading(names), names, self._limits.memory // 4

        def begin(mode: int, dropped: list[int]) -> Channel:
            return self._request(protocol.LOAD, *details, mode, dropped, self.with_training)

        top_level = TopLevel(begin, self.close, self._limits.load_time, self._dropped)
        loading = top_level.load(names, protocol.WHOLE if self._is_authors else mode)
        self._loaded = not loading.stopped
        if self.with_training:
            loading.training = "run"
        if len(loading.skipped) > 1:
            order = {label: at for at, label in enumerate(self._program.parts)}
            loading.skipped.sort(
                key=lambda s: (order.get(s.place.file, -1), s.place.file, s.place.line)
            )
        return loading

    def _modules(self, names: Sequence[str]) -> dict[str, written.Pieces]:
        """The student's code by path, with the graded module last and under no path."""
        program = self._program
        code, files = written.split(program, names)
        modules = {path: [(path, text)] for path, text in program.helpers.items()} | files
        own = (path for path in modules if path.endswith(".py") and path not in program.provided)
        return {path: modules[path] for path in own} | {"": code}

    def _for_loading(self, names: list[str]) -> tuple[Any, ...]:
        self._channel = self._channel or self._start()  # so `isolation` is asked of its server
        program, isolation = self._program, self._sandbox.isolation
        can_open_files = "landlock" in isolation or "seccomp" not in isolation
        unopenable = {} if can_open_files else _files_of(program)
        modules = self._modules(names)
        return modules, program.provided, program.folders, program.depth, unopenable

    def _request(self, kind: int, *details: Any) -> Channel:
        self._channel = channel = self._channel or self._start()
        channel.process.send(message(kind, marshal.dumps(details)))
        channel.allow(self._limits.load_time, LOAD_BYTES)
        return channel

    def _start(self) -> Channel:
        files = _files_of(self._program)
        draws = any("random" in text for text in self._program.parts.values())
        process = self._sandbox.start(self._limits.memory, self._program.packages, draws)
        self._channel = channel = Channel(process, self._limits, files)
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


def _bunches(calls: Sequence[bytes]) -> Iterator[list[bytes]]:
    bunch: list[bytes] = []
    size = 0
    for call in calls:
        if bunch and size + len(call) > BUNCH_BYTES:
            yield bunch
            bunch, size = [], 0
        bunch.append(call)
        size += len(call)
    yield bunch


def _files_of(program: Program) -> dict[str, bytes]:
    """Its data by path. A relative path may start from any folder around the program's own."""
    files, (home, *above) = program.data | written.data(program), program.folders
    for folder in above:
        for path in program.data:
            if path.startswith(folder):
                files.setdefault(home + path.removeprefix(folder), program.data[path])
    return files


def _append(printed: bytes, more: bytes) -> bytes:
    return printed + more[: protocol.PRINT_ALLOWANCE - len(printed)]
