"""The pairs of the class in a store. They are kept there until an answer or a name changes."""

from collections.abc import Mapping
from functools import partial

import msgspec

import judge
from judge import storage
from judge.course.similarity.pair import Findings, Pair
from judge.course.similarity.search import Author, Search, most_alike
from judge.course.store.database import Store
from judge.course.store.records import Records
from judge.suite.model import Suite

_KEY = "class"


def similar_pairs(store: Store, suites: Mapping[str, Suite], records: Records) -> list[Pair]:
    """`records` are by their rows' labels."""
    starters = {slug: store.suites[slug].starter for slug in suites}
    work = [(label, record.attempts, record.grades) for label, record in records.items()]
    stamp = storage.digest(msgspec.msgpack.encode((judge.__version__, starters, work)))
    if (kept := store.similar.get(_KEY)) and kept.stamp == stamp:
        return kept.pairs
    searches = {slug: Search(suite, starters[slug]) for slug, suite in suites.items()}
    groups = set()
    for label, record in records.items():
        name = record.student.name
        partners = frozenset(other for each in record.attempts for other in each.partners)
        for slug, search in searches.items():
            counted = record.grades[slug].counted
            attempt = record.attempt(counted.attempt)
            if attempt.partners:
                group = slug, attempt.work, frozenset([attempt.name, *attempt.partners])
                if group in groups:
                    continue
                groups.add(group)
            fetch = partial(store.results.__getitem__, counted.result)
            search.add(Author(label, fetch, name, partners))
    pairs = most_alike(searches.values())
    store.similar[_KEY] = Findings(stamp, pairs)
    return pairs
