"""A problem as a learner reads it: the statement in Markdown, and the starter file."""

import os
import textwrap
from pathlib import Path

from msgspec import UNSET

from judge.errors import UsageError
from judge.problem.catalog import Catalog, Entry
from judge.problem.expressions import ends
from judge.problem.model import Example
from judge.problem.paths import KIT_SUFFIX, module_name
from judge.problem.practice import read_practice
from judge.problem.signature import Signature
from judge.problem.source import ProblemSource
from judge.problem.types import (
    ANY_RANK,
    Record,
    Scalar,
    Type,
    dimensions_in,
    holds_floats,
    in_words,
    options,
)
from judge.report.code import wrap_code
from judge.values.printing import source as expression
from judge.wording import listed


def show(problem: str | os.PathLike[str], hints: int = 0) -> str:
    """The statement in Markdown, with signature, constraints, examples and the first hints."""
    catalog = Catalog()
    entry = catalog.find(problem)
    if (path := Path(entry.path)).suffix == KIT_SUFFIX:
        text = read_practice(path).statements[: hints + 1][-1]
    else:
        text = describe(ProblemSource(path, python=False), hints)
    return "\n\n".join([text, *_context(entry, catalog)]) + "\n"


def start(problem: str | os.PathLike[str], folder: str | os.PathLike[str] = ".") -> Path:
    """Write the problem's starter file and return its path. Never overwrites."""
    origin = Path(Catalog().find(problem).path)
    if origin.suffix == KIT_SUFFIX:
        text = read_practice(origin).starter
    else:
        text = starter(ProblemSource(origin, python=False))
    path = Path(folder, module_name(origin.stem))
    try:
        with path.open("x", encoding="utf-8") as file:
            file.write(text)
    except FileExistsError:
        raise UsageError(f"{path} already exists; move it away to start afresh") from None
    except OSError as error:
        raise UsageError(f"can't write {path}: {error.strerror}") from None
    return path


def describe(source: ProblemSource, hints: int) -> str:
    problem, signature = source.problem, source.signature
    step = f"{problem.track.name}, step {problem.track.step} · " if problem.track else ""
    parts = [f"# {problem.title}", f"{source.slug} · {step}{problem.difficulty}"]
    parts += [problem.statement.strip(), "## Signature", _code(_def_line(source))]
    parts.append(_bullets([f"`{name}`: {_parameter(signature, name)}" for name in signature.types]))
    heading, fields = _returns(signature)
    parts += [f"Returns {heading}", _bullets([f"`{key}`: {words}" for key, words in fields])]
    parts += ["## Requirements", _bullets(problem.requirements + _constraints(source))]
    for number, example in enumerate(problem.examples, 1):
        parts += [f"## Example {number}", _code(_example(source, example)), example.explanation]
    for number, hint in enumerate(problem.hints[:hints], 1):
        parts += [f"## Hint {number}", hint]
    if hints < len(problem.hints):
        command = f"judge show {source.slug} --hints {hints + 1}"
        parts.append(f"Hint {hints + 1} of {len(problem.hints)}: `{command}`")
    return "\n\n".join(part.strip() for part in parts if part)


def starter(source: ProblemSource) -> str:
    signature = source.signature
    heading, fields = _returns(signature)
    items = [f"{name}: {_parameter(signature, name)}" for name in signature.types]
    lines = [f"{source.problem.title}.", "", "Args:", *_indented(items), "", "Returns:"]
    lines += _indented([heading, *(f"{key}: {words}" for key, words in fields)])
    docstring = "\n".join(lines).replace("\\", "\\\\").replace('"""', r"\"\"\"")
    body = textwrap.indent(f'"""{docstring}\n"""\nraise NotImplementedError\n', "    ")
    definition = "\n".join(wrap_code(_def_line(source), 100))
    return f"import numpy as np\n\n\n{definition}\n{body}"


