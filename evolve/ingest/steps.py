"""The one way from what a reader saw to what is stored: judge, redact, clip."""

from datetime import UTC, datetime
from functools import lru_cache

from evolve.ingest.outcomes import outcome
from evolve.model.episodes import Result, Step, StepKind
from evolve.model.transcripts import Call, Prompt
from evolve.text.redaction import INPUT, NAME, OUTPUT, TEXT, clip, clip_arguments, uncoloured
from evolve.text.shell import command_line
from evolve.text.signatures import hidden_failure, signature


def step_of(entry: Prompt | Call, at: datetime, root: str = "") -> Step:
    """A redacted, clipped step. `at` is its time unless it has its own; `root` is the working folder."""
    at = _in_utc(entry.at or at)
    if isinstance(entry, Prompt):
        return Step(id=entry.id, kind=StepKind.PROMPT, at=at, text=clip(entry.text, TEXT))
    tool, arguments = label(entry.tool), clip_arguments(entry.arguments, INPUT)
    output = uncoloured(entry.output or "")
    command = command_line(tool, entry.arguments)[:TEXT]
    result = entry.result or outcome(command, output)
    # Only a yes or no comes of the raw text, which spares redacting the long output of every success.
    if result is Result.SUCCEEDED and hidden_failure(command, output):
        result = Result.SUSPECTED
    text = clip(output, OUTPUT if result is Result.SUCCEEDED else TEXT)
    failed = result in (Result.FAILED, Result.SUSPECTED)
    return Step(
        id=entry.id,
        at=at,
        thread=label(entry.thread),
        batch=label(entry.batch),
        tool=tool,
        input=arguments,
        text=text,
        result=result,
        signature=signature(tool, arguments, text, root) if failed else None,
    )


@lru_cache(maxsize=256)
def label(text: str) -> str:
    """A name or an id from a log, made safe to store."""
    return text if len(text) < 16 and text.isalnum() else clip(text, NAME)


def _in_utc(at: datetime) -> datetime:
    return at.astimezone(UTC) if at.tzinfo else at.replace(tzinfo=UTC)
