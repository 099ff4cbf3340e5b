"""Picks the file that answers a problem out of a student's work, with the modules it imports."""

import posixpath
import re
import sys

from judge.definitions import Bound, bindings, defined_names
from judge.sandbox.facts import Program
from judge.submission.model import Submission, is_notebook, unusable
from judge.submission.work import MAX_LISTED, Work
from judge.wording import nearest

# What course sites and browsers add to the name of a file that they have seen before.
_COPY_MARK = re.compile(
    r"(?:-(\d{1,4})|-[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}| ?\((\d{1,4})\))$"
)
_RETURNS = re.compile(
    r"(^|[:;])[ \t]*return\b(?![ \t]*(None[ \t]*)?(#|$))|\blambda\b", re.MULTILINE
)
_LIBRARIES = frozenset({"numpy", "scipy", "matplotlib", "submission"})


def assemble(work: Work, function: str, slug: str) -> Submission:
    """Its notes hold all that a human might decide otherwise."""
    if not work.sources:
        return as_one(work, work.others[0] if work.others else "no code")
    if len(work.sources) == 1:
        [(path, source)] = work.sources.items()
        return Submission(path, Program(source.parts), notes=work.refusals)
    texts = {path: source.text for path, source in work.sources.items()}
    claims = {path: claim(text, function) for path, text in texts.items()}

    def merit(path: str) -> tuple[object, ...]:
        stem, copy = _stem(path)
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
    program = Program(work.sources[chosen].parts, _helpers(work, texts, chosen))
    return Submission(chosen, program, notes=notes)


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
    return posixpath.join(posixpath.dirname(path), _stem(path)[0])


def without_copy_mark(stem: str) -> str:
    return _COPY_MARK.sub("", stem)


def _stem(path: str) -> tuple[str, int]:
    """A file's name as its author gave it, and which copy this is."""
    stem = posixpath.basename(path).partition(".")[0]
    mark = _COPY_MARK.search(stem)
    return (stem[: mark.start()], int(mark[1] or mark[2] or 1)) if mark else (stem, 0)


def _helpers(work: Work, texts: dict[str, str], chosen: str) -> dict[str, str]:
    """The modules that the chosen file names, then those that they name, by import path."""
    home = posixpath.dirname(chosen)
    modules: dict[str, str] = {}
    by_age = sorted(texts, key=lambda path: (work.sources[path].attempt, _stem(path)[1]))
    # From the student's top folder down to the file's own, where Python would look first.
    steps = home.split("/") if home else []
    for depth in range(len(steps) + 1):
        root = "".join(f"{step}/" for step in steps[:depth])
        for path in by_age:
            if path.startswith(root) and path != chosen and not is_notebook(path):
                folder = posixpath.dirname(path[len(root) :])
                modules[posixpath.join(folder, f"{_stem(path)[0]}.py")] = texts[path]
    helpers: dict[str, str] = {}
    pending = [texts[chosen]]
    while pending:
        words = set(re.findall(r"\w+", pending.pop()))
        for path in [path for path in modules if _is_wanted(path, modules[path], words)]:
            helpers[path] = modules.pop(path)
            pending.append(helpers[path])
    return helpers


def _is_wanted(path: str, text: str, words: set[str]) -> bool:
    name = path.partition("/")[0].removesuffix(".py")
    if name not in words or name in _LIBRARIES:
        return False
    if name in sys.stdlib_module_names:  # it takes the real one's place only if it is used
        return not words.isdisjoint(defined_names(text))
    return True
