"""The pairs of the class in a store. They are kept there until an answer or a name changes."""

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


def similar_pairs(
    store: Store, suites: dict[str, Suite], records: Records, labels: dict[str, str]
) -> list[Pair]:
    """`labels` has those of the records that are to be compared, by key."""
    starters = {slug: store.suites[slug].starter for slug in suites}
    work = [(label, records[key].attempts, records[key].grades) for key, label in labels.items()]
    stamp = storage.digest(msgspec.msgpack.encode((judge.__version__, starters, work)))
    if (kept := store.similar.get(_KEY)) and kept.stamp == stamp:
        return kept.pairs
    searches = {slug: Search(suite, starters[slug]) for slug, suite in suites.items()}
    groups = set()
    for key, label in labels.items():
        record = records[key]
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
