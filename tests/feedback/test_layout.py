import json
import subprocess
import sys

import pytest
from msgspec.structs import replace
from rich.cells import cell_len

from judge.report.layout import plain_text
from tests.feedback.solutions import LISTED, OTHERS, restyled
from tests.support import run_judge, write_problem

SUMMED = ("one_hot", "P - Y) / B", "P - Y)", "np.mean(P", "np.sum(P")
SLIP = ("float(loss)", "np.array(loss)")
CHATTY = ("    Y =", "    print('labels', labels)\n    print(*range(200), sep='\\n')\n    Y =")
CROWDED = {
    "a slip": restyled(*SUMMED, *SLIP),
    "printing": restyled(*SUMMED, *CHATTY),
    "a slip and printing": restyled(*SUMMED, *SLIP, *CHATTY),
    "a traceback and printing": restyled(
        "helpers", "head = ", "print('-' * 200); head = ", "x @", "x.T @"
    ),
    "a changed input": restyled(*SUMMED, "    return", "    labels += 1\n    return"),
    "a named crash": LISTED["no-shift 1"][1],
    "a crash, a slip and a clue": restyled(
        "one_hot",
        *("Z - np.max(Z, axis=-1, keepdims=True)", "Z.__isub__(Z.max(1))"),
        *('": bias', '": -bias[None]'),
    ),
    "two causes": OTHERS["no shift and ascent"],
    "two clues": OTHERS["no shift and ascent"].replace("rate * ", "2 * rate * "),
    "a crash and a clue": OTHERS["no shift and a summed loss"],
}


@pytest.mark.parametrize("name", CROWDED)
def test_feedback_fits_one_screen(check, name):
    lines = plain_text(check(CROWDED[name])).splitlines()
    assert len(lines) < 40 and max(map(len, lines)) <= 80


def test_folded_groups_keep_their_points_and_the_others_their_names(check, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)  # or the length of the path would count
    with_stages = replace(check(CROWDED["printing"]), diagnosis=None)
    rows = [" ".join(line.split()) for line in plain_text(with_stages).split("\n")]
    assert "ordinary batches + 8 more 1/27 wrong answer 3.33/93" in rows
    assert "single sample + 1 more 3/3 accepted 7/7" in rows  # for want of room
    rows = [" ".join(line.split()) for line in plain_text(check(restyled(*SUMMED))).split("\n")]
    assert "ordinary batches + 8 more 1/27 wrong answer 3.33/93" in rows
    assert "single sample 2/2 accepted 6/6" in rows


def test_what_was_printed_is_from_the_input_that_is_shown(check):
    report = check(CROWDED["printing"])
    labels = " ".join(map(str, report.counterexample.input["labels"]))
    assert f"Printed         labels [{labels}]\n" in plain_text(report)


def test_printed_text_cannot_act_on_the_terminal(check):
    text = plain_text(check(restyled(*SUMMED, "    Y =", "    print('\\x1b[2J[red]')\n    Y =")))
    assert "\\x1b[2J[red]" in text and "\x1b" not in text


def test_a_wrong_shape_comes_with_an_input_whose_axes_are_long_if_it_can(check):
    sometimes, always = (
        restyled("one_hot", '": bias', f'": bias{end}') for end in (".squeeze()", "[None]")
    )
    assert "Smallest failing input   B=1" in plain_text(check(sometimes))
    assert min(check(always).counterexample.sizes.values()) > 1


@pytest.mark.parametrize(
    "file", ["mine.py", "week 2/it's mine-é.py", f"{'long/' * 20}mine.py", "code.py"]
)
def test_the_snippet_on_the_screen_pastes_into_python_and_gives_the_same_result(tmp_path, file):
    (tmp_path / file).parent.mkdir(parents=True, exist_ok=True)
    (tmp_path / file).write_text(LISTED["loss-summed 1"][1])
    screen = run_judge("check", file, cwd=tmp_path).stdout
    lines = screen.splitlines()
    assert len(lines) <= 40 and max(map(len, lines)) <= 80
    snippet, rest = screen.split("Smallest failing input")[1].split("\n", 1)[1].split("\n\n", 1)
    pasted = subprocess.run(
        [sys.executable, "-i"],
        input=f"{snippet}\n",
        cwd=tmp_path,
        capture_output=True,
        encoding="utf-8",
    )
    loss = json.loads(pasted.stdout.split("'loss': ")[1].split(",")[0])
    assert f"got       {loss:.7g}\n" in rest


def test_a_mistake_that_a_checker_names_is_told_once_beside_a_right_answer(check, tmp_path):
    problem = write_problem(
        tmp_path,
        code="def is_double(inputs, actual, expected):\n    return 'tripled'\n",
        checker="is_double",
        mistakes=[{"name": "tripled", "replace": ["2 * x", "3 * x"], "message": "Three times."}],
    )
    report = check("def double(x):\n    return x + x + x\n", problem)
    [x], text = report.counterexample.input["x"], plain_text(report)
    assert text.count("Three times.") == 1
    assert f"One right answer is [{2 * x:g}]\n The function returned [{3 * x:g}]" in text


def test_the_table_lines_up_with_wide_characters(check, tmp_path):
    hidden = [{"group": name, "count": 1} for name in ("短い入力", "long")]
    report = check("def double(x): return 2 * x", write_problem(tmp_path, hidden=hidden))
    screen = run_judge("check", "mine.py", "-p", "double", cwd=tmp_path).stdout
    for text in plain_text(report), screen:
        rows = [line for line in text.splitlines() if "1/1" in line]
        assert len(rows) == 3 and len({cell_len(row.split("1/1")[0]) for row in rows}) == 1


def test_a_returned_text_is_shown_whole_whatever_it_says(check, tmp_path):
    examples = [{"input": {"x": [1]}, "output": "ran"}]
    problem = write_problem(
        tmp_path, "def double(x): return 'ran'", returns="str", examples=examples
    )
    assert "got       'ran, got 5'" in plain_text(
        check("def double(x): return 'ran, got 5'", problem)
    )
