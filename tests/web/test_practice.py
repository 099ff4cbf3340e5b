"""One learner's site, through its HTTP API."""

import json
import re
import subprocess
import sys

import pytest

from tests.support import BERT_REFERENCE, edited, run_judge
from tests.web.support import DOUBLE, TRIPLE, Client

BERT = "/api/problems/bert-fine-tuning"


def signed_in(server):
    """The path of the pages, and the cookie of a browser that has opened the link."""
    answer = server.ask(f"/?token={server.token}", token=False)
    assert answer.status == 302 and server.token not in str(answer.headers)
    return answer.headers["Location"], answer.headers["Set-Cookie"]


def test_the_list_is_that_of_the_command_with_progress(practice):
    listed = json.loads(run_judge("list", "--json", cwd=practice.folder).stdout)
    served = {each["slug"]: each for each in practice.ask("/api/problems").json}
    assert {"double", "twice", "softmax"} < served.keys() == {each["slug"] for each in listed}
    assert all(each.items() < served[each["slug"]].items() for each in listed)
    assert served["sigmoid"]["progress"] == "new"


def test_submissions_are_graded_as_check_does_and_the_reference_follows_acceptance(practice, check):
    path, wrong = "/api/problems/double", practice.submit("double", TRIPLE).json
    problem = practice.folder / "problems/double.yaml"
    report = dict(wrong["report"])
    assert report.pop("exhibits")
    checked = json.loads(check(TRIPLE, problem, name="double.py").to_json())
    checked["counterexample"]["snippet"] = report["counterexample"]["snippet"]  # it imports no file
    assert report == checked
    assert practice.ask(f"{path}/reference").status == 403

    right = practice.submit("double", DOUBLE).json
    assert right["report"]["verdict"] == "accepted"
    newest, older = practice.submissions("double")
    assert (newest["id"], older["id"], older["source"]) == (right["id"], wrong["id"], TRIPLE)
    assert older["report"] == wrong["report"]
    assert practice.ask(f"{path}/reference").json == {"source": DOUBLE}
    [listed] = [each for each in practice.ask("/api/problems").json if each["slug"] == "double"]
    assert (listed["progress"], listed["best_score"], listed["submissions"]) == ("solved", 100, 2)


def test_a_run_takes_the_notation_of_a_failing_input_and_is_not_kept(practice):
    def run(source, typed):
        return practice.ask(f"{BERT}/runs", {"source": source, "input": typed})

    before = practice.submissions("bert-fine-tuning")
    [_, second, _] = run(BERT_REFERENCE, None).json["report"]["exhibits"]
    typed = second["source"].replace("0.05", "0.5")
    assert run(BERT_REFERENCE, typed).json["report"]["verdict"] == "accepted"
    report = run(edited((" / batch_size", "")), typed).json["report"]
    assert report["counterexample"]["input"]["learning_rate"] == 0.5
    assert "learning_rate holds -0.5" in run("", typed.replace("= 0.5", "= -0.5")).json["error"]
    assert "no plain value" in run("", "labels = open('x')").json["error"]
    assert practice.submissions("bert-fine-tuning") == before


def test_a_kit_is_graded_and_runs_any_input_but_has_no_reference(practice):
    path = "/api/problems/twice"
    assert practice.submit("twice", DOUBLE).json["report"]["verdict"] == "accepted"
    assert practice.ask(f"{path}/reference").status == 404
    assert practice.ask(f"{path}/stages", {"example": 0, "changes": {}}).status == 404
    answer = practice.ask(f"{path}/runs", {"source": TRIPLE, "input": "x = np.array([5.0])"})
    [shown] = answer.json["report"]["exhibits"]
    assert (shown["expected"], shown["actual"]["items"]) == (None, [15])
    assert "x is missing" in practice.ask(f"{path}/runs", {"source": "", "input": ""}).text
    assert "Times two." in practice.ask("/problems/twice").text


def test_a_kit_is_listed_first_and_its_page_has_all_that_the_authors_has(practice):
    headings = re.findall("<h2>(.*?)</h2>", practice.ask("/").text)
    assert headings[0] == "This kit" and "bert" in headings
    page = practice.ask("/problems/twice").text
    assert re.search("Step 1 of 2.*Requirements.*Be brief.*Constraints.*CPU time", page, re.DOTALL)
    assert practice.ask("/api/problems/twice/stages").json["axes"] == {"x": ["N"], "": ["N"]}


