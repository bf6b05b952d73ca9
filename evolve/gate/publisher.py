"""The one writer of the catalog.

Under one lock, the gate withdraws what a change touches, commits the store, and republishes. A process that
dies between any two of these leaves the catalog serving too little, never too much.
"""

import json
import shutil
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from filelock import FileLock
from pydantic import Field, PositiveFloat, PositiveInt

from evolve.errors import StoreError
from evolve.model.folders import Folder
from evolve.model.ledger import Entry
from evolve.model.skills import Kind, SkillTrustLevel, SkillVersion, VersionStatus, version_id
from evolve.model.store import Transaction
from evolve.serve.catalog import DAMAGE_MARK, FOLDERS, FORMAT, Catalog, read_settings
from evolve.serve.search import TOKENIZER, indexed
from evolve.settings import Section
from evolve.workspace import Workspace

SCHEMA = f"""
PRAGMA journal_mode = WAL;
BEGIN;
CREATE TABLE settings (key TEXT PRIMARY KEY, value) WITHOUT ROWID;
CREATE TABLE skills (
    entry INTEGER PRIMARY KEY, id TEXT UNIQUE, name TEXT, number INTEGER, kind TEXT, precedence INTEGER,
    projects TEXT, agents TEXT, withheld REAL, has_files INTEGER, description TEXT
);
CREATE INDEX skills_in_order ON skills (kind, precedence, name, projects, agents);
CREATE TABLE texts (skill TEXT PRIMARY KEY, summary TEXT, body TEXT);
CREATE TABLE names (skill TEXT, name TEXT, PRIMARY KEY (skill, name)) WITHOUT ROWID;
CREATE INDEX names_by_name ON names (name);
CREATE TABLE signatures (skill TEXT, key TEXT, PRIMARY KEY (skill, key)) WITHOUT ROWID;
CREATE INDEX signatures_by_key ON signatures (key);
CREATE TABLE withdrawn (skill TEXT PRIMARY KEY) WITHOUT ROWID;
CREATE VIRTUAL TABLE search USING fts5(name_words, description_words, body_words, tokenize = '{TOKENIZER}');
CREATE VIRTUAL TABLE vocabulary USING fts5vocab(search, row);
INSERT INTO settings VALUES ('format', {FORMAT});
COMMIT;
"""
BY_SKILL = ("texts", "names", "signatures")

Rows = dict[str, list[tuple[Any, ...]]]


class ServingSettings(Section):
    table = "serving"

    budget: PositiveInt = Field(4000, description="Tokens that one answer may add to a context unasked.")
    index_budget: PositiveInt = Field(1000, description="How many of those the index of skills may take.")
    max_staleness: PositiveFloat = Field(
        900, description="Seconds for which a replica serves without hearing from its store."
    )


