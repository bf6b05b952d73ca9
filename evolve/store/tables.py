"""The schema. A change here needs a migration, and a test compares the two."""

from datetime import UTC, datetime
from typing import Any

from sqlalchemy import JSON, BigInteger, Dialect, Index, Integer, String, TypeDecorator, text
from sqlalchemy.orm import registry
from sqlmodel import Field, SQLModel

# SQLite numbers rows by itself only in a column of exactly this type.
Position = BigInteger().with_variant(Integer(), "sqlite")


class Instant(TypeDecorator[datetime]):
    """UTC as fixed-width text, which sorts and reads alike in both databases."""

    impl = String
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> str | None:
        return value.astimezone(UTC).isoformat(timespec="microseconds") if value else None

    def process_result_value(self, value: str | None, dialect: Dialect) -> datetime | None:
        return datetime.fromisoformat(value) if value else None


class Row(SQLModel, registry=registry()):
    """With a registry of its own, so that a host's `create_all` never sees these tables."""


class SkillRow(Row, table=True):
    __tablename__ = "skills"

    id: str = Field(primary_key=True)
    name: str = Field(unique=True)
    kind: str
    status: str
    live: int | None
    scope: Any = Field(sa_type=JSON)
    pinned: bool
    merged_into: str | None = Field(index=True)


class VersionRow(Row, table=True):
    __tablename__ = "versions"

    id: str = Field(primary_key=True)
    skill: str = Field(foreign_key="skills.id", index=True)
    number: int
    digest: str
    description: str
    origin: str
    authorship: str
    author: Any = Field(sa_type=JSON)
    source: str
    model: str
    created_at: datetime = Field(sa_type=Instant)
    parents: Any = Field(sa_type=JSON)
    evidence: Any = Field(sa_type=JSON)
    signatures: Any = Field(sa_type=JSON)
    fix: str
    scope: Any = Field(sa_type=JSON)
    concerns: Any = Field(sa_type=JSON)
    trust: int
    status: str = Field(index=True)
    replaces: int | None
    findings: Any = Field(sa_type=JSON)
    waivers: Any = Field(sa_type=JSON)
    withheld: float


class LinkRow(Row, table=True):
    __tablename__ = "links"

    link: str = Field(primary_key=True)
    value: str = Field(primary_key=True)
    version: str = Field(primary_key=True, foreign_key="versions.id", index=True)


class BlobRow(Row, table=True):
    __tablename__ = "blobs"

    digest: str = Field(primary_key=True)
    data: bytes


class FileRow(Row, table=True):
    __tablename__ = "files"

    folder: str = Field(primary_key=True)
    path: str = Field(primary_key=True)
    blob: str = Field(foreign_key="blobs.digest", index=True)
    executable: bool


class EpisodeRow(Row, table=True):
    __tablename__ = "episodes"

    id: str = Field(primary_key=True)
    host: str
    agent: str = Field(index=True)
    project: str
    cwd: str
    source: str
    started_at: datetime = Field(sa_type=Instant)
    ended_at: datetime = Field(sa_type=Instant)
    success: bool | None
    learnable: bool


FAILED = text("signature_key IS NOT NULL")


class StepRow(Row, table=True):
    __tablename__ = "steps"
    __table_args__ = (
        Index("ix_steps_episode", "episode", "position"),
        Index("ix_steps_failures", "signature_key", "at", sqlite_where=FAILED, postgresql_where=FAILED),
        # A position is a cursor, so it must not be used again after its step is forgotten.
        {"sqlite_autoincrement": True},
    )

    position: int = Field(primary_key=True, sa_type=Position)
    id: str = Field(unique=True)
    episode: str = Field(foreign_key="episodes.id")
    kind: str
    at: datetime = Field(sa_type=Instant)
    thread: str
    batch: str
    tool: str
    input: str
    text: str
    result: str
    signature: str | None
    signature_key: str | None


class EntryRow(Row, table=True):
    __tablename__ = "ledger"

    position: int = Field(primary_key=True, sa_type=Position, sa_column_kwargs={"autoincrement": False})
    at: str
    actor: str
    action: str
    subject: str = Field(index=True)
    facts: str
    payload: str
    previous: str = Field(unique=True)
    hash: str


class PayloadRow(Row, table=True):
    __tablename__ = "payloads"

    position: int = Field(primary_key=True, sa_type=Position, sa_column_kwargs={"autoincrement": False})
    salt: str
    detail: str


class HeadRow(Row, table=True):
    __tablename__ = "ledger_head"

    id: int = Field(primary_key=True, sa_column_kwargs={"autoincrement": False})
    position: int = Field(sa_type=Position)
    hash: str


class RecordRow(Row, table=True):
    __tablename__ = "records"

    namespace: str = Field(primary_key=True)
    # Byte order on PostgreSQL too, so that a prefix is a range of the index.
    key: str = Field(primary_key=True, sa_type=String().with_variant(String(collation="C"), "postgresql"))
    revision: int
    episode: str | None = Field(index=True)
    data: str


metadata = Row.metadata
skills = metadata.tables["skills"]
versions = metadata.tables["versions"]
links = metadata.tables["links"]
blobs = metadata.tables["blobs"]
files = metadata.tables["files"]
episodes = metadata.tables["episodes"]
steps = metadata.tables["steps"]
ledger = metadata.tables["ledger"]
payloads = metadata.tables["payloads"]
ledger_head = metadata.tables["ledger_head"]
records = metadata.tables["records"]
