"""Tells a class's folder from one student's, where no course site's names settle it."""

import os
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import chain

from judge.course.intake.sites import TASK_WORD, recognise
from judge.submission.assembling import claim
from judge.submission.files import Folder, Refused
from judge.submission.model import size_limit
from judge.submission.work import CODE_SUFFIXES

# What an instructor calls a folder of several students.
_PART_OF_CLASS = re.compile(
    r"(?i:sec|section|tutorial|period|class)([\W_]*\d+\w?|[\W_]+\w{1,3}|(?<=[a-z])[A-Z]\d*)"
    r"|(?i:late|on[\W_]?time|extensions|resubmitted|(late[\W_]?|re)?submissions)"
)
_MANY = 4  # unrelated names for one answer, which are no longer one student's drafts


class Nesting:
    def __init__(self, functions: Mapping[str, str]) -> None:
        """`functions` are by slug."""
        self._functions = list(functions.values())
        self._task_names = set(map(_spelling, [*functions, *self._functions]))
        longest_first = sorted(self._task_names, key=len, reverse=True)
        task = "|".join(re.escape(name).replace("_", "[-_]") for name in longest_first)
        self._task_affix = re.compile(f"^(?:{task})[-_ ]+|[-_ ]+(?:{task})$", re.IGNORECASE)

    def author(self, file: str) -> str:
        """`ana_softmax.py` and `ana_sigmoid.py` are both ana's."""
        stem = without_suffix(file)
        name = self._task_affix.sub("", stem)
        return stem if len(name) < 2 or self.is_impersonal(file) else name

    def learn_names(self, inputs: list[Folder]) -> None:
        """A name that most of the inputs use, as in `class/*/final.py`, is nobody's."""
        if len(inputs) > 2:
            small = [folder for folder in inputs if not self.has_rival_answers(folder)]
            uses = Counter(_spelling(without_suffix(name)) for folder in small for name in folder)
            self._task_names |= {name for name in uses if uses[name] > max(2, len(inputs) / 2)}

    def is_impersonal(self, name: str) -> bool:
        """Whether a file is named for the task, like `solution.py`, and not for its author."""
        stem = _spelling(without_suffix(name))
        is_usual = stem in self._task_names or bool(TASK_WORD.fullmatch(stem))
        return is_usual and name.lower().endswith(CODE_SUFFIXES)

    def is_one_students(self, folder: Folder) -> bool:
        """Whether it has answers, and all of them are at its top under impersonal names."""
        own = {name: node for name, node in folder.items() if self.is_impersonal(name)}
        rest = {name: node for name, node in folder.items() if name not in own}
        # Rivals are a class too, if an anonymous one: submission_1.py, submission_2.py.
        has_own = any(self._answers(own)) and not self.has_rival_answers(own)
        return has_own and not any(self._answers(rest))

    def has_rival_answers(self, folder: Folder) -> bool:
        """Whether two of its files define the same function, as classmates' do."""
        seen: Counter[str] = Counter()
        for functions in self._answers(folder):
            seen.update(functions)
            if max(seen.values()) > 1:
                return True
        return False

    def is_section(self, name: str, folder: Folder) -> bool:
        """Whether a folder beside others holds several students, as `section 2` or `late` do."""
        if _PART_OF_CLASS.fullmatch(name):
            return not self.is_one_students(folder)
        if len(folder) < _MANY:
            return False
        starts: dict[str, set[str]] = defaultdict(set)
        for entry, node in folder.items():
            for function in chain.from_iterable(self._answers({entry: node})):
                if self.is_impersonal(entry):
                    return False
                starts[function].add(self.author(entry)[:3].lower().rstrip("0123456789"))
        return any(len(names) >= _MANY for names in starts.values())

    def wraps_class(self, folder: Folder, alone: bool) -> bool:
        """For a folder inside a class. One that is `alone` there may be just a wrapper."""
        uploads = recognise(folder)
        # A student's own run_1_200_loss.csv looks like a site's name too.
        if 2 * len(uploads) > len(folder) and (alone or self.is_download(folder)):
            return True
        if not alone or self.is_one_students(folder):
            return False
        if len(folder) == 1:
            [only] = folder.values()
            return isinstance(only, dict) and self.wraps_class(only, alone)
        if self.has_rival_answers(folder):
            return True
        return len(list(self._answers(folder))) < 2 and not self._hangs_together(folder)

    def is_download(self, folder: Folder) -> bool:
        uploads = recognise(folder)
        answering = {uploads[n].id for n in uploads if any(self._answers({n: folder[n]}))}
        return len(answering) > 1

    def _hangs_together(self, folder: Folder) -> bool:
        """Whether it is empty, or some file in it imports another."""
        modules = {without_suffix(name) for name in folder}
        imports = (re.findall(r"\b(?:import|from) +(\w+)", text) for text in _texts(folder))
        return not folder or any(modules.intersection(names) for names in imports)

    def _answers(self, folder: Folder) -> Iterator[list[str]]:
        """For each file that defines any of the functions, which."""
        for text in _texts(folder):
            if defined := [function for function in self._functions if claim(text, function)]:
                yield defined


def without_suffix(name: str) -> str:
    return os.path.splitext(re.sub(r"(?i)(\.py)\.txt$|(\.tar)\.\w+$", r"\1\2", name))[0]


def _spelling(name: str) -> str:
    return name.lower().replace("-", "_")


def _texts(folder: Folder) -> Iterator[str]:
    for name, node in folder.items():
        if isinstance(node, dict):
            yield from _texts(node)
        elif name.lower().endswith(CODE_SUFFIXES):
            with suppress(Refused):
                yield node.read(size_limit(name)).decode(errors="replace")
