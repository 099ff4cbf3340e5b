"""Finds a person by any spelling of their name, or by any of their ids."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Sequence

from msgspec import Struct

_ACCENTS = re.compile("[\u0300-\u036f]")


class Person(Struct, frozen=True):
    name: str
    id: str = ""
    aliases: list[str] = []
    """Other ids, such as a login or an email address."""
    groups: list[str] = []
    """Work that is handed in under one of these names is theirs."""
    cells: list[str] = []
    """Their line of the roster."""
    submitted: str = ""
    """When they last handed in, in Moodle's words."""
    deadlines: list[str] = []
    """Those that Moodle gives them, in its words."""


class People:
    """Each method returns places in the list."""

    def __init__(self, people: Sequence[Person]) -> None:
        self._people = people
        self._names: dict[str, set[int]] = defaultdict(set)
        self._words: dict[str, set[int]] = defaultdict(set)
        self._ids: dict[str, set[int]] = defaultdict(set)
        self._aliases: dict[str, set[int]] = defaultdict(set)
        self._groups: dict[str, set[int]] = defaultdict(set)
        for place, person in enumerate(people):
            words = _words(person.name)
            for turn in range(len(words)):  # `Lovelace, Ada` is `Ada Lovelace`
                self._names["".join(words[turn:] + words[:turn])].add(place)
                self._words[words[turn]].add(place)
            if person.id:
                self._ids[_id(person.id)].add(place)
            for alias in filter(None, [person.id, *person.aliases]):
                self._aliases[_id(alias)].add(place)
                self._aliases[_id(alias.partition("@")[0])].add(place)
            for group in filter(None, map(letters, person.groups)):
                self._groups[group].add(place)

    def with_id(self, text: str) -> set[int]:
        return self._ids.get(_id(text), set())

    def with_any_id(self, text: str) -> set[int]:
        return self._aliases.get(_id(text), set())

    def with_name(self, text: str) -> set[int]:
        return self._names.get(letters(text), set())

    def with_word(self, text: str) -> set[int]:
        """Those who have it as one word of their name."""
        return self._words.get(letters(text), set())

    def in_group(self, name: str) -> set[int]:
        return self._groups.get(letters(name), set())

    def called(self, text: str) -> set[int]:
        """By name or by any id. One who is spelt just so wins."""
        found = self.with_name(text) | self.with_any_id(text)
        people = self._people
        return {place for place in found if text in (people[place].name, people[place].id)} or found

    def known_as(self, name: str, *ids: str) -> set[int]:
        """Those whom the name and the ids agree on, leaving out any that are nobody's."""
        found = [each for each in (self.called(name), *map(self.with_any_id, ids)) if each]
        return set.intersection(*found) if found else set()


def letters(text: str) -> str:
    """Without case, accents, spaces and punctuation, which sites and people all change."""
    return "".join(_words(text))


def _words(text: str) -> list[str]:
    plain = _ACCENTS.sub("", unicodedata.normalize("NFKD", text.casefold()))
    return "".join(c if unicodedata.category(c)[0] in "LMN" else " " for c in plain).split()


def _id(text: str) -> str:
    """A spreadsheet drops leading zeros, or keeps them with an apostrophe."""
    number = re.fullmatch(r"'?0*(\d+?)", text.strip())
    return number[1] if number else text.strip().casefold()
