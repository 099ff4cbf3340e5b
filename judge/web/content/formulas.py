"""Typesets LaTeX as MathML, which browsers draw without a script."""

import html
from itertools import pairwise
from xml.etree.ElementTree import Element, SubElement, tostring

from latex2mathml.converter import convert_to_element

# LaTeX can ask for links and styles too. An attribute that isn't here is dropped.
_LAYOUT = {
    *("accent", "accentunder", "columnalign", "columnspan", "depth", "display", "displaystyle"),
    *("fence", "form", "height", "largeop", "linethickness", "lspace", "mathvariant", "maxsize"),
    *("minsize", "movablelimits", "rowspan", "rspace", "scriptlevel", "stretchy", "width"),
}


def to_mathml(latex: str, *, is_block: bool) -> str:
    """A formula that can't be typeset is shown as it was written."""
    try:
        root = convert_to_element(latex, display="block" if is_block else "inline")
    except Exception:  # its errors have no common class
        return f'<code class="unset">{html.escape(latex)}</code>'
    for row in list(root.iter("mrow")):
        if row.find("mspace[@linebreak]") is not None:
            _stack_lines(row)
    for element in root.iter():
        # The converter writes characters as references, and would leave the markup unescaped.
        element.text = element.text and html.unescape(element.text)
        element.attrib = {key: value for key, value in element.attrib.items() if key in _LAYOUT}
        if element.tag == "mo" and element.text in ("|", "‖", "/"):  # which TeX doesn't space
            element.attrib |= {"lspace": "0", "rspace": "0"}
    for parent in root.iter():
        for element, following in pairwise(parent):
            _space_as_function(element, following)
    return tostring(root, encoding="unicode", short_empty_elements=False)


def _stack_lines(row: Element) -> None:
    """Browsers ignore MathML's line breaks, so each line becomes a row of a table."""
    lines: list[list[Element]] = [[]]
    for element in row:
        if element.get("linebreak"):
            lines.append([])
        else:
            lines[-1].append(element)
    table = Element("mtable", displaystyle="true")
    for line in lines:
        SubElement(SubElement(table, "mtr"), "mtd", columnalign="left").extend(line)
    row[:] = [table]


def _space_as_function(element: Element, following: Element) -> None:
    """As TeX does: a thin space in `log P`, and none in `exp(Z)`."""
    name = element.text or ""
    if element.tag in ("mi", "mo") and len(name) > 1 and name.isalpha() and name != "mod":
        is_close = following.text in ("(", "[", ")", ",")
        element.tag = "mo"
        element.attrib |= {"lspace": "0", "rspace": "0" if is_close else "0.17em"}
