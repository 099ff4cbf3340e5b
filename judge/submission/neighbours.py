"""Finds on disk the modules and data files that one file needs, and reads no others."""

import os
from collections.abc import Callable
from contextlib import suppress
from itertools import takewhile
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from judge.sandbox.facts import Program
from judge.storage import decode_text
from judge.submission.model import MAX_SOURCE_BYTES, Submission
from judge.submission.references import Mentions, follow, package_depth

MAX_LEVELS = 8  # of folders above the file


class Neighbours(Struct, frozen=True):
    top: Path
    """The folder that the paths below start at."""
    depth: int
    modules: dict[str, str]
    data: list[str]


def find_neighbours(file: Path, text: str, is_secret: Callable[[Path], bool]) -> Neighbours:
    file, mentions = Path(os.path.abspath(file)), Mentions([text])
    depth = package_depth(file.as_posix(), text, lambda at: os.path.isfile(f"{at}__init__.py"))
    above = list(file.parents)[: MAX_LEVELS + 1]
    named = [at + 1 for at, folder in enumerate(above[:-1]) if folder.name in mentions.imported]
    top = above[min(max([depth, int(".." in mentions.spelt), *named]), len(above) - 1)]

    def entries(folder: str) -> list[str]:
        with suppress(OSError), os.scandir(top / folder) as scan:
            plain = [each for each in scan if each.name[0] != "." and not each.is_symlink()]
            return [f"{folder}{each.name}{'/' if each.is_dir() else ''}" for each in plain]
        return []

    def size(path: str) -> int | None:
        """None for what may not be read."""
        with suppress(OSError, UnicodeError):
            if path.encode() and (top / path).is_file() and not is_secret(top / path):
                return (top / path).stat().st_size
        return None

    def module(path: str) -> str | None:
        with suppress(OSError):
            if (count := size(path)) is not None and count <= MAX_SOURCE_BYTES:
                return decode_text((top / path).read_bytes())
        return None

    modules, others = follow(file.relative_to(top).as_posix(), mentions, entries, module)
    # Imports can name any folder above, so they mustn't decide how far data is looked for.
    packages = takewhile(lambda folder: os.path.isfile(folder / "__init__.py"), above)
    reach = above[min(max(len(list(packages)), 1), len(above) - 1)]
    wanted = (p for p in others if mentions.names_data(p) and (top / p).is_relative_to(reach))
    sizes = {path: count for path in wanted if (count := size(path)) is not None}
    return Neighbours(top, depth, modules, mentions.data_among(sizes))


def with_neighbours(
    submission: Submission, file: Path, is_secret: Callable[[Path], bool]
) -> Submission:
    parts = submission.program.parts
    found = find_neighbours(file, "\n".join(parts.values()), is_secret)
    if submission.error or not (found.depth or found.modules or found.data):
        return submission
    home = Path(os.path.abspath(file)).parent.relative_to(found.top).parts
    data = {}
    for path in found.data:
        with suppress(OSError):
            data[path] = (found.top / path).read_bytes()
    labelled = {"/".join([*home, label]): text for label, text in parts.items()}
    return replace(submission, program=Program(labelled, found.modules, data, found.depth))
