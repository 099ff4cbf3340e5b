"""A class's site, through its HTTP API, and `grade` on the same folder."""

import gzip
import json
import re
import signal
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import datetime, timezone
from pathlib import Path
from urllib.parse import urlencode

import pytest
import yaml

import judge
from judge.course.intake.served import FILE
from judge.course.store.database import Settings, open_store
from judge.web.site.course import read_course
from judge.web.site.store import SiteStore
from tests.support import ROOT, eventually, run_judge
from tests.web.support import DOUBLE, SECRET, TRIPLE, Server, links_in, write_class

FORM = "application/x-www-form-urlencoded"


def graded(folder, *paths, **options):
    summary = judge.grade(paths, [], folder / "hw3", assignment=folder / "hw3.yaml", **options)
    return {row.student: row for row in summary.rows}


def live_rows(classroom):
    lines = re.findall(r'\{"row":.*', classroom.ask("/class").text)
    return {row["student"]: row for row in (json.loads(line)["row"] for line in lines)}


def test_a_student_reaches_only_the_assignment_and_their_own_work(classroom):
    ana, bo = classroom.students["Ana"], classroom.students["Bo"]
    path, private = "/api/problems/double", f"{DOUBLE}# Ana's own"
    id = ana.submit("double", private).json["id"]
    ana.ask(f"{path}/drafts", {"source": private})
    assert ana.ask(f"{path}/submissions/{id}").json["source"] == private
    assert [each["slug"] for each in bo.ask("/api/problems").json] == ["double", "twice"]
    assert bo.submissions("double") == bo.ask(f"{path}/drafts").json == []
    draft = ana.ask(f"{path}/drafts").json[0]
    bo.ask(f"{path}/drafts", {"source": "", "replaces": draft["id"]})
    assert ana.ask(f"{path}/drafts").json == [draft]

    closed = {
        f"{path}/submissions/{id}": 404,
        "/problems/softmax": 404,
        "/static/../hw3/links.csv": 404,
        "/class": 403,
        "/class/links": 403,
        "/api/class": 403,
    }
    for address, status in closed.items():
        assert bo.ask(address).status == status, address
    assert bo.submit("softmax", DOUBLE).status == 404
    assert bo.ask("/class/links", "student=id+101", Content_Type=FORM).status == 403
    for address in "/", "/problems", "/problems/double", "/api/problems":
        assert "Ana" not in bo.ask(address).text
    assert "Ana's own" in classroom.ask("/").text
    assert not (classroom.folder / "hw3/links.csv").stat().st_mode & 0o077


def test_no_reference_is_served_or_run(classroom):
    di, path = classroom.students["Di"], "/api/problems/double"
    accepted = di.submit("double", DOUBLE)
    assert accepted.json["report"]["verdict"] == "accepted"
    assert accepted.json["report"]["seed"] == "public"
    assert di.ask(f"{path}/reference").status == classroom.ask(f"{path}/reference").status == 404
    assert di.ask(f"{path}/stages", {"example": 0, "changes": {"x": [7]}}).status == 404
    run = di.ask(f"{path}/runs", {"source": TRIPLE, "input": "x = [7]"})
    [shown] = run.json["report"]["exhibits"]
    assert (shown["expected"], shown["actual"]["items"]) == (None, [21])
    for answer in accepted, run, di.ask("/problems/double"), di.ask(f"{path}/stages"):
        assert SECRET not in answer.text

    files = [classroom.folder / name for name in ("solutions/double.py", "hw3/links.csv")]
    for file in files:
        prying = f"def double(x):\n    print(open({str(file)!r}).read())\n"
        report = di.ask(f"{path}/runs", {"source": prying}).json["report"]
        assert (report["verdict"], report["printed"]) == ("runtime-error", "")


