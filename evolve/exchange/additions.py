"""What each add brought, so that a plugin stays one thing and an add can be undone."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import count
from typing import Any

from evolve.errors import EvolveError, NotFoundError
from evolve.exchange.intake import Item
from evolve.exchange.sources import address_of, legible
from evolve.gate.governance import Governance
from evolve.gate.names import live_version, load, resolve
from evolve.model.bundles import PartKind
from evolve.model.proposals import Decision, Submission
from evolve.model.scans import Verdict
from evolve.model.skills import SkillStatus, SkillVersion, VersionStatus
from evolve.model.store import Transaction
from evolve.model.value import Record, Value
from evolve.text.redaction import redact


class Member(Value):
    kind: PartKind
    place: str
    skill: str
    digest: str
    """Of what the source held when it was last added."""


class Addition(Record):
    """A plugin or a lone skill. The key is its source."""

    namespace = "evolve.additions"

    plugin: str = ""
    members: tuple[Member, ...] = ()


class Added(Submission):
    """What became of one skill, part or marketplace entry."""

    name: str
    source: str
    plugin: str = ""
    part: PartKind = PartKind.SKILL
    skipped: bool = False
    """A marketplace's remote entry."""

    @property
    def verdict(self) -> Verdict:
        status = self.subject and self.subject.version.status
        if status is VersionStatus.HELD:
            return Verdict.HOLD
        return Verdict.PASS if status is VersionStatus.LIVE else Verdict.REJECT

    def summary(self) -> dict[str, Any]:
        nothing = dict.fromkeys(("version", "trust", "status", "origin", "description"))
        return (self.subject.summary() if self.subject else {"name": self.name, **nothing}) | {
            "verdict": "skipped" if self.skipped else self.verdict,
            "findings": self.subject.version.open_findings if self.subject else [],
            **self.model_dump(include={"decision", "source", "plugin", "part", "error"}),
        }


def unchanged(tx: Transaction, items: Iterable[Item]) -> dict[str, Submission]:
    """By source, the live items that are as they were last added. They must not undo a later edit."""
    known = {(a.key, m.place, m.digest): m.skill for a in tx.records.find(Addition) for m in a.members}
    found = {}
    for item in items:
        id = known.get((item.key, item.place, item.digest))
        history = tx.skills.history(id) if id else []
        if history and history[-1].status is VersionStatus.LIVE:
            found[item.source] = Submission(decision=Decision.UNCHANGED, subject=load(tx, history[-1].id))
    return found


def record(change: Governance, results: Sequence[tuple[Item, Submission]]) -> list[Added]:
    """Note what an add brought. What was removed comes back, and what a plugin has dropped goes."""
    additions = {addition.key: addition for addition in change.tx.records.find(Addition)}
    before = _skills_of(additions.values())
    groups: dict[str, list[tuple[Item, Submission]]] = {}
    for item, submission in results:
        groups.setdefault(item.key, []).append((item, submission))
    dropped: set[str] = set()
    for key, group in groups.items():
        old = additions.get(key) or Addition(key=key)
        # A part that no longer reads keeps the version that did.
        failed = {item.place for item, submission in group if not submission.subject}
        members = {member.place: member for member in old.members if member.place in failed} | {
            item.place: Member(
                kind=item.part, place=item.place, skill=submission.subject.skill.id, digest=item.digest
            )
            for item, submission in group
            if submission.subject
        }
        new = old.replace(members=tuple(members.values()))
        if group[0][0].plugin:
            new = new.replace(plugin=_free_name(group[0][0].plugin, new, additions.values()))
        # What an agent adds is held, so it must not reshape a plugin that a person added either.
        if new != old and (change.actor.is_person or not old.members):
            additions[key] = change.tx.records.put(new)
            _log(change, "added", new)
            dropped |= _skills_of([old])
    _retire(change, dropped - _skills_of(additions.values()))
    return [_outcome(change, item, submission, before) for item, submission in results]