def _context(entry: Entry, catalog: Catalog) -> list[str]:
    steps = [other for other in catalog.track(entry.track) if other.slug != entry.slug]
    earlier = [other.slug for other in steps if (other.step or 0) < (entry.step or 0)]
    later = [other.slug for other in steps if (other.step or 0) > (entry.step or 0)]
    links = [f"Previous: `{slug}`" for slug in earlier[-1:]]
    links += [f"Next: `{slug}`" for slug in later[:1]]
    lines = [" · ".join(links)] if links else []
    if entry.hides_bundled:
        lines.append(f"This is `{entry.path}`, which hides the bundled problem.")
    return lines


def _def_line(source: ProblemSource) -> str:
    parameters = [
        name if parameter.default is UNSET else f"{name}={expression(parameter.default)}"
        for name, parameter in source.signature.parameters.items()
    ]
    return f"def {source.problem.function}({', '.join(parameters)}):"


def _parameter(signature: Signature, name: str) -> str:
    bounds = " and ".join(f"{words} {amount}" for _, words, amount in signature.bounds(name))
    kind = signature.types[name]
    each = "" if all(isinstance(option, Scalar) for option in options(kind)) else "each "
    words = _type(signature, kind, name) + (f", {each}{bounds}" if bounds else "")
    about = signature.parameters[name].about.strip()
    return f"{words}. {about}" if about else words


def _type(signature: Signature, kind: Type, name: str = "") -> str:
    """`...` is one shape throughout a call, so only its first parameter is free to have any."""
    free = [key for key, other in signature.types.items() if ANY_RANK in dimensions_in(other)]
    return in_words(kind, like=free[0] if free and free[0] != name else "")


def _returns(signature: Signature) -> tuple[str, list[tuple[str, str]]]:
    if isinstance(signature.returns, Record):
        fields = [(key, _type(signature, kind)) for key, kind in signature.returns.fields.items()]
        return "a dict with exactly these keys:", fields
    return f"{_type(signature, signature.returns)}.", []


def _constraints(source: ProblemSource) -> list[str]:
    problem, lines = source.problem, []
    ranges: dict[str, list[str]] = {}
    for name, span in source.signature.dimensions.items():
        low, high = ends(span)
        words = f"at least {low}" if high is None else f"from {low} to {high}"
        ranges.setdefault(str(low) if low == high else words, []).append(name)
    if ranges:
        lines.append(
            f"Sizes: {'; '.join(f'{listed(names)} {words}' for words, names in ranges.items())}."
        )
    if problem.preserve:
        lines.append(f"Leave {listed([f'`{name}`' for name in problem.preserve])} unchanged.")
    if problem.forbid:
        lines.append(f"Not allowed: {', '.join(f'`{name}`' for name in problem.forbid)}.")
    if holds_floats(source.signature.returns):
        tolerance = f"{problem.tolerance.atol:g} + {problem.tolerance.rtol:g} × |expected|"
        lines.append(f"Return the exact types above. A float may be off by {tolerance}.")
    time = (
        problem.limits.time if isinstance(problem.limits.time, str) else f"{problem.limits.time}s"
    )
    return [*lines, f"A call may take {time} of CPU time and {problem.limits.memory} of memory."]


def _example(source: ProblemSource, example: Example) -> str:
    signature = source.signature
    arguments, sizes = signature.coerce_input(example.input)
    inputs = dict(zip(signature.parameters, arguments, strict=False))
    lines = [f"{name} = {expression(value)}" for name, value in inputs.items()]
    if example.raises:
        return "\n".join([*lines, "", f"# raises {example.raises}"])
    output = signature.coerce_result(example.output, sizes)
    shown = [expression(output)]
    if type(output) is dict and output:
        shown = ["{", *(f"  {key!r}: {expression(output[key])}," for key in output), "}"]
    return "\n".join(
        [*lines, "", "# may return" if source.problem.checker else "# returns", *shown]
    )


def _code(text: str) -> str:
    lines = [part for line in text.split("\n") for part in wrap_code(line, 76)]
    return "\n".join(["```python", *lines, "```"])


def _bullets(items: list[str]) -> str:
    return "\n".join(f"- {item.strip()}" for item in items)


def _indented(items: list[str]) -> list[str]:
    wrapper = textwrap.TextWrapper(92, initial_indent="    ", subsequent_indent="        ")
    return [line for item in items for line in wrapper.wrap(item)]
