"""report.html in a real browser."""

import shutil

import pytest
from msgspec.structs import replace
from playwright.sync_api import expect, sync_playwright

from judge.course.publishing.page import Page
from judge.course.store.database import open_store
from tests.course.samples import ONLY_SHORT, RIGHT, SQUARE, TRIPLE, write_zip

MARKUP = "<img src=x onerror=alert(1)>"
CODE = "# </script><script>alert(1)</script> <!-- {data} \u2028\n" + TRIPLE


@pytest.fixture
def page():
    chromium = next(
        filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None
    )
    if not chromium:
        pytest.skip("needs Chromium on PATH")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        page, faults = browser.new_context(offline=True).new_page(), []
        for event in "pageerror", "dialog", "console":
            page.on(event, lambda fault: faults.append(fault))
        page.on("request", lambda r: r.url.endswith(".html") or faults.append(r.url))
        yield page
        assert not faults


def test_the_page_shows_sorts_and_searches_a_class_of_any_size(grade, out, tmp_path, page):
    files = {"José.py": RIGHT, "bo.py": ONLY_SHORT, f"{MARKUP}.py": CODE, "cy.py": TRIPLE}
    grade(write_zip(tmp_path / "class.zip", files | {"cy.py": CODE + "# first"}, day=1))
    summary = grade(write_zip(tmp_path / "class.zip", files | {"di.py": SQUARE, "ed.pdf": ""}))
    page.goto((out / "report.html").as_uri())
    names = page.locator("#rows button")
    expect(names).to_have_text([MARKUP, "bo", "cy", "di", "ed", "José"])
    expect(page.locator("#histogram b")).to_have_text(["4", "", "1", *[""] * 7, "1"])
    expect(page.locator(".group")).to_have_text(["examples33%", "short33%", "long16%"])
    expect(page.locator("#mistakes li")).to_contain_text(["tripled · 2", "squared · 1"])

    page.get_by_role("button", name="Total").dblclick()
    expect(names.first).to_have_text("José")
    page.get_by_label("Search").fill("jose")
    expect(names).to_have_text(["José"])
    page.get_by_label("Search").fill("")
    page.get_by_label("Need a look").check()
    expect(names).to_have_text(["ed"])
    page.get_by_label("Need a look").uncheck()
    page.get_by_role("button", name="tripled").click()
    names.first.click()
    expect(page.locator("#work")).to_contain_text("That is three times.")
    assert page.locator(".code pre").last.text_content() == CODE
    page.get_by_role("button", name="Close").click()
    names.last.click()
    first, second = page.locator("#work details").all()
    expect(second).to_contain_text("counts")
    first.locator("summary").click()
    expect(first.get_by_role("listitem")).to_have_text("cy.py: an earlier attempt")
    assert first.locator("pre").last.text_content() == CODE + "# first"

    with open_store(out) as store, (out / "large.html").open("wb") as file:
        large, result = Page(file), next(iter(store.results.all().values()))
        for n in range(5000):
            large.add_student(replace(summary.rows[0], student=f"s{n:04}"), {"double": result})
        large.finish(summary)
    page.goto((out / "large.html").as_uri())
    expect(names).to_have_count(200)  # what keeps it quick
    page.get_by_label("Search").fill("s4999")
    names.click()
    expect(page.locator("#student")).to_contain_text("s4999")
