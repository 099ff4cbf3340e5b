"""What every bundled problem offers. `judge verify --mutate` proves them sound."""

import json
import re

import numpy as np
import pytest
from msgspec.structs import asdict

import judge
from judge.authoring.compiled import CompiledProblem, failures
from judge.problem.catalog import Catalog
from judge.suite.cache import compile_file, load_suite
from judge.suite.compiler import redraw
from tests.bank.support import (
    NUMPY_SLUGS,
    PATHS,
    SLUGS,
    assert_recognised,
    author_code,
    scored_cases,
    source,
)
from tests.support import ROOT, run_judge


@pytest.mark.parametrize("slug", SLUGS)
def test_a_problem_has_examples_hints_mistakes_and_another_solution(slug):
    problem = source(slug).problem
    assert 2 <= len(problem.examples) <= 3
    assert any(example.explanation for example in problem.examples)
    assert len(problem.hints) >= 3
    assert len(problem.mistakes) >= 4
    assert f"also_correct/{source(slug).reference_path.name}" in problem.also_correct


def empty_sizes(cases):
    return {name for case in cases for name, size in case.sizes.items() if size == 0}


@pytest.fixture(scope="module")
def other_sandbox():
    with judge.Sandbox(warm=True) as sandbox:
        yield sandbox


@pytest.mark.parametrize("slug", NUMPY_SLUGS)
def test_a_suite_repeats_and_a_right_file_passes_all_of_it(slug, sandbox, other_sandbox, tmp_path):
    """One test, so that one worker compiles the problem: that is most of the cost."""
    suite = load_suite(source(slug).path, "public", sandbox)
    again = redraw(suite, source(slug), "public", other_sandbox)
    assert [case.arguments for case in again.cases] == [case.arguments for case in suite.cases]
    assert suite.checker or again.groups == suite.groups  # a checker's answers may be random
    scored = [case for group in suite.groups if group.weight for case in group.cases]
    assert empty_sizes(scored) <= empty_sizes(suite.examples + suite.probes)
    compiled = CompiledProblem(source(slug), suite, sandbox)
    for _, program in compiled.right_solutions():
        assert not failures(compiled.marks(program, suite.probes))
    assert_recognised(slug, tmp_path, sandbox)


@pytest.mark.parametrize("slug", ["bert-fine-tuning", "bert-wordpiece", "batchnorm", "dropout"])
def test_probes_mistakes_and_stages_repeat_too(slug, sandbox, other_sandbox):
    again = compile_file(source(slug).path, "public", other_sandbox).suite
    assert again == compile_file(source(slug).path, "public", sandbox).suite


def test_the_judge_knows_no_problem_by_name():
    names = {name for slug in SLUGS for name in (slug, *source(slug).scenario.defines)}
    names -= {"entropy", "relu", "tanh"}  # these are a seed's, PyTorch's and LaTeX's words too
    pattern = re.compile(rf"\b({'|'.join(names)})\b".encode())
    files = [file for file in (ROOT / "judge").rglob("*") if "__pycache__" not in file.parts]
    found = {file: pattern.findall(file.read_bytes()) for file in files if file.is_file()}
    assert {file: names for file, names in found.items() if names} == {}


def test_list_gives_every_problem_in_the_track_of_its_folder(tmp_path):
    rows = json.loads(run_judge("list", "--json", cwd=tmp_path).stdout)
    assert {row["slug"]: row["track"] for row in rows} == {s: PATHS[s].parent.name for s in SLUGS}


def test_each_track_has_its_steps_from_one_and_its_row_in_the_docs():
    tracks, page = Catalog().tracks, (ROOT / "docs/bank.md").read_text("utf-8")
    rows = re.findall(r"(?m)^\| `(\S+)` \| (\d+) \|", page)
    assert {name: [entry.step for entry in tracks[name]] for name in tracks} == {
        name: list(range(1, int(count) + 1)) for name, count in rows
    }
    assert f"{len(SLUGS)} problems in {len(tracks)} tracks" in page


def test_show_names_the_steps_on_either_side():
    assert "Previous: `bert-nsp` · Next: `bert-fine-tuning`" in judge.show("bert-pooler")
    assert "Previous" not in judge.show("bert-wordpiece")


@pytest.mark.parametrize("slug", ["dropout", "pca-projection"])
def test_a_checker_uses_the_tolerance_that_its_statement_shows(slug):
    assert author_code(slug)["TOLERANCE"] == asdict(source(slug).problem.tolerance)


@pytest.mark.parametrize("seed", ["public", "another"])
class TestStatementsKeepTheirPromises:
    def test_predictions_sum_to_one_and_give_the_true_class_its_floor(self, sandbox, seed):
        for (labels, rows), _ in scored_cases("cross-entropy-loss", sandbox, seed):
            np.testing.assert_allclose(np.sum(rows, axis=1), 1, rtol=1e-12)
            assert min(row[label] for row, label in zip(rows, labels, strict=True)) >= 0.005

    def test_no_sum_of_probabilities_is_a_close_call(self, sandbox, seed):
        for (_, p), _ in scored_cases("expected-value", sandbox, seed):
            assert not 9e-7 < abs(sum(p) - 1) <= 2e-5

    def test_leading_eigenvalues_are_positive_and_twice_the_next(self, sandbox, seed):
        for (data, k), _ in scored_cases("pca-projection", sandbox, seed):
            values = np.linalg.eigvalsh(np.atleast_2d(np.cov(data, rowvar=False)))[::-1]
            assert values[k - 1] > 1e-3
            assert all(values[:k] >= 2 * np.append(values, 0)[1 : k + 1])

    def test_a_vector_is_zero_or_at_least_a_millionth_long(self, sandbox, seed):
        for vectors, _ in scored_cases("cosine-similarity", sandbox, seed):
            assert not any(0 < np.linalg.norm(vector) < 1e-6 for vector in vectors)
