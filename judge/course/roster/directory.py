"""Finds the row that an instructor means, in a file or in a command."""

from judge.course.roster.members import Members, as_person
from judge.course.roster.people import People, Person
from judge.errors import UsageError
from judge.wording import nearest


class Directory:
    def __init__(self, members: Members) -> None:
        self._keys, self._members = list(members), list(members.values())
        self._people = People([as_person(member) for member in self._members])
        self._listed = People([member.person or Person("") for member in self._members])

    def find(self, name: str, id: str = "") -> str | None:
        """The key of the one member who fits, if any does. Raises UsageError if several do."""
        found = self._called(name)
        if id:
            with_id = self._people.with_id(id) or self._people.with_any_id(id)
            with_id = with_id | self._listed.with_any_id(id)
            found = with_id & found if found else with_id
        if len(found) > 1:
            labels = " or ".join(repr(self._members[place].label) for place in sorted(found)[:5])
            raise UsageError(f"{name or id!r} could be {labels}; use one of those")
        return self._keys[min(found)] if found else None

    def has(self, name: str) -> bool:
        return bool(self._called(name))

    def unknown(self, name: str, id: str = "", *, otherwise: str) -> UsageError:
        """The error for one whom `find` misses. `otherwise` is the advice if there is no better."""
        if id:
            who = f"both the name {name!r} and " if name else ""
            return UsageError(f"no student has {who}the id {id}")
        if self._people.in_group(name):
            return UsageError(f"{name!r} is a group; name each of its members")
        near = nearest(name, [member.label for member in self._members])
        fix = f"did you mean {near!r}?" if near else otherwise
        return UsageError(f"there is no student {name!r}; {fix}")

    def _called(self, name: str) -> set[int]:
        # One student's id on the site may be another's student number.
        return self._people.called(name) | self._listed.with_any_id(name)
