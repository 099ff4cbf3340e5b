"""The JSON Schema of a file's format, generated from its model and its docstrings."""

import ast
import inspect
import json
import sys
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

import msgspec

from judge.comparison import numbers
from judge.problem import model

FILE_NAME = "problem.schema.json"


def schema_text(kind: type = model.Problem) -> str:
    schema = msgspec.json.schema(kind)
    for module in sys.modules[kind.__module__], numbers:
        for name in vars(module).keys() & schema["$defs"].keys():
            properties = schema["$defs"][name]["properties"]
            for field, description in _descriptions(vars(module)[name]):
                properties[field]["description"] = description
    schema = {"$schema": "https://json-schema.org/draft/2020-12/schema", **_for_editors(schema)}
    return json.dumps(schema, indent=2, ensure_ascii=False) + "\n"


def _descriptions(kind: type) -> Iterator[tuple[str, str]]:
    for base in reversed(kind.__mro__):
        if base.__module__.startswith("judge."):
            [definition] = ast.parse(inspect.getsource(base)).body
            assert isinstance(definition, ast.ClassDef)
            for pair in pairwise(definition.body):
                match pair:
                    case ast.AnnAssign(ast.Name(field)), ast.Expr(ast.Constant(str(text))):
                        yield field, " ".join(text.split())


def _for_editors(part: Any) -> Any:
    if type(part) is dict:
        # Python's `\w` takes accented letters, and an editor's doesn't, so patterns are left out.
        kept = {k: v for k, v in part.items() if k != "pattern" or type(v) is not str}
        if "anyOf" in kept:  # msgspec's releases differ in where they put null
            kept["anyOf"] = sorted(kept["anyOf"], key=lambda option: option == {"type": "null"})
        return {key: _for_editors(value) for key, value in kept.items()}
    return list(map(_for_editors, part)) if type(part) is list else part
