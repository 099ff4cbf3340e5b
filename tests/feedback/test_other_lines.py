"""A stage picks no line. The learner gets the values of the lines that nothing accounts for."""

import pytest

from judge.report.layout import HEIGHT, plain_text
from tests.feedback.support import REFERENCE, STAGES, WRONG, said, write_staged
from tests.support import ROOT, edited, write_problem


@pytest.fixture(scope="module")
def problem(tmp_path_factory):
    return write_staged(tmp_path_factory.mktemp("lines"))


def lines(report):
    return [each.line for each in report.other_lines]


def test_a_wrong_first_step_is_shown_beside_the_value_that_is_due(check):
    source = """import numpy as np
def hinge_loss(y_true, y_score, margin=1.0, reduction="mean"):
    agreement = np.dot(y_true, y_score)
    return float(np.maximum(0, margin - agreement)) / 2"""
    report = check(source, "hinge-loss")
    given = report.counterexample.input
    products = [y * score for y, score in zip(given["y_true"], given["y_score"], strict=True)]
    assert "products none of your variables" in said(report)
    assert f"line 3 agreement = {sum(products):g} " in said(report)


def test_lines_that_feed_a_match_are_left_out(check, problem):
    source = WRONG.replace("    c = x - x.mean()", "    m = x.mean()\n    c = x - m")
    assert lines(check(source, problem)) == [5, 6]


def test_a_route_without_the_stage_keeps_all_its_lines(check, tmp_path):
    source = """def double(x):
    raw = x**2 - 2 * x * x.mean()
    off = raw + x.mean() ** 3
    return off / (1 + off.sum())"""
    report = check(source, write_staged(tmp_path, stages={"centred": STAGES["centred"]}))
    assert lines(report) == [2, 3, 4] and "If yours looks right" in said(report)


def test_a_match_that_is_returned_as_it_is_stays_among_them(check, problem):
    report = check("def double(x):\n    c = x - x.mean()\n    return c**2", problem)
    assert report.stages[1].line == 3 and lines(report) == [3]


def test_a_line_that_suits_only_the_smallest_input_stays_among_them(check, problem):
    report = check("def double(x):\n    c = x - x[0]\n    return c + 1", problem)
    assert lines(report) == [2, 3] and "centred none of your variables" in said(report)


def test_lines_beyond_the_rows_are_named(check, problem):
    steps = "".join(f"    s = s + {n}.5\n" for n in range(9))
    report = check(WRONG.replace("    return", f"{steps}    return"), problem)
    assert "line 13 and line 14 are in the JSON" in said(report)
    assert plain_text(report).count("\n") <= HEIGHT


def test_a_count_that_equals_a_size_stays_among_them(check):
    source = """def precision_recall_at_k(recommended, relevant, k):
    n = len(relevant)
    hits = len(set(recommended[:k]) and set(relevant))
    return [hits / k, hits / n]"""
    assert lines(check(source, "precision-recall-at-k"))[0] == 3


@pytest.mark.parametrize(
    ("value", "how"),
    [
        ("len(x) * x - x.sum()", "times N"),
        ("x / len(x) - x.mean() / len(x)", "divided by N"),
        ("x[::-1] - x.mean()", "in another order"),
        ("7 * x - 7 * x.mean()", None),
    ],
)
def test_a_missing_stage_comes_with_its_likeness(check, problem, value, how):
    report = check(f"def double(x):\n    c = {value}\n    return c + 1", problem)
    first = report.stages[0]
    assert first.state == "unmatched"
    assert f"our c, line 2, is that {how}." in said(report) if how else not first.likeness


def test_a_factor_of_two_is_not_taken_for_a_size(check, tmp_path):
    hidden = [{"group": "pairs", "count": 3, "sizes": {"N": 2}}]
    fields = {"stages": STAGES, "examples": [{"input": {"x": [1.1, 2.577]}}], "hidden": hidden}
    problem = write_problem(tmp_path, REFERENCE, dimensions={"N": "2..2"}, **fields)
    first = check("def double(x):\n    c = 2 * x - x.sum()\n    return c", problem).stages[0]
    assert first.state == "unmatched" and not first.likeness


def test_the_steps_that_are_not_blamed_come_with_their_values(check, tmp_path):
    problem = write_staged(tmp_path, stages=STAGES | {"squares": {"optional": True}})
    assert "may skip it: squares = [" in said(check(WRONG, problem))


def test_a_small_stage_is_not_matched_by_every_small_number(check):
    source = """import numpy as np
def layer_norm(x, gamma, beta, eps=1e-06):
    centred = x - x.mean(-1, keepdims=True)
    spread = (centred**2).sum(-1, keepdims=True) * 1.5
    return centred / np.sqrt(spread + eps) * gamma + beta"""
    assert "variances none of your" in said(check(source, "transformers-layer-normalization"))


def test_a_line_that_computes_several_outputs_gives_the_wrong_one(check):
    source = """def affine_forward(x, w, b):
    return x.reshape(len(x), -1) @ w + b, (x, w)
def affine_backward(dout, cache):
    x, w = cache
    return (dout @ w.T).reshape(x.shape), x.reshape(len(x), -1).T @ dout + 3, dout.sum(0)"""
    [line] = [each for each in check(source, "affine-layer").other_lines if each.line == 5]
    assert line.variable.endswith("@ dout + 3")


def test_a_literal_and_a_call_that_gives_none_are_left_out(check, problem):
    source = "def double(x):\n    word = 'a'\n    list(x).sort()\n    return x + 1"
    assert lines(check(source, problem)) == [4]


def test_values_that_are_cut_short_say_so(check, problem):
    source = "def double(x):\n    for k in range(9):\n        c = x + k + 0.5\n    return c"
    [line] = [each for each in check(source, problem).other_lines if each.line == 3]
    assert len(line.values) == 5 and line.values[-1] == "..."


def test_a_step_in_doubt_is_given_though_a_later_one_matches(check):
    source = """class SimpleTokenizer:
    pad_token, unk_token, bos_token, eos_token = "<PAD>", "<UNK>", "<BOS>", "<EOS>"
    def build_vocab(self, texts):
        self.word_to_id = {"<PAD>": 0, "<UNK>": 1, "<BOS>": 2, "<EOS>": 3}
        for text in sorted(texts):
            for word in text.lower().split():
                self.word_to_id.setdefault(word, len(self.word_to_id))
        self.id_to_word = {i: w for w, i in self.word_to_id.items()}
        self.vocab_size = len(self.word_to_id)
    def encode(self, text):
        return [self.word_to_id.get(w, 1) for w in text.lower().split()]
    def decode(self, ids):
        return " ".join(self.id_to_word.get(i, "<UNK>") for i in ids)"""
    text = said(check(source, "transformers-tokenization"))
    assert "may skip it: sorted words = [" in text and "decoded words" not in text


def test_first_weights_come_after_the_lines_that_compute(check):
    reference = ROOT / "solutions/backprop/two_layer_net.py"
    source = edited(("self.reg / 2", "self.reg / 7"), source=reference.read_text())
    first, *_, last = check(source, "two-layer-net").other_lines
    assert first.variable == "penalty" and last.line < first.line
