"""What a student might do to a copy, none of which changes what it returns."""

import ast
import json
import re

from benchmarks.hands import blocks


def disguised(source, rng, edits=0):
    """Renamed, reordered, commented and laid out anew. `edits` statements are also rewritten."""
    tree = ast.parse(source)
    for _ in range(edits):
        _split_a_statement(tree, rng)
    _rename(tree, rng)
    for body in blocks(tree):
        _reorder(body, rng)
    lines = []
    for line in ast.unparse(ast.fix_missing_locations(tree)).split("\n"):
        indent = re.match(" *", line)[0]
        if rng.random() < 0.3:
            # Each is unique, or the comments would give the copiers away.
            lines += ["", f"{indent}# see the lecture's notes (page {rng.randrange(10**9)}"]
        if "'" not in line and rng.random() < 0.3:
            line = re.sub(r" ([-+*/=]) ", r"\1", line).replace("(", f"(\n{indent}        ", 1)
        lines.append(line.replace("'", '"'))
        if line.lstrip().startswith("def "):
            lines.append(f'{indent}    """My own work."""')
    return "\n".join(lines) + "\n"


def as_notebook(source):
    imports, _, rest = source.partition("as np\n")
    texts = [f"{imports}as np", "%matplotlib inline", rest, "trial = np.ones(3)\nprint(trial)"]
    cells = [{"cell_type": "code", "source": text, "outputs": []} for text in texts]
    return json.dumps({"nbformat": 4, "cells": cells})


def _names(node, context=ast.expr_context):
    return {n.id for n in ast.walk(node) if isinstance(n, ast.Name) and isinstance(n.ctx, context)}


def _rename(tree, rng):
    own = sorted(_names(tree, ast.Store))
    parameters = {node.arg for node in ast.walk(tree) if isinstance(node, ast.arg)}
    numbers = rng.sample(range(1000), len(own))
    new = {name: f"v{n}" for name, n in zip(own, numbers, strict=True) if name not in parameters}
    for node in ast.walk(tree):
        if isinstance(node, ast.Name):
            node.id = new.get(node.id, node.id)


def _reorder(body, rng):
    for _ in range(2 * (len(body) - 1)):
        at = rng.randrange(len(body) - 1)
        if _are_independent(*body[at : at + 2]):
            body[at], body[at + 1] = body[at + 1], body[at]


def _are_independent(one, other):
    if isinstance(one, ast.FunctionDef) and isinstance(other, ast.FunctionDef):
        return True
    if not all(isinstance(s, ast.Assign) and "random" not in ast.unparse(s) for s in (one, other)):
        return False
    if not all(isinstance(each.targets[0], ast.Name | ast.Tuple) for each in (one, other)):
        return False
    return not (_names(one, ast.Store) & _names(other) or _names(other, ast.Store) & _names(one))


def _split_a_statement(tree, rng):
    """Give one side of some arithmetic a variable of its own."""
    places = [
        (body, statement)
        for body in blocks(tree)
        for statement in body
        if isinstance(getattr(statement, "value", None), ast.BinOp)
    ]
    if places:
        body, statement = rng.choice(places)
        name = f"part{rng.randrange(10**6)}"
        first = ast.Assign([ast.Name(name, ast.Store())], statement.value.left, lineno=0)
        statement.value.left = ast.Name(name, ast.Load())
        body.insert(body.index(statement), first)
