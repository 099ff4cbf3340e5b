"""Writes a Gradescope autograder: this package and the compiled suites, with no reference."""

import io
import stat
import zipfile
from collections.abc import Iterator, Sequence
from pathlib import Path

from msgspec.structs import replace

from judge import storage
from judge.course.assignment.model import Assignment
from judge.course.assignment.options import assignment_from
from judge.course.assignment.terms import terms_of
from judge.course.gradescope.autograder import ASSIGNMENT_FILE, Extended, Packed
from judge.course.intake.names import Names
from judge.course.roster.members import as_person, members_of
from judge.course.store.suites import new_seed
from judge.errors import UsageError
from judge.grading.trivial import refuse_trivial
from judge.import_guard import PACKAGE
from judge.problem.supplies import requirements
from judge.sandbox.launcher import Sandbox
from judge.suite.cache import compile_file

_MARK = b"judge export gradescope"


def export_gradescope(
    problems: Sequence[str],
    out: Path,
    *,
    assignment: str | Path | None = None,
    seed: str | None = None,
    points: float | None = None,
) -> Path:
    """Write the zip to `out`, or into it if it is a folder, and return its path.

    `problems` are slugs, YAML files or tracks; leave it empty with an `assignment` file. The zip
    holds the expected outputs, so keep it from students. Raises UsageError.
    """
    task = assignment_from(problems, assignment, points=points)
    path = Path(out, "autograder.zip") if Path(out).is_dir() else Path(out)
    if path.exists() and not (path.is_file() and path.read_bytes().endswith(_MARK)):
        raise UsageError(f"{path} exists and isn't an autograder of ours; choose another --out")
    seed = new_seed() if seed is None else seed
    with Sandbox() as sandbox:
        suites = [compile_file(Path(entry.path), seed, sandbox).suite for entry in task.entries]
        for suite in suites:
            refuse_trivial(suite, sandbox)
    packed = Packed(
        {each.slug: each for each in suites}, task.problems, task.deadline, _extensions(task)
    )
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        archive.comment = _MARK
        for name, content in _contents(packed):
            entry = zipfile.ZipInfo(name)
            entry.create_system = 3  # Unix, so that the mode counts
            mode = 0o755 if content.startswith(b"#!") else 0o644
            entry.external_attr = (stat.S_IFREG | mode) << 16
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED)
    path.parent.mkdir(parents=True, exist_ok=True)
    storage.write_whole(path, data.getvalue())
    return path


def _contents(packed: Packed) -> Iterator[tuple[str, bytes]]:
    for script in "setup.sh", "run_autograder":
        yield script, Path(__file__).with_name(script).read_text("utf-8").encode()
    yield "requirements.txt", "".join(f"{name}\n" for name in _requirements(packed)).encode()
    yield ASSIGNMENT_FILE, storage.seal(packed)
    for file in sorted(Path(PACKAGE).rglob("*.py")):
        inside = file.relative_to(PACKAGE)
        if inside.parts[0] != "bank":  # where a wheel keeps the reference solutions
            yield f"judge/{inside.as_posix()}", file.read_bytes()


def _requirements(packed: Packed) -> list[str]:
    needed = requirements(
        name for each in packed.suites.values() for name in each.supplies.packages
    )
    return ["numpy>=1.24", "msgspec>=0.19", *needed, *(["tzdata"] if packed.deadline else [])]


def _extensions(task: Assignment) -> list[Extended]:
    """Gradescope tells an autograder a name and an email address, which only a roster has too."""
    if task.extensions and not task.roster:
        raise UsageError(f"to export its extensions, {task.file} needs a roster")
    members = members_of({}, task.roster, Names({}))
    terms = terms_of(replace(task, overrides=[], marks=[]), members)
    return [
        Extended(as_person(members[key]), each.deadline)
        for key, each in terms.items()
        if each.deadline and each.deadline.is_extended
    ]
