"""Looks into what may be one student's hand-in, to see whether it is more like a class."""

import os
from collections import defaultdict
from collections.abc import Iterable
from itertools import takewhile

from judge.course.intake.gradescope import METADATA
from judge.course.intake.hand_in import HandIn
from judge.course.intake.names import Names, is_class_name, is_numbered
from judge.course.intake.sites import recognise
from judge.submission.files import File
from judge.submission.work import claims, read_work


class Contents:
    def __init__(self, hand_in: HandIn, names: Names) -> None:
        """It is read as one student's work would be, within the same budget."""

        def is_upload(name: str) -> bool:
            return bool(recognise({name: File()}, names))

        reading = read_work(hand_in.files, names.defined)
        self.name, self.kind, self.paths = hand_in.student.name, hand_in.kind, reading.paths
        self.person, self.has_code = names.personal_part(self.name), bool(reading.work.sources)
        sources = reading.work.sources.items()
        self.answers = {p: {*found} for p, s in sources if (found := claims(s.text, names.defined))}
        self.defines: set[str] = set().union(*self.answers.values())

        # A folder that is alone in another says nothing, unless a site named it.
        around = os.path.commonpath([os.path.dirname(path) for path in self.paths] or [""])
        wrappers = [*takewhile(lambda name: name and not is_upload(name), around.split("/"))]
        is_export = "/".join([*wrappers, METADATA]) in self.paths
        # Classmates' names are of one kind: a site's, or all at the same depth.
        kinds: dict[object, dict[str, set[str]]] = defaultdict(lambda: defaultdict(set))
        for path, defined in self.answers.items():
            parts = [part for part in path.split("/")[len(wrappers) :] if not is_class_name(part)]
            name = next(filter(names.person, parts), "")
            is_the_sites = is_upload(name) or (is_export and is_numbered(name))
            kind = name and ("site" if is_the_sites else parts.index(name))
            kinds[kind][names.person(name)] |= defined
        self.peers = max(kinds.values(), key=len, default={})
        """What is defined under each personal name of the commonest kind."""
        self.is_download = list(kinds) == ["site"]
        self.is_like_a_class = self.is_download or are_rivals(self.peers.values())
        # Drafts are mixed, as in quick.py, safe.py and final.py.
        is_mixed = len(self.peers) <= 0.75 * sum(map(len, kinds.values()))
        self.is_plainly_a_class = self.is_like_a_class and not is_mixed


def are_rivals(definitions: Iterable[set[str]]) -> bool:
    """Whether two of them answer the same problem."""
    defined = [name for each in definitions for name in each]
    return len(set(defined)) < len(defined)