def test_a_package_that_a_kit_lacks_is_named_and_nothing_waits_for_it(practice):
    assert "needs absent, which is missing" in practice.ask("/problems/unmet").text
    refused = practice.submit("unmet", DOUBLE)
    assert refused.status == 409 and "needs absent" in refused.json["error"]
    assert practice.submissions("unmet") == []


def test_a_draft_replaces_only_the_one_that_it_grew_from(practice):
    def save(source, replaces):
        return practice.ask(path, {"source": source, "replaces": replaces}).json["id"]

    path = "/api/problems/entropy/drafts"
    first = save("one", None)
    save("one tab", first)
    save("another tab", first)
    assert [each["source"] for each in practice.ask(path).json] == ["another tab", "one tab"]


@pytest.mark.parametrize("path", ["/", "/problems/double", "/api/problems", "/nowhere"])
def test_nothing_is_served_without_the_token_host_and_origin(practice, path):
    pages, _ = signed_in(practice)
    refusals = [
        (401, practice.ask(path, token=False)),
        (401, Client(practice.link[:-1]).ask(path)),
        (401, practice.ask(f"{path}?token=wrong", token=False)),
        (400, practice.ask(path, Host="rebound.example")),
        (403, practice.ask(path, Origin="http://127.0.0.1:1")),
        (403, practice.ask(path, Origin="null")),
    ]
    for status, answer in refusals:
        assert answer.status == status
        assert pages not in answer.text + str(answer.headers) and "Double" not in answer.text
    assert practice.token not in practice.log


def test_the_cookie_goes_to_no_other_port_and_runs_nothing_by_itself(practice):
    pages, cookie = signed_in(practice)
    assert re.fullmatch(r"/\w{12}/", pages) and f"Path={pages}" in cookie and "HttpOnly" in cookie
    browser = {"token": False, "Cookie": cookie.partition(";")[0]}
    page = practice.ask(pages, **browser)
    assert page.status == 200 and "broken.yaml" in page.text
    assert "default-src 'none'" in page.headers["Content-Security-Policy"]
    assert "unsafe" not in page.headers["Content-Security-Policy"]
    forged = practice.ask(f"{pages}api/problems/double/runs", {"source": DOUBLE}, **browser)
    assert forged.status == 403
    for file in (practice.folder / "data/tensor-judge").iterdir():
        assert not file.stat().st_mode & 0o077


def test_bad_requests_are_refused_with_their_cause(practice):
    path = "/api/problems/sigmoid/submissions"
    for answer, status, words in [
        (practice.submit("sigmoid", "#" * (2 << 20)), 413, "larger than 1 MB"),
        (practice.upload("sigmoid", "a.ipynb", b" " * (8 << 20) + b"{}"), 413, "than 8 MB"),
        (practice.upload("sigmoid", "a.pdf", b"%PDF"), 415, ".py file"),
        (practice.ask(path, "{"), 400, "JSON"),
        (practice.ask(path, {"source": 1}), 400, "source"),
        (practice.submit("no-such", DOUBLE), 404, "no such problem"),
        (practice.submit("broken", DOUBLE), 409, "broken.yaml"),
        (practice.ask(f"{path}/{'9' * 30}"), 404, "no such submission"),
        (practice.ask("/api/problems", {}), 405, "GET"),
    ]:
        assert answer.status == status and words in answer.json["error"]
    assert practice.submissions("sigmoid") == practice.submissions("broken") == []
    assert "Traceback" not in practice.log


def test_without_the_extra_it_says_how_to_get_it_and_other_commands_never_import_it():
    def run(*words):
        code = "import sys; sys.modules['django'] = None; from judge.cli import main; main()"
        return subprocess.run([sys.executable, "-c", code, *words], capture_output=True, text=True)

    refused = run("serve")
    assert refused.returncode == 2 and "tensor-judge[web]" in refused.stderr
    assert run("grade", "--help").returncode == 0


def test_a_port_that_is_taken_is_named(practice):
    port = practice.origin.rpartition(":")[2]
    done = run_judge("serve", "--no-browser", "--port", port)
    assert done.returncode == 2 and f"port {port}: Address already in use" in done.stderr
