"""Keeps users' text from acting on a terminal."""

import re

# Control characters, surrogates, line separators, and marks that reorder what is displayed.
_UNSAFE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def visible(text: str) -> str:
    """Spell out as escapes the characters that wouldn't be displayed as themselves."""
    return _UNSAFE.sub(lambda found: ascii(found[0])[1:-1], text).expandtabs(4)


def one_line(text: str) -> str:
    return visible(text).replace("\n", "\\n")
