"""Errors that a user can put right. The command line prints them without a traceback."""


class UsageError(Exception):
    """The request can't be carried out as it was made."""


class ProblemError(UsageError):
    """A problem file, its reference or its generators are at fault."""


class Invalid(ValueError):
    """A fault in part of a problem. It becomes a ProblemError where the file is known."""
