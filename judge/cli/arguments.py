"""Options that several commands take."""

from argparse import ArgumentParser


def add_problems(parser: ArgumentParser) -> None:
    either = parser.add_mutually_exclusive_group(required=True)
    either.add_argument(
        "-p",
        "--problem",
        action="append",
        default=[],
        help="a slug, a YAML file or a track; may repeat",
    )
    either.add_argument(
        "-a", "--assignment", metavar="FILE", help="problems, points, roster, deadline and more"
    )
