"""A submission takes no more than its memory, time, disk and output allowance, by any route."""

import os
from pathlib import Path

import pytest

import judge
from judge.sandbox import protocol, scratch
from judge.sandbox.facts import Limits
from tests.confinement.running import assert_refused, attempt, result

SMALL = Limits(time=20, memory=24 << 20)
TAKES_32_MB = {
    "an array": "import numpy; numpy.ones(4 << 20)",
    "a thread": """
        from concurrent.futures import ThreadPoolExecutor
        ThreadPoolExecutor().submit(bytearray, 32 << 20).result()
    """,
    "a mapping": "checked(libc.mmap(None, 32 << 20, 3, 0x22, -1, 0))",
}
AROUND_THE_LIMIT = {
    "memory files": """
        for _ in range(4):
            os.write(checked(libc.memfd_create(b'm', 0)), bytes(8 << 20))
    """,
    "shared mappings that are cut down to a page": """
        libc.mmap.restype = ctypes.c_long
        for _ in range(4):
            start = checked(libc.mmap(None, 8 << 20, 3, 0x21, -1, 0))
            ctypes.memset(start, 1, 8 << 20)
            libc.munmap(ctypes.c_void_p(start + (1 << 16)), (8 << 20) - (1 << 16))
    """,
    "System V memory": "libc.shmctl(checked(libc.shmget(0, 32 << 20, 0o600)), 0, None)",
    "larger pipes": "checked(libc.fcntl(os.pipe()[1], 1031, 1 << 20))",
    "queued signals": """
        signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGRTMIN])
        os.kill(os.getpid(), signal.SIGRTMIN)
    """,
    "a core dump": "checked(libc.setrlimit(4, bytes(16)))",
}
# Sparse files count by their length, and spare the disk.
FILL = f"""
def fill(name):
    file = open(name, 'w+b', 0)
    file.truncate({scratch.MAX_FILE_BYTES})
    return file
def mapped(file):
    libc.mmap(None, 4096, 1, 2, file.fileno(), 0)
    file.close()
def hoard(keep):
    kept = [keep(fill(str(n))) for n in range({scratch.MAX_BYTES // scratch.MAX_FILE_BYTES + 1})]
    time.sleep(60)
"""
OVERFILLS = {
    "large files": "hoard(lambda file: None)",
    "many files": f"[os.mkdir(str(n)) for n in range({scratch.MAX_ENTRIES + 1})]; time.sleep(60)",
    "removed but open": "hoard(lambda file: (os.remove(file.name), file))",
    "removed but mapped": "hoard(lambda file: (os.remove(file.name), mapped(file)))",
    "removed, after the first thread has gone": """
keep = lambda file: (time.sleep(0.02), os.remove(file.name), file)
threading.Thread(target=hoard, args=[keep]).start()
libc.syscall({"x86_64": 60, "aarch64": 93}[os.uname().machine], 0)
""",
}


@pytest.mark.parametrize("route", TAKES_32_MB)
def test_memory_is_limited(sandbox, route):
    assert attempt(sandbox, TAKES_32_MB[route], SMALL).stopped.cause == "memory"
    result(sandbox, TAKES_32_MB[route], Limits(memory=64 << 20))


@pytest.mark.parametrize("route", AROUND_THE_LIMIT)
def test_what_the_memory_limit_does_not_count_is_refused(sandbox, unconfined, route):
    assert_refused(attempt(sandbox, AROUND_THE_LIMIT[route], SMALL))
    result(unconfined, AROUND_THE_LIMIT[route], SMALL)


def test_the_memory_limit_cannot_be_raised(sandbox):
    body = "checked(libc.setrlimit(9, bytes([255]) * 16))"
    assert_refused(attempt(sandbox, body))


def test_threads_are_limited(sandbox):
    body = """
        threading.stack_size(1 << 18)
        for _ in range(THREADS):
            threading.Thread(target=time.sleep, args=[60]).start()
        time.sleep(SECONDS)
    """
    assert "threads" in attempt(sandbox, body, THREADS=80, SECONDS=60).stopped.reason
    result(sandbox, body, THREADS=40, SECONDS=0.05)


