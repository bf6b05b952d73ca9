"""How skills are worded for an agent, and how many of them fit."""

from __future__ import annotations

from evolve.text.tokens import count_tokens, first_tokens

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from evolve.serve.catalog import Listing, Snapshot

INDEX, BODY, FAILURE = "index", "body", "failure"

DESCRIPTION_TOKENS = 60
SHORTEST_EXCERPT = 150
"""Less of a body than this says no more than its description."""


class Passage:
    """One skill's part of an answer. Neighbours with the same heading share it."""

    __slots__ = ("heading", "layer", "skill", "text")

    def __init__(self, skill: Listing, layer: str, heading: str, text: str) -> None:
        self.skill, self.layer, self.heading, self.text = skill, layer, heading, text


class Answer:
    """Passages, added until the budget is spent. A trial plays no part here, so both arms choose alike."""

    def __init__(self, snapshot: Snapshot, budget: int, loader: str) -> None:
        self.passages: list[Passage] = []
        self._snapshot = snapshot
        self._left = budget
        self._loader = loader

    def add_whole(self, skill: Listing) -> None:
        """Whatever it costs."""
        self._add(Passage(skill, BODY, "", f"{self._snapshot.body(skill)}{self._files(skill)}\n"))

    def add_notes(self, notes: Iterable[Listing]) -> None:
        for note in notes:
            text = self._snapshot.body(note) or note.description
            self._add_if_it_fits(Passage(note, BODY, "# Notes from earlier work\n", f"- {text}"))

    def add_index(self, skills: Iterable[Listing], budget: int) -> None:
        heading = f"# Skills\n\nInstructions kept from earlier work. To read one, {self._loader}.\n"
        reserved = max(self._left - budget, self._left // 2)  # For the skills that match the task.
        for skill in skills:
            if not self._add_if_it_fits(Passage(skill, INDEX, heading, f"- {index_line(skill)}"), reserved):
                break

    def add_matches(self, skills: Iterable[Listing]) -> None:
        self._add_bodies(skills, BODY, "# Skills that match this task\n")

    def add_lessons(self, lessons: Iterable[Listing]) -> None:
        self._add_bodies(lessons, FAILURE, "This failure has happened before. What was learned from it:\n")

    def add_reminders(self, lessons: Iterable[Listing]) -> None:
        heading = "A skill given earlier in this conversation answers this failure:\n"
        for lesson in lessons:
            self._add_if_it_fits(Passage(lesson, FAILURE, heading, f"- {index_line(lesson)}"))

    def _add_bodies(self, skills: Iterable[Listing], layer: str, heading: str) -> None:
        """Each whole if it fits, else its start, else its line. It leaves room for the later lines."""
        lines = [
            Passage(s, INDEX, heading, f"- {index_line(s)} (To read it, {self._loader}.)\n") for s in skills
        ]
        for place, line in enumerate(lines, 1):
            skill, reserved = line.skill, sum(count_tokens(later.text) + 1 for later in lines[place:])
            title, body, files = f"## {skill.name}\n\n", self._snapshot.body(skill), self._files(skill)
            whole = Passage(skill, layer, heading, f"{title}{body or skill.description}{files}\n")
            if self._add_if_it_fits(whole, reserved):
                continue
            ending = f"\n\n[This is only the start of {skill.name}. For all of it, {self._loader}.]{files}\n"
            room = self._left - reserved - self._cost(Passage(skill, layer, heading, title + ending))
            if room >= SHORTEST_EXCERPT:
                self._add(Passage(skill, layer, heading, title + excerpt(body, room) + ending))
            else:
                self._add_if_it_fits(line)

    def _files(self, skill: Listing) -> str:
        folder = self._snapshot.catalog.folder(skill.id, skill.number)
        return f"\n\n[The files that this skill refers to are in {folder}]" if skill.has_files else ""

    def _add_if_it_fits(self, passage: Passage, reserved: int = 0) -> bool:
        if fits := self._cost(passage) <= self._left - reserved:
            self._add(passage)
        return fits

    def _add(self, passage: Passage) -> None:
        self._left -= self._cost(passage)
        self.passages.append(passage)

    def _cost(self, passage: Passage) -> int:
        shared = self.passages and self.passages[-1].heading == passage.heading
        return count_tokens(f"{passage.text}\n" if shared else f"\n{passage.heading}\n{passage.text}\n")


def render(passages: Iterable[Passage]) -> str:
    text, heading = "", ""
    for passage in passages:
        if passage.heading != heading:
            heading = passage.heading
            text = f"{text.rstrip()}\n\n{heading}\n"
        text += f"{passage.text}\n"
    return text.strip()


def index_line(skill: Listing) -> str:
    description = " ".join(skill.description.split())
    start = first_tokens(description, DESCRIPTION_TOKENS)
    return f"{skill.name}: {start}{'' if start == description else '...'}"


def excerpt(body: str, tokens: int) -> str:
    """Cut between lines where it can be, because half a command may be another command."""
    start = first_tokens(body, tokens - 1)
    start = start.rpartition("\n")[0] or start
    return start.rstrip() + ("\n```" if start.count("```") % 2 else "")
