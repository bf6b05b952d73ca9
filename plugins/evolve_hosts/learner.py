"""The detached process that learns from the conversations that have ended. Its stdout holds the lock."""

import fcntl
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from evolve import Evolver
from evolve.model.actors import Actor
from evolve.model.skills import VersionStatus
from evolve.text.redaction import redact
from evolve_hosts.conversations import Conversations
from evolve_hosts.news import FAILED, HELD, News
from evolve_hosts.transcripts import files_of


def main(home: str) -> None:
    conversations = Conversations(home)
    ended = conversations.ended.notes()
    report = Path(conversations.problem)
    if problem := redact("\n".join(work(conversations, ended))):
        if not report.exists():
            News(home).post(FAILED)
        report.write_text(problem, "utf-8", "backslashreplace")
    else:
        report.unlink(missing_ok=True)
    conversations.last.put("learner", {"at": time.time()})

    # Unlock, then look: a conversation that ends in between either is seen here or starts its own learner.
    fcntl.flock(sys.stdout, fcntl.LOCK_UN)
    if conversations.ended.notes().keys() - ended.keys():
        conversations.wake_learner()


def work(conversations: Conversations, ended: dict[str, dict[str, Any]]) -> Iterator[str]:
    """Yields what went wrong. Conversations that could not be stored wait for the next learner."""
    news = News(conversations.home)
    try:
        with Evolver.open(conversations.home, actor=Actor.evolve("learner")) as evolver:
            files = dict.fromkeys(path for conversation in ended.values() for path in files_of(conversation))
            learned = evolver.learn(*files)
            for subject in learned.skills:
                if subject.is_served or subject.version.status is VersionStatus.HELD:
                    news.post(subject.skill.id if subject.is_served else HELD)
            for key in ended:
                conversations.ended.remove(key)
            if learned.failed:
                yield from learned.problems
            evolver.curation.run_if_due()
    except Exception as error:  # Nobody is watching this process, so whatever it is must reach the person.
        yield str(error) or repr(error)


if __name__ == "__main__":
    main(sys.argv[1])
