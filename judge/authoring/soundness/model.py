"""What `verify` found."""

from typing import Literal

import msgspec
from msgspec import Struct

from judge.grading.marking import CheckerFailed

Check = Literal[
    "compiles",
    "examples",
    "checker",
    "finite",
    "repeats",
    "limits",
    "accepts",
    "mistakes",
    "trivial",
    "conditioning",
    "mutants",
    "stages",
    "probes",
]


class Flaw(Struct, frozen=True):
    check: Check
    message: str
    fatal: bool = True
    """Whether it makes the problem unsound. The others are warnings."""


def broken_checker(error: CheckerFailed) -> Flaw:
    detail = f" It {error.detail.rstrip('.')}." if error.detail else ""
    rule = "It must return None or a message for any finite answer of the right shape."
    return Flaw("checker", f"Given a wrong answer, {error}.{detail} {rule}")


class Survivor(Struct, frozen=True):
    """A mutant that passes every case."""

    line: int
    diff: str
    input: str | None = None
    """In YAML, an input that tells it from the reference. None if it is probably equivalent."""
    difference: str | None = None


class Mutation(Struct, frozen=True):
    mutants: int
    timed_out: int
    survivors: list[Survivor]


class Verification(Struct, frozen=True, kw_only=True):
    format: int = 1
    problem: str
    path: str
    sound: bool
    seeds: list[str]
    cases: int
    """Examples and hidden cases, for one seed."""
    flaws: list[Flaw]
    mutation: Mutation | None = None

    def to_json(self) -> bytes:
        return msgspec.json.encode(self)
