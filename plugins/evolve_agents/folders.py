"""An agent on disk: the folder that it works in, and its export."""

import shutil
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from evolve.errors import EvolveError
from evolve.home import create
from evolve.model.actors import ActorKind
from evolve.model.folders import MANIFEST, File
from evolve.model.skills import Authorship, Kind, SkillVersion, VersionStatus
from evolve.model.store import Transaction
from evolve_agents import constitution
from evolve_agents.memory import notes_of
from evolve_agents.office import Office
from evolve_agents.roster import Agent, Roster

WRITABLE = ("knowledge", "workspace")
BAR = "knowledge/digest"
EXPORTED = (*WRITABLE, "evolve")


def folder_of(office: Office, agent: Agent) -> Path:
    return office.evolver.home / "agents" / agent.name


def skills_of(tx: Transaction, name: str) -> list[SkillVersion]:
    served = (subject for subject in tx.skills.having(VersionStatus.LIVE) if subject.is_served)
    return [s for s in served if s.skill.kind is Kind.SKILL and s.scope.agents == (name,)]


def write(office: Office, name: str, path: str, data: bytes) -> Path:
    def objection(roster: Roster, agent: Agent) -> str | None:
        folder = folder_of(office, agent).resolve()
        target = (folder / path).resolve()
        if not any(folder / part in target.parents for part in WRITABLE):
            return f"{path} is in neither the knowledge nor the workspace of {name}, so it was not written."
        if Path(str(target).lower()).is_relative_to(str(folder / BAR).lower()):
            return f"{BAR} holds the benchmark of {name}, which training alone writes."
        if office.actor.kind is ActorKind.AGENT and office.actor != agent.actor:
            return f"{office.actor.name} may write only in its own folder, and not in that of {name}."
        return None

    target = folder_of(office, office.check("write", name, objection)) / path
    create(office.evolver.home)
    target.parent.mkdir(parents=True, exist_ok=True)
    target.write_bytes(data)
    return target


def export(office: Office, name: str, target: Path) -> Path:
    """The folder appears whole or not at all."""
    with office.reading() as roster:
        agent = roster.get(name)
        files = list(files_of(roster, agent))
    source, target = folder_of(office, agent).resolve(), target.resolve()
    if target.is_relative_to(source) or (target.exists() and (target.is_file() or any(target.iterdir()))):
        raise EvolveError(f"{target} is in use, so nothing was written. Name a new or empty folder.")
    target.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=target.parent) as scratch:
        staged = Path(scratch, name)
        for file in files:
            (path := staged / file.path).parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(file.data)
            path.chmod(0o755 if file.executable else 0o644)
        for part in (part for part in EXPORTED if (source / part).is_dir()):
            # A link stays a link, so that it cannot pull in a file from outside the folder.
            shutil.copytree(source / part, staged / part, symlinks=True)
        target.mkdir(exist_ok=True)
        for entry in staged.iterdir():
            entry.rename(target / entry.name)
    return target


def files_of(roster: Roster, agent: Agent) -> Iterator[File]:
    notes, days = notes_of(roster.tx, agent.name), defaultdict(list)
    for note in notes:
        days[note.version.created_at.date()].append(note)
    texts = constitution.in_force(roster.tx, agent) | {
        "README.md": readme(roster, agent),
        "memory.md": bullets("Memory", (note for note in notes if note.is_served)),
        **{f"memory/{day}.md": bullets(str(day), noted) for day, noted in days.items()},
    }
    yield from (File(path=path, data=f"{text}\n".encode()) for path, text in texts.items())
    for skill in skills_of(roster.tx, agent.name):
        for file in roster.tx.skills.folder(skill.version.digest).files:
            yield marked(skill, file).replace(path=f"skills/{skill.name}/{file.path}")


def marked(skill: SkillVersion, file: File) -> File:
    """So that a store which is given the folder does not take a machine's text for a person's."""
    if file.path != MANIFEST or skill.version.authorship in (Authorship.PERSON, Authorship.RELAYED):
        return file
    extra = file.manifest.extra
    metadata = extra["metadata"] if isinstance(extra.get("metadata"), dict) else {}
    metadata = metadata | {"evolve-origin": skill.version.origin.value}
    return file.replace(data=file.manifest.replace(extra=extra | {"metadata": metadata}).render().encode())


def bullets(title: str, notes: Iterable[SkillVersion]) -> str:
    return "\n".join((f"# {title}\n", *(f"- {note.version.description}" for note in notes)))


def readme(roster: Roster, agent: Agent) -> str:
    charter = constitution.current(roster.tx, agent)
    facts = {
        "Rank": agent.rank,
        "Status": agent.status,
        "Superior": agent.superior or "a person",
        "Pipeline": " -> ".join(report.name for report in roster.reports(agent)),
        "Graduated": agent.graduated_at.date() if agent.graduated_at else "not yet",
        "Constitution": charter.ref if charter and charter.is_served else "none in force",
    }
    return "\n".join((f"# {agent.name}\n", *(f"- {key}: {value}" for key, value in facts.items() if value)))
