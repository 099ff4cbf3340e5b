"""The suite that learners may hold, in a kit or through a class's site. It gives nothing away."""

import ast

from msgspec.structs import replace

from judge.grading.trivial import refuse_trivial
from judge.problem.interface import parse_python
from judge.problem.source import ProblemSource
from judge.sandbox.facts import Program
from judge.sandbox.launcher import Sandbox
from judge.suite.compiler import compile_suite
from judge.suite.model import PUBLIC_SEED, Checker, Suite
from judge.suite.spare_probes import with_spare_probes

_Definition = ast.FunctionDef | ast.ClassDef


def practice_suite(source: ProblemSource, sandbox: Sandbox) -> Suite:
    """Without the fixed hidden cases, which no seed changes and so could be memorised."""
    suite = compile_suite(source, PUBLIC_SEED, sandbox)
    drawn = {group.group: group.count for group in source.problem.hidden}
    groups = [replace(g, cases=g.cases[: drawn[g.name]]) for g in suite.groups if drawn[g.name]]
    if not any(group.weight for group in groups):
        raise source.error("a kit would give its hidden cases away; give a scored group a `count`")
    checker = suite.checker and _checker_alone(source, suite.checker)
    refuse_trivial(suite, sandbox)
    return with_spare_probes(replace(suite, groups=groups, checker=checker), source, sandbox)


def _checker_alone(source: ProblemSource, checker: Checker) -> Checker:
    """Without comments, or the functions that it doesn't reach: a generator may hold a solution."""
    [(file, text)] = checker.program.parts.items()
    body = parse_python(text).body
    kept = [node for node in body if not isinstance(node, _Definition | ast.Expr)]
    kept += [n for n in body if isinstance(n, ast.Expr) and not isinstance(n.value, ast.Constant)]
    functions = {node.name: node for node in body if isinstance(node, _Definition)}
    wanted = [checker.function, *checker.joint.values()]
    wanted += [name for node in kept for name in _names(node)]
    while wanted:
        if function := functions.pop(wanted.pop(), None):
            kept.append(function)
            wanted += _names(function)
    solutions = [
        ast.unparse(ast.Module(node.body, []))
        for node in source.reference_tree().body
        if isinstance(node, _Definition) and node.name in source.problem.names
    ]
    for node in (node for node in kept if isinstance(node, _Definition)):
        if node.name in source.problem.names or ast.unparse(ast.Module(node.body, [])) in solutions:
            advice = "have it compare with its `expected` argument instead"
            raise source.error(f"the checker calls {node.name}, which is a solution; {advice}")
    pruned = ast.unparse(ast.Module([node for node in body if node in kept], []))
    return replace(checker, program=Program({file: pruned}))


def _names(node: ast.AST) -> list[str]:
    return [inner.id for inner in ast.walk(node) if isinstance(inner, ast.Name)]
