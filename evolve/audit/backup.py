"""A backup is a SQLite store, whichever database it came from."""

import shutil
from contextlib import closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from evolve.audit.verification import Verification, verify
from evolve.errors import EvolveError, NotFoundError
from evolve.home import sqlite_url
from evolve.model.store import EvolvedSkillStore
from evolve.store.sql import SqlStore


def back_up(store: EvolvedSkillStore, path: Path) -> Verification:
    if path.exists() or not path.parent.is_dir():
        raise EvolveError(f"Cannot write {path}: it must be a new file in a folder that exists.")
    # Beside its final place, so that a backup which is cut short never has the backup's name.
    with TemporaryDirectory(dir=path.parent) as folder:
        draft = Path(folder, "evolve.db")
        with closing(SqlStore(sqlite_url(draft))) as copy:
            copy.fill_from(built_in(store))
            with copy.read() as tx:
                verification = verify(tx)
        draft.chmod(0o600)
        draft.replace(path)
    return verification


def restore(store: EvolvedSkillStore, path: Path) -> Verification:
    if not path.is_file():
        raise NotFoundError(f"There is no backup at {path}.")
    # From a copy, because opening an older backup migrates it.
    with TemporaryDirectory() as folder:
        draft = shutil.copyfile(path, Path(folder, "evolve.db"))
        with suppress(FileNotFoundError):  # The store of another home keeps its latest changes there.
            shutil.copyfile(f"{path.resolve()}-wal", f"{draft}-wal")
        try:
            with closing(SqlStore(sqlite_url(draft), create=False)) as backup:
                with backup.read() as tx:
                    verification = verify(tx)
                if not verification.ok:
                    raise EvolveError(f"It fails verification. {verification.flaw}")
                built_in(store).fill_from(backup)
        except EvolveError as error:
            raise EvolveError(
                f"{path} was not restored. {str(error).replace(str(draft), str(path))}"
            ) from error
    return verification


def built_in(store: EvolvedSkillStore) -> SqlStore:
    if not isinstance(store, SqlStore):
        raise EvolveError("Backups cover the built-in stores only. Use your store's own tools.")
    return store
