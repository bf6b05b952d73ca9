"""What the learner has to tell the person, who hears it once, in the next conversation."""

from __future__ import annotations

from evolve.serve.catalog import Catalog
from evolve_hosts.tray import Tray

LINES = 5


class News:
    def __init__(self, home: str) -> None:
        self._catalog = Catalog(home)
        self._tray = Tray(home, "news")

    def post(self, key: str, line: str, skill: str = "") -> None:
        """It replaces an unheard line with the same key, and lapses if `skill` is no longer served."""
        self._tray.put(key, {"line": line, "skill": skill})

    def take(self) -> list[str]:
        notes = self._tray.notes()
        if not notes:
            return []
        with self._catalog.read() as served:
            taken = [note for key, note in notes.items() if self._tray.remove(key) and note]
            lines = [note["line"] for note in taken if not note["skill"] or served.get(note["skill"])]
        if len(lines) > LINES:
            lines[LINES:] = [f"Evolve has {len(lines) - LINES} more to tell. See: evolve status"]
        return lines
