"""Splits a statement into the sections of its page. A kit holds it only as Markdown."""

import re

from msgspec import Struct

from judge.web.content.markup import from_markdown, from_python

_REQUIREMENTS = "\n## Requirements\n"
_SECTION = re.compile(r"^## (Example|Hint) \d+\n", re.MULTILINE)
_EXAMPLE = re.compile(r"```python\n(?P<code>.*?)\n```(?P<explanation>.*)", re.DOTALL)
_OUTPUT = re.compile(r"(?:^|\n\n)# (returns|gives|may return|may give|raises)\s")
_LABELS = {"returns": "Output", "gives": "Output", "raises": "Raises"}


class ExampleHtml(Struct, frozen=True):
    input: str
    label: str
    output: str
    explanation: str


class StatementHtml(Struct, frozen=True):
    """All in HTML."""

    text: str
    examples: list[ExampleHtml]
    hints: list[str]
    requirements: str
    constraints: str


def read_statement(markdown: str, own_requirements: int | None) -> StatementHtml:
    """The author's own requirements come first, and the rest are constraints."""
    above, _, below = markdown.rpartition(_REQUIREMENTS)
    _title, _facts, text = above.split("\n\n", 2)
    rules, *rest = _SECTION.split(below)
    sections = list(zip(rest[::2], rest[1::2], strict=True))
    bullets = re.split(r"\n(?=- )", rules.strip())
    own = bullets[:own_requirements]
    return StatementHtml(
        text=from_markdown(text),
        examples=[_example(body) for kind, body in sections if kind == "Example"],
        hints=[from_markdown(body) for kind, body in sections if kind == "Hint"],
        requirements=from_markdown("\n".join(own)),
        constraints=from_markdown("\n".join(bullets[len(own) :])),
    )


def _example(body: str) -> ExampleHtml:
    if not (found := _EXAMPLE.search(body)):
        return ExampleHtml("", "", "", from_markdown(body))
    given, verb, output = [*_OUTPUT.split(found["code"].strip(), 1), "", ""][:3]
    label = _LABELS.get(verb, "One right output") if verb else ""
    return ExampleHtml(
        from_python(given), label, from_python(output), from_markdown(found["explanation"])
    )
