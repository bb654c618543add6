import os
import shutil

import pytest
from playwright.sync_api import sync_playwright

from mixwright.evaluate.results import Answer, CaseResult, Evaluation, Understanding, save_evaluation
from mixwright.spec.matching import Basis
from tests.builders import NOW, track
from tests.fakes.spotify_fixtures import spotify  # noqa: F401
from tests.make.conftest import shelf  # noqa: F401
from tests.mix.conftest import empty_scene, scene  # noqa: F401
from tests.web.serving import serve

OFFLINE = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


@pytest.fixture
def page(home):
    with serve() as page:
        yield page


@pytest.fixture(scope="module")
def browser():
    """Module scope, because Playwright holds an event loop open that other areas' tests need."""
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if not chromium:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("there is no chromium on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=OFFLINE)


@pytest.fixture
def tab(browser, page):
    """A browser tab on the page. A script error or a breach of the content policy fails the test."""
    with browser.new_context(base_url=page.url) as context:
        tab, faults = context.new_page(), []
        tab.on("pageerror", faults.append)
        tab.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
        yield tab
    assert not faults


@pytest.fixture
def pairs(workspace):
    """An evaluation of three requests, each answered by two arms."""

    def case(number):
        answers = {
            arm: Answer(status="ok", tracks=(track(f"{title} {number}"),))
            for arm, title in [("solver", "Harbour"), ("greedy", "Meadow")]
        }
        reading = Understanding(rules=(), answer=Answer(status="ok"))
        facts = {"expect": "ok", "rules": (), "basis": Basis(now=NOW), "reading": reading}
        return CaseResult(id=f"c{number}", words=f"mood {number}", answers=answers, **facts)

    about = {"version": "0", "library": "", "case_set": "", "seed": 1, "not_run": {}, "skipped": {}}
    save_evaluation(workspace, Evaluation(id="1", created_at=NOW, cases=tuple(map(case, range(3))), **about))
