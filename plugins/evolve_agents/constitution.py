"""Four files, kept as the sections of one charter, so that the gate versions and scans them together."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path

from evolve.errors import EvolveError, NotAllowedError, NotFoundError
from evolve.model.folders import Folder
from evolve.model.proposals import Proposal, Submission
from evolve.model.skills import Authorship, Evidence, Kind, Scope, SkillVersion, VersionStatus, version_id
from evolve.model.store import Transaction
from evolve_agents.office import Office
from evolve_agents.roster import Agent

FILES = ("agent.md", "soul.md", "identity.md", "user.md")
HEADING = re.compile(rf"^# ({'|'.join(map(re.escape, FILES))})[ \t]*$", re.MULTILINE)
SURROGATE = re.compile("[\ud800-\udfff]")
MAX_LENGTH = 40_000
"""Characters, in all. It is in every context, whole."""


def render(files: Mapping[str, str]) -> str:
    if unknown := sorted(files.keys() - set(FILES)):
        raise EvolveError(f"A constitution has no {unknown[0]!r}. Its files are {', '.join(FILES)}.")
    if sum(map(len, files.values())) > MAX_LENGTH:
        raise EvolveError(
            f"A constitution has at most {MAX_LENGTH:,} characters. Move the rest into a skill."
        )
    if broken := next((file for file, text in files.items() if SURROGATE.search(text)), None):
        raise EvolveError(f"The text for {broken} is not UTF-8. Check the encoding that it came in.")
    texts = {file: "\n".join(files.get(file, "").strip().splitlines()) for file in FILES}
    # A heading of ours inside a file would start another file.
    sections = (f"# {file}\n\n" + HEADING.sub(r"#\g<0>", text) for file, text in texts.items() if text)
    if not (body := "\n\n".join(sections)):
        raise EvolveError("The constitution is empty. Say in agent.md what the agent is for.")
    return body


def parse(body: str) -> dict[str, str]:
    before, *parts = HEADING.split(body)
    files = dict.fromkeys(FILES, "")
    for file, text in [(FILES[0], before), *zip(parts[::2], parts[1::2], strict=True)]:
        files[file] = f"{files[file]}\n\n{text.strip()}".strip()
    return files


def read(path: Path) -> dict[str, str]:
    """One of the four files, or those of them that a folder has, in any case of letters."""
    if not path.exists():
        raise NotFoundError(f"{path} does not exist.")
    paths = sorted(path.iterdir()) if path.is_dir() else [path]
    if not (found := {file.name.lower(): file for file in paths if file.name.lower() in FILES}):
        raise NotFoundError(f"{path} neither is nor holds one of {', '.join(FILES)}.")
    return {name: text_of(file) for name, file in found.items()}


def text_of(path: Path) -> str:
    try:
        with path.open(encoding="utf-8-sig") as file:
            text = file.read(MAX_LENGTH + 1)
    except UnicodeError:
        text = "\0"
    if "\0" in text:
        raise EvolveError(f"{path} is not UTF-8 text. Save it with the encoding UTF-8.")
    if len(text) > MAX_LENGTH:
        raise EvolveError(f"{path} is past the limit of {MAX_LENGTH:,} characters. Shorten it.")
    return text


def current(tx: Transaction, agent: Agent) -> SkillVersion | None:
    """The live version, else the newest."""
    if not (skill := tx.skills.get(agent.constitution)):
        return None
    return tx.skills.version(version_id(skill.id, skill.live or tx.skills.history(skill.id)[-1].number))


def files_of(tx: Transaction, charter: SkillVersion | None) -> dict[str, str]:
    return parse(tx.skills.folder(charter.version.digest).manifest.body if charter else "")


def in_force(tx: Transaction, agent: Agent) -> dict[str, str]:
    charter = current(tx, agent)
    return files_of(tx, charter if charter and charter.is_served else None)


def require_in_force(tx: Transaction, agent: Agent) -> None:
    if not any(in_force(tx, agent).values()):
        raise NotAllowedError(
            f"{agent.name} has no constitution in force. See: evolve agent show {agent.name}"
        )


def amend(
    office: Office, name: str, files: Mapping[str, str], evidence: Sequence[Evidence] = (), writer: str = ""
) -> Submission:
    """`writer` names the machine that wrote the text, if the actor did not."""
    with office.reading() as roster:
        agent = roster.get(name)
        base = current(roster.tx, agent)
        start = base if base and base.version.status is not VersionStatus.REVOKED else None
        kept = {file: text for file, text in files_of(roster.tx, start).items() if text and file not in files}
    if start and kept and not start.version.trust and start.version.authorship is Authorship.MACHINE:
        # A person who edits one file of a machine's draft has not vouched for the others.
        writer = writer or start.version.model or str(start.version.author)
    body = render(kept | dict(files))
    proposal = Proposal(
        content=Folder.of(f"{name}-constitution", f"The constitution of {name}.", body),
        kind=Kind.CHARTER,
        base=base.ref if base and base.skill.live else None,
        source=f"constitution:{name}:{agent.created_at.isoformat()}",
        scope=Scope(agents=(name,)),
        evidence=tuple(evidence),
        model=writer,
    )
    submission = office.submit(proposal)
    if not base and submission.subject and submission.subject.version.source == proposal.source:
        with office.attempt("amend", name) as roster:
            roster.tx.records.put(roster.get(name).replace(constitution=submission.subject.skill.id))
    return submission
