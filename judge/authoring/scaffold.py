"""Starts a problem: from the template, or as a copy of another."""

import keyword
import os
import re
from pathlib import Path
from string import Template

from judge.authoring import schema
from judge.authoring.editing import Editor
from judge.errors import UsageError
from judge.problem.catalog import Catalog
from judge.problem.paths import module_name
from judge.problem.source import ProblemSource
from judge.storage import StrPath

MAX_SLUG = 80
_TEMPLATES = Path(__file__).with_name("templates")


def new_problem(slug: str, origin: StrPath | None = None, folder: StrPath = ".") -> list[Path]:
    """Write a problem into `problems/` and `solutions/` under `folder`, and return the files.

    `origin` is a slug or a YAML file to copy. Nothing is ever overwritten.
    """
    if not re.fullmatch(r"[a-z][a-z0-9]*(-[a-z0-9]+)*", slug) or len(slug) > MAX_SLUG:
        rule = f"up to {MAX_SLUG} lower-case letters, digits and hyphens, with a letter first"
        raise UsageError(f"{slug!r} can't be a slug: use {rule}")
    named = _from_template(slug) if origin is None else _copy(slug, origin)
    files = {Path(folder, name): data for name, data in named.items()}
    own = {Path(folder, "problems", f"{slug}.yaml"), Path(folder, "solutions", module_name(slug))}
    for path in files.keys() - own:  # the copy may share what the original provides
        if path.is_file() and path.read_bytes() == files[path]:
            del files[path]
    for path in [*files, Path(folder, "problems", f"{slug}.yml")]:
        if os.path.lexists(path):
            raise UsageError(f"{path} already exists; choose another slug, or move it away")
    if not os.path.lexists(path := Path(folder, "problems", schema.FILE_NAME)):
        files[path] = schema.schema_text().encode()
    _write_all(files)
    return list(files)


def _from_template(slug: str) -> dict[str, bytes]:
    function = module_name(slug).removesuffix(".py")
    if keyword.iskeyword(function):
        raise UsageError(f"{slug!r} is a Python keyword, so it can't name a function")
    words = {"slug": slug, "function": function, "title": slug.replace("-", " ").capitalize()}
    names = {f"problems/{slug}.yaml": "problem.yaml", f"solutions/{function}.py": "reference.txt"}
    return {
        name: Template((_TEMPLATES / template).read_text("utf-8")).substitute(words).encode()
        for name, template in names.items()
    }


def _copy(slug: str, origin: StrPath) -> dict[str, bytes]:
    source = ProblemSource(Catalog().find(origin).file)
    module, data = module_name(slug), source.data
    if slug != source.slug:  # or grading a track would take in both
        for key in source.document.data.keys() & {"track", "also_in"}:
            data = Editor(data, str(source.path)).remove(key)
    files = {f"solutions/{module}": source.reference_path.read_bytes()}
    if source.code_path.is_file():
        files[f"problems/{module}"] = source.code_path.read_bytes()
    # The copy gets files of its own, so that changing them leaves the original alone.
    old_stem, stem = source.reference_path.stem, Path(module).stem
    for name in sorted(source.named):
        path = Path(name)
        own = path.name.replace(old_stem, stem) if old_stem in path.name else f"{stem}_{path.name}"
        is_inside = not path.is_absolute() and ".." not in path.parts
        renamed = (path.with_name(own) if is_inside else Path(own)).as_posix()
        content = (source.solutions / name).read_bytes()
        if files.setdefault(f"solutions/{renamed}", content) != content:
            raise UsageError(f"two of {source.slug}'s files would be named {renamed}; rename one")
        whole = rb"(?<![\w./-])%b(?![\w./-])" % re.escape(name.encode())
        data = renamed.encode().join(re.split(whole, data))
    given = [*source.problem.provide, *filter(None, [source.problem.starter])]
    files |= {f"problems/{name}": source.beside(name) for name in given}
    return {f"problems/{slug}.yaml": data} | files


def _write_all(files: dict[Path, bytes]) -> None:
    """All of them, or none."""
    done: list[Path] = []
    for path, data in files.items():
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("xb") as file:
                done.append(path)
                file.write(data)
        except OSError as error:
            for written in done:
                written.unlink()
            raise UsageError(f"can't write {path}: {error.strerror}") from None
