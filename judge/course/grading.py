"""Grades a class into an output folder, doing only what hasn't been done there already."""

import os
import tempfile
import time
from collections.abc import Sequence
from contextlib import AbstractContextManager, ExitStack
from pathlib import Path

from judge.course.intake.hand_in import Batch
from judge.course.intake.layout import Layout
from judge.course.preview import preview
from judge.course.publishing.publish import publish
from judge.course.publishing.remarks import how_read, notes_on_run
from judge.course.publishing.summary import Summary
from judge.course.settling import Progress, Settling
from judge.course.store.assignment import check_points, prepare
from judge.course.store.database import FILE, Store, open_store
from judge.course.store.enrolment import Enrolment
from judge.course.store.records import Run, shown
from judge.errors import UsageError
from judge.problem.catalog import Catalog
from judge.problem.paths import private_folders
from judge.sandbox.environment import is_installed
from judge.sandbox.launcher import Sandbox, cores
from judge.workers.pool import Pool, local_pool, spare_workers
from judge.workers.worker import Setup, require_confinement

_Path = str | os.PathLike[str]


def grade(
    paths: Sequence[_Path],
    problems: Sequence[_Path],
    out: _Path,
    *,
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

    They join the students already in `out`, whose seed, points and name hold unless given anew.
    `students` is a pattern for their paths, and `as_student` says whose all of them are.
    Raises UsageError for a request that can't be met, and OSError if `out` can't be written.
    """
    inputs, folder = [Path(path) for path in paths], Path(out).resolve()
    check_points(points)
    if jobs is not None and jobs < 1:
        raise UsageError(f"--jobs must be at least 1, not {jobs}")
    if any(path.resolve() == folder for path in inputs):
        raise UsageError("--out must not be the folder that is being graded")
    if not inputs and (as_student is not None or not (folder / FILE).exists()):
        raise UsageError("name a zip, a folder or a file to grade")
    if as_student is not None and (students is not None or not as_student.strip()):
        raise UsageError("--as takes one student's name or id, and can't go with --students")
    with ExitStack() as stack:
        sandbox = stack.enter_context(Sandbox(confine=confine))
        entries = Catalog(untrusted=inputs).select(problems)
        names = {entry.slug: entry.names for entry in entries}
        batches = Layout(names, stack).read(inputs, folder, students, as_student)

        def enrol(store: Store) -> Enrolment:
            enrolment = Enrolment(store, [name for each in names.values() for name in each])
            if as_student is None:
                enrolment.add_all(batches)
            else:
                enrolment.add_as(as_student, *batches)
            enrolment.set_dropped(drop, restore)
            return enrolment

        if dry_run:  # which commits nothing
            is_new = not (folder / FILE).exists()
            home = Path(stack.enter_context(tempfile.TemporaryDirectory()) if is_new else out)
            enrolment = enrol(store := stack.enter_context(open_store(home)))
            summary = Summary(name="", points=0, problems={e.slug: e.title for e in entries})
            summary.found = list(preview(store, enrolment, names))
            return _with_intake(summary, batches, enrolment)

        jobs = jobs or cores()
        early = 0 if cluster else min(jobs, sum(len(batch.hand_ins) for batch in batches))
        packages = ("torch",) if any(entry.uses_torch for entry in entries) else ()
        spares = stack.enter_context(spare_workers(early, confine, packages))
        if confine and not cluster:
            require_confinement(sandbox)
        store = stack.enter_context(open_store(Path(out)))
        assignment = prepare(
            store, entries, sandbox, seed=seed, name=name, points=points, afresh=regrade
        )
        sandbox.close()
        enrolment, started = enrol(store), time.time()
        if regrade:
            store.forget_results(enrolment.records)
        store.runs[str(enrolment.run)] = Run(started)
        store.commit()

        private = [each for entry in entries for each in private_folders(Path(entry.path))]
        hidden = [*inputs, folder, *private]
        setup = Setup([bytes(path.resolve()) for path in hidden], confine)
        pool = _cluster_pool(setup, cluster) if cluster else local_pool(setup, jobs, spares)
        may_have = (lambda package: True) if cluster else is_installed
        settling = Settling(store, assignment, shown(enrolment.records), may_have, progress)
        graded = settling.grade(pool, {e.slug: Path(e.path).absolute() for e in entries}, sandbox)
        store.runs[str(enrolment.run)] = Run(started, is_published=True)  # saved as files move
        summary = publish(folder, store, assignment, enrolment, batches)
    summary.graded = graded
    summary.notes += [note for entry in entries for note in entry.grading_notes]
    return _with_intake(summary, batches, enrolment)


def _with_intake(summary: Summary, batches: list[Batch], enrolment: Enrolment) -> Summary:
    summary.layout = how_read(batches, enrolment)
    summary.notes += notes_on_run(batches, enrolment)
    return summary


def _cluster_pool(setup: Setup, address: str) -> AbstractContextManager[Pool]:
    from judge.workers.cluster import cluster_pool

    return cluster_pool(setup, address)
