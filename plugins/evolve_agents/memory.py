"""L1: notes after a task. The newest that fit the budget are served; the daily notes keep them all."""

import re
from collections.abc import Sequence

from evolve.model.actors import Actor
from evolve.model.episodes import Episode, Step
from evolve.model.proposals import Lesson, Proposal, Submission
from evolve.model.proposals import note as note_of_text
from evolve.model.skills import Evidence, Kind, Scope, SkillTrustLevel, SkillVersion, VersionStatus
from evolve.model.store import Transaction
from evolve.text.redaction import clip
from evolve.text.tokens import count_tokens
from evolve_agents.history import cite, episodes_of, findings_in
from evolve_agents.office import Office
from evolve_agents.settings import AgentSettings
from evolve_agents.tables import Loop
from evolve_agents.wording import FINDING, QUOTE

MEMORY = Actor.evolve("memory")
LABEL = re.compile(r"[a-z\d]{1,20}(?:[-_][a-z\d]{1,20}){0,3}")
MOST_FINDINGS = 10
LONGEST_QUOTE = 300


def reflect(
    office: Office, name: str, texts: Sequence[str], episode: str | None, *, quoting: bool = True
) -> list[Submission]:
    """Without `quoting`, a finding that has no label leaves no note."""
    agent = office.enter(name, Loop.MEMORY)
    [task] = episodes_of(office, name, [episode] if episode else [])
    scope = Scope(projects=(task.project,), agents=(name,))
    findings = findings_in(task)[-MOST_FINDINGS:]
    labelled = {label: step for step in findings if (label := label_of(step))}
    quotes = [QUOTE.format(clip(s.text, LONGEST_QUOTE)) for s in findings if quoting and not label_of(s)]
    proposals = [note_of_label(label, task, step, scope) for label, step in labelled.items()]
    for text in dict.fromkeys(filter(str.strip, (*quotes, *texts))):
        proposals.append(note_of_text(text, scope).replace(evidence=cite([task])))
    submissions = [office.of(agent).submit(proposal) for proposal in proposals]
    fit(office, name, again=[s.subject.skill.id for s in submissions if s.subject])
    with office.evolver.read() as tx:
        return [s.replace(subject=s.subject and tx.skills.version(s.subject.version.id)) for s in submissions]


def label_of(finding: Step) -> str | None:
    """A label fits a template, and so can go live with no model. A sentence could be an instruction."""
    label = str(finding.input.get("kind", "")).lower()
    return label if finding.signature and LABEL.fullmatch(label) else None


def note_of_label(label: str, task: Episode, finding: Step, scope: Scope) -> Proposal:
    return Proposal(
        content=Lesson(template=FINDING.name, slots={"finding": label}),
        kind=Kind.NOTE,
        scope=scope,
        source=f"memory {task.agent} {task.project} {label}",
        signatures=(finding.signature.key,) if finding.signature else (),
        evidence=(Evidence(kind="failure", episode=task.id, refs=(finding.id,)),),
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
