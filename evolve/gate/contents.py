"""What the catalog holds for a skill, in its tables and on disk. Only the publisher calls this."""

import json
import logging
import shutil
import sqlite3
import tomllib
from collections import Counter
from importlib.resources import files
from pathlib import Path
from typing import Any

from evolve.model.folders import Folder
from evolve.model.manifest import Manifest
from evolve.model.skills import SkillStatus, SkillTrustLevel, SkillVersion
from evolve.model.store import Transaction
from evolve.serve.catalog import FORMAT, ON_REQUEST
from evolve.serve.relevance import WEIGHTS, profile_of
from evolve.serve.search import terms_in, weights_of

SCHEMA = f"""
PRAGMA journal_mode = WAL;
BEGIN;
CREATE TABLE settings (key TEXT PRIMARY KEY, value) WITHOUT ROWID;
CREATE TABLE skills (
    entry INTEGER PRIMARY KEY, id TEXT UNIQUE, name TEXT, number INTEGER, kind TEXT, precedence INTEGER,
    projects TEXT, agents TEXT, withheld REAL, has_files INTEGER, description TEXT
);
CREATE INDEX skills_in_order ON skills (kind, precedence, name, projects, agents);
CREATE TABLE texts (skill TEXT PRIMARY KEY, profile TEXT, summary TEXT, body TEXT);
CREATE TABLE names (skill TEXT, name TEXT, PRIMARY KEY (skill, name)) WITHOUT ROWID;
CREATE INDEX names_by_name ON names (name);
CREATE TABLE signatures (skill TEXT, key TEXT, PRIMARY KEY (skill, key)) WITHOUT ROWID;
CREATE INDEX signatures_by_key ON signatures (key);
CREATE TABLE withdrawn (skill TEXT PRIMARY KEY) WITHOUT ROWID;
CREATE VIRTUAL TABLE search USING fts5(name_words, description_words, body_words, tokenize = ascii);
CREATE VIRTUAL TABLE vocabulary USING fts5vocab(search, row);
CREATE VIRTUAL TABLE stemmer USING fts3tokenize(porter);
CREATE TABLE weak_terms (term TEXT PRIMARY KEY, weight REAL) WITHOUT ROWID;
INSERT INTO settings VALUES ('format', {FORMAT});
"""
INDEXED_BODY = 1000
BY_SKILL = ("texts", "names", "signatures")

Rows = dict[str, list[tuple[Any, ...]]]


def create(db: sqlite3.Connection) -> None:
    db.executescript(SCHEMA)
    lists = tomllib.loads(files("evolve.serve").joinpath("words.toml").read_text("utf-8"))
    for name, weight in WEIGHTS.items():
        terms = terms_in(db, lists[name])
        db.executemany("INSERT OR IGNORE INTO weak_terms VALUES (?, ?)", ((term, weight) for term in terms))
    db.commit()


def clear(db: sqlite3.Connection) -> None:
    for table in ("skills", "search", "withdrawn", *BY_SKILL):
        db.execute(f"DELETE FROM {table}")


def insert(db: sqlite3.Connection, rows: Rows) -> None:
    entry = db.execute("INSERT INTO skills VALUES (NULL,?,?,?,?,?,?,?,?,?,?)", rows["skills"][0]).lastrowid
    db.execute(
        "INSERT INTO search (rowid, name_words, description_words, body_words) VALUES (?,?,?,?)",
        (entry, *rows["search"][0]),
    )
    db.executemany("INSERT INTO texts VALUES (?,?,?,?)", rows["texts"])
    db.executemany("INSERT INTO names VALUES (?,?)", rows["names"])
    db.executemany("INSERT INTO signatures VALUES (?,?)", rows["signatures"])


def aliases(tx: Transaction, id: str) -> set[str]:
    names: dict[str, str] = {}
    waiting = [id]
    while waiting:
        parts = {part.id: part.name for part in tx.skills.merged_into(waiting.pop()) if not part.served}
        waiting += parts.keys() - names.keys()
        names |= parts
    return set(names.values())


