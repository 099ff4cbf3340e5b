"""Recognises a class that comes back in a folder or zip of another name."""

from collections import defaultdict
from collections.abc import Callable, Collection, Mapping

from judge.course.store.database import StudentRecord


class Origins:
    """Which students without a site's id have been seen in each folder or zip."""

    def __init__(self, records: Mapping[str, StudentRecord]) -> None:
        self._records = records
        self._keys: dict[str, dict[str, str]] = defaultdict(dict)
        self._origins: dict[str, set[str]] = defaultdict(set)
        for key in records:
            self.learn(key)

    def learn(self, key: str) -> None:
        record = self._records[key]
        for origin in () if record.student.site else record.seen:
            self._keys[origin][record.student.name] = key
            self._origins[record.student.name].add(origin)

    def students_of(
        self, origin: str, names: set[str], digest: Callable[[str], str], inputs: Collection[str]
    ) -> dict[str, str]:
        """Keys by name, from this place or else from those that it is a copy of.

        In a copy most names match, and half of their files are the same. Another section
        shares a name or two, and another class of numbered files shares no file.
        """
        if origin in self._keys:
            return dict(self._keys[origin])
        found: dict[str, str] = {}
        for other in sorted({other for name in names for other in self._origins[name]}):
            keys = self._keys[other]
            shared = names & keys.keys()
            if 2 * len(shared) <= min(len(names), len(keys)):
                continue
            same = sum(digest(name) == self._records[keys[name]].seen[other] for name in shared)
            # Two files that are passed side by side are two students', however alike.
            if 2 * same >= len(shared) and (len(shared) > 1 or other not in inputs):
                found |= keys
        return found
