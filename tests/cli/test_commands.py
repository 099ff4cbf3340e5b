import json
import os
import subprocess
import sys

import pytest

import judge
from tests.support import BERT_REFERENCE, ROOT, edited, run_judge, write_problem

WRONG = ROOT / "examples" / "summed_gradient.py"
RIGHT = ROOT / "solutions/bert/bert_fine_tuning.py"


def test_check_shows_a_table_that_fits_80_columns():
    done = run_judge("check", WRONG)
    assert (done.returncode, done.stderr) == (1, "")
    assert "ordinary batches" in done.stdout and "new_classifier_W   expected" in done.stdout
    assert "2 of 2 values differ, first at new_classifier_W[0, 0]" in done.stdout
    assert max(map(len, done.stdout.splitlines())) <= 80
    assert "\x1b" not in done.stdout


def test_check_exits_with_0_for_a_right_file():
    done = run_judge("check", RIGHT)
    assert done.returncode == 0
    assert "Accepted · 100/100" in done.stdout


def test_colour_is_for_terminals_and_no_color_turns_it_off():
    terminal = {"FORCE_COLOR": "1", "TERM": "xterm"}
    assert "\x1b[31m" in run_judge("check", WRONG, env=terminal).stdout
    assert "\x1b[31m" not in run_judge("check", WRONG, env=terminal | {"NO_COLOR": "1"}).stdout


def test_json_is_one_strict_object_and_nothing_else(tmp_path):
    (tmp_path / "nan.py").write_text("print('noise')\n" + edited(("float(loss)", "float('nan')")))
    done = run_judge("check", tmp_path / "nan.py", "--json", "--seed", "7")
    [line] = done.stdout.splitlines()
    report = json.loads(line, parse_constant=pytest.fail)
    assert {key: report[key] for key in ("format", "problem", "submission", "seed")} == {
        "format": 1,
        "problem": "bert-fine-tuning",
        "submission": "nan.py",
        "seed": "7",
    }
    assert (report["verdict"], report["score"], report["max_score"]) == ("wrong-answer", 0, 100)
    first = {"name": "example-1", "group": "examples", "hidden": False, "verdict": "wrong-answer"}
    assert report["cases"][0].items() >= first.items()
    assert report["counterexample"]["actual"]["loss"] == "nan"
    assert (report["diagnosis"], report["notes"]) == (None, [])
    assert "rlimits" in report["isolation"]


def test_reveal_shows_a_hidden_case():
    assert "ordinary-batches-1" not in run_judge("check", WRONG).stdout
    assert "ordinary-batches-1" in run_judge("check", WRONG, "--reveal").stdout


def test_markup_in_a_students_text_stays_text(tmp_path):
    (tmp_path / "[bold].py").write_text(f"print('[red]x[/blue] :smile:')\n{BERT_REFERENCE}")
    printed = run_judge("check", tmp_path / "[bold].py").stdout
    assert "[bold].py" in printed and "[red]x[/blue] :smile:" in printed


@pytest.mark.parametrize(
    ("words", "advice"),
    [
        (["check", "absent.py"], "no file absent.py"),
        (["check", "empty.py"], "empty.py is empty"),
        (["check", "broken.py"], "broken.py, line 2: SyntaxError"),
        (["check", RIGHT, "-p", "bert-finetuning"], "did you mean bert-fine-tuning?"),
        (["check", RIGHT, "-p", "bad.yaml"], "bad.yaml"),
        (["check"], "FILE"),
        (["chekc"], "check"),
        (["show", "zzz"], "judge list"),
    ],
)
def test_bad_usage_is_one_line_and_exit_code_2(tmp_path, words, advice):
    (tmp_path / "empty.py").touch()
    (tmp_path / "broken.py").write_text("x = 1\ny = = 2")
    (tmp_path / "bad.yaml").write_text("title: [")
    done = run_judge(*words, cwd=tmp_path)
    assert (done.returncode, done.stdout) == (2, "")
    assert advice in done.stderr and "Traceback" not in done.stderr
    assert done.stderr.count("\n") == 1


def test_a_judge_error_is_exit_code_3(tmp_path):
    code = "def broken(inputs, actual, expected):\n    assert (actual == expected).all()"
    write_problem(tmp_path, code=code, checker="broken")
    (tmp_path / "mine.py").write_text("def double(x): return x")
    assert run_judge("check", "mine.py", cwd=tmp_path).returncode == 3


def test_a_local_problem_that_hides_a_bundled_one_is_named(tmp_path):
    write_problem(tmp_path).rename(tmp_path / "problems" / "bert-fine-tuning.yaml")
    (tmp_path / "solutions/double.py").rename(tmp_path / "solutions/bert_fine_tuning.py")
    done = run_judge("check", "solutions/bert_fine_tuning.py", "--json", cwd=tmp_path)
    assert "problems/bert-fine-tuning.yaml" in json.loads(done.stdout)["notes"][0]


