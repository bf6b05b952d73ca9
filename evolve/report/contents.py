"""All that the page shows, read from the store."""

from datetime import datetime
from typing import NamedTuple

from evolve.audit.verification import Verification
from evolve.curate.facts import grouped
from evolve.evolver import Evolver
from evolve.learn.overview import Explained, Status, explain, status
from evolve.model.ledger import Entry
from evolve.model.report import ReportSection
from evolve.model.skills import SkillVersion, VersionStatus
from evolve.report.charts import Timeline
from evolve.report.sheets import Edition, Sheet, sheets

LEDGER_ROWS = 20_000


class Failure(NamedTuple):
    pattern: Explained
    counts: list[int]
    """Its episodes in each period of the timeline."""


class Contents(NamedTuple):
    at: datetime
    status: Status
    verification: Verification
    sheets: list[Sheet]
    held: list[Edition]
    nominated: list[SkillVersion]
    failures: list[Failure]
    timeline: Timeline
    entries: list[Entry]
    """The newest first."""
    sections: list[ReportSection]
    faults: list[str]

    @property
    def waiting(self) -> int:
        return len(self.held) + len(self.nominated) + sum(agent.stopped for agent in self.status.agents)


def gather(evolver: Evolver) -> Contents:
    now = evolver.now()
    impacts = {impact.skill.id: impact for impact in evolver.curation.impact()}
    nominated = evolver.curation.nominated()
    sections = [section for section in evolver.plugins.report_sections() if section.blocks]
    verification = evolver.audit.verify()
    with evolver.read() as tx:
        skills = sheets(tx, impacts)
        patterns = explain(tx, evolver.tracker)
        days = grouped((each.signature.key, each.first_at.date()) for each in tx.episodes.recurrences())
        entries = list(tx.ledger.entries(after=tx.ledger.head().position - LEDGER_ROWS))
        standing = status(tx)
    timeline = Timeline.over([day for each in patterns for day in days[each.signature.key]], now.date())
    held = (e for sheet in skills for e in sheet.editions if e.subject.version.status is VersionStatus.HELD)
    return Contents(
        at=now,
        status=standing,
        verification=verification,
        sheets=skills,
        held=sorted(held, key=lambda edition: (edition.subject.outdated, edition.subject.version.created_at)),
        nominated=nominated,
        failures=[Failure(each, timeline.tally(days[each.signature.key])) for each in patterns],
        timeline=timeline,
        entries=entries[::-1],
        sections=sections,
        faults=list(evolver.plugins.faults.values()),
    )
