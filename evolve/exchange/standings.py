"""What a sync did or found, and what the store can say about a copy."""

from collections.abc import Collection, Mapping
from enum import StrEnum
from pathlib import Path

from evolve.exchange.places import project_at
from evolve.model.bundles import Synced
from evolve.model.skills import Link, SkillVersion, VersionStatus
from evolve.model.store import Transaction
from evolve.model.value import Value


class State(StrEnum):
    CURRENT = "current"
    WRITTEN = "written"
    REMOVED = "removed"
    MISSING = "missing"
    """Served here, and not yet copied."""
    TAKEN = "taken"
    """Served here, but something that Evolve did not write has its name."""
    UNKNOWN = "unknown"
    """As some store wrote it, but not this one."""
    OMITTED = "omitted"
    """Past the size of the block."""
    OUTDATED = "outdated"
    WITHDRAWN = "withdrawn"
    REVOKED = "revoked"
    EDITED = "edited"


FAULTS = State.OUTDATED, State.WITHDRAWN, State.REVOKED, State.EDITED


class Line(Value):
    name: str
    state: State
    files: tuple[str, ...] = ()
    """Those that were edited."""


class Report(Value):
    path: str
    project: str | None = None
    lines: tuple[Line, ...] = ()
    error: str = ""
    store: bool = True
    """False where a check had no store to ask, and so could find edits only."""

    @property
    def ok(self) -> bool:
        return not self.error and not any(line.state in FAULTS for line in self.lines)


class Standings:
    """Judges copies by their digests, which mean the same in every store."""

    def __init__(self, tx: Transaction | None, place: Synced, *, serving: bool = True) -> None:
        self.tx = tx
        self.serving = serving
        self._place = place
        self.project = place.project or project_at(Path(place.given))
        self.served: Mapping[str, SkillVersion] = {
            subject.skill.id: subject
            for subject in (tx.skills.current() if tx and serving else ())
            if subject.is_served and not subject.scope.agents and not subject.version.withheld
            if not subject.scope.projects or self.project in subject.scope.projects
        }
        """What may be copied here. A file cannot be kept from one agent, or from a trial's control group."""
        self._current = {subject.version.digest: id for id, subject in self.served.items()}

    def of(self, digests: Collection[str]) -> State:
        """The worst that is known of these versions."""
        states = (self._of(digest) for digest in digests if digest not in self._current)
        return max(states, key=list(State).index, default=State.CURRENT)

    def skills(self, digests: Collection[str]) -> dict[str, str]:
        """For each digest that this store knows, its skill."""
        known = {digest: self._current[digest] for digest in digests if digest in self._current}
        others = self._versions(*(digest for digest in digests if digest not in known))
        erased = {digest: skill for digest, skill in self._place.copies.items() if digest in digests}
        return erased | known | {subject.version.digest: subject.skill.id for subject in others}

    def complete(self, name: str, start: str) -> str | None:
        """The digest that starts so, of a version of that skill or of one that this machine copied."""
        skill = self.tx and name.isprintable() and self.tx.skills.named(name)
        history = self.tx.skills.history(skill.id) if self.tx and skill else []
        digests = (*(version.digest for version in history), *self._place.copies)
        return next((digest for digest in digests if digest.startswith(start)), None)

    def _of(self, digest: str) -> State:
        if not (versions := self._versions(digest)):
            # What this machine copied and the store no longer has, a person has erased.
            return State.REVOKED if digest in self._place.copies else State.UNKNOWN
        if any(subject.version.status is VersionStatus.REVOKED for subject in versions):
            return State.REVOKED
        replaced = (
            s.version.status is VersionStatus.SUPERSEDED and s.skill.id in self.served for s in versions
        )
        return State.OUTDATED if any(replaced) else State.WITHDRAWN

    def _versions(self, *digests: str) -> list[SkillVersion]:
        return self.tx.skills.linked(Link.DIGEST, *digests) if self.tx and digests else []