@pytest.mark.parametrize("slug, bundled", [("Softmax", "softmax"), ("leaky_relu", "leaky-relu")])
def test_a_local_problem_hides_a_bundled_one_of_another_spelling(tmp_path, slug, bundled):
    path = write_problem(tmp_path, track={"name": "a", "step": 1})
    path.rename(path.with_stem(slug))
    answer = (tmp_path / "solutions/double.py").rename(tmp_path / f"solutions/{slug}.py")
    for name in slug, bundled:
        report = json.loads(run_judge("check", answer, "-p", name, "--json", cwd=tmp_path).stdout)
        assert (report["problem"], report["verdict"]) == (slug, "accepted")
        assert "hides the bundled problem" in report["notes"][0]


@pytest.mark.parametrize("twin", ["dou-ble.yml", "dou_ble.yaml"])
def test_two_problem_files_of_one_slug_are_refused(tmp_path, twin):
    path = write_problem(tmp_path).rename(tmp_path / "problems/dou-ble.yaml")
    path.with_name(twin).write_bytes(path.read_bytes())
    done = run_judge("show", "dou-ble", cwd=tmp_path)
    assert done.returncode == 2 and f"dou-ble.yaml and {twin}" in done.stderr


def test_a_problem_file_may_be_named_through_a_parent_folder(tmp_path):
    (inner := write_problem(tmp_path).with_name("drafts")).mkdir()
    done = run_judge("check", "../../solutions/double.py", "-p", "../double.yaml", cwd=inner)
    assert done.returncode == 0, done.stderr


def test_list_gives_the_fixed_fields():
    assert "bert-fine-tuning" in run_judge("list").stdout
    assert {
        "slug": "bert-fine-tuning",
        "title": "Fine-tuning a BERT classifier head",
        "track": "bert",
        "step": 6,
        "difficulty": "hard",
        "function": "bert_fine_tuning_step",
    } in json.loads(run_judge("list", "--json").stdout)


def test_show_has_legible_formulas_and_only_the_hints_asked_for():
    shown = run_judge("show", "bert-fine-tuning", "--hints", "2").stdout
    assert "L = -(1/B) Σ_i log P[i, y_i]" in shown
    assert "\\" not in shown and "$" not in shown
    assert "dZ[np.arange(B), labels]" in shown and "dW =" not in shown


def test_a_statement_follows_edits_to_its_problem_and_reference(tmp_path):
    problem = write_problem(tmp_path, examples=[{"input": {"x": [1, 2]}}])
    reference, first = tmp_path / "solutions/double.py", judge.show(problem)
    assert judge.show(problem) == first and "777" not in first
    reference.write_text("def double(x):\n    return x * 0 + 777\n")
    assert "777" in judge.show(problem)
    problem.write_text(problem.read_text().replace("Double", "Edited"))
    assert "Edited" in judge.show(problem)


def test_a_negative_number_of_hints_is_refused():
    with pytest.raises(judge.UsageError, match="from 0 up"):
        judge.show("softmax", hints=-1)
    assert run_judge("show", "softmax", "--hints", "-1").returncode == 2


@pytest.mark.parametrize("words", [["show", "bert-fine-tuning"], ["check", WRONG]])
def test_an_ascii_terminal_gets_words_instead_of_escapes(words):
    done = run_judge(*words, env={"PYTHONIOENCODING": "ascii"})
    assert done.stderr == "" and done.stdout.isascii()
    assert "\\u" not in done.stdout and "\\x" not in done.stdout


def test_an_ascii_terminal_can_show_cases_and_rounding(tmp_path):
    cases = r"\begin{cases} \lfloor x \rfloor & a \\ 0 & b \\ \lceil x \rceil & c \end{cases}"
    problem = write_problem(tmp_path, statement=f"$$y = {cases}$$")
    shown = run_judge("show", problem, env={"PYTHONIOENCODING": "ascii"}).stdout
    assert "y = { floor(x)" in shown and "{ ceil(x)" in shown
    assert "\\u" not in shown


def test_start_writes_the_signature_and_never_overwrites(tmp_path):
    assert run_judge("start", "bert-fine-tuning", cwd=tmp_path).returncode == 0
    file = tmp_path / "bert_fine_tuning.py"
    assert "def bert_fine_tuning_step(hidden_states, labels," in file.read_text()
    file.write_text("my work")
    assert run_judge("start", "bert-fine-tuning", cwd=tmp_path).returncode == 2
    assert file.read_text() == "my work"


def test_version():
    assert run_judge("--version").stdout == f"judge {judge.__version__}\n"


@pytest.mark.parametrize("options", [[], ["--json"]])
def test_a_closed_pipe_is_quiet_and_never_reads_as_accepted(options):
    reader, writer = os.pipe()
    os.close(reader)
    command = [sys.executable, "-m", "judge", "check", WRONG, *options]
    done = subprocess.run(command, stdout=writer, stderr=subprocess.PIPE, check=False)
    os.close(writer)
    assert (done.returncode, done.stderr) == (141, b"")


@pytest.mark.parametrize(
    "words", [["list"], ["show", "bert-fine-tuning"], ["-h"], ["check", RIGHT]]
)
def test_everyday_commands_do_not_import_numpy(bert_suite, words):
    imports = run_judge(*words, env={"PYTHONPROFILEIMPORTTIME": "1"}).stderr
    assert "judge.cli.dispatch" in imports and "numpy" not in imports
