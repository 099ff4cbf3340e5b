"""Small pieces of English that messages share."""

from collections.abc import Iterable, Sequence


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def listed(names: Sequence[str]) -> str:
    *others, last = names
    return f"{', '.join(others)} and {last}" if others else last


def cut(text: str, width: int) -> str:
    return text if len(text) <= width else f"{text[: width - 3]}..."


def named_sizes(sizes: dict[str, int]) -> str:
    return ", ".join(f"{name}={size}" for name, size in sizes.items())


def another_input(sizes: dict[str, int]) -> str:
    """Opens a sentence about a call that isn't the one displayed."""
    return f"On another input ({named_sizes(sizes)})" if sizes else "On another input"


def nearest(name: object, known: Iterable[str], cutoff: float = 0.6) -> str | None:
    """The known name that this one is probably a misspelling of, whatever the case."""
    from difflib import get_close_matches

    spellings = {other[:100].lower(): other for other in known}
    found = get_close_matches(str(name)[:100].lower(), spellings, 1, cutoff)
    return spellings[found[0]] if found else None


def number(value: float | None) -> str:
    """To two decimals at most."""
    return "" if value is None else f"{value:.2f}".rstrip("0").rstrip(".")


def some(names: Sequence[str], most: int = 8) -> str:
    """The first few. Semicolons part those that hold commas, as `Alder, Ana` does."""
    shown = [*names[:most], f"{len(names) - most} more"] if len(names) > most else names
    return "; ".join(shown) if any("," in name for name in shown) else listed(shown)
