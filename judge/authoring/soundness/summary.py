"""A verification in words, for a terminal or a failing test."""

import shlex
import textwrap

from judge.authoring.soundness.model import Mutation, Verification
from judge.report.safe_text import visible

MAX_COMMAND = 2000


def summarise(result: Verification, width: int = 80) -> str:
    seeds = f"{len(result.seeds)} seed{'s' * (len(result.seeds) != 1)}"
    facts = [result.problem, "sound" if result.sound else "NOT SOUND"]
    facts += [f"{result.cases} cases", seeds] * bool(result.cases)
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


def _survivors(path: str, mutation: Mutation) -> list[str]:
    lines = []
    for survivor in sorted(mutation.survivors, key=lambda found: found.input is not None):
        verdict = "probably equivalent" if survivor.input is None else "wrong, yet it passes"
        lines += [
            "",
            f"   Line {survivor.line}: {verdict}",
            textwrap.indent(survivor.diff, " " * 5),
        ]
        if survivor.input is not None:
            command = shlex.join(["judge", "add-case", path, "--input", survivor.input])
            if len(command) > MAX_COMMAND:
                command = "(too long to show here; --json has the input)"
            lines += [f"     {survivor.difference}", "     To catch it:", f"       {command}"]
    return lines + [""] * bool(lines)