def rows_of(db: sqlite3.Connection, tx: Transaction, skill: SkillVersion, folder: Folder) -> Rows:
    """What each table holds for a skill."""
    id, version, scope, body = skill.skill.id, skill.version, skill.scope, folder.manifest.body
    precedence = 2 * (version.trust < SkillTrustLevel.TRUSTED) + (not scope.projects and not scope.agents)
    precedence += 4 * (skill.skill.status is SkillStatus.STALE)
    kind = ON_REQUEST if is_on_request(folder.manifest) else skill.skill.kind.value
    listing = (id, skill.name, version.number, kind, precedence)
    limits = (json.dumps(scope.projects), json.dumps(scope.agents), version.withheld)
    fields = [terms_in(db, text) for text in (skill.name, version.description, body[:INDEXED_BODY])]
    name, description, start = map(Counter, fields)
    profile = profile_of(name, description, start, weights_of(db, name | description | start))
    return {
        "skills": [(*listing, *limits, len(folder.files) > 1, version.description)],
        "search": [tuple(map(" ".join, fields))],
        "texts": [(id, json.dumps(profile), json.dumps(skill.summary()), body)],
        "names": [(id, name) for name in sorted({skill.name} | aliases(tx, id))],
        "signatures": [(id, key) for key in sorted(set(version.signatures))],
    }


def is_on_request(manifest: Manifest) -> bool:
    """An export keeps the key under `metadata`."""
    metadata = manifest.extra.get("metadata")
    fields = manifest.extra | (metadata if isinstance(metadata, dict) else {})
    return str(fields.get("disable-model-invocation")).lower() == "true"


def published_rows(db: sqlite3.Connection, id: str) -> Rows:
    return {
        "skills": [row[1:] for row in db.execute("SELECT * FROM skills WHERE id = ?", [id])],
        "search": list(
            db.execute("SELECT search.* FROM search JOIN skills ON search.rowid = entry WHERE id = ?", [id])
        ),
    } | {table: sorted(db.execute(f"SELECT * FROM {table} WHERE skill = ?", [id])) for table in BY_SKILL}


def remove(db: sqlite3.Connection, id: str) -> bool:
    """Returns whether the skill was being served."""
    if not (row := db.execute("SELECT entry FROM skills WHERE id = ?", [id]).fetchone()):
        return False
    db.execute("DELETE FROM search WHERE rowid = ?", row)
    db.execute("DELETE FROM skills WHERE entry = ?", row)
    for table in BY_SKILL:
        db.execute(f"DELETE FROM {table} WHERE skill = ?", [id])
    return True


def withdrawn(db: sqlite3.Connection) -> set[str]:
    return {id for (id,) in db.execute("SELECT skill FROM withdrawn")}


def compact(db: sqlite3.Connection) -> None:
    """Merge the full-text index and empty the log. Searches get faster, and deleted text is gone."""
    db.execute("INSERT INTO search (search) VALUES ('optimize')")
    db.commit()
    db.execute("PRAGMA wal_checkpoint(TRUNCATE)")


def lay_out(folder: Folder, place: Path) -> None:
    """Leave this version's files, read-only, as the only ones of their skill."""
    if len(folder.files) > 1 and is_laid_out(folder, place):
        return
    shutil.rmtree(place.parent, ignore_errors=True)
    try:
        for file in folder.files if len(folder.files) > 1 else ():
            path = place / file.path
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(file.data)
            path.chmod(0o500 if file.executable else 0o400)
    except OSError as error:  # One name that this file system refuses must not stop every other skill.
        logging.getLogger("evolve").warning("A skill is served without some of its files: %s", error)


def is_laid_out(folder: Folder, place: Path) -> bool:
    if len(folder.files) == 1:
        return True
    found = {
        path.relative_to(place).as_posix(): path.read_bytes() for path in place.rglob("*") if path.is_file()
    }
    return found == {file.path: file.data for file in folder.files}
