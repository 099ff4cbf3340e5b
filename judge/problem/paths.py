"""Where problems and the files that belong to them are."""

import os
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent
BANK = (_PACKAGE / "bank" if (_PACKAGE / "bank").is_dir() else _PACKAGE.parent) / "problems"
SUFFIXES = (".yaml", ".yml")
KIT_FOLDER, KIT_SUFFIX = "judge-kit", ".practice"


def solutions_folder(problem: Path) -> Path:
    """Where a problem file's reference and other solutions are: beside the folder that it is in."""
    return Path(os.path.abspath(problem)).parent.parent / "solutions"


def module_name(slug: str) -> str:
    """The name of a problem's reference, of its generators' file and of a starter file."""
    return f"{slug.replace('-', '_')}.py"


def shown(path: Path) -> Path:
    """A path as its reader would type it."""
    return path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path
