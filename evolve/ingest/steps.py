"""The one way from what a reader saw to what is stored: judge, redact, clip."""

import re
from datetime import UTC, datetime
from functools import lru_cache

from evolve.model.episodes import Result, Step, StepKind
from evolve.model.transcripts import Call, Prompt
from evolve.text.redaction import INPUT, NAME, OUTPUT, TEXT, clip, clip_arguments, uncoloured
from evolve.text.signatures import hidden_failure, signature

# How an error opens, for logs that have no flag for one.
_ERROR = re.compile(
    r"""(?ix) \s*+(?:
        \[?(?:error|fatal|exception|failed|failure)
        (?:\]|\s*[:!]|\s+(?:executing|calling|while|in|code|\d+)\b)
      | traceback\ \(most\ recent | (?-i:[\w.]{1,60}(?:Error|Exception))[:(] | <tool_use_error>
      | an\ error\ occurred | (?:failed|unable)\ to\s | [^\n]{0,100}:\ command\ not\ found
      | (?:unknown|no\ such)\ tool\b | tool\ \S{1,80}\ (?:not\ found|does\ not\ exist)
      | (?:exit\ (?:code|status):?\s | (?:command|process)\ (?:failed|exited)\ with[a-z ]{1,20})
        -?[1-9] | <returncode>-?[1-9]
      | \{\s*["']error["']\s*:\s*+(?!null|none|false|""|''|\{\}|\[\]|0)
      | \{[^{}]{0,2000}?["']
        (?: (?:success|ok)["']:\s*false | is_?error["']:\s*true | status["']:\s*["']error["']
          | (?:exit|return)_?code["']:\s*-?[1-9] ) )"""
)


def step_of(entry: Prompt | Call, at: datetime, root: str = "") -> Step:
    """A redacted, clipped step. `at` is its time unless it has its own; `root` is the working folder."""
    at = _in_utc(entry.at or at)
    if isinstance(entry, Prompt):
        return Step(id=entry.id, kind=StepKind.PROMPT, at=at, text=clip(entry.text, TEXT))
    tool, arguments = label(entry.tool), clip_arguments(entry.arguments, INPUT)
    output = uncoloured(entry.output or "")
    result = entry.result or (Result.FAILED if _ERROR.match(output) else Result.SUCCEEDED)
    command = entry.arguments.get("command")
    # Only a yes or no comes of the raw text, which spares redacting the long output of every success.
    if result is Result.SUCCEEDED and isinstance(command, str) and hidden_failure(command[:TEXT], output):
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
