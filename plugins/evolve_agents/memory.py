"""L1: notes after a task. The newest that fit the budget are served; the daily notes keep them all."""

import re
from collections.abc import Sequence
from textwrap import shorten

from evolve.model.actors import Actor
from evolve.model.episodes import Episode, Step
from evolve.model.findings import Finding
from evolve.model.proposals import Lesson, Proposal, Submission
from evolve.model.proposals import note as note_of_text
from evolve.model.skills import Evidence, Kind, Scope, SkillTrustLevel, SkillVersion, VersionStatus
from evolve.model.store import Transaction
from evolve.text.tokens import count_tokens
from evolve_agents.history import cite, episodes_of, findings_in
from evolve_agents.office import Office
from evolve_agents.settings import AgentSettings
from evolve_agents.tables import Loop
from evolve_agents.wording import FINDING

MEMORY = Actor.evolve("memory")
LABEL = re.compile(r"[a-z\d]{1,20}(?:[-_][a-z\d]{1,20}){0,3}")
MOST_FINDINGS = 10
LONGEST_FINDING = 200


def reflect(office: Office, name: str, texts: Sequence[str], episode: str | None) -> list[Submission]:
    agent = office.enter(name, Loop.MEMORY)
    [task] = episodes_of(office, name, [episode] if episode else [])
    scope = Scope(projects=(task.project,), agents=(name,))
    found = {p.source: p for step in findings_in(task) if (p := note_of_finding(task, step, scope))}
    written = [note_of_text(text, scope).replace(evidence=cite([task])) for text in texts if text.strip()]
    proposals = [*list(found.values())[:MOST_FINDINGS], *written]
    submissions = [office.of(agent).submit(proposal) for proposal in proposals]
    fit(office, name, again=[s.subject.skill.id for s in submissions if s.subject])
    with office.reading() as roster:
        return [
            s.replace(subject=s.subject and roster.tx.skills.version(s.subject.version.id))
            for s in submissions
        ]


def note_of_finding(task: Episode, step: Step, scope: Scope) -> Proposal | None:
    """A finding's label can go live with no model. A reviewer's own sentence waits for a person."""
    if not step.signature:
        return None
    label = LABEL.fullmatch(str(step.input.get("kind", "")).lower())
    finding = label[0] if label else shorten(step.signature.message_prefix, LONGEST_FINDING)
    reason = "It quotes a reviewer's own words, which an agent could take for an instruction."
    return Proposal(
        content=Lesson(template=FINDING.name, slots={"finding": finding}),
        kind=Kind.NOTE,
        scope=scope,
        source=f"memory {task.agent} {task.project} {finding}",
        signatures=(step.signature.key,),
        evidence=(Evidence(kind="failure", episode=task.id, refs=(step.id,)),),
        concerns=() if label else (Finding(rule="agents.reviewer-text", reason=reason),),
    )


def notes_of(tx: Transaction, name: str) -> list[SkillVersion]:
    """Those that passed the gate, in memory or no longer, oldest first."""
    live = tx.skills.having(VersionStatus.LIVE)
    return [note for note in live if note.skill.kind is Kind.NOTE and note.scope.agents == (name,)]


def fit(office: Office, name: str, again: Sequence[str] = ()) -> None:
    """Archive the notes past the budget. One archived for that alone returns if it is noted `again`."""
    left = AgentSettings.load(office.evolver.home).memory_budget
    with office.evolver.change(MEMORY) as change:
        notes = notes_of(change.tx, name)
        last = {e.subject: e for e in change.tx.ledger.entries(subjects=[note.skill.id for note in notes])}

        def priority(note: SkillVersion) -> tuple[bool, bool, int]:
            return is_kept(note), note.skill.id in again, last[note.skill.id].position

        for note in sorted(notes, key=priority, reverse=True):
            returns = note.skill.id in again and last[note.skill.id].actor == MEMORY
            if note.is_served or returns:
                left -= count_tokens(f"- {note.version.description}\n")
                if left < 0 and note.is_served and not is_kept(note):
                    change.archive(note.ref, "Newer notes fill the memory budget.")
                elif left >= 0 and not note.is_served:
                    change.restore(note.ref, "It was noted again.")


def is_kept(note: SkillVersion) -> bool:
    """A person's word is not crowded out by the agent's."""
    return note.skill.pinned or note.version.author.is_person or note.version.trust is SkillTrustLevel.TRUSTED