def test_grade_counts_what_the_live_report_does_while_the_site_runs(classroom):
    cy, ed, flo = (classroom.students[name] for name in ("Cy", "Ed", "Flo"))
    assert not cy.submit("double", DOUBLE).json["late"]
    cy.submit("twice", TRIPLE)  # which defines the function of `double` too
    cy.submit("double", "x = 1")
    assert "1 day late" in ed.submit("double", TRIPLE).json["late"]
    cells = [{"cell_type": "code", "source": code} for code in ("%matplotlib inline", DOUBLE)]
    ed.upload("double", "../My Work.ipynb", json.dumps({"nbformat": 4, "cells": cells}).encode())
    assert flo.submit("twice", DOUBLE).json["late"].endswith("That costs 10%.")
    classroom.submit("double", DOUBLE)

    rows, live = graded(classroom.folder), live_rows(classroom)
    assert rows.keys() == live.keys() == classroom.students.keys()
    for name, total in {"Cy": 30, "Ed": 27, "Flo": 9}.items():
        assert rows[name].total == live[name]["total"] == total
        assert rows[name].late == live[name]["late"] == (name != "Cy")
    ed_row = rows["Ed"]
    assert (ed_row.concerns, ed_row.verdicts) == ([], {"double": "accepted"})
    assert ed_row.scores == {"double": 100, "twice": 0}
    assert "twice: 0 of 10, nothing handed in." in ed_row.steps
    [feedback] = (classroom.folder / "hw3/feedback").glob("Ed*")
    assert "load error" not in feedback.read_text("utf-8").lower()
    with pytest.raises(judge.UsageError, match="Ed has handed in nothing for twice"):
        judge.replay("Ed", classroom.folder / "hw3", "twice")
    assert rows["Cy"].concerns == ["double: A later attempt has no answer, so attempt 1 counts."]
    history = cy.ask("/api/problems/double/submissions?brief").json
    assert [each["counts"] for each in history] == [False, True]

    # The site goes on while `grade` holds its own file, which is the one with the secret cases.
    with closing(sqlite3.connect(classroom.folder / "hw3/.judge/results.db")) as held:
        held.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE")
        assert flo.submit("double", DOUBLE).status == classroom.ask("/class").status == 200
    graded(classroom.folder, drop=["Ed"])
    rows = graded(classroom.folder)
    assert (rows["Flo"].total, rows["Flo"].attempts, rows["Ed"].is_missing) == (36, 2, True)


def test_a_renewed_link_signs_the_old_one_out_and_keeps_the_work(classroom):
    old = classroom.students["Gus"]
    old.submit("double", TRIPLE)
    browser = old.sign_in()
    assert old.ask("/", **browser).status == 200
    form = urlencode({"student": "id 107"})
    assert classroom.ask("/class/links", form, Content_Type=FORM).status == 302
    assert old.ask("/").status == old.ask("/", **browser).status == 401
    links = links_in(classroom.folder / "hw3")
    assert len(links["Gus"].submissions("double")) == 1
    assert links["Ana"].token == classroom.students["Ana"].token
    assert not any(each.token in classroom.log for each in [classroom, old, *links.values()])


def test_an_edit_to_the_assignment_holds_at_once_and_a_bad_one_changes_nothing(classroom):
    hal, file = classroom.students["Hal"], classroom.folder / "hw3.yaml"
    assert "is late, and loses 10%" in hal.ask("/").text
    extended = f"{file.read_text()}  Hal: 2d\n"
    file.write_text(f"{extended}  Nobody: 2d\n")
    assert "is late" in hal.ask("/").text and "Nobody" not in hal.ask("/").text
    assert "there is no student &#x27;Nobody" in classroom.ask("/").text
    file.write_text(extended)
    page = hal.ask("/").text
    assert "with your extension" in page and "is late" not in page
    assert "there is no student" not in classroom.ask("/").text


def test_a_student_who_floods_it_is_told_to_wait(classroom):
    ida, path = classroom.students["Ida"], "/api/problems/double/runs"
    answers = [ida.ask(path, {"source": "", "input": "?"}) for _ in range(120)]
    assert {each.status for each in answers} == {422}
    refused = ida.submit("double", DOUBLE)
    assert refused.status == 429 and "120 runs and submissions a minute" in refused.json["error"]
    assert 0 < int(refused.headers["Retry-After"]) <= 60 and ida.submissions("double") == []
    assert classroom.students["Bo"].ask(path, {"source": DOUBLE}).status == 200


def put_in_track(folder, slug, step):
    file = folder / f"problems/{slug}.yaml"
    problem = yaml.safe_load(file.read_text()) | {"track": {"name": "twos", "step": step}}
    file.write_text(yaml.safe_dump(problem))


def test_a_folder_from_before_tracks_were_kept_is_served_as_it_was_graded(tmp_path):
    write_class(tmp_path, ["Ana"])
    (file := tmp_path / "hw3.yaml").write_text("problems: [twos]\nroster: roster.csv")
    put_in_track(tmp_path, "double", 1)
    with open_store(out := tmp_path / "hw3") as store:
        store.settings["assignment"] = Settings("seed", ["double"])
        store.commit()
    put_in_track(tmp_path, "twice", 2)
    assert list(read_course(file, out).assignment.problems) == ["double"]


