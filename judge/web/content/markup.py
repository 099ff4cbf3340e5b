"""Markdown and Python as HTML. Any HTML in them stays text."""

from typing import Any

from django.utils.safestring import mark_safe
from markdown_it import MarkdownIt
from mdit_py_plugins.dollarmath import dollarmath_plugin
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer

from judge.web.content.formulas import to_mathml


def _coloured(code: str, language: str = "python", attributes: str = "") -> str:
    """Empty for another language, which Markdown then escapes itself."""
    if language != "python":
        return ""
    return highlight(code, PythonLexer(), HtmlFormatter(nowrap=True, classprefix="py-"))


def _formula(latex: str, options: dict[str, Any]) -> str:
    return to_mathml(latex, is_block=options["display_mode"])


_MARKDOWN = (
    MarkdownIt("commonmark", {"html": False, "highlight": _coloured})
    .enable("table")
    .disable("image")
    .use(
        dollarmath_plugin,
        allow_labels=False,
        allow_space=False,
        double_inline=True,
        renderer=_formula,
    )
)


def from_markdown(text: str) -> str:
    rendered: str = mark_safe(_MARKDOWN.render(text))
    return rendered


def from_python(code: str) -> str:
    rendered: str = mark_safe(_coloured(code))
    return rendered
