"""Takes docs/web.png from a real run: `python -m docs.draw_web`. It needs Chromium on PATH."""

import shutil
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.support import ROOT
from tests.web.support import Server

with tempfile.TemporaryDirectory() as home, Server(Path(home)) as site, sync_playwright() as driver:
    browser = driver.chromium.launch(executable_path=shutil.which("chromium"))
    page = browser.new_page(viewport={"width": 1360, "height": 920})
    page.goto(site.link)
    page.get_by_role("link", name="Fine-tuning a BERT").click()
    page.locator("#saved:not(:empty)").wait_for()
    page.locator("#editor").click()
    page.keyboard.press("Control+a")
    source = (ROOT / "examples/summed_gradient.py").read_text()
    page.keyboard.insert_text(source[source.index("import") :])
    page.locator("#submit").click()
    page.get_by_text("Likely cause").wait_for()
    page.get_by_text("Saved", exact=True).wait_for()
    page.locator("#visualization-title").evaluate("title => title.scrollIntoView()")
    page.mouse.move(0, 0)
    page.screenshot(path=ROOT / "docs/web.png")
