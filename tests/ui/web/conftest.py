import os
import shutil

import pytest
from playwright.sync_api import sync_playwright

from tests.ui.web.browsing import LiveBox


@pytest.fixture(scope="module")
def chromium():
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    if not program and not os.environ.get("NEEDS_BROWSER"):
        pytest.skip("needs Chromium, which .ci/run installs")
    options = ["--host-resolver-rules=MAP box.test 127.0.0.1", "--no-proxy-server"]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=options)


@pytest.fixture
def box(tmp_path):
    box = LiveBox(tmp_path)
    yield box
    box.close()
