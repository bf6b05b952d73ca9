"""The mistake that every host makes in these tests, and the means to watch it being learned from."""

import json
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

from evolve.model.actors import Actor
from evolve.model.folders import Folder
from evolve.model.proposals import Proposal
from evolve_hosts.conversations import Conversations, lock

MISTAKE, FIX = "python3 report.py --quick", "python3 report.py --fast"
ERROR = "usage: report.py [-h] [--fast]\nreport.py: error: unrecognized arguments: --quick"
REPORT = """import argparse
parser = argparse.ArgumentParser()
parser.add_argument("--fast", action="store_true")
parser.parse_args()
"""
AT_FAILURE = "This failure has happened before"


def wait_for_learner(home, succeeds=True):
    conversations, deadline = Conversations(home), time.monotonic() + 180
    problem = Path(conversations.problem)
    while (succeeds and conversations.ended.notes()) or conversations.learner_is_at_work():
        assert time.monotonic() < deadline, problem.exists() and problem.read_text()
        time.sleep(0.03)
    assert problem.exists() is not succeeds, problem.read_text()


@contextmanager
def learner_busy(home):
    """Conversations that end meanwhile wait for the next learner, which saves starting one for each."""
    log = Path(Conversations(home).log)
    log.parent.mkdir(parents=True, exist_ok=True)
    with log.open("ab") as file:
        assert lock(file.fileno())
        yield


def add(evolver, name, description, body, *files, **options):
    proposal = Proposal(content=Folder.of(name, description, body, *files), **options)
    [submission] = evolver.submit(proposal, actor=Actor.person("ada"))
    assert submission.subject.is_served, submission
    return submission.subject


def hook(event, *arguments, **fields):
    """Runs `evolve-hook`, and returns its answer."""
    payload = {"hook_event_name": event, "session_id": "s1", "cwd": "/srv/shop", **fields}
    ran = subprocess.run(["evolve-hook", *arguments], input=json.dumps(payload).encode(), capture_output=True)
    assert ran.returncode == 0
    return json.loads(ran.stdout or "{}")


def context_of(answer):
    return answer.get("hookSpecificOutput", {}).get("additionalContext", "")