def remove(change: Governance, targets: Sequence[str]) -> list[SkillVersion]:
    additions = change.tx.records.find(Addition)
    chosen = {addition.key: addition for target in targets for addition in _named(change, target, additions)}
    for addition in chosen.values():
        change.tx.records.delete(addition)
        _log(change, "removed", addition)
    kept = _skills_of(addition for addition in additions if addition.key not in chosen)
    return _retire(change, _skills_of(chosen.values()) - kept)


def _named(change: Governance, target: str, additions: Sequence[Addition]) -> list[Addition]:
    """By a plugin's name, else a skill's, else a source."""
    if found := [addition for addition in additions if target and addition.plugin == target]:
        return found
    skill = change.tx.skills.named(target) if target.isprintable() else None
    holders = [addition for addition in additions if skill and skill.id in _skills_of([addition])]
    if plugin := next((addition.plugin for addition in holders if addition.plugin), None):
        raise EvolveError(
            f"{target} is a part of the plugin {plugin}. Run `evolve remove {plugin}` to remove it all, "
            f"or `evolve archive {target}` to stop serving this part."
        )
    prefix = redact(address_of(target)) + "/"
    if found := holders or [a for a in additions if target and f"{a.key}/".startswith(prefix)]:
        return found
    raise NotFoundError(
        f"Nothing that was added goes by {redact(target)!r}. Name a skill, a plugin, or the path or URL "
        "that it came from. For a learned skill, use `evolve archive`."
    )


def _outcome(change: Governance, item: Item, submission: Submission, before: Collection[str]) -> Added:
    subject = submission.subject and load(change.tx, submission.subject.version.id)
    returns = subject and subject.skill.status is SkillStatus.ARCHIVED and subject.skill.id not in before
    if subject and returns and change.actor.is_person and subject.version.status is VersionStatus.LIVE:
        subject = change.restore(subject.ref, "It was added again.")
        submission = submission.replace(decision=Decision.ACTIVATED)
    return Added(
        decision=submission.decision,
        subject=subject,
        error=redact(legible(submission.error)),
        name=subject.name if subject else legible(item.name),
        source=item.source,
        plugin=item.plugin,
        part=item.part,
        skipped=item.remote,
    )


def _retire(change: Governance, ids: Collection[str]) -> list[SkillVersion]:
    """Archive what is served, and take what waits out of the queue. Nothing is erased or turned down."""
    skills = sorted(filter(None, map(change.tx.skills.get, ids)), key=lambda skill: skill.name)
    for skill in skills:
        for version in change.tx.skills.history(skill.id):
            if version.status is VersionStatus.HELD:
                subject = SkillVersion(skill=skill, version=version)
                change.version(subject, "removed", status=VersionStatus.SUPERSEDED)
        if skill.served and (live := live_version(change.tx, skill)):
            change.archive(live.ref, "It was removed.")
    return [resolve(change.tx, skill.name) for skill in skills]


def _free_name(wanted: str, addition: Addition, additions: Iterable[Addition]) -> str:
    """The same plugin from two places has one name, and two plugins of one name get two."""
    taken = {a.plugin for a in additions if a.key != addition.key and a.members != addition.members}

    def names() -> Iterator[str]:
        yield from filter(None, (addition.plugin, wanted))
        yield from (f"{wanted}-{number}" for number in count(2))

    return next(name for name in names() if name not in taken)


def _skills_of(additions: Iterable[Addition]) -> set[str]:
    return {member.skill for addition in additions for member in addition.members}


def _log(change: Governance, action: str, addition: Addition) -> None:
    detail = {"source": addition.key, "plugin": addition.plugin, "skills": sorted(_skills_of([addition]))}
    subject = addition.members[0].skill
    change.tx.ledger.append(
        change.workspace.event(f"source.{action}", subject, detail=detail, actor=change.actor)
    )
    change.touched |= _skills_of([addition] if addition.plugin else [])
