"""Picks the file that answers a problem out of a student's work, with the modules it imports."""

import posixpath
import re
from collections.abc import Sequence

from judge.definitions import Bound, bindings, defined_names
from judge.sandbox.facts import Program
from judge.submission.model import Submission, is_notebook, unusable
from judge.submission.program import program_of
from judge.submission.references import COPY_MARK, stem_and_copy
from judge.submission.work import MAX_LISTED, Work
from judge.wording import nearest

_RETURNS = re.compile(
    r"(^|[:;])[ \t]*return\b(?![ \t]*(None[ \t]*)?(#|$))|\blambda\b", re.MULTILINE
)


def assemble(work: Work, names: Sequence[str], slug: str) -> Submission:
    """Its notes hold all that a human might decide otherwise."""
    if not work.sources:
        return as_one(work, work.others[0] if work.others else "no code")
    if len(work.sources) == 1:
        [path] = work.sources
        return Submission(path, program_of(work, path), notes=work.refusals)
    function = names[0]
    texts = {path: source.text for path, source in work.sources.items()}
    claims = {path: sum(claim(text, name) for name in names) for path, text in texts.items()}

    def merit(path: str) -> tuple[object, ...]:
        stem, copy = stem_and_copy(path)
        return (
            claims[path],
            not claims[path] and bool(nearest(function, defined_names(texts[path])[:50])),
            bool(_RETURNS.search(texts[path])),  # or it is the starter file
            not re.search(r"(^|[\W_])(tests?|old|backup|copy|draft)($|[\W_])", path.lower()),
            work.sources[path].attempt if claims[path] else 0,
            "raise NotImplementedError" not in texts[path],
            stem.lower().replace("_", "-") == slug or stem == function,
            not is_notebook(path),
            -path.count("/"),
            copy,
            path,
        )

    chosen = max(texts, key=merit)
    rivals = [
        path for path in texts if claims[path] == claims[chosen] and texts[path] != texts[chosen]
    ]
    notes = list(work.refusals)
    if rivals and claims[chosen]:
        others = ", ".join(rivals[:MAX_LISTED])
        notes.append(f"{function} is in more than one file. Graded {chosen}, and not {others}.")
    return Submission(chosen, program_of(work, chosen, names), notes=notes)


def as_one(work: Work, name: str) -> Submission:
    """All of the work as a single program, to see which problems it answers."""
    parts = {label: text for file in work.sources.values() for label, text in file.parts.items()}
    if parts:
        return Submission(name, Program(parts))
    only = f", only {', '.join(work.others)}" if work.others else ""
    return unusable(name, " ".join(work.refusals) or f"There is no .py or .ipynb file{only}.")


def claim(text: str, function: str) -> Bound:
    """How surely this source holds the function. A test that only imports it has no claim."""
    found = bindings(text) if function in text else []
    own = [each.how for each in found if each.name == function and each.keyword != "import"]
    return max((how for how in own if how > Bound.AS_LOCAL), default=Bound.NOT)


def original_name(path: str) -> str:
    """The path without its suffix, or the mark of a second copy."""
    return posixpath.join(posixpath.dirname(path), stem_and_copy(path)[0])


def without_copy_mark(stem: str) -> str:
    return COPY_MARK.sub("", stem)
