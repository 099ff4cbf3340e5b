"""Where `returns` is a union, a result may come in any of its forms, not just the reference's."""

from judge.comparison.form import Slip, conform
from judge.errors import Invalid
from judge.suite.model import Suite
from judge.values.model import Value, unwrap
from judge.values.walk import unwrapped


def without_allowed_forms(suite: Suite, actual: Value, slips: list[Slip]) -> list[Slip]:
    for name, text in suite.unions.items():
        own = [slip for slip in slips if not name or slip.path[:1] == (name,)]
        if own and all(slip.convertible for slip in own):
            output = unwrap(actual).get(name) if name else actual
            if _has_type(output, text, suite.exact_types):
                slips = [slip for slip in slips if slip not in own]
    return slips


def _has_type(value: Value, text: str, exact: bool) -> bool:
    from judge.problem.coercion import coerce  # late, as few checks need the type language
    from judge.problem.types import parse_type

    slips: list[Slip] = []
    try:
        conform(coerce(parse_type(text), unwrapped(value), {}), value, slips)
    except Invalid:
        return False
    return all(slip.is_instance and not exact for slip in slips)
