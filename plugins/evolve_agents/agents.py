"""The facade: `Agents(evolver)`."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from os import PathLike
from pathlib import Path
from typing import Any

from evolve import Evolver
from evolve.errors import EvolveError
from evolve.model.actors import Actor
from evolve.model.proposals import Submission
from evolve.model.skills import SkillVersion
from evolve.serve.episode import LiveEpisode
from evolve_agents import (
    bottlenecks,
    constitution,
    folders,
    improvement,
    lifecycle,
    memory,
    organisation,
    suggestions,
)
from evolve_agents.bottlenecks import Pipeline
from evolve_agents.history import cite, episodes_of
from evolve_agents.office import Office, insist
from evolve_agents.roster import Agent
from evolve_agents.suggestions import Answer, Suggestion
from evolve_agents.tables import Loop, Rank, Status


class Agents:
    """Acts as `actor`, or else as the Evolver does. A refusal raises `NotAllowedError`, and is logged."""

    def __init__(self, evolver: Evolver, actor: Actor | None = None) -> None:
        self.evolver = evolver
        self._office = Office(evolver, actor)

    # Looking

    def all(self) -> list[Agent]:
        with self._office.reading() as roster:
            return roster.all()

    def find(self, name: str) -> Agent | None:
        with self._office.reading() as roster:
            return roster.find(name)

    def get(self, name: str) -> Agent:
        with self._office.reading() as roster:
            return roster.get(name)

    def pipeline(self, lead: str) -> list[Agent]:
        """Its reports, in the order in which they work."""
        with self._office.reading() as roster:
            return roster.reports(roster.get(lead))

    def constitution(self, name: str) -> dict[str, str]:
        """The text of each file, as it is in force."""
        with self._office.reading() as roster:
            return constitution.in_force(roster.tx, roster.get(name))

    def charter(self, name: str) -> SkillVersion | None:
        """The version that holds the constitution: the live one, else the newest."""
        with self._office.reading() as roster:
            return constitution.current(roster.tx, roster.get(name))

    def skills(self, name: str) -> list[SkillVersion]:
        """Those that are served to it alone."""
        with self._office.reading() as roster:
            return folders.skills_of(roster.tx, roster.get(name).name)

    def memory(self, name: str) -> list[SkillVersion]:
        with self._office.reading() as roster:
            return [note for note in memory.notes_of(roster.tx, roster.get(name).name) if note.is_served]

    # Its folder

    def folder(self, name: str) -> Path:
        """Holds `knowledge/`, `workspace/` and training's `evolve/`, once something is written there."""
        return folders.folder_of(self._office, self.get(name))

    def write(self, name: str, path: str, data: str | bytes) -> Path:
        """For an agent's file tool: only under its own `knowledge/` and `workspace/`."""
        return folders.write(self._office, name, path, data.encode() if isinstance(data, str) else data)

    def export(self, name: str, target: str | PathLike[str]) -> Path:
        return folders.export(self._office, name, Path(target))

    # Overseeing

    def require_superior(self, name: str | None, act: str) -> None:
        """`act` completes "Only its superior or a person may ...". With no agent, only a person may."""
        with self._office.attempt("oversee", name or "") as roster:
            if name is None:
                self._office.actor.require_person(act)
            else:
                insist(roster.objection_to_overseeing(self._office.actor, roster.get(name), act))

    def require_loop(self, name: str, loop: Loop) -> None:
        """For a plugin that runs a loop for an agent."""
        self._office.enter(name, loop)

    def move(self, name: str, status: Status | str, reason: str = "") -> Agent:
        return lifecycle.move(self._office, name, Status(status), reason)

    def amend(self, name: str, files: Mapping[str, str], episodes: Sequence[str] = ()) -> Submission:
        """Replace some files of the constitution. A superior's text cites episodes of the agent."""
        self.require_superior(name, f"change the constitution of {name}")
        evidence = cite(episodes_of(self._office, name, episodes)) if episodes else ()
        return constitution.amend(self._office, name, files, evidence)

    # Working, and L1

    @contextmanager
    def work(self, name: str, task: str = "", **options: Any) -> Iterator[LiveEpisode]:
        """One task by an agent that has graduated. `options` are those of `Evolver.episode`."""
        with self._office.attempt("work", name) as roster:
            agent = lifecycle.shift(self._office, roster, roster.get(name), Status.RUNNING)
            constitution.require_in_force(roster.tx, agent)
        own = self._office.of(agent)
        try:
            memory.fit(own, name)
            with self.evolver.episode(task, agent=name, **options) as episode:
                yield episode
            self.evolver.drain()
            with self.evolver.read() as tx:
                stored = tx.episodes.get(episode.id, steps=False)
            if stored and stored.learnable and lifecycle.carry_on(own, name, Status.REFLECTING):
                # With no model to review them, quotes would fill a person's queue after every task.
                memory.reflect(own, name, (), episode.id, quoting=self.evolver.plugins.model is not None)
        finally:
            lifecycle.carry_on(own, name, Status.IDLE)

    def reflect(self, name: str, *notes: str, episode: str | None = None) -> list[Submission]:
        """Keep the agent's notes on an episode, by default its latest, and what its reviews found."""
        return memory.reflect(self._office, name, notes, episode)

    # L2

    def improve(self, name: str, skill: str, *, body: str = "", episodes: Sequence[str] = ()) -> Submission:
        """From feedback. With no `body` by the agent, one is written from what reviews have found."""
        return improvement.from_feedback(self._office, name, skill, body.strip(), episodes)

    def breed(self, name: str, skill: str) -> Submission | None:
        """By variants. None if no variant beats the skill."""
        return improvement.by_variants(self._office, name, skill)

    # L3

    def suggest(
        self,
        name: str,
        text: str,
        reason: str,
        *,
        file: str = "agent.md",
        replace: bool = False,
        episodes: Sequence[str] = (),
    ) -> Suggestion:
        """Ask for `text` to be added to a file, or to replace it. By default its latest episode is cited."""
        return suggestions.suggest(self._office, name, text, reason, file, replace, episodes)

    def suggestion(self, id: str) -> Suggestion:
        return suggestions.find(self._office, id)

    def inbox(self, superior: str | None = None, *, all: bool = False) -> list[Suggestion]:
        """The open suggestions, oldest first: everyone's, or those sent to one superior."""
        with self._office.reading() as roster:
            senders = roster.reports(roster.get(superior)) if superior else roster.all()
            names = {agent.name for agent in senders}
            return [
                s for s in suggestions.listed(roster) if s.agent in names and (all or s.answer is Answer.OPEN)
            ]

    def accept(self, id: str, reply: str = "") -> Suggestion:
        return suggestions.accept(self._office, id, reply)

    def decline(self, id: str, reply: str = "") -> Suggestion:
        return suggestions.decline(self._office, id, reply)

    # L4

    def create(
        self,
        name: str,
        rank: Rank | str = Rank.ROLE,
        *,
        superior: str | None = None,
        purpose: str = "",
        files: Mapping[str, str] | None = None,
    ) -> Agent:
        """`purpose` opens agent.md, and `files` are the rest of its constitution."""
        if rank not in tuple(Rank):
            raise EvolveError(f"There is no rank {rank!r}. The ranks are {', '.join(Rank)}.")
        files = {"identity.md": f"Your name is {name}."} | dict(files or {})
        files["agent.md"] = f"{purpose}\n\n{files.get('agent.md', '')}"
        constitution.render(files)
        organisation.enlist(self._office, name, Rank(rank), superior)
        constitution.amend(self._office, name, files)
        return self.get(name)

    def retire(self, name: str, reason: str = "") -> Agent:
        """It keeps all that it has. Moved to `created` again, it must graduate anew."""
        return self.move(name, Status.RETIRED, reason)

    def reassign(self, name: str, superior: str | None) -> Agent:
        return organisation.reassign(self._office, name, superior)

    def reorder(self, lead: str, order: Sequence[str]) -> list[Agent]:
        return organisation.reorder(self._office, lead, order)

    def bottlenecks(self) -> list[Pipeline]:
        """Run the check now, for every CXO and Master that has reports."""
        return bottlenecks.check(self._office)
