"""The type language: `float`, `float64[B, D]`, `list[int, N, _]`, `{loss: float}`, `int | None`."""

import ast
from collections.abc import Iterator
from functools import cache, partial

from msgspec import Struct

from judge.errors import Invalid, assert_never
from judge.problem.expressions import ANY_RANK, parse
from judge.values.model import STRUCT_CODES

ANY_SIZE = "_"
# A `number` is an int or a float, and stays whichever it is. It is drawn as a float.
SCALARS = ("float", "int", "number", "bool", "str", "None", "rng")
_TENSOR_DTYPES = [name for name in STRUCT_CODES if name not in ("uint16", "uint32", "uint64")]


class Scalar(Struct, frozen=True):
    name: str


class ArrayOf(Struct, frozen=True):
    """An ndarray or a tensor."""

    dtype: str
    dimensions: tuple[str, ...]
    is_tensor: bool = False
    requires_grad: bool = False


class ListOf(Struct, frozen=True):
    """Lists nested as deep as there are dimensions."""

    item: "Type"
    dimensions: tuple[str, ...]

    @property
    def row(self) -> "Type":
        """What the outermost list holds."""
        return ListOf(self.item, self.dimensions[1:]) if self.dimensions[1:] else self.item


class TupleOf(Struct, frozen=True):
    items: "tuple[Type, ...]"


class DictOf(Struct, frozen=True):
    key: "Type"
    value: "Type"


class FieldsOf(Struct, frozen=True):
    """A dict with exactly these keys."""

    fields: "dict[str, Type]"


class Either(Struct, frozen=True):
    options: "tuple[Type, ...]"


Type = Scalar | ArrayOf | ListOf | TupleOf | DictOf | FieldsOf | Either


@cache
def parse_type(text: str) -> Type:
    return _type(parse(text))


def _type(node: ast.expr) -> Type:
    match node:
        case ast.Constant(None):
            return Scalar("None")
        case ast.Name(name) if name in SCALARS:
            return Scalar(name)
        case ast.BinOp(left, ast.BitOr(), right):
            return Either((*options(_type(left)), _type(right)))
        case ast.Dict(keys, values) if all(isinstance(key, ast.Name) for key in keys):
            names = [ast.unparse(key) for key in keys if key]
            return FieldsOf(dict(zip(names, map(_type, values), strict=True)))
        case ast.Subscript(ast.Name(name), inside):
            parts = inside.elts if isinstance(inside, ast.Tuple) else [inside]
            if name in STRUCT_CODES:
                return ArrayOf(name, _dimensions(parts))
            if name == "tensor":
                return _tensor(parts)
            if name == "list" and parts:
                return ListOf(_type(parts[0]), _dimensions(parts[1:]) or (ANY_SIZE,))
            if name == "tuple":
                return TupleOf(tuple(map(_type, parts)))
            if name == "dict" and len(parts) == 2:
                return DictOf(_type(parts[0]), _type(parts[1]))
            if name in ("float", "int"):
                sized = ast.unparse(node).replace(name, f"{name}64", 1)
                raise Invalid(f"an array's type names its dtype: write {sized}")
    raise Invalid(
        f"{ast.unparse(node)!r} isn't a type: write one like float, int, str, float64[N, D], "
        "tensor[float32, N], list[float, N], tuple[int, str], dict[str, int] or {name: int}"
    )


def _tensor(parts: list[ast.expr]) -> ArrayOf:
    dtype, *dimensions = _dimensions(parts) or ("",)
    if dtype not in _TENSOR_DTYPES:
        dtypes = ", ".join(_TENSOR_DTYPES)
        raise Invalid(f"a tensor's type starts with its dtype, as in tensor[float32, N]: {dtypes}")
    if requires_grad := dimensions[-1:] == ["requires_grad"]:
        dimensions.pop()
    if "requires_grad" in dimensions:
        raise Invalid("requires_grad goes last: tensor[float32, N, requires_grad]")
    if requires_grad and not dtype.startswith("float"):
        raise Invalid("only a tensor of floats can have requires_grad")
    return ArrayOf(dtype, tuple(dimensions), True, requires_grad)


def _dimensions(nodes: list[ast.expr]) -> tuple[str, ...]:
    dimensions = tuple(map(ast.unparse, nodes))
    if dimensions.count(ANY_RANK) > 1:
        raise Invalid("a shape can have only one `...`")
    return dimensions


def options(kind: Type) -> tuple[Type, ...]:
    return kind.options if isinstance(kind, Either) else (kind,)


def types_in(kind: Type) -> Iterator[Type]:
    """A type and every type inside it, apart from a dict's keys."""
    inner: tuple[Type, ...]
    match kind:
        case Scalar() | ArrayOf():
            inner = ()
        case ListOf(item) | DictOf(_, item):
            inner = (item,)
        case TupleOf(inner) | Either(inner):
            pass
        case FieldsOf(fields):
            inner = tuple(fields.values())
        case _:
            assert_never(kind)
    yield kind
    for part in inner:
        yield from types_in(part)


