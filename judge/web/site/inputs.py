"""Reads an input that a learner typed, in the notation of the examples. Nothing is run."""

import ast
import math
import struct

from judge.errors import Invalid
from judge.values.model import STRUCT_CODES, Array, Rng, Value
from judge.values.walk import Ragged, scalars_of, shape_of
from judge.web.site.limits import MAX_INPUT_LENGTH
from judge.wording import cut

_CONSTANTS = {"np.inf": math.inf, "np.nan": math.nan, "np.pi": math.pi}
_MAKERS = ("np.array", "np.zeros", "torch.tensor", "torch.zeros")
_MAX_ZEROS = 10_000


def read_input(text: str) -> dict[str, Value]:
    """From lines such as `x = np.array([1.0, 2.0])`. Raises Invalid."""
    if len(text) > MAX_INPUT_LENGTH:
        raise Invalid(f"it is longer than {MAX_INPUT_LENGTH:,} characters, the limit")
    try:
        statements = ast.parse(text).body
    except SyntaxError as error:
        raise Invalid(f"line {error.lineno}: {error.msg}") from None
    except (ValueError, RecursionError, MemoryError):
        raise Invalid("it can't be read as Python") from None
    values = {}
    for statement in statements:
        match statement:
            case ast.Import():
                pass
            case ast.Assign([ast.Name(name)], node):
                try:
                    values[name] = _value(node)
                except (Invalid, Ragged) as error:
                    raise Invalid(f"{name}: {error}") from None
                except (ValueError, TypeError, OverflowError, RecursionError, struct.error):
                    raise Invalid(f"{name}: its items don't fit its type") from None
            case _:
                raise Invalid(f"line {statement.lineno}: write name = value")
    return values


def _value(node: ast.expr) -> Value:
    match node:
        case ast.Constant(value) if value is None or type(value) in (bool, int, float, str):
            return value
        case ast.UnaryOp(ast.USub(), operand):
            return -_value(operand)
        case ast.List(items):
            return list(map(_value, items))
        case ast.Tuple(items):
            return tuple(map(_value, items))
        case ast.Dict(keys, items) if None not in keys:
            return {_value(key): _value(item) for key, item in zip(keys, items, strict=True) if key}
        case ast.Attribute() if ast.unparse(node) in _CONSTANTS:
            return _CONSTANTS[ast.unparse(node)]
        case ast.Call(ast.Name("float"), [argument], []):
            return float(_value(argument))
        case ast.Call(maker, [argument], options) if ast.unparse(maker) in _MAKERS:
            return _array(ast.unparse(maker), _value(argument), options)
        case ast.Call(maker, [ast.Constant(int(seed))], []) if seed < 2**63:
            if ast.unparse(maker) == "np.random.default_rng":
                return Rng(seed)
    raise Invalid(
        f"{cut(ast.unparse(node), 40)} is no plain value; write it out, as the examples do"
    )


def _array(maker: str, given: Value, keywords: list[ast.keyword]) -> Array:
    options = {each.arg: ast.unparse(each.value) for each in keywords}
    items: list[Value]
    kinds: set[type]
    if maker.endswith("zeros"):
        shape = tuple(map(int, scalars_of(given)))
        if not all(0 <= size <= _MAX_ZEROS for size in (*shape, math.prod(shape))):
            raise Invalid(f"{maker} may have at most {_MAX_ZEROS:,} items")
        items, kinds = [0] * math.prod(shape), {float}
    else:
        shape, items = shape_of(given), scalars_of(given)
        kinds = set(map(type, items))
    is_tensor = maker.startswith("torch")
    implied = "float32" if is_tensor else "float64"
    if kinds in ({bool}, {int}):
        implied = "bool" if kinds == {bool} else "int64"
    dtype = options.get("dtype", implied).rpartition(".")[2].strip("'")
    dtype = {"float": "float64", "int": "int64"}.get(dtype, dtype)
    if dtype not in STRUCT_CODES:
        raise Invalid(f"{cut(dtype, 40)} is none of {', '.join(STRUCT_CODES)}")
    data = Array.of(dtype, shape, items).data
    return Array(dtype, shape, data, is_tensor, options.get("requires_grad") == "True")
