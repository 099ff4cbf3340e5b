"""Writes a practice kit: all that a learner needs to check a file, and no solution."""

import os
import shutil
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from string import Template

from judge import storage
from judge.authoring import wheel
from judge.authoring.practice_suite import practice_suite
from judge.errors import UsageError, trying_to
from judge.learning.starter import starter
from judge.learning.statement import describe
from judge.problem.catalog import Catalog
from judge.problem.entry import Entry
from judge.problem.paths import KIT_FOLDER, KIT_SUFFIX, module_name
from judge.problem.practice import Practice
from judge.problem.source import ProblemSource
from judge.problem.supplies import requirements
from judge.sandbox.launcher import Sandbox, given_or_new
from judge.storage import StrPath

_TEMPLATES = Path(__file__).with_name("templates")


def export_student(
    problems: Sequence[StrPath],
    out: StrPath,
    *,
    sandbox: Sandbox | None = None,
) -> Path:
    """Write a kit of these slugs, YAML files and tracks to a new folder, or to a .zip file."""
    out, entries = Path(out), Catalog().select(problems)
    if os.path.lexists(out) and (not out.is_dir() or any(out.iterdir())):
        raise UsageError(f"{out} already exists; move it away, or name another")
    sources = [ProblemSource(entry.file) for entry in entries]
    files: dict[str, bytes] = {}
    with given_or_new(sandbox) as box:
        for entry, source in zip(entries, sources, strict=True):
            files.update(_files(entry, source, box))
    if program := wheel.own_wheel():
        files[wheel.FILE_NAME] = program
    files["README.md"] = _readme(sources, has_wheel=bool(program)).encode()
    with trying_to(f"write {out}"):
        _write(files, out)
    return out


def _readme(sources: list[ProblemSource], has_wheel: bool) -> str:
    def filled(template: str, **words: str) -> str:
        return Template((_TEMPLATES / template).read_text("utf-8")).substitute(words)

    install = "Ask your course how to install `judge`, the program that checks your work."
    if has_wheel:
        install = filled("kit-install.md", wheel=wheel.FILE_NAME).strip()
    if needed := requirements(name for each in sources for name in each.supplies.packages):
        quoted = " ".join(f'"{name}"' for name in needed)
        install += f"\n\nThese problems also need:\n\n    pip install {quoted}"
    slug = sources[0].slug
    return filled("kit.md", install=install, slug=slug, file=module_name(slug))


def _files(entry: Entry, source: ProblemSource, sandbox: Sandbox) -> Iterator[tuple[str, bytes]]:
    suite = practice_suite(source, sandbox)
    hint_counts = range(len(source.problem.hints) + 1)
    kept = Practice(
        title=entry.title,
        track=entry.track,
        step=entry.step,
        difficulty=entry.difficulty,
        function=entry.function,
        statements=[describe(source, hints, suite.examples) for hints in hint_counts],
        starter=starter(source),
        suite=storage.seal(suite),
        defines=entry.names,
        uses_torch=entry.uses_torch,
        also_in=entry.also_in,
        helpers=entry.helpers,
        own_requirements=len(source.problem.requirements),
        axes=source.signature.axes,
    )
    yield f"{KIT_FOLDER}/{entry.slug}{KIT_SUFFIX}", kept.to_bytes()
    yield f"statements/{entry.slug}.md", f"{kept.statements[0]}\n".encode()
    yield f"starters/{module_name(entry.slug)}", kept.starter.encode()
    yield from ((f"starters/{name}", data) for name, data in suite.supplies.files.items())


def _write(files: dict[str, bytes], out: Path) -> None:
    """Beside its place first, so that a failure leaves no half of a kit."""
    out = out.absolute()
    out.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=out.parent) as scratch:
        kit = Path(scratch, out.stem)
        for name, data in files.items():
            (kit / name).parent.mkdir(parents=True, exist_ok=True)
            (kit / name).write_bytes(data)
        if out.is_dir():
            shutil.copytree(kit, out, dirs_exist_ok=True)
        elif out.suffix.lower() == ".zip":
            os.replace(shutil.make_archive(str(kit), "zip", scratch, kit.name), out)
        else:
            kit.replace(out)
