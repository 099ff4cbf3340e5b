import json

import pytest

from tests.support import run_judge


def listed(*words):
    return json.loads(run_judge("list", "--json", *words).stdout)


def test_the_whole_bank_fits_80_columns():
    assert max(map(len, run_judge("list").stdout.splitlines())) <= 80


@pytest.mark.parametrize(
    ("words", "slugs"),
    [
        (["--track", "BERT", "-d", "hard"], ["bert-fine-tuning"]),
        (["Batchnorm_Backward"], ["batchnorm"]),
        (["pooling", "backprop"], ["max-pool"]),
        (["no such words"], []),
    ],
)
def test_every_filter_must_hold(words, slugs):
    assert [row["slug"] for row in listed(*words)] == slugs


def test_a_problem_in_two_tracks_comes_once_with_its_step_in_the_track_asked_for():
    [home] = listed("positional-encoding")
    [borrowed] = listed("positional-encoding", "-t", "transformer")
    assert (home["track"], home["also_in"]) == ("sequences", [{"name": "transformer", "step": 3}])
    assert (borrowed["track"], borrowed["step"]) == ("transformer", 3)


def test_a_misspelt_track_is_an_error():
    done = run_judge("list", "-t", "transformers")
    assert done.returncode == 2 and "did you mean transformer?" in done.stderr
