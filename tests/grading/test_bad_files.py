import pytest

from judge.report.layout import plain_text
from tests.support import BERT_REFERENCE, edited

NAME = "bert_fine_tuning_step"


@pytest.mark.parametrize(
    ("source", "words", "line"),
    [
        (b"", "mine.py is empty", None),
        (b"\x89PNG\r\n\x1a\n\0\0", "binary", None),
        (BERT_REFERENCE.encode("utf-16"), "UTF-16", None),
        (b"#" * (2 << 20), "larger than 1 MB", None),
        (edited(("len(labels)", "len(labels")), "SyntaxError", 5),
        (edited(("    rows =", "  rows =")), "IndentationError", 6),
        (edited((NAME, "bert_finetuning_step")), "Is bert_finetuning_step a misspelling", 4),
        ("x = 1", f"def {NAME}(hidden_states, labels", None),
        (f"{NAME} = 3", "no function named", 1),
        (f"def {NAME}(): return 1\n{NAME} = {NAME}()", "holding a value of type int", 2),
        (f"@print\ndef {NAME}(): pass", "holding a value of type NoneType", None),
        (f"'''\ndef {NAME}(): pass\n'''", "inside a string", 2),
        (f"def {NAME}s(): {NAME}s()\n{NAME}s()", "a misspelling", 1),
        (f"eval('1 +')\ndef {NAME}s(): pass", "a misspelling", 2),
        (edited((", learning_rate):", ", *, learning_rate):")), "passed by position", 4),
        (f"class Solution:\n    def {NAME}(self): pass", "at the top level", 2),
        (edited((", learning_rate):", "):")), "takes 4 parameters, but is called with 5", 4),
        (edited(("learning_rate):", "learning_rate, more):")), "takes 6 parameters", 4),
        (f"\n@missing\ndef {NAME}(): pass", "NameError", 2),
        (f"import os\n{NAME} = os._exit(0)", "exit code 0", 2),
        ("x = " + "-" * 100_000 + "1", "nested too deeply", 1),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_load_error_names_the_cause_and_the_line(check, source, words, line):
    report = check(source)
    assert (report.verdict, report.score) == ("load-error", 0)
    [finding] = report.findings
    assert words in finding.message
    assert [frame.line for frame in finding.traceback] == [line] * bool(line)


def test_a_traceback_has_the_students_frames_alone_with_their_source(check):
    source = "import numpy as np\ndef invert(x):\n    return np.linalg.inv(x)\n"
    [finding] = check(f"{source}def {NAME}(*given):\n    invert(given[1])\n").findings
    assert finding.message.startswith("LinAlgError")
    assert [(f.file, f.line, f.function, f.source) for f in finding.traceback] == [
        ("mine.py", 5, NAME, "invert(given[1])"),
        ("mine.py", 3, "invert", "return np.linalg.inv(x)"),
    ]


def test_escape_codes_are_shown_as_text(check):
    source = (
        f"def {NAME}(*given):\n    print('\\x1b[2J')\n    raise ValueError('\\x1b]0;x\\x07\\ud800')"
    )
    report = check(source, name="\x1b[31m.py")
    text = plain_text(report)
    assert "\x1b" not in text and "\x07" not in text
    assert r"\x1b[2J" in text and r"\x1b]0;x\x07" in text
    assert report.to_json()
