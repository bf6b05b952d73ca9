"""The policies that ask a model: one call for each episode that may have taught something.

Policies share a cursor, which stays put when any of them fails or waits. So each answer is kept as soon as
it is paid for, and is proposed until the gate has it.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from heapq import nlargest
from typing import ClassVar

from evolve import Evolver
from evolve.errors import EvolveError, ReviewPostponedError
from evolve.model.episodes import Episode
from evolve.model.language import LanguageModel, UnfinishedAnswerError, UnusableAnswerError
from evolve.model.proposals import Proposal
from evolve.model.reviews import Review, Topic
from evolve.model.skills import Kind, Link
from evolve.model.value import Record
from evolve_policies.reflection.excerpts import by_interest, excerpt, is_from_user, turning_points
from evolve_policies.reflection.insights import Insight, insight_of
from evolve_policies.reflection.library import Library
from evolve_policies.reflection.prompts import prompt
from evolve_policies.reflection.shapes import Recollection, Reflection

NEWEST = 200
"""Of a longer backlog, such as a first import, only this many episodes are read."""
CALLS_PER_REVIEW = 10
"""So that a review ends in minutes, and leaves budget for the model review of what it proposed."""


class Reading(Record):
    """How far a policy has read an episode, and what it drew from it."""

    namespace = "reflection.reading"

    steps: int = 0
    insights: tuple[Insight, ...] = ()
    """Those that the gate may not have yet."""
    stumbled: bool = False
    """The last answer was unusable."""


def hand_over(evolver: Evolver, version_id: str) -> None:
    """Drop the insights that a version now holds. They may quote a skill that is later forgotten."""
    with evolver.write() as tx:
        subject = tx.skills.version(version_id)
        for evidence in subject.version.evidence if subject else ():
            for reading in tx.records.find(Reading, episode=evidence.episode):
                waiting = tuple(insight for insight in reading.insights if insight.evidence != evidence)
                tx.records.put(reading.replace(insights=waiting))


@dataclass
class ReflectionPolicy:
    evolver: Evolver
    model: LanguageModel
    excerpt_tokens: int

    name = "reflection"
    topic = Topic.SKILLS
    answer: ClassVar[type[Recollection]] = Reflection
    kinds: ClassVar[tuple[Kind, ...]] = (Kind.SKILL, Kind.NOTE)

    def propose(self, review: Review) -> Iterator[Proposal]:
        episodes = nlargest(NEWEST, review.episodes(), key=lambda episode: episode.ended_at)[::-1]
        readings = {episode.id: self._reading(self.topic, episode) for episode in episodes}
        skills = self.evolver.skills(all=True)
        libraries = {
            project: Library(self.evolver, skills, project, review.backlog.agent)
            for project in dict.fromkeys(episode.project for episode in episodes)
        }
        recurring = {pattern.signature.key: pattern.episodes for pattern in review.backlog.patterns}
        stopped = None
        try:
            self._read_due(episodes, readings, libraries, recurring)
        except EvolveError as error:
            stopped = error
        for episode in episodes:
            reading, library = readings[episode.id], libraries[episode.project]
            news = tuple(insight for insight in reading.insights if library.absorb(insight, self.model.name))
            if news != reading.insights:
                self._keep(reading.replace(insights=news))
        for library in libraries.values():
            yield from library.proposals
        if stopped:
            raise stopped

    def worth_showing(self, episode: Episode, start: int, recurring: Mapping[str, int]) -> list[int]:
        """The indexes of the steps to show, the most telling first. Empty if there is no cause to ask."""
        return by_interest(episode.steps, start, recurring) if turning_points(episode.steps, start) else []

    def _reading(self, topic: Topic, episode: Episode) -> Reading:
        key = f"{topic}/{episode.id}"
        with self.evolver.read() as tx:
            reading = tx.records.get(Reading, key) or Reading(key=key, episode=episode.id)
            versions = tx.skills.linked(Link.EPISODE, episode.id) if reading.insights else []
        arrived = [evidence for subject in versions for evidence in subject.version.evidence]
        return reading.replace(insights=tuple(i for i in reading.insights if i.evidence not in arrived))

    def _read_due(
        self,
        episodes: list[Episode],
        readings: dict[str, Reading],
        libraries: Mapping[str, Library],
        recurring: Mapping[str, int],
    ) -> None:
        newest_first = episodes[::-1]
        due = [
            (episode, order)
            for episode in sorted(newest_first, key=lambda episode: readings[episode.id].stumbled)
            if (order := self.worth_showing(episode, readings[episode.id].steps, recurring))
        ]
        for calls, (episode, order) in enumerate(due):
            if calls == CALLS_PER_REVIEW:
                raise ReviewPostponedError(f"More episodes are due ({len(due) - calls}). Run: evolve learn")
            reading = readings[episode.id]
            try:
                insight = self._ask(episode, order, libraries[episode.project], recurring)
            except UnusableAnswerError as error:
                # It is passed over only when the fault lies with this episode, not with the model.
                if not (isinstance(error, UnfinishedAnswerError) or (reading.stumbled and calls)):
                    self._keep(reading.replace(stumbled=True))
                    raise
                insight = None
            insights = (*reading.insights, insight) if insight else reading.insights
            reading = reading.replace(steps=len(episode.steps), insights=insights, stumbled=False)
            readings[episode.id] = self._keep(reading)

    def _ask(
        self, episode: Episode, order: list[int], library: Library, recurring: Mapping[str, int]
    ) -> Insight | None:
        shown = excerpt(episode.steps, order, recurring, self.excerpt_tokens)
        text = " ".join(str(value) for entry in shown.values() for value in entry.values())
        data = {
            "known": library.known(text, self.kinds, self.excerpt_tokens // 2),
            "steps": list(shown.values()),
            "task_succeeded": episode.success,
        }
        answer = self.model.ask(self.name, prompt(self.topic), data, self.answer)
        insight = insight_of(answer, episode, list(shown))
        if insight is None:
            return None
        # This tells it from an earlier insight that cites the same steps.
        return insight.replace(evidence=insight.evidence.replace(facts={"steps_read": len(episode.steps)}))

    def _keep(self, reading: Reading) -> Reading:
        with self.evolver.write() as tx:
            # An episode that was forgotten during the call must leave nothing behind.
            if tx.episodes.get(reading.episode or "", steps=False):
                return tx.records.put(reading)
        return reading.replace(insights=())


class MemoryPolicy(ReflectionPolicy):
    """Sees only what the user said, because a note is in every later context."""

    name = "memory"
    topic = Topic.MEMORY
    answer = Recollection
    kinds = (Kind.NOTE,)

    def worth_showing(self, episode: Episode, start: int, recurring: Mapping[str, int]) -> list[int]:
        # The other policy may have made a note of a message in this very review.
        insights = self._reading(Topic.SKILLS, episode).insights
        noted = {ref for insight in insights if insight.kind is Kind.NOTE for ref in insight.evidence.refs}
        steps = list(enumerate(episode.steps))[start:]
        return [index for index, step in reversed(steps) if is_from_user(step) and step.id not in noted]
