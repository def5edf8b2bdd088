import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from filelock import FileLock


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The built site, in every language. NPSTRUCTS_TEST_SITE names a prebuilt one."""
    if prebuilt_directory := os.environ.get("NPSTRUCTS_TEST_SITE"):
        return Path(prebuilt_directory).resolve()
    shared_directory = tmp_path_factory.getbasetemp()
    if "PYTEST_XDIST_WORKER" in os.environ:
        shared_directory = shared_directory.parent
    output_directory = shared_directory / "built site"
    log_path = shared_directory / "build-failure.txt"
    with FileLock(shared_directory / "site.lock"):
        if not output_directory.exists() and not log_path.exists():
            command = [sys.executable, "-m", "structs", "build", "--out", output_directory]
            result = subprocess.run(command, capture_output=True, check=False)
            if result.returncode or b"WARNING" in result.stderr:
                log_path.write_bytes(result.stderr)
    if log_path.exists():
        pytest.fail(log_path.read_text(encoding="utf-8"), pytrace=False)
    return output_directory


@pytest.fixture(scope="session")
def browser():
    from playwright.sync_api import sync_playwright

    executable = shutil.which("chromium") or shutil.which("google-chrome")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=executable, args=["--no-sandbox"])


@pytest.fixture
def page(browser):
    """A new tab, 1280 px wide. An error in a script fails the test."""
    errors = []
    with browser.new_context(viewport={"width": 1280, "height": 800}) as context:
        context.set_default_timeout(15_000)
        tab = context.new_page()
        tab.on("pageerror", lambda error: errors.append(error))
        yield tab
    assert not errors
