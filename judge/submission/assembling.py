"""Finds a student's answers to a problem. Each is graded, and `report.model.best` counts."""

import posixpath
from collections.abc import Sequence

from msgspec.structs import replace

from judge.definitions import Bound, defined_names, how_bound
from judge.sandbox.facts import Program
from judge.submission.model import Submission, is_notebook, unusable
from judge.submission.program import program_of
from judge.submission.references import original_path, stem_and_copy
from judge.submission.work import MAX_LISTED, Work, claims
from judge.wording import listed, nearest

MAX_ANSWERS = 10


def assemble(work: Work, names: Sequence[str], earlier: Sequence[Work] = ()) -> list[Submission]:
    """Each answer to grade, at least one. Its notes are written for the case that it is the best.

    `earlier` attempts, the latest first, supply the modules and data that this one lacks.
    """
    if not work.sources:
        return [as_one(work, work.others[0] if work.others else "no code")]
    paths = [*work.sources] if len(work.sources) == 1 else _rivals(work, names)
    whole = work
    for old in earlier:
        whole = completed(whole, old, names)
    answers = []
    for path in paths[:MAX_ANSWERS]:
        program, notes = program_of(whole, path, names), list(work.refusals)
        if others := [other for other in paths if other != path]:
            notes.append(_note_on_rivals(names, path, others))
        borrowed = whole.sources.keys() - work.sources.keys()
        if kept := sorted(borrowed & program.helpers.keys()):
            notes.append(f"Kept from an earlier attempt: {', '.join(kept[:MAX_LISTED])}.")
        answers.append(Submission(path, program, notes=notes))
    return answers


def is_answer(work: Work, names: Sequence[str]) -> bool:
    return any(claims(source.text, names) for source in work.sources.values())


def as_one(work: Work, name: str) -> Submission:
    """All of the work as a single program, to see which problems it answers."""
    parts = {label: text for file in work.sources.values() for label, text in file.parts.items()}
    if parts:
        return Submission(name, Program(parts))
    only = f", only {', '.join(work.others)}" if work.others else ""
    return unusable(name, " ".join(work.refusals) or f"There is no .py or .ipynb file{only}.")


def _rivals(work: Work, names: Sequence[str]) -> list[str]:
    """The files that define the same name, the fullest first. The other names are imported."""
    texts = {path: source.text for path, source in work.sources.items()}
    found = {path: claims(text, names) for path, text in texts.items()}

    def homes(name: str) -> list[str]:
        at_top = [path for path in texts if found[path].get(name, 0) >= Bound.AS_VARIABLE]
        return at_top or [path for path in texts if name in found[path]]

    # A notebook can't be imported, so it has to be the one that imports.
    paths = max(map(homes, names), key=lambda paths: (len(paths), any(map(is_notebook, paths))))
    paths.sort(key=lambda path: (-len(found[path]), path.count("/")))
    distinct = {(texts[path], posixpath.dirname(path)): path for path in reversed(paths)}
    return [path for path in paths if path in distinct.values()] or [_likeliest(texts, names[0])]


def _likeliest(texts: dict[str, str], name: str) -> str:
    """No file defines it. This one's report will best explain that."""
    return max(
        texts,
        key=lambda path: (
            bool(nearest(name, defined_names(texts[path])[:50])),
            how_bound(texts[path], name),
            stem_and_copy(path)[0] == name,
        ),
    )


def _note_on_rivals(names: Sequence[str], path: str, others: list[str]) -> str:
    what = names[0] if len(names) == 1 else "The answer"
    among = "" if len(others) < MAX_ANSWERS else f" of the first {MAX_ANSWERS}"
    if len(others) > MAX_LISTED:
        others = [*others[: MAX_LISTED - 1], f"{len(others) - MAX_LISTED + 1} more"]
    return f"{what} is in more than one file. The best{among} counts: {path}, not {listed(others)}."


def completed(new: Work, old: Work, names: Sequence[str]) -> Work:
    """With the old files that it replaces neither by their name nor by what they define."""
    taken = set(map(original_path, new.sources))
    defined = {name for source in new.sources.values() for name in claims(source.text, names)}
    kept = {}
    for path, source in old.sources.items():
        own = claims(source.text, names).keys()
        if original_path(path) not in taken and not (own and own <= defined):
            kept[path] = source
    return replace(new, sources=kept | new.sources, data=old.data | new.data)
