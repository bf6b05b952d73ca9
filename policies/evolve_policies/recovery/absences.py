"""Tools, skills, programs and files that are not there."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import PureWindowsPath

from evolve.model.episodes import Result, Step, StepKind
from evolve.model.proposals import Lesson, Proposal
from evolve.model.reviews import Review
from evolve.text.symptoms import ErrorType
from evolve_policies.recovery.changes import alike
from evolve_policies.recovery.consensus import EPISODES_TO_AGREE
from evolve_policies.recovery.failures import Failure
from evolve_policies.recovery.purposes import short_name
from evolve_policies.recovery.wording import quotable

_STEPS_TO_SUBSTITUTE = 5


def has_worked_since(review: Review, failures: Sequence[Failure]) -> bool:
    """Whether the thing was there after all the last time, so that a warning against it would be false."""
    last = max(failures, key=lambda failure: failure.step.at)
    projects = {failure.sighting.project for failure in failures}
    calls = review.successes(PureWindowsPath(last.signature.subject).name, since=last.step.at)
    return any(call.project in projects and _uses_what_was_missing(last, call.step) for call in calls)


def _uses_what_was_missing(failure: Failure, step: Step) -> bool:
    name = failure.signature.subject
    if failure.type == ErrorType.MISSING_PATH:
        given = (failure.local(value) for value in step.input.values() if isinstance(value, str))
        return name in given or step.input == failure.step.input
    if failure.type == ErrorType.UNKNOWN_TOOL:
        return step.tool == failure.step.tool and (name == step.tool or name in step.input.values())
    # Neither `jq . || true` nor `source .venv/bin/activate && python` shows that the program is there.
    commands = failure.commands_of(step) if name in str(step.input) else []
    if any(command.program in ("source", ".", "export") for command in commands):
        return False
    is_chain = all(command.joiner in ("", "&&") for command in commands)
    return any(command.words[0] == name for command in (commands if is_chain else commands[-1:]))


def unknown_tool(review: Review, failures: Sequence[Failure]) -> Proposal:
    """Says that a tool or skill does not exist, and names a substitute if the episodes agree on just one."""
    signature = failures[0].signature
    used: defaultdict[str, dict[str, tuple[Failure, Step]]] = defaultdict(dict)
    for failure in failures:
        for name, step in _substitutes(failure, review.following(failure.sighting, _STEPS_TO_SUBSTITUTE)):
            used[name][failure.sighting.episode] = failure, step
            break
    agreed = [name for name, uses in used.items() if len(uses) >= EPISODES_TO_AGREE]
    substitute = agreed[0] if len(agreed) == 1 else ""
    evidence = [failure.evidence(step.id) for failure, step in used[substitute].values()]
    noun = next((noun for noun in ("skill", "agent") if noun in signature.message_prefix.lower()), "tool")
    slots = {
        "name": quotable(signature.subject),
        "short": quotable(short_name(signature.subject)),
        "noun": noun,
        "substitute": quotable(substitute),
        "short_substitute": quotable(short_name(substitute)),
        "episodes": len({failure.sighting.episode for failure in failures}),
    }
    return Proposal(
        content=Lesson(template="recovery.unknown", slots=slots),
        source=f"recovery unknown {noun} {signature.subject}",
        signatures=(signature.key,),
        fix=substitute,
        evidence=tuple(evidence or (failure.evidence() for failure in failures)),
    )


def _substitutes(failure: Failure, steps: Sequence[Step]) -> Iterator[tuple[str, Step]]:
    failed, missing = failure.step, failure.signature.subject
    argument = next((key for key, value in failed.input.items() if value == missing), None)
    for step in steps:
        if step.kind is not StepKind.CALL or step.result is not Result.SUCCEEDED:
            continue
        if argument and missing != failed.tool:
            name = str(step.input.get(argument, "")) if step.tool == failed.tool else ""
            asked = [value for key, value in failed.input.items() if key != argument]
        else:
            name, asked = step.tool, list(failed.input.values())
        is_same_request = any(isinstance(value, str) and value in step.input.values() for value in asked)
        if name not in ("", missing) and (is_same_request or alike(short_name(name), short_name(missing))):
            yield name, step
