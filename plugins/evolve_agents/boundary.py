"""The boundary, as a guard of the gate: it holds whichever command or call a change comes from."""

from evolve.model.actors import Actor, ActorKind
from evolve.model.guards import Attempt
from evolve.model.proposals import Proposal
from evolve.model.skills import Kind, SkillVersion
from evolve.model.store import Transaction
from evolve_agents.roster import Agent, Roster
from evolve_agents.tables import Loop

OWN = {Kind.NOTE: Loop.MEMORY, Kind.SKILL: Loop.SKILLS}
"""What an agent may change of its own, and the loop that it needs for that."""


class Boundary:
    name = "boundary"

    def confine(self, actor: Actor, proposal: Proposal, tx: Transaction) -> Proposal:
        """What an agent writes for nobody in particular, it writes for itself."""
        if proposal.base or proposal.scope.agents or not Roster(tx).behind(actor):
            return proposal
        # A note is known by its text, so another agent may have the same one.
        source = f"{proposal.source} {actor}" if proposal.kind is Kind.NOTE and proposal.source else ""
        return proposal.replace(
            scope=proposal.scope.replace(agents=(actor.name,)), source=source or proposal.source
        )

    def objection(self, attempt: Attempt, tx: Transaction) -> str | None:
        actor, _, subject = attempt
        roster = Roster(tx)
        if subject.skill.kind is Kind.CHARTER:
            return over_charter(roster, actor, subject)
        if actor.kind is not ActorKind.AGENT:
            return None
        if agent := roster.behind(actor):
            return over_own(agent, subject)
        if owner := next(filter(None, map(roster.find, subject.scope.agents)), None):
            return f"{subject.name} belongs to {owner.name}, so {actor.name} may not change it."
        return None


class OffWork:
    """Keeps the router from an agent that does not work, even if a unit was registered under its name."""

    name = "off-work"

    def barred(self, tx: Transaction) -> dict[str, str]:
        return {agent.name: reason for agent in Roster(tx).all() if (reason := agent.unfit())}


def over_charter(roster: Roster, actor: Actor, charter: SkillVersion) -> str | None:
    names = charter.scope.agents
    bound = [a for a in roster.all() if not names or a.name in names or a.constitution == charter.skill.id]
    if (bound and not names) or (roster.behind(actor) and not set(names) <= {a.name for a in bound}):
        return f"{charter.name} binds agents that {actor} does not oversee, so only a person may change it."
    objections = (
        roster.objection_to_overseeing(actor, agent, f"change the constitution of {agent.name}")
        for agent in bound
    )
    return next(filter(None, objections), None)


def over_own(agent: Agent, subject: SkillVersion) -> str | None:
    if subject.scope.agents != (agent.name,) or subject.skill.kind not in OWN:
        return (
            f"{agent.name} may change only its own notes and skills, and {subject.name} is not one of them. "
            f"Ask {agent.superior or 'a person'}."
        )
    return agent.unfit(OWN[subject.skill.kind])
