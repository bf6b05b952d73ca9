"""Scan skills where they lie, and say what was found."""

import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any, Self
from urllib.parse import quote

from pydantic import field_serializer

from evolve.errors import EvolveError, NotFoundError
from evolve.exchange.folders import read_folder, survey
from evolve.gate.scanning import UNSCANNED, scan
from evolve.ingest import workers
from evolve.model.folders import MANIFEST
from evolve.model.scans import Candidate, Finding, ScanLevel, Verdict, strictest
from evolve.model.value import Value
from evolve.registry import Plugins

BATCH = 10
"""Skills under one time limit, which costs a thread."""
PARALLEL = 100
"""Skills from which other processes repay their start."""
SARIF_LEVELS = {Verdict.PASS: "note", Verdict.HOLD: "warning", Verdict.REJECT: "error"}


class Report(Value):
    path: Path
    verdict: Verdict
    findings: tuple[Finding, ...]

    @classmethod
    def of(cls, path: Path, *findings: Finding) -> Self:
        in_order = sorted(findings, key=lambda finding: (finding.file, finding.line))
        return cls(path=path, verdict=strictest(findings), findings=tuple(in_order))

    @property
    def objections(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.verdict is not Verdict.PASS]

    @field_serializer("path")
    def _as_text(self, path: Path) -> str:
        return os.fsencode(path).decode(errors="backslashreplace")


def scan_paths(plugins: Plugins, paths: Iterable[Path], level: ScanLevel) -> list[Report]:
    """One report for each skill, however often it is named. One that cannot be read is held."""
    places: dict[str, Path | Report] = {}
    for path in paths:
        skills, unread = survey(path)
        if not skills and not unread:
            raise NotFoundError(f"There is no {MANIFEST} in or under {path}. Name a folder that has skills.")
        places |= {os.path.abspath(skill): skill for skill in skills}
        for place, finding in unread.items():
            places.setdefault(os.path.abspath(place), Report.of(place, finding))
    scanned = _scan_skills(plugins, [place for place in places.values() if isinstance(place, Path)], level)
    return [place if isinstance(place, Report) else scanned[place] for place in places.values()]


def _scan_skills(plugins: Plugins, skills: list[Path], level: ScanLevel) -> dict[Path, Report]:
    def scan_batch(batch: list[Path]) -> list[Report]:
        try:
            return plugins.patiently(lambda: [_scan_skill(plugins, skill, level) for skill in batch])
        except TimeoutError as error:
            return [Report.of(s, Finding(rule=UNSCANNED, reason=f"A scanner gave {error}.")) for s in batch]

    reports = scan_batch(skills[:1])  # It loads the rules, which the workers then share.
    batches = [skills[start : start + BATCH] for start in range(1, len(skills), BATCH)]
    reports += workers.flat_map(scan_batch, batches, workers.available() if len(skills) > PARALLEL else 0)
    return {report.path: report for report in reports}


def _scan_skill(plugins: Plugins, path: Path, level: ScanLevel) -> Report:
    try:
        folder, left_out = read_folder(path)
    except EvolveError as error:
        return Report.of(path, Finding(rule="unreadable", reason=str(error)))
    manifest = folder.get(MANIFEST)
    if not left_out and not (manifest and manifest.text.strip()):
        left_out = (Finding(rule="empty", reason="It has no text. Write the skill, or take it out."),)
    with suppress(EvolveError):  # The scanner reports frontmatter that cannot be read.
        if folder.manifest.machine_written:
            level = ScanLevel.LEARNED
    return Report.of(path, *left_out, *scan(plugins, Candidate(folder=folder, level=level)))


def as_sarif(reports: Iterable[Report]) -> dict[str, Any]:
    located = [(report.path / finding.file, finding) for report in reports for finding in report.findings]
    reasons = {finding.rule: finding.reason for _, finding in located}
    rules = [{"id": rule, "shortDescription": {"text": reason}} for rule, reason in sorted(reasons.items())]
    run = {
        "tool": {"driver": {"name": "Evolve", "rules": rules}},
        "results": [_sarif_result(path, finding) for path, finding in located],
    }
    return {"version": "2.1.0", "runs": [run]}


def _sarif_result(path: Path, finding: Finding) -> dict[str, Any]:
    region: dict[str, Any] = {"startLine": finding.line}
    if finding.excerpt:
        region["snippet"] = {"text": finding.excerpt}
    # Code scanning matches a file to the repository by its path from the working directory.
    path = Path(os.path.abspath(path))
    uri = quote(bytes(path.relative_to(Path.cwd()))) if path.is_relative_to(Path.cwd()) else path.as_uri()
    return {
        "ruleId": finding.rule,
        "level": SARIF_LEVELS[finding.verdict],
        "message": {"text": finding.reason},
        "locations": [{"physicalLocation": {"artifactLocation": {"uri": uri}, "region": region}}],
    }
