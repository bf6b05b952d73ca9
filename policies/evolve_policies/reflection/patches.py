"""Change a skill's lines as little as possible."""

import re
from collections.abc import Sequence

from evolve.model.likeness import share, terms
from evolve_policies.reflection.insights import CODE, LIST_MARKER

RESTATED = 0.75
NUMBER = re.compile(r"\d+(?=[.)]\s)")


def patched(body: str, steps: Sequence[str], remove: Sequence[str]) -> str:
    """A step that the body has already marks the place; each other one goes in after the one before it."""
    lines = body.split("\n")
    gone = [index for index, line in enumerate(lines) if _plain(line) in remove]
    lines = [line for index, line in enumerate(lines) if index not in gone]
    kept = (index for step in steps if (index := _find(step, lines)) is not None)
    place = gone[0] if gone else next(kept, len(lines))
    for step in steps:
        found = _find(step, lines)
        place = 1 + (_insert(step, lines, place) if found is None else found)
    return "\n".join(lines)


def _plain(line: str) -> str:
    return " ".join(LIST_MARKER.sub("", line).split())


def _find(step: str, lines: Sequence[str]) -> int | None:
    wanted, code = terms(step), CODE.findall(step)

    def says(line: str) -> float:
        if _plain(line) == step:
            return 2
        return share(wanted, terms(line)) if all(span in line for span in code) else 0

    best = max(range(len(lines)), key=lambda index: says(lines[index]), default=None)
    return best if best is not None and says(lines[best]) >= RESTATED else None


def _insert(step: str, lines: list[str], place: int) -> int:
    """Never inside another item or a code block, and numbered if its neighbours are."""
    while place < len(lines) and (lines[place].startswith((" ", "\t")) or _in_code(lines[:place])):
        place += 1
    if not any(NUMBER.match(line) for line in lines[max(place - 1, 0) : place + 1]):
        lines.insert(place, f"- {step}")
        return place
    lines.insert(place, f"1. {step}")
    before = NUMBER.match(lines[place - 1]) if place else None
    number = int(before[0]) if before else int(NUMBER.findall(lines[place + 1])[0]) - 1
    for index in range(place, len(lines)):
        if not NUMBER.match(lines[index]):
            break
        number += 1
        lines[index] = NUMBER.sub(str(number), lines[index], count=1)
    return place


def _in_code(lines: Sequence[str]) -> bool:
    return sum(line.lstrip().startswith(("```", "~~~")) for line in lines) % 2 == 1
