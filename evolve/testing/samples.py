"""Small values for the contracts to store."""

from datetime import UTC, datetime, timedelta
from typing import Any

from evolve.model.actors import Actor
from evolve.model.episodes import Episode, Result, Step, StepKind
from evolve.model.folders import File, Folder
from evolve.model.ledger import Event
from evolve.model.skills import Authorship, Origin, Skill, Version
from evolve.model.value import Record
from evolve.text.signatures import signature

NOW = datetime(2027, 1, 1, tzinfo=UTC)
PERSON = Actor.person("tester")
ERROR = "make: *** No rule to make target 'tests'.  Stop."
FAILURE = signature("Bash", {"command": "make tests"}, ERROR)
SKILL = Skill(id="s1", name="build")
FOLDER = Folder.of("build", "Build it.", "Run `make`.", File(path="bin/go", data=b"\0\xff", executable=True))


class Tally(Record):
    namespace = "testing.tally"

    total: int = 0


def event(subject: str = "thing") -> Event:
    return Event(
        at=NOW, actor=PERSON, action="test.did", subject=subject, facts={"n": 1}, detail={"why": "为何"}
    )


def version(number: int = 1, **fields: Any) -> Version:
    return Version(
        skill=SKILL.id,
        number=number,
        digest=FOLDER.digest,
        description="Build it.",
        origin=Origin.IMPORTED,
        authorship=Authorship.PERSON,
        author=PERSON,
        source="tests",
        created_at=NOW,
    ).replace(**fields)


def episode(id: str, day: int = 0, **fields: Any) -> Episode:
    """A prompt, a failed call, and the call that fixed it."""
    at = NOW + timedelta(days=day)
    failed = Step(id=f"{id}.2", at=at, tool="Bash", input={"command": "make tests"}, text=ERROR)
    steps = (
        Step(id=f"{id}.1", at=at, kind=StepKind.PROMPT, text="Run the tests."),
        failed.replace(result=Result.FAILED, signature=FAILURE),
        failed.replace(id=f"{id}.3", input={"command": "make test"}, text="ok"),
    )
    seen = Episode(
        id=id, host="tests", agent="coder", project="shop", started_at=at, ended_at=at, steps=steps
    )
    return seen.replace(**fields)
