import logging
import time
from argparse import ArgumentParser, Namespace
from pathlib import Path

from judge.cli import STARTED
from judge.cli.arguments import add_problems
from judge.cli.output import ExitCode, complain
from judge.course.grading import grade
from judge.course.publishing import terminal
from judge.report.console import new_console


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("paths", metavar="PATH", nargs="*", help="a course site's zip, a folder or a file")
    add_problems(parser)
    add("--out", metavar="DIR", type=Path, required=True, help="one folder for each assignment")
    add("--students", metavar="PATTERN", help="where their work is, such as '*/hw3_{student}.py'")
    add("--as", metavar="STUDENT", dest="as_student", help="whose work it all is, by name or id")
    add("--dry-run", action="store_true", help="show who is found; grade and save nothing")
    add("--points", type=float, help="what the assignment is worth (default: 100 a problem)")
    add("--name", help="the assignment's name in the gradebook")
    add("--roster", metavar="FILE", help="the site's gradebook export, or a list of students")
    add("--seed", help="for the hidden cases (default: a secret one, kept in DIR)")
    add("--jobs", metavar="N", type=int, help="how many to grade at once (default: one a core)")
    add("--cluster", metavar="ADDRESS", help="grade on the workers of this Dask scheduler")
    add("--regrade", action="store_true", help="grade everyone again, changed or not")
    add("--drop", metavar="STUDENT", action="append", default=[], help="hide a student's row")
    add("--restore", metavar="STUDENT", action="append", default=[], help="undo --drop")
    add("--no-sandbox", action="store_true", help="run the submissions unconfined")


def run(arguments: Namespace) -> ExitCode:
    logging.disable(logging.ERROR)  # Dask logs a traceback for what we report in a line
    try:
        with terminal.progress_bar() as progress:
            summary = grade(
                arguments.paths,
                arguments.problem,
                arguments.out,
                assignment=arguments.assignment,
                roster=arguments.roster,
                seed=arguments.seed,
                points=arguments.points,
                name=arguments.name,
                jobs=arguments.jobs,
                cluster=arguments.cluster,
                confine=not arguments.no_sandbox,
                regrade=arguments.regrade,
                drop=arguments.drop,
                restore=arguments.restore,
                students=arguments.students,
                as_student=arguments.as_student,
                dry_run=arguments.dry_run,
                progress=progress,
            )
    except KeyboardInterrupt:
        complain("stopped; the same command will carry on from here")
        raise
    if arguments.dry_run:
        terminal.show_found(new_console(), summary)
        return ExitCode.OK
    terminal.show_summary(new_console(), summary, arguments.out, time.perf_counter() - STARTED)
    return ExitCode.JUDGE_ERROR if summary.has_judge_error else ExitCode.OK