class Publisher:
    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._catalog = Catalog(workspace.home)
        self._folders = workspace.home / FOLDERS
        self._damage_mark = workspace.home / DAMAGE_MARK
        self.lock = FileLock(workspace.home / "catalog.lock")

    def withdraw(self, skill_ids: Iterable[str]) -> None:
        """Stop serving these skills until the next `republish`."""
        try:
            with self._transaction(durable=True) as db:
                removed = [(id,) for id in skill_ids if remove(db, id)]
                db.executemany("INSERT OR IGNORE INTO withdrawn VALUES (?)", removed)
        except sqlite3.Error:
            self._discard()

    def republish(self) -> None:
        """Bring the catalog up to the store."""
        if self._workspace.rehearsing:
            return
        with self.lock:
            try:
                if self._damage_mark.exists():
                    self._discard()
                try:
                    self._follow_the_store()
                except sqlite3.Error:
                    self._discard()
                    self._follow_the_store()
            except (sqlite3.Error, OSError) as error:
                raise StoreError(
                    f"Cannot write the catalog {self._catalog.path}: {error}. The store is unharmed. "
                    "Check that the folder can be written and has room, then run `evolve list`."
                ) from error

    def flaw(self) -> str | None:
        """The first way in which the catalog differs from the store."""
        with self.lock, self._workspace.read() as tx:
            try:
                with self._transaction() as db:
                    flaw = next(self._flaws(db, tx), None)
            except sqlite3.Error as error:
                flaw = f"cannot be read: {error}"
        return flaw and f"The catalog {flaw}. Delete {self._catalog.path}, and `evolve list` rebuilds it."

    def _follow_the_store(self) -> None:
        with self._workspace.read() as tx, self._transaction() as db:
            recorded = read_settings(db)
            entries = entries_since(tx, recorded)
            if entries is None:
                self._publish_all(db, tx)
            else:
                withdrawn = {id for (id,) in db.execute("SELECT skill FROM withdrawn")}
                for id in sorted(affected(tx, withdrawn | touched(entries))):
                    remove(db, id)
                    self._publish(db, tx, id, served(tx, id))
                if withdrawn:
                    db.execute("DELETE FROM withdrawn")
            changed = self._settings(tx, recorded if entries is not None else {}).items() - recorded.items()
            db.executemany("REPLACE INTO settings VALUES (?, ?)", changed)
            if entries is None or any("forgot" in entry.action for entry in entries):
                scrub(db)

    def _publish_all(self, db: sqlite3.Connection, tx: Transaction) -> None:
        for table in ("skills", "search", "withdrawn", *BY_SKILL):
            db.execute(f"DELETE FROM {table}")
        shutil.rmtree(self._folders, ignore_errors=True)
        for skill in filter(may_be_served, tx.skills.current()):
            self._publish(db, tx, skill.skill.id, skill)

    def _publish(self, db: sqlite3.Connection, tx: Transaction, id: str, skill: SkillVersion | None) -> None:
        if skill is None:
            shutil.rmtree(self._folders / id, ignore_errors=True)
            return
        folder = tx.skills.folder(skill.version.digest)
        lay_out(folder, Path(self._catalog.folder(id, skill.version.number)))
        rows = rows_of(tx, skill, folder)
        entry = db.execute(
            "INSERT INTO skills VALUES (NULL,?,?,?,?,?,?,?,?,?,?)", rows["skills"][0]
        ).lastrowid
        db.execute(
            "INSERT INTO search (rowid, name_words, description_words, body_words) VALUES (?,?,?,?)",
            (entry, *rows["search"][0]),
        )
        db.executemany("INSERT INTO texts VALUES (?,?,?)", rows["texts"])
        db.executemany("INSERT INTO names VALUES (?,?)", rows["names"])
        db.executemany("INSERT INTO signatures VALUES (?,?)", rows["signatures"])

    def _settings(self, tx: Transaction, recorded: dict[str, Any]) -> dict[str, Any]:
        head = tx.ledger.head()
        url = self._workspace.settings.database_url
        store = (
            (url.partition(":///")[2].partition("?")[0] if url.startswith("sqlite") else "")
            if url
            else "evolve.db"
        )
        return ServingSettings.load(self._workspace.home).model_dump() | {
            "position": head.position,
            "head": head.hash,
            # The first entry is the same on every machine and after every rebuild, and so are a trial's arms.
            "salt": recorded.get("salt") or next((entry.hash for entry in tx.ledger.entries()), ""),
            "store": str(Path(store).absolute()) if url and store else store,
            "published_at": 0 if store else self._workspace.now().timestamp(),
        }

    def _flaws(self, db: sqlite3.Connection, tx: Transaction) -> Iterator[str]:
        if (check := db.execute("PRAGMA quick_check").fetchone()[0]) != "ok":
            yield f"is damaged: {check}"
        skills = {skill.skill.id: skill for skill in tx.skills.current() if may_be_served(skill)}
        for id, name in db.execute("SELECT id, name FROM skills").fetchall():
            if id not in skills:
                yield f"serves {name}, which the store does not allow"
        for id, skill in skills.items():
            folder = tx.skills.folder(skill.version.digest)
            if published_rows(db, id) != rows_of(tx, skill, folder):
                yield f"does not serve {skill.ref} as the store has it"
            if not is_laid_out(folder, Path(self._catalog.folder(id, skill.version.number))):
                yield f"has files of {skill.ref} that differ from the store's"

    @contextmanager
    def _transaction(self, *, durable: bool = False) -> Iterator[sqlite3.Connection]:
        with closing(sqlite3.connect(self._catalog.path, timeout=2)) as db:
            if not db.execute("PRAGMA schema_version").fetchone()[0]:
                db.executescript(SCHEMA)
            db.execute("PRAGMA secure_delete = ON")
            # A power cut may undo a publication, which the next one repairs, but never a withdrawal.
            db.execute(f"PRAGMA synchronous = {'FULL' if durable else 'NORMAL'}")
            with db:
                yield db

    def _discard(self) -> None:
        """Remove a file that SQLite cannot use. No reader keeps it open, so none goes on serving from it."""
        for suffix in ("", "-wal", "-shm"):
            Path(self._catalog.path + suffix).unlink(missing_ok=True)
        self._damage_mark.unlink(missing_ok=True)


