"""What a model drew from an episode, and whether the steps that it cites bear it out.

The gate checks that cited steps exist and did not all fail. But a model can cite the task, or an `ls` that
worked, for a procedure that it made up. So a cited step must also say what the lesson says.
"""

import re
from collections.abc import Sequence

from evolve.model.episodes import Episode, Result, Step, StepKind
from evolve.model.likeness import share, terms
from evolve.model.manifest import Manifest
from evolve.model.proposals import MAX_NOTE
from evolve.model.skills import Evidence, Kind
from evolve.model.value import Value
from evolve.text.fixes import applies
from evolve.text.redaction import redact
from evolve.text.shell import command_line, parse
from evolve_policies.reflection.excerpts import is_from_user, turning_points
from evolve_policies.reflection.shapes import Recollection

LOOKING_TOOLS = frozenset({"glob", "grep", "ls", "read", "read_file", "todowrite", "update_plan"})
LIST_MARKER = re.compile(r"^\s*(?:[-*+]|\d+[.)])\s+")
CODE = re.compile("`([^`]+)`")
OWN_WORDS = 0.5
"""The share of a note's words that the user must have said."""


class Insight(Value):
    kind: Kind
    name: str
    description: str
    steps: tuple[str, ...]
    remove: tuple[str, ...]
    evidence: Evidence
    signatures: tuple[str, ...]
    borne_out: bool

    @property
    def manifest(self) -> Manifest:
        body = "\n".join(f"- {step}" for step in self.steps) or self.description
        return Manifest(name=self.name, description=self.description, body=body)


def insight_of(answer: Recollection, episode: Episode, shown: Sequence[int]) -> Insight | None:
    """None where the model proposed nothing, or left out what its action needs."""
    is_note = answer.action == "note"
    description = _line(answer.description)
    steps, remove = (() if is_note else _lines(getattr(answer, field, ())) for field in ("steps", "remove"))
    if answer.action == "nothing" or not (0 < len(description) <= MAX_NOTE if is_note else steps or remove):
        return None
    indexes = sorted({number - 1 for number in answer.evidence}.intersection(shown))
    cited = [episode.steps[index] for index in indexes]
    if is_note:
        said = terms(" ".join(step.text for step in cited if is_from_user(step)))
        borne_out = share(terms(description), said) >= OWN_WORDS
    else:
        lesson = terms(" ".join(steps + remove))
        shows = any(_shows(episode, index, lesson) for index in indexes)
        borne_out = shows and not any(_only_failed(step, episode) for step in steps)
    return Insight(
        kind=Kind.NOTE if is_note else Kind.SKILL,
        name=_line(answer.name),
        description=description,
        steps=steps,
        remove=remove,
        evidence=Evidence(kind="episode", episode=episode.id, refs=tuple(step.id for step in cited)),
        signatures=() if is_note else tuple({s.signature.key: 0 for s in cited if s.signature}),
        borne_out=borne_out,
    )


def _shows(episode: Episode, index: int, lesson: frozenset[str]) -> bool:
    """A finding, a call that worked, or a correction that was then acted on; each in the lesson's words."""
    step = episode.steps[index]
    if step.kind is StepKind.FEEDBACK:
        return _agree(terms(step.text), lesson)
    if episode.success is False:
        return False
    if step.kind is StepKind.PROMPT:
        corrects = index in turning_points(episode.steps, index)
        followed = (work & lesson for later in episode.steps[index:] for work in _work(later))
        return corrects and _agree(terms(step.text), lesson) and any(followed)
    return any(_agree(work, lesson) for work in _work(step))


def _only_failed(advice: str, episode: Episode) -> bool:
    """Whether the commands that a line names were tried, and none ever worked."""
    commands = [span for span in CODE.findall(advice) if " " in span]
    calls = (step for step in episode.steps if step.kind is StepKind.CALL)
    results = {call.result for call in calls if any(applies(c, call.tool, call.input) for c in commands)}
    return bool(results) and Result.SUCCEEDED not in results


def _work(step: Step) -> list[frozenset[str]]:
    """The words of each thing that a call got done."""
    if step.kind is not StepKind.CALL or step.result is not Result.SUCCEEDED:
        return []
    if line := command_line(step.tool, step.input):
        return [terms(" ".join(c.words)) for c in parse(line) if c.does_work and not c.only_looks]
    return [] if step.tool.lower() in LOOKING_TOOLS else [terms(f"{step.tool} {step.input}")]


def _agree(cited: frozenset[str], lesson: frozenset[str]) -> bool:
    return len(cited & lesson) >= 3 or share(cited, lesson) >= 0.5


def _lines(texts: Sequence[str]) -> tuple[str, ...]:
    lines = (LIST_MARKER.sub("", _line(text)) for text in texts)
    return tuple(dict.fromkeys(filter(None, lines)))


def _line(text: str) -> str:
    return " ".join(redact(text).replace("\0", " ").split())
