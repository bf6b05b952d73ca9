"""The skills that one agent has in one project, and what a review's insights do to them."""

from typing import Any

from evolve import Evolver
from evolve.model.folders import MANIFEST, File, Folder
from evolve.model.ledger import digest
from evolve.model.likeness import nearest, same_skill, terms
from evolve.model.manifest import Manifest, slug
from evolve.model.proposals import Proposal
from evolve.model.scans import Finding
from evolve.model.skills import Kind, SkillVersion, VersionStatus
from evolve.text.redaction import clip
from evolve_policies.reflection.insights import Insight
from evolve_policies.reflection.patches import patched

LISTED = 8
WITH_BODY = 2
MAX_DESCRIPTION = 1024
UNSUPPORTED = Finding(
    rule="reflection.evidence", reason="The evidence is missing: no cited step shows that this is right."
)


class Library:
    def __init__(self, evolver: Evolver, skills: list[SkillVersion], project: str, agent: str) -> None:
        self._evolver = evolver
        self._skills = {
            skill.name: skill
            for skill in skills
            if project in (skill.scope.projects or [project]) and agent in (skill.scope.agents or [agent])
        }
        self._drafts: dict[str, Proposal] = {}
        self._unsupported: dict[str, Proposal] = {}

    @property
    def proposals(self) -> list[Proposal]:
        return [*self._drafts.values(), *self._unsupported.values()]

    def known(self, text: str, kinds: tuple[Kind, ...], longest: int) -> list[dict[str, Any]]:
        """What a model is told of the served skills that are nearest to a text."""
        served = (s for s in self._skills.values() if s.is_served and s.skill.kind in kinds)
        return [
            {
                "kind": skill.skill.kind,
                "name": skill.name,
                "description": clip(skill.version.description, 300),
            }
            | (
                {"body": clip(self._folder(skill).manifest.body, longest)}
                if place < WITH_BODY and skill.skill.kind is Kind.SKILL
                else {}
            )
            for place, skill in enumerate(nearest(Manifest(body=text), served)[:LISTED])
        ]

    def absorb(self, insight: Insight, model: str) -> bool:
        """Whether it adds anything. Insights about one skill become one proposal, whatever their names."""
        folders = self._candidates(insight)
        manifests = {name: folder.manifest.replace(name=name) for name, folder in folders.items()}
        target = same_skill(insight.manifest, manifests) or ""
        base, earlier = self._skills.get(target), self._drafts.get(target)
        if earlier or (base and base.is_served):
            folder = _revised(folders[target], insight)
        elif base is None or (insight.borne_out and _lacks_evidence(base)):
            folder = _written(insight, target)  # Afresh, so that no draft's lines ride on this evidence.
        else:
            folder = None  # A person has turned it down or archived it, or has yet to look at it.
        if folder is None or (earlier and not insight.borne_out):
            return False
        proposal = Proposal(
            content=folder,
            kind=insight.kind,
            base=base.ref if base else None,
            source=f"reflection:{digest(folder.digest, insight.evidence.episode)[:16]}",
            evidence=(*(earlier.evidence if earlier else ()), insight.evidence),
            signatures=(*(earlier.signatures if earlier else ()), *insight.signatures),
            model=model,
        )
        name = target or folder.manifest.name
        if insight.borne_out:
            self._drafts[name] = proposal
            self._unsupported.pop(name, None)
        else:
            self._unsupported[name] = proposal.replace(concerns=(UNSUPPORTED,))
        return True

    def _candidates(self, insight: Insight) -> dict[str, Folder]:
        def drafted(proposals: dict[str, Proposal]) -> dict[str, Folder]:
            folders = ((name, p.content) for name, p in proposals.items() if p.kind is insight.kind)
            return {name: folder for name, folder in folders if isinstance(folder, Folder)}

        stored = nearest(insight.manifest, (s for s in self._skills.values() if s.skill.kind is insight.kind))
        folders = (
            drafted(self._unsupported) | {s.name: self._folder(s) for s in stored} | drafted(self._drafts)
        )
        if insight.kind is Kind.SKILL:
            return folders
        # A note is replaced whole, and two that differ in one word may both be true.
        said = terms(insight.description)
        return {n: f for n, f in folders.items() if n == insight.name or terms(f.manifest.body) <= said}

    def _folder(self, skill: SkillVersion) -> Folder:
        with self._evolver.read() as tx:
            return tx.skills.folder(skill.version.digest)


def _lacks_evidence(skill: SkillVersion) -> bool:
    return skill.version.status is VersionStatus.HELD and UNSUPPORTED in skill.version.concerns


def _written(insight: Insight, name: str) -> Folder | None:
    if insight.kind is Kind.NOTE:
        text = insight.description
        # Two notes may open with the same words.
        return Folder.of(name or f"{slug(text, 40) or 'note'}-{digest(text)[:4]}", text, text)
    name = name or slug(insight.name)
    if not (name and insight.description and insight.steps):
        return None
    return Folder.of(name, clip(insight.description, MAX_DESCRIPTION), insight.manifest.body)


def _revised(folder: Folder, insight: Insight) -> Folder | None:
    manifest = folder.manifest
    if insight.kind is Kind.NOTE:
        manifest = manifest.replace(description=insight.description, body=insight.description)
    else:
        manifest = manifest.replace(body=patched(manifest.body, insight.steps, insight.remove))
    if manifest == folder.manifest:
        return None
    others = (file for file in folder.files if file.path != MANIFEST)
    return Folder(files=(File(path=MANIFEST, data=manifest.render().encode()), *others))
