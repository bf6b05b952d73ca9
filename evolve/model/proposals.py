"""What is handed to the gate, and what comes back."""

from enum import StrEnum
from typing import Any

from evolve.errors import EvolveError
from evolve.model.folders import Folder
from evolve.model.ledger import digest
from evolve.model.manifest import slug
from evolve.model.scans import Finding
from evolve.model.skills import Evidence, Kind, Scope, SkillVersion
from evolve.model.value import Value
from evolve.text.redaction import redact

MAX_NOTE = 500


class Template(Value):
    """A lesson's fixed wording, as three Jinja sources.

    The gate fills it in. Each text slot must be one line of at most 200 characters, and is written as
    inline code; numbers are written as they are. The title becomes the skill's name.
    """

    name: str
    title: str
    description: str
    body: str


class Lesson(Value):
    template: str
    slots: dict[str, Any]


class Merge(Value):
    """Asks the gate to join the proposal's `merges` as they are, with no new words."""

    name: str


class Proposal(Value):
    content: Folder | Lesson | Merge
    name: str = ""
    """Used where the content gives no name."""
    kind: Kind = Kind.SKILL
    base: str | None = None
    """`NAME@VERSION` of the version that this patches."""
    merges: tuple[str, ...] = ()
    """`NAME@VERSION` of each skill that this takes the place of."""
    source: str = ""
    """A stable identity. A later proposal from the same source updates the same skill."""
    evidence: tuple[Evidence, ...] = ()
    signatures: tuple[str, ...] = ()
    """Keys of the failures that it answers. It is served when one of them happens again."""
    fix: str = ""
    """The command, or the part of a call, that it recommends. Its words must be in a cited fix."""
    scope: Scope = Scope()
    """For learned text, the projects of its verified evidence take the place of `projects`."""
    model: str = ""
    """The model that wrote the text."""
    concerns: tuple[Finding, ...] = ()
    """The submitter's own reasons to hold it."""


def note(text: str, scope: Scope | None = None) -> Proposal:
    """A memory note, named by its first words."""
    text = " ".join(redact(text).split())
    if len(text) > MAX_NOTE:
        raise EvolveError(
            f"A note has at most {MAX_NOTE} characters, and this has {len(text)}. Make it a skill."
        )
    scope = scope or Scope()
    return Proposal(
        content=Folder.of(slug(text, 40) or "note", text, text),
        kind=Kind.NOTE,
        scope=scope,
        source=f"note:{digest(text, scope.projects, scope.agents)[:16]}",
    )


class Decision(StrEnum):
    ACTIVATED = "activated"
    HELD = "held"
    REJECTED = "rejected"
    CONFLICT = "conflict"
    UNCHANGED = "unchanged"
    """The store already has it, or remembers turning it down."""
    INVALID = "invalid"
    """It could not be made into a version."""


class Submission(Value):
    decision: Decision
    subject: SkillVersion | None = None
    error: str = ""
