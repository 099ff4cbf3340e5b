"""What a statement reads and may change.

Variables are strings. Beside the program's globals there are `f:x` for a local, `f()` for what
functions named f return, `f(0)` for an argument of theirs, and `<...>` for state without a name.
"""

from collections import defaultdict

from judge.sandbox.child.loading import imports


class Links:
    """Which objects a variable may be, and which it may hold or be part of."""

    def __init__(self) -> None:
        self.same: dict[str, set[str]] = defaultdict(set)
        self.shares: dict[str, set[str]] = defaultdict(set)


class Effects:
    def __init__(self) -> None:
        self.reads: set[str] = set()
        self.members: set[str] = set()
        """Attributes, imported names and strings: any may name a global of another module."""
        self.rebinds: set[str] = set()
        self.changes: set[str] = set()
        self.lends: set[str] = set()
        """Given to unknown code, which may change data but leaves functions and classes alone."""
        self.keeps: set[str] = set()
        """Stored somewhere, so that a later change to them shows there."""
        self.repeats: set[str] = set()
        """Called in a loop."""
        self.arguments = Links()
        self.imports: list[imports.Import] = []


class Vocabulary:
    """What a whole program's names stand for, by their spelling."""

    def __init__(self) -> None:
        self.own_modules: set[str] = set()
        self.functions: set[str] = set()
        """Its functions, classes and methods, at any depth."""
        self.globals: set[str] = set()
        self.star = ""
        """A library that it takes all the names of."""
        self.libraries: dict[str, str] = {}
        """The dotted name behind each name that is imported from a library."""
        self.modules: set[str] = set()
        """The names that may be one of its own modules."""
        self.links = Links()
