"""What every loop works with: one Evolver, one actor, and refusals that reach the ledger."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from evolve import Evolver
from evolve.errors import EvolveError, NotAllowedError
from evolve.model.actors import Actor
from evolve.model.ledger import digest
from evolve.model.proposals import Decision, Proposal, Submission
from evolve.text.redaction import clip
from evolve_agents.roster import Agent, Roster
from evolve_agents.tables import Loop

MAX_REASON = 1000


def insist(objection: str | None) -> None:
    if objection:
        raise NotAllowedError(objection)


class Office:
    def __init__(self, evolver: Evolver, actor: Actor | None) -> None:
        self.evolver = evolver
        self.actor = actor or evolver.actor

    @contextmanager
    def reading(self) -> Iterator[Roster]:
        with self.evolver.read() as tx:
            yield Roster(tx)

    @contextmanager
    def attempt(self, act: str, name: str) -> Iterator[Roster]:
        """A write transaction. A refusal rolls it back, and is recorded in one of its own."""
        try:
            with self.evolver.write() as tx:
                yield Roster(tx)
        except NotAllowedError as error:
            with self.evolver.write() as tx:
                self.record(Roster(tx), "refused", name, str(error), act=act)
            raise

    def check(self, act: str, name: str, objection: Callable[[Roster, Agent], str | None]) -> Agent:
        with self.attempt(act, name) as roster:
            agent = roster.get(name)
            insist(objection(roster, agent))
            return agent

    def enter(self, name: str, loop: Loop) -> Agent:
        return self.check(loop, name, lambda roster, a: roster.objection_to_looping(self.actor, a, loop))

    def submit(self, proposal: Proposal) -> Submission:
        submission = self.evolver.submit(proposal, actor=self.actor)[0]
        if submission.decision is Decision.INVALID:
            raise EvolveError(submission.error)
        return submission

    def of(self, agent: Agent) -> "Office":
        """What a loop writes is the agent's text, whoever set the loop going."""
        return Office(self.evolver, agent.actor)

    def record(self, roster: Roster, action: str, name: str, reason: str = "", **facts: Any) -> None:
        detail = {"name": name} | ({"reason": clip(reason, MAX_REASON)} if reason else {})
        roster.tx.ledger.append(
            self.evolver.event(
                f"agent.{action}", subject_of(name), facts=facts, detail=detail, actor=self.actor
            )
        )


def subject_of(name: str) -> str:
    """The ledger's subjects can never be erased, so they hold no names."""
    return f"agent-{digest(name.encode(errors='replace'))[:16]}"
