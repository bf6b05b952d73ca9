"""Processes that use one home at once, note each write that was acknowledged, and may be killed.

The store is the one that `$EVOLVE_HOME` and `$EVOLVE_DATABASE_URL` name. The benchmarks use this too.
"""

import json
import os
import signal
import time
from collections import Counter, defaultdict
from contextlib import suppress
from itertools import count
from multiprocessing import get_context
from random import Random
from unittest.mock import patch

from evolve import Evolver
from evolve.errors import StoreError
from evolve.model.actors import Actor
from evolve.model.folders import Folder
from evolve.model.proposals import Proposal
from evolve.serve.catalog import Catalog

PRELOADED = [
    __name__,
    "alembic.command",
    "alembic.context",
    "evolve.audit.audit",
    "evolve.curate.curation",
    "evolve.exchange.exchange",
    "evolve.ingest.outbox",
    "evolve.learn.overview",
    "evolve.learn.reviewer",
    "evolve.registry",
    "evolve.store.sql",
    "evolve_agents.agents",
    "evolve_policies.recovery.policy",
    "evolve_policies.scanning.scanner",
    "sqlalchemy.dialects.postgresql.psycopg",
    "sqlalchemy.dialects.sqlite",
    "psycopg",
    "pytest",  # Each process imports the main module.
]
"""Imported once, and not in each process."""
PROCESSES = get_context("forkserver")
PROCESSES.set_forkserver_preload(PRELOADED)
ROOMY = {"EVOLVE_QUEUE_LIMIT": "1000000"}
"""Or the oldest drafts would expire, as they should, and look lost."""


class Crowd:
    def __init__(self, folder):
        self.folder = folder
        self.notes = folder / "acknowledged"
        self.notes.touch()
        self._numbers = count()

    def start(self, rounds, barrier=None):
        process = PROCESSES.Process(
            target=work, args=(dict(os.environ), self.folder, next(self._numbers), rounds, barrier)
        )
        process.start()
        return process

    def rush(self, processes, rounds):
        """All start at the same moment. Returns their exit codes."""
        barrier = PROCESSES.Barrier(processes)
        started = [self.start(rounds, barrier) for _ in range(processes)]
        for process in started:
            process.join()
        return [process.exitcode for process in started]

    def slaughter(self, kills, processes=3, pause=0.6, seed=0):
        """Keep some at work, and kill one at each random moment. Returns what was seen to be wrong."""
        random, wrong = Random(seed), []
        living = [self.start(10**6) for _ in range(processes)]
        try:
            for _ in range(kills):
                time.sleep(random.uniform(0, pause))
                victim = living.pop(random.randrange(processes))
                victim.kill()
                victim.join()
                if victim.exitcode != -signal.SIGKILL:
                    wrong.append(f"a process ended by itself, with {victim.exitcode}")
                wrong += self.wrongly_served()
                living.append(self.start(10**6))
        finally:
            for process in living:
                process.kill()
                process.join()
        return wrong

    def acknowledged(self):
        tags = defaultdict(list)
        for line in self.notes.read_text().splitlines():
            act, tag = line.split()
            tags[act].append(tag)
        return tags

    def wrongly_served(self):
        """Read as a hook reads it, with nothing repaired first."""
        revoked = {f"doomed-{tag}" for tag in self.acknowledged()["revoke"]}
        with suppress(StoreError), Catalog().read() as snapshot:
            served = {skill.name for skill in snapshot.of_kind("skill")}
            return [f"{name} is served" for name in served if name in revoked or name.startswith("draft-")]
        return []

    def losses(self):
        """Learn once more, then compare the store with what was acknowledged."""
        acknowledged = self.acknowledged()
        with patch.dict(os.environ, ROOMY), Evolver.open(actor=Actor.person("tester")) as evolver:
            evolver.learn()
            statuses = {s.name: s.version.status for s in evolver.skills(all=True)}
            with evolver.read() as tx:
                episodes = [tx.episodes.get(episode.id) for episode in tx.episodes.all()]
                twice = [
                    s.ref for s in tx.skills.every() if s.version.number > 1 and s.version.author.is_person
                ]
            stuck = [agent.key for agent in evolver.status().agents if agent.running]
            flaw = evolver.audit.verify().flaw
        steps = Counter(episode.project for episode in episodes for _ in episode.steps)
        expected = {
            "learn": lambda tag: steps[f"log-{tag}"] == 3,
            "feedback": lambda tag: steps[f"live-{tag}"] == 4,
            "add": lambda tag: statuses.get(f"added-{tag}") == "live",
            "propose": lambda tag: statuses.get(f"draft-{tag}") == "held",
            "approve": lambda tag: statuses.get(f"approved-{tag}") == "live",
            "revoke": lambda tag: statuses.get(f"doomed-{tag}") == "revoked",
        }
        return [
            *(
                f"{act} {tag} is lost"
                for act, kept in expected.items()
                for tag in acknowledged[act]
                if not kept(tag)
            ),
            *(
                f"{name} has {n} steps"
                for name, n in steps.items()
                if n > 4 or (name[:3] == "log" and n != 3)
            ),
            *(f"{ref} was written twice" for ref in twice),
            *(f"{agent} is stuck" for agent in stuck),
            *self.wrongly_served(),
            *filter(None, [flaw]),
        ]


