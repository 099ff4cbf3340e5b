"""What a learner must write, read from the reference: signatures and docstrings, and no bodies."""

import ast
import warnings
from collections.abc import Iterable
from copy import copy

_Function = ast.FunctionDef | ast.AsyncFunctionDef
_Definition = _Function | ast.ClassDef


def parse_python(text: str) -> ast.Module:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        return ast.parse(text)


def definitions(tree: ast.Module) -> dict[str, _Definition]:
    return {node.name: node for node in tree.body if isinstance(node, _Definition)}


def declarations(tree: ast.Module, names: Iterable[str]) -> dict[str, str]:
    """The first line of each function and class, and of each `Class.method` that is public."""
    found, known = {}, definitions(tree)
    for name in filter(known.__contains__, names):
        found[name] = _first_line(known[name])
        for method in _methods(known[name], known):
            found.setdefault(f"{name}.{method.name}", _first_line(method))
    return found


def stubs(tree: ast.Module, names: list[str], body: str, whole: Iterable[str] = ()) -> list[str]:
    """The definitions with `body` in each function, those kept `whole`, and all they mention."""
    known = definitions(tree)
    kept = {id(known[name]): _stub(known[name], body) for name in names}
    kept |= {id(known[name]): known[name] for name in whole}
    for node in reversed(tree.body):
        used = {n.id for s in kept.values() for n in ast.walk(s) if isinstance(n, ast.Name)}
        if id(node) not in kept and not used.isdisjoint(_bound_by(node)):
            kept[id(node)] = _stub(node, body) if isinstance(node, _Definition) else node
    return [ast.unparse(kept[id(node)]) for node in tree.body if id(node) in kept]


def _methods(node: _Definition, known: dict[str, _Definition]) -> list[_Function]:
    """Its own first, then those that it inherits within the file."""
    if not isinstance(node, ast.ClassDef):
        return []
    others = {name: each for name, each in known.items() if each is not node}
    bases = [others[name] for name in map(ast.unparse, node.bases) if name in others]
    own = [each for each in node.body if isinstance(each, _Function) and _is_public(each.name)]
    return own + [method for base in bases for method in _methods(base, others)]


def _is_public(name: str) -> bool:
    return not name.startswith("_") or name.endswith("__")


def _first_line(node: _Definition) -> str:
    bare = copy(node)
    bare.body, bare.decorator_list = [ast.Pass()], []
    return ast.unparse(bare).partition("\n")[0]


def _stub(node: _Definition, body: str) -> ast.stmt:
    stub = copy(node)
    stub.body = node.body[:1] if ast.get_docstring(node) is not None else []
    if isinstance(node, ast.ClassDef):
        for each in node.body:
            if isinstance(each, _Function) and _is_public(each.name):
                stub.body.append(_stub(each, body))
            elif isinstance(each, ast.AnnAssign) and _is_public(ast.unparse(each.target)):
                stub.body.append(each)  # a field, as of a dataclass
        stub.body = stub.body or [ast.Pass()]
    else:
        stub.body += ast.parse(body).body
    return stub


def _bound_by(node: ast.stmt) -> list[str]:
    match node:
        case ast.Import(names) | ast.ImportFrom(_, names):
            return [each.asname or each.name.partition(".")[0] for each in names]
        case ast.Assign([ast.Name(name)]) | ast.AnnAssign(ast.Name(name)):
            return [name]
    return [node.name] if isinstance(node, _Definition) else []
