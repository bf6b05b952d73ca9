"""The agents as one transaction sees them, and what each may do to another."""

from collections.abc import Iterator

from pydantic import AwareDatetime

from evolve.errors import NotFoundError
from evolve.model.actors import Actor, ActorKind
from evolve.model.store import Transaction
from evolve.model.value import Record
from evolve_agents.tables import LOOPS, WORKING, Loop, Rank, Status


class Agent(Record):
    namespace = "agents.agent"

    rank: Rank
    superior: str | None = None
    """With none, it answers to a person."""
    status: Status = Status.CREATED
    reason: str = ""
    """Why it has that status."""
    created_at: AwareDatetime
    graduated_at: AwareDatetime | None = None
    constitution: str = ""
    """The id of the skill that holds it."""
    pipeline: tuple[str, ...] = ()
    """The order last given to its reports."""

    @property
    def name(self) -> str:
        return self.key

    @property
    def actor(self) -> Actor:
        return Actor.agent(self.key)

    @property
    def works(self) -> bool:
        return self.status in WORKING

    def unfit(self, loop: Loop | None = None) -> str | None:
        """Why it may not work now, or may not run that loop."""
        if self.status is Status.RETIRED:
            return f"{self.name} is retired. To bring it back, run: evolve agent reinstate {self.name}"
        if not self.works:
            why = f"has the status {self.status}" if self.graduated_at else "has not graduated"
            return f"{self.name} {why}, so it does not work. Run: evolve train {self.name}"
        if loop and loop not in LOOPS[self.rank]:
            return (
                f"{self.name} is a {self.rank} agent, which runs {', '.join(LOOPS[self.rank])} and not "
                f"{loop} ({loop.name.lower()}). Ask {self.superior or 'a person'}."
            )
        return None


class Roster:
    """Each `objection_to_*` gives the reason to refuse an actor, or None."""

    def __init__(self, tx: Transaction) -> None:
        self.tx = tx

    def find(self, name: str | None) -> Agent | None:
        return self.tx.records.get(Agent, name) if name and name.isprintable() else None

    def get(self, name: str) -> Agent:
        if agent := self.find(name):
            return agent
        raise NotFoundError(f"No agent is named {name!r}. `evolve agent list` shows the names.")

    def all(self) -> list[Agent]:
        return self.tx.records.find(Agent)

    def behind(self, actor: Actor) -> Agent | None:
        return self.find(actor.name) if actor.kind is ActorKind.AGENT else None

    def reports(self, lead: Agent) -> list[Agent]:
        """In the order of its pipeline, newcomers last. The retired are left out."""
        place = {name: index for index, name in enumerate(lead.pipeline)}
        found = (a for a in self.all() if a.superior == lead.name and a.status is not Status.RETIRED)
        return sorted(found, key=lambda agent: (place.get(agent.name, len(place)), agent.created_at))

    def above(self, agent: Agent) -> Iterator[Agent]:
        """Its superior, that one's superior, and so on."""
        if superior := self.find(agent.superior):
            yield superior
            yield from self.above(superior)

    def objection_to_overseeing(self, actor: Actor, agent: Agent, act: str) -> str | None:
        if actor.is_person:
            return None
        if (superior := self.behind(actor)) and superior.name == agent.superior:
            return superior.unfit()
        who = f"{agent.superior} or a person" if agent.superior else "a person"
        return f"Only {who} may {act}, and this runs as {actor}."

    def objection_to_looping(self, actor: Actor, agent: Agent, loop: Loop) -> str | None:
        """A loop is run by the agent itself, or on its behalf by a person or a part of Evolve."""
        if actor.kind is ActorKind.AGENT and actor != agent.actor:
            return f"{actor.name} may not act for {agent.name}. An agent changes only what is its own."
        return agent.unfit(loop)

    def objection_to_organising(self, actor: Actor, lead: Agent | None) -> str | None:
        """L4 reaches the agent's own reports, and those of the agents under it."""
        if actor.is_person:
            return None
        if (organiser := self.behind(actor)) is None:
            return f"Only a person, a CXO or the Master may organise agents, and this runs as {actor}."
        if unfit := organiser.unfit(Loop.ORGANISATION):
            return unfit
        if lead is None or organiser not in (lead, *self.above(lead)):
            return f"{organiser.name} may organise only the agents under it."
        return None
