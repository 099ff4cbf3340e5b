"""Chromium, for the tests of the web judge and of the class report."""

import shutil
from contextlib import contextmanager

import pytest
from playwright.sync_api import sync_playwright

MARKUP = "<img src=x onerror=alert(1)>"

# Chromium's own window costs more than the pages do.
_UNUSED = "WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI,PreloadTopChromeWebUI,RenderDocument"
_THRIFTY = [
    *("--disable-gpu", "--disable-software-rasterizer", "--process-per-site"),
    f"--disable-features={_UNUSED},SpareRendererForSitePerProcess",
]


@contextmanager
def chromium():
    names = "chromium", "chromium-browser", "google-chrome"
    if not (path := next(filter(None, map(shutil.which, names)), None)):
        pytest.skip("needs Chromium on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=_THRIFTY)
