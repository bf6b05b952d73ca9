"""A folder of small JSON notes, which processes leave for one another with no lock to wait for."""

from __future__ import annotations

import json
import os

from evolve.home import create
from evolve.serve.spool import remove

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Tray:
    def __init__(self, home: str | os.PathLike[str], name: str) -> None:
        self._home = home
        self._folder = os.path.join(home, "hosts", name)

    def put(self, key: str, note: dict[str, Any]) -> None:
        create(self._home)
        os.makedirs(self._folder, exist_ok=True)
        unfinished = self._path(f".{os.urandom(8).hex()}")
        with open(unfinished, "wb") as file:
            file.write(json.dumps(note).encode())
        os.replace(unfinished, self._path(key))

    def get(self, key: str) -> dict[str, Any]:
        """Empty if the note is gone, or was cut short by a crash."""
        try:
            with open(self._path(key), "rb") as file:
                return dict(json.load(file))
        except (FileNotFoundError, ValueError):
            return {}

    def notes(self) -> dict[str, dict[str, Any]]:
        keys = os.listdir(self._folder) if os.path.isdir(self._folder) else []
        return {key: self.get(key) for key in sorted(keys) if not key.startswith(".")}

    def remove(self, key: str) -> bool:
        """True for one caller only, however many try at once."""
        return remove(self._path(key))

    def _path(self, key: str) -> str:
        return os.path.join(self._folder, key)
