"""Finds every place where a document departs from the model, where msgspec stops at the first.

Each faulty part is reported and then dropped, so that the rules can be checked on the rest.
"""

from types import UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

import msgspec
from msgspec.structs import fields

from judge.problem.model import Problem
from judge.problem.yaml_files.document import Document, KeyPath, choices
from judge.wording import nearest

_NOUNS = {
    str: "text",
    int: "a whole number",
    float: "a number",
    bool: "true or false",
    list: "a list",
    tuple: "a list",
    dict: "a mapping",
}
_BOUNDS = {"ge": "at least", "gt": "above", "le": "at most", "lt": "below"}
# Without all of these, every example and group would seem to be at fault too.
_SIGNATURE = ("parameters", "returns")


def salvage(document: Document) -> Problem | None:
    """What is left of the problem, or None if that is too little to check further."""
    if type(document.data) is not dict:
        document.report((), "a problem is a mapping with keys such as title; see `judge new`")
        return None
    sizes = {key: _size(document.data.get(key)) for key in _SIGNATURE}
    _mend_struct(document, (), Problem)
    data = document.data
    if any(key not in data or _size(data[key]) < sizes[key] for key in _SIGNATURE):
        return None
    parts: dict[str, Any] = {
        field.name: msgspec.convert(data[field.name], field.type) if field.name in data else ()
        for field in fields(Problem)
        if field.required or field.name in data
    }
    return Problem(**parts)


def drop_faults(document: Document, kind: type) -> bool:
    """For a file of another kind. Returns whether what is left of it has all that is required."""
    return _mend(document, (), kind)


def _size(value: Any) -> int:
    return len(value) if type(value) is dict else 0


def _mend(document: Document, path: KeyPath, annotation: Any) -> bool:
    """Whether the value at `path` fits, once the faulty parts inside it are dropped."""
    value = document.get(path)
    if _fits(value, annotation):
        return True
    for kind in map(_bare, _options(annotation)):
        origin, inner = get_origin(kind), get_args(kind)
        if type(value) is dict and _is_struct(kind):
            return _mend_struct(document, path, kind)
        if origin is type(value) and not _fits(value, kind):
            for step in reversed(range(len(value)) if origin is list else list(value)):
                if origin is dict and not _fits(step, inner[0]):
                    document.report((*path, step), f"this key must be {_describe(inner[0])}")
                    document.remove((*path, step))
                elif not _mend(document, (*path, step), inner[-1]):
                    document.remove((*path, step))
            return _fits(value, annotation)
    document.report(path, f"expected {_describe(annotation)}{_advise(value, annotation)}")
    return False


def _mend_struct(document: Document, path: KeyPath, kind: Any) -> bool:
    given, known = document.get(path), {field.name: field for field in fields(kind)}
    for key in [key for key in given if key not in known]:
        near = nearest(key, known.keys() - given.keys()) if type(key) is str else None
        fix = f"did you mean {near!r}?" if near else choices(key, known)
        if given[key] is None and document.nodes(path)[1].flow_style and not near:
            fix = "inside { }, put text that holds a comma in quotes"
        document.report((*path, key), f"unknown key {key!r}; {fix}")
        if near:
            document.rename((*path, key), near)
        else:
            document.remove((*path, key))
    for name, field in known.items():
        if name not in given and field.required:
            document.report(
                path, f"the key {name!r} is missing; add it, as {_describe(field.type)}"
            )
        elif name in given and not _mend(document, (*path, name), field.type):
            document.remove((*path, name))
    return _fits(given, kind)


def _fits(value: Any, annotation: Any) -> bool:
    try:
        msgspec.convert(value, annotation)
    except msgspec.ValidationError:
        return False
    return True


def _describe(annotation: Any) -> str:
    words = [_describe_one(kind) for kind in _options(annotation)]
    if _NOUNS[float] in words:
        words = [each for each in words if each != _NOUNS[int]]
    return " or ".join(dict.fromkeys(filter(None, words)))


def _describe_one(annotation: Any) -> str:
    kind = _bare(annotation)
    origin = get_origin(kind) or kind
    if origin is Literal:
        return f"one of {', '.join(map(str, get_args(kind)))}"
    if _is_struct(kind):
        return f"a mapping with keys such as {fields(kind)[0].name}"
    if origin is tuple and ... not in get_args(kind):
        return f"a list of {len(get_args(kind))} items, each {_describe(get_args(kind)[0])}"
    words = _NOUNS.get(origin, "")
    for meta in get_args(annotation)[1:] if kind is not annotation else ():
        if meta.pattern:
            return "a Python name, of letters, digits and _"
        limits = [(word, getattr(meta, key)) for key, word in _BOUNDS.items()]
        words += "".join(f", {word} {limit:g}" for word, limit in limits if limit is not None)
        words += " that isn't empty" if meta.min_length else ""
        words += f" of at most {meta.max_length} items" if meta.max_length else ""
    return words


def _advise(value: Any, annotation: Any) -> str:
    if value is None:
        return "; give it a value, or remove it"
    if type(value) is not str and _fits("text", annotation):
        return "; if this is text, put it in quotes"
    if type(value) is str and value.strip().isdecimal() and _fits(1, annotation):
        return "; remove the quotes"
    if _fits([value], annotation):
        return "; put it in [ ]"
    return ""


def _options(annotation: Any) -> tuple[Any, ...]:
    return get_args(annotation) if get_origin(annotation) in (Union, UnionType) else (annotation,)


def _bare(annotation: Any) -> Any:
    return get_args(annotation)[0] if get_origin(annotation) is Annotated else annotation


def _is_struct(kind: Any) -> bool:
    return hasattr(kind, "__struct_fields__")
