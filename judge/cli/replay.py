from argparse import ArgumentParser, Namespace

from msgspec.structs import replace

from judge.cli.output import ExitCode, print_json
from judge.course.replay import replay
from judge.course.terminal import describe_cases
from judge.report.layout import plain_text


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("student", metavar="STUDENT", help="a name or an id from grades.csv")
    add("--out", metavar="DIR", required=True, help="the folder that `judge grade` wrote")
    add("-p", "--problem", help="a slug (default: every problem of the assignment)")
    add("--json", action="store_true", help="print every case in full, passed ones too")
    add("--no-sandbox", action="store_true", help="run the submission unconfined")


def run(arguments: Namespace) -> ExitCode:
    reports = replay(
        arguments.student, arguments.out, arguments.problem, confine=not arguments.no_sandbox
    )
    for report in reports:
        if arguments.json:
            print_json(report.to_json())
        else:
            cases = [replace(case, evidence=None) for case in report.cases]  # shown just above
            print(*describe_cases(report), "", plain_text(replace(report, cases=cases)), sep="\n")
    return ExitCode.JUDGE_ERROR if any(report.score is None for report in reports) else ExitCode.OK
