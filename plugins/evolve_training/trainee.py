"""Who or what is trained: an agent with its skill, or a skill alone; and who has a say in it."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from filelock import FileLock, Timeout

from evolve import Evolver
from evolve.errors import ConflictError, EvolveError, NotAllowedError
from evolve.model.actors import Actor
from evolve.model.folders import MANIFEST, Folder
from evolve.model.ledger import Entry, digest
from evolve.model.manifest import Manifest, slug
from evolve.model.skills import Kind, Link, SkillVersion, VersionStatus
from evolve_agents import Agent, Agents, Loop, Status
from evolve_training.documents import read_text
from evolve_training.plan import Plan
from evolve_training.runs import Run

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
                "To make that the agent's own, run: "
                f"evolve scope {trained[-1].name} --everywhere --agent {name}"
            )
        if agent and live and not trained and (live.scope.agents, live.skill.kind) != ((name,), Kind.SKILL):
            live = None
        if live and live.skill.kind is not Kind.SKILL:
            raise EvolveError(f"{name} is a {live.skill.kind}. Only a skill or an agent can be trained.")
        return cls(evolver, name, agent, live)

    @property
    def owner(self) -> Agent | None:
        """The agent that alone is served the skill."""
        served_to = self.live.scope.agents if self.live else ()
        return self.agent or (Agents(self.evolver).find(served_to[0]) if len(served_to) == 1 else None)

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

    @property
    def versions(self) -> list[str]:
        """Those that a run reads: the live skill, and the constitution."""
        charter = Agents(self.evolver).charter(owner.name) if (owner := self.owner) else None
        return [subject.version.id for subject in (self.live, charter) if subject]

    def require_overseer(self, act: str) -> None:
        """A person, or the superior of the agent that it belongs to. Never that agent."""
        owner = self.owner
        Agents(self.evolver).require_superior(owner.name if owner else None, f"{act} of {self.name}")

    def require_concerned(self) -> None:
        """The trainer submits in its own name, so it must not carry an agent over the boundary."""
        agents, actor, owner = Agents(self.evolver), self.evolver.actor, self.owner
        if owner and owner.status is Status.RETIRED:
            raise NotAllowedError(owner.unfit())
        if owner and actor == owner.actor:
            agents.require_loop(owner.name, Loop.SKILLS)
        elif owner or any(map(agents.find, (actor.name, *(self.live.scope.agents if self.live else ())))):
            self.require_overseer("direct the training")

    def seed(self, plan: Plan, goal: str) -> Folder:
        """The plan's file, else the live version, else the goal itself."""
        live = self.evolver.show(self.live.ref).folder if self.live else None
        if plan.skill:
            path = plan.directory / plan.skill
            written = Manifest.parse(read_text(path), str(path))
            others = (file for file in (live.files if live else ()) if file.path != MANIFEST)
            description = written.description or goal or self.name
            return Folder.of(self.name, description, written.body, *others, **written.extra)
        if live:
            return live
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

    def require_skill(self) -> None:
        """An agent does not go on working without the skill by which it graduated."""
        if self.agent and self.agent.works and not self.live:
            self.move(Status.NEEDS_HELP, "The skill by which it graduated was withdrawn.")


def version_changed(evolver: Evolver, entry: Entry) -> None:
    """When a graduate's skill is decided on or withdrawn, its agent moves on."""
    with evolver.read() as tx:
        subject = tx.skills.version(entry.subject)
        runs = [
            run for run in tx.records.find(Run) if subject and subject.version.source == source_of(run.key)
        ]
    if not (subject and runs and (trainee := Trainee.named(evolver, runs[0].key)).agent):
        return
    if subject.version.status in (VersionStatus.REVOKED, VersionStatus.REJECTED):
        trainee.require_skill()
    # Only an agent that waits for this very decision. One that was taken off work since then stays off.
    awaited = Status.NEEDS_HELP if entry.action == "version.requeued" else Status.TRAINING
    if runs[0].version == entry.subject and trainee.agent.status is awaited:
        trainee.follow(subject)


@contextmanager
def alone_with(evolver: Evolver, name: str) -> Iterator[None]:
    lock = FileLock(evolver.home / "training" / f".{subject_of(name)}.lock", timeout=0)
    try:
        lock.acquire()
    except Timeout:
        raise ConflictError(f"{name} is being trained already. Wait for that run, or stop it.") from None
    try:
        yield
    finally:
        lock.release()


def source_of(name: str) -> str:
    return f"training {name}"


def subject_of(name: str) -> str:
    """For the ledger, whose subjects hold no names."""
    return f"training-{digest(name)[:16]}"
