"""How much help wrong solutions get: python -m benchmarks.explanations [SET.yaml] [--reports]

A set is a list of entries with `problem`, `bug` and `code`. With --reports, each report is printed
below its bug and code. A reader gives an entry `misled`, with the reason, if its report says
something false of that code, advises what it does already, or points away from the bug.
"""

import argparse
from collections import Counter
from pathlib import Path

import yaml

import judge
from judge.report.layout import causes_text
from judge.report.stages import stage_lines
from judge.submission.model import from_bytes

DEFAULT_SET = Path(__file__).with_name("wrong_solutions.yaml")
KINDS = {
    "named": "Named: a listed mistake",
    "form": "Named: a fault of form, a rule or a load error, with no wrong value",
    "raised": "Placed by a traceback",
    "placed": "Placed by stage: at least one matches",
    "parted": "Placed by stage: a variable holds one on some inputs only",
    "clue": "Only a clue",
    "first": "Only that no stage matches, from the first on",
    "input": "Only a failing input",
    "nothing": "Left without help: no input shows the fault",
    "accepted": "Accepted, though it was written to be wrong",
}


def kind_of_help(report):
    """The most that a report gives."""
    example = report.counterexample
    has_wrong_value = example and example.differences
    if report.accepted:
        return "accepted"
    if report.diagnosis:
        return "named"
    if example and not has_wrong_value and any(each.traceback for each in report.findings):
        return "raised"
    if report.findings and not has_wrong_value and (example or not report.groups):
        return "form"
    stages = report.stages if stage_lines(report, 80) else []
    if any(stage.variable for stage in stages):
        return "placed"
    if any(stage.counterpart for stage in stages):
        return "parted"
    if report.explanations:
        return "clue"
    if any(stage.state == "unmatched" for stage in stages):
        return "first"
    return "input" if example else "nothing"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("set", nargs="?", type=Path, default=DEFAULT_SET)
    parser.add_argument("--reports", nargs="*", choices=KINDS, help="of these kinds, or of all")
    options = parser.parse_args()
    entries = yaml.safe_load(options.set.read_text("utf-8"))
    counts = Counter()
    with judge.Sandbox(warm=True) as sandbox:
        for number, entry in enumerate(entries, 1):
            submission = from_bytes("mine.py", entry["code"].encode())
            [report] = judge.check(submission, entry["problem"], sandbox=sandbox)
            counts[kind := kind_of_help(report)] += 1
            if options.reports is not None and kind in (options.reports or KINDS):
                print(f"## {number}. {entry['problem']} ({kind})\n\nBug: {entry['bug']}\n")
                for line, text in enumerate(entry["code"].splitlines(), 1):
                    print(f"{line:3} {text}")
                print(f"\n{causes_text(report)}")
    print("| help | files | share |\n|---|---:|---:|")
    counts["misled"] = sum("misled" in entry for entry in entries)
    for kind, words in (KINDS | {"misled": "Of all these, misled (model-labelled)"}).items():
        print(f"| {words} | {counts[kind]} | {counts[kind] / len(entries):.0%} |")


if __name__ == "__main__":
    main()
