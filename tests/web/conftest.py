import shutil
from datetime import datetime, timedelta, timezone

import pytest
from msgspec.structs import replace
from playwright.sync_api import expect

import judge
from judge import storage
from judge.problem.practice import read_practice
from judge.problem.supplies import Supplies
from judge.suite.model import Suite
from tests.browser import MARKUP, chromium
from tests.support import write_problem
from tests.web.support import Server, links_in, write_class


def write_needy(original, copy):
    """A copy of a kit's problem, as if its author had a package that this machine lacks."""
    kept = read_practice(original)
    suite = replace(storage.unseal(kept.suite, Suite), supplies=Supplies(packages=("absent",)))
    copy.write_bytes(replace(kept, suite=storage.seal(suite)).to_bytes())


@pytest.fixture(scope="session")
def practice(tmp_path_factory, sandbox):
    """A learner's site, beside a problem of their own, a broken one and a kit."""
    folder, author = tmp_path_factory.mktemp("learner"), tmp_path_factory.mktemp("author")
    statement = f"{MARKUP} $\\text{{{MARKUP}}} \\href{{javascript:alert(1)}}{{x}}$"
    write_problem(folder, title=f"Double {MARKUP}", statement=statement, hints=[MARKUP])
    (folder / "problems/broken.yaml").write_text("title: [")
    kept = write_problem(
        author, title="From a kit", hints=["Times two."], requirements=["Be brief."]
    )
    kept = kept.rename(kept.with_name("twice.yaml"))
    (author / "solutions/double.py").rename(author / "solutions/twice.py")
    judge.export_student([kept], author / "kit", sandbox=sandbox)
    shutil.move(author / "kit/judge-kit", folder)
    write_needy(folder / "judge-kit/twice.practice", folder / "judge-kit/unmet.practice")
    with Server(folder) as server:
        yield server


@pytest.fixture(scope="session")
def classroom(tmp_path_factory):
    """The site of a class whose deadline passed an hour ago. Each test has students of its own."""
    folder, due = tmp_path_factory.mktemp("class"), datetime.now(timezone.utc) - timedelta(hours=1)
    names = ["Ana", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ida", "Jo", f"Kim {MARKUP}"]
    terms = f"due: {due:%Y-%m-%d %H:%M}\nlate: {{per_day: 10%}}\nextensions:\n  Cy: 1d\n"
    with Server(folder, *write_class(folder, names, terms)) as server:
        server.students = links_in(folder / "hw3")
        yield server


@pytest.fixture(scope="module")
def browser():
    expect.set_options(timeout=30_000)
    with chromium() as browser:
        yield browser


@pytest.fixture
def context(browser):
    """A script's error, a breach of the policy or a request to another host fails the test."""
    context, faults = browser.new_context(viewport={"width": 1000, "height": 600}), []
    context.on("weberror", lambda fault: faults.append(fault.error))
    context.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))
    context.on("console", lambda m: "Content Security Policy" in m.text and faults.append(m.text))
    context.on("request", lambda r: "://127.0.0.1:" in r.url or faults.append(r.url))
    yield context
    context.close()
    assert not faults
