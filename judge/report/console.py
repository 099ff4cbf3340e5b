"""The console that reports and statements are shown on."""

from rich.console import Console

MAX_WIDTH = 100


def new_console() -> Console:
    """A console that takes no text for markup."""
    return Console(markup=False, emoji=False, highlight=False)
