"""A home whose calendar the test turns, with skills that an agent wrote and a person let in."""

import secrets
from datetime import UTC, datetime, timedelta

from evolve import Evolver
from evolve.model.actors import Actor
from evolve.model.deliveries import Delivery, Layer
from evolve.model.episodes import Episode, Result, Step
from evolve.model.folders import Folder
from evolve.model.proposals import Proposal
from evolve.model.skills import Scope
from evolve.text.signatures import signature

START = datetime(2025, 1, 1, 9, tzinfo=UTC)
AGENT = Actor.agent("coder")
SHOP = Scope(projects=("shop",))


def error_of(program):
    return f"bash: {program}: command not found"


def failure_of(program):
    return signature("Bash", {"command": program}, error_of(program))


def failed(command, program=None):
    program = program or command.split()[0]
    step = worked(command).replace(text=error_of(program))
    return step.replace(result=Result.FAILED, signature=failure_of(program))


def worked(command):
    return Step(id="", at=START, tool="Bash", input={"command": command})


def proposal(name, body=None, *files, description=None, **fields):
    folder = Folder.of(name, description or f"About {name}.", body or f"Mind the {name}.", *files)
    return Proposal(content=folder, **{"scope": SHOP} | fields)


def lesson(missing, fix):
    text = f"Use `{fix}` instead of `{missing}`, which fails with `{missing}: command not found`."
    keys = (failure_of(missing).key,)
    return proposal(f"use-{fix}-for-{missing}", text, description=text, signatures=keys, fix=fix)


def learn(evolver, *proposals):
    submissions = evolver.submit(*proposals, actor=AGENT)
    with evolver.change() as change:
        return [change.approve(submission.subject.ref) for submission in submissions]


class World:
    def __init__(self, home, **options):
        self.now = START
        self.evolver = Evolver.open(home, clock=lambda: self.now, **options)

    def learn(self, *proposals):
        return learn(self.evolver, *proposals)

    def episode(self, *steps, project="shop", given=(), layer=Layer.BODY, at=None, **fields):
        """An episode an hour from now, and its deliveries."""
        id, at = secrets.token_hex(8), at or self.now + timedelta(hours=1)
        steps = tuple(step.replace(id=f"{id}.{n}", at=at) for n, step in enumerate(steps))
        fields = {"host": "tests", "agent": "coder", "started_at": at, "ended_at": at} | fields
        versions = [skill.version.id for skill in given]
        return Episode(id=id, project=project, steps=steps, **fields), [
            Delivery(key=f"{v}/{id}/{layer}", episode=id, version=v, layer=layer, at=at, tokens=10)
            for v in versions
        ]

    def store(self, *episodes):
        with self.evolver.write() as tx:
            tx.episodes.add([episode for episode, _ in episodes])
            for delivery in (delivery for _, deliveries in episodes for delivery in deliveries):
                tx.records.put(delivery)

    def work(self, days, *steps, **fields):
        """One episode on each of the next days."""
        episodes = []
        for _ in range(days):
            self.now += timedelta(days=1)
            episodes.append(self.episode(*steps, at=self.now, **fields))
        self.store(*episodes)

    def curate(self):
        report = self.evolver.curation.run()
        assert not report.problems
        return {deed.skill: deed.action for deed in report.actions}

    def score(self, name):
        return self.evolver.curation.score(name)

    def served(self):
        return [skill.name for skill in self.evolver.skills()]