def may_be_served(skill: SkillVersion) -> bool:
    return (
        skill.skill.served
        and skill.skill.kind is not Kind.PART
        and skill.skill.live == skill.version.number
        and skill.version.status is VersionStatus.LIVE
        and skill.version.trust >= SkillTrustLevel.VALIDATED
    )


def served(tx: Transaction, id: str) -> SkillVersion | None:
    skill = tx.skills.get(id)
    live = tx.skills.version(version_id(id, skill.live)) if skill and skill.live is not None else None
    return live if live and may_be_served(live) else None


def entries_since(tx: Transaction, recorded: dict[str, Any]) -> list[Entry] | None:
    """None if the catalog followed another ledger, or none."""
    if recorded.get("head") == tx.ledger.head().hash:
        return []
    if not recorded.get("position"):
        return None
    entries = list(tx.ledger.entries(after=recorded["position"] - 1))
    return entries[1:] if entries and entries[0].hash == recorded["head"] else None


def touched(entries: Iterable[Entry]) -> set[str]:
    return {e.subject.partition("@")[0] for e in entries if e.action.startswith(("skill.", "version."))}


def affected(tx: Transaction, ids: set[str]) -> set[str]:
    """These skills, and those that answer to their names."""
    found: set[str] = set()
    while ids := ids - found:
        found |= ids
        ids = {skill.merged_into for skill in map(tx.skills.get, ids) if skill and skill.merged_into}
    return found


def aliases(tx: Transaction, id: str) -> set[str]:
    names: dict[str, str] = {}
    waiting = [id]
    while waiting:
        parts = {part.id: part.name for part in tx.skills.merged_into(waiting.pop()) if not part.served}
        waiting += parts.keys() - names.keys()
        names |= parts
    return set(names.values())


def rows_of(tx: Transaction, skill: SkillVersion, folder: Folder) -> Rows:
    """What each table holds for a skill."""
    id, version, scope, body = skill.skill.id, skill.version, skill.scope, folder.manifest.body
    precedence = 2 * (version.trust < SkillTrustLevel.TRUSTED) + (not scope.projects and not scope.agents)
    listing = (id, skill.name, version.number, skill.skill.kind.value, precedence)
    limits = (json.dumps(scope.projects), json.dumps(scope.agents), version.withheld)
    return {
        "skills": [(*listing, *limits, len(folder.files) > 1, version.description)],
        "search": [tuple(indexed(skill.name, version.description, body))],
        "texts": [(id, json.dumps(skill.summary()), body)],
        "names": [(id, name) for name in sorted({skill.name} | aliases(tx, id))],
        "signatures": [(id, key) for key in sorted(set(version.signatures))],
    }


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


def scrub(db: sqlite3.Connection) -> None:
    """Deleted words stay in the full-text index until it is merged, and deleted pages in the log."""
    db.execute("INSERT INTO search (search) VALUES ('optimize')")
    db.commit()
    db.execute("PRAGMA wal_checkpoint(TRUNCATE)")


def lay_out(folder: Folder, place: Path) -> None:
    """Leave this version's files, read-only, as the only ones of their skill."""
    if len(folder.files) > 1 and is_laid_out(folder, place):
        return
    shutil.rmtree(place.parent, ignore_errors=True)
    if len(folder.files) > 1:
        for file in folder.files:
            path = place / file.path
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(file.data)
            path.chmod(0o500 if file.executable else 0o400)


def is_laid_out(folder: Folder, place: Path) -> bool:
    paths = {place / file.path: file.data for file in folder.files}
    return len(paths) == 1 or all(
        path.is_file() and path.read_bytes() == data for path, data in paths.items()
    )
