"""Where a site listens, and the address by which people reach it."""

import errno
import ipaddress
import socket
from urllib.parse import urlsplit

from msgspec import Struct

from judge.errors import UsageError

LOOPBACK = "127.0.0.1"
USUAL_PORT = 8400
BACKLOG = 2048


class Address(Struct, frozen=True):
    origin: str
    """Such as `https://judge.example.edu`."""
    hosts: list[str]
    """Every name that a request may ask for."""
    port: int
    is_local: bool
    """Whether only this machine can reach it."""

    @property
    def is_secure(self) -> bool:
        return self.origin.startswith("https:")

    def link(self, token: str) -> str:
        return f"{self.origin}/?token={token}"


def listen(host: str, port: int | None) -> socket.socket:
    """Without a port it takes the usual one, or any that is free."""
    if port is not None and not 0 <= port < 1 << 16:
        raise UsageError(f"--port takes a number from 0 to 65535, not {port}")
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        wanted = USUAL_PORT if port is None else port
        return socket.create_server((host, wanted), family=family, backlog=BACKLOG)
    except OSError as error:
        if port is None and error.errno == errno.EADDRINUSE:
            return listen(host, 0)
        cause = (error.strerror or str(error)).partition(" (while")[0]
        raise UsageError(f"can't listen on {host}, port {wanted}: {cause}") from None


def address_of(listener: socket.socket, host: str, url: str | None) -> Address:
    bound, port = listener.getsockname()[:2]
    ip = ipaddress.ip_address(bound)
    name = socket.gethostname().lower() if ip.is_unspecified else _bracketed(host.lower())
    hosts = [name, "localhost", LOOPBACK, "[::1]"]
    if url is None:
        origin = f"http://{name}" if port == 80 else f"http://{name}:{port}"
        return Address(origin, hosts, port, ip.is_loopback)
    parts = urlsplit(url.lower())
    origin = f"{parts.scheme}://{parts.netloc}"
    if (
        parts.scheme not in ("http", "https")
        or not parts.hostname
        or origin != url.lower().rstrip("/")
    ):
        raise UsageError("--url takes an address with no path, such as https://judge.example.edu")
    return Address(origin, [_bracketed(parts.hostname), *hosts], port, is_local=False)


def _bracketed(host: str) -> str:
    return f"[{host}]" if ":" in host else host
