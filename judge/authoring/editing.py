"""Edits a problem file as text, so that its comments and layout stay as they are."""

import codecs
from typing import Any

import yaml

from judge.authoring.notation import in_yaml
from judge.errors import ProblemError, UsageError
from judge.problem.yaml_files.document import KeyPath, split_lines
from judge.problem.yaml_files.reader import read_yaml

WIDTH = 100


class Editor:
    """Makes one edit, and reads the result back to be sure that nothing else has changed."""

    def __init__(self, data: bytes, file: str) -> None:
        self._bom = codecs.BOM_UTF8 if data.startswith(codecs.BOM_UTF8) else b""
        self._document = read_yaml(data, file)
        self._lines = split_lines(self._document.text)
        self._newline = "\r\n" if "\r\n" in self._document.text else "\n"

    def append(self, path: KeyPath, item: Any) -> bytes:
        """Add an item to the list at `path`, or make that list."""
        parent = self._document.get(path[:-1])
        if path[-1] in parent:
            self._insert(self._document.nodes(path)[1], [item])
        else:
            self._insert(self._document.nodes(path[:-1])[1], {path[-1]: [item]})
        parent[path[-1]] = [*parent.get(path[-1], []), item]
        return self._result()

    def remove(self, key: str) -> bytes:
        """Remove a top-level key."""
        name, value = self._document.nodes((key,))
        del self._lines[name.start_mark.line : self._line_after(value, 0)]
        del self._document.data[key]
        return self._result()

    def _insert(self, node: yaml.CollectionNode, addition: Any) -> None:
        if node.flow_style:
            self._insert_in_brackets(node, in_yaml(addition)[1:-1])
        else:
            self._insert_lines(node, addition)

    def _insert_in_brackets(self, node: Any, text: str) -> None:
        if node.value:
            last = node.value[-1][1] if isinstance(node, yaml.MappingNode) else node.value[-1]
            row, column, text = last.end_mark.line, last.end_mark.column, f", {text}"
        else:
            row, column = node.end_mark.line, node.end_mark.column - 1
        self._lines[row] = self._lines[row][:column] + text + self._lines[row][column:]

    def _insert_lines(self, node: Any, addition: Any) -> None:
        is_mapping = isinstance(node, yaml.MappingNode)
        start = (node.value[-1][0] if is_mapping else node.value[-1]).start_mark
        column = start.column
        if not is_mapping:  # an item's dash is on its line, or alone on one above
            above = (line for line in self._lines[start.line :: -1] if line.lstrip()[:1] == "-")
            column = next(above, "-").index("-")
        at = self._line_after(node, column)
        if not self._lines[at - 1].endswith(("\n", "\r")):
            self._lines[at - 1] += self._newline
        indent = " " * column
        self._lines[at:at] = [indent + text + self._newline for text in _block(addition, column)]

    def _line_after(self, node: yaml.Node, column: int) -> int:
        """A block reaches to the next key, over the blank lines and comments that head that."""
        mark: Any = node.end_mark
        lines = [*self._lines, "", ""]
        ends_mid_line = lines[mark.line][: mark.column].strip()
        at = min(mark.line + 1 if ends_mid_line else mark.line, len(self._lines))
        while not lines[at - 1].strip() or lines[at - 1][: column + 1].lstrip().startswith("#"):
            at -= 1
        return at

    def _result(self) -> bytes:
        data = self._bom + "".join(self._lines).encode()
        try:
            is_right = repr(read_yaml(data, "").data) == repr(self._document.data)  # NaN too
        except ProblemError:
            is_right = False
        if not is_right:
            why = "it would change more than it should, or grow too large"
            raise UsageError(f"can't edit {self._document.file}: {why}; edit it yourself")
        return data


def _block(value: Any, column: int) -> list[str]:
    """Lines of YAML in block style, down to the parts that fit on one."""
    if type(value) is list:
        items = [_block(i, column + 2) if type(i) is dict else [in_yaml(i)] for i in value]
        return [f"{' ' if at else '-'} {line}" for item in items for at, line in enumerate(item)]
    lines = []
    for key, item in value.items():
        line = f"{in_yaml(key)}: {in_yaml(item)}"
        is_long = column + len(line) > WIDTH
        if key == "cases" or (is_long and item and _has_rows(item)):
            lines += [f"{in_yaml(key)}:", *(f"  {part}" for part in _block(item, column + 2))]
        else:
            lines.append(line)
    return lines or ["{}"]


def _has_rows(value: Any) -> bool:
    return type(value) is dict or (type(value) is list and type(value[0]) in (list, dict))
