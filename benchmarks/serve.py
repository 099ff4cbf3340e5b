"""The web judge over HTTP: one verdict, a class that submits at once, and a kill meanwhile."""

import asyncio
import csv
import json
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

import psutil

from benchmarks.classes import PROBLEM, write_class
from benchmarks.timing import IMPORT_NUMPY, JUDGE, seconds

STUDENTS = 300
GRADED = 1000  # `grade` is timed on its usual class, so that its start-up counts for little
ROUNDS = 30
PATH = f"/api/problems/{PROBLEM}/submissions"


async def ask(link, path, body=None):
    """A client that costs next to nothing, since it shares the machine with the server."""
    address, data = urlsplit(link), json.dumps(body).encode() if body else b""
    reader, writer = await asyncio.open_connection(address.hostname, address.port)
    head = (
        f"{'POST' if body else 'GET'} {path} HTTP/1.0\r\nHost: {address.netloc}\r\n"
        f"Authorization: Bearer {address.query.removeprefix('token=')}\r\n"
        f"Content-Length: {len(data)}\r\n\r\n"
    )
    try:
        writer.write(head.encode() + data)
        head, _, answer = (await reader.read()).partition(b"\r\n\r\n")
    finally:
        writer.close()
    if not head.startswith(b"HTTP/1.0 200"):
        raise ConnectionError(head[:40])
    return json.loads(answer)


class Site:
    def __init__(self, home, out):
        command = [JUDGE, "serve", "-a", home / "hw.yaml", "--out", home / out, "--port", "0"]
        self.process = psutil.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        self.link = self.process.stdout.readline().decode().strip()
        with (home / out / "links.csv").open(encoding="utf-8-sig") as file:
            self.links = {row["student"]: row["link"] for row in csv.DictReader(file)}

    def __enter__(self):
        return self

    def __exit__(self, *error):
        with suppress(psutil.NoSuchProcess):
            self.process.kill()
        self.process.wait()

    def cpu_seconds(self):
        family = [self.process, *self.process.children(recursive=True)]
        total = 0
        for member in family:
            with suppress(psutil.NoSuchProcess):
                total += sum(member.cpu_times()[:4])
        return total

    async def all_submit(self, sources, kill_after=None):
        """The answers that came, by student."""
        answers = {}

        async def submit(name):
            with suppress(OSError, ValueError):
                answers[name] = await ask(self.links[name], PATH, {"source": sources[name]})
                if len(answers) == kill_after:
                    self.process.kill()

        await asyncio.gather(*map(submit, self.links))
        return answers


def one_at_a_time(site, sources):
    """Median seconds to a verdict, and to import NumPy, taken in turns."""
    verdicts, imports = [], []
    for name in list(site.links)[: ROUNDS + 1]:
        started = time.perf_counter()
        asyncio.run(ask(site.links[name], PATH, {"source": sources[name]}))
        verdicts.append(time.perf_counter() - started)
        imports.append(seconds(IMPORT_NUMPY))
    return statistics.median(verdicts[1:]), statistics.median(imports[1:])


def all_at_once(site, sources, right):
    """Seconds and CPU seconds for each student."""
    cpu, started = site.cpu_seconds(), time.perf_counter()
    answers = asyncio.run(site.all_submit(sources))
    took, cpu = time.perf_counter() - started, site.cpu_seconds() - cpu
    accepted = {name: each["report"]["verdict"] == "accepted" for name, each in answers.items()}
    assert accepted == {name: right[name] for name in site.links}
    return took / STUDENTS, cpu / STUDENTS


def killed_under_load(home, sources, right):
    """How many were acknowledged, how many were stored, and how many of the first were lost."""
    with Site(home, "killed") as site:
        answers = asyncio.run(site.all_submit(sources, kill_after=STUDENTS // 3))
    with Site(home, "killed") as site:
        while asyncio.run(ask(site.link, "/api/class"))["waiting"]:
            time.sleep(0.2)
        kept = {name: asyncio.run(ask(link, PATH)) for name, link in site.links.items()}
    stored = {name: own[0] for name, own in kept.items() if own}
    for name, each in stored.items():
        assert (each["source"], each["verdict"] == "accepted") == (sources[name], right[name])
    seconds([JUDGE, "grade", "-a", home / "hw.yaml", "--out", home / "killed"])
    lines = (home / "killed/results.jsonl").read_text().splitlines()
    assert {json.loads(line)["student"] for line in lines} == stored.keys()
    lost = [name for name in answers if stored.get(name, {}).get("id") != answers[name]["id"]]
    return len(answers), len(stored), len(lost)


def main(home):
    right = write_class(home / "class", GRADED)
    names = sorted(right)[:STUDENTS]
    sources = {name: (home / "class" / f"{name}.py").read_text() for name in names}
    (home / "roster.csv").write_text("\n".join(["student", *names]))
    (home / "hw.yaml").write_text(f"problems: [{PROBLEM}]\nroster: roster.csv\n")
    grading = seconds([JUDGE, "grade", home / "class", "-p", PROBLEM, "--out", home / "graded"])
    with Site(home, "served") as site:
        verdict, numpy = one_at_a_time(site, sources)
        each, cpu = all_at_once(site, sources, right)
    acknowledged, stored, lost = killed_under_load(home, sources, right)
    rate, grades = 1 / each, GRADED / grading
    print("| what | measured | against | ratio | target |\n|---|---:|---:|---:|---:|")
    print(
        f"| Submit to verdict, median | {1000 * verdict:.0f} ms "
        f"| {1000 * numpy:.0f} ms to import NumPy | {verdict / numpy:.2f} | at most 0.5 |"
    )
    print(
        f"| {STUDENTS} students at once | {rate:.0f} a second, {1000 * cpu:.0f} ms of CPU each "
        f"| {grades:.0f} a second in `grade` | {rate / grades:.2f} | at least 0.5 |"
    )
    print(f"\nKilled under that load: {acknowledged} acknowledged, {stored} stored, {lost} lost.")
    return lost


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        sys.exit(main(Path(temporary)))
