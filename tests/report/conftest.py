import shutil

import pytest

from evolve.report.contents import gather
from evolve.report.page import render
from tests.audit.conftest import evolver, library  # noqa: F401

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")


@pytest.fixture(scope="module")
def browser(tmp_path_factory):
    if not CHROMIUM:
        pytest.skip("no browser: put `chromium` on the path")
    from playwright.sync_api import sync_playwright

    environment = {"HOME": str(tmp_path_factory.mktemp("browser")), "PATH": "/usr/bin:/bin"}
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, env=environment)


@pytest.fixture
def visit(browser, tmp_path):
    """Opens an Evolver's report. Any request, dialog, script error or breach of the CSP fails the test."""
    path, trouble = tmp_path / "report.html", []
    context = browser.new_context(offline=True, permissions=["clipboard-read", "clipboard-write"])
    context.set_default_timeout(15_000)

    def open(source, address=""):
        path.write_text(render(gather(source)), encoding="utf-8")
        page = context.new_page()
        page.on("request", lambda request: request.url.startswith(path.as_uri()) or trouble.append(request))
        for event in ("console", "pageerror", "dialog"):
            page.on(event, lambda happening: trouble.append(happening))
        page.goto(f"{path.as_uri()}#{address}")
        return page

    yield open
    context.close()
    assert not trouble
