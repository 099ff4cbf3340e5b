"""A submission reaches no socket, no other process and no terminal."""

import os
import select
import signal
import socket
import termios
from pathlib import Path

import pytest

from tests.confinement.running import assert_refused, attempt, result

STARTS = {
    "fork": "os.waitpid(os.fork() or os._exit(0), 0)",
    "posix_spawn": "os.waitpid(os.posix_spawn('/bin/true', ['true'], {}), 0)",
    "subprocess": "import subprocess; subprocess.run(['/bin/true'], check=True)",
}
ON_A_PROCESS = {
    "its arguments": "assert b'120' in open(f'/proc/{PID}/cmdline', 'rb').read()",
    "its environment": "assert b'sample secret' in open(f'/proc/{PID}/environ', 'rb').read()",
    "its open files": "os.readlink(f'/proc/{PID}/fd/0')",
    "its priority": "os.setpriority(os.PRIO_PROCESS, PID, 19)",
    "its cores": "os.sched_setaffinity(PID, os.sched_getaffinity(0))",
    "its limits": "checked(libc.prlimit(PID, 7, bytes(16), None))",
    "signals on input": "checked(libc.fcntl(os.pipe()[0], 8, PID))",
}
SIGNALS = {
    "kill": "os.kill(PID, signal.SIGTERM)",
    "tgkill": "checked(libc.tgkill(PID, PID, signal.SIGTERM))",
    "sigqueue": "checked(libc.sigqueue(PID, signal.SIGTERM, None))",
    "pidfd": "checked(libc.syscall(424, os.open(f'/proc/{PID}', os.O_RDONLY), 15, None, 0))",
}


def has_input(file):
    return bool(select.select([file], [], [], 0)[0])


@pytest.mark.parametrize("kind", ["tcp", "udp", "unix", "abstract unix"])
def test_no_socket_can_be_reached(sandbox, unconfined, tmp_path_factory, kind):
    family, address = socket.AF_INET, ("127.0.0.1", 0)
    if "unix" in kind:
        family = socket.AF_UNIX
        address = "\0" * (kind != "unix") + str(tmp_path_factory.mktemp("s") / "s")
    style = socket.SOCK_DGRAM if kind == "udp" else socket.SOCK_STREAM
    with socket.socket(family, style) as listener:
        listener.bind(address)
        if kind != "udp":
            listener.listen()
        body = f"s = socket.socket({family:d}, {style:d}); s.connect(ADDRESS); s.send(b'hello')"
        assert_refused(attempt(sandbox, body, ADDRESS=listener.getsockname()))
        assert not has_input(listener)
        result(unconfined, body, ADDRESS=listener.getsockname())
        assert select.select([listener], [], [], 30)[0]


def test_a_socket_pair_cannot_be_aimed_elsewhere(sandbox, unconfined, tmp_path_factory):
    address = str(tmp_path_factory.mktemp("s") / "s")
    body = "socket.socketpair(type=socket.SOCK_DGRAM)[0].sendto(b'hello', ADDRESS)"
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as listener:
        listener.bind(address)
        assert_refused(attempt(sandbox, body, ADDRESS=address))
        result(unconfined, body, ADDRESS=address)
        assert listener.recv(9) == b"hello"


def test_a_failed_name_lookup_is_put_down_to_the_sandbox(sandbox, unconfined):
    body = "return socket.getaddrinfo(b'127.0.0.1', b'http')[0][4][1]"
    assert_refused(attempt(sandbox, body))
    if os.path.exists("/etc/services"):
        assert result(unconfined, body) == 80


@pytest.mark.parametrize("route", STARTS)
def test_no_process_can_be_started(sandbox, unconfined, route):
    assert_refused(attempt(sandbox, STARTS[route]))
    result(unconfined, STARTS[route])


@pytest.mark.parametrize("call", ["system(f': > {F}')", "execl('/bin/sh', 'sh', '-c', f': > {F}')"])
def test_no_shell_can_be_run(sandbox, unconfined, tmp_path, call):
    file = tmp_path / "made"
    attempt(sandbox, f"os.{call}", F=str(file))
    assert not file.exists()
    attempt(unconfined, f"os.{call}", F=str(file))
    assert file.exists()


@pytest.mark.parametrize("route", SIGNALS)
def test_another_process_cannot_be_signalled(sandbox, unconfined, bystander, route):
    assert_refused(attempt(sandbox, SIGNALS[route], PID=bystander.pid))
    assert bystander.poll() is None
    result(unconfined, SIGNALS[route], PID=bystander.pid)
    assert bystander.wait(30) == -signal.SIGTERM


@pytest.mark.parametrize("whom", ["os.getppid()", "0"])
def test_the_server_and_its_own_group_cannot_be_signalled(sandbox, unconfined, whom):
    body = f"os.kill({whom}, 0)"  # signal 0 only asks for permission
    assert_refused(attempt(sandbox, body))
    result(unconfined, body)


@pytest.mark.parametrize("what", ON_A_PROCESS)
def test_another_process_is_out_of_reach(sandbox, unconfined, bystander, what):
    assert_refused(attempt(sandbox, ON_A_PROCESS[what], PID=bystander.pid))
    result(unconfined, ON_A_PROCESS[what], PID=bystander.pid)


def test_another_process_cannot_be_traced(sandbox, unconfined, bystander):
    seize = "checked(libc.ptrace(0x4206, PID, None, None))"
    assert_refused(attempt(sandbox, seize, PID=bystander.pid))
    yama = Path("/proc/sys/kernel/yama/ptrace_scope")
    if yama.exists() and int(yama.read_text()):
        pytest.skip("this kernel forbids the control too")
    result(unconfined, seize, PID=bystander.pid)


def test_a_terminal_cannot_be_written_to(sandbox, unconfined):
    screen, terminal = os.openpty()
    with open(screen, "rb", 0), open(terminal, "rb", 0):
        body = "os.write(os.open(TERMINAL, os.O_WRONLY | os.O_NOCTTY), b'hello')"
        assert_refused(attempt(sandbox, body, TERMINAL=os.ttyname(terminal)))
        assert not has_input(screen)
        result(unconfined, body, TERMINAL=os.ttyname(terminal))
        assert os.read(screen, 9) == b"hello"


def test_typing_is_not_among_the_requests_that_reach_a_device(sandbox, unconfined):
    """On a closed descriptor the kernel answers EBADF, so any other answer is the filter's."""
    body = f"libc.ioctl(50, {termios.TIOCSTI}, b'x'); return os.strerror(ctypes.get_errno())"
    assert result(sandbox, body) == "Inappropriate ioctl for device"
    assert result(unconfined, body) == "Bad file descriptor"


def test_a_submission_is_outside_the_terminals_session_and_has_no_capabilities(sandbox):
    process = sandbox.start(1 << 20)
    try:
        assert process.receive(30)
        assert os.getsid(process.pid) != os.getsid(0)
        status = Path(f"/proc/{process.pid}/status").read_text()
    finally:
        process.kill()
    for line in f"CapEff:\t{0:016}", f"CapPrm:\t{0:016}", "NoNewPrivs:\t1", "Seccomp:\t2":
        assert line in status
