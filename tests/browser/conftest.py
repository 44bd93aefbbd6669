import shutil

import pytest
from playwright.sync_api import sync_playwright

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]


# Playwright holds an event loop while it runs, so it must be gone before any asyncio test.
@pytest.fixture(scope="module")
def browser():
    """Chromium, in which classroom.test is an insecure origin on loopback."""
    names = ["chromium", "chromium-browser", "google-chrome"]
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(
            executable_path=next(filter(None, map(shutil.which, names)), None),
            args=["--host-resolver-rules=MAP classroom.test 127.0.0.1", *QUIET],
        )
        yield chromium
        chromium.close()
