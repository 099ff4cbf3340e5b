"""Where problems and the files that belong to them are."""

import os
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent
BANK = (_PACKAGE / "bank" if (_PACKAGE / "bank").is_dir() else _PACKAGE.parent) / "problems"
SUFFIXES = (".yaml", ".yml")
KIT_FOLDER, KIT_SUFFIX = "judge-kit", ".practice"


def is_bundled(problem: Path) -> bool:
    return private_folders(problem.resolve())[0] == BANK


def is_track_folder(folder: Path) -> bool:
    """Whether it is `problems/NAME`, with a `solutions/NAME` to match."""
    twin = folder.parent.parent / "solutions" / folder.name
    return folder.parent.name == "problems" and os.path.isdir(twin)


def private_folders(problem: Path) -> tuple[Path, Path]:
    """The `problems` and `solutions` folders of a problem file, which no submission may read."""
    folder = Path(os.path.abspath(problem)).parent
    top = folder.parent if is_track_folder(folder) else folder
    return top, top.parent / "solutions"


def solutions_folder(problem: Path) -> Path:
    """Where a problem file's solutions are: at its own place, but under `solutions`."""
    problems, solutions = private_folders(problem)
    return solutions / Path(os.path.abspath(problem)).parent.relative_to(problems)


def module_name(slug: str) -> str:
    """The name of a problem's reference, of its generators' file and of a starter file."""
    return f"{slug.replace('-', '_')}.py"


def as_slug(name: str) -> str:
    """One spelling for `Layer_Norm` and `layer-norm`."""
    return name.lower().replace("_", "-")


def shown(path: Path) -> Path:
    """A path as its reader would type it."""
    return path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path
