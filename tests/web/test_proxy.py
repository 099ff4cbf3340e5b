"""The guide's nginx set-up, with a certificate and ports of the test's own."""

import json
import re
import shutil
import socket
import ssl
import subprocess
from http.cookiejar import CookieJar
from urllib import request
from urllib.error import HTTPError

import pytest

from tests.support import ROOT, eventually
from tests.web.support import DOUBLE, Server, links_in, write_class

NGINX = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
pytestmark = pytest.mark.skipif(not NGINX or not shutil.which("openssl"), reason="needs nginx")


def configure(folder, port, upstream):
    text = re.search(r"```nginx\n(.*?)```", (ROOT / "docs/web.md").read_text(), re.DOTALL)[1]
    ours = {"listen 443": f"listen 127.0.0.1:{port}", "judge.example.edu": "localhost"}
    ours |= {":8400": f":{upstream}", "/etc/ssl/judge": str(folder), "/var/log/nginx": str(folder)}
    for old, new in ours.items():
        assert old in text
        text = text.replace(old, new)
    kinds = "client_body", "proxy", "fastcgi", "uwsgi", "scgi"
    temporary = "".join(f"{kind}_temp_path {folder}/{kind};" for kind in kinds)
    head = f"daemon off; master_process off; pid {folder}/nginx.pid; events {{}}"
    (folder / "nginx.conf").write_text(f"{head} http {{ access_log off; {temporary} {text} }}")
    key = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -keyout key.pem"
    name = "-out fullchain.pem -subj /CN=localhost -addext subjectAltName=DNS:localhost"
    subprocess.run(
        ["openssl", *f"{key} {name}".split()], cwd=folder, check=True, capture_output=True
    )


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def test_a_student_signs_in_and_submits_over_https_and_no_log_has_a_token(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as a, socket.create_server(("127.0.0.1", 0)) as b:
        port, upstream = a.getsockname()[1], b.getsockname()[1]
    configure(tmp_path, port, upstream)
    origin, cookies = f"https://localhost:{port}", CookieJar()
    trusting = request.HTTPSHandler(
        context=ssl.create_default_context(cafile=tmp_path / "fullchain.pem")
    )
    browser = request.build_opener(
        request.ProxyHandler({}), trusting, request.HTTPCookieProcessor(cookies)
    )
    command = [NGINX, "-e", tmp_path / "start.log", "-c", tmp_path / "nginx.conf"]
    options = *write_class(tmp_path, ["Ana"]), "--url", origin, "--jobs", 1
    with Server(tmp_path, *options, port=upstream) as server, subprocess.Popen(command) as nginx:
        try:
            eventually(lambda: is_listening(port))
            ana = links_in(tmp_path / "hw3")["Ana"]
            assert ana.origin == server.origin == origin
            with browser.open(ana.link) as page:
                assert page.url == f"{origin}/"
                html = page.read().decode()
            csrf = re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', html)[1]
            assert len(cookies) == 2 and all(cookie.secure for cookie in cookies)

            def submit(sender):
                headers = {
                    "X-CSRFToken": csrf,
                    "Origin": sender,
                    "Content-Type": "application/json",
                }
                body = json.dumps({"source": DOUBLE + "#" * 1_040_000}).encode()
                return browser.open(
                    request.Request(f"{origin}/api/problems/double/submissions", body, headers)
                )

            with submit(origin) as answer:
                assert json.load(answer)["report"]["verdict"] == "accepted"
            with pytest.raises(HTTPError, match="403"):
                submit(f"http://localhost:{port}")
            server.kill()
            with pytest.raises(HTTPError, match="502"):
                browser.open(ana.link)  # nginx's usual error log would quote this request
        finally:
            nginx.terminate()
        logs = server.log + "".join(file.read_text() for file in tmp_path.glob("*.log"))
    assert "GET / 302" in logs and ana.token not in logs
