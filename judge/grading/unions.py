"""The forms that a problem allows beside the reference's: a union's, and any empty array."""

from judge.comparison.form import Slip, conform
from judge.errors import Invalid
from judge.suite.model import Suite
from judge.values.model import Array, Value, unwrap
from judge.values.walk import unwrapped


def without_allowed_forms(suite: Suite, actual: Value, slips: list[Slip]) -> list[Slip]:
    for name, text in suite.unions.items():
        own = [slip for slip in slips if not name or slip.path[:1] == (name,)]
        if own and all(slip.convertible for slip in own):
            output = unwrap(actual).get(name) if name else actual
            if _has_type(output, text, suite.exact_types):
                slips = [slip for slip in slips if slip not in own]
    return slips


def with_empty_arrays_as_due(expected: Value, actual: Value) -> Value:
    """An array without numbers, as the result or as an output, needs only the right length."""
    if type(expected) is dict and type(actual) is dict:
        return {key: with_empty_arrays_as_due(expected.get(key), v) for key, v in actual.items()}
    if type(expected) is type(actual) is Array and expected.size == actual.size == 0:
        return expected if expected.shape[0] == actual.shape[0] else actual
    return actual


def _has_type(value: Value, text: str, exact: bool) -> bool:
    from judge.problem.coercion import coerce  # late, as few checks need the type language
    from judge.problem.types import parse_type

    slips: list[Slip] = []
    try:
        conform(coerce(parse_type(text), unwrapped(value), {}), value, slips)
    except Invalid:
        return False
    return all(slip.is_instance and not exact for slip in slips)
