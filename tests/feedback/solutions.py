"""Solutions to bert-fine-tuning in styles unlike the reference's."""

from pathlib import Path

import yaml

from tests.support import edited

_HERE = Path(__file__).parent
STYLES = {file.stem: file.read_text() for file in sorted(_HERE.glob("styles/*.py"))}


def restyled(style, *texts):
    """A style's source, where `texts` are old and new text in turn."""
    return edited(*zip(texts[::2], texts[1::2], strict=True), source=STYLES[style])


_WRONG = yaml.safe_load((_HERE / "wrong_solutions.yaml").read_text())
LISTED = {
    f"{mistake} {number}": (mistake, restyled(*recipe))
    for mistake, recipes in _WRONG["listed"].items()
    for number, recipe in enumerate(recipes, 1)
}
OTHERS = {
    name: restyled(*recipe) for name, recipe in (_WRONG["unlisted"] | _WRONG["double"]).items()
}
