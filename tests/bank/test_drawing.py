"""Seeded properties of drawn inputs."""

import random

import msgspec
import pytest

from judge.errors import Invalid
from judge.problem.model import Group, Problem
from judge.problem.signature import Signature
from judge.suite.cache import load_suite
from judge.suite.drawing import Drawing
from judge.values.walk import leaves
from tests.bank.support import SLUGS, source
from tests.support import write_problem

CEILINGS = [None, 1, 2, 3, 4]


def signature_of(parameters, **fields):
    problem = {
        "title": "t",
        "statement": "s",
        "function": "f",
        "parameters": parameters,
        "returns": "int",
        "examples": [{"input": {}}],
        "hidden": [{"group": "g"}],
    }
    return Signature(msgspec.convert(problem | fields, Problem))


def drawn(signature, identity="a", ceiling=None, **group):
    """Arguments that the signature has admitted, so they meet every constraint."""
    group = msgspec.convert({"group": "g"} | group, Group)
    return signature.coerce_input(Drawing(signature, group, identity, ceiling).input())[0]


def many(signature, **group):
    return [drawn(signature, str(n), ceiling, **group) for n in range(12) for ceiling in CEILINGS]


def random_type(chance, depth=2):
    leaf = chance.choice(["float", "int", "number", "bool", "str", "None", "rng"])
    shape = chance.choice(["N", "N, M", "_", "M, _", "...", "N + 1", "2, N * M"])
    array = f"{chance.choice(['float64', 'float32', 'int64', 'int8', 'uint8', 'bool'])}[{shape}]"
    if not depth:
        return chance.choice([leaf, array])
    one, other = random_type(chance, depth - 1), random_type(chance, depth - 1)
    return chance.choice(
        [
            leaf,
            array,
            f"list[{leaf}, {shape}]",
            f"list[{one}, N]",
            f"tuple[{one}, {other}]",
            f"dict[str, {one}]",
            f"{{a: {one}, b: {other}}}",
            f"{one} | None",
        ]
    )


@pytest.mark.parametrize("seed", range(3))
def test_any_type_is_drawn_as_declared_and_the_same_each_time(seed):
    chance = random.Random(seed)
    for number in range(100):
        types = {"a": random_type(chance), "b": random_type(chance), "c": "int64[N, M]"}
        signature = signature_of(types, dimensions={"N": "0..", "M": "2..3"})
        ceiling = chance.choice(CEILINGS)
        first, again = (drawn(signature, str(number), ceiling) for _ in range(2))
        assert first == again, types


@pytest.mark.parametrize("seed", range(3))
def test_any_distribution_stays_within_any_bounds(seed):
    chance = random.Random(seed)
    for number in range(300):
        dtype = chance.choice(["float64", "float32", "float16", "int64", "int8", "uint8"])
        low = chance.choice([0, 0.1, 0.5, 3, -2.5])
        high = low + chance.choice([3, 50] if "int" in dtype else [0.03, 0.3, 1, 50])
        parameter = {
            "type": f"{dtype}[N]",
            chance.choice(["min", "above"]): low,
            chance.choice(["max", "below"]): high,
            "draw": chance.choice(
                [{}, {"normal": [0, 9]}, {"uniform": [-300, 300]}, {"log_uniform": [0.01, 99]}]
            ),
        }
        signature, ceiling = signature_of({"x": parameter}), chance.choice(CEILINGS)
        [x] = drawn(signature, str(number), ceiling, sizes={"N": 20})
        assert all(low <= value <= high for value in x.items()), parameter


@pytest.mark.parametrize("slug", SLUGS)
def test_the_banks_groups_meet_their_constraints_under_any_seed(slug):
    problem = source(slug)
    for group in (group for group in problem.problem.hidden if group.count):
        for number, ceiling in enumerate(CEILINGS):
            drawing = Drawing(problem.signature, group, str(number), ceiling)
            arguments, _ = problem.signature.coerce_input(drawing.input())
            assert len(arguments) == len(problem.signature.parameters) - len(group.omit)


def test_a_probe_cuts_a_size_down_with_the_size_that_bounds_it():
    parameters = {"x": "int64[N, K]", "k": {"type": "int", "max": "N - 1"}}
    signature = signature_of(parameters, dimensions={"K": "1..N"})
    cases = many(signature, sizes={"N": 9, "K": 8, "k": 7})
    assert {x.shape[0] for x, _ in cases} == {1, 2, 3, 4, 9}


def test_a_probes_numbers_are_round():
    [x] = drawn(signature_of({"x": "float64[N, M]"}), ceiling=4, sizes={"N": 50, "M": 50})
    assert x.size <= 16
    assert all((2 * value).is_integer() for value in x.items())


def test_ragged_rows_and_any_rank_really_vary():
    cases = many(signature_of({"rows": "list[int, N, _]", "x": "float64[...]"}))
    assert any(len(set(map(len, rows))) > 1 for rows, _ in cases)
    assert {len(x.shape) for _, x in cases} == {1, 2, 3}


@pytest.mark.parametrize(
    "kind", ["int | None", "list[int] | None", "tuple[int, int]", "dict[str, int]", "{a: int}"]
)
def test_a_choice_of_scalars_is_made_for_each_element(kind):
    cases = many(signature_of({"x": kind}), draw={"x": {"choice": [40, 50]}})
    assert set(leaves(cases)) == {40, 50}


def test_bounds_that_leave_nothing_are_refused():
    with pytest.raises(Invalid, match="no value to draw"):
        drawn(signature_of({"x": {"type": "int", "above": 1, "below": 2}}))


def test_a_case_depends_on_the_seed_but_not_on_other_groups(tmp_path, sandbox):
    def cases(folder, seed, *groups):
        path = write_problem(tmp_path / folder, hidden=list(groups))
        return {case.name: case.arguments for case in load_suite(path, seed, sandbox).cases[1:]}

    group = {"group": "old", "count": 3}
    before = cases("a", "seed", group)
    after = cases("b", "seed", {"group": "new", "count": 2}, group | {"count": 5})
    assert before.items() < after.items()
    assert not set(before.values()) & set(cases("a", "other", group).values())
