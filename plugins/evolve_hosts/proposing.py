"""From what an agent knows, a text and the commands that it ran, to a proposal for the gate."""

import json
from collections.abc import Sequence

from evolve import Evolver
from evolve.errors import EvolveError
from evolve.model.episodes import Step, StepKind
from evolve.model.folders import Folder
from evolve.model.likeness import nearest, same_skill
from evolve.model.manifest import MANIFEST, Manifest, slug
from evolve.model.proposals import Decision, Proposal, Submission
from evolve.model.skills import Evidence, Kind, Scope, SkillVersion
from evolve.text.redaction import redact

MAX_QUOTES = 20
MAX_BODY = 100_000
QUOTED = 200
"""Characters of a quote that are compared. A stored step has lost the middle of a long command."""


def propose(
    evolver: Evolver,
    project: str,
    episode: str,
    name: str,
    description: str,
    body: str,
    quotes: Sequence[str],
) -> str:
    """Returns what became of it, in words for the agent."""
    if not (slug(name) and description.strip() and body.strip()):
        raise EvolveError("A skill needs a name in Latin letters or digits, a description and a body.")
    if len(description) + len(body) > MAX_BODY or len(quotes) > MAX_QUOTES:
        raise EvolveError(f"A proposal has at most {MAX_BODY:,} characters and {MAX_QUOTES} quotes.")
    evidence = (
        (Evidence(kind="episode", episode=episode, refs=cited(evolver, episode, quotes)),) if quotes else ()
    )
    proposal = Proposal(
        content=Folder.of(slug(name), description, body), evidence=evidence, scope=Scope(projects=(project,))
    )
    if base := restated(evolver, project, Manifest(name=slug(name), description=description, body=body)):
        old = evolver.show(base.ref).folder
        files = (file for file in old.files if file.path != MANIFEST)
        content = Folder.of(base.name, description, body, *files, **old.manifest.extra)
        proposal = proposal.replace(content=content, base=base.ref)
    return told(evolver.submit(proposal)[0])


def cited(evolver: Evolver, episode: str, quotes: Sequence[str]) -> tuple[str, ...]:
    """For each quote, the latest call that has it."""
    with evolver.read() as tx:
        stored = tx.episodes.get(episode)
    steps = reversed(stored.steps if stored else ())
    calls = {
        s.id: wording(s) for s in steps if s.kind is StepKind.CALL and not s.tool.endswith("propose_skill")
    }
    ids = []
    for quote in quotes:
        words = " ".join(redact(quote).split()).strip("`")[:QUOTED]
        if not (found := next((id for id, text in calls.items() if words and words in text), None)):
            raise EvolveError(
                f"No call of this task has the words {words!r}, so nothing was proposed. "
                "Report that call with report_call, or quote one word for word, and propose again."
            )
        ids.append(found)
    return tuple(dict.fromkeys(ids))


def wording(step: Step) -> str:
    arguments = json.dumps(step.input, ensure_ascii=False)
    return " ".join(" ".join((step.tool, *map(str, step.input.values()), arguments, step.text)).split())


def restated(evolver: Evolver, project: str, new: Manifest) -> SkillVersion | None:
    """The skill that this is a new text for. A charter, or what is served only elsewhere, is never one."""
    within_reach = {
        subject.name: subject
        for subject in evolver.skills()
        if subject.skill.kind is Kind.SKILL
        and project in (subject.scope.projects or [project])
        and evolver.actor.name in (subject.scope.agents or [evolver.actor.name])
    }
    if new.name in within_reach:
        return within_reach[new.name]
    near = {s.name: evolver.show(s.ref).folder.manifest for s in nearest(new, within_reach.values())}
    return within_reach.get(same_skill(new, near) or "")


def told(submission: Submission) -> str:
    subject = submission.subject
    if subject is None or submission.decision in (Decision.INVALID, Decision.CONFLICT):
        raise EvolveError(submission.error or "It was proposed before, and turned down.")
    standing = {
        Decision.ACTIVATED: "is live",
        Decision.HELD: "waits for a person to review it",
        Decision.REJECTED: "was rejected",
    }.get(submission.decision, f"already says this, and is {subject.version.status}")
    return " ".join((f"{subject.ref} {standing}.", *(f.reason for f in subject.version.open_findings)))
