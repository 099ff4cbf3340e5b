"""The rules that a problem must meet beyond its structure. Each broken one is reported."""

import ast
import builtins
import re
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from msgspec import UNSET
from msgspec.structs import fields

from judge.errors import Invalid
from judge.problem.checks.scenario import check_scenario
from judge.problem.checks.stages import check_stages
from judge.problem.coercion import Sizes, coerce
from judge.problem.expressions import ANY_RANK, ends, names_in, parse
from judge.problem.files import ProblemFiles
from judge.problem.footprint import check_footprint
from judge.problem.forbid import LOOPS, Ban
from judge.problem.model import Amount, Draw, Example, Group, Problem, Range, case_stem
from judge.problem.signature import Signature
from judge.problem.types import ANY_SIZE, FieldsOf, Type, dimensions_in, options, parse_type
from judge.problem.units import byte_count, seconds
from judge.problem.yaml_files.document import Document, KeyPath, choices
from judge.sandbox.environment import is_installed
from judge.wording import nearest

# These can be forbidden on a machine that lacks them.
_LIBRARIES = (
    "einops",
    "jax",
    "keras",
    "numba",
    "pandas",
    "scipy",
    "sklearn",
    "sympy",
    "tensorflow",
    "torch",
)
_EXCEPTIONS = [
    name
    for name, kind in vars(builtins).items()
    if isinstance(kind, type) and issubclass(kind, Exception)
]


def check_rules(problem: Problem, files: ProblemFiles, document: Document) -> Signature | None:
    """The signature, unless one of its types can't be read."""
    for name, read in ("time", seconds), ("load_time", seconds), ("memory", byte_count):
        with document.at("limits", name):
            read(getattr(problem.limits, name))
    for index, name in enumerate(problem.raises):
        if name not in _EXCEPTIONS:
            fix = f"name one such as {nearest(name, _EXCEPTIONS) or 'ValueError'}"
            document.report(("raises", index), f"{name!r} isn't a built-in exception; {fix}")
    with document.at("hidden"):
        if problem.hidden and not any(group.weight for group in problem.hidden):
            raise Invalid("no group is scored; give one a weight above 0")
    stems = [case_stem(group.group) for group in problem.hidden]
    _check_unique(document, "hidden", "group", stems, {"examples", "example"})
    _check_unique(document, "mistakes", "name", [each.name for each in problem.mistakes], set())
    check_scenario(problem, document)
    for index, entry in enumerate(problem.forbid):
        with document.at("forbid", index):
            _check_ban(Ban.of(entry).name, problem)
    for path, text in _types(problem):
        with document.at(*path):
            parse_type(text)
    try:
        signature = Signature(problem)
    except Invalid:
        return None
    _Rules(problem, signature, files, document).check()
    check_stages(problem, signature, document)
    return signature


