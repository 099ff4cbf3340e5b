"""What the statement and the starter file both say of the code to write."""

from msgspec import UNSET

from judge.problem.expressions import ANY_RANK
from judge.problem.signature import Signature
from judge.problem.source import ProblemSource
from judge.problem.types import FieldsOf, Scalar, Type, dimensions_in, in_words, options
from judge.values.printing import source as expression


def def_line(source: ProblemSource) -> str:
    parameters = [
        name if parameter.default is UNSET else f"{name}={expression(parameter.default)}"
        for name, parameter in source.signature.parameters.items()
    ]
    return f"def {source.problem.names[0]}({', '.join(parameters)}):"


def parameter(signature: Signature, name: str) -> str:
    bounds = " and ".join(f"{words} {amount}" for _, words, amount in signature.bounds(name))
    kind = signature.types[name]
    each = "" if all(isinstance(option, Scalar) for option in options(kind)) else "each "
    words = _type(signature, kind, name) + (f", {each}{bounds}" if bounds else "")
    about = signature.parameters[name].about.strip()
    return f"{words}. {about}" if about else words


def _type(signature: Signature, kind: Type, name: str = "") -> str:
    """`...` is one shape throughout a call, so only its first parameter is free to have any."""
    free = [
        key for key, other in signature.types.items() if set(dimensions_in(other)) == {ANY_RANK}
    ]
    return in_words(kind, like=free[0] if free and free[0] != name else "")


def returned(source: ProblemSource) -> tuple[str, list[tuple[str, str]]]:
    """Words for the result, and for each of its outputs."""
    signature, weights = source.signature, source.problem.weights
    if not isinstance(signature.returns, FieldsOf):
        return f"{_type(signature, signature.returns)}.", []
    fields = []
    for key, kind in signature.returns.fields.items():
        words = _type(signature, kind)
        if weights:
            words += f", worth {100 * weights[key] / sum(weights.values()):.3g}%"
        if key in source.problem.outputs and (about := source.problem.outputs[key].about.strip()):
            words += f". {about}"
        fields.append((key, words))
    return "a dict with exactly these keys:", fields