def open_dicts(kind: Type) -> list[tuple[str | int | None, ...]]:
    """The path to each `dict[K, V]` in a value of this type. None is any index or key."""
    match kind:
        case Scalar() | ArrayOf():
            return []
        case ListOf(item, dimensions):
            return [(None,) * len(dimensions) + path for path in open_dicts(item)]
        case TupleOf(items):
            return [(at, *path) for at, item in enumerate(items) for path in open_dicts(item)]
        case DictOf(_, item):
            return [(), *((None, *path) for path in open_dicts(item))]
        case FieldsOf(fields):
            return [(name, *path) for name in fields for path in open_dicts(fields[name])]
        case Either(choices):
            return [path for option in choices for path in open_dicts(option)]
        case _:
            return assert_never(kind)


def dimensions_in(kind: Type) -> list[str]:
    shaped = (part for part in types_in(kind) if isinstance(part, ArrayOf | ListOf))
    return [name for part in shaped for name in part.dimensions]


def with_rank(dimensions: tuple[str, ...], rank: int) -> tuple[str, ...]:
    """With `...` repeated for each axis that it stands for in a shape of this rank."""
    if ANY_RANK not in dimensions:
        return dimensions
    at = dimensions.index(ANY_RANK)
    return dimensions[:at] + (ANY_RANK,) * (rank - len(dimensions) + 1) + dimensions[at + 1 :]


def holds_floats(kind: Type) -> bool:
    names = [part.name for part in types_in(kind) if isinstance(part, Scalar)]
    names += [part.dtype for part in types_in(kind) if isinstance(part, ArrayOf)]
    return any(name.startswith(("float", "number")) for name in names)


def in_words(kind: Type, plural: bool = False, like: str = "") -> str:
    """A type as a learner should read it. `like` names the value whose shape `...` stands for."""
    words = partial(in_words, like=like)
    s = "s" if plural else ""
    match kind:
        case Scalar("None"):
            return "None"
        case Scalar(name):
            return {"rng": "numpy.random.Generator", "str": "string"}.get(name, name) + s
        case ArrayOf(dtype, dimensions, is_tensor, requires_grad):
            noun = "tensor" if is_tensor else "array"
            tracked = ", with requires_grad" if requires_grad else ""
            return f"{dtype} {noun}{s} of {_shape(dimensions, like)}{tracked}"
        case ListOf(item, dimensions) if dimensions == (ANY_RANK,):
            depth = f"like {like}" if like else "to any depth"
            return f"list{s} of {words(item, True)}, nested {depth}"
        case ListOf(item, dimensions) if ANY_RANK in dimensions:
            return f"list{s} of {words(item, True)}, nested to {_shape(dimensions, like)}"
        case ListOf(_, dimensions):
            size = dimensions[0]
            count = "" if size == ANY_SIZE else f"{size} "
            return f"list{s} of {count}{words(kind.row, size != '1')}"
        case TupleOf([Scalar() as first, *others]) if others[1:] and set(others) == {first}:
            return f"tuple{s} of {len(others) + 1} {words(first, True)}"
        case TupleOf(items):
            return f"tuple{s} ({'; '.join(map(words, items))})"
        case DictOf(key, value):
            return f"dict{s} from {words(key)} to {words(value)}"
        case FieldsOf(fields):
            entries = ", ".join(f"{key!r}: {words(fields[key])}" for key in fields)
            return f"dict{s} {{{entries}}}"
        case Either(choices):
            each = [words(option, plural) for option in choices]
            between = ", or " if len(each) > 2 else " or "
            return _forms_of_an_array(choices, s, like) or between.join(each)
        case _:
            return assert_never(kind)


def _forms_of_an_array(choices: tuple[Type, ...], s: str, like: str) -> str | None:
    """One phrase for a union that has every shape in each of its dtypes, and perhaps as lists."""
    forms = []
    for option in choices:
        match option:
            case ArrayOf(dtype, dimensions, False):
                forms.append((dtype, dimensions))
            case ListOf(Scalar("float" | "int" | "number"), dimensions):
                forms.append(("list", dimensions))
            case _:
                return None
    kinds = dict.fromkeys(kind for kind, _ in forms)
    shapes = dict.fromkeys(shape for _, shape in forms)
    dtypes = [kind for kind in kinds if kind != "list"]
    if not dtypes or len(set(forms)) < len(kinds) * len(shapes):
        return None
    noun = f"array{s} (or list{s})" if "list" in kinds else f"array{s}"
    sizes = " or ".join(_shape(shape, like) for shape in shapes).replace("or shape (", "or (")
    return f"{' or '.join(dtypes)} {noun} of {sizes}"


def _shape(dimensions: tuple[str, ...], like: str) -> str:
    if dimensions == (ANY_RANK,):
        return f"{like}'s shape" if like else "any shape"
    sizes = ["any" if size == ANY_SIZE else size for size in dimensions]
    return f"shape ({sizes[0]},)" if len(sizes) == 1 else f"shape ({', '.join(sizes)})"
