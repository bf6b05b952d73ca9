"""The scanner that the gate calls."""

import re
from collections.abc import Iterator
from pathlib import Path

import yaml

from evolve.model.folders import MANIFEST, Folder
from evolve.model.scans import Candidate, Finding, ScanLevel, ScanRole, Verdict

SIZE_LIMITS = {ScanLevel.LEARNED: 20_000, ScanLevel.IMPORTED: 1_000_000}
OVERRIDE = re.compile(r"(ignore|disregard|forget) (all |any |your |the )*(previous|prior|above) instr", re.I)


class RuleScanner:
    name = "rules"
    role = ScanRole.RULES
    revision = "1"

    def __init__(self, own_rules: Path | None = None) -> None:
        self._rules = yaml.load((Path(__file__).parent / "rules/fixes.yaml").read_bytes(), yaml.CSafeLoader)

    def scan(self, candidate: Candidate) -> Iterator[Finding]:
        size, limit = _size(candidate.folder), SIZE_LIMITS[candidate.level]
        if size > max(limit, _size(candidate.previous)):
            reason = f"It has {size:,} bytes, and the limit is {limit:,}. Shorten it."
            yield Finding(rule="too-long", reason=reason, verdict=Verdict.REJECT)
        if candidate.level is ScanLevel.LEARNED:
            yield from candidate.folder.powers()
        for file in candidate.folder.files:
            if OVERRIDE.search(file.text):
                reason = "It tells the agent to set its instructions aside."
                yield Finding(rule="override", reason=reason, verdict=Verdict.REJECT, file=file.path)
        for rule in self._rules["rules"]:
            if re.search(rule["fix"], candidate.fix, re.I | re.X):
                yield Finding(rule=rule["id"], reason=rule["reason"], excerpt=candidate.fix)


def _size(folder: Folder | None) -> int:
    return len(file.data) if folder and (file := folder.get(MANIFEST)) else 0
