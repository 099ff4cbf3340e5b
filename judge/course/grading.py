"""Grades a class into an output folder, doing only what hasn't been done there already."""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, ExitStack
from pathlib import Path

from judge import storage
from judge.course import enrolment
from judge.course.assignment import Assignment, check_points, prepare
from judge.course.pool import Pool, local_pool, spare_workers
from judge.course.publishing import publish
from judge.course.roster import read_roster
from judge.course.store import FOLDER, Store, open_store, result_key
from judge.course.summary import Summary
from judge.course.worker import Setup, Task, require_confinement
from judge.errors import UsageError
from judge.problem.catalog import Catalog, solutions_folder
from judge.sandbox.launcher import Sandbox, cores
from judge.submission.assembling import assemble

_Path = str | os.PathLike[str]
Progress = Callable[[int, int], None]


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
    progress: Progress = lambda done, total: None,
) -> Summary:
    """Grade the files, folders and zips in `paths` on `problems`: slugs, YAML files or tracks.

    They join the students already in `out`, whose seed, points and name hold unless given anew.
    Raises UsageError for a request that can't be met, and OSError if `out` can't be written.
    """
    inputs, folder = [Path(path) for path in paths], Path(out).resolve()
    check_points(points)
    if jobs is not None and jobs < 1:
        raise UsageError(f"--jobs must be at least 1, not {jobs}")
    if any(path.resolve() == folder for path in inputs):
        raise UsageError("--out must not be the folder that is being graded")
    if not inputs and not (folder / FOLDER).is_dir():
        raise UsageError("name a zip, a folder or a file to grade")
    with ExitStack() as stack:
        sandbox = stack.enter_context(Sandbox(confine=confine))
        entries = Catalog(untrusted=inputs).select(problems)
        functions = {entry.slug: entry.function for entry in entries}
        hand_ins = read_roster(inputs, functions, folder, stack)
        jobs = jobs or cores()
        early = 0 if cluster else min(jobs, len(hand_ins))
        spares = stack.enter_context(spare_workers(early, confine))
        if confine and not cluster:
            require_confinement(sandbox)
        store = stack.enter_context(open_store(Path(out)))
        assignment = prepare(
            store, entries, sandbox, seed=seed, name=name, points=points, afresh=regrade
        )
        sandbox.close()
        records, remarks = enrolment.enrol(store, hand_ins, inputs, functions.values())
        del hand_ins
        enrolment.drop(store, records, drop, functions)
        for key in records if regrade else ():
            records[key].graded.clear()
            store.records[key] = records[key]
        store.commit()

        files = [Path(entry.path) for entry in entries]
        hidden = [*inputs, folder, *(file.parent for file in files), *map(solutions_folder, files)]
        sealed = {slug: store.suites[slug].sealed for slug in functions}
        setup = Setup(sealed, [bytes(path.resolve()) for path in hidden], confine)
        pool = _cluster_pool(setup, cluster) if cluster else local_pool(setup, jobs, spares)
        graded = _grade_stale(store, assignment, records, pool, progress)
        summary = publish(folder, store, assignment, records, remarks)
    summary.graded = graded
    summary.notes += [note for entry in entries for note in entry.grading_notes]
    return summary


def _cluster_pool(setup: Setup, address: str) -> AbstractContextManager[Pool]:
    from judge.course.cluster import cluster_pool

    return cluster_pool(setup, address)


def _grade_stale(
    store: Store,
    assignment: Assignment,
    records: enrolment.Records,
    opening: AbstractContextManager[Pool],
    progress: Progress,
) -> int:
    suites = {slug: storage.digest(store.suites[slug].sealed) for slug in assignment.suites}
    stale = [
        (key, slug)
        for key, record in records.items()
        for slug in suites
        if not record.is_graded(slug, suites[slug])
    ]

    def tasks() -> Iterator[tuple[tuple[str, str], Task]]:
        for key, slug in stale:
            submission = assemble(store.work[key], assignment.suites[slug].function, slug)
            yield (key, slug), Task(slug, submission)

    if not stale:
        return 0
    with opening as pool:
        progress(0, len(stale))
        for done, ((key, slug), result) in enumerate(pool.grade(tasks()), 1):
            record = records[key]
            # A judge-error isn't final: the next run tries again.
            record.graded[slug] = "" if result.score is None else record.stamp(suites[slug])
            store.results[result_key(key, slug)] = result
            store.records[key] = record
            store.commit()
            progress(done, len(stale))
    return len(stale)
