"""Describes what a loaded program has bound a name to."""

from types import FunctionType
from typing import Any

_VARIADIC = 0x04  # inspect.CO_VARARGS


def describe(namespace: dict[str, Any], name: str) -> tuple[object, ...]:
    """The fields of a Definition."""
    function = namespace.get(name)
    if not callable(function):
        defined = [key for key, value in namespace.items() if type(value) in (FunctionType, type)]
        other = type(function).__name__[:80] if name in namespace else ""
        return False, None, defined[:200], other
    if type(function) is not FunctionType:
        return True, None, []
    code = function.__code__
    signature = (
        (code.co_filename, code.co_firstlineno),
        code.co_varnames[: code.co_argcount],
        code.co_argcount - len(function.__defaults__ or ()),
        bool(code.co_flags & _VARIADIC),
        bool(code.co_kwonlyargcount),
        [_literal(default) for default in function.__defaults__ or ()],
    )
    return True, signature, []


def _literal(value: Any) -> str:
    kind = type(value)
    is_short = (kind is int and abs(value) < 2**63) or (kind is str and len(value) <= 60)
    return repr(value) if is_short or kind in (float, bool) else ""
