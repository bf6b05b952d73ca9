"""What one episode is served: it chooses, keeps trials blind, and records every delivery."""

from __future__ import annotations

import os
import time
from _thread import RLock  # Importing `threading` would slow every hook.

from evolve.serve.context import INDEX, Answer, Passage, index_line, render
from evolve.text.tokens import count_tokens

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

    from evolve.serve.catalog import Catalog, Listing, Snapshot
    from evolve.serve.journal import Journal

LONGEST_FILE = 200_000


class Courier:
    def __init__(self, catalog: Catalog, journal: Journal, loader: str, budget: int | None) -> None:
        self._catalog = catalog
        self._journal = journal
        self._loader = loader
        self._budget = budget
        self._lock = RLock()

    def opening(self, task: str) -> str:
        """The same skills every time, less any that have been withdrawn since."""
        with self._lock, self._read() as snapshot:
            chosen = self._journal.opening()
            answer = self._answer(snapshot)
            for charter in snapshot.of_kind("charter"):
                answer.add_whole(charter)

            def candidates(kind: str) -> Iterator[Listing]:
                return snapshot.of_kind(kind) if chosen is None else each(snapshot, chosen.get(kind, ()))

            answer.add_notes(candidates("note"))
            answer.add_index(candidates("skill"), snapshot.settings["index_budget"])
            standing = list(answer.passages)
            if chosen is None:
                self._journal.keep_opening([passage.skill for passage in standing])
            if task.strip():
                matches = self._journal.matches(task)
                if matches is None:
                    shown = {passage.skill.version for passage in standing if passage.layer != INDEX}
                    matches = [skill.id for skill in self._new_matches(snapshot, task, shown)]
                    self._journal.keep_matches(task, matches)
                answer.add_matches(each(snapshot, matches))
            return self._deliver(snapshot, answer.passages)

    def matches(self, prompt: str) -> str:
        with self._lock, self._read() as snapshot:
            answer = self._answer(snapshot)
            answer.add_matches(self._new_matches(snapshot, prompt, set()))
            return self._deliver(snapshot, answer.passages)

    def lessons(self, signature: str) -> str:
        with self._lock, self._read() as snapshot:
            lessons = snapshot.answering(signature)
            given = self._journal.given()
            answer = self._answer(snapshot)
            answer.add_lessons(lesson for lesson in lessons if (lesson.version, "failure") not in given)
            answer.add_reminders(lesson for lesson in lessons if (lesson.version, "failure") in given)
            return self._deliver(snapshot, answer.passages)

    def listing(self, text: str, limit: int) -> str:
        with self._lock, self._read() as snapshot:
            found = snapshot.search(text, limit)
            return self._deliver(snapshot, [Passage(s, INDEX, "", f"- {index_line(s)}") for s in found])

    def whole(self, name: str) -> str:
        with self._lock, self._read() as snapshot:
            answer = self._answer(snapshot)
            if skill := snapshot.named(name):
                answer.add_whole(skill)
            return self._deliver(snapshot, answer.passages)

    def file(self, name: str, path: str) -> str | None:
        with self._read() as snapshot:
            skill = snapshot.named(name)
            if skill is None or self._withholds(snapshot, skill):
                return None
        folder = os.path.realpath(self._catalog.folder(skill.id, skill.number))
        target = os.path.realpath(os.path.join(folder, path))
        if not target.startswith(folder + os.sep) or not os.path.isfile(target):
            return None
        with open(target, encoding="utf-8-sig", errors="replace") as file:
            text = file.read(LONGEST_FILE + 1)
        return (
            f"{target} is too long to show, or is not text."
            if len(text) > LONGEST_FILE or "\0" in text
            else text
        )

    def _read(self) -> Snapshot:
        return self._catalog.read(self._journal.project, self._journal.agent)

    def _answer(self, snapshot: Snapshot) -> Answer:
        budget = snapshot.settings["budget"]
        return Answer(snapshot, budget if self._budget is None else min(budget, self._budget), self._loader)

    def _new_matches(self, snapshot: Snapshot, task: str, shown: set[str]) -> list[Listing]:
        shown = shown | {version for version, layer in self._journal.given() if layer != INDEX}
        return [skill for skill in snapshot.matching(task) if skill.version not in shown]

    def _withholds(self, snapshot: Snapshot, skill: Listing) -> bool:
        return (
            skill.withheld > 0
            and draw(snapshot.settings["salt"], self._journal.id, skill.version) < skill.withheld
        )

    def _deliver(self, snapshot: Snapshot, passages: list[Passage]) -> str:
        withheld = {p.skill.version for p in passages if self._withholds(snapshot, p.skill)}
        self._journal.deliver(
            {
                "key": f"{passage.skill.version}/{self._journal.id}/{passage.layer}",
                "episode": self._journal.id,
                "version": passage.skill.version,
                "layer": passage.layer,
                "at": time.time(),
                "tokens": count_tokens(passage.text),
                "trial": passage.skill.withheld,
                "withheld": passage.skill.version in withheld,
            }
            for passage in passages
        )
        return render(passage for passage in passages if passage.skill.version not in withheld)


def each(snapshot: Snapshot, ids: Iterable[str]) -> Iterator[Listing]:
    return filter(None, map(snapshot.get, ids))


def draw(salt: str, episode: str, version: str) -> float:
    """A number in [0, 1) that is as good as random, and the same whenever and wherever it is drawn."""
    from hashlib import sha256

    digest = sha256(f"{salt}\0{episode}\0{version}".encode(errors="backslashreplace")).digest()
    return int.from_bytes(digest[:6]) / 2**48
