import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.engines import missing_engine

expect.set_options(timeout=60_000)  # a limit for a hang, not a measure of speed


@pytest.fixture(scope="module")
def browser():
    if not (chromium := shutil.which("chromium")):
        missing_engine("this needs Chromium: `apt install chromium`")
    with sync_playwright() as playwright:
        offline = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
        yield playwright.chromium.launch(executable_path=chromium, args=[offline])


@pytest.fixture
def page(browser):
    opened, faults = browser.new_page(), []
    opened.on("pageerror", lambda error: faults.append(error))
    opened.on("dialog", lambda dialog: faults.append(dialog.message))
    yield opened
    opened.close()
    assert faults == []
