"""From a proposal to the bytes and facts of a draft. The submitter chooses neither origin nor trust."""

from collections.abc import Iterator
from functools import cached_property

from evolve.errors import EvolveError
from evolve.gate import rejections
from evolve.gate.change import Change
from evolve.gate.lessons import MAX_DESCRIPTION, fill
from evolve.gate.merges import join, losses, strangers
from evolve.gate.names import live_version, resolve
from evolve.gate.scanning import UNSCANNED, redacted
from evolve.model.folders import File, Folder
from evolve.model.manifest import slug
from evolve.model.proposals import Lesson, Merge, Proposal
from evolve.model.scans import Finding
from evolve.model.skills import (
    Authorship,
    Evidence,
    Kind,
    Link,
    Origin,
    Scope,
    Skill,
    SkillVersion,
    Version,
    VersionStatus,
)
from evolve.model.topics import Topic
from evolve.text.redaction import redact, redact_tokens


class Draft:
    """A proposal, read against the store as it is in this transaction."""

    def __init__(self, change: Change, proposal: Proposal) -> None:
        self._change = change
        self._tx = change.tx
        self.proposal = proposal
        self._merges = [resolve(self._tx, ref) for ref in proposal.merges]
        self._written = self._write()

    @cached_property
    def authorship(self) -> Authorship:
        match self.proposal.content:
            case Lesson():
                return Authorship.TEMPLATE
            case Merge():
                return Authorship.MERGE
        if not self._change.actor.is_person or self.proposal.model:
            return Authorship.MACHINE
        return Authorship.RELAYED if self._written.manifest.machine_written else Authorship.PERSON

    @cached_property
    def origin(self) -> Origin:
        if self._merges:
            return Origin.MERGED
        if self.authorship in (Authorship.PERSON, Authorship.RELAYED):
            return Origin.IMPORTED
        trained = any(evidence.kind == "benchmark" for evidence in self.proposal.evidence)
        return Origin.TRAINED if trained else Origin.LEARNED

    @cached_property
    def folder(self) -> Folder:
        # A person's files keep their placeholders and examples byte for byte.
        mask = redact_tokens if self._is_import else redact

        def masked(file: File) -> File:
            text = mask(file.data.decode(errors="surrogateescape"))
            return file.replace(data=text.encode(errors="surrogateescape"))

        return Folder(files=tuple(map(masked, self._written.files)))

    @cached_property
    def name(self) -> str:
        if name := slug(self.folder.manifest.name) or slug(redact(self.proposal.name)):
            return name
        raise EvolveError("The skill has no name. Give it one in the frontmatter of SKILL.md.")

    @cached_property
    def source(self) -> str:
        place = () if self.authorship is Authorship.TEMPLATE else self._observed.projects
        merged = sorted(parent.version.id for parent in self._merges)
        default = " ".join((str(self._change.actor), self.name, *place, *self._observed.agents, *merged))
        return redact(self.proposal.source) or default

    @cached_property
    def base(self) -> SkillVersion | None:
        """The version that this patches, or the current one of the skill from the same source."""
        if self.proposal.base:
            base = resolve(self._tx, self.proposal.base)
        elif earlier := self._tx.skills.linked(Link.SOURCE, self.source):
            base = live_version(self._tx, earlier[-1].skill) or earlier[-1]
        else:
            return None
        if base.skill.kind is not self.proposal.kind:
            raise EvolveError(
                f"{base.name} is a {base.skill.kind}, so a {self.proposal.kind} cannot patch it."
            )
        return base

    @cached_property
    def scope(self) -> Scope:
        if self._merges:
            return self._merges[0].scope
        if self.base is None:
            return self._observed
        before = self.base.version.scope
        if self.origin is not Origin.LEARNED:
            return before if self.proposal.scope == Scope() else self.proposal.scope
        if self.authorship is Authorship.TEMPLATE and self.proposal.fix != self.base.version.fix:
            return self._observed
        projects = sorted({*before.projects, *self._observed.projects}) if before.projects else ()
        return Scope(projects=tuple(projects), agents=before.agents)

    def version(self, skill: Skill, number: int) -> Version:
        # What a patch or a merge does not restate, it inherits.
        parents = {p.version.id: p.version for p in (self.base, *self._merges) if p}
        if self.base and not self.proposal.base and self.base.version.status is not VersionStatus.LIVE:
            del parents[self.base.version.id]
        signatures = {*self.proposal.signatures, *(key for p in parents.values() for key in p.signatures)}
        inherited_fix = self.base.version.fix if self.base and self.proposal.base else ""
        return Version(
            skill=skill.id,
            number=number,
            digest=self.folder.digest,
            description=" ".join(self.folder.manifest.description.replace("\0", "").split())[
                :MAX_DESCRIPTION
            ],
            origin=self.origin,
            authorship=self.authorship,
            author=self._change.actor,
            source=self.source,
            model=self.proposal.model,
            created_at=self._change.workspace.now(),
            parents=tuple(parents),
            evidence=self.proposal.evidence + ((Evidence(kind="parents"),) if self._merges else ()),
            signatures=tuple(sorted(signatures)),
            fix=redact(self.proposal.fix) or inherited_fix,
            scope=self.scope,
            concerns=tuple(map(redacted, self._concerns())),
            replaces=self._replaces(skill),
            findings=(Finding(rule=UNSCANNED, reason="It has not been scanned yet."),),
        )

    @property
    def _is_import(self) -> bool:
        return (
            self.authorship in (Authorship.PERSON, Authorship.RELAYED) and self.proposal.kind is not Kind.NOTE
        )

    @property
    def _is_constitution(self) -> bool:
        """A named agent's charter follows it into every project."""
        scope = self.base.scope if self.proposal.base and self.base else self.proposal.scope
        return self.proposal.kind is Kind.CHARTER and bool(scope.agents)

    @cached_property
    def _observed(self) -> Scope:
        """The proposal's scope, narrowed for learned text to the projects that its evidence comes from."""
        cited = self.proposal.evidence
        if self.proposal.fix:
            cited = (
                tuple(evidence for evidence in cited if evidence.kind != "failure" or evidence.refs[1:])
                or cited
            )
        episodes = (self._tx.episodes.get(id, steps=False) for id in {e.episode for e in cited} if id)
        projects = sorted({episode.project for episode in episodes if episode})
        if self.origin is Origin.LEARNED and projects and not self._is_constitution:
            return self.proposal.scope.replace(projects=tuple(projects))
        return self.proposal.scope

    @cached_property
    def _merged_folders(self) -> dict[str, Folder]:
        return {parent.name: self._tx.skills.folder(parent.version.digest) for parent in self._merges}

    def _write(self) -> Folder:
        match content := self.proposal.content:
            case Lesson():
                if template := self._change.workspace.plugins.templates.get(content.template):
                    return fill(template, content.slots)
                raise EvolveError(f"No plugin offers a template named {content.template!r}.")
            case Merge():
                if len(self._merged_folders) < 2:
                    raise EvolveError("A merge needs at least two skills.")
                return join(slug(content.name), self._merged_folders)
        return content

    def _replaces(self, skill: Skill) -> int | None:
        if not (self.proposal.base and self.base):
            return skill.live
        edits_a_draft = self.base.version.status in (VersionStatus.HELD, VersionStatus.REJECTED)
        return self.base.version.replaces if edits_a_draft else self.base.version.number

    def _concerns(self) -> Iterator[Finding]:
        yield from self.proposal.concerns
        if self.authorship is not Authorship.PERSON and rejections.is_remembered(
            self._tx, self.folder.digest, self.proposal.signatures, self.proposal.fix
        ):
            yield Finding(rule="gate.turned-down", reason="It was turned down before, and then forgotten.")
        if self._is_import:
            for file in set(self._written.files) - set(self.folder.files):
                reason = "It held a secret, which was removed. Check that the skill works without it."
                yield Finding(rule="gate.secret", file=file.path, reason=reason)
        if self._merges:
            yield from strangers(
                {p.name: Topic.of(p.version, self._merged_folders[p.name]) for p in self._merges}
            )
        if self._merges and self.authorship is not Authorship.MERGE:
            yield from losses(self.folder, self._merged_folders)
        if len({(parent.scope, parent.skill.kind) for parent in self._merges}) > 1:
            yield Finding(rule="gate.scope", reason="It merges skills that are served in different places.")
        if self.base and self.origin is Origin.LEARNED and self.authorship is Authorship.MACHINE:
            served = (self.base.skill.scope or self.scope).projects
            if not (self._is_constitution or (served and set(served) <= set(self._observed.projects))):
                yield Finding(rule="gate.scope", reason="It would be served beyond where it was learned.")
