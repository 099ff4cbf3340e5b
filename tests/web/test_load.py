"""Many students at once: the queue, a kill, and a cluster."""

import threading
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import ExitStack, suppress
from http.client import HTTPException

import pytest

import judge
from judge.web.site.limits import MAX_AT_ONCE, Allowance, Refusal
from judge.web.site.queue import FairQueue
from tests.support import eventually
from tests.web.support import DOUBLE, Client, Server, links_in, write_class

SLOW = f"import time\n{DOUBLE}".replace("return", "time.sleep(0.02); return")


def test_turns_that_never_end_hold_up_only_their_owners():
    queue, forever, begun = FairQueue(lambda: 1, slow=0.05), threading.Event(), []

    def take(owner):
        with queue.turn(owner):
            begun.append(owner)
            if owner.startswith("looping"):
                forever.wait()

    with ThreadPoolExecutor(9) as threads:
        try:
            for owner in ["looping", "looping too"] * 4:
                threads.submit(take, owner)
            eventually(lambda: len(begun) == 2)
            threads.submit(take, "patient").result(timeout=60)
            assert sorted(begun) == ["looping", "looping too", "patient"]
        finally:
            forever.set()
    assert len(begun) == 9


def test_one_persons_waiting_requests_are_limited():
    allowance = Allowance("runs", MAX_AT_ONCE, 100)
    with ExitStack() as waiting:
        for _ in range(MAX_AT_ONCE):
            waiting.enter_context(allowance.taken("ana"))
        with pytest.raises(Refusal, match="still waiting"):
            waiting.enter_context(allowance.taken("ana"))
        waiting.enter_context(allowance.taken("bo"))
    with allowance.taken("ana"):
        pass


def test_a_kill_under_load_loses_nothing_and_the_next_start_grades_the_rest(tmp_path):
    names = [f"Student {letter}" for letter in "abcdef"]
    options = write_class(tmp_path, names)
    with Server(tmp_path, *options, "--jobs", 1) as server, ThreadPoolExecutor(6) as threads:
        students, acknowledged = links_in(tmp_path / "hw3"), {}
        sent = {threads.submit(students[n].submit, "double", f"{SLOW}# {n}"): n for n in names}
        eventually(lambda: server.ask("/api/class").json["submissions"] == len(names))
        for answer in as_completed(sent):
            with suppress(OSError, HTTPException):
                acknowledged[sent[answer]] = answer.result().json["id"]
            server.kill()
        assert 0 < len(acknowledged) < len(names)

        old = Client(server.link)
        server.start(None, "--renew")
        assert old.ask("/").status == 401
        eventually(lambda: not server.ask("/api/class").json["waiting"])
        for name, student in students.items():
            [kept] = student.submissions("double")
            assert (kept["source"], kept["verdict"]) == (f"{SLOW}# {name}", "accepted")
            assert acknowledged.get(name, kept["id"]) == kept["id"]
    summary = judge.grade([], [], tmp_path / "hw3", assignment=tmp_path / "hw3.yaml", jobs=1)
    assert [row.total for row in summary.rows] == [30] * len(names)


def test_a_cluster_runs_and_grades(tmp_path):
    distributed = pytest.importorskip("distributed")
    options = write_class(tmp_path, ["Ana"])
    local = {"host": "127.0.0.1", "protocol": "tcp", "dashboard_address": None, "processes": False}
    with (
        distributed.LocalCluster(n_workers=1, threads_per_worker=1, **local) as cluster,
        Server(tmp_path, *options, "--cluster", cluster.scheduler_address),
    ):
        ana, [worker] = links_in(tmp_path / "hw3")["Ana"], cluster.workers.values()
        before = worker.state.executed_count
        assert ana.submit("double", DOUBLE).json["report"]["verdict"] == "accepted"
        assert ana.ask("/api/problems/twice/runs", {"source": DOUBLE}).json["report"]["exhibits"]
        assert worker.state.executed_count >= before + 2
