"""Skills, their versions, and the standing of each."""

from collections.abc import Iterator
from enum import IntEnum, StrEnum
from typing import Any

from pydantic import AwareDatetime, Field

from evolve.model.actors import Actor
from evolve.model.scans import Finding, Verdict
from evolve.model.value import Value


class SkillTrustLevel(IntEnum):
    DRAFT = 0
    VALIDATED = 1
    TRUSTED = 2


class Kind(StrEnum):
    SKILL = "skill"
    NOTE = "note"
    """Very short, and always in context."""
    CHARTER = "charter"
    """An agent's constitution: always in its context, first and whole."""
    PART = "part"
    """Governed like a skill, but never in a context: a plugin's hooks, for example."""


class Origin(StrEnum):
    LEARNED = "learned"
    IMPORTED = "imported"
    MERGED = "merged"
    TRAINED = "trained"


class Authorship(StrEnum):
    """How the text came to be, which decides what it needs to go live."""

    TEMPLATE = "template"
    MERGE = "merge"
    MACHINE = "machine"
    PERSON = "person"
    RELAYED = "relayed"
    """Added by a person, but marked as machine-written by another store."""


class VersionStatus(StrEnum):
    HELD = "held"
    REJECTED = "rejected"
    LIVE = "live"
    SUPERSEDED = "superseded"
    REVOKED = "revoked"


class SkillStatus(StrEnum):
    PENDING = "pending"
    ACTIVE = "active"
    STALE = "stale"
    ARCHIVED = "archived"


class Scope(Value):
    """Where a skill is served. An empty field sets no limit."""

    projects: tuple[str, ...] = ()
    agents: tuple[str, ...] = ()


class Evidence(Value):
    """A claim about the store, which the verifier named by `kind` checks.

    The core verifies `failure` (`refs`: the failed step, then any steps that fixed it) and `episode`
    (`refs`: any steps, feedback included, that show what the text says).
    """

    kind: str
    episode: str | None = None
    refs: tuple[str, ...] = ()
    facts: dict[str, Any] = Field(default_factory=dict)


class Waiver(Value):
    finding: str
    reason: str
    actor: Actor


class Link(StrEnum):
    """What a version can be looked up by."""

    EPISODE = "episode"
    PARENT = "parent"
    SIGNATURE = "signature"
    DIGEST = "digest"
    SOURCE = "source"


class Version(Value):
    skill: str
    number: int
    digest: str
    description: str
    origin: Origin
    authorship: Authorship
    author: Actor
    source: str
    model: str = ""
    created_at: AwareDatetime
    parents: tuple[str, ...] = ()
    evidence: tuple[Evidence, ...] = ()
    signatures: tuple[str, ...] = ()
    fix: str = ""
    scope: Scope = Scope()
    concerns: tuple[Finding, ...] = ()
    """Findings that came with the submission, and that no later scan can repeat."""

    # The standing: only these fields ever change.
    trust: SkillTrustLevel = SkillTrustLevel.DRAFT
    status: VersionStatus = VersionStatus.HELD
    replaces: int | None = None
    """The live version that activation expects to swap out."""
    findings: tuple[Finding, ...] = ()
    waivers: tuple[Waiver, ...] = ()
    withheld: float = 0.0
    """During a trial, the share of episodes that go without it."""

    @property
    def id(self) -> str:
        return version_id(self.skill, self.number)

    @property
    def open_findings(self) -> list[Finding]:
        """The findings that stand in its way."""
        waived = {waiver.finding for waiver in self.waivers}
        return [f for f in self.findings if f.verdict is not Verdict.PASS and f.key not in waived]

    def links(self) -> Iterator[tuple[Link, str]]:
        yield Link.DIGEST, self.digest
        yield Link.SOURCE, self.source
        yield from ((Link.PARENT, parent) for parent in self.parents)
        yield from ((Link.SIGNATURE, signature) for signature in self.signatures)
        yield from ((Link.EPISODE, cited.episode) for cited in self.evidence if cited.episode)


STANDING = frozenset({"trust", "status", "replaces", "findings", "waivers", "withheld"})


def version_id(skill: str, number: int) -> str:
    return f"{skill}@{number}"


class Skill(Value):
    id: str
    """Random, so that the ledger can point at a skill without holding its name."""
    name: str
    kind: Kind = Kind.SKILL
    status: SkillStatus = SkillStatus.PENDING
    live: int | None = None
    scope: Scope | None = None
    """Set by a person, in place of each version's own."""
    pinned: bool = False
    merged_into: str | None = None

    @property
    def served(self) -> bool:
        return self.status in (SkillStatus.ACTIVE, SkillStatus.STALE)


class SkillVersion(Value):
    """A skill, seen at one of its versions."""

    skill: Skill
    version: Version

    @property
    def name(self) -> str:
        return self.skill.name

    @property
    def ref(self) -> str:
        return f"{self.skill.name}@{self.version.number}"

    @property
    def scope(self) -> Scope:
        return self.skill.scope or self.version.scope

    @property
    def is_served(self) -> bool:
        return self.skill.served and self.version.status is VersionStatus.LIVE

    @property
    def outdated(self) -> bool:
        """Whether it waits to replace a version that is no longer live."""
        return self.version.status is VersionStatus.HELD and self.version.replaces != self.skill.live

    def summary(self) -> dict[str, Any]:
        """The SKILL object of the CLI's JSON."""
        return {
            "name": self.name,
            "version": self.version.number,
            "trust": self.version.trust.name,
            "status": self.skill.status,
            "origin": self.version.origin,
            "description": self.version.description,
            "kind": self.skill.kind,
            "version_status": self.version.status,
            "outdated": self.outdated,
            "pinned": self.skill.pinned,
            "projects": self.scope.projects,
            "agents": self.scope.agents,
        }
