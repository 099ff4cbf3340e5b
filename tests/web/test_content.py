"""Statements as HTML, and inputs as a learner types them."""

import re
from pathlib import Path

import pytest

from judge.errors import Invalid
from judge.learning.statement import describe
from judge.problem.catalog import Catalog
from judge.problem.practice import read_practice
from judge.problem.source import ProblemSource
from judge.values.printing import source as expression
from judge.web.content.markup import from_markdown
from judge.web.content.statement import read_statement
from judge.web.site.inputs import read_input
from tests.support import ROOT

_MATH = re.compile(r"<math.*?</math>", re.DOTALL)
_CODE = re.compile(r"<code.*?</code>", re.DOTALL)


def faults_of_typesetting(html):
    formulas = _MATH.findall(html)
    unknown = [command for each in formulas for command in re.findall(r"\\[A-Za-z]+", each)]
    unset = re.findall(r'<code class="unset">.*', html)
    return unknown + unset + re.findall(r".*\$.*", _CODE.sub("", _MATH.sub("", html)))


def test_every_bundled_statement_has_its_sections_and_typesets_and_its_examples_can_be_typed():
    for entry in Catalog().entries:
        source = ProblemSource(Path(entry.path), python=False)
        problem = source.problem
        page = read_statement(describe(source, len(problem.hints), []), len(problem.requirements))
        assert (len(page.examples), len(page.hints)) == (len(problem.examples), len(problem.hints))
        assert page.requirements.count("<li>") >= len(problem.requirements), entry.slug
        assert "of CPU time" in page.constraints and "<h1>" not in page.text, entry.slug
        explanations = [example.explanation for example in page.examples]
        prose = "".join([page.text, page.requirements, *page.hints, *explanations])
        assert not faults_of_typesetting(prose), entry.slug
        for example in problem.examples:
            for value in source.signature.coerce_input(example.input)[0]:
                assert repr(read_input(f"x = {expression(value)}")["x"]) == repr(value), entry.slug


@pytest.mark.parametrize("kit", ["authoring/format-1", "scenarios/format_2/scale"])
def test_the_statement_of_an_older_kit_has_its_sections(kit):
    statements = read_practice(ROOT / f"tests/{kit}.practice").statements
    page = read_statement(statements[-1], None)
    assert page.text and page.requirements and len(page.hints) == len(statements) - 1
    assert page.examples[0].input and page.examples[0].output


@pytest.mark.parametrize("text", [r"$\nosuch{x}$", r"$\left( x$", "$ x$"])
def test_a_formula_that_is_not_typeset_would_be_noticed(text):
    assert faults_of_typesetting(from_markdown(text))


def test_the_lines_of_a_formula_stand_one_under_another():
    rows = re.findall("<mtr>.*?</mtr>", from_markdown(r"$$a = 1 \\ b = 2$$"))
    assert [re.sub("<.*?>", "", row) for row in rows] == ["a=1", "b=2"]


def test_markup_in_a_statement_stays_text():
    tag = "<b onclick=x>"
    texts = [tag, f"`{tag}`", f"```\n{tag}\n```", f"```python\n{tag}\n```", f"$\\text{{{tag}}}$"]
    texts += [f"$${tag}\\left($$", r"$\text{&lt;b onclick=x&gt;}$", "[a](javascript:x)", "![a](b)"]
    texts += [r"$\href{javascript:x}{a} \style{color:red}{b}$"]
    for text in texts:
        assert not re.search(r'<b |<img|href="javascript|style=', from_markdown(text)), text


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("x = [1,", "line 1"),
        ("print(1)", "name = value"),
        ("x = 9 ** 9 ** 9", "no plain value"),
        ("x = np.array([[1], [2, 3]])", "rows of lengths 1 and 2"),
        ("x = np.array(['a'])", "don't fit"),
        ("x = np.array([1], dtype=object)", "object is none of"),
        ("x = np.zeros((10000, 10000))", "at most 10,000"),
        ("x = " + "-" * 19_000 + "1", "can't be read|don't fit|too"),
        ("x = " + "1" * 20_000, "longer than 20,000"),
    ],
    ids=range(9),
)
def test_an_input_that_is_no_plain_data_is_refused(text, words):
    with pytest.raises(Invalid, match=words):
        read_input(text)
