"""What the learner has to tell the person, who hears it once, at the next start or prompt.

Only ids are noted, so nothing here outlives `evolve forget`. The words come from the catalog.
"""

from __future__ import annotations

import os

from evolve.serve.catalog import Catalog
from evolve_hosts.tray import Tray

TYPE_CHECKING = False
if TYPE_CHECKING:
    from evolve.serve.catalog import Listing

HELD, FAILED = "held", "failed"
NOTICES = {
    HELD: "Evolve holds something that it learned until you have looked at it: evolve review",
    FAILED: "Evolve could not learn from a conversation. To see why: evolve doctor",
}
LINES = 5
DESCRIPTION = 140


class News:
    def __init__(self, home: str | os.PathLike[str]) -> None:
        self._catalog = Catalog(home)
        self._tray = Tray(home, "news")

    def post(self, key: str) -> None:
        """`key` is a skill's id, or one of the notices."""
        self._tray.put(key, {})

    def take(self) -> list[str]:
        """A skill that is no longer served goes unmentioned."""
        keys = self._tray.notes()
        if not keys:
            return []
        with self._catalog.read() as served:
            taken = [key for key in keys if self._tray.remove(key)]
            lines = [announcement(skill) for skill in map(served.get, taken) if skill]
        if len(lines) > LINES:
            lines[LINES:] = [f"Evolve learned {len(lines) - LINES} more: evolve list"]
        return lines + [NOTICES[key] for key in taken if key in NOTICES]


def announcement(skill: Listing) -> str:
    about = "".join(filter(str.isprintable, skill.description))
    about = about if len(about) <= DESCRIPTION else f"{about[:DESCRIPTION].rstrip()}..."
    verb = "learned" if skill.number == 1 else "updated"
    return f"Evolve {verb} {skill.name}: {about} Undo: evolve reject {skill.name}"
