import re

import judge
from judge.cli.dispatch import COMMANDS
from tests.support import ROOT, run_judge

PAGES = [ROOT / "README.md", *ROOT.glob("docs/*.md")]


def test_every_link_leads_to_a_file_and_a_heading():
    for page in PAGES:
        for path, anchor in re.findall(r"\]\((?!http)([\w./-]*)#?([\w-]*)\)", page.read_text()):
            text = (page.parent / path if path else page).read_text(errors="replace")
            headings = [h.lower().replace(" ", "-") for h in re.findall(r"^#+ (.+)", text, re.M)]
            assert not anchor or anchor in headings, (page.name, anchor)


def test_every_command_and_option_is_in_the_reference():
    reference = (ROOT / "docs/commands.md").read_text()
    for command in COMMANDS:
        usage = run_judge(command, "--help").stdout.partition("\n\n")[0]
        for word in [f"`{command} ", *re.findall(r"--[a-z-]+", usage)]:
            assert word in reference


def test_the_api_page_names_everything_and_its_example_runs(monkeypatch):
    page = (ROOT / "docs/api.md").read_text()
    assert all(f"`{name}" in page and getattr(judge, name) for name in judge.__all__)
    monkeypatch.chdir(ROOT)
    exec(re.search(r"```python\n(.*?)```", page, re.S)[1], {})
