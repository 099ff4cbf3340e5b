"""The score: the weighted mean of the hidden groups' mean credit."""

from collections import defaultdict

from judge.grading.marking import Mark
from judge.report.model import MAX_SCORE, GroupReport, OutputReport, Verdict, worst
from judge.suite.model import EXAMPLES, Suite

MOST_WITH_A_FAILED_EXAMPLE = 99.0  # full marks go with `accepted` alone


def score(suite: Suite, marks: list[Mark]) -> tuple[float, list[GroupReport], list[OutputReport]]:
    """With a row for the examples, each scored group, and each output that has a weight."""
    groups = _shares({group.name: group.weight for group in suite.groups})
    outputs = _shares(suite.weights or {"": 1})
    by_group = defaultdict(list)
    for mark in marks:
        by_group[mark.case.group].append(mark)

    rows, earned = [], dict.fromkeys(outputs, 0.0)
    for name, members in by_group.items():
        points = worth = None
        if hidden := name != EXAMPLES:
            worth, points = MAX_SCORE * groups[name], 0.0
            for output, share in outputs.items():
                credit = sum(mark.credit(suite, output) for mark in members) / len(members)
                earned[output] += worth * share * credit
                points += worth * share * credit
            points, worth = round(points, 4), round(worth, 4)
        verdicts = [mark.verdict for mark in members]
        passed = verdicts.count(Verdict.ACCEPTED)
        rows.append(GroupReport(name, hidden, passed, len(members), worst(verdicts), points, worth))
    apart = [
        OutputReport(name, round(earned[name], 4), round(MAX_SCORE * outputs[name], 4))
        for name in suite.weights
    ]
    fails_example = any(not row.hidden and row.passed < row.total for row in rows)
    most = MOST_WITH_A_FAILED_EXAMPLE if fails_example else MAX_SCORE
    return min(round(sum(earned.values()), 4), most), rows, apart


def _shares(weights: dict[str, float]) -> dict[str, float]:
    return {name: weight / sum(weights.values()) for name, weight in weights.items()}
