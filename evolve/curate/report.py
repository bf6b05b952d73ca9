"""What a run did, for a program and for a person."""

from datetime import UTC
from pathlib import Path

from pydantic import AwareDatetime

from evolve.gate.lessons import quote
from evolve.home import create
from evolve.model.value import Value

FOLDER = "reports"


class Deed(Value):
    skill: str
    action: str
    """An `Action`, or `hold`, `start-trial`, `end-trial`, `withdraw`, `nominate` or `trust`."""
    reason: str


class Report(Value):
    at: AwareDatetime
    considered: int
    """The skills that curators were shown."""
    actions: tuple[Deed, ...]
    problems: tuple[str, ...] = ()
    path: Path | None = None

    def saved(self, home: Path) -> "Report":
        """Added to the file of its day."""
        at = self.at.astimezone(UTC)
        lines = [
            f"## Curation at {at:%Y-%m-%d %H:%M} UTC",
            "",
            f"Learned skills looked at: {self.considered}.",
            "",
        ]
        lines += [f"- {deed.action} {quote(deed.skill)}: {one_line(deed.reason)}" for deed in self.actions]
        lines += [f"- Problem: {quote(one_line(problem))}" for problem in self.problems]
        lines += ["", "`evolve restore NAME` undoes an archiving, and `evolve rollback NAME` a merge."]
        if not (self.actions or self.problems):
            lines[-2:] = ["Nothing needed doing."]
        create(home / FOLDER)
        path = home / FOLDER / f"curation-{at:%Y-%m-%d}.md"
        with path.open("a", encoding="utf-8") as file:
            file.write("\n".join(lines) + "\n\n")
        return self.replace(path=path)


def one_line(text: str) -> str:
    return " ".join("".join(letter if letter.isprintable() else " " for letter in text).split())
