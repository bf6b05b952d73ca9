"""From one file to redacted episodes. Nothing here touches the store, so it can run in any process."""

import os
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from functools import cache
from typing import NamedTuple

from evolve.ingest.files import LIMIT, File
from evolve.ingest.steps import label, step_of
from evolve.model.episodes import Episode
from evolve.model.transcripts import OWN_WORK, Call, Conversation, Prompt, Reader, fingerprint
from evolve.text.projects import project_of
from evolve.text.redaction import clip

PATH = 1000


class Found(NamedTuple):
    episode: Episode
    trail: Sequence[str]
    """Empty if the log gave the episode an id."""


class Ended(NamedTuple):
    """The last word on a file."""

    path: str
    fault: str = ""
    """Why it, or a part of it, was not read."""
    broken_lines: int = 0


class Reading:
    def __init__(self, readers: Sequence[Reader], project: str | None) -> None:
        self._readers = readers
        self._project = project and project_of(project)
        self._project_of = cache(project_of)

    def of(self, path: str) -> Iterator[Found | Ended]:
        try:
            with open(path, "rb", buffering=1 << 17) as stream:
                file = File(path, stream)
                modified = datetime.fromtimestamp(os.fstat(stream.fileno()).st_mtime, UTC)
                reader = file.reader(self._readers)
                for conversation in reader.read(file) if reader else ():
                    yield from self._found(conversation, path, modified)
        except OSError as error:
            yield Ended(path, unreadable(error))
        except Exception as error:  # A reader may be anyone's, and must not cost the other files.
            yield Ended(path, clip(f"its reader failed: {type(error).__name__}: {error}", 200))
        else:
            too_long = f"a line or document over the limit of {LIMIT >> 20} MiB was left out"
            fault = too_long if file.too_long else "" if reader else file.unrecognised()
            yield Ended(path, fault, file.broken if reader else 0)

    def _found(self, conversation: Conversation, path: str, modified: datetime) -> Iterator[Found]:
        """A call that awaits its result is left for when the file has grown."""
        entries = [e for e in conversation.entries if isinstance(e, Prompt) or e.output is not None]
        if not entries:
            return
        id, cwd = conversation.id, clip(conversation.cwd, PATH)
        at = next((entry.at for entry in entries if entry.at), modified)
        steps = []
        for entry in entries:
            entry.id, at = fingerprint(entry.id), entry.at or at  # A reader's id may hold anything.
            steps.append(step_of(entry, at, cwd))
        project = self._project or self._project_of(cwd or os.path.dirname(path), conversation.remote)
        episode = Episode(
            id=id if label(id) == id else fingerprint(id),
            host=label(conversation.host),
            agent=label(conversation.agent or conversation.host),
            project=clip(project, PATH),
            cwd=cwd,
            source=clip(path, PATH),
            started_at=min(step.at for step in steps),
            ended_at=max(step.at for step in steps),
            success=conversation.success,
            learnable=not any(map(_is_own_work, entries)),
            steps=tuple(steps),
        )
        yield Found(episode, () if id else conversation.trail or [step.id for step in steps])


def unreadable(error: OSError) -> str:
    return f"cannot be read: {error.strerror or type(error).__name__}"


def _is_own_work(entry: Prompt | Call) -> bool:
    return isinstance(entry, Prompt) and entry.text.lstrip().startswith(OWN_WORK)
