"""The facade: `Agents(evolver)`."""

from collections.abc import Mapping
from pathlib import Path

from evolve import Evolver
from evolve.model.actors import Actor
from evolve.model.skills import Kind, SkillVersion
from evolve_agents import constitution, lifecycle, organisation
from evolve_agents.office import Office
from evolve_agents.roster import Agent
from evolve_agents.tables import Rank, Status


class Agents:
    def __init__(self, evolver: Evolver, actor: Actor | None = None) -> None:
        self._evolver = evolver
        self._office = Office(evolver, actor)

    def find(self, name: str) -> Agent | None:
        with self._office.reading() as roster:
            return roster.find(name)

    def get(self, name: str) -> Agent:
        with self._office.reading() as roster:
            return roster.get(name)

    def folder(self, name: str) -> Path:
        return self._evolver.home / "agents" / self.get(name).name

    def constitution(self, name: str) -> dict[str, str]:
        with self._office.reading() as roster:
            return constitution.in_force(roster.tx, roster.get(name))

    def skills(self, name: str) -> list[SkillVersion]:
        own = (self.get(name).name,)
        return [s for s in self._evolver.skills() if s.skill.kind is Kind.SKILL and s.scope.agents == own]

    def create(
        self,
        name: str,
        rank: Rank | str = Rank.ROLE,
        *,
        superior: str | None = None,
        purpose: str = "",
        files: Mapping[str, str] | None = None,
    ) -> Agent:
        files = {"agent.md": purpose, "identity.md": f"Your name is {name}."} | dict(files or {})
        constitution.render(files)
        organisation.enlist(self._office, name, Rank(rank), superior)
        constitution.amend(self._office, name, files)
        return self.get(name)

    def move(self, name: str, status: Status | str, reason: str = "") -> Agent:
        return lifecycle.move(self._office, name, Status(status), reason)

    def require_superior(self, name: str, act: str) -> Agent:
        actor = self._office.actor
        return self._office.check("oversee", name, lambda r, a: r.objection_to_overseeing(actor, a, act))
