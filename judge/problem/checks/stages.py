"""Checks a problem's stages against the rest of it. Their values are parsed here, never run."""

import ast

from judge.problem.model import Problem
from judge.problem.signature import Signature
from judge.problem.types import FieldsOf, TupleOf
from judge.problem.yaml_files.document import Document, choices


def check_stages(problem: Problem, signature: Signature, document: Document) -> None:
    names = list(problem.stages)
    for at, (name, stage) in enumerate(problem.stages.items()):
        if not stage.value and not name.isidentifier():
            fix = "give it a `value`, or name it after a variable of the reference"
            document.report(("stages", name), f"{name!r} is no variable; {fix}")
        try:
            ast.parse(stage.value or "None", mode="eval")
        except (SyntaxError, ValueError, RecursionError, MemoryError):
            document.report(("stages", name, "value"), "this isn't a Python expression")
        known = names[at + 1 :] + _outputs(signature)
        for index, fed in enumerate(stage.feeds):
            if fed not in known:
                message = f"{fed!r} is no later stage and no output; {choices(fed, known)}"
                document.report(("stages", name, "feeds", index), message)


def _outputs(signature: Signature) -> list[str]:
    """As reports name them."""
    match signature.returns:
        case FieldsOf(fields):
            return ["result", *fields]
        case TupleOf(items):
            return ["result", *(f"result[{at}]" for at in range(len(items)))]
        case _:
            return ["result"]
