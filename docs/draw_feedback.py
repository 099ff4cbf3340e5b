"""Draws feedback.svg from a real run of `judge check`: python docs/draw_feedback.py"""

import io
import os
import re
import subprocess
import sys
from pathlib import Path

from rich.console import Console
from rich.terminal_theme import TerminalTheme
from rich.text import Text

DOCS = Path(__file__).parent
WORDS = ["check", "summed_gradient.py"]
RED, GREEN, YELLOW, CYAN = (255, 123, 114), (126, 231, 135), (240, 200, 90), (121, 192, 255)
BLACK, WHITE = (22, 27, 34), (230, 237, 243)
THEME = TerminalTheme(BLACK, WHITE, [BLACK, RED, GREEN, YELLOW, CYAN, RED, CYAN, WHITE])


def run_check():
    done = subprocess.run(
        [sys.executable, "-m", "judge", *WORDS],
        cwd=DOCS.parent / "examples",
        env=os.environ | {"COLUMNS": "80", "FORCE_COLOR": "1", "NO_COLOR": "", "TERM": "xterm"},
        capture_output=True,
        encoding="utf-8",
        check=False,
    )
    if done.returncode != 1 or done.stderr:
        sys.exit(f"expected a report on a wrong file, got:\n{done.stdout}{done.stderr}")
    return done.stdout


def main():
    run_check()  # so that the time shown is that of an everyday check, with the problem compiled
    console = Console(record=True, width=80, file=io.StringIO())
    console.print(
        Text(f"$ judge {' '.join(WORDS)}"), Text.from_ansi(run_check().rstrip()), sep="\n"
    )
    console.print()
    svg = console.export_svg(title="", theme=THEME, unique_id="judge")
    # An image may load no fonts, so it asks for none.
    svg = re.sub(r"\s*@font-face \{.*?\}", "", svg, flags=re.DOTALL)
    (DOCS / "feedback.svg").write_text(svg, encoding="utf-8")


if __name__ == "__main__":
    main()
