"""Checks work that came after feedback on new cases, so that stolen inputs are worth nothing.

An honest file does better on some draws than on others. So its score stays that of the class's
cases, provided that it can do as well in each group on at least one new draw.
"""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from judge import storage
from judge.course.store.suites import new_seed
from judge.errors import ProblemError
from judge.problem.source import ProblemSource
from judge.report.model import Finding, GroupReport, Report, Verdict, worst
from judge.sandbox.launcher import Sandbox
from judge.submission.model import Submission
from judge.suite.compiler import redraw
from judge.suite.model import Suite
from judge.wording import listed
from judge.workers.pool import Pool
from judge.workers.result import Result, result_of
from judge.workers.worker import Answer

MAX_DRAWS = 32

_read = msgspec.json.Decoder(Report).decode


class _Claim(Struct):
    """A result, and for each of its groups the new draw that has come closest to it."""

    submission: Submission
    report: Report
    closest: dict[str, Report] = {}

    @property
    def in_doubt(self) -> list[str]:
        return [
            group.name
            for group in self.report.groups
            if (group.points or 0) > _points(self.closest.get(group.name), group.name)
        ]

    def add(self, new: Report) -> None:
        for name in self.in_doubt:
            self.closest[name] = max(
                self.closest.get(name, new), new, key=lambda r: _points(r, name)
            )


def recheck(
    suite: Suite,
    path: Path,
    results: Mapping[str, tuple[Submission, Result]],
    pool: Pool,
    sandbox: Sandbox,
) -> dict[str, Result]:
    """New results for those that don't hold up, or that couldn't be checked."""
    source, changed = ProblemSource(path), {}
    claims = {key: _Claim(each, _read(result.report)) for key, (each, result) in results.items()}
    for _ in range(MAX_DRAWS):
        if not (claims := {key: claim for key, claim in claims.items() if claim.in_doubt}):
            break
        with suppress(ProblemError):  # the reference may fail on a rare draw
            sealed = storage.seal(redraw(suite, source, new_seed(), sandbox))
            digest = storage.digest(sealed)
            tasks = [(key, [Answer(digest, claim.submission)]) for key, claim in claims.items()]
            for key, [result] in pool.grade(tasks, {digest: sealed}):
                if result.score is None:
                    changed[key] = result
                    del claims[key]
                else:
                    claims[key].add(_read(result.report))
    for key, claim in claims.items():
        if claim.closest and claim.in_doubt:
            changed[key] = _lowered(claim, source)
    return changed


def _lowered(claim: _Claim, source: ProblemSource) -> Result:
    """Fixed cases can't be drawn again, so they keep the same share as the drawn ones do."""
    old, fallen = claim.report, claim.in_doubt
    drawn = {group.group: group.count for group in source.problem.hidden}
    used = {g.name: claim.closest[g.name] if g.name in fallen else old for g in old.groups}
    rows = [_group(used[group.name], group.name) or _failed(group) for group in old.groups]

    def of_drawn_cases(report: Report, group: GroupReport) -> float:
        fixed = [case for case in report.cases if case.group == group.name][
            drawn.get(group.name, 0) :
        ]
        passed = sum(case.verdict is Verdict.ACCEPTED for case in fixed)
        return max((group.points or 0) - (group.max_points or 0) * passed / group.total, 0)

    held = [of_drawn_cases(used[row.name], row) for row in rows]
    share = min(sum(held) / (sum(of_drawn_cases(old, group) for group in old.groups) or 1), 1)
    rows = [
        replace(row, points=round(part + (row.points - part) * share, 4)) if row.points else row
        for row, part in zip(rows, held, strict=True)
    ]
    verdict = worst(row.verdict for row in rows)
    message = (
        f"This came after feedback was written, and didn't do as well on any of {MAX_DRAWS} new "
        f"draws of {listed(fallen)}. It scores {old.score:g} on the class's own cases."
    )
    report = replace(
        old,
        verdict=verdict,
        score=round(sum(row.points or 0 for row in rows), 4),
        groups=rows,
        outputs=[],
        cases=[case for name, each in used.items() for case in each.cases if case.group == name],
        findings=[Finding(verdict, message), *old.findings],
    )
    result = result_of(claim.submission, report)
    return replace(result, concerns=[*claim.submission.notes, message], first_score=old.score)


def _group(report: Report | None, name: str) -> GroupReport | None:
    return next((group for group in report.groups if group.name == name), None) if report else None


def _points(report: Report | None, name: str) -> float:
    return (group.points or 0) if (group := _group(report, name)) else 0


def _failed(group: GroupReport) -> GroupReport:
    return replace(group, passed=0, points=0, verdict=Verdict.LOAD_ERROR)
