"""The pattern of --students: a path inside an input that says where each student's work is."""

import re

from judge.errors import UsageError

EACH_INPUT = "."
_PIECES = {"{student}": "(?P<student>.+?)", "{id}": r"(?P<id>[^\W_]+)", "*": ".*", "?": "."}


class Pattern:
    def __init__(self, text: str) -> None:
        """Raises UsageError."""
        self.wants_folder = text.endswith("/")
        self.steps = text.removeprefix("./").strip("/").split("/")
        fields = re.findall(r"\{.*?\}|[{}]", text)
        if sorted(fields) not in (["{student}"], ["{id}"], ["{id}", "{student}"]):
            raise UsageError(
                "--students takes a path with {student}, {id} or both, once each, "
                f"such as '*/hw3_{{student}}.py'; not {text!r}"
            )
        self.fields = {field.strip("{}") for field in fields}

    def match(self, depth: int, spellings: list[str]) -> dict[str, str] | None:
        """The fields in one step of a path, or None if no spelling of it fits."""
        pieces = re.split(r"(\{\w+\}|[*?])", self.steps[depth])
        step = "".join(_PIECES.get(piece) or re.escape(piece) for piece in pieces)
        matches = (re.fullmatch(step, name, re.DOTALL | re.IGNORECASE) for name in spellings)
        return next((found.groupdict() for found in matches if found), None)
