from argparse import ArgumentParser, Namespace
from collections.abc import Iterator

import msgspec
from msgspec.structs import replace

from judge.cli.output import ExitCode, print_json
from judge.course.replay import replay
from judge.report.layout import plain_text
from judge.report.model import Report, Verdict
from judge.report.safe_text import one_line, visible


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("student", metavar="STUDENT", help="a name or an id from grades.csv")
    add("--out", metavar="DIR", required=True, help="the folder that `judge grade` wrote")
    add("-p", "--problem", help="a slug (default: every problem of the assignment)")
    add("--attempt", metavar="N", type=int, help="from files.csv (default: the one that counts)")
    add("--json", action="store_true", help="print every case in full, passed ones too")
    add("--no-sandbox", action="store_true", help="run the submission unconfined")


def run(arguments: Namespace) -> ExitCode:
    reports = replay(
        arguments.student,
        arguments.out,
        arguments.problem,
        attempt=arguments.attempt,
        confine=not arguments.no_sandbox,
    )
    for report in reports:
        if arguments.json:
            print_json(report.to_json())
        else:
            cases = [replace(case, evidence=None) for case in report.cases]  # shown just above
            print(*_hidden_cases(report), "", plain_text(replace(report, cases=cases)), sep="\n")
    return ExitCode.JUDGE_ERROR if any(report.score is None for report in reports) else ExitCode.OK


def _hidden_cases(report: Report) -> Iterator[str]:
    """Each hidden case of a revealed report; one that failed is given in full."""
    for case in report.cases:
        if not case.hidden or case.verdict is Verdict.LOAD_ERROR:
            continue
        yield f"# {one_line(case.name)}: {case.verdict.words}"
        if (evidence := case.evidence) and case.verdict not in (Verdict.ACCEPTED, Verdict.NOT_RUN):
            remarks = [
                f"expected: {msgspec.json.encode(evidence.expected).decode()}",
                f"returned: {msgspec.json.encode(evidence.actual).decode()}",
                *(case.message or "").splitlines(),
                *(f"printed: {line}" for line in evidence.printed.splitlines()),
            ]
            yield visible(evidence.snippet)
            yield "".join(f"# {one_line(remark)}\n" for remark in remarks)
