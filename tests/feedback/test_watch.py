import json
import queue
import signal
import subprocess
import sys
import threading
from contextlib import contextmanager

import pytest

import judge
from tests.feedback.solutions import LISTED, STYLES
from tests.support import run_judge

RIGHT, WRONG = STYLES["einsum"], LISTED["loss-summed 1"][1]


@contextmanager
def watching(file):
    """Gives a function that waits for the next verdict or error."""
    command = [sys.executable, "-m", "judge", "check", file, "--watch", "--json"]
    lines = queue.Queue()
    with subprocess.Popen(
        command,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        reader = threading.Thread(target=lambda: [lines.put(line) for line in process.stdout])
        reader.start()

        def answer():
            line = lines.get(timeout=60)
            return json.loads(line)["verdict"] if line.startswith("{") else line

        try:
            yield answer
        finally:
            process.send_signal(signal.SIGINT)
            reader.join()
    assert process.returncode == 130 and lines.empty()


def replace(file, text):
    file.with_suffix(".tmp").write_text(text)
    file.with_suffix(".tmp").replace(file)


def test_every_save_is_graded_however_it_is_made(tmp_path):
    file = tmp_path / "mine.py"
    file.write_text("# to do\n")
    with watching(file) as answer:
        assert "defines no problem's function" in answer()
        file.write_text(WRONG)
        assert answer() == "wrong-answer"
        replace(file, RIGHT + "oops(")
        assert answer() == "load-error"
        file.rename(tmp_path / "mine.py~")
        file.write_text(RIGHT)
        assert answer() == "accepted"
        replace(file, RIGHT)
        assert answer() == "accepted"
        file.unlink()
        assert answer().startswith("judge: there is no file")
        replace(file, WRONG)
        assert answer() == "wrong-answer"


def test_a_folder_is_watched_and_a_save_during_grading_is_not_lost(tmp_path):
    (tmp_path / "mine.py").write_text(RIGHT)
    (tmp_path / "parts").mkdir()
    saves = judge.watch(tmp_path)
    next(saves)
    (tmp_path / "parts" / "layers.py").write_text("x = 1")
    seen = []
    waiting = threading.Thread(target=lambda: seen.append(next(saves)), daemon=True)
    waiting.start()
    waiting.join(60)
    assert seen and not waiting.is_alive()


@pytest.mark.parametrize(
    ("words", "error"), [(["other.py"], "no file"), (["mine.py", "-p", "nope"], "no problem")]
)
def test_what_no_save_could_put_right_ends_it_at_once(tmp_path, words, error):
    (tmp_path / "mine.py").write_text(RIGHT)
    done = run_judge("check", "--watch", *words, cwd=tmp_path)
    assert done.returncode == 2 and error in done.stderr
