"""Run the scanners so that one which is missing or broken holds, and never passes."""

from functools import partial

from evolve.model.scans import Candidate, Finding, Scanner, ScanRole
from evolve.registry import Plugins
from evolve.text.redaction import redact

UNSCANNED = "gate.unscanned"
"""The gate tries a version with this finding again at the next `learn`."""

ABSENT = {
    ScanRole.RULES: Finding(rule=UNSCANNED, reason="No rule scanner is switched on."),
    ScanRole.REVIEW: Finding(
        rule="gate.unreviewed", reason="A machine wrote this text, and no model is set to review it."
    ),
}


def scan(plugins: Plugins, candidate: Candidate, role: ScanRole = ScanRole.RULES) -> list[Finding]:
    scanners = [scanner for scanner in plugins.scanners if getattr(scanner, "role", ScanRole.RULES) == role]
    # A plugin that did not load may have had a scanner.
    faults = (fault for (_, kind), fault in plugins.faults.items() if kind in ("load", "scanners"))
    findings = [Finding(rule=UNSCANNED, reason=fault) for fault in faults]
    for scanner in scanners:
        try:
            findings += plugins.patiently(partial(found_by, scanner, candidate))
        except Exception as error:
            findings.append(Finding(rule=UNSCANNED, reason=f"The scanner {scanner.name} failed: {error!r}"))
    return [redacted(finding) for finding in findings] + ([] if scanners else [ABSENT[role]])


def found_by(scanner: Scanner, candidate: Candidate) -> list[Finding]:
    return list(scanner.scan(candidate))


def redacted(finding: Finding) -> Finding:
    return finding.replace(reason=redact(finding.reason), excerpt=redact(finding.excerpt))
