"""Fold skills that overlap into one umbrella skill."""

import logging
from collections import defaultdict
from collections.abc import Iterator, Sequence
from importlib.resources import files
from itertools import combinations, takewhile

from pydantic import BaseModel, Field, PositiveInt

from evolve.errors import EvolveError
from evolve.model.curation import Action, Advice, Dossier, Library
from evolve.model.folders import MANIFEST, Folder
from evolve.model.language import LanguageModel
from evolve.model.likeness import terms
from evolve.model.manifest import MAX_NAME, slug
from evolve.model.skills import Kind, Origin, Scope, SkillStatus
from evolve.model.topics import RELATED, Topic
from evolve.settings import Section
from evolve.text.tokens import count_tokens
from evolve_policies.curators.clusters import Limits, Member, clusters

log = logging.getLogger("evolve")

SUFFIX = "-combined"


class MergeSettings(Section):
    table = "merging"

    overlap: float = Field(0.3, ge=RELATED, le=1, description="How alike skills with one prefix must be.")
    duplicate: float = Field(0.75, ge=RELATED, le=1, description="How alike skills with other names must be.")
    max_tokens: PositiveInt = Field(3000, description="The longest umbrella that a merge may make.")


class Rewrite(BaseModel):
    description: str = Field(min_length=1, max_length=1024)
    body: str


class PrefixClusterCurator:
    name = "prefix-cluster"

    def __init__(self, settings: MergeSettings, model: LanguageModel | None = None) -> None:
        self._limits = Limits(settings.overlap, settings.duplicate, settings.max_tokens)
        self._model = model

    def advise(self, library: Library) -> Iterator[Advice]:
        by_scope: dict[Scope, list[Dossier]] = defaultdict(list)
        for skill in filter(may_merge, library.skills):
            by_scope[skill.scope].append(skill)
        taken: set[str] = set()
        for skills in (skills for skills in by_scope.values() if len(skills) > 1):
            named = {skill.name: skill for skill in skills}
            for cluster in clusters(list(map(member, skills, library.folders(skills))), self._limits):
                parents = [named[each.name] for each in cluster]
                taken.add(name := umbrella(parents, library, taken))
                least = min(one.topic.overlap(other.topic) for one, other in combinations(cluster, 2))
                names = tuple(parent.name for parent in parents)
                reason = f"{', '.join(names)} overlap by {least:.0%} or more."
                advice = Advice(action=Action.MERGE, skills=names, reason=reason, umbrella=name)
                yield self._rewritten(advice, library, parents)

    def _rewritten(self, advice: Advice, library: Library, parents: Sequence[Dossier]) -> Advice:
        if self._model is None:
            return advice
        joined = library.joined(advice.umbrella, parents)
        manifest, prompt = joined.manifest, files(__package__).joinpath("merge.md").read_text("utf-8")
        try:
            answer = self._model.ask("merge", prompt, manifest.model_dump(exclude={"extra"}), Rewrite)
        except EvolveError as error:
            log.warning(
                "%s is joined as it stands, since the model did not rewrite it. %s", manifest.name, error
            )
            return advice
        others = (file for file in joined.files if file.path != MANIFEST)
        rewritten = Folder.of(manifest.name, answer.description, answer.body, *others, **manifest.extra)
        return advice.replace(rewritten=rewritten, model=self._model.name)


def may_merge(skill: Dossier) -> bool:
    """The evidence of a trial or a benchmark is of the very bytes. A stale skill is left to retire."""
    active = skill.skill.status is SkillStatus.ACTIVE and skill.skill.kind is Kind.SKILL
    measured = skill.helps or skill.on_trial or skill.version.origin is Origin.TRAINED
    return active and skill.mergeable and not measured


def member(skill: Dossier, folder: Folder) -> Member:
    return Member(skill.name, Topic.of(skill.version, folder), count_tokens(folder.manifest.body))


def umbrella(parents: Sequence[Dossier], library: Library, taken: set[str]) -> str:
    """An earlier umbrella among them, else the words that their names start with, else the most used one."""
    if earlier := [parent for parent in parents if parent.version.origin is Origin.MERGED]:
        return earlier[0].name
    columns = zip(*(parent.name.split("-") for parent in parents), strict=False)
    prefix = [column[0] for column in takewhile(lambda column: len(set(column)) == 1, columns)]
    name = "-".join(prefix)
    # A lesson's name is a sentence, and the start of one says nothing.
    telling = prefix and terms(prefix[-1]) and not any(parent.version.fix for parent in parents)
    if telling and name not in taken and library.is_free(name):
        return name
    return slug(max(parents, key=lambda parent: parent.score.uses).name, MAX_NAME - len(SUFFIX)) + SUFFIX
