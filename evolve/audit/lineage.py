"""Where a version came from, and what came of it."""

from collections.abc import Iterable, Iterator

from evolve.gate.names import cited
from evolve.model.episodes import Episode
from evolve.model.ledger import Entry
from evolve.model.skills import Link, SkillVersion
from evolve.model.store import Transaction


class Provenance(SkillVersion):
    """One version, with all that the store knows of how it got there."""

    episodes: tuple[Episode, ...]
    """Each with only the steps that are cited."""
    entries: tuple[Entry, ...]
    children: tuple[SkillVersion, ...]
    """What was patched, merged or trained from it."""

    @property
    def admitted_by(self) -> str | None:
        actions = ("version.approved", "version.activated")
        return next((str(entry.actor) for entry in reversed(self.entries) if entry.action in actions), None)


def ancestry(tx: Transaction, subject: SkillVersion) -> list[Provenance]:
    """The version, then each of its ancestors once, nearest first."""
    line, seen = [subject], {subject.version.id}
    for member in line:
        parents = [id for id in member.version.parents if id not in seen]
        seen.update(parents)
        line += filter(None, map(tx.skills.version, parents))
    return [
        Provenance(
            **vars(member),
            episodes=tuple(cited(tx, member.version)),
            entries=history(member, tx.ledger.entries(subjects=[member.version.id, member.skill.id])),
            children=tuple(tx.skills.linked(Link.PARENT, member.version.id)),
        )
        for member in line
    ]


def history(subject: SkillVersion, entries: Iterable[Entry]) -> tuple[Entry, ...]:
    """The version's own entries, and what was done to its skill while it was live."""
    return tuple(
        entry
        for entry in entries
        if entry.subject == subject.version.id
        or (entry.facts.get("live") == subject.version.number and entry.action != "skill.activated")
    )


def descendants(tx: Transaction, roots: Iterable[SkillVersion]) -> list[SkillVersion]:
    """The roots, and all that was patched, merged or trained from them."""
    found: dict[str, SkillVersion] = {}
    while new := {root.version.id: root for root in roots if root.version.id not in found}:
        found |= new
        roots = tx.skills.linked(Link.PARENT, *new)
    return list(found.values())


def mermaid(line: Iterable[Provenance]) -> str:
    nodes: dict[str, str] = {}

    def node(key: str) -> str:
        return nodes.setdefault(key, f"n{len(nodes)}")

    def statements(member: Provenance) -> Iterator[str]:
        version = member.version
        facts = [
            member.ref,
            f"{version.origin} by {version.author}",
            f"{version.status}, {version.trust.name}",
        ]
        facts += [f"let in by {member.admitted_by}"] if member.admitted_by else []
        yield f'{node(version.id)}["{"<br>".join(map(escaped, facts))}"]'
        for episode in member.episodes:
            yield f'{node(f"episode {episode.id}")}(["{escaped(episode.id)}"]) --> {node(version.id)}'
        for parent in version.parents:
            yield f"{node(parent)} ==> {node(version.id)}"

    body = dict.fromkeys(f"    {statement}" for member in line for statement in statements(member))
    return "\n".join(("flowchart LR", *body))


def escaped(text: str) -> str:
    """Mermaid reads quotes, HTML and Markdown inside a label, so all but plain characters become entities."""
    return "".join(c if c.isalnum() or c in " -.," else f"#{ord(c)};" for c in text)
