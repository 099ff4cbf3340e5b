"""Of the problems that a file's names suggest, keeps those that it was written for."""

import re

from msgspec.structs import replace

from judge.definitions import defined_names
from judge.learning.choosing import Tried
from judge.problem.entry import Entry
from judge.problem.paths import is_track_folder, solutions_folder
from judge.report.model import Report, Verdict
from judge.storage import decode_text
from judge.suite.model import Suite
from judge.wording import listed


def without_namesakes(graded: list[Tried]) -> list[Report]:
    """The reports that count. Their notes name each problem that was left out."""
    kept, notes = _one_for_each_name(graded)
    for slug, each in list(kept.items()):
        if owners := [other for other in kept if _is_incidental(each, kept[other])]:
            del kept[slug]
            names = listed(sorted(each.choice.names))
            note = f"Took {names} for a helper. It doesn't pass {slug}: `-p {slug}` says why."
            notes.setdefault(owners[0], []).append(note)
    reports = [each.report for each in graded if each.report.problem in kept]
    return [replace(each, notes=each.notes + notes.get(each.problem, [])) for each in reports]


def _is_incidental(graded: Tried, owner: Tried) -> bool:
    """Whether it fails a problem that it was never meant for, in a file that is the owner's."""
    choice, report = graded.choice, graded.report
    if report.accepted or choice.is_declared:
        return False
    if choice.users & owner.choice.names:
        return owner.report.accepted or report.verdict is Verdict.LOAD_ERROR
    if choice.shares_a_track(owner.choice) or choice.names & owner.choice.users:
        return False
    return owner.choice.names_the_file or (
        owner.report.accepted and choice.names <= _names_in_track(owner.choice.entry)
    )


def _names_in_track(entry: Entry) -> set[str]:
    """All that its track's references define. A learner carries such helpers from step to step."""
    if not is_track_folder(entry.file.parent):
        return set()
    references = solutions_folder(entry.file).glob("*.py")
    return {name for file in references for name in defined_names(decode_text(file.read_bytes()))}


def _one_for_each_name(graded: list[Tried]) -> tuple[dict[str, Tried], dict[str, list[str]]]:
    """By slug, the likeliest of the problems that ask for the same names, and notes on the rest."""
    kept: dict[str, Tried] = {}
    notes: dict[str, list[str]] = {}
    for each in sorted(graded, key=_likelihood, reverse=True):
        slug, names = each.report.problem, each.choice.names
        if winner := next((other for other in kept if names <= kept[other].choice.names), None):
            note = f"Graded as {winner}. For {slug}, which also asks for {listed(sorted(names))},"
            notes.setdefault(winner, []).append(f"{note} add `-p {slug}`.")
        else:
            kept[slug] = each
    return kept, notes


def _likelihood(graded: Tried) -> tuple[float, ...]:
    """A course's own problem goes before a bundled one, even if that would give more points."""
    choice, report = graded.choice, graded.report
    return (
        choice.is_declared,
        report.accepted or _has_the_parameters(graded.suite, graded.program.text),
        not choice.is_bundled,
        report.score or 0,
        len(choice.names),
    )


def _has_the_parameters(suite: Suite, text: str) -> bool:
    due = " ".join(suite.declarations.values()) or " ".join(suite.parameters)
    headings = " ".join(re.findall(r"\b(?:def|class) [^)]{0,2000}", text))
    return set(re.findall(r"\w+", re.sub(r"=[^,)]*", "", due))) <= set(re.findall(r"\w+", headings))
