"""Reads YAML as an author means it: `1e-6` is a number, `no` is a word, a key comes only once."""

import re
from typing import Any, ClassVar

import yaml

from judge.errors import ProblemError

MAX_BYTES = 4 << 20
MAX_DEPTH = 40
MAX_NODES = 1_000_000  # with aliases expanded

_Base: Any = yaml.CSafeLoader if yaml.__with_libyaml__ else yaml.SafeLoader


class _Loader(_Base):  # type: ignore[misc]
    yaml_implicit_resolvers: ClassVar[dict[Any, Any]] = {}  # YAML 1.2's, added below

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> Any:
        seen = set()
        for key in (key for key, _ in node.value if isinstance(key, yaml.ScalarNode)):
            if key.value in seen:
                raise _error(f"the key {key.value!r} appears twice", key.start_mark)
            seen.add(key.value)
        return super().construct_mapping(node, deep)


for _tag, _pattern, _first in (
    ("null", r"~|null|Null|NULL|", [*"~nN", ""]),
    ("bool", r"true|True|TRUE|false|False|FALSE", "tTfF"),
    ("int", r"[-+]?[0-9][0-9_]{0,300}", "-+0123456789"),
    ("float", r"[-+]?(\.[0-9]+|[0-9][0-9_]*\.?[0-9_]*)([eE][-+]?[0-9]+)?", "-+.0123456789"),
    ("float", r"[-+]?\.(inf|Inf|INF)|\.(nan|NaN|NAN)", "-+."),
    ("merge", r"<<", "<"),
):
    _Loader.add_implicit_resolver(
        f"tag:yaml.org,2002:{_tag}", re.compile(f"(?:{_pattern})$"), list(_first)
    )
_Loader.add_constructor("tag:yaml.org,2002:int", lambda _, node: int(node.value.replace("_", "")))


def read_yaml(data: bytes, file: str) -> Any:
    if len(data) > MAX_BYTES:
        raise ProblemError(f"{file}: a problem file may hold at most {MAX_BYTES >> 20} MB")
    try:
        _check_size(data)
        return yaml.load(data, _Loader)
    except yaml.MarkedYAMLError as error:
        line = f":{error.problem_mark.line + 1}" if error.problem_mark else ""
        raise ProblemError(f"{file}{line}: {error.problem}") from None
    except yaml.YAMLError:
        raise ProblemError(f"{file}: this isn't UTF-8 text; save it as UTF-8") from None
    except ValueError as error:
        raise ProblemError(f"{file}: {error}") from None


def _check_size(data: bytes) -> None:
    """Refuse deep nesting and alias bombs from the event stream, before anything is built."""
    count = 0
    anchored: dict[str | None, int] = {}
    opened: list[tuple[str | None, int]] = []
    for event in yaml.parse(data, _Loader):
        if isinstance(event, yaml.CollectionStartEvent):
            opened.append((event.anchor, count))
            anchored[event.anchor] = MAX_NODES  # an alias inside its own anchor never ends
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, start = opened.pop()
            anchored[anchor] = count - start
        count += anchored.get(event.anchor, 1) if isinstance(event, yaml.AliasEvent) else 1
        if len(opened) > MAX_DEPTH:
            raise _error(f"this nests more than {MAX_DEPTH} deep", event.start_mark)
        if count > MAX_NODES:
            raise _error(f"this expands to more than {MAX_NODES:,} values", event.start_mark)


def _error(problem: str, mark: Any) -> yaml.MarkedYAMLError:
    return yaml.MarkedYAMLError(problem=problem, problem_mark=mark)
