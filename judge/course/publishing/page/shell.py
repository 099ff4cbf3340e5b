"""All of the page but its data: the markup, with the styles and scripts joined into it."""

import base64
import hashlib
import re
from functools import cache
from pathlib import Path

from msgspec import Struct

_HERE = Path(__file__).parent
SHARED = _HERE / "shared"
"""The styles and scripts that the web judge's pages use too."""

_STYLES = ["frame", "overview", "list", "entry", "alike", "code"]
# They share one scope, and each uses only those before it.
_SCRIPTS = [
    *["format", "data", "address", "search", "filters"],
    *["parts", "code", "feedback", "controls", "columns", "attempts"],
    *["overview", "list", "entry", "behaviours", "similar", "main"],
]


class PageShell(Struct, frozen=True):
    head: bytes
    tail: bytes
    policy: str


@cache
def shell() -> PageShell:
    style = _read("shared/base.css") + "".join(_read(f"styles/{name}.css") for name in _STYLES)
    # The web judge imports these as modules. Here they join the one script.
    shared = re.sub(r"(?m)^export ", "", _read("shared/dom.js") + _read("shared/words.js"))
    script = '"use strict";\n' + shared + "".join(_read(f"scripts/{name}.js") for name in _SCRIPTS)
    rules = (
        f"default-src 'none'; style-src {_hash(style)}; script-src {_hash(script)}; "
        "base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'"
    )
    head, tail = _read("page.html").split("{data}")
    head, tail = head.format(policy=rules, style=style), tail.format(script=script)
    return PageShell(head.encode(), tail.encode(), rules)


def policy() -> str:
    """The page's Content-Security-Policy, for a server that sends it as a header too."""
    return shell().policy


def _read(name: str) -> str:
    return (_HERE / name).read_text("utf-8")


def _hash(text: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"
