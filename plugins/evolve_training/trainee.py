"""Who or what is trained: an agent with its skill, or a skill alone; and who has a say in it."""

from dataclasses import dataclass
from pathlib import Path
from typing import Self

from evolve import Evolver
from evolve.errors import EvolveError, NotAllowedError
from evolve.model.actors import Actor
from evolve.model.folders import Folder
from evolve.model.ledger import digest
from evolve.model.manifest import Manifest, slug
from evolve.model.skills import Kind, Link, SkillVersion, VersionStatus
from evolve_agents import Agent, Agents, Status
from evolve_training.documents import read_text
from evolve_training.plan import Plan

TRAINER = Actor.evolve("training")


@dataclass(frozen=True)
class Trainee:
    evolver: Evolver
    name: str
    agent: Agent | None
    """The agent that graduates."""
    live: SkillVersion | None

    @classmethod
    def named(cls, evolver: Evolver, name: str) -> Self:
        agent = Agents(evolver).find(name)
        if not agent and (not name or slug(name) != name):
            raise EvolveError(
                f"{name!r} cannot name a skill. Use lower-case words with hyphens between them."
            )
        with evolver.read() as tx:
            trained = tx.skills.linked(Link.SOURCE, source_of(name))
            skill = trained[-1].skill if trained else tx.skills.named(name)
            live = tx.skills.version(f"{skill.id}@{skill.live}") if skill and skill.live else None
        if agent and trained and (name,) not in (trained[-1].scope.agents, trained[-1].version.scope.agents):
            raise EvolveError(
                f"{name} is an agent, and also a skill that was trained alone. "
                f"To make that the agent's own, run: evolve scope {trained[-1].name} --everywhere --agent {name}"
            )
        if agent and live and not trained and (live.scope.agents, live.skill.kind) != ((name,), Kind.SKILL):
            live = None
        if live and live.skill.kind is not Kind.SKILL:
            raise EvolveError(f"{name} is a {live.skill.kind}. Only a skill or an agent can be trained.")
        return cls(evolver, name, agent, live)

    @property
    def owner(self) -> Agent | None:
        served_to = self.live.scope.agents if self.live else ()
        return self.agent or next(filter(None, map(Agents(self.evolver).find, served_to)), None)

    @property
    def folder(self) -> Path:
        return (
            Agents(self.evolver).folder(self.name)
            if self.agent
            else self.evolver.home / "training" / self.name
        )

    @property
    def constitution(self) -> dict[str, str]:
        return Agents(self.evolver).constitution(owner.name) if (owner := self.owner) else {}

    def require_overseer(self, act: str) -> None:
        """A person, or the superior of the agent that it belongs to. Never that agent."""
        if owner := self.owner:
            Agents(self.evolver).require_superior(owner.name, f"{act} of {self.name}")
        else:
            self.evolver.actor.require_person(f"{act} of {self.name}")

    def require_concerned(self) -> None:
        """The trainer submits in its own name, so it must not carry an agent over the boundary."""
        actor, owner = self.evolver.actor, self.owner
        if owner and owner.status is Status.RETIRED:
            raise NotAllowedError(owner.unfit())
        is_outsider = actor != owner.actor if owner else Agents(self.evolver).find(actor.name)
        if is_outsider:
            self.require_overseer("direct the training")

    def seed(self, plan: Plan, goal: str) -> Folder:
        """The plan's file, else the live version, else the goal itself."""
        if plan.skill:
            path = plan.directory / plan.skill
            written = Manifest.parse(read_text(path), str(path))
            return Folder.of(
                self.name, written.description or goal or self.name, written.body, **written.extra
            )
        if self.live:
            with self.evolver.read() as tx:
                return tx.skills.folder(self.live.version.digest)
        if not goal:
            raise EvolveError(f"Nothing says what {self.name} is for. Give the plan a `goal` or a `skill`.")
        return Folder.of(self.name, " ".join(goal.split())[:1_000], goal)

    def move(self, status: Status, reason: str = "") -> None:
        """An agent that is at work stays at work while it trains again, unless it fails."""
        agents = Agents(self.evolver, TRAINER)
        if not self.agent or (agent := agents.get(self.name)).status is Status.RETIRED:
            return
        if status is Status.NEEDS_HELP or not agent.works:
            if not agent.works and status is not agent.status:
                agents.move(self.name, Status.TRAINING)
            agents.move(self.name, status, reason)

    def follow(self, subject: SkillVersion) -> None:
        """A graduate is ready once its skill is served."""
        if subject.is_served:
            self.move(Status.READY)
        elif subject.version.status is VersionStatus.HELD:
            self.move(Status.TRAINING, f"It has graduated, and {subject.ref} waits for a person.")
        elif self.agent and not self.agent.works:
            self.move(Status.NEEDS_HELP, f"It has graduated, but {subject.ref} is {subject.version.status}.")


def source_of(name: str) -> str:
    return f"training {name}"


def subject_of(name: str) -> str:
    """For the ledger, whose subjects hold no names."""
    return f"training-{digest(name)[:16]}"
