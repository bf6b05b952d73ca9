"""Skills, versions and their folders."""

from collections.abc import Iterable, Iterator
from hashlib import sha256
from typing import Any

from sqlalchemy import Connection, Row, bindparam, exists, func, select

from evolve.errors import StoreError
from evolve.model.deliveries import Delivery, Layer
from evolve.model.folders import File, Folder
from evolve.model.skills import STANDING, Kind, Link, Skill, SkillStatus, SkillVersion, Version, VersionStatus
from evolve.store.integrity import flaws
from evolve.store.queries import among, insert, parsed
from evolve.store.tables import blobs, files, links, records, skills, versions

SKILL_FIELDS = skills.columns.keys()
VERSION_FIELDS = versions.columns.keys()[1:]
PAIRS = select(*skills.columns, *(versions.c[name] for name in VERSION_FIELDS)).join_from(skills, versions)

# Built once: the gate runs these for every version that it handles.
BY_ID = PAIRS.where(versions.c.id == bindparam("id"))
OF_SKILL = PAIRS.where(skills.c.id == bindparam("id")).order_by(versions.c.number)
FILES = (
    select(files.c.path, blobs.c.data, files.c.executable)
    .join(blobs)
    .where(files.c.folder == bindparam("id"))
)
LINKED = {link: PAIRS.join_from(versions, links).where(links.c.link == link) for link in Link}
SKILLS_BY = {
    column: select(skills).where(skills.c[column] == bindparam("value"))
    for column in ("id", "name", "merged_into")
}
HAS_FILES = select(files.c.path).where(files.c.folder == bindparam("id")).limit(1)
DIGESTS = select(blobs.c.digest)
UPDATE_SKILL = skills.update().where(skills.c.id == bindparam("key"))
UPDATE_VERSION = versions.update().where(versions.c.id == bindparam("key"))


def pair(row: Row[*tuple[Any, ...]]) -> SkillVersion:
    return parsed(
        SkillVersion,
        {
            "skill": dict(zip(SKILL_FIELDS, row, strict=False)),
            "version": dict(zip(VERSION_FIELDS, row[len(SKILL_FIELDS) :], strict=True)),
        },
    )


def oldest_first(rows: Iterable[Row[*tuple[Any, ...]]]) -> list[SkillVersion]:
    found = {subject.version.id: subject for subject in map(pair, rows)}
    return sorted(found.values(), key=lambda s: (s.version.created_at, s.name, s.version.number))


class SqlSkills:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    def get(self, id: str) -> Skill | None:
        return next(iter(self._skills("id", id)), None)

    def named(self, name: str) -> Skill | None:
        return next(iter(self._skills("name", name)), None)

    def merged_into(self, id: str) -> list[Skill]:
        return self._skills("merged_into", id)

    def version(self, id: str) -> SkillVersion | None:
        row = self._connection.execute(BY_ID, {"id": id}).first()
        return pair(row) if row else None

    def history(self, id: str) -> list[Version]:
        return [pair(row).version for row in self._connection.execute(OF_SKILL, {"id": id})]

    def current(self) -> list[SkillVersion]:
        others = versions.alias()
        newest = select(func.max(others.c.number)).where(others.c.skill == skills.c.id).scalar_subquery()
        rows = self._connection.execute(
            PAIRS.where(versions.c.number == func.coalesce(skills.c.live, newest))
        )
        return sorted(map(pair, rows), key=lambda subject: subject.name)

    def every(self) -> Iterator[SkillVersion]:
        query = PAIRS.order_by(versions.c.skill, versions.c.number).execution_options(yield_per=500)
        with self._connection.execute(query) as rows:
            yield from map(pair, rows)

    def having(self, status: VersionStatus) -> list[SkillVersion]:
        return oldest_first(self._connection.execute(PAIRS.where(versions.c.status == status)))

    def linked(self, link: Link, *values: str) -> list[SkillVersion]:
        return oldest_first(among(self._connection, LINKED[link], links.c.value, values))

    def folder(self, digest: str) -> Folder:
        rows = self._connection.execute(FILES, {"id": digest})
        folder = Folder(files=tuple(File(**row._mapping) for row in rows))
        if folder.digest != digest:
            raise StoreError(f"The stored files of {digest[:12]} were altered. Run `evolve audit verify`.")
        return folder

    def counts(self) -> dict[str, int]:
        statuses = self._connection.execute(select(skills.c.status, func.count()).group_by(skills.c.status))
        return dict(statuses.all())

    def undelivered(self) -> list[str]:
        delivered = exists().where(
            records.c.namespace == Delivery.namespace,
            records.c.key.between(versions.c.id + "/", versions.c.id + "0"),  # "0" follows "/".
            ~records.c.key.endswith(f"/{Layer.INDEX}"),
            ~records.c.data.contains('"withheld":true'),
        )
        served = skills.c.status.in_((SkillStatus.ACTIVE, SkillStatus.STALE)) & (skills.c.kind != Kind.PART)
        query = (
            select(skills.c.name).join(versions).where(versions.c.number == skills.c.live, served, ~delivered)
        )
        return sorted(self._connection.scalars(query))

    def put(self, skill: Skill) -> None:
        row = skill.model_dump(mode="json")
        if not self._connection.execute(UPDATE_SKILL, {**row, "key": skill.id}).rowcount:
            insert(self._connection, skills, [row])

    def add(self, version: Version, folder: Folder) -> None:
        row = version.model_dump(mode="json") | {"id": version.id, "created_at": version.created_at}
        insert(self._connection, versions, [row])
        rows = [{"link": link, "value": value, "version": version.id} for link, value in set(version.links())]
        insert(self._connection, links, rows)
        if not self._connection.scalar(HAS_FILES, {"id": folder.digest}):
            self._add_files(folder)

    def update(self, version: Version) -> None:
        standing = version.model_dump(mode="json", include=set(STANDING))
        self._connection.execute(UPDATE_VERSION, {**standing, "key": version.id})

    def erase(self, version: Version) -> None:
        execute = self._connection.execute
        execute(links.delete().where(links.c.version == version.id))
        execute(versions.delete().where(versions.c.id == version.id))
        if not self.history(version.skill):
            execute(skills.delete().where(skills.c.id == version.skill))
        if not self.linked(Link.DIGEST, version.digest):
            freed = execute(files.delete().where(files.c.folder == version.digest).returning(files.c.blob))
            unused = ~exists().where(files.c.blob == blobs.c.digest)
            execute(blobs.delete().where(blobs.c.digest.in_(freed.scalars().all()), unused))

    def flaw(self) -> str | None:
        return next(flaws(self._connection, self.every()), None)

    def _skills(self, column: str, value: str) -> list[Skill]:
        rows = self._connection.execute(SKILLS_BY[column], {"value": value})
        return [parsed(Skill, row._asdict()) for row in rows]

    def _add_files(self, folder: Folder) -> None:
        hashed = [(sha256(file.data).hexdigest(), file) for file in folder.files]
        new = {digest: {"digest": digest, "data": file.data} for digest, file in hashed}
        for (known,) in among(self._connection, DIGESTS, blobs.c.digest, list(new)):
            del new[known]
        insert(self._connection, blobs, list(new.values()))
        rows = [
            {"folder": folder.digest, "path": file.path, "blob": digest, "executable": file.executable}
            for digest, file in hashed
        ]
        insert(self._connection, files, rows)
