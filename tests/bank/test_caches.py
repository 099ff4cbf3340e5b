"""A network uses a layer many times, so a cache that is kept in a global is wrong."""

import pytest

from judge.problem.catalog import Catalog
from tests.bank.support import reference_text

IN_A_GLOBAL = """
real_forward, real_backward, last = {forward}, {backward}, [None]

def {forward}(*given):
    out, cache = real_forward(*given)
    if cache is not None:
        last[0] = cache
    return out, None

def {backward}(dout, cache):
    return real_backward(dout, last[0])
"""


@pytest.mark.parametrize("slug", ["affine-layer", "batchnorm", "convolution", "max-pool"])
def test_a_global_cache_earns_only_the_forward_pass(check, slug):
    forward, backward = Catalog().find(slug).names
    reference = reference_text(slug)
    report = check(reference + IN_A_GLOBAL.format(forward=forward, backward=backward), slug)
    assert not report.accepted and 30 < report.score < 75
