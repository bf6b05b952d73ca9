"""Ask the guards, so that one which is broken refuses, and never permits."""

from collections.abc import Iterable

from evolve.errors import NotAllowedError
from evolve.model.actors import Actor, ActorKind
from evolve.model.guards import GATE, Attempt, Guard
from evolve.model.ledger import Event
from evolve.model.proposals import Proposal
from evolve.model.skills import SkillVersion
from evolve.model.store import Transaction
from evolve.text.redaction import redact
from evolve.workspace import Workspace


class RefusedError(NotAllowedError):
    def __init__(self, reason: str, skill: str) -> None:
        super().__init__(reason)
        self.skill = skill


def guards_over(workspace: Workspace, actor: Actor) -> list[Guard]:
    return [] if actor.is_person or actor == GATE else workspace.plugins.guards


def confined(workspace: Workspace, tx: Transaction, actor: Actor, proposal: Proposal) -> Proposal:
    for guard in guards_over(workspace, actor):
        try:
            proposal = guard.confine(actor, proposal, tx) if hasattr(guard, "confine") else proposal
        except Exception as error:
            raise NotAllowedError(f"The guard {guard.name} failed: {error!r}") from error
    return proposal


def permit(
    workspace: Workspace, tx: Transaction, actor: Actor, action: str, subjects: Iterable[SkillVersion]
) -> None:
    guards = guards_over(workspace, actor)
    # A plugin that did not load may have had a guard. A draft can wait, since that fault also holds it.
    doubted = ("guards",) if action in ("quarantined", "folded") else ("guards", "load")
    faults = [fault for (_, kind), fault in workspace.plugins.faults.items() if kind in doubted]
    if faults and actor.kind is ActorKind.AGENT:
        raise NotAllowedError(f"{faults[0]} Until it is mended or disabled, only a person may do this.")
    for subject in subjects if guards else ():
        for guard in guards:
            try:
                objection = guard.objection(Attempt(actor, action, subject), tx)
            except Exception as error:
                objection = f"The guard {guard.name} failed: {error!r}"
            if objection:
                raise RefusedError(objection, subject.skill.id)


def refusal(workspace: Workspace, actor: Actor, error: NotAllowedError) -> Event:
    subject = error.skill if isinstance(error, RefusedError) else "gate"
    return workspace.event("gate.refused", subject, detail={"reason": redact(str(error))}, actor=actor)
