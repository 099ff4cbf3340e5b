"""One real kernel serves these in turn, as it would a notebook's cells."""

import psutil
import pytest
from jupyter_client.manager import start_new_kernel

from tests.feedback.solutions import LISTED, STYLES, restyled
from tests.support import eventually


class Notebook:
    def __init__(self):
        self.manager, self.client = start_new_kernel()
        self.process = psutil.Process(self.manager.provisioner.pid)

    def run(self, cell):
        """The cell's status, and all that it displayed or printed, by MIME type."""
        shown = {"text/plain": "", "text/html": ""}

        def collect(message):
            content = message["content"]
            for kind, text in content.get("data", {"text/plain": content.get("text", "")}).items():
                shown[kind] += text

        reply = self.client.execute_interactive(
            cell, output_hook=collect, timeout=60, stop_on_error=False
        )
        return reply["content"]["status"], shown["text/plain"], shown["text/html"]


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def grades_a_cell_outside_the_kernel(notebook):
    source = LISTED["loss-summed 1"][1] + "%time print('<script>')\n"
    status, text, html = notebook.run(f"%%judge\n{source}")
    assert status == "ok" and "B times too large" in text and "B times too large" in html
    assert "&lt;script&gt;" in html and "<script>" not in html
    assert notebook.run("'bert_fine_tuning_step' in dir()")[1] == "False"


def counts_lines_as_the_editor_does(notebook):
    source = restyled("einsum", "import numpy as np", "import os; os._exit(1)")
    assert "cell, line 2" in notebook.run(f"%%judge -p bert-fine-tuning  # mine\n{source}")[1]


def gives_one_line_for_bad_usage(notebook):
    for line, words in [("nope", "no problem 'nope'"), ("--x", "--x"), ("'", "quotation")]:
        status, text, _ = notebook.run(f"%%judge {line}\nx = 1")
        assert status == "error" and words in text and text.count("\n") == 1


def survives_an_interrupt(notebook):
    [server] = notebook.process.children()
    assert eventually(lambda: not server.children())
    request = notebook.client.execute(
        "%%judge bert-fine-tuning\nwhile True: pass", stop_on_error=False
    )
    assert eventually(server.children)
    [child] = server.children()
    notebook.manager.interrupt_kernel()
    reply = notebook.client.get_shell_msg(timeout=60)
    assert reply["parent_header"]["msg_id"] == request and reply["content"]["status"] == "error"
    assert eventually(lambda: has_ended(child))
    assert "Accepted" in notebook.run(f"%%judge\n{STYLES['einsum']}")[1]


def leaves_no_process_behind(notebook):
    notebook.run("%reload_ext judge")
    [server] = notebook.process.children()
    notebook.process.kill()
    assert eventually(lambda: has_ended(server))


@pytest.mark.filterwarnings("ignore::DeprecationWarning")
def test_the_magic_through_the_life_of_a_kernel(tmp_path, monkeypatch):
    for name in "IPYTHONDIR", "JUPYTER_RUNTIME_DIR":
        monkeypatch.setenv(name, str(tmp_path))
    notebook = Notebook()
    try:
        assert notebook.run("%load_ext judge") == ("ok", "", "")
        grades_a_cell_outside_the_kernel(notebook)
        counts_lines_as_the_editor_does(notebook)
        gives_one_line_for_bad_usage(notebook)
        survives_an_interrupt(notebook)
        leaves_no_process_behind(notebook)
    finally:
        notebook.client.stop_channels()
        notebook.manager.shutdown_kernel(now=True)
