"""L4: who exists, who answers to whom, and in which order they work."""

import re
from collections.abc import Sequence

from evolve.errors import ConflictError, EvolveError
from evolve_agents.office import Office, insist
from evolve_agents.roster import Agent, Roster
from evolve_agents.tables import Rank, Status

NAME = re.compile(r"[a-z0-9]+(?:-[a-z0-9]+)*")
MAX_NAME = 40
RESERVED = ("default", "claude-code", "codex", "cursor", "gemini-cli", "opencode")
"""Episodes with no agent, and the hosts, already go by these."""


def enlist(office: Office, name: str, rank: Rank, superior: str | None) -> Agent:
    if len(name) > MAX_NAME or not NAME.fullmatch(name) or name in RESERVED:
        raise EvolveError(
            f"{name[:100]!r} cannot name an agent. Use up to {MAX_NAME} lower-case letters, digits and "
            "hyphens, and neither `default` nor a host's name."
        )
    with office.attempt("create", name) as roster:
        creator = roster.behind(office.actor)
        lead = roster.get(superior) if superior else creator
        insist(roster.objection_to_organising(office.actor, lead))
        if creator and lead != creator:
            insist(f"{creator.name} writes the constitutions of its own reports only. Ask {superior}.")
        if roster.find(name):
            raise ConflictError(f"An agent is already named {name}. `evolve agent show {name}` describes it.")
        require_place(roster, name, rank, lead)
        office.record(roster, "created", name, rank=rank)
        agent = Agent(key=name, rank=rank, superior=lead and lead.name, created_at=office.evolver.now())
        return roster.tx.records.put(agent)


def reassign(office: Office, name: str, superior: str | None) -> Agent:
    with office.attempt("reassign", name) as roster:
        office.actor.require_person("give an agent another superior")
        agent = roster.get(name)
        require_place(roster, name, agent.rank, roster.get(superior) if superior else None)
        office.record(roster, "reassigned", name, f"It answers to {superior or 'a person'}.")
        return roster.tx.records.put(agent.replace(superior=superior))


def reorder(office: Office, name: str, order: Sequence[str]) -> list[Agent]:
    with office.attempt("reorder", name) as roster:
        lead = roster.get(name)
        insist(roster.objection_to_organising(office.actor, lead))
        stages = [report.name for report in roster.reports(lead)]
        if sorted(order) != sorted(stages):
            raise EvolveError(
                f"The order must name each report of {name} once. It has: {', '.join(stages) or 'none'}."
            )
        office.record(roster, "reordered", name, " -> ".join(order))
        return roster.reports(roster.tx.records.put(lead.replace(pipeline=tuple(order))))


def require_place(roster: Roster, name: str, rank: Rank, lead: Agent | None) -> None:
    if lead and not lead.rank.outranks(rank):
        raise EvolveError(
            f"A {rank} agent cannot answer to {lead.name}, a {lead.rank} agent. "
            f"From the top, the ranks are {', '.join(Rank)}."
        )
    if lead and lead.status is Status.RETIRED:
        raise EvolveError(lead.unfit())
    masters = (a for a in roster.all() if a.rank is Rank.MASTER and a.status is not Status.RETIRED)
    if rank is Rank.MASTER and (other := next((a for a in masters if a.name != name), None)):
        raise ConflictError(f"{other.name} is the Master, and there is only one. Make {name} a cxo.")