def test_the_site_and_grade_agree_on_a_track_and_on_lateness(tmp_path):
    """The site is started on work that was handed in over several days, and then interrupted."""
    options = write_class(tmp_path, ["Ana", "Bo", "Cy"])
    (tmp_path / "marks.csv").write_text("student,essay\nAna,10\nBo,10\nCy,10\n")
    (tmp_path / "hw3.yaml").write_text(
        "problems: {twos: 30, relu-activation: 5}\nroster: roster.csv\ncounts: best\n"
        "manual: {essay: 10}\nmarks: marks.csv\n"
        "due: 2020-01-01 00:00\ntimezone: UTC\nlate: {per_day: 10%, limit: 2d}\n"
    )
    put_in_track(tmp_path, "double", 1)
    due = datetime(2020, 1, 1, tzinfo=timezone.utc).timestamp()
    work = {
        ("id 101", "Ana", "101"): {-1: TRIPLE, 1: DOUBLE},
        ("id 102", "Bo", "102"): {-1: "x = 1", 100: DOUBLE},
    }
    with closing(SiteStore(tmp_path / "hw3" / FILE)) as store:
        for who, sources in work.items():
            for hours, source in sources.items():
                store.add(who, "double", due + 3600 * hours, "double.py", source.encode())

    with Server(tmp_path, *options, "--jobs", 1) as server, ThreadPoolExecutor() as threads:
        put_in_track(tmp_path, "twice", 2)
        eventually(lambda: not server.ask("/api/class").json["waiting"])
        rows, live = graded(tmp_path, jobs=1), live_rows(server)
        assert list(rows["Ana"].scores) == ["double", "relu-activation"]
        for name, total in {"Ana": 36, "Bo": 0}.items():
            assert rows[name].total == live[name]["total"] == total
        students = links_in(tmp_path / "hw3")
        assert "1 of 2 solved" in students["Ana"].ask("/").text
        page = students["Bo"].ask("/").text
        assert "0 of 2 solved" in page and "100/100, too late to count" in page
        assert students["Bo"].ask("/api/problems/double/terms").json["is_too_late"]

        cy = students["Cy"]
        browser = cy.sign_in()
        assert cy.ask("/", **browser).status == 200
        threads.submit(cy.submit, "double", "import time\ndef double(x):\n    time.sleep(60)")
        eventually(lambda: server.ask("/api/class").json["waiting"])
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(60) == 0 and "still running" not in server.log
        server.kill()
        server.start()
        assert [each["slug"] for each in cy.ask("/api/problems").json] == list(rows["Ana"].scores)
        [interrupted] = cy.submissions("double")
        assert interrupted["score"] is None or interrupted["verdict"] == "time-limit"
        assert cy.ask("/", **browser).status == 401


def test_the_submissions_of_format_1_are_graded(tmp_path):
    write_class(tmp_path, ["Ana", "Bo"], "due: 2027-01-01 00:00\nlate: {flat: 50%}\ncounts: best")
    (site := tmp_path / "hw3" / FILE).parent.mkdir(parents=True)
    site.write_bytes(gzip.decompress((Path(__file__).parent / "format_1/site.db.gz").read_bytes()))
    (tmp_path / "bo.py").write_text(DOUBLE)
    rows = graded(tmp_path, tmp_path / "bo.py")
    assert (rows["Ana"].total, rows["Ana"].attempts) == (20, 3)
    assert (rows["Bo"].total, rows["Bo"].attempts) == (40, 2)
    with closing(sqlite3.connect(site)) as database:
        database.execute("PRAGMA user_version = 2")
    with pytest.raises(judge.UsageError, match="newer judge"):
        graded(tmp_path)


def test_it_serves_no_class_without_confinement(tmp_path):
    options = write_class(tmp_path, ["Ana"])
    without = sys.executable, ROOT / "tests/confinement/without.py", "landlock-or-seccomp"
    command = [*without, sys.executable, "-m", "judge", "serve", "--port", "0", *options]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=120)
    assert done.returncode == 2 and "can't confine" in done.stderr
    assert not (tmp_path / "hw3").exists()


def test_a_class_needs_a_roster_and_only_a_class_is_served_to_others(tmp_path):
    options = write_class(tmp_path, ["Ana"])
    (tmp_path / "hw3.yaml").write_text("problems: [double]")
    assert "needs a roster" in run_judge("serve", "--port", 0, *options, cwd=tmp_path).stderr
    assert "--host goes with -a" in run_judge("serve", "--host", "127.0.0.1").stderr
