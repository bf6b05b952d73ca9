"""The detached process that learns from the conversations that have ended. Its stdout holds the lock."""

import fcntl
import sys
import time
from collections.abc import Iterable
from textwrap import shorten
from typing import Any

from evolve import Evolver
from evolve.cli.kit import plain
from evolve.model.actors import Actor
from evolve.model.skills import SkillVersion, VersionStatus
from evolve.text.redaction import redact
from evolve_hosts.conversations import Conversations
from evolve_hosts.news import News
from evolve_hosts.transcripts import files_of


def main(home: str) -> None:
    conversations = Conversations(home)
    ended = conversations.ended.notes()
    problem = one_line("; ".join(work(conversations, ended)), 500)
    if problem and problem != conversations.last.get("learner").get("problem"):
        News(home).post("problem", f"Evolve could not learn: {problem} See: evolve doctor")
    conversations.last.put("learner", {"at": time.time(), "problem": problem})

    # Unlock, then look: a conversation that ends in between either is seen here or starts its own learner.
    fcntl.flock(sys.stdout, fcntl.LOCK_UN)
    if conversations.ended.notes().keys() - ended.keys():
        conversations.wake_learner()


def work(conversations: Conversations, ended: dict[str, dict[str, Any]]) -> Iterable[str]:
    """Yields what went wrong. Conversations that could not be stored wait for the next learner."""
    try:
        with Evolver.open(conversations.home, actor=Actor.evolve("learner")) as evolver:
            files = dict.fromkeys(path for conversation in ended.values() for path in files_of(conversation))
            learned = evolver.learn(*files)
            for subject in learned.skills:
                announce(News(conversations.home), subject)
            for key in ended:
                conversations.ended.remove(key)
            if learned.failed:
                yield from learned.problems
    except Exception as error:  # Nobody is watching this process, so whatever it is must reach the person.
        yield str(error) or repr(error)


def announce(news: News, subject: SkillVersion) -> None:
    name, id = subject.name, subject.skill.id
    if subject.is_served:
        verb = "updated" if subject.version.replaces else "learned"
        about = one_line(subject.version.description, 140)
        news.post(id, f"Evolve {verb} {name}: {about} Undo: evolve reject {name}", id)
    elif subject.version.status is VersionStatus.HELD:
        news.post(id, f"Evolve holds {name} until you have looked at it: evolve review")


def one_line(text: str, width: int) -> str:
    return plain(shorten(redact(text), width, placeholder="...")).plain


if __name__ == "__main__":
    main(sys.argv[1])
