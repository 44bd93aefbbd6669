import shutil
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.classroom import Classroom
from tests.requirements import skip_outside_ci

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]


@pytest.fixture(scope="module")
def browser_switches():
    return []


# Playwright holds an event loop while it runs, so it must be gone before any asyncio test.
@pytest.fixture(scope="module")
def browser(browser_switches):
    """Chromium, in which classroom.test is an insecure origin on loopback."""
    names = ["chromium", "chromium-browser", "google-chrome"]
    installed = next(filter(None, map(shutil.which, names)), None)
    with sync_playwright() as playwright:
        path = installed or playwright.chromium.executable_path
        if not Path(path).exists():
            skip_outside_ci("needs Chromium on the PATH, or `playwright install chromium`")
        chromium = playwright.chromium.launch(
            executable_path=path,
            args=["--host-resolver-rules=MAP classroom.test 127.0.0.1", *QUIET, *browser_switches],
        )
        yield chromium
        chromium.close()


@pytest.fixture
def classroom(browser, server):
    """Fails the test if any of its pages threw an error or broke the content security policy."""
    classroom = Classroom(browser, server)
    yield classroom
    classroom.close()
    assert classroom.errors == []
