"""The report, in headless Chromium."""

import sqlite3
from contextlib import closing
from pathlib import Path

from playwright.sync_api import expect

from evolve import Evolver
from evolve.model.folders import File, Folder
from evolve.model.proposals import Proposal
from evolve.model.report import Cell, HeatMap, LineChart, ReportSection, Series, Table, Text
from evolve.model.scans import Finding
from evolve.model.skills import Scope
from tests.builders import AGENT, plugin, skill

TRANSCRIPTS = Path(__file__).parents[2] / "examples/transcripts"
HOSTILE = """"'></pre></template></script></svg><img src=//x.invalid/a onerror=alert(1)>{{ 7*7 }}&lt;"""


def shown(page):
    return page.locator("main > section:visible")


def section_of(text):
    blocks = [
        Text(title=text, text=text),
        Table(columns=[text, "Runs"], rows=[[text, 1200], ["idle", None]]),
        HeatMap(
            cells=[Cell(row=text, column="api", value=1, label=text), Cell(row="b", column=text, value=0)]
        ),
        LineChart(series=[Series(name=text, points=[(1, 0.4), (2, 0.9)])], x_label=text, threshold=0.8),
    ]
    return ReportSection(name=text, title=text, blocks=blocks)


def test_it_shows_what_waits_and_the_command_that_decides_it(visit, evolver, cli):
    evolver.learn(TRANSCRIPTS)
    page = visit(evolver)
    expect(page.locator("#overview .legend")).to_contain_text("pytest: command not found")
    page.get_by_role("link", name="Failures").first.click()
    expect(shown(page).locator("tbody tr")).to_have_count(len(evolver.patterns()))
    page.get_by_role("link", name="Waiting").first.click()
    for text in ("The fix skips work or a check.", "+name: pass-no-verify", "check licence headers"):
        expect(shown(page)).to_contain_text(text)
    page.get_by_role("button", name="evolve approve").click()
    expect(page.locator(".copied")).to_be_visible()
    cli(*page.evaluate("navigator.clipboard.readText()").split()[1:], "--yes")
    assert not evolver.held()


def test_lineage_leads_from_a_merge_to_its_parents_and_their_evidence(visit, library):
    page = visit(library, "skill/build")
    expect(shown(page).locator(".stats")).to_contain_text(f"{library.curation.score('build').value:.2f}")
    shown(page).locator(".graph").get_by_text("build-bad@1").click()
    expect(shown(page).locator("h1")).to_have_text("build-bad")
    expect(shown(page).locator(".graph")).to_contain_text("merged from it")
    expect(shown(page).locator(".step")).to_contain_text(["make tests", "make test"])
    page.go_back()
    expect(shown(page).locator("h1")).to_have_text("build")


def test_a_version_shows_its_diff_its_waivers_and_who_approved_it(visit, library):
    page = shown(visit(library, "skill/style@2"))
    version = page.locator("[data-number='2']")
    expect(version.locator(".removed")).to_have_text("-Use tabs.")
    expect(version.locator(".added")).to_have_text("+Use spaces.")
    expect(version.locator(".findings")).to_contain_text(f"Waived by {library.actor}: We agreed on it.")
    expect(page.locator(".graph")).to_contain_text(f"Let in by {library.actor}")


def test_search_and_links_work_by_keyboard(visit, library):
    page = visit(library)
    page.keyboard.type("/SPACES use")
    expect(shown(page).locator("tbody a")).to_have_text(["style"])
    page.keyboard.press("Enter")
    page.keyboard.press("Enter")
    expect(shown(page).locator("h1")).to_have_text("style")
    expect(shown(page).locator("h1")).to_be_focused()
    page.keyboard.type("/agreed approved")
    expect(shown(page).locator("h1")).to_have_text("Ledger")
    expect(shown(page).locator("tbody tr")).to_contain_text(["style@2"])
    page.keyboard.type(" zebra")
    expect(shown(page).get_by_role("status")).to_have_text("Nothing matches.")


