"""An agent's moves from status to status, and who may make each."""

from evolve.errors import EvolveError
from evolve.model.actors import Actor, ActorKind
from evolve.text.redaction import clip
from evolve_agents.office import MAX_REASON, Office, insist
from evolve_agents.organisation import require_place
from evolve_agents.roster import Agent, Roster
from evolve_agents.tables import MOVES, WORKING, Status
from evolve_routing import Registry


def move(office: Office, name: str, status: Status, reason: str = "") -> Agent:
    with office.attempt(f"move to {status}", name) as roster:
        return shift(office, roster, roster.get(name), status, reason)


def shift(office: Office, roster: Roster, agent: Agent, status: Status, reason: str = "") -> Agent:
    insist(objection(roster, office.actor, agent, status))
    reason = clip(reason, MAX_REASON)
    if agent.status is status and reason in ("", agent.reason):
        return agent
    if status is not agent.status and status not in MOVES[agent.status]:
        insist(f"{agent.name} is {agent.status}, and can only become {' or '.join(MOVES[agent.status])}.")
    if status is Status.RETIRED and (reports := roster.reports(agent)):
        raise EvolveError(
            f"{agent.name} still leads {', '.join(report.name for report in reports)}. "
            "Retire them first, or move them with `evolve agent reassign`."
        )
    if status is Status.CREATED:
        require_place(roster, agent.name, agent.rank, roster.find(agent.superior))
    if status is Status.READY and not (units := Registry(office.evolver, roster.tx)).find(agent.name):
        units.register(agent.name)
    graduated_at = {Status.READY: office.evolver.now(), Status.CREATED: None}.get(status, agent.graduated_at)
    office.record(roster, "moved", agent.name, reason, before=agent.status, status=status)
    return roster.tx.records.put(agent.replace(status=status, reason=reason, graduated_at=graduated_at))


def objection(roster: Roster, actor: Actor, agent: Agent, status: Status) -> str | None:
    if status is Status.READY and actor.kind is not ActorKind.EVOLVE:
        return f"Only training makes an agent ready. Run: evolve train {agent.name}"
    returns = agent.graduated_at and status in MOVES[agent.status]
    if status in WORKING - {Status.READY} and not (agent.works or returns):
        return agent.unfit()
    if Status.RETIRED in (status, agent.status):
        if status not in (Status.RETIRED, Status.CREATED):
            return agent.unfit()
        return roster.objection_to_organising(actor, roster.find(agent.superior))
    at_work = agent.works and status in (*WORKING, Status.NEEDS_HELP)
    if actor.kind is ActorKind.EVOLVE or (actor == agent.actor and at_work):
        return None
    return roster.objection_to_overseeing(actor, agent, f"move {agent.name} to {status}")


def carry_on(office: Office, name: str, status: Status) -> bool:
    """The next step of a task, unless the agent was taken off work while it ran."""
    with office.attempt(f"move to {status}", name) as roster:
        agent = roster.get(name)
        return agent.works and bool(shift(office, roster, agent, status))