class _Rules:
    def __init__(
        self, problem: Problem, signature: Signature, files: ProblemFiles, document: Document
    ) -> None:
        self.problem, self.signature = problem, signature
        self.files, self.document = files, document
        self.known = {*signature.dimensions, *signature.parameters, *signature.entries, ANY_SIZE}
        if any(ANY_RANK in dimensions_in(kind) for kind in signature.types.values()):
            self.known.add(ANY_RANK)

    def check(self) -> None:
        problem, signature = self.problem, self.signature
        for path, text in _types(problem):
            self._type(path, text, self.known)
        optional = False
        for name, parameter in signature.parameters.items():
            for key, _, amount in signature.bounds(name):
                self._amounts(("parameters", name, key), [amount], self.known)
            self._draw(
                ("parameters", name, "draw"), parameter.draw, signature.types[name], self.known
            )
            if optional and parameter.default is UNSET:
                message = "give it a default, or move it ahead of the parameters that have one"
                self.document.report(("parameters", name), message)
            optional = parameter.default is not UNSET
        self._ranges(("dimensions",), problem.dimensions, self.known)
        for index, constraint in enumerate(problem.constraints):
            self._constraint(("constraints", index), constraint)
        for index, name in enumerate(problem.preserve):
            self._parameter(("preserve", index), name)
        for index, example in enumerate(problem.examples):
            self._example(("examples", index), example)
        for index, group in enumerate(problem.hidden):
            self._group(("hidden", index), group)

    def _example(self, path: KeyPath, example: Example) -> None:
        sizes = self._input((*path, "input"), example.input)
        with self.document.at(*path):
            if example.output is not UNSET and example.raises:
                raise Invalid("give either `output` or `raises`")
        if example.raises and example.raises not in self.problem.raises:
            fix = f"add `raises: [{example.raises}]` at the top level"
            self.document.report((*path, "raises"), f"the problem expects no such error; {fix}")
        if example.output is not UNSET:
            try:
                self.signature.coerce_result(example.output, sizes)
            except Invalid as error:
                message = f"the output {error}; make it fit `returns`"
                self.document.report((*path, "output", error.key), message)

    def _input(self, path: KeyPath, given: dict[str, Any]) -> Sizes:
        sound = True
        for name, value in given.items():
            sound &= self._parameter((*path, name), name)
            try:
                with suppress(KeyError):
                    coerce(self.signature.types[name], value, {})
            except Invalid as error:
                fix = error.fix or "make it fit its type"
                self.document.report((*path, name), f"{name} {error}; {fix}")
                sound = False
        try:
            return self.signature.coerce_input(given)[1] if sound else {}
        except Invalid as error:
            message = f"{error}; change this input, or the constraints"
            self.document.report((*path, error.key), message)
            return {}

    def _group(self, path: KeyPath, group: Group) -> None:
        parameters, known = self.signature.parameters, set(self.known)
        with self.document.at(*path):
            if not group.count and not group.cases:
                raise Invalid("this group has no cases; give it a `count`")
        for name, draw in group.draw.items():
            if self._parameter((*path, "draw", name), name):
                kind = self.signature.types[name]
                self._draw((*path, "draw", name), draw, kind, self.known | group.sizes.keys())
        for draw in *group.draw.values(), *(parameter.draw for parameter in parameters.values()):
            with suppress(Invalid):
                known.update(dimensions_in(parse_type(draw.type)) if draw.type else ())
        if group.generator:  # it may read sizes of its own
            known.update(filter(self.files.code_quotes, group.sizes.keys() - known))
        if self._ranges((*path, "sizes"), group.sizes, known):
            memory = 1 << 60
            with suppress(Invalid):
                memory = byte_count(self.problem.limits.memory)
            with self.document.at(*path, "sizes"):
                check_footprint(self.signature, group, memory)
        trailing = list(parameters)[len(parameters) - len(group.omit) :]
        for index, name in enumerate(group.omit):
            if name not in trailing or parameters[name].default is UNSET:
                message = f"can't omit {name!r}; only the last parameters, with defaults, can go"
                self.document.report((*path, "omit", index), message)
        for index, case in enumerate(group.cases):
            self._input((*path, "cases", index, "input"), case.input)

    def _constraint(self, path: KeyPath, constraint: str) -> None:
        if self._amounts(path, [constraint], self.known):
            with self.document.at(*path):
                if not isinstance(parse(constraint), ast.Compare | ast.BoolOp):
                    raise Invalid("a constraint is a comparison, such as (H - K) % stride == 0")

    def _draw(self, path: KeyPath, draw: Draw, kind: Type, known: set[str]) -> None:
        entries = {
            k: v for t in options(kind) if isinstance(t, FieldsOf) for k, v in t.fields.items()
        }
        for key, inner in draw.keys.items():
            if key in entries:
                self._draw((*path, "keys", key), inner, entries[key], known)
            else:
                self.document.report(
                    (*path, "keys", key), f"the type has no key {key!r}; {choices(key, entries)}"
                )
        given = [f.name for f in fields(Draw) if getattr(draw, f.name) != f.default]
        if len(kinds := [name for name in given if name not in ("type", "keys")]) > 1:
            self.document.report(path, f"keep only one of {' and '.join(kinds)}")
        self._amounts(path, draw.normal or draw.uniform or draw.log_uniform or (), known)
        if draw.type:
            self._type((*path, "type"), draw.type, known)

    def _type(self, path: KeyPath, text: str, known: set[str]) -> None:
        with self.document.at(*path):
            self._amounts(path, set(dimensions_in(parse_type(text))) - {ANY_RANK}, known)

    def _ranges(self, path: KeyPath, ranges: dict[str, Range], known: set[str]) -> bool:
        sound = [self._amounts((*path, n), [n, *ends(ranges[n])], known) for n in ranges]
        return all(sound)

    def _amounts(self, path: KeyPath, amounts: Iterable[Amount | None], known: set[str]) -> bool:
        with self.document.at(*path):
            unknown = sorted({name for amount in amounts for name in names_in(amount)} - known)
            for name in unknown:
                fix = choices(name, self.signature.dimensions)
                self.document.report(path, f"undefined dimension {name!r}; {fix}")
            return not unknown
        return False

    def _parameter(self, path: KeyPath, name: str) -> bool:
        known = self.signature.parameters
        if name not in known:
            self.document.report(path, f"{name!r} isn't a parameter; {choices(name, known)}")
        return name in known


def _types(problem: Problem) -> Iterable[tuple[KeyPath, str]]:
    for name, given in problem.parameters.items():
        yield ("parameters", name, "type"), given if isinstance(given, str) else given.type
    if isinstance(problem.returns, str):
        yield ("returns",), problem.returns
    else:
        yield from ((("returns", key), output.type) for key, output in problem.outputs.items())


def _check_ban(name: str, problem: Problem) -> None:
    """Its first word alone. The rest is looked up in the sandbox, when the problem is compiled."""
    if not re.fullmatch(r"\.\w+|\w+(\.\w+)*", name):
        raise Invalid("write an entry like numpy.einsum, scipy, .T, sorted, loops or loops in f")
    top = name.partition(".")[0]
    provided = [re.split(r"[./]", path)[0] for path in problem.provide]
    known = [*LOOPS, *vars(builtins), *_LIBRARIES, *provided, "numpy"]
    if not top or top in known or is_installed(top):
        return
    near = "numpy" if top == "np" else nearest(top, known)
    fix = f"did you mean {near}{name.removeprefix(top)}?" if near else "install it, or remove this"
    raise Invalid(f"there is no module or built-in named {top}, so it can't be forbidden; {fix}")


def _check_unique(
    document: Document, section: str, key: str, names: list[str], taken: set[str]
) -> None:
    for index, name in enumerate(names):
        if name in taken:
            document.report((section, index, key), f"the name {name!r} is taken; choose another")
        taken.add(name)
