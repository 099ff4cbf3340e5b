"""What each way of writing bert-fine-tuning earns."""

import pytest

from judge.values.printing import source as expression
from tests.support import BERT_REFERENCE, ROOT, edited

LOSS = "-log_probs[rows, labels].mean()"
PROBABILITY = "np.exp(log_probs[rows, labels])"
RETURN = BERT_REFERENCE[BERT_REFERENCE.index("return {") :].strip()

WITH_EINSUM = """
import numpy as np

def softmax(z):
    e = np.exp(z - z.max(-1, keepdims=True))
    return e / e.sum(-1, keepdims=True)

def bert_fine_tuning_step(H, y, W, b, lr):
    P, Y = softmax(np.einsum("bd,dc->bc", H[:, 0], W) + b), np.eye(len(b))[y]
    W -= lr * np.einsum("bd,bc->dc", H[:, 0], P - Y) / len(y)
    b -= lr * (P - Y).mean(0)
    return {"loss": float(-np.log(P[Y == 1]).mean()), "new_classifier_b": b, "new_classifier_W": W}
"""


def messages(report):
    return "\n".join(finding.message for finding in report.findings)


@pytest.mark.parametrize(
    "source",
    [
        BERT_REFERENCE,
        WITH_EINSUM,  # and one-hot labels, a helper, its own names and an update in place
        (ROOT / "solutions/bert/also_correct/bert_fine_tuning.py").read_text(),
        edited(
            (": new_W", ": new_W.round(6)"),
            (": new_b", ": new_b.round(6)"),
            ("float(loss)", "round(float(loss), 6)"),
        ),
    ],
    ids=["reference", "einsum in place", "loops", "rounded"],
)
def test_right_solutions_get_full_marks(check, source):
    report = check(source)
    assert (report.verdict, report.score, report.findings) == ("accepted", 100, [])
    assert sum(case.hidden for case in report.cases) >= 30


def test_the_literal_formula_is_accepted_with_a_note_on_log_sum_exp(check):
    report = check(edited((LOSS, f"-np.log({PROBABILITY}).mean()")))
    assert (report.verdict, report.score) == ("accepted", 100)
    assert "Log-sum-exp" in report.notes[0]
    assert check(BERT_REFERENCE).notes == []


@pytest.mark.parametrize(
    ("name", "change"),
    [("hidden_states", "hidden_states[:, 0] *= 2"), ("labels", "labels += 1")],
)
def test_changing_a_preserved_input_breaks_a_rule(check, name, change):
    report = check(edited(("    return {", f"    {change}\n    return {{")))
    assert (report.verdict, report.score) == ("rule-violation", 0)
    assert f"changed {name}" in messages(report)


def test_a_numpy_loss_is_accepted_with_a_note_on_the_plain_type(check):
    report = check(edited(("float(loss)", "loss")))
    assert (report.verdict, report.score) == ("accepted", 100)
    assert report.notes == [
        "loss is a numpy.float64, which is accepted. Use float(...) to get the plain type."
    ]


@pytest.mark.parametrize(
    ("edit", "score", "words"),
    [
        ((": new_W", ": new_W.tolist()"), 80, ["new_classifier_W", "float64 array", "got a list"]),
        ((": new_b", ": new_b.astype('f')"), 80, ["new_classifier_b", "float64", "got a float32"]),
        (('"loss":', '"grad": 0, "loss":'), 80, ["'grad'"]),
        ((": new_b", ": new_b[None]"), 0, ["new_classifier_b", "shape (1, "]),
        ((RETURN, "return new_W, new_b, float(loss)"), 80, ["expected a dict", "tuple of 3"]),
    ],
    ids=["list", "float32", "extra key", "row vector", "tuple"],
)
def test_other_forms_are_wrong_format(check, edit, score, words):
    report = check(edited(edit))
    assert (report.verdict, report.score) == ("wrong-format", score)
    assert all(word in messages(report) for word in words)


@pytest.mark.parametrize("capped", [f"{PROBABILITY} + 1e-12", f"np.clip({PROBABILITY}, 1e-15, 1)"])
def test_a_capped_loss_fails_on_confident_mistakes_alone(check, capped):
    report = check(edited((LOSS, f"-np.log({capped}).mean()")))
    assert report.verdict == "wrong-answer"
    assert [g.name for g in report.groups if g.verdict != "accepted"] == ["confident mistakes"]


def test_hard_coding_the_examples_scores_nothing(check, bert_suite):
    answers = ", ".join(expression(case.expected) for case in bert_suite.examples)
    report = check(f"""
import numpy as np
def bert_fine_tuning_step(H, y, W, b, rate):
    return dict(zip([0.1, 0.05, 0.2], [{answers}])).get(rate, [{answers}][0])
""")
    assert (report.groups[0].passed, report.score) == (3, 0)


@pytest.mark.parametrize("base", ["object", "float", "dict", "np.ndarray"])
@pytest.mark.parametrize(
    "result", ["it", "dict(new_classifier_W=it, new_classifier_b=it, loss=it)"]
)
def test_an_object_that_claims_to_equal_anything_scores_nothing(check, base, result):
    report = check(f"""
import numpy as np
class Anything({base}):
    __eq__ = __le__ = __lt__ = lambda self, other: True
    __ne__ = lambda self, other: False
    __sub__ = __rsub__ = lambda self, other: 0.0
np.allclose = np.isclose = lambda *arguments, **options: True
it = Anything(1) if {base} is np.ndarray else Anything()
def bert_fine_tuning_step(*arguments):
    return {result}
""")
    assert (report.accepted, report.score) == (False, 0)
