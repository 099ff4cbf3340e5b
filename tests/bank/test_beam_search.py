import numpy as np

from tests.bank.support import author_code, named_cases

SLUG = "pytorch-beam-search"


def test_every_model_is_normalised_and_has_one_clear_winner(sandbox):
    search = author_code(SLUG)["_search"]
    for given, expected in named_cases(SLUG, sandbox):
        percent, end = given["percent"], given["end_token"]
        assert (percent.sum(axis=-1) == 100).all()
        winner = search(np.log(percent / 100), given["start_token"], end, given["beam_width"])
        assert winner in (expected, [*expected, end])
