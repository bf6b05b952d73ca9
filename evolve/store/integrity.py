"""Checks of the tables behind the skills: what no ledger seal covers by itself."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from operator import itemgetter

from sqlalchemy import Connection, String, cast, exists, select

from evolve.model.folders import File, Folder
from evolve.model.skills import SkillVersion
from evolve.store.tables import blobs, files, links, skills, versions

STRAYS = {
    "A skill has no version": select(skills.c.name).where(~exists().where(versions.c.skill == skills.c.id)),
    "A version has no skill": select(versions.c.id).where(~exists().where(skills.c.id == versions.c.skill)),
    "A version has a wrong id": select(versions.c.id).where(
        versions.c.id != versions.c.skill + "@" + cast(versions.c.number, String)
    ),
    "A version has no files": select(versions.c.id).where(versions.c.digest.not_in(select(files.c.folder))),
    "A file belongs to no version": select(files.c.path).where(
        files.c.folder.not_in(select(versions.c.digest))
    ),
    "A file has lost its content": select(files.c.path).where(
        ~exists().where(blobs.c.digest == files.c.blob)
    ),
    "Some content belongs to no file": select(blobs.c.digest).where(
        ~exists().where(files.c.blob == blobs.c.digest)
    ),
    "A link belongs to no version": select(links.c.value).where(
        ~exists().where(versions.c.id == links.c.version)
    ),
}


def flaws(connection: Connection, every: Iterable[SkillVersion]) -> Iterator[str]:
    for flaw, query in STRAYS.items():
        if (stray := connection.scalar(query.limit(1))) is not None:
            yield f"{flaw}: {stray}."
    query = select(files.c.folder, files.c.path, blobs.c.data, files.c.executable).join(blobs)
    with connection.execute(query.order_by(files.c.folder).execution_options(yield_per=64)) as rows:
        for digest, group in groupby(rows, itemgetter(0)):
            folder = Folder(
                files=tuple(File(path=r.path, data=r.data, executable=r.executable) for r in group)
            )
            if folder.digest != digest:
                owner = (
                    select(skills.c.name, versions.c.number).join(versions).where(versions.c.digest == digest)
                )
                name, number = connection.execute(owner.limit(1)).one()
                yield f"A file of {name}@{number} was changed, added or removed."
    with connection.execute(
        select(links).order_by(links.c.version).execution_options(yield_per=1_000)
    ) as rows:
        indexed = {
            id: hash(frozenset(row[:2] for row in group)) for id, group in groupby(rows, itemgetter(2))
        }
    for subject in every:
        if indexed.get(subject.version.id) != hash(frozenset(subject.version.links())):
            yield f"The index of the episodes, parents and failures of {subject.ref} was altered."
