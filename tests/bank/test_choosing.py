"""Which problems a file is graded on when none is named."""

import re

import pytest

import judge
from judge.errors import UsageError
from tests.bank.support import graded_on, reference_text, write
from tests.support import edited, write_problem

HELPER = "def softmax(z):\n    return np.exp(z)\n"
WITH_HELPER = edited(("d_logits = np.exp(log_probs)", "d_logits = softmax(log_probs)")) + HELPER


def test_a_file_with_several_functions_is_graded_on_each(tmp_path, sandbox):
    text = reference_text("sigmoid") + reference_text("entropy") + "softmax = lambda x: np.exp(x)\n"
    assert graded_on(write(tmp_path, text), sandbox) == {
        "sigmoid": "accepted",
        "entropy": "accepted",
        "softmax": "wrong-answer",
    }


def test_a_helper_is_not_graded(tmp_path, sandbox):
    file = write(tmp_path, WITH_HELPER + reference_text("sigmoid"))
    assert graded_on(file, sandbox) == {"bert-fine-tuning": "accepted", "sigmoid": "accepted"}


def test_a_helper_is_not_graded_in_place_of_a_misspelt_function(tmp_path, sandbox):
    file = write(tmp_path, WITH_HELPER.replace("bert_fine_tuning_step", "bert_finetune_step"))
    assert graded_on(file, sandbox) == {"bert-fine-tuning": "load-error"}


@pytest.mark.parametrize(
    "extra",
    [
        "dropout = 0.1",
        "softmax = np.exp([1, 2]) / np.exp([1, 2]).sum()",
        "from scipy.special import softmax",
        "class Layer:\n    def dropout(self, x):\n        return x",
        'notes = """\ndef softmax(x): to do\n"""',
        "def test_sigmoid():\n    assert sigmoid([0]) == 0.5",
        "def softmax2(x):\n    pass",
    ],
)
def test_a_name_that_is_no_answer_is_not_graded(tmp_path, sandbox, extra):
    file = write(tmp_path, reference_text("sigmoid") + extra)
    assert graded_on(file, sandbox) == {"sigmoid": "accepted"}


def test_a_function_in_the_wrong_place_still_picks_its_problem(tmp_path, sandbox):
    file = write(tmp_path, "class Solution:\n    def sigmoid(self, x):\n        pass")
    assert graded_on(file, sandbox) == {"sigmoid": "load-error"}


def test_the_files_name_decides_when_its_functions_do_not(tmp_path, sandbox):
    file = write(tmp_path, "dropout = 0.1\ndef solve(x):\n    pass", "Leaky-ReLU.py")
    assert graded_on(file, sandbox) == {"leaky-relu": "load-error"}


def test_a_file_that_answers_nothing_asks_for_the_problem(tmp_path, sandbox):
    with pytest.raises(UsageError, match="Name the problem with -p"):
        graded_on(write(tmp_path, "def solve(x):\n    pass"), sandbox)


# A step that the next one uses, with its parameters or its meaning changed to suit.
WITH_EARLIER_STEP = reference_text("bert-pooler").replace("np.tanh(", "wordpiece_tokenize(") + (
    "def wordpiece_tokenize(text, vocab=None, unk_token=None, max_word_length=100):\n"
    "    return np.tanh(text)\n"
)


def test_a_right_answers_helper_need_not_pass_the_step_of_its_name(tmp_path, sandbox):
    [report] = judge.check(write(tmp_path, WITH_EARLIER_STEP), sandbox=sandbox)
    assert (report.problem, report.verdict) == ("bert-pooler", "accepted")
    assert "doesn't pass bert-wordpiece: `-p bert-wordpiece`" in report.notes[-1]


@pytest.mark.parametrize(
    ("text", "name"),
    [
        (f"# WordPiece: judge show bert-wordpiece\n{WITH_EARLIER_STEP}", "mine.py"),
        (WITH_EARLIER_STEP, "bert_wordpiece.py"),
        (WITH_EARLIER_STEP.replace("np.tanh(text)", "text"), "mine.py"),
    ],
)
def test_a_failing_step_counts_if_it_is_declared_or_its_user_fails(tmp_path, sandbox, text, name):
    verdicts = graded_on(write(tmp_path, text, name), sandbox)
    assert verdicts.keys() == {"bert-wordpiece", "bert-pooler"}
    assert verdicts["bert-wordpiece"] != "accepted"


def test_a_tracks_usual_helper_may_be_left_unused(tmp_path, sandbox):
    helper = "def sigmoid(x):\n    return 1 / (1 + np.exp(-x))\n"  # which takes no list
    file = write(tmp_path, f"import numpy as np\n{helper}{reference_text('lstm-cell-state')}")
    assert graded_on(file, sandbox) == {"lstm-cell-state": "accepted"}
    file = write(tmp_path, f"import numpy as np\n{helper}{reference_text('bert-pooler')}")
    assert graded_on(file, sandbox) == {"bert-pooler": "accepted", "sigmoid": "runtime-error"}


def test_a_file_named_after_its_problem_does_not_fail_on_an_unused_helper(tmp_path, sandbox):
    file = write(tmp_path, reference_text("bert-pooler") + HELPER, "bert_pooler.py")
    assert graded_on(file, sandbox) == {"bert-pooler": "accepted"}


@pytest.mark.parametrize(
    ("text", "name"),
    [(reference_text("sigmoid") + HELPER, "sigmoid.py"), (WITH_HELPER, "softmax.py")],
)
def test_a_files_name_hides_no_step_of_its_track_and_no_user(tmp_path, sandbox, text, name):
    assert len(graded_on(write(tmp_path, text, name), sandbox)) == 2


class TestTwoProblemsThatAskForOneName:
    @pytest.fixture(autouse=True)
    def _a_courses_own_sigmoid(self, tmp_path, monkeypatch):
        monkeypatch.chdir(tmp_path)
        write_problem(
            tmp_path,
            "def sigmoid(numbers):\n    return 2 * numbers\n",
            function="sigmoid",
            parameters={"numbers": "float64[N]"},
            examples=[{"input": {"numbers": [1, 2]}, "output": [2, 4]}],
        )

    @pytest.mark.parametrize(
        ("text", "name", "slug", "accepted"),
        [
            (reference_text("sigmoid"), "mine.py", "sigmoid", True),
            ("def sigmoid(x): return 2 * x", "mine.py", "double", True),
            ("def sigmoid(x): return x", "mine.py", "sigmoid", False),
            ("def sigmoid(numbers): return numbers", "mine.py", "double", False),
            ("def sigmoid(z): return z", "mine.py", "double", False),
            (reference_text("sigmoid"), "double.py", "double", False),
            (re.sub(r"\bx\b", "numbers", reference_text("sigmoid")), "mine.py", "double", False),
        ],
    )
    def test_one_is_graded_and_the_other_named(self, tmp_path, sandbox, text, name, slug, accepted):
        [report] = judge.check(write(tmp_path, text, name), sandbox=sandbox)
        assert (report.problem, report.accepted) == (slug, accepted)
        [other] = {"sigmoid", "double"} - {slug}
        assert f"Graded as {slug}. For {other}," in report.notes[-1]
