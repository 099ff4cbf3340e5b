"""Shows a statement with Rich."""

from typing import ClassVar

from rich.console import Console, ConsoleOptions, RenderResult
from rich.markdown import CodeBlock, Heading, Markdown, MarkdownElement
from rich.segment import Segment
from rich.text import Text
from rich.theme import Theme

from judge.report.console import MAX_WIDTH
from judge.report.formulas import with_plain_formulas
from judge.report.safe_text import visible

MAX_UNBROKEN = 40  # characters of inline code that are kept on one line
_GLUE = "\ue000"  # stands for a space while lines are wrapped; Rich breaks at a no-break space


class _Heading(Heading):
    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        yield Text(self.text.plain, "bold")


class _Code(CodeBlock):
    """In the terminal's own colours, so that it reads on a light background too."""

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        for line in self.text.plain.rstrip().split("\n"):
            yield Text(f"  {line}", "cyan")


class _Statement(Markdown):
    elements: ClassVar[dict[str, type[MarkdownElement]]] = Markdown.elements | {
        "heading_open": _Heading,
        "fence": _Code,
        "code_block": _Code,
    }

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        for token in (child for block in self.parsed for child in block.children or []):
            if token.type == "code_inline" and len(token.content) <= MAX_UNBROKEN:
                token.content = token.content.replace(" ", _GLUE)
        for part in super().__rich_console__(console, options):
            for text, style, control in (
                [part] if isinstance(part, Segment) else console.render(part, options)
            ):
                yield Segment(text.replace(_GLUE, " "), style, control)


def print_markdown(console: Console, markdown: str) -> None:
    statement = _Statement(
        with_plain_formulas(visible(markdown)), justify="default", hyperlinks=False
    )
    with console.use_theme(Theme({"markdown.code": "cyan"})):
        console.print(statement, width=min(console.width, MAX_WIDTH))
