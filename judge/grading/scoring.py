"""The score: the weighted mean of the hidden groups' mean credit."""

from collections import defaultdict

from judge.grading.marking import Mark
from judge.report.model import MAX_SCORE, GroupReport, Verdict, worst
from judge.suite.model import EXAMPLES, Suite


def score_groups(suite: Suite, marks: list[Mark]) -> tuple[float, list[GroupReport]]:
    """The score, and a row for the examples and for each scored group."""
    weights = {group.name: group.weight for group in suite.groups}
    by_group = defaultdict(list)
    for mark in marks:
        by_group[mark.case.group].append(mark)
    score, rows = 0.0, []
    for name, members in by_group.items():
        verdicts = [mark.verdict for mark in members]
        points = worth = None
        if hidden := name != EXAMPLES:
            share = MAX_SCORE * weights[name] / sum(weights.values())
            earned = share * sum(mark.credit(suite) for mark in members) / len(members)
            score += earned
            points, worth = round(earned, 4), round(share, 4)
        passed = verdicts.count(Verdict.ACCEPTED)
        rows.append(GroupReport(name, hidden, passed, len(members), worst(verdicts), points, worth))
    return round(score, 4), rows
