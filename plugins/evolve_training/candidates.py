"""A version of the skill in training, and the ways to make one from others. Pure."""

from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from random import Random
from typing import NamedTuple

from evolve.model.folders import MANIFEST, File, Folder
from evolve.text.redaction import redact
from evolve_training.benchmark import Task

HEADING = "## Worked examples"
EXAMPLES_PER_EDIT = 4


class Candidate(NamedTuple):
    instructions: str
    examples: tuple[Task, ...] = ()

    @property
    def body(self) -> str:
        heading = [HEADING] if self.examples and HEADING not in self.instructions else []
        # As a dialogue, because a small model copies a label such as `Output:` into its answer.
        worked = (f"user\n{task.input}\nassistant\n{task.expected}" for task in self.examples)
        return "\n\n".join((self.instructions.strip(), *heading, *worked)).strip()

    def folder(self, seed: Folder) -> Folder:
        """The seed with this body, redacted as the gate will, so that a score is for the very bytes."""
        files = {file.path: file for file in seed.files}
        if self.body != seed.manifest.body:
            manifest = seed.manifest.replace(body=self.body)
            files[MANIFEST] = File(path=MANIFEST, data=manifest.render().encode())
        return Folder(files=tuple(map(_redacted, files.values())))

    def with_examples(self, tasks: Sequence[Task]) -> "Candidate":
        return self._replace(examples=tuple(dict.fromkeys((*self.examples, *tasks))))


class Change(NamedTuple):
    candidate: Candidate
    summary: str


def varied(tasks: Sequence[Task], limit: int) -> list[Task]:
    """Tasks with a known answer, taking each answer once before any is taken twice."""
    turns: dict[str, int] = {}
    ranked = []
    for task in tasks:
        if task.expected:
            turns[task.expected] = turns.get(task.expected, 0) + 1
            ranked.append((turns[task.expected], task))
    return [task for _, task in sorted(ranked, key=lambda pair: pair[0])[:limit]]


def crossover(base: Candidate, one: Candidate, other: Candidate) -> Candidate:
    """What each parent changed in the base, together."""
    original = set(base.instructions.splitlines())
    left, right = one.instructions.splitlines(), other.instructions.splitlines()
    lines: list[str] = []
    for tag, a, b, c, d in SequenceMatcher(None, left, right, autojunk=False).get_opcodes():
        lines += left[a:b] if tag == "equal" else [x for x in left[a:b] + right[c:d] if x not in original]
    return Candidate("\n".join(lines), one.examples).with_examples(other.examples)


def mutations(parent: Candidate, tasks: Sequence[Task], chance: Random) -> Iterator[Change]:
    """Larger steps than an edit takes, which need no model."""
    size = max(len(parent.examples), EXAMPLES_PER_EDIT) + EXAMPLES_PER_EDIT
    fresh = varied(chance.sample(tasks, len(tasks)), size)
    yield Change(parent._replace(examples=tuple(fresh)), f"mutation: {len(fresh)} newly drawn examples")
    lines = parent.instructions.splitlines()
    rules = [number for number, line in enumerate(lines) if line.strip() and not line.startswith("#")]
    if len(rules) > 1:
        dropped = lines.pop(chance.choice(rules[1:]))
        yield Change(parent._replace(instructions="\n".join(lines)), f"mutation: without {dropped[:60]!r}")
    yield Change(parent.with_examples(fresh), "mutation: many more examples")
    kept = chance.sample(parent.examples, len(parent.examples) * 3 // 4)
    yield Change(parent._replace(examples=tuple(kept)), "mutation: fewer examples, in a new order")


def _redacted(file: File) -> File:
    text = redact(file.data.decode(errors="surrogateescape"))
    return file.replace(data=text.encode(errors="surrogateescape"))
