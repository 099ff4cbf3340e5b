import pytest

from judge.suite.cache import load_suite
from tests.support import write_problem

LONG = {"group": "long", "count": 1, "sizes": {"N": "20..30"}}
EMPTY = {"group": "empty", "cases": [{"input": {"x": []}}]}
SINGLE = {"group": "single", "cases": [{"input": {"x": [123.456]}}]}


@pytest.mark.parametrize("group", [SINGLE, {"group": "any", "count": 9, "sizes": {"N": "1..99"}}])
def test_the_lowest_scored_size_has_a_probe(tmp_path, sandbox, group):
    code = "def same(rng, sizes, drawn, probe): return {}"  # its own probes keep two of each
    path = write_problem(tmp_path, code=code, hidden=[LONG | {"generator": "same"}, group])
    suite = load_suite(path, "public", sandbox)
    assert {"N": 1} in [probe.sizes for probe in suite.probes]
    assert not {case.arguments for case in suite.cases} & {p.arguments for p in suite.probes}


def test_a_generator_that_cannot_go_so_low_costs_only_the_probe(tmp_path, sandbox):
    code = "def second(rng, sizes, drawn, probe): return {'x': drawn['x'] + drawn['x'][1]}"
    path = write_problem(tmp_path, code=code, hidden=[LONG | {"generator": "second"}, SINGLE])
    assert min(probe.sizes["N"] for probe in load_suite(path, "public", sandbox).probes) == 2


def test_a_size_that_is_not_scored_has_no_probe(tmp_path, sandbox):
    path = write_problem(tmp_path, dimensions={"N": "0.."}, hidden=[LONG, EMPTY | {"weight": 0}])
    assert all(probe.sizes["N"] for probe in load_suite(path, "public", sandbox).probes)


def test_a_stride_in_a_dict_shows_on_a_probe(tmp_path, sandbox):
    path = write_problem(
        tmp_path,
        "def double(x, by):\n    return x[: len(x) - by['size'] + 1 : by['stride']]",
        parameters={
            "x": "float64[L]",
            "by": {"type": "{size: int, stride: int}", "min": 1, "max": 4},
        },
        constraints=["(L - by.size) % by.stride == 0", "by.size <= L"],
        returns="float64[(L - by.size) // by.stride + 1]",
        examples=[{"input": {"x": [1, 2], "by": {"size": 2, "stride": 2}}}],
        hidden=[{"group": "a", "count": 2, "sizes": {"L": "5..12"}}],
    )
    suite = load_suite(path, "public", sandbox)
    settings = [suite.inputs(probe)["by"] for probe in suite.probes if probe.expected.size > 1]
    assert any(min(each.values()) > 1 for each in settings)
