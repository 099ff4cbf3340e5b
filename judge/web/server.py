"""Serves a site with waitress until it is interrupted."""

import html
import logging
import secrets
import socket
import threading
import webbrowser
from contextlib import suppress
from pathlib import Path
from typing import Any

from waitress import wasyncore
from waitress.server import create_server

from judge.web.address import BACKLOG, Address
from judge.web.http.application import application
from judge.web.site.base import Site
from judge.web.site.limits import MAX_AT_ONCE, MAX_REQUEST_BYTES

MAX_CONNECTIONS = 4000
SPARE_THREADS = 8 * MAX_AT_ONCE  # for pages, and for the few who have many requests waiting
MAX_THREADS = 1000


def serve(site: Site, listener: socket.socket, address: Address) -> None:
    logging.basicConfig(format="judge: %(message)s")
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    logging.getLogger("django").setLevel(logging.ERROR)
    # A browser sends a cookie to every port of a host, and another user may listen on one. So
    # on loopback the pages and their cookie have a path that nobody else knows. It is new at
    # each start, since whoever held the port meanwhile has heard from every open tab.
    prefix = f"/{secrets.token_hex(6)}" if address.is_local else ""
    connections: dict[int, Any] = {}
    create_server(
        application(site, address, prefix),
        map=connections,
        sockets=[listener],
        url_prefix=prefix,
        url_scheme="https" if address.is_secure else "http",
        # A submission holds its thread until it is graded, and pages must load meanwhile.
        threads=min(len(site.people.tokens) + SPARE_THREADS, MAX_THREADS),
        connection_limit=_connection_limit(),
        backlog=BACKLOG,
        max_request_body_size=MAX_REQUEST_BYTES,
        ident="judge",
    )
    site.resume()
    # Waitress's own `run` would wait for work that is being graded. The next start takes that up.
    with suppress(KeyboardInterrupt):
        wasyncore.loop(timeout=1, use_poll=True, map=connections)


def open_browser(link: str, folder: Path) -> None:
    """By way of a private file, since any user can read the arguments that a browser is given."""
    page, target = folder / "open.html", html.escape(link)
    page.touch(0o600)
    page.write_text(f'<meta http-equiv="refresh" content="0; url={target}">', "utf-8")
    threading.Thread(target=webbrowser.open, args=[page.absolute().as_uri()], daemon=True).start()


def _connection_limit() -> int:
    """Each connection may need a second file for its body, and grading needs some too."""
    try:
        import resource
    except ImportError:
        return 500  # what `select` can watch on Windows
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = 2 * MAX_CONNECTIONS + 200
    allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, allowed), hard))
    return max((allowed - 200) // 2, 20)
