"""What the runner needs from a child, however it was started."""

from typing import Protocol


class Process(Protocol):
    pid: int
    scratch: str

    def send(self, data: bytes) -> None:
        """Queue bytes for the child. Never blocks, even if the child has stopped reading."""

    def receive(self, timeout: float) -> bytes | None:
        """The next bytes from the child: None if there are none in time, empty at the end."""

    def interrupt(self) -> None:
        """Ask the child to say where it is."""

    def pause(self) -> None:
        """Keep a confined child's threads from running while no one watches its limits."""

    def resume(self) -> None: ...

    def exit_code(self) -> int | None:
        """Its exit code, or its signal as a negative number. None if it had to be ended."""

    def kill(self) -> None:
        """End the child, if it hasn't been ended."""