def test_cpu_time_counts_every_thread_and_no_signal_handler_can_stop_the_clock(sandbox):
    body = """
        signal.pthread_sigmask(signal.SIG_BLOCK, signal.valid_signals())
        def spin():
            while True: pass
        thread = threading.Thread(target=spin)
        thread.start()
        thread.join()
    """
    assert attempt(sandbox, body, Limits(time=0.05)).stopped.cause == "time"


IMPORTS_SLOWLY = """
    sys.path.append(os.getcwd())
    for number in range(MODULES):
        with open(f"slow{number}.py", "w") as file:
            file.write("import time\\nend = time.process_time() + 0.025\\n")
            file.write("while time.process_time() < end: pass")
    for number in range(MODULES):
        __import__(f"slow{number}")
"""


@pytest.mark.usefixtures("needs_landlock")
def test_importing_is_not_charged_to_the_call_up_to_the_limit_on_loading(sandbox):
    result(sandbox, IMPORTS_SLOWLY, Limits(time=0.1), MODULES=12)
    short = Limits(time=0.1, load_time=0.1)
    assert attempt(sandbox, IMPORTS_SLOWLY, short, MODULES=40).stopped.cause == "time"


def test_stopping_itself_does_not_stop_the_clock(sandbox):
    body = "os.kill(os.getpid(), signal.SIGSTOP)"
    assert attempt(sandbox, body, Limits(time=0.05)).stopped.cause == "time"


def test_a_thread_cannot_be_made_that_suspends_its_maker(sandbox, unconfined):
    body = """
        stack = ctypes.create_string_buffer(1 << 16)
        top = ctypes.c_void_p(ctypes.addressof(stack) + (1 << 15))
        checked(libc.clone(libc.getpid, top, 0x10F00 | 0x4000, None))  # a thread, and CLONE_VFORK
    """
    assert_refused(attempt(sandbox, body))
    result(unconfined, body)


def test_output_is_cut_at_its_allowance(sandbox):
    body = """
        for _ in range(100):
            print('x' * 10_000)
            print('y' * 10_000, file=sys.stderr)
            os.write(1, bytes(10_000))
    """
    assert attempt(sandbox, body).printed == "x" * protocol.PRINT_ALLOWANCE


@pytest.mark.usefixtures("needs_landlock")
class TestScratch:
    @pytest.mark.parametrize("route", OVERFILLS)
    def test_it_is_bounded(self, sandbox, route):
        assert "scratch folder" in attempt(sandbox, FILL + OVERFILLS[route]).stopped.reason

    def test_it_may_be_filled_to_its_bound(self, sandbox):
        count = scratch.MAX_BYTES // scratch.MAX_FILE_BYTES
        result(sandbox, FILL + f"[fill(str(n)) for n in range({count})]; time.sleep(0.05)")

    def test_one_file_is_bounded(self, sandbox):
        body = f"open('big', 'wb').truncate({scratch.MAX_FILE_BYTES + 1})"
        assert_refused(attempt(sandbox, body))

    def test_the_next_submission_finds_it_empty(self, sandbox):
        first = result(sandbox, "open('note', 'w').write('hello'); return os.getcwd()")
        assert result(sandbox, "return os.listdir()") == []
        assert not os.path.exists(first)

    def test_it_is_private(self, sandbox, unconfined):
        theirs = result(unconfined, "open('note', 'w').write('hello'); return os.getcwd()")
        assert Path(theirs, "note").read_text() == "hello"
        assert Path(theirs).stat().st_mode & 0o777 == 0o700
        assert_refused(attempt(sandbox, "open(THEIRS + '/note')", THEIRS=theirs))

    def test_it_is_removed_whatever_its_depth_and_modes(self):
        body = """
            os.mkdir('locked', 0o300)
            open('locked/file', 'w').close()
            for _ in range(100):
                os.mkdir('d' * 100)
                os.chdir('d' * 100)
        """
        with judge.Sandbox() as sandbox:
            # A slow child's folder is looked into, and then the next child gets another beside it.
            home = Path(result(sandbox, "return os.getcwd()")).parent
            attempt(sandbox, body)
            assert list(home.glob("*/locked"))
        assert not home.exists()
