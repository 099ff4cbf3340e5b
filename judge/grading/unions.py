"""The forms that a problem allows beside the reference's: a union's, and any empty array."""

import re

from msgspec.structs import replace

from judge.comparison.form import Slip, conform
from judge.errors import Invalid
from judge.suite.model import Suite
from judge.values.model import Array, Value, unwrap
from judge.values.printing import ValuePath
from judge.values.walk import unwrapped


def without_allowed_forms(suite: Suite, actual: Value, slips: list[Slip]) -> list[Slip]:
    for name, text in suite.unions.items():
        own = [slip for slip in slips if not name or slip.path[:1] == (name,)]
        if own and all(slip.convertible for slip in own):
            output = unwrap(actual).get(name) if name else actual
            left = _slips_from_type(output, text, (name,) if name else (), suite.exact_types)
            if left is not None and len(left) < len(own):
                slips = [slip for slip in slips if slip not in own] + left
        elif "list[" in text:
            kept = (each for each in slips if not (each in own and _is_only_a_list(each)))
            slips = [_of_the_shape_alone(each) if each in own else each for each in kept]
    return slips


def _is_only_a_list(slip: Slip) -> bool:
    return slip.convertible and slip.types is not None and slip.types[1] == "a list"


def _of_the_shape_alone(slip: Slip) -> Slip:
    """Where a list will do, to ask for an array would send the learner to the wrong fault."""
    fault = re.sub(r"an? \w+ array of (?=shape .*, got a list of shape)", "the ", slip.fault)
    return replace(slip, fault=fault)


def with_empty_arrays_as_due(expected: Value, actual: Value) -> Value:
    """An array without numbers, as the result or as an output, needs only the right length."""
    if type(expected) is dict and type(actual) is dict:
        return {key: with_empty_arrays_as_due(expected.get(key), v) for key, v in actual.items()}
    if type(expected) is type(actual) is Array and expected.size == actual.size == 0:
        return expected if expected.shape[0] == actual.shape[0] else actual
    return actual


def _slips_from_type(value: Value, text: str, path: ValuePath, exact: bool) -> list[Slip] | None:
    """From the allowed form that is nearest, or None if there is none."""
    from judge.problem.coercion import coerce  # late, as few checks need the type language
    from judge.problem.types import parse_type

    slips: list[Slip] = []
    try:
        conform(coerce(parse_type(text), unwrapped(value), {}), value, slips, path)
    except Invalid:
        return None
    return [slip for slip in slips if exact or not slip.is_instance]
