"""L3: an agent asks its superior to change its constitution, and shows why."""

import secrets
from collections.abc import Sequence
from enum import StrEnum

from pydantic import AwareDatetime

from evolve import Evolver
from evolve.errors import ConflictError, EvolveError, NotFoundError
from evolve.model.ledger import digest
from evolve.model.proposals import Decision
from evolve.model.skills import Evidence, VersionStatus
from evolve.model.value import Record
from evolve.text.redaction import clip, redact
from evolve_agents import constitution
from evolve_agents.history import cite, episodes_of
from evolve_agents.office import MAX_REASON, Office, insist
from evolve_agents.roster import Roster
from evolve_agents.tables import Loop

MOST_OPEN = 20
SETTLED_BY_ACCEPTING = {"gate.unreviewed", "gate.approval"}
"""These holds ask only that a person read the text, which one who accepts it has done."""


class Answer(StrEnum):
    OPEN = "open"
    ACCEPTED = "accepted"
    DECLINED = "declined"


class Suggestion(Record):
    namespace = "agents.suggestion"

    agent: str
    file: str
    text: str
    replaces: str | None = None
    """The digest of the file that the text replaces. With none, the text is added to the file."""
    reason: str
    evidence: tuple[Evidence, ...]
    at: AwareDatetime
    answer: Answer = Answer.OPEN
    reply: str = ""
    version: str = ""
    """`NAME@VERSION` of the constitution that came of it."""


def suggest(
    office: Office, name: str, text: str, reason: str, file: str, replace: bool, ids: Sequence[str]
) -> Suggestion:
    agent = office.enter(name, Loop.SUGGESTIONS)
    if not (text.strip() and reason.strip()):
        raise EvolveError("A suggestion needs a text and a reason.")
    constitution.render({file: text})
    episodes = episodes_of(office, name, ids)
    with office.attempt(Loop.SUGGESTIONS, name) as roster:
        suggestion = Suggestion(
            key=secrets.token_hex(4),
            episode=episodes[0].id,
            agent=name,
            file=file,
            text=redact(text.strip()),
            replaces=digest(constitution.in_force(roster.tx, agent)[file]) if replace else None,
            reason=clip(reason, MAX_REASON),
            evidence=cite(episodes),
            at=office.evolver.now(),
        )
        waiting = [s for s in listed(roster) if s.agent == name and s.answer is Answer.OPEN]
        for earlier in waiting:
            if (earlier.file, earlier.text, earlier.replaces) == (file, suggestion.text, suggestion.replaces):
                return earlier
        if len(waiting) >= MOST_OPEN:
            raise EvolveError(
                f"{name} has {MOST_OPEN} open suggestions, which is the limit. Wait for answers."
            )
        office.record(roster, "suggested", name, suggestion=suggestion.key)
        return roster.tx.records.put(suggestion)


def listed(roster: Roster) -> list[Suggestion]:
    return sorted(roster.tx.records.find(Suggestion), key=lambda suggestion: suggestion.at)


def erase_citing(evolver: Evolver, episode: str) -> None:
    """The core erases a record with its one `episode`, and a suggestion can cite more."""
    with evolver.write() as tx:
        for suggestion in tx.records.find(Suggestion):
            if any(evidence.episode == episode for evidence in suggestion.evidence):
                tx.records.delete(suggestion)


def accept(office: Office, id: str, reply: str) -> Suggestion:
    suggestion = to_answer(office, id)
    with office.attempt("accept", suggestion.agent) as roster:
        agent = roster.get(suggestion.agent)
        constitution.require_in_force(roster.tx, agent)
        old = constitution.in_force(roster.tx, agent)[suggestion.file]
    if suggestion.replaces not in (None, digest(old)):
        raise ConflictError(
            f"{suggestion.file} of {agent.name} has changed since the suggestion, which would undo that. "
            f"Run: evolve agent decline {id}"
        )
    text = suggestion.text if suggestion.replaces else f"{old}\n\n{suggestion.text}"
    files = {suggestion.file: text}
    submission = constitution.amend(office, agent.name, files, suggestion.evidence, str(agent.actor))
    if submission.subject is None or submission.decision is Decision.CONFLICT:
        raise ConflictError(f"{submission.error} Accept it again.")
    draft, findings = submission.subject, submission.subject.version.open_findings
    if draft.version.status is VersionStatus.HELD:
        if office.actor.is_person and {finding.rule for finding in findings} <= SETTLED_BY_ACCEPTING:
            with office.evolver.change(office.actor) as change:
                change.approve(draft.ref, reply or f"Accepted the suggestion {id}.")
    elif draft.version.status is not VersionStatus.LIVE:
        why = f"The gate has {draft.ref} as {draft.version.status}. " + " ".join(f.reason for f in findings)
        return close(office, suggestion.replace(version=draft.ref), Answer.DECLINED, why)
    return close(office, suggestion.replace(version=draft.ref), Answer.ACCEPTED, reply)


def decline(office: Office, id: str, reply: str) -> Suggestion:
    return close(office, to_answer(office, id), Answer.DECLINED, reply)


def find(office: Office, id: str) -> Suggestion:
    with office.reading() as roster:
        if suggestion := roster.tx.records.get(Suggestion, id) if id.isalnum() else None:
            return suggestion
    raise NotFoundError(f"No suggestion has the id {id!r}. `evolve agent inbox` lists them.")


def to_answer(office: Office, id: str) -> Suggestion:
    suggestion = find(office, id)
    with office.attempt("answer", suggestion.agent) as roster:
        agent = roster.get(suggestion.agent)
        insist(roster.objection_to_overseeing(office.actor, agent, f"answer a suggestion of {agent.name}"))
    if suggestion.answer is not Answer.OPEN and not has_lapsed(office, suggestion):
        raise ConflictError(f"The suggestion {id} was already {suggestion.answer}.")
    return suggestion


def has_lapsed(office: Office, suggestion: Suggestion) -> bool:
    """It was accepted, but another change overtook its draft, or the draft expired, before approval."""
    if suggestion.answer is not Answer.ACCEPTED:
        return False
    draft = office.evolver.show(suggestion.version)
    return draft.outdated or (draft.version.status is VersionStatus.SUPERSEDED and not draft.version.trust)


def close(office: Office, suggestion: Suggestion, answer: Answer, reply: str) -> Suggestion:
    with office.attempt("answer", suggestion.agent) as roster:
        # The reply may quote an episode, so it stays in the suggestion, which `forget` erases.
        office.record(roster, answer, suggestion.agent, suggestion=suggestion.key)
        return roster.tx.records.put(suggestion.replace(answer=answer, reply=clip(reply, MAX_REASON)))
