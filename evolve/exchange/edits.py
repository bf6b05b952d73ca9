"""A person's edit is a new version. It starts at DRAFT, and what a machine wrote stays marked as such."""

from pathlib import Path

from evolve.exchange.copies import fingerprints, read_list
from evolve.exchange.exports import marked
from evolve.model.folders import MANIFEST, File, Folder
from evolve.model.proposals import Proposal
from evolve.model.scans import Finding
from evolve.model.skills import Authorship, Link, SkillVersion
from evolve.model.store import Transaction

EDITED = Finding(rule="review.edited", reason="It was edited, and waits for your decision.")


def patch(base: SkillVersion, folder: Folder, concerns: tuple[Finding, ...]) -> Proposal:
    if base.version.authorship is not Authorship.PERSON and not folder.manifest.machine_written:
        manifest = File(path=MANIFEST, data=marked(base, folder.manifest).render().encode())
        folder = Folder(files=(manifest, *(file for file in folder.files if file.path != MANIFEST)))
    return Proposal(
        content=folder,
        name=base.name,
        kind=base.skill.kind,
        base=base.ref,
        source=base.version.source,
        concerns=concerns,
    )


def original(tx: Transaction, copy: Path) -> tuple[SkillVersion, bool] | None:
    """The version that a sync wrote to this folder, and whether the folder has been edited since."""
    listed = read_list(copy.parent).get(copy.name)
    versions = tx.skills.linked(Link.DIGEST, *listed.versions) if listed else []
    subject = next((subject for subject in reversed(versions) if subject.name == copy.name), None)
    return (subject, fingerprints(copy) != listed.files) if listed and subject else None
