"""Errors that a user can put right. The command line prints them without a traceback."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NoReturn


class UsageError(Exception):
    """The request can't be carried out as it was made."""


class ProblemError(UsageError):
    """A problem file, its reference or its generators are at fault."""

    def __init__(self, fault: str, file: object = None) -> None:
        super().__init__(f"{file}: {fault}" if file else fault)
        self.fault = fault


class Invalid(ValueError):
    """A fault in part of a problem. It becomes a ProblemError where the file is known."""

    def __init__(self, fault: str, *, key: str = "", fix: str = "") -> None:
        super().__init__(fault)
        self.key = key  # of the mapping that was being read, where one entry is to blame
        self.fix = fix


def assert_never(value: NoReturn) -> NoReturn:
    """Makes mypy check that a match is exhaustive. `typing` has it from Python 3.11 on."""
    raise AssertionError(f"unhandled: {value!r}")


@contextmanager
def trying_to(action: str) -> Iterator[None]:
    """Turn an OSError into a UsageError such as "can't write kit.zip: Permission denied"."""
    try:
        yield
    except OSError as error:
        raise UsageError(f"can't {action}: {error.strerror}") from None


@contextmanager
def found_in(place: str) -> Iterator[None]:
    """Say where a fault that is raised inside was found."""
    try:
        yield
    except Invalid as error:
        raise Invalid(f"{place}: {error}", key=place, fix=error.fix) from None
