"""Reads YAML as an author means it: `1e-6` is a number, `no` is a word, a key comes only once."""

import re
from typing import Any, ClassVar

import yaml

from judge.errors import ProblemError
from judge.problem.yaml_files.document import Document, describe_fault, split_lines

MAX_BYTES = 4 << 20
MAX_DEPTH = 40
MAX_NODES = 1_000_000  # with aliases expanded

# A type such as `float64[B, D] | None`, from its start to the comma or brace that follows it.
_BARE_TYPE = re.compile(r"\w+(?: *\| *\w+)*(?:\[(?:[^][]|\[(?:[^][]|\[[^][]*])*])*]| *\| *\w+)+")
_FIXES = {
    "mapping values are not allowed": "put text that holds ': ' in quotes, or mend the indentation",
    "unexpected ':'": "put a space after each colon",
    "escape": "in double quotes a backslash escapes; use single quotes",
    "tab|cannot start any token": "indent with spaces, and quote text that starts with a sign",
    "expected ',' or": "close the bracket, and inside it quote text that holds , [ ] { or }",
    "alias": "define the anchor first, or put text that starts with * in quotes",
    "constructor": "tags have no use here; put text that starts with ! in quotes",
    "document": "a file holds one document; remove the --- between its parts",
    "unhashable": "put text that starts with { or [ in quotes",
    "nest|expands": "draw large inputs in a hidden group instead",
    "": "check the indentation, quotes and colons here and on the line before",
}

_Base: Any = yaml.CSafeLoader if yaml.__with_libyaml__ else yaml.SafeLoader


class _Loader(_Base):  # type: ignore[misc]
    yaml_implicit_resolvers: ClassVar[dict[Any, Any]] = {}  # YAML 1.2's, added below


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


class _TextKeyLoader(_Loader):
    def flatten_mapping(self, node: yaml.MappingNode) -> None:
        super().flatten_mapping(node)
        for key, _ in node.value:
            if isinstance(key, yaml.ScalarNode):
                key.tag = "tag:yaml.org,2002:str"


def read_yaml(data: bytes, file: str, text_keys: bool = False) -> Document:
    """Raises ProblemError if there is nothing to go on with. Other faults are in the document.

    With `text_keys`, a key such as the id `007` stays as it is written.
    """
    if len(data) > MAX_BYTES:
        raise ProblemError(f"{file}: such a file may hold at most {MAX_BYTES >> 20} MB")
    try:
        document = Document(file, data.decode("utf-8-sig"))
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise ProblemError(describe_fault(file, line, "", "save the file as UTF-8")) from None
    text: str | None = document.text
    while text is not None:
        text = _parse(document, text, _TextKeyLoader if text_keys else _Loader)
    return document


def _parse(document: Document, text: str, kind: type[_Loader]) -> str | None:
    """Fill in the document, or report an unquoted type and return the text with it quoted."""
    try:
        _check_size(text)
        loader = kind(text)
        document.root = root = loader.get_single_node()
        _report_duplicates(document, root, set())
        document.data = root and loader.construct_document(root)
        return None
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark or error.context_mark
        line, column = (mark.line, mark.column) if mark else (0, 0)
        lines = [*split_lines(text, line + 1), ""]
        if _is_in_brackets(error) and (found := _bare_type_around(lines[line], column)):
            fix = f'put the type in quotes: "{found[0]}"'
            document.report_line(line, found.start(), f"YAML misreads [ inside {{ }}; {fix}")
            lines[line] = f'{lines[line][: found.start()]}"{found[0]}"{lines[line][found.end() :]}'
            return "".join(lines)
        document.report_line(line, column, f"{error.problem}; {_fix(error, lines, line, column)}")
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, max(text.find(chr(error.character)), 0))
        document.report_line(
            line, 0, "this holds a control character; remove it, and save as UTF-8"
        )
    except (ValueError, KeyError, AttributeError) as error:  # from an explicit tag such as !!int
        document.report((), f"a tagged value can't be read ({error}); remove the tag")
    document.raise_faults()
    return None


def _is_in_brackets(error: yaml.MarkedYAMLError) -> bool:
    return "flow" in (error.context or "")


def _bare_type_around(text: str, column: int) -> re.Match[str] | None:
    types = _BARE_TYPE.finditer(text[:2000])
    return next((found for found in types if found.start() < column < found.end()), None)


def _fix(error: yaml.MarkedYAMLError, lines: list[str], line: int, column: int) -> str:
    if "\xa0" in "".join(lines[max(line - 1, 0) : line + 1]):
        return "replace the no-break space here, or on the line before, with a plain one"
    if re.search(r"\barray\(", lines[line][: column + 1]):
        return "write an array as a plain list, such as [1, 2]"
    fix = next(fix for sign, fix in _FIXES.items() if re.search(sign, error.problem or ""))
    if _is_in_brackets(error) and error.context_mark and error.context_mark.line < line:
        return f"{fix} (it opens on line {error.context_mark.line + 1})"
    return fix


def _report_duplicates(document: Document, node: yaml.Node | None, seen: set[int]) -> None:
    if not isinstance(node, yaml.CollectionNode) or id(node) in seen:
        return
    seen.add(id(node))
    inner = node.value
    if isinstance(node, yaml.MappingNode):
        inner = [value for _, value in node.value]
        first: dict[str, yaml.Node] = {}
        for key in (key for key, _ in node.value if isinstance(key, yaml.ScalarNode)):
            if (earlier := first.setdefault(key.value, key)) is not key:
                where = f"first on line {earlier.start_mark.line + 1}"
                message = f"duplicate key {key.value!r}, {where}; remove one, or merge them"
                document.report_line(key.start_mark.line, key.start_mark.column, message)
    for child in inner:
        _report_duplicates(document, child, seen)


def _check_size(text: str) -> None:
    """Refuse deep nesting and alias bombs from the event stream, before anything is built."""
    count = 0
    anchored: dict[str | None, int] = {}
    opened: list[tuple[str | None, int]] = []
    for event in yaml.parse(text, _Loader):
        if isinstance(event, yaml.CollectionStartEvent):
            opened.append((event.anchor, count))
            anchored[event.anchor] = MAX_NODES  # an alias inside its own anchor never ends
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, start = opened.pop()
            anchored[anchor] = count - start
        elif isinstance(event, yaml.ScalarEvent) and event.anchor:
            anchored[event.anchor] = 1 + len(event.value) // 8  # a long text counts as many
        count += anchored.get(event.anchor, 1) if isinstance(event, yaml.AliasEvent) else 1
        if len(opened) > MAX_DEPTH:
            raise _error(f"this nests more than {MAX_DEPTH} deep", event.start_mark)
        if count > MAX_NODES:
            raise _error(f"this expands to more than {MAX_NODES:,} values", event.start_mark)


def _error(problem: str, mark: Any) -> yaml.MarkedYAMLError:
    return yaml.MarkedYAMLError(problem=problem, problem_mark=mark)
