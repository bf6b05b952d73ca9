"""An example plugin: after each prompt, note the commands that keep failing, fixed or not."""

from collections.abc import Iterator

from evolve import EvolutionPolicy, EvolutionTrigger, hookimpl
from evolve.model.proposals import Lesson, Proposal, Template
from evolve.model.reviews import Backlog, Review
from evolve.model.skills import Evidence

WATCH = Template(
    name="watch",
    title="{{ subject }} often fails",
    description="{{ subject }} has failed in {{ episodes }} conversations.",
    body="Its usual error is {{ error }}.",
)


class EveryPrompt(EvolutionTrigger):
    name = "every-prompt"

    def fires(self, backlog: Backlog) -> bool:
        return backlog.turns > 0


class Watchlist(EvolutionPolicy):
    name = "watchlist"

    def propose(self, review: Review) -> Iterator[Proposal]:
        for pattern in review.backlog.patterns:
            signature = pattern.signature
            slots = {
                "subject": signature.subject or signature.tool,
                "error": signature.message_prefix,
                "episodes": pattern.episodes,
            }
            yield Proposal(
                content=Lesson(template=WATCH.name, slots=slots),
                source=f"watchlist:{signature.key}",
                signatures=(signature.key,),
                evidence=tuple(
                    Evidence(kind="failure", episode=seen.episode, refs=(seen.step.id,))
                    for seen in review.sightings(pattern)
                ),
            )


@hookimpl
def evolve_triggers() -> list[EvolutionTrigger]:
    return [EveryPrompt()]


@hookimpl
def evolve_policies() -> list[EvolutionPolicy]:
    return [Watchlist()]


@hookimpl
def evolve_templates() -> list[Template]:
    return [WATCH]
