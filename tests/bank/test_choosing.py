"""Which problems a file is graded on when none is named."""

import pytest

from judge.errors import UsageError
from tests.bank.support import graded_on, source, write
from tests.support import edited


def solution(slug):
    return source(slug).reference_path.read_text(encoding="utf-8")


HELPER = "def softmax(z):\n    return np.exp(z)\n"
WITH_HELPER = edited(("d_logits = np.exp(log_probs)", "d_logits = softmax(log_probs)")) + HELPER


def test_a_file_with_several_functions_is_graded_on_each(tmp_path, sandbox):
    text = solution("sigmoid") + solution("entropy") + "softmax = lambda x: np.exp(x)\n"
    assert graded_on(write(tmp_path, text), sandbox) == {
        "sigmoid": "accepted",
        "entropy": "accepted",
        "softmax": "wrong-answer",
    }


def test_a_helper_is_not_graded(tmp_path, sandbox):
    file = write(tmp_path, WITH_HELPER + solution("sigmoid"))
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
    file = write(tmp_path, solution("sigmoid") + extra)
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
