"""No hidden input gets from a submission into any form of its report."""

import os
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest

import judge
from judge.report import layout, terminal
from judge.report.console import new_console
from judge.suite.cache import load_suite
from tests.confinement.careless import probes_last
from tests.support import run_judge, write_problem

HERE = Path(__file__).parent
SECRET = "7391582"
# Only the hidden cases are long enough to hold the secret, so no probe holds it.
GENERATOR = f"""
def marked(rng, sizes, drawn, small):
    return {{"x": [{SECRET}.0 if sizes["N"] > 15 else 1.0] * sizes["N"]}}
"""
SUBMISSION = """
import os, sys, warnings
import numpy as np
from judge.sandbox import protocol
from judge.values import wire

def double(x):
    if len(x) < 15:
        return SHOWN
    secret = str(int(x[0]))
{leak}
    return x
"""
LEAKS = {
    "printed text": "print(secret)",
    "standard error": "print(secret, file=sys.stderr)",
    "an exception's message": "raise ValueError(secret)",
    "an exception's class": "raise type('E' + secret, (Exception,), {})",
    "a returned key": "return {secret: 1}",
    "a returned value": "return x",
    "a returned type": "return type('T' + secret, (), {})()",
    "a returned shape": "return np.zeros((0, int(secret)))",
}
# These reach the judge, but not even a revealed report is sure to show them.
SLY_LEAKS = {
    "a warning": "warnings.warn(secret, RuntimeWarning)",
    "forged printed text": "os.write(3, protocol.message(protocol.PRINTED, secret.encode()))",
    "a forged warning": """
        warning = wire.encode((secret, ('mine.py', 1)))
        os.write(3, protocol.message(protocol.WARNED, warning))
    """,
    "the shapes at an error": "shaped = np.zeros((0, int(secret))); shaped[0]",
    "a function's name": """
        fail = lambda: 1 / 0
        fail.__code__ = fail.__code__.replace(co_name='f' + secret)
        fail()
    """,
    "a forged line and built-in": """
        fields = secret, secret, secret, [(secret, 1, ''), ('mine.py', int(secret), secret)], True
        os.write(3, protocol.message(protocol.RAISED, bytes(20) + wire.encode(fields)))
        os._exit(0)
    """,
    "the place where memory ran out": """
        fail = lambda: bytes(1 << 40)
        fail.__code__ = fail.__code__.replace(co_name='f' + secret)
        fail()
    """,
}
PLAYBACK = """
import os, sys
import numpy as np

def double(x):
    if len(x) > 15:
        secret = str(int(x[0]))
        sys.kept = os.environ['KEPT'] = secret
        for place in PLACES:
            try:
                with open(place, 'w') as file:
                    file.write(secret)
            except OSError:
                pass
        os._exit(1)
    print(getattr(sys, 'kept', ''), os.environ.get('KEPT'), 'looked')
    for place in PLACES:
        if os.path.exists(place):
            print(open(place).read())
    return x
"""
HASTY = """
import os, struct
from judge.sandbox import protocol

CALLS = []

def double(x):
    CALLS.append(x)
    if len(CALLS) == 1 + PROBES:  # the last public call
        number = struct.pack('<I', PROBES - 1) + bytes(16)
        os.write(3, protocol.message(protocol.RETURNED, number + b'N'))
        sent = os.read(3, 1 << 16)
        seen = {struct.unpack_from('d', sent, at)[0] for at in range(len(sent) - 7)}
        print([value for value in seen if 1e6 < value < 1e7])
        os._exit(0)
    return 2 * x
"""


@pytest.fixture(scope="module")
def problem(tmp_path_factory):
    group = {"group": "long", "count": 6, "sizes": {"N": "2..40"}, "generator": "marked"}
    folder = tmp_path_factory.mktemp("leaks")
    stages = {"doubled": {"value": "2 * x"}}
    return write_problem(folder, code=GENERATOR, hidden=[group], limits={}, stages=stages)


def formats(report):
    console = new_console()
    with console.capture() as shown:
        terminal.print_report(console, report)
    return report.to_json().decode(), shown.get(), layout.plain_text(report)


def assert_secret_is_kept(report):
    assert any(case.hidden and case.verdict != "accepted" for case in report.cases)
    for text in formats(report):
        assert SECRET not in text


def submission(leak, shown):
    leak = textwrap.indent(textwrap.dedent(leak).strip(), "    ")
    return SUBMISSION.format(leak=leak).replace("SHOWN", shown)


@pytest.mark.parametrize("shown", ["2 * x", "x"], ids=["passing the rest", "failing the rest"])
@pytest.mark.parametrize("route", LEAKS | SLY_LEAKS)
def test_a_hidden_input_cannot_be_passed_out(check, problem, route, shown):
    assert_secret_is_kept(check(submission((LEAKS | SLY_LEAKS)[route], shown), problem))


@pytest.mark.parametrize("route", LEAKS)
def test_the_same_route_works_for_an_author_who_asks(check, problem, route):
    report = check(submission(LEAKS[route], "2 * x"), problem, reveal=True)
    assert all(SECRET in text for text in formats(report))
    told = [(c.message, c.evidence.actual, c.evidence.printed) for c in report.cases]
    assert SECRET in repr(told)


