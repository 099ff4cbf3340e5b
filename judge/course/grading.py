"""Grades a class into an output folder, doing only what hasn't been done there already."""

import os
import tempfile
import time
from collections.abc import Sequence
from contextlib import AbstractContextManager, ExitStack
from functools import partial
from pathlib import Path

from judge.course.assignment.model import Assignment
from judge.course.assignment.options import assignment_from
from judge.course.intake.layout import Layout
from judge.course.intake.names import Names
from judge.course.intake.served import read_served, was_served
from judge.course.preview import preview
from judge.course.publishing.publish import publish
from judge.course.publishing.summary import Summary
from judge.course.roll import Changes, take_roll
from judge.course.settling import Progress, Settling
from judge.course.store import suites as kept
from judge.course.store.database import Settings, Store, open_store, stored_settings
from judge.course.store.records import GradeRun, shown
from judge.course.store.tracks import settle, settled_in
from judge.errors import UsageError
from judge.problem.paths import private_folders
from judge.sandbox.environment import is_installed
from judge.sandbox.launcher import Sandbox, cores
from judge.workers.pool import Pool, give_each_a_core, local_pool, spare_workers
from judge.workers.worker import Setup, require_confinement

_Path = str | os.PathLike[str]


def grade(
    paths: Sequence[_Path],
    problems: Sequence[_Path],
    out: _Path,
    *,
    assignment: _Path | None = None,
    roster: _Path | None = None,
    seed: str | None = None,
    points: float | None = None,
    name: str | None = None,
    jobs: int | None = None,
    cluster: str | None = None,
    confine: bool = True,
    regrade: bool = False,
    drop: Sequence[str] = (),
    restore: Sequence[str] = (),
    students: str | None = None,
    as_student: str | None = None,
    dry_run: bool = False,
    progress: Progress = lambda done, total: None,
) -> Summary:
    """Grade the files, folders and zips in `paths` on `problems`: slugs, YAML files or tracks.

    With an `assignment` file, leave `problems` empty. The work joins that already in `out`, whose
    seed, points, name and roster hold unless given anew. `students` is a pattern for their paths,
    and `as_student` says whose all of them are.
    Raises UsageError for a request that can't be met, and OSError if `out` can't be written.
    """
    inputs, folder = [Path(path) for path in paths], Path(out).resolve()
    if jobs is not None and jobs < 1:
        raise UsageError(f"--jobs must be at least 1, not {jobs}")
    if any(path.resolve() == folder for path in inputs):
        raise UsageError("--out must not be the folder that is being graded")
    if as_student is not None and (students is not None or not as_student.strip()):
        raise UsageError("--as takes one student's name or id, and can't go with --students")
    with ExitStack() as stack:
        sandbox = stack.enter_context(Sandbox(confine=confine))
        last = stored_settings(Path(out))
        if not inputs and (as_student is not None or not (last or was_served(folder))):
            raise UsageError("name a zip, a folder or a file to grade")
        task = assignment_from(
            problems,
            assignment,
            points=points,
            name=name,
            roster=roster,
            stored=last,
            settled=settled_in(Path(out)),
            untrusted=inputs,
        )
        entries, names = task.entries, Names({entry.slug: entry.names for entry in task.entries})
        batches = Layout(names, stack).read(inputs, folder, students, as_student)
        served = partial(read_served, folder, opened=stack)
        changes = Changes(batches, as_student, bool(students), drop, restore, served)
        if dry_run:
            home = Path(out if last else stack.enter_context(tempfile.TemporaryDirectory()))
            store = stack.enter_context(open_store(home))
            return preview(store, task, take_roll(store, task, names, changes))

        jobs = jobs or cores()
        given = jobs if was_served(folder) else sum(len(batch.hand_ins) for batch in batches)
        early = 0 if cluster else min(jobs, given)
        packages = ("torch",) if any(entry.uses_torch for entry in entries) else ()
        spares = stack.enter_context(spare_workers(early, confine, packages))
        give_each_a_core(spares)
        if confine and not cluster:
            require_confinement(sandbox)
        store = stack.enter_context(open_store(Path(out)))
        settings = _settings(store, task, seed, name, points)
        suites = kept.prepare(store, entries, sandbox, settings.seed, afresh=regrade)
        sandbox.close()
        roll, started = take_roll(store, task, names, changes), time.time()
        run, records = str(roll.enrolment.run), roll.enrolment.records
        if regrade:
            store.forget_results(records)
        settle(folder, task.tracks)
        store.settings["assignment"] = settings
        store.runs[run] = GradeRun(started)
        store.rows.clear()
        store.commit()

        private = [each for entry in entries for each in private_folders(Path(entry.path))]
        hidden = [*inputs, folder, *private, *task.private]
        setup = Setup([bytes(path.resolve()) for path in hidden], confine)
        pool = _cluster_pool(setup, cluster) if cluster else local_pool(setup, jobs, spares)
        may_have = (lambda package: True) if cluster else is_installed
        every_attempt = task.needs_every_attempt
        settling = Settling(store, suites, shown(records), may_have, progress, every_attempt)
        graded = settling.grade(pool, {e.slug: Path(e.path).absolute() for e in entries}, sandbox)
        store.runs[run] = GradeRun(started, is_published=True)  # saved as files move
        summary = publish(folder, store, task, suites, roll)
    summary.graded, summary.unchanged = graded, len(shown(records)) * len(suites) - graded
    if withdrawn := [slug for slug in (last.problems if last else []) if slug not in suites]:
        summary.notes.append(f"Withdrawn, with the results kept: {', '.join(withdrawn)}.")
    summary.notes += [note for entry in entries for note in entry.grading_notes]
    return summary


def _settings(
    store: Store, task: Assignment, seed: str | None, name: str | None, points: float | None
) -> Settings:
    """What isn't given stays as it was. Raises UsageError if the folder is another assignment's."""
    last = store.settings.get("assignment") or Settings(kept.new_seed(), [])
    others = [slug for slug in last.problems if slug not in task.problems]
    own = "give this assignment a folder of its own"
    if others and not task.file:
        raise UsageError(
            f"--out holds results for {', '.join(others)}; name those with -p too, or {own}"
        )
    file = str(task.file.absolute()) if task.file else None
    if others and others == last.problems and file != last.file:
        raise UsageError(f"--out holds results for {', '.join(others)} alone; {own}")
    return Settings(
        seed=last.seed if seed is None else seed,
        problems=list(task.problems),
        name=name or last.name,
        points=points or last.points,
        roster=str(task.roster.path.absolute()) if task.roster else None,
        file=file,
    )


def _cluster_pool(setup: Setup, address: str) -> AbstractContextManager[Pool]:
    from judge.workers.cluster import cluster_pool

    return cluster_pool(setup, address)
