"""Build `evolve report` for a large library, and use it in Chromium. Usage: reporting.py [--skills N]"""

import argparse
import shutil
import time
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from evolve import Evolver
from evolve.model.actors import Actor
from evolve.model.folders import Folder
from evolve.model.proposals import Proposal
from evolve.model.skills import Evidence
from evolve.report.contents import gather
from evolve.report.page import render
from evolve.testing.samples import episode

ACTS = {
    "load": "",
    "first search, over all text": "search.value = 'service 1'; search.dispatchEvent(new Event('input'))",
    "next search": "search.value = 'service 12'; search.dispatchEvent(new Event('input'))",
    "open a skill": "location.hash = 'skill/skill-12'",
}
UNTIL_PAINTED = "await new Promise(done => requestAnimationFrame(() => setTimeout(done)))"


def fill(evolver: Evolver, skills: int) -> None:
    """Each skill has 2 KB of text and cites three episodes; one in four has a second version."""
    with evolver.write() as tx:
        tx.episodes.add([episode(f"e{n}") for n in range(skills + 2)])

    def proposal(n: int, last_line: str = "") -> Proposal:
        body = f"Read the guide to service {n} before you change it.\n" * 40 + last_line
        cited = (
            Evidence(kind="failure", episode=f"e{m}", refs=(f"e{m}.2", f"e{m}.3")) for m in range(n, n + 3)
        )
        return Proposal(content=Folder.of(f"skill-{n}", f"Service {n}.", body), evidence=tuple(cited))

    evolver.submit(*map(proposal, range(skills)))
    evolver.submit(*(proposal(n, "Then test it.").replace(base=f"skill-{n}") for n in range(0, skills, 4)))


def browse(path: Path) -> Iterator[tuple[str, float]]:
    """The CPU time of the page's main thread, which a busy machine changes less than it does the clock."""
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        devtools = page.context.new_cdp_session(page)
        devtools.send("Performance.enable")
        page.goto(path.as_uri(), timeout=0)
        before = 0.0
        for name, act in ACTS.items():
            page.evaluate(f"async () => {{ {act}; {UNTIL_PAINTED} }}")
            metrics = {
                each["name"]: each["value"] for each in devtools.send("Performance.getMetrics")["metrics"]
            }
            yield name, 1_000 * (metrics["ThreadTime"] - before)
            before = metrics["ThreadTime"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--skills", type=int, default=2_000)
    skills = parser.parse_args().skills
    with TemporaryDirectory() as home, Evolver.open(home, actor=Actor.person("benchmark")) as evolver:
        fill(evolver, skills)
        path, start = Path(home, "report.html"), time.process_time()
        path.write_text(render(gather(evolver)), encoding="utf-8")
        seconds = time.process_time() - start
        print(f"| {skills:,} skills, {evolver.audit.head().position:,} ledger entries | Result |\n|---|---|")
        print(f"| build | {seconds:.1f} s |\n| size | {path.stat().st_size / 1e6:.1f} MB |")
        for name, milliseconds in browse(path):
            print(f"| {name} | {milliseconds:,.0f} ms |")


if __name__ == "__main__":
    main()
