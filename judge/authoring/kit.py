"""Writes a practice kit: all that a learner needs to check a file, and no solution."""

import ast
import os
import shutil
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from string import Template

from msgspec.structs import replace

from judge import storage
from judge.authoring import wheel
from judge.errors import UsageError, trying_to
from judge.grading.trivial import refuse_trivial
from judge.learning.starter import starter
from judge.learning.statement import describe
from judge.problem.catalog import Catalog
from judge.problem.entry import Entry
from judge.problem.interface import parse_python
from judge.problem.paths import KIT_FOLDER, KIT_SUFFIX, module_name
from judge.problem.practice import Practice
from judge.problem.source import ProblemSource
from judge.problem.supplies import requirements
from judge.sandbox.facts import Program
from judge.sandbox.launcher import Sandbox, given_or_new
from judge.storage import StrPath
from judge.suite.compiler import compile_suite
from judge.suite.model import PUBLIC_SEED, Checker, Suite

_Definition = ast.FunctionDef | ast.ClassDef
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
    kept = Practice(
        entry.title,
        entry.track,
        entry.step,
        entry.difficulty,
        entry.function,
        [describe(source, hints, suite.examples) for hints in range(len(source.problem.hints) + 1)],
        starter(source),
        storage.seal(suite),
        entry.names,
        entry.uses_torch,
        entry.also_in,
        entry.helpers,
    )
    yield f"{KIT_FOLDER}/{entry.slug}{KIT_SUFFIX}", kept.to_bytes()
    yield f"statements/{entry.slug}.md", f"{kept.statements[0]}\n".encode()
    yield f"starters/{module_name(entry.slug)}", kept.starter.encode()
    yield from ((f"starters/{name}", data) for name, data in suite.supplies.files.items())


def practice_suite(source: ProblemSource, sandbox: Sandbox) -> Suite:
    """Without the fixed hidden cases, which no seed changes and so could be memorised."""
    suite = compile_suite(source, PUBLIC_SEED, sandbox)
    drawn = {group.group: group.count for group in source.problem.hidden}
    groups = [replace(g, cases=g.cases[: drawn[g.name]]) for g in suite.groups if drawn[g.name]]
    if not any(group.weight for group in groups):
        raise source.error("a kit would give its hidden cases away; give a scored group a `count`")
    checker = suite.checker and _checker_alone(source, suite.checker)
    refuse_trivial(suite, sandbox)
    return replace(suite, groups=groups, checker=checker)


def _checker_alone(source: ProblemSource, checker: Checker) -> Checker:
    """Without comments, or the functions that it doesn't reach: a generator may hold a solution."""
    [(file, text)] = checker.program.parts.items()
    body = parse_python(text).body
    kept = [node for node in body if not isinstance(node, _Definition | ast.Expr)]
    kept += [n for n in body if isinstance(n, ast.Expr) and not isinstance(n.value, ast.Constant)]
    functions = {node.name: node for node in body if isinstance(node, _Definition)}
    wanted = [checker.function, *checker.joint.values()]
    wanted += [name for node in kept for name in _names(node)]
    while wanted:
        if function := functions.pop(wanted.pop(), None):
            kept.append(function)
            wanted += _names(function)
    solutions = [
        ast.unparse(ast.Module(node.body, []))
        for node in source.reference_tree().body
        if isinstance(node, _Definition) and node.name in source.problem.names
    ]
    for node in (node for node in kept if isinstance(node, _Definition)):
        if node.name in source.problem.names or ast.unparse(ast.Module(node.body, [])) in solutions:
            advice = "have it compare with its `expected` argument instead"
            raise source.error(f"the checker calls {node.name}, which is a solution; {advice}")
    pruned = ast.unparse(ast.Module([node for node in body if node in kept], []))
    return replace(checker, program=Program({file: pruned}))


def _names(node: ast.AST) -> list[str]:
    return [inner.id for inner in ast.walk(node) if isinstance(inner, ast.Name)]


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
