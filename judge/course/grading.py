"""Grades a class into an output folder, doing only what hasn't been done there already."""

import os
import tempfile
import time
from collections.abc import Sequence
from contextlib import AbstractContextManager, ExitStack
from pathlib import Path

from judge.course.assignment.model import Assignment
from judge.course.assignment.options import assignment_from
from judge.course.assignment.terms import Terms, terms_of
from judge.course.intake.hand_in import Batch
from judge.course.intake.layout import Layout
from judge.course.intake.names import Names
from judge.course.intake.served import read_served, was_served
from judge.course.preview import preview
from judge.course.publishing.publish import publish
from judge.course.publishing.remarks import how_read, notes_on_roster, notes_on_run
from judge.course.publishing.summary import Summary
from judge.course.roster.members import Members, members_of
from judge.course.settling import Progress, Settling
from judge.course.store import suites as kept
from judge.course.store.database import Settings, Store, open_store, stored_settings
from judge.course.store.enrolment import Enrolment
from judge.course.store.records import Run, shown, students_called
from judge.errors import UsageError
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
            untrusted=inputs,
        )
        entries, names = task.entries, Names({entry.slug: entry.names for entry in task.entries})
        batches = Layout(names, stack).read(inputs, folder, students, as_student)

        def enrol(store: Store) -> tuple[Enrolment, Members, dict[str, Terms]]:
            enrolment = Enrolment(store, names.defined)
            if as_student is None:
                enrolment.add_all(batches)
            else:
                enrolment.add_as(as_student, *batches)
            known = {each.source for r in enrolment.records.values() for each in r.attempts}
            enrolment.add_all(served := read_served(folder, known, stack))
            batches.extend(served)
            enrolment.set_dropped(drop, restore, lambda who: _work_of(who, enrolment, task, names))
            members = members_of(shown(enrolment.records), task.roster, names)
            return enrolment, members, terms_of(task, members)

        if dry_run:  # which commits nothing
            home = Path(out if last else stack.enter_context(tempfile.TemporaryDirectory()))
            enrolment, members, _ = enrol(store := stack.enter_context(open_store(home)))
            summary = Summary(name="", points=0, problems={e.slug: e.title for e in entries})
            summary.found = list(preview(store, enrolment, members, entries))
            summary.notes += notes_on_roster(task.roster, members)
            return _with_intake(summary, task, batches, enrolment, members)

        jobs = jobs or cores()
        given = jobs if was_served(folder) else sum(len(batch.hand_ins) for batch in batches)
        early = 0 if cluster else min(jobs, given)
        packages = ("torch",) if any(entry.uses_torch for entry in entries) else ()
        spares = stack.enter_context(spare_workers(early, confine, packages))
        if confine and not cluster:
            require_confinement(sandbox)
        store = stack.enter_context(open_store(Path(out)))
        settings = _settings(store, task, seed, name, points)
        suites = kept.prepare(store, entries, sandbox, settings.seed, afresh=regrade)
        sandbox.close()
        (enrolment, members, terms), started = enrol(store), time.time()
        if regrade:
            store.forget_results(enrolment.records)
        store.settings["assignment"] = settings
        store.runs[str(enrolment.run)] = Run(started)
        store.rows.clear()
        store.commit()

        private = [each for entry in entries for each in private_folders(Path(entry.path))]
        hidden = [*inputs, folder, *private, *task.private]
        setup = Setup([bytes(path.resolve()) for path in hidden], confine)
        pool = _cluster_pool(setup, cluster) if cluster else local_pool(setup, jobs, spares)
        may_have = (lambda package: True) if cluster else is_installed
        records = shown(enrolment.records)
        settling = Settling(store, suites, records, may_have, progress, task.needs_every_attempt)
        graded = settling.grade(pool, {e.slug: Path(e.path).absolute() for e in entries}, sandbox)
        store.runs[str(enrolment.run)] = Run(started, is_published=True)  # saved as files move
        summary = publish(folder, store, task, suites, enrolment, members, terms, batches)
    summary.graded = graded
    if withdrawn := [slug for slug in (last.problems if last else []) if slug not in suites]:
        summary.notes.append(f"Withdrawn, with the results kept: {', '.join(withdrawn)}.")
    summary.notes += [note for entry in entries for note in entry.grading_notes]
    return _with_intake(summary, task, batches, enrolment, members)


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
        tracks=(last.tracks or {}) | task.tracks,
    )


def _work_of(name: str, enrolment: Enrolment, task: Assignment, names: Names) -> list[str]:
    """The keys of the records that the roster gives to the one student of this name."""
    members = members_of(enrolment.records, task.roster, names)
    found = students_called({key: member.record for key, member in members.items()}, name)
    return list(members[found[0]].parts) if len(found) == 1 else []


def _with_intake(
    summary: Summary, task: Assignment, batches: list[Batch], enrolment: Enrolment, members: Members
) -> Summary:
    summary.layout = how_read(batches, enrolment)
    summary.notes += [*task.notes, *notes_on_run(batches, enrolment, members)]
    return summary


def _cluster_pool(setup: Setup, address: str) -> AbstractContextManager[Pool]:
    from judge.workers.cluster import cluster_pool

    return cluster_pool(setup, address)