def work(environment, folder, number, rounds, barrier):
    os.environ.clear()
    os.environ.update(environment | ROOMY)
    notes = os.open(folder / "acknowledged", os.O_WRONLY | os.O_APPEND)
    if barrier:
        barrier.wait()
    with Evolver.open(actor=Actor.person("tester")) as evolver:
        for round in range(rounds):
            tag = f"{number}-{round}"
            for act in Random(tag).sample(ACTS, len(ACTS)):
                act(evolver, tag, folder)
                os.write(notes, f"{act.__name__} {tag}\n".encode())


def learn(evolver, tag, folder):
    def call(id, priority, answer):
        function = {
            "name": f"ticket_{Random(tag).choice('abcde')}",
            "arguments": json.dumps({"priority": priority}),
        }
        return [
            {"role": "assistant", "tool_calls": [{"id": id, "type": "function", "function": function}]},
            {"role": "tool", "tool_call_id": id, "content": answer},
        ]

    refusal = "Error: priority must be one of low, high"
    messages = [{"role": "user", "content": tag}, *call("a", "urgent", refusal), *call("b", "high", "done")]
    log = folder / f"{tag}.json"
    log.write_text(json.dumps({"id": tag, "messages": messages}))
    assert not evolver.learn(log, project=f"log-{tag}").failed


def feedback(evolver, tag, folder):
    with evolver.episode("Run the tests.", agent=f"agent-{tag[0]}", project=f"live-{tag}") as episode:
        episode.tool_failed("bash", {"command": "make tests"}, "make: *** No rule to make target 'tests'.")
        episode.tool_succeeded("bash", {"command": "make test"}, "ok")
        episode.feedback(False, ["The change has no test."])


def add(evolver, tag, folder):
    skill = folder / f"added-{tag}"
    skill.mkdir()
    (skill / "SKILL.md").write_text(f"---\nname: added-{tag}\ndescription: Build {tag}.\n---\nRun `make`.\n")
    evolver.exchange.add(skill)


def submit(evolver, name, actor=None):
    evolver.submit(
        Proposal(content=Folder.of(name, f"About {name}.", f"Read the guide to {name}.")), actor=actor
    )


def propose(evolver, tag, folder):
    submit(evolver, f"draft-{tag}", Actor.agent("coder"))


def approve(evolver, tag, folder):
    submit(evolver, f"approved-{tag}", Actor.agent("coder"))
    evolver.approve(f"approved-{tag}")


def revoke(evolver, tag, folder):
    submit(evolver, f"doomed-{tag}")
    evolver.revoke(f"doomed-{tag}")


def curate(evolver, tag, folder):
    assert not evolver.curation.run().problems


ACTS = [learn, feedback, add, propose, approve, revoke, curate]
