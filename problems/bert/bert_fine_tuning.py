"""Generators for the cases of bert-fine-tuning that sizes and draws can't describe."""

import numpy as np


def repeated_labels(rng, sizes, drawn, probe):
    """Labels come from at most two classes, so some repeat, and never from the last."""
    present = rng.permutation(sizes["C"] - 1)[:2]
    return {"labels": rng.choice(present, sizes["B"])}


def large_logits(rng, sizes, drawn, probe):
    """Every logit is about 1000, where exp overflows, but no two are far apart."""
    return _with_row_offsets(drawn, np.full(sizes["B"], 1000.0))


def distant_rows(rng, sizes, drawn, probe):
    """Rows lie 900 apart, so under one shift for the whole batch some row underflows to 0."""
    offsets = rng.choice([0.0, -900.0, 900.0], sizes["B"])
    offsets[:2] = 0.0, rng.choice([-900.0, 900.0])
    return _with_row_offsets(drawn, rng.permutation(offsets))


def confidently_wrong(rng, sizes, drawn, probe):
    """The true class trails by 50 to 500: far below any epsilon, but above underflow."""
    return _with_gap(rng, sizes, drawn, 10.0 * rng.integers(5, 51))


def past_underflow(rng, sizes, drawn, probe):
    """The true class trails by so much that its probability rounds to 0."""
    return _with_gap(rng, sizes, drawn, 100.0 * rng.integers(8, 50))


def _with_row_offsets(drawn, offsets):
    """Make feature 0 add each row's offset to all of that row's logits."""
    states, weights = drawn["hidden_states"], drawn["classifier_W"]
    states[:, 0, 0] = offsets / 100
    weights[0] = 100.0
    return {"hidden_states": states, "classifier_W": weights}


def _with_gap(rng, sizes, drawn, gap):
    labels, bias = drawn["labels"], drawn["classifier_b"]
    bias[(labels[0] + rng.integers(1, sizes["C"])) % sizes["C"]] += gap
    return {"classifier_b": bias}
