"""The expected answers of the box and tokenizer problems, found in other ways."""

import numpy as np
import pytest
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.metrics import jaccard_score

from tests.bank.support import named_cases, scored_cases


def test_iou_is_the_jaccard_index_of_the_cells_between_the_boxes_edges(sandbox):
    for boxes, expected in scored_cases("iou-bounding-box", sandbox):
        xs, ys = np.sort(np.reshape(boxes, (4, 2)), axis=0).T
        x, y = np.meshgrid((xs[:-1] + xs[1:]) / 2, (ys[:-1] + ys[1:]) / 2)
        a, b = (((x1 < x) & (x < x2) & (y1 < y) & (y < y2)).ravel() for x1, y1, x2, y2 in boxes)
        areas = np.outer(np.diff(ys), np.diff(xs)).ravel()
        union = areas[a | b].sum()
        assert union == 0 or union >= 0.05  # as the statement promises
        assert expected == pytest.approx(jaccard_score(a, b, sample_weight=areas) if union else 0)


def test_anchors_have_their_cells_centre_their_scales_area_and_their_ratio(sandbox):
    for (cells, side, scales, ratios), boxes in scored_cases("anchor-box-generation", sandbox):
        row, column, scale, ratio = np.indices((cells, cells, len(scales), len(ratios)))
        x1, y1, x2, y2 = np.transpose(boxes)
        np.testing.assert_allclose((x1 + x2) * cells / side, 2 * column.ravel() + 1)
        np.testing.assert_allclose((y1 + y2) * cells / side, 2 * row.ravel() + 1)
        np.testing.assert_allclose((x2 - x1) * (y2 - y1), np.take(scales, scale.ravel()) ** 2)
        np.testing.assert_allclose((x2 - x1) / (y2 - y1), np.take(ratios, ratio.ravel()))


def test_the_tokenizer_numbers_words_as_scikit_learn_does_after_its_special_tokens(sandbox):
    for given, expected in named_cases("transformers-tokenization", sandbox):
        if "".join(given["texts"]).split():
            words = CountVectorizer(token_pattern=r"\S+").fit(given["texts"]).vocabulary_
            special = {"<PAD>": 0, "<UNK>": 1, "<BOS>": 2, "<EOS>": 3}
            assert expected["word_to_id"] == special | {word: 4 + i for word, i in words.items()}
