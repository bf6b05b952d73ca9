"""The first schema."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

POSITION = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def required(kind: Any, *names: str) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=False) for name in names]


def upgrade() -> None:
    op.create_table(
        "skills",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("name", sa.String, nullable=False, unique=True),
        *required(sa.String, "kind", "status"),
        sa.Column("live", sa.Integer),
        *required(sa.JSON, "scope"),
        *required(sa.Boolean, "pinned"),
        sa.Column("merged_into", sa.String, index=True),
    )
    op.create_table(
        "versions",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("skill", sa.String, sa.ForeignKey("skills.id"), nullable=False, index=True),
        *required(sa.Integer, "number", "trust"),
        sa.Column("status", sa.String, nullable=False, index=True),
        sa.Column("replaces", sa.Integer),
        *required(sa.Float, "withheld"),
        *required(
            sa.String, "digest", "description", "origin", "authorship", "source", "model", "created_at"
        ),
        *required(sa.String, "fix"),
        *required(sa.JSON, "author", "parents", "evidence", "signatures", "scope"),
        *required(sa.JSON, "concerns", "findings", "waivers"),
    )
    op.create_table(
        "links",
        sa.Column("link", sa.String, primary_key=True),
        sa.Column("value", sa.String, primary_key=True),
        sa.Column("version", sa.String, sa.ForeignKey("versions.id"), primary_key=True, index=True),
    )
    op.create_table(
        "blobs", sa.Column("digest", sa.String, primary_key=True), *required(sa.LargeBinary, "data")
    )
    op.create_table(
        "files",
        sa.Column("folder", sa.String, primary_key=True),
        sa.Column("path", sa.String, primary_key=True),
        sa.Column("blob", sa.String, sa.ForeignKey("blobs.digest"), nullable=False, index=True),
        *required(sa.Boolean, "executable"),
    )
    op.create_table(
        "episodes",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("agent", sa.String, nullable=False, index=True),
        *required(sa.String, "host", "project", "cwd", "source", "started_at", "ended_at"),
        sa.Column("success", sa.Boolean),
        *required(sa.Boolean, "learnable"),
    )
    op.create_table(
        "steps",
        sa.Column("position", POSITION, primary_key=True),
        sa.Column("id", sa.String, nullable=False, unique=True),
        sa.Column("episode", sa.String, sa.ForeignKey("episodes.id"), nullable=False),
        *required(sa.String, "kind", "at", "thread", "batch", "tool", "result"),
        sa.Column("signature_key", sa.String),
        sa.Column("signature", sa.String),
        *required(sa.String, "input", "text"),
        sqlite_autoincrement=True,
    )
    failed = sa.text("signature_key IS NOT NULL")
    op.create_index("ix_steps_episode", "steps", ["episode", "position"])
    op.create_index(
        "ix_steps_failures", "steps", ["signature_key", "at"], sqlite_where=failed, postgresql_where=failed
    )
    op.create_table(
        "ledger",
        sa.Column("position", POSITION, primary_key=True, autoincrement=False),
        *required(sa.String, "at", "actor", "action"),
        sa.Column("subject", sa.String, nullable=False, index=True),
        *required(sa.String, "facts", "payload", "hash"),
        sa.Column("previous", sa.String, nullable=False, unique=True),
    )
    op.create_table(
        "payloads",
        sa.Column("position", POSITION, primary_key=True, autoincrement=False),
        *required(sa.String, "salt", "detail"),
    )
    head = op.create_table(
        "ledger_head",
        sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
        *required(POSITION, "position"),
        *required(sa.String, "hash"),
    )
    op.bulk_insert(head, [{"id": 1, "position": 0, "hash": "0" * 64}])
    op.create_table(
        "records",
        sa.Column("namespace", sa.String, primary_key=True),
        sa.Column("key", sa.String().with_variant(sa.String(collation="C"), "postgresql"), primary_key=True),
        *required(sa.Integer, "revision"),
        sa.Column("episode", sa.String, index=True),
        *required(sa.String, "data"),
    )
