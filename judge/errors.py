"""Errors that a user can put right. The command line prints them without a traceback."""

from collections.abc import Iterator
from contextlib import contextmanager


class UsageError(Exception):
    """The request can't be carried out as it was made."""


class ProblemError(UsageError):
    """A problem file, its reference or its generators are at fault."""


class Invalid(ValueError):
    """A fault in part of a problem. It becomes a ProblemError where the file is known."""


@contextmanager
def trying_to(action: str) -> Iterator[None]:
    """Turn an OSError into a UsageError such as "can't write kit.zip: Permission denied"."""
    try:
        yield
    except OSError as error:
        raise UsageError(f"can't {action}: {error.strerror}") from None
