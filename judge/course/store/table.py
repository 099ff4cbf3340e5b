"""A table of MessagePack values by key."""

import sqlite3
from typing import Generic, TypeVar

import msgspec

_Value = TypeVar("_Value")


class Table(Generic[_Value]):
    def __init__(self, database: sqlite3.Connection, name: str, kind: type[_Value]) -> None:
        self._run, self._name = database.execute, name
        self._decode = msgspec.msgpack.Decoder(kind).decode
        self._run(f"CREATE TABLE IF NOT EXISTS {name} (key TEXT PRIMARY KEY, value BLOB)")

    def get(self, key: str) -> _Value | None:
        row = self._run(f"SELECT value FROM {self._name} WHERE key = ?", (key,)).fetchone()
        return self._decode(row[0]) if row else None

    def clear(self) -> None:
        self._run(f"DELETE FROM {self._name}")

    def all(self) -> dict[str, _Value]:
        rows = self._run(f"SELECT key, value FROM {self._name}")
        return {key: self._decode(value) for key, value in rows}

    def __contains__(self, key: str) -> bool:
        return bool(self._run(f"SELECT 1 FROM {self._name} WHERE key = ?", (key,)).fetchone())

    def __getitem__(self, key: str) -> _Value:
        if (value := self.get(key)) is None:
            raise sqlite3.DatabaseError(f"{key} is missing from {self._name}")
        return value

    def __setitem__(self, key: str, value: _Value) -> None:
        self._run(f"REPLACE INTO {self._name} VALUES (?, ?)", (key, msgspec.msgpack.encode(value)))

    def __delitem__(self, key: str) -> None:
        self._run(f"DELETE FROM {self._name} WHERE key = ?", (key,))
