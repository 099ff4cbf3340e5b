"""The benchmarks read judge's internals, so a change there can break them unseen."""

import sys

from benchmarks.classes import PROBLEM
from benchmarks.peers.bench import Bench
from benchmarks.timing import bundled


def test_the_peers_cases_accept_the_reference(tmp_path):
    bench = Bench(tmp_path, workers=1)
    folder = bench.new_folder()
    reference = bundled(PROBLEM).reference_path
    bench.must_run([sys.executable, bench.kit / "plain.py", reference], folder, {})
    passed, total = map(int, (folder / "stdout").read_text().split())
    assert passed == total > 30
