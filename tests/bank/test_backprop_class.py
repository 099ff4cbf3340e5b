"""The backprop track, handed in as courses have it: a zipped package with notebooks beside it."""

import json
import re

import pytest

import judge
from tests.bank.support import reference_text
from tests.course.samples import read_results, write_zip

LAYERS = ["affine-layer", "batchnorm", "convolution", "max-pool"]
TRACK = [*LAYERS, "nearest-neighbours", "two-layer-net"]

CACHES = {
    "tuple": "def pack(*items): return items\ndef unpack(cache): return cache\n",
    "dict": "def pack(*items): return dict(enumerate(items))\n"
    "def unpack(cache): return cache.values()\n",
    "object": "class pack:\n    def __init__(self, *items): self.items = items\n"
    "def unpack(cache): return cache.items\n",
    "closure": "def pack(*items): return lambda: items\ndef unpack(cache): return cache()\n",
}

NETWORK = """
from builtins import object
import numpy as np
from ..layers import *

class TwoLayerNet(object):
    def __init__(self, input_dim=3072, hidden_dim=100, num_classes=10, weight_scale=1e-3, reg=0.0):
        self.params, self.reg = {}, reg

    def loss(self, X, y=None):
        p = self.params
        before, first = affine_forward(X, p["W1"], p["b1"])
        scores, second = affine_forward(np.maximum(before, 0), p["W2"], p["b2"])
        if y is None:
            return scores
        probs = np.exp(scores - scores.max(1)[:, None])
        probs /= probs.sum(1)[:, None]
        loss, grads = -np.log(probs[range(len(y)), y]).mean(), {}
        loss += 0.5 * self.reg * ((p["W1"] ** 2).sum() + (p["W2"] ** 2).sum())
        probs[range(len(y)), y] -= 1
        dhidden, grads["W2"], grads["b2"] = affine_backward(probs / len(y), second)
        if dhidden is not None:
            dhidden[before < 0] = 0
            _, grads["W1"], grads["b1"] = affine_backward(dhidden, first)
            grads["W1"] += self.reg * p["W1"]
            grads["W2"] += self.reg * p["W2"]
        return loss, grads
"""

UNWRITTEN_BACKWARD = """
def affine_backward(dout, cache): return None, None, None
def batchnorm_backward(dout, cache): return None, None, None
def conv_backward_naive(dout, cache): raise NotImplementedError
def max_pool_backward_naive(dout, cache): pass
"""

SKELETON = f"""
import numpy as np
def affine_forward(x, w, b): return None, (x, w, b)
def batchnorm_forward(x, gamma, beta, bn_param): return None, None
def conv_forward_naive(x, w, b, conv_param): return None, (x, w, b, conv_param)
def max_pool_forward_naive(x, pool_param): return None, (x, pool_param)
{UNWRITTEN_BACKWARD}
class KNearestNeighbor:
    def train(self, X, y): self.X_train, self.y_train = X, y
    def compute_distances_no_loops(self, X): return np.zeros((len(X), len(self.X_train)))
    def predict_labels(self, dists, k=1): return np.zeros(len(dists))

class TwoLayerNet:
    def __init__(self, input_dim, hidden_dim, num_classes, weight_scale, reg): self.params = {{}}
    def loss(self, X, y=None): return None if y is None else (0, {{}})
"""


def layers():
    """The references, with each cache made by `pack` and read by `unpack`."""
    text = "".join(reference_text(slug) for slug in LAYERS)
    text, packed = re.subn(r"(return .*), \((.*)\)\n", r"\1, pack(\2)\n", text)
    assert packed == text.count(" = cache\n") == len(LAYERS)
    return "from .caches import pack, unpack\n" + text.replace(" = cache\n", " = unpack(cache)\n")


def notebook(code):
    cell = {"cell_type": "code", "metadata": {}, "source": code, "outputs": []}
    return json.dumps({"cells": [cell], "metadata": {}, "nbformat": 4, "nbformat_minor": 4})


def hand_in(path, cache, after_layers=""):
    neighbours = reference_text("nearest-neighbours")
    files = {
        "course/__init__.py": "",
        "course/caches.py": cache,
        "course/layers.py": layers() + after_layers,
        "course/classifiers/__init__.py": "from .k_nearest_neighbor import *\n",
        "course/classifiers/fc_net.py": NETWORK,
        "course/classifiers/k_nearest_neighbor.py": "from past.builtins import xrange\n"
        + neighbours,
        "knn.ipynb": notebook("from course.classifiers import KNearestNeighbor"),
        "layers.ipynb": notebook("%load_ext autoreload\nfrom course.layers import *"),
        "network.ipynb": notebook(
            "from course.classifiers.fc_net import TwoLayerNet\n"
            "from course.layers import affine_forward, affine_backward"
        ),
    }
    write_zip(path, files)


@pytest.fixture(scope="module")
def scores(tmp_path_factory):
    folder, out = tmp_path_factory.mktemp("class"), tmp_path_factory.mktemp("out")
    for kind, cache in CACHES.items():
        hand_in(folder / f"{kind}.zip", cache)
    hand_in(folder / "forward.zip", CACHES["tuple"], UNWRITTEN_BACKWARD)
    judge.grade([folder], ["backprop"], out, seed="public", jobs=1)
    found = {}
    for result in read_results(out):
        found.setdefault(result["student"], {})[result["problem"]] = result["score"]
    assert found.keys() == {*CACHES, "forward"}
    return found


@pytest.mark.parametrize("kind", CACHES)
def test_any_cache_gets_full_marks(scores, kind):
    assert scores[kind] == dict.fromkeys(TRACK, 100)


def test_a_forward_pass_earns_its_share_beside_an_unwritten_backward_pass(scores):
    assert scores["forward"] == dict(zip(TRACK, [40, 45, 40, 40, 100, 35], strict=True))


def test_the_starter_and_a_courses_skeleton_earn_nothing(tmp_path, sandbox):
    (skeleton := tmp_path / "skeleton.py").write_text(SKELETON)
    for file in judge.start("backprop", tmp_path), skeleton:
        reports = judge.check(file, sandbox=sandbox)
        assert {report.problem: report.score for report in reports} == dict.fromkeys(TRACK, 0)
