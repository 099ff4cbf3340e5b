"""A real `judge serve`, and a client for it."""

import csv
import http.client
import json
import os
import shutil
import signal
import subprocess
import sys
import tempfile
from typing import NamedTuple
from urllib.parse import urlsplit

from tests.support import write_problem

SECRET = "only in the reference"
DOUBLE = "def double(x):\n    return 2 * x\n"
TRIPLE = "def double(x):\n    return 3 * x\n"


class Answer(NamedTuple):
    status: int
    headers: http.client.HTTPMessage
    text: str

    @property
    def json(self):
        return json.loads(self.text)


class Client:
    def __init__(self, link):
        self.link = link
        self.origin, _, self.token = link.partition("/?token=")

    def ask(self, path, body=None, *, token=True, **headers):
        """A body makes it a POST. Underscores in a header's name stand for hyphens."""
        headers = {name.replace("_", "-"): value for name, value in headers.items()}
        if token:
            headers["Authorization"] = f"Bearer {self.token}"
        data = json.dumps(body) if isinstance(body, dict) else body
        connection = http.client.HTTPConnection(urlsplit(self.origin).netloc, timeout=120)
        try:
            connection.request("GET" if body is None else "POST", path, data, headers)
            answer = connection.getresponse()
            return Answer(answer.status, answer.headers, answer.read().decode())
        finally:
            connection.close()

    def sign_in(self):
        """Opens the link. Returns the options for `ask` that make it that browser's."""
        cookie = self.ask(f"/?token={self.token}", token=False).headers["Set-Cookie"]
        return {"token": False, "Cookie": cookie.partition(";")[0]}

    def submit(self, slug, source):
        return self.ask(f"/api/problems/{slug}/submissions", {"source": source})

    def upload(self, slug, name, data):
        head = f'--edge\r\nContent-Disposition: form-data; name="file"; filename="{name}"\r\n\r\n'
        body = head.encode() + data + b"\r\n--edge--\r\n"
        kind = "multipart/form-data; boundary=edge"
        return self.ask(f"/api/problems/{slug}/submissions", body, Content_Type=kind)

    def submissions(self, slug):
        return self.ask(f"/api/problems/{slug}/submissions").json


def links_in(out):
    """A client for each student, by name."""
    with (out / "links.csv").open(encoding="utf-8-sig", newline="") as file:
        return {row["student"]: Client(row["link"]) for row in csv.DictReader(file)}


def write_class(folder, names, terms=""):
    """An assignment of `double` and `twice`, whose functions have one name. Returns its options."""
    write_problem(
        folder, mistakes=[{"name": "tripled", "replace": ["2", "3"], "message": "Three."}]
    )
    shutil.copy(folder / "problems/double.yaml", folder / "problems/twice.yaml")
    for name in "double", "twice":
        (folder / f"solutions/{name}.py").write_text(f"{DOUBLE}# {SECRET}\n")
    roster = [f"{name},{number}\n" for number, name in enumerate(names, 101)]
    (folder / "roster.csv").write_text("student,id\n" + "".join(roster))
    head = "name: Homework 3\nproblems: {double: 30, twice: 10}\nroster: roster.csv\n"
    (folder / "hw3.yaml").write_text(f"{head}timezone: UTC\n{terms}")
    return "-a", "hw3.yaml", "--out", "hw3"


class Server(Client):
    """It is also the client of whoever started it."""

    def __init__(self, folder, *words, port=0, python=(sys.executable,)):
        self.folder, self._words, self._python = folder, words, python
        self._log = tempfile.TemporaryFile("w+")  # noqa: SIM115
        self.start(port)

    def start(self, port=None, *more):
        port = urlsplit(self.origin).port if port is None else port
        words = "serve", "--no-browser", "--port", port, *self._words, *more
        self.process = subprocess.Popen(
            [*self._python, "-m", "judge", *map(str, words)],
            cwd=self.folder,
            env=os.environ | {"XDG_DATA_HOME": str(self.folder / "data")},
            stdout=subprocess.PIPE,
            stderr=self._log,
            text=True,
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )
        link = self.process.stdout.readline().strip()
        assert link, self.log
        super().__init__(link)

    @property
    def log(self):
        return os.pread(self._log.fileno(), 1 << 20, 0).decode()

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.kill()
        self._log.close()