def test_a_long_list_comes_a_page_at_a_time_and_is_searched_whole(visit, evolver):
    evolver.submit(*(skill(f"Step {n}.", f"skill-{n:03}") for n in range(105)))
    evolver.reject("skill-000")
    page = visit(evolver, "skills")
    rows = shown(page).locator("tbody tr")
    expect(rows).to_have_count(100)
    page.get_by_role("searchbox").fill("skill-104")
    expect(rows).to_have_count(1)
    page.get_by_role("searchbox").clear()
    page.get_by_role("button", name="Show more").click()
    expect(rows).to_have_count(105)
    page.get_by_role("button", name="pending").click()
    expect(rows).to_contain_text(["skill-000"])


def test_hostile_text_stays_text_on_every_page(visit, home):
    with Evolver.open(home, plugins=[plugin(sections=[section_of(HOSTILE)])]) as evolver:
        for n in range(3):
            with evolver.episode(id=f"{n}{HOSTILE}", agent=HOSTILE, project=HOSTILE) as episode:
                episode.tool_failed(HOSTILE, {"command": HOSTILE}, f"Error: {HOSTILE}")
        evolver.learn()
        notes = File(path="<img src=x>.md", data=f"{HOSTILE}\n\x1b[2J\u202e\U000e0041".encode())
        folder = Folder.of("odd", HOSTILE, HOSTILE, notes)
        concern = Finding(rule="doubt", reason=HOSTILE, excerpt=HOSTILE)
        evolver.submit(Proposal(content=folder, source=HOSTILE, concerns=(concern,)), actor=AGENT)
        with evolver.change() as change:
            change.set_scope("odd", Scope(projects=(HOSTILE,)), HOSTILE)
        page = visit(evolver)
    for tab in page.locator("nav a").all():
        tab.click()
        expect(tab).to_have_attribute("aria-current", "page")
        expect(shown(page)).to_contain_text("<img src=")
    page.evaluate("location.hash = 'skill/odd'")
    expect(page.locator("#skill")).to_contain_text(HOSTILE)
    expect(page.locator("#skill")).to_contain_text(r"\x1b[2J\u202e\U000e0041")
    assert (page.locator("img, [onerror]").count(), page.locator("script").count()) == (0, 1)


def test_a_plugins_blocks_are_drawn_and_a_broken_plugin_is_named(visit, home):
    flat = LineChart(series=[Series(name="one", points=[(0, 0)]), Series(name="none", points=[])])
    sections = [
        section_of("Routes"),
        ReportSection(name="flat", title="Flat", blocks=[flat, HeatMap(cells=[])]),
    ]
    broken = plugin(sections=(1 / 0 for _ in "x"), commands=[])
    unused = ReportSection(name="unused", title="Unused")
    with Evolver.open(home, plugins=[plugin(sections=[*sections, unused]), broken]) as evolver:
        page = visit(evolver, "plugin/Routes")
    expect(page.locator("nav")).not_to_contain_text("Unused")
    expect(page.locator("main > .notice")).to_contain_text("division by zero")
    expect(shown(page).locator("td.number")).to_have_text(["1,200", "–"])
    expect(shown(page).locator(".heat .shade-5")).to_have_text("Routes")
    first, second, line = (
        mark.bounding_box()["y"] for mark in shown(page).locator("circle, .threshold line").all()[::-1]
    )
    assert first < line < second


def test_an_altered_store_is_shown_as_altered(visit, library, home):
    with closing(sqlite3.connect(home / "evolve.db")) as db, db:
        db.execute("UPDATE blobs SET data = ? WHERE data = ?", (b"worse", b"bad"))
    page = visit(library, "skill/build-bad")
    expect(page.get_by_role("alert")).to_contain_text("Verification failed.")
    expect(shown(page)).to_contain_text("were altered")


def test_it_fits_a_phone_and_follows_the_colour_scheme(visit, library):
    library.learn(TRANSCRIPTS)
    page = visit(library)
    page.set_viewport_size({"width": 360, "height": 700})
    for address in ("waiting", "failures", "skills", "ledger", "skill/build", "%zz", "overview"):
        page.evaluate(
            "to => new Promise(done => { onhashchange = () => done(); location.hash = to })", address
        )
        assert page.evaluate("document.documentElement.scrollWidth") <= 360, address

    def is_dark():
        return page.evaluate("getComputedStyle(document.body).backgroundColor.match(/\\d+/)[0] < 128")

    assert not is_dark()
    page.emulate_media(color_scheme="dark")
    assert is_dark()
    page.get_by_role("button", name="light and dark").press("Enter")
    assert not is_dark()
