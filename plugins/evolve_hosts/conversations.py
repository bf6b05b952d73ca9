"""Which conversations are going on, and which have ended and wait for the learner."""

from __future__ import annotations

import os
import sys
import time

from evolve.home import locate
from evolve.serve.spool import file_name, remove
from evolve_hosts.tray import Tray

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, BinaryIO

IDLE_SECONDS = 3600
"""A host that is killed, or left open for weeks, never says that a conversation has ended."""


class Conversations:
    """A conversation is noted as its `id`, `host`, `cwd` and `transcript`, and `at` which time."""

    def __init__(self, home: str | os.PathLike[str] | None) -> None:
        self.home = locate(home)
        self.open = Tray(self.home, "open")
        self.ended = Tray(self.home, "ended")
        self.last = Tray(self.home, "last")
        """For `doctor`: when the learner and each host's hook last ran."""
        self.log = os.path.join(self.home, "reports", "learner.log")
        self.problem = os.path.join(self.home, "reports", "learner-problem.txt")
        """It exists if the last learner failed."""

    def heard_from(self, conversation: dict[str, Any]) -> None:
        self.open.put(file_name(conversation["id"]), conversation | {"at": time.time()})
        self.last.put(conversation["host"], {"at": time.time()})

    def end(self, conversation: dict[str, Any]) -> None:
        """With no transcript, this only asks for the spool to be learned from."""
        # Each ending has a key of its own, so a learner that is at work cannot remove a later one.
        self.ended.put(f"{time.time_ns()}-{os.urandom(4).hex()}", conversation)
        if conversation:
            self.open.remove(file_name(conversation["id"]))
        self.wake_learner()

    def end_idle(self) -> None:
        for key, conversation in self.open.notes().items():
            if time.time() - last_active(conversation) > IDLE_SECONDS and self.open.remove(key):
                self.end(conversation)

    def forget(self, id: str) -> None:
        """The learner's last error goes too, since it may quote the conversation."""
        for tray in (self.open, self.ended):
            for key in [key for key, conversation in tray.notes().items() if conversation.get("id") == id]:
                tray.remove(key)
        remove(self.problem)

    def wake_learner(self) -> None:
        """Start one that outlives this process, unless one is at work: that one looks again when it stops."""
        import subprocess
        import threading

        with self._open_log() as log:
            if not lock(log.fileno()):
                return
            log.truncate(0)
            # The lock goes with the learner's stdout, so it is freed however the learner dies.
            learner = subprocess.Popen(
                [sys.executable, "-P", "-m", "evolve_hosts.learner", self.home],
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                cwd=self.home,
                start_new_session=True,
            )
        threading.Thread(target=learner.wait, daemon=True).start()

    def learner_is_at_work(self) -> bool:
        with self._open_log() as log:
            return not lock(log.fileno())

    def _open_log(self) -> BinaryIO:
        os.makedirs(os.path.dirname(self.log), exist_ok=True)
        return open(self.log, "ab")


def lock(file: int) -> bool:
    import fcntl

    try:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True


def last_active(conversation: dict[str, Any]) -> float:
    transcript = conversation.get("transcript", "")
    written = os.path.getmtime(transcript) if os.path.exists(transcript) else 0
    return max(written, float(conversation.get("at", 0)))
