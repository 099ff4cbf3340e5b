"""Grades a class into an output folder, doing only what hasn't been done there already."""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, ExitStack
from pathlib import Path

from judge import storage
from judge.course.intake.roster import read_roster
from judge.course.publishing.publish import publish
from judge.course.publishing.summary import Summary
from judge.course.store import enrolment
from judge.course.store.assignment import Assignment, check_points, prepare
from judge.course.store.database import FOLDER, Store, open_store, result_key
from judge.errors import UsageError
from judge.problem.catalog import Catalog
from judge.problem.paths import solutions_folder
from judge.sandbox.launcher import Sandbox, cores
from judge.submission.assembling import assemble
from judge.workers.pool import Pool, local_pool, spare_workers
from judge.workers.worker import Answer, Setup, Task, require_confinement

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
        setup = Setup([bytes(path.resolve()) for path in hidden], confine)
        pool = _cluster_pool(setup, cluster) if cluster else local_pool(setup, jobs, spares)
        graded = _grade_stale(store, assignment, records, pool, progress)
        summary = publish(folder, store, assignment, records, remarks)
    summary.graded = graded
    summary.notes += [note for entry in entries for note in entry.grading_notes]
    return summary


def _cluster_pool(setup: Setup, address: str) -> AbstractContextManager[Pool]:
    from judge.workers.cluster import cluster_pool

    return cluster_pool(setup, address)


def _grade_stale(
    store: Store,
    assignment: Assignment,
    records: enrolment.Records,
    opening: AbstractContextManager[Pool],
    progress: Progress,
) -> int:
    sealed = {slug: store.suites[slug].sealed for slug in assignment.suites}
    digests = {slug: storage.digest(data) for slug, data in sealed.items()}
    stale = {
        key: slugs
        for key, record in records.items()
        if (slugs := [slug for slug in digests if not record.is_graded(slug, digests[slug])])
    }

    def tasks() -> Iterator[tuple[str, Task]]:
        for key, slugs in stale.items():
            work, suites = store.work[key], assignment.suites
            yield key, [Answer(digests[s], assemble(work, suites[s].names, s)) for s in slugs]

    done, total = 0, sum(map(len, stale.values()))
    if not total:
        return 0
    with opening as pool:
        progress(done, total)
        for key, results in pool.grade(tasks(), {digests[s]: sealed[s] for s in sealed}):
            record = records[key]
            for slug, result in zip(stale[key], results, strict=True):
                # A judge-error isn't final: the next run tries again.
                record.graded[slug] = "" if result.score is None else record.stamp(digests[slug])
                store.results[result_key(key, slug)] = result
            store.records[key] = record
            store.commit()
            progress(done := done + len(results), total)
    return total
