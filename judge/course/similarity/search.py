"""Looks through the answers that count, and says of each pair what the evidence is."""

from array import array
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

from judge.course.similarity import evidence
from judge.course.similarity.matching import line_up, matches
from judge.course.similarity.pair import MAX_PAIRS, Pair
from judge.course.similarity.ranking import Fingerprint, Places, Ranking
from judge.course.similarity.statements import StatementShape, everything_in, statements
from judge.report.model import Verdict
from judge.storage import decode_text
from judge.suite.model import Suite
from judge.workers.result import Result


class Author(NamedTuple):
    """A student, or the first member of a group that handed in together."""

    label: str
    result: Callable[[], Result]
    """Fetches it, so that the class's code is never all in memory."""
    name: str = ""
    partners: frozenset[str] = frozenset()
    """By name, all whom they have handed in with."""


class Search:
    """Of one problem's answers."""

    def __init__(self, suite: Suite, starter: str) -> None:
        self._suite = suite
        self._given = everything_in(starter)
        for name, content in suite.supplies.files.items():
            if name.endswith(".py"):
                self._given |= everything_in(decode_text(content))
        self._authors: list[Author] = []
        self._prints: list[Fingerprint] = []

    def add(self, author: Author) -> None:
        result = author.result()
        # Those who wrote nothing would make the others' statements look rarer than they are.
        if own := self._statements(result):
            shapes = {each.shape for each in own}
            comments = {comment for each in own for comment in each.line.comments} - self._given
            is_unusual = result.verdict is Verdict.WRONG_ANSWER and not result.mistake
            behaviour = result.behaviour if is_unusual else ""
            self._authors.append(author)
            self._prints.append(Fingerprint(array("Q", shapes), tuple(comments), behaviour))

    @cached_property
    def _ranking(self) -> Ranking:
        return Ranking(self._prints)

    def scores(self) -> Iterator[tuple[Places, float]]:
        """Once every author has been added."""
        for places, score in self._ranking.scores():
            first, second = (self._authors[place] for place in places)
            if first.name not in second.partners and second.name not in first.partners:
                yield places, score

    def pair(self, places: Places, score: float) -> Pair:
        first, second = (self._authors[place] for place in places)
        mine, theirs = (self._prints[place] for place in places)
        results = first.result(), second.result()
        left, right = map(self._statements_in_order, results)
        writers = [self._ranking.writers[left[here].shape] for here, _ in line_up(left, right)]
        is_same = list(_files(results[0]).values()) == list(_files(results[1]).values())
        sentences = [
            evidence.on_amount(is_same, len(writers), len(left), len(right)),
            evidence.on_rarity(writers, len(self._prints)),
        ]
        if comments := set(mine.comments).intersection(theirs.comments):
            sentences.append(evidence.on_comments([self._ranking.writers[c] for c in comments]))
        if mine.behaviour and mine.behaviour == theirs.behaviour:
            sentences.append(evidence.on_behaviour(self._ranking.behaving[mine.behaviour]))
        students = first.label, second.label
        return Pair(students, self._suite.slug, round(score, 3), sentences, matches(left, right))

    def _statements(self, result: Result) -> list[StatementShape]:
        found = statements(_files(result), self._suite.names)
        return [each for each in found if each.shape not in self._given]

    def _statements_in_order(self, result: Result) -> list[StatementShape]:
        order = {file: place for place, file in enumerate(_files(result))}
        return sorted(self._statements(result), key=lambda s: (order[s.file], s.line.first))


def most_alike(searches: Iterable[Search]) -> list[Pair]:
    """Where there are too many, a pair that names someone new is kept before one that doesn't."""
    found = [(search, places, score) for search in searches for places, score in search.scores()]
    found.sort(key=lambda each: (-each[2], each[1]))
    named: set[tuple[Search, int]] = set()
    new, repeated = list[int](), list[int]()
    for rank, (search, places, _) in enumerate(found):
        both = {(search, place) for place in places}
        (repeated if both <= named else new).append(rank)
        named |= both
    kept = [found[rank] for rank in sorted([*new, *repeated][:MAX_PAIRS])]
    return [search.pair(places, score) for search, places, score in kept]


def _files(result: Result) -> dict[str, str]:
    return result.submission.program.parts | result.submission.program.helpers
