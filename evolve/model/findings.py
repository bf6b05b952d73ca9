"""One thing that is wrong with a skill, and how much it matters."""

from collections.abc import Iterable
from enum import StrEnum

from evolve.model.manifest import MANIFEST
from evolve.model.value import Value


class Verdict(StrEnum):
    PASS = "pass"
    HOLD = "hold"
    REJECT = "reject"


class Finding(Value):
    rule: str
    reason: str
    verdict: Verdict = Verdict.HOLD
    """PASS marks a remark, which stops nothing."""
    file: str = MANIFEST
    line: int = 1
    excerpt: str = ""

    @property
    def key(self) -> str:
        return f"{self.rule}:{self.file}:{self.line}"


def strictest(findings: Iterable[Finding]) -> Verdict:
    return max((finding.verdict for finding in findings), key=list(Verdict).index, default=Verdict.PASS)
