"""A verification in words, for a terminal or a failing test."""

import shlex
import textwrap

from judge.authoring.soundness.model import Mutation, Survivor, Verification
from judge.report.safe_text import visible
from judge.wording import counted

MAX_COMMAND = 2000


def summarise(result: Verification, width: int = 80) -> str:
    facts = [result.problem, "sound" if result.sound else "NOT SOUND"]
    if result.cases:
        facts += f"{result.cases} cases", counted(len(result.seeds), "seed")
    if mutation := result.mutation:
        facts.append(
            f"{mutation.mutants - len(mutation.survivors)}/{mutation.mutants} mutants killed"
        )
    lines = [f" {' · '.join(facts)}"]
    for flaw in sorted(result.flaws, key=lambda flaw: not flaw.fatal):
        label = f"   {'fault' if flaw.fatal else 'warning':<9}"
        for paragraph in flaw.message.split("\n"):
            lines += textwrap.wrap(
                paragraph,
                max(width, 40),
                initial_indent=label,
                subsequent_indent=" " * len(label),
                break_on_hyphens=False,
                break_long_words=False,
            )
            label = " " * len(label)
    return visible("\n".join(lines + (_survivors(result.path, mutation) if mutation else [])))


def _command(path: str, given: str) -> str:
    command = shlex.join(["judge", "add-case", path, "--input", given])
    return command if len(command) <= MAX_COMMAND else "(too long to show; --json has the input)"


def _survivors(path: str, mutation: Mutation) -> list[str]:
    by_input: dict[str | None, list[Survivor]] = {}
    for survivor in sorted(mutation.survivors, key=lambda found: found.input is not None):
        by_input.setdefault(survivor.input, []).append(survivor)
    lines = []
    for given, survivors in by_input.items():
        lines += ["", "   Probably equivalent" if given is None else "   Wrong, yet accepted"]
        for survivor in survivors:
            label = f"     line {survivor.line:<4}"
            lines.append(label + survivor.diff.replace("\n", "\n" + " " * len(label)))
            if survivor.difference:
                lines.append(" " * len(label) + survivor.difference)
        if given is not None:
            lines += ["     To catch this:", f"       {_command(path, given)}"]
    return [*lines, ""] if lines else []
