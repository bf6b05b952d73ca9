"""From a reader's conversations to episodes."""

import os
from collections.abc import Callable, Sequence
from datetime import datetime
from functools import cache

from evolve.ingest.steps import label, step_of
from evolve.model.episodes import Episode, Step
from evolve.model.transcripts import OWN_WORK, Call, Conversation, Prompt, fingerprint
from evolve.text.projects import project_of
from evolve.text.redaction import clip

PATH = 1000


class Assembler:
    def __init__(self, project: str | None, identify: Callable[[Sequence[str]], str]) -> None:
        self._project = project and project_of(project)
        self._project_of = cache(project_of)
        self._identify = identify
        self._seen: set[str] = set()

    def episode(self, conversation: Conversation, path: str, modified: datetime) -> Episode | None:
        """Without the calls that await their result, and the steps that an earlier episode had."""
        entries = [e for e in conversation.entries if isinstance(e, Prompt) or e.output is not None]
        if not entries:
            return None
        id, scope = conversation.id, ""
        if not id:
            id = scope = self._identify(conversation.trail or [entry.id for entry in entries])
        cwd = clip(conversation.cwd, PATH)
        # A copy adds nothing and redaction is dear, but a copy may be the first to know the outcome.
        steps = self._steps(entries, scope, modified, cwd, again=conversation.success is not None)
        if not steps:
            return None
        project = self._project or self._project_of(cwd or os.path.dirname(path), conversation.remote)
        return Episode(
            id=id if label(id) == id else fingerprint(id),
            host=label(conversation.host),
            agent=label(conversation.agent or conversation.host),
            project=clip(project, PATH),
            cwd=cwd,
            source=clip(path, PATH),
            started_at=min(step.at for step in steps),
            ended_at=max(step.at for step in steps),
            success=conversation.success,
            learnable=not any(
                isinstance(e, Prompt) and e.text.lstrip().startswith(OWN_WORK) for e in entries
            ),
            steps=steps,
        )

    def _steps(
        self, entries: list[Prompt | Call], scope: str, modified: datetime, cwd: str, *, again: bool
    ) -> tuple[Step, ...]:
        steps = []
        at = next((entry.at for entry in entries if entry.at), modified)
        for entry in entries:
            entry.id, at = fingerprint(scope, entry.id), entry.at or at
            if again or entry.id not in self._seen:
                self._seen.add(entry.id)
                steps.append(step_of(entry, at, cwd))
        return tuple(steps)
