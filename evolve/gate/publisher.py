"""The one writer of the catalog.

Under one lock, the gate withdraws what a change touches, commits the store, and republishes. A process that
dies between any two of these leaves the catalog serving too little, never too much.
"""

import os
import shutil
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from filelock import FileLock
from pydantic import Field, PositiveFloat, PositiveInt

from evolve.errors import StoreError
from evolve.gate import contents
from evolve.model.ledger import Entry
from evolve.model.skills import Kind, SkillTrustLevel, SkillVersion, version_id
from evolve.model.store import Transaction
from evolve.serve.catalog import DAMAGE_MARK, FOLDERS, Catalog, read_settings
from evolve.settings import Section
from evolve.workspace import Workspace

BULK = 100
"""After a change to more skills than this, the index is worth merging."""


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
                removed = [(id,) for id in skill_ids if contents.remove(db, id)]
                db.executemany("INSERT OR IGNORE INTO withdrawn VALUES (?)", removed)
        except sqlite3.Error:
            self._discard()

    def republish(self) -> None:
        """Bring the catalog up to the store."""
        if self._workspace.rehearsing or self._is_current():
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
                    if entries_since(tx, read_settings(db)):  # Another machine wrote, and lag is no flaw.
                        self._follow(db, tx)
                    flaw = next(self._flaws(db, tx), None)
            except sqlite3.Error as error:
                flaw = f"cannot be read: {error}"
        return flaw and f"The catalog {flaw}. Delete {self._catalog.path}, and `evolve list` rebuilds it."

    def _is_current(self) -> bool:
        """Needs no lock, so that a command that only reads does not wait for one that writes."""
        if self._damage_mark.exists() or not os.path.exists(self._catalog.path):
            return False
        try:
            with self._workspace.read() as tx, closing(sqlite3.connect(self._catalog.path, timeout=0)) as db:
                recorded = read_settings(db)
                return (
                    not contents.withdrawn(db)
                    and self._settings(db, tx, recorded).items() <= recorded.items()
                )
        except sqlite3.Error:
            return False

    def _follow_the_store(self) -> None:
        with self._workspace.read() as tx, self._transaction() as db:
            self._follow(db, tx)

    def _follow(self, db: sqlite3.Connection, tx: Transaction) -> None:
        recorded = read_settings(db)
        entries = entries_since(tx, recorded)
        if entries is None:
            self._publish_all(db, tx)
        else:
            ids = affected(tx, contents.withdrawn(db) | touched(entries))
            for id in sorted(ids):
                contents.remove(db, id)
                self._publish(db, tx, id, served(tx, id))
            db.execute("DELETE FROM withdrawn")
        changed = self._settings(db, tx, recorded if entries is not None else {}).items() - recorded.items()
        db.executemany("REPLACE INTO settings VALUES (?, ?)", changed)
        if entries is None or len(ids) > BULK or any("forgot" in entry.action for entry in entries):
            contents.compact(db)

    def _publish_all(self, db: sqlite3.Connection, tx: Transaction) -> None:
        contents.clear(db)
        shutil.rmtree(self._folders, ignore_errors=True)
        for skill in filter(may_be_served, tx.skills.current()):
            self._publish(db, tx, skill.skill.id, skill)

    def _publish(self, db: sqlite3.Connection, tx: Transaction, id: str, skill: SkillVersion | None) -> None:
        if skill is None:
            shutil.rmtree(self._folders / id, ignore_errors=True)
            return
        folder = tx.skills.folder(skill.version.digest)
        contents.lay_out(folder, Path(self._catalog.folder(id, skill.version.number)))
        contents.insert(db, contents.rows_of(db, tx, skill, folder))

    def _settings(self, db: sqlite3.Connection, tx: Transaction, recorded: dict[str, Any]) -> dict[str, Any]:
        head = tx.ledger.head()
        store = local_store(self._workspace.settings.database_url)
        return ServingSettings.load(self._workspace.home).model_dump() | {
            "skills": db.execute("SELECT count(*) FROM skills").fetchone()[0],
            "position": head.position,
            "head": head.hash,
            # The first entry is the same on every machine and after every rebuild, and so are a trial's arms.
            "salt": recorded.get("salt") or next((entry.hash for entry in tx.ledger.entries()), ""),
            "store": store,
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
            if contents.published_rows(db, id) != contents.rows_of(db, tx, skill, folder):
                yield f"does not serve {skill.ref} as the store has it"
            if not contents.is_laid_out(folder, Path(self._catalog.folder(id, skill.version.number))):
                yield f"has files of {skill.ref} that differ from the store's"

    @contextmanager
    def _transaction(self, *, durable: bool = False) -> Iterator[sqlite3.Connection]:
        with closing(sqlite3.connect(self._catalog.path, timeout=2)) as db:
            if not db.execute("PRAGMA schema_version").fetchone()[0]:
                contents.create(db)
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


def local_store(database_url: str) -> str:
    """The store's file, from the home. Empty for a server, of which the catalog is a replica."""
    if not database_url:
        return "evolve.db"
    scheme, _, path = database_url.partition(":///")
    return str(Path(unquote(path.partition("?")[0])).absolute()) if scheme.startswith("sqlite") else ""


def may_be_served(skill: SkillVersion) -> bool:
    return (
        skill.is_served
        and skill.skill.kind is not Kind.PART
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
