from argparse import ArgumentParser, Namespace
from pathlib import Path

from judge.cli.arguments import add_problems
from judge.cli.output import ExitCode, print_json, say


def add_arguments(parser: ArgumentParser) -> None:
    kinds = parser.add_subparsers(title="what to export", required=True, metavar="KIND")
    student = kinds.add_parser("student", help="a practice kit, without the solutions")
    _add_problems_and_out(student, "a new folder, or a .zip file")
    student.set_defaults(export=_student)
    gradescope = kinds.add_parser("gradescope", help="a Gradescope autograder")
    _add_problems_and_out(gradescope, "the zip file to write")
    gradescope.add_argument("--seed", help="for the hidden cases (default: a secret one)")
    gradescope.add_argument(
        "--points", type=float, help="what the assignment is worth (default: 100 a problem)"
    )
    gradescope.set_defaults(export=_gradescope)
    schema = kinds.add_parser("schema", help="print the JSON Schema of a file, for editors")
    schema.add_argument("of", nargs="?", choices=["problem", "assignment"], default="problem")
    schema.set_defaults(export=_schema)


def run(arguments: Namespace) -> ExitCode:
    arguments.export(arguments)
    return ExitCode.OK


def _add_problems_and_out(parser: ArgumentParser, out: str) -> None:
    add_problems(parser)
    parser.add_argument("--out", type=Path, required=True, metavar="PATH", help=out)


def _student(arguments: Namespace) -> None:
    from judge.authoring.kit import export_student
    from judge.course.assignment.options import assignment_from

    entries = assignment_from(arguments.problem, arguments.assignment).entries
    say(f"Wrote {export_student([entry.path for entry in entries], arguments.out)}")


def _gradescope(arguments: Namespace) -> None:
    from judge.course.gradescope.export import export_gradescope

    path = export_gradescope(
        arguments.problem,
        arguments.out,
        assignment=arguments.assignment,
        seed=arguments.seed,
        points=arguments.points,
    )
    say(f"Wrote {path}. It holds the expected outputs, so keep it from students.")


def _schema(arguments: Namespace) -> None:
    from judge.authoring.schema import schema_text
    from judge.course.assignment.file_format import AssignmentFile
    from judge.problem.model import Problem

    model = Problem if arguments.of == "problem" else AssignmentFile
    print_json(schema_text(model).rstrip().encode())
