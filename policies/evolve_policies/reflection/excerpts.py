"""The part of an episode that a model is shown."""

from collections.abc import Mapping, Sequence
from typing import Any

from evolve.model.episodes import Result, Step, StepKind
from evolve.text.redaction import clip, clip_arguments
from evolve.text.tokens import count_tokens

AFTERMATH = 6
"""The steps after a turning point, among which its answer is likely to be."""
SETBACKS = (Result.FAILED, Result.SUSPECTED, Result.DENIED)


def is_from_user(step: Step) -> bool:
    """A subagent's prompt was written by its parent."""
    return step.kind is StepKind.PROMPT and not step.thread


def turning_points(steps: Sequence[Step], start: int) -> list[int]:
    """From `start` on: failures, refusals, findings, and what the user said once work had begun."""
    begun = next((index for index, step in enumerate(steps) if step.kind is StepKind.CALL), len(steps))
    return [
        index
        for index, step in enumerate(steps[start:], start)
        if step.result in SETBACKS or (is_from_user(step) and index > begun)
    ]


def by_interest(steps: Sequence[Step], start: int, recurring: Mapping[str, int]) -> list[int]:
    """The task; what people said and what recurs, each with its aftermath; the other failures; the rest."""

    def is_routine(index: int) -> bool:
        step = steps[index]
        failed = step.kind is StepKind.CALL and step.result is not Result.DENIED
        return failed and not (step.signature and step.signature.key in recurring)

    task = next(([index] for index, step in enumerate(steps) if is_from_user(step)), [])
    points = sorted(turning_points(steps, start), key=lambda index: (is_routine(index), -index))
    nearby = (index for point in points for index in (*range(point, point + AFTERMATH + 1), point - 1))
    latest = reversed(range(max(start - AFTERMATH, 0), len(steps)))
    return [index for index in dict.fromkeys((*task, *nearby, *latest)) if 0 <= index < len(steps)]


def excerpt(
    steps: Sequence[Step], order: Sequence[int], recurring: Mapping[str, int], tokens: int
) -> dict[int, dict[str, Any]]:
    """As many steps as fit, taken in `order` and then put back in their own."""
    shown: dict[int, dict[str, Any]] = {}
    longest = min(tokens // 3, 1500)
    for index in order:
        entry = {"n": index + 1} | _describe(steps[index], recurring, longest)
        tokens -= count_tokens(str(entry))
        if tokens < 0 and shown:
            break
        shown[index] = entry
    return dict(sorted(shown.items()))


def _describe(step: Step, recurring: Mapping[str, int], longest: int) -> dict[str, Any]:
    entry: dict[str, Any]
    if step.kind is StepKind.PROMPT:
        entry = {"user" if is_from_user(step) else "subagent_task": clip(step.text, longest)}
    elif step.kind is StepKind.FEEDBACK:
        entry = {"review": clip(step.text, longest), "passed": step.result is Result.SUCCEEDED}
    else:
        entry = {
            "tool": step.tool,
            "input": clip_arguments(step.input, longest // 3),
            "result": step.result,
            "output": clip(step.text, longest // (8 if step.result is Result.SUCCEEDED else 2)),
        }
    if step.signature and step.signature.key in recurring:
        entry["recurs_in"] = recurring[step.signature.key]
    return entry
