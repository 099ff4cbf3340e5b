"""A problem as a learner reads it, in Markdown."""

import re
from collections.abc import Iterator, Sequence

from msgspec import UNSET

from judge.comparison.numbers import Tolerance
from judge.learning.description import def_line, parameter, returned
from judge.problem.coercion import coerce
from judge.problem.expressions import ends
from judge.problem.model import Amount, Example
from judge.problem.signature import Signature
from judge.problem.source import ProblemSource
from judge.problem.types import holds_floats
from judge.report.code import wrap_code
from judge.sandbox.environment import is_installed
from judge.suite.model import Case
from judge.values.model import Array, Value
from judge.values.printing import source as expression
from judge.values.walk import transform
from judge.wording import listed

# What a scenario may import from judge.pytorch.
_HELPERS = {
    "load_weights": "overwrites a module's parameters, so their initial values don't matter.",
    "gradients": "calls `backward()` on the sum of `out * dout`, and gives each tensor's `.grad`.",
    "AutogradWatch": "notices a call of `backward()` or `torch.autograd.grad`.",
}


def describe(source: ProblemSource, hints: int, answers: Sequence[Case]) -> str:
    """`answers` are the examples as compiled, for those that leave their output out."""
    problem = source.problem
    step = f"{problem.track.name}, step {problem.track.step} · " if problem.track else ""
    parts = [f"# {problem.title}", f"{source.slug} · {step}{problem.difficulty}"]
    parts.append(problem.statement.strip())
    parts += _scenario(source) if problem.scenario else _call(source)
    parts += ["## Requirements", _bullets([*problem.requirements, *_constraints(source)])]
    for number, example in enumerate(problem.examples, 1):
        code = _example(source, example, answers[number - 1] if answers else None)
        parts += [f"## Example {number}", _code(code), example.explanation]
    for number, hint in enumerate(problem.hints[:hints], 1):
        parts += [f"## Hint {number}", hint]
    if hints < len(problem.hints):
        command = f"judge show {source.slug} --hints {hints + 1}"
        parts.append(f"Hint {hints + 1} of {len(problem.hints)}: `{command}`")
    return "\n\n".join(part.strip() for part in parts if part)


def asks_the_reference(source: ProblemSource) -> bool:
    """Whether an example leaves its output to the reference, and that can run here."""
    is_needed = any(each.output is UNSET and not each.raises for each in source.problem.examples)
    return is_needed and can_run(source)


def can_run(source: ProblemSource) -> bool:
    return all(map(is_installed, source.supplies.packages))


def _call(source: ProblemSource) -> list[str]:
    heading, fields = returned(source)
    parts = ["## Signature", _code(def_line(source)), _bullets(_inputs(source.signature))]
    return [*parts, f"Returns {heading}", _bullets([f"`{key}`: {words}" for key, words in fields])]


def _scenario(source: ProblemSource) -> list[str]:
    heading, fields = returned(source)
    outputs = [f"`{key}`: {words}" for key, words in fields or [("result", heading)]]
    compared = "These are compared"
    if source.problem.weights:
        compared += ". Each earns its share even if a later line fails"
    imported = " ".join(re.findall(r"from judge\.pytorch import (.*)", source.scenario.source))
    helpers = " ".join(f"`{name}` {words}" for name, words in _HELPERS.items() if name in imported)
    return [
        *("## What to write", _code(source.excerpt(source.problem.names, "..."))),
        *("## How it is used", _code(source.scenario.source.rstrip()), helpers),
        "Each case gives:" if source.problem.parameters else "",
        _bullets(_inputs(source.signature)),
        *(f"{compared}:", _bullets(outputs)),
    ]


def _inputs(signature: Signature) -> list[str]:
    return [f"`{name}`: {parameter(signature, name)}" for name in signature.types]


def _constraints(source: ProblemSource) -> Iterator[str]:
    problem = source.problem
    if source.signature.dimensions:
        yield f"Sizes: {_sizes(source.signature)}."
    for constraint in problem.constraints:
        yield f"Always `{constraint}`."
    if problem.provide:
        yield f"Provided: {listed(_as_code(problem.provide))}."
    if problem.packages:
        yield f"You may import {listed(_as_code(problem.packages))}."
    if problem.preserve:
        yield f"Leave {listed(_as_code(problem.preserve))} unchanged."
    if problem.forbid:
        hiding = "Nor is `eval`, or anything else that would hide these."
        yield f"Not allowed: {', '.join(_as_code(problem.forbid))}. {hiding}"
    if problem.loose_empty:
        yield "An array without numbers needs only the right length: any dtype will do."
    if holds_floats(source.signature.returns):
        exact = "Return the exact types above. " if problem.exact_types else ""
        yield exact + _tolerance(problem.tolerance)
    limits, unit = problem.limits, "case" if problem.scenario else "call"
    time = limits.time if isinstance(limits.time, str) else f"{limits.time}s"
    yield f"A {unit} may take {time} of CPU time and {limits.memory} of memory."


def _sizes(signature: Signature) -> str:
    by_range: dict[str, list[str]] = {}
    for name, span in signature.dimensions.items():
        by_range.setdefault(_range(*ends(span)), []).append(name)
    return "; ".join(f"{listed(names)} {words}" for words, names in by_range.items())


def _range(low: Amount, high: Amount | None) -> str:
    if high is None:
        return "may be 0" if str(low) == "0" else f"at least {low}"
    return f"= {low}" if low == high else f"from {low} to {high}"


def _tolerance(tolerance: Tolerance) -> str:
    if not tolerance.atol and not tolerance.rtol:
        return "Floats must be exact."
    allowed = f"{tolerance.atol:g} + {tolerance.rtol:g} × |expected|"
    return f"A float may be off by {allowed.removeprefix('0 + ')}."


def _as_code(names: list[str]) -> list[str]:
    return [f"`{name}`" for name in names]


def _example(source: ProblemSource, example: Example, answer: Case | None) -> str:
    signature = source.signature
    arguments, sizes = signature.coerce_input(example.input)
    inputs = dict(zip(signature.parameters, arguments, strict=False))
    lines = [f"{name} = {expression(value)}" for name, value in inputs.items()]
    if raises := example.raises or (answer and answer.raises):
        return "\n".join([*lines, "", f"# raises {raises}"])
    if example.output is not UNSET:
        output = coerce(signature.returns, example.output, sizes, first_form=True)
    elif answer:
        output = transform(answer.expected, _shortened)
    else:
        return "\n".join(lines)
    shown, verb = [expression(output)], "give" if source.problem.scenario else "return"
    if source.scenario.outputs:
        shown = [f"{name} = {expression(output[name])}" for name in source.scenario.outputs]
    elif type(output) is dict and output:
        shown = ["{", *(f"  {key!r}: {expression(output[key])}," for key in output), "}"]
    comment = f"# may {verb}" if source.problem.checker else f"# {verb}s"
    return "\n".join([*lines, "", comment, *shown])


def _shortened(value: Value) -> Value:
    """A float to the seven digits that a report shows."""
    if type(value) is Array and value.dtype == "float64":
        return Array.of(value.dtype, value.shape, list(map(_shortened, value.items()))).like(value)
    return float(f"{value:.7g}") + 0.0 if type(value) is float else value


def _code(text: str) -> str:
    lines = [part for line in text.split("\n") for part in wrap_code(line, 76)]
    return "\n".join(["```python", *lines, "```"])


def _bullets(items: list[str]) -> str:
    return "\n".join(f"- {item.strip()}" for item in items)
