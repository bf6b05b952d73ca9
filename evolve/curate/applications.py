"""Uses that leave no delivery: an agent applies a lesson's fix, or reads a skill from its host's folder.

Each step is looked at once, and what it shows is kept, because the step's text expires.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime

from pydantic import AwareDatetime

from evolve.model.episodes import Episode, Result, Step, StepKind
from evolve.model.skills import Scope, SkillVersion, VersionStatus
from evolve.model.store import Transaction
from evolve.model.value import Record
from evolve.text.fixes import applied, applies

WORD = re.compile(r"[\w-]+")
MANIFEST_PATH = re.compile(r"[/\\]([\w-]+)[/\\]SKILL\.md")
NEVER = datetime.max.replace(tzinfo=UTC)
RAN = (Result.SUCCEEDED, Result.FAILED, Result.SUSPECTED)


class Application(Record):
    """Keyed `VERSION/EPISODE`."""

    namespace = "evolve.application"

    episode: str
    version: str
    at: AwareDatetime
    fix: bool
    """False if the agent only read the skill."""
    misfired: bool
    """Every call that used the fix met the failure that it answers."""


class Searched(Record):
    """The steps up to `position` have been searched for these versions."""

    namespace = "evolve.application.cursor"

    key: str = "cursor"
    position: int = 0
    versions: frozenset[str] = frozenset()


def catch_up(tx: Transaction) -> None:
    searched, position = tx.records.get(Searched, "cursor") or Searched(), tx.episodes.position()
    live = tx.skills.having(VersionStatus.LIVE)
    new = [subject.version for subject in live if subject.version.id not in searched.versions]
    if position == searched.position and not new:
        return
    agents = tx.episodes.agents()
    grown = {
        each.episode for agent in agents for each in tx.episodes.growth(agent, searched.position, position)
    }
    # A grown episode may show any version, and an unchanged one only a new version.
    since = {
        True: min((subject.version.created_at for subject in live), default=NEVER),
        False: min((version.created_at for version in new), default=NEVER),
    }
    search = Search(live)
    for id in [e.id for e in tx.episodes.all() if e.learnable and e.ended_at >= since[e.id in grown]]:
        episode = tx.episodes.get(id)
        for found in search.through(episode) if episode else ():
            known = tx.records.get(Application, found.key)
            if (found := found.replace(revision=known.revision if known else 0)) != known:
                tx.records.put(found)
    versions = frozenset(subject.version.id for subject in live)
    tx.records.put(searched.replace(position=position, versions=versions))


class Search:
    """Files each fix under its rarest word, so that a call is checked against few of them."""

    def __init__(self, live: Sequence[SkillVersion]) -> None:
        self._named = {subject.name: subject for subject in live}
        lessons = [(s, WORD.findall(re.sub(r"<\w+>", "", last_command(s)))) for s in live if s.version.fix]
        frequency = Counter(word for _, words in lessons for word in words)
        self._lessons: dict[str, list[SkillVersion]] = defaultdict(list)
        for lesson, words in lessons:
            if words:
                self._lessons[min(words, key=lambda word: (frequency[word], -len(word)))].append(lesson)

    def through(self, episode: Episode) -> Iterator[Application]:
        calls = [step for step in episode.steps if step.kind is StepKind.CALL and step.result in RAN]
        fixing: dict[str, list[Step]] = defaultdict(list)
        reading: dict[str, list[Step]] = defaultdict(list)
        for call in calls:
            text = " ".join((call.tool, *call.input, *map(str, call.input.values())))
            for word in self._lessons.keys() & WORD.findall(text):
                for lesson in self._lessons[word]:
                    if could_use(episode, call, lesson) and applies(
                        last_command(lesson), call.tool, call.input
                    ):
                        fixing[lesson.name].append(call)
            for name in self._named.keys() & names_read(call, text):
                if could_use(episode, call, self._named[name]):
                    reading[name].append(call)
        for name in fixing.keys() | reading.keys():
            version = self._named[name].version
            if " && " in version.fix and not applied(version.fix, ((c.tool, c.input) for c in calls)):
                fixing[name] = []
            if steps := fixing[name] or reading[name]:
                failures = (step.signature and step.signature.key in version.signatures for step in steps)
                yield Application(
                    key=f"{version.id}/{episode.id}",
                    episode=episode.id,
                    version=version.id,
                    at=steps[-1].at,
                    fix=bool(fixing[name]),
                    misfired=all(failures),
                )


def last_command(lesson: SkillVersion) -> str:
    return lesson.version.fix.rpartition(" && ")[2]


def could_use(episode: Episode, call: Step, subject: SkillVersion) -> bool:
    return call.at >= subject.version.created_at and is_in(episode, subject.scope)


def is_in(episode: Episode, scope: Scope) -> bool:
    limits = ((episode.project, scope.projects), (episode.agent, scope.agents))
    return all(value in allowed for value, allowed in limits if allowed)


def names_read(call: Step, text: str) -> list[str]:
    if call.result is not Result.SUCCEEDED:
        return []
    if call.tool.lower() == "skill":
        return [str(call.input.get("skill") or call.input.get("name")).rpartition(":")[2]]
    return MANIFEST_PATH.findall(text) if "SKILL.md" in text else []