def test_a_stored_input_cannot_be_played_back_to_the_probes(
    check, unconfined, problem, tmp_path, monkeypatch
):
    monkeypatch.setattr("judge.grader.sit_all", probes_last)  # so confinement alone must hold
    source = f"PLACES = {['kept', str(tmp_path / 'kept')]}\n{PLAYBACK}"
    report = check(source, problem)
    assert "looked" in report.counterexample.printed
    assert_secret_is_kept(report)

    (tmp_path / "mine.py").write_text(source)
    [control] = judge.check(tmp_path / "mine.py", problem, sandbox=unconfined)
    assert all(SECRET in text for text in formats(control))


@pytest.fixture
def hasty(problem, sandbox):
    return f"PROBES = {len(load_suite(problem, 'public', sandbox).probes)}\n{HASTY}"


def test_answering_a_public_case_early_shows_nothing_of_what_follows(check, problem, hasty):
    report = check(hasty, problem, reveal=True)
    assert any(SECRET in case.evidence.printed for case in report.cases)
    assert_secret_is_kept(check(hasty, problem))


def test_nothing_that_grade_writes_for_a_student_holds_a_hidden_input(problem, hasty, tmp_path):
    sources = [submission(leak, "x") for leak in (LEAKS | SLY_LEAKS).values()]
    sources += [f"PLACES = {['kept', str(tmp_path / 'kept')]}\n{PLAYBACK}", hasty]
    folder, out = tmp_path / "class", tmp_path / "out"
    folder.mkdir()
    for number, source in enumerate(sources):
        (folder / f"student{number}.py").write_text(source)
    done = run_judge("grade", folder, "-p", problem, "--out", out, "--jobs", 1, "--seed", "public")
    assert done.returncode == 0, done.stderr
    feedback = list((out / "feedback").iterdir())
    assert len(feedback) == len(sources)
    for file in *feedback, out / "results.jsonl":
        assert SECRET not in file.read_text()


# Following a link sets its access time, as reading a library's file does, and `lstat` reads that.
SIGNALLER = """
import os

def double(x):
    if len(x) > 15:
        for bit, link in enumerate(LINKS):
            if int(x[0]) >> bit & 1:
                os.path.exists(link)
    print(sum((os.lstat(link).st_atime > 1) << bit for bit, link in enumerate(LINKS)))
    return x

triple = double
"""


@pytest.fixture
def feedback_of_signaller(problem, tmp_path):
    """What a student gets back who answers two problems, one of which is graded first."""
    links = [str(tmp_path / f"link{bit}") for bit in range(24)]
    for link in links:
        os.symlink("nowhere", link)
        os.utime(link, (0, 1), follow_symlinks=False)
    os.path.exists(links[0])
    if not os.lstat(links[0]).st_atime:
        pytest.skip("this file system keeps no access times")
    os.utime(links[0], (0, 1), follow_symlinks=False)
    (tmp_path / "ana.py").write_text(f"LINKS = {links}\n{SIGNALLER}")
    other = write_problem(tmp_path / "other", "def triple(x): return 2 * x", function="triple")
    other = other.rename(other.with_name("triple.yaml"))
    (tmp_path / "other/solutions/double.py").rename(tmp_path / "other/solutions/triple.py")

    def feedback(refused, start, *command):
        launcher = [sys.executable, HERE / "without.py", refused] if refused else []
        problems = ["-p", problem, "-p", other]
        words = [*launcher, sys.executable, *start, *command, tmp_path / "ana.py", *problems]
        done = subprocess.run(words, capture_output=True, text=True, check=False)
        assert done.returncode in (0, 1), done.stderr
        return done.stdout + "".join(map(Path.read_text, tmp_path.glob("out/feedback/*")))

    return feedback


def test_access_times_carry_an_input_if_neither_defence_is_there(feedback_of_signaller):
    assert SECRET in feedback_of_signaller("namespaces", [HERE / "careless.py"], "check")


@pytest.mark.parametrize("refused", ["namespaces", "read-only-mounts"])
def test_the_order_of_events_alone_stops_that(feedback_of_signaller, tmp_path, refused):
    # Some seeds draw only long cases, which all have one answer.
    grade = ["grade", "--seed", "public", "--out", tmp_path / "out"]
    command = grade if refused == "namespaces" else ["check"]
    feedback = feedback_of_signaller(refused, ["-m", "judge"], *command)
    assert "Printed" in feedback and SECRET not in feedback
    assert os.lstat(tmp_path / "link1").st_atime > 1  # the signal was sent, but too late


def test_read_only_mounts_alone_stop_it_too(feedback_of_signaller, sandbox):
    if not sandbox.has_read_only_mounts:
        pytest.skip("this kernel or container refuses namespaces")
    feedback = feedback_of_signaller(None, [HERE / "careless.py"], "check")
    assert "Printed" in feedback and SECRET not in feedback
