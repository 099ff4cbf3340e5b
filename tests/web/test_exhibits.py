"""The values that a report carries for a page to draw."""

import json

import msgspec
import pytest
from msgspec.structs import replace

from judge.comparison.numbers import Tolerance
from judge.feedback.exhibits import exhibit
from judge.grader import grade
from judge.report.exhibit import Exhibit, figure
from judge.report.model import Report
from judge.submission.model import from_bytes
from judge.values.model import Array
from judge.workers.pages import grade_for_page, try_out
from tests.support import BERT_REFERENCE, edited

SUMMED = edited((" / batch_size", ""))


def mine(source):
    return from_bytes("mine.py", source.encode())


def read(result):
    report = msgspec.json.decode(result.report, type=Report)
    return replace(report, exhibits=msgspec.convert(report.exhibits or [], list[Exhibit]))


def test_stages_come_in_the_authors_order_whenever_they_were_recorded(bert_suite):
    case = bert_suite.examples[0]
    shown = exhibit(bert_suite, replace(case, stages=dict(reversed(case.stages.items()))))
    assert [each.name for each in shown.stages] == [each.name for each in bert_suite.stages]


def test_a_failure_has_the_learners_values_beside_the_stages(bert_suite, sandbox):
    report = read(grade_for_page(bert_suite, mine(SUMMED), sandbox))
    by_case = {each.case: each for each in report.exhibits}
    public = {case.name: case for case in bert_suite.examples + bert_suite.probes}
    assert by_case.keys() <= public.keys()
    smallest = by_case[report.counterexample.case].actual
    assert smallest.parts["new_classifier_W"].differs and not smallest.parts["loss"].differs
    [shown] = [each for each in report.exhibits if any(stage.held for stage in each.stages)]
    stages = {stage.name: stage for stage in shown.stages}
    [logits] = stages["logits"].held
    assert (logits.variable, logits.line, logits.figure.differs) == ("logits", 9, [])
    gradient = stages["gradient of the logits"]
    nearest, size = gradient.held[0], public[shown.case].sizes["B"]
    assert nearest.variable.startswith("d_logits") and nearest.figure.differs
    assert nearest.figure.items == pytest.approx([size * x for x in gradient.expected.items])


def test_no_stage_is_shown_as_matched_where_only_a_tiny_input_makes_it_so(bert_suite, sandbox):
    report = read(grade_for_page(bert_suite, mine(edited(("-= 1", "-= 2"))), sandbox))
    held = [(s.name, s.held[0]) for each in report.exhibits for s in each.stages if s.held]
    missed = [name for name, first in held if first.figure.differs]
    assert missed == [name for name, _ in held if name.startswith("gradient")] != []


def test_a_report_that_is_not_for_a_page_has_no_exhibits(bert_suite, sandbox):
    assert "exhibits" not in json.loads(grade(bert_suite, mine(SUMMED), sandbox).to_json())


def test_a_run_shows_every_case_and_marks_none_that_has_no_answer(bert_suite, sandbox):
    noisy = edited(("    rows =", "    print(batch_size)\n    rows ="))
    report = read(try_out(bert_suite, mine(noisy), bert_suite.examples, sandbox))
    assert report.accepted
    assert [each.printed for each in report.exhibits] == ["2\n", "3\n", "1\n"]

    unanswered = [replace(bert_suite.examples[0], result=b"", stages={})]
    report = read(try_out(bert_suite, mine(SUMMED), unanswered, sandbox))
    [shown] = report.exhibits
    assert (report.verdict, shown.expected) == ("not-run", None)
    assert shown.actual.parts["loss"].items == pytest.approx([0.475252], abs=1e-6)
    broken = BERT_REFERENCE.replace("len(labels)", "1 / 0")
    report = read(try_out(bert_suite, mine(broken), unanswered, sandbox))
    assert report.findings[0].traceback[0].line == 5
    assert read(try_out(bert_suite, mine("x = 1"), unanswered, sandbox)).verdict == "load-error"


def test_any_value_has_a_figure_of_bounded_size():
    grid = figure([[1.0, float("nan")]], [[1.0, 2.0]], Tolerance())
    assert (grid.shape, grid.items, grid.differs) == ((1, 2), [1.0, "nan"], [1])
    assert list(figure(([1], [2, 3])).parts) == ["[0]", "[1]"]
    assert figure([[1], [2, 3]]).parts["[1]"].items == [2, 3]
    assert figure([]).text == "[]"
    assert figure(2**60).items == [str(2**60)]
    assert not figure(Array.of("float64", (2000,), [0.0] * 2000)).items
