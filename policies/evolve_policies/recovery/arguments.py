"""Compares the arguments of two calls to one tool."""

import json
import re
from collections.abc import Iterator, Mapping

from evolve.model.episodes import Step
from evolve.text.symptoms import ErrorType
from evolve_policies.recovery.changes import ELSEWHERE, Bearing, Change, Kind, Retry, alike, option, revalued
from evolve_policies.recovery.failures import Failure
from evolve_policies.recovery.purposes import short_name

_TYPES: dict[type, str] = {str: "string", int: "number", float: "number", bool: "boolean", list: "list"}


def compare_arguments(failure: Failure, step: Step) -> Retry | None:
    if step.tool != failure.step.tool:
        return _successor(failure, step)
    old, new = dict(_flat(failure.step.input)), dict(_flat(step.input))
    dropped = [key for key in old if key not in new]
    changes = [option(failure, Kind.DROP, (key,)) for key in dropped]
    for key, value in new.items():
        if key not in old:
            is_renamed = any(old[other] == value for other in dropped)
            changes.append(
                option(failure, Kind.ADD, (key,) if is_renamed else (f"{key}=", _text(failure, value)))
            )
        elif value != old[key]:
            changes.append(_changed(failure, key, old[key], value))
    if failure.type == ErrorType.MISSING_PATH and any(change.kind is Kind.PATH for change in changes):
        changes = [change for change in changes if change.kind is Kind.PATH]
    elif failure.type == ErrorType.MISSING_PATH and changes:
        return None
    return Retry((step.tool,), tuple(changes))


def _successor(failure: Failure, step: Step) -> Retry | None:
    """The same request to another tool, which the error points to or which has replaced this one."""
    old, new = failure.step.tool, step.tool
    is_pointed_to = failure.names(short_name(new)) and not failure.asks_for_a_step
    is_newer = failure.says_it_is_retired and alike(short_name(old), short_name(new))
    if not (step.input and step.input == failure.step.input and (is_pointed_to or is_newer)):
        return None
    return Retry((), (Change(Kind.LAUNCH, f"{old} > {new}", (old,), (new,), Bearing.NAMED),))


def _flat(arguments: Mapping[str, object], within: str = "") -> Iterator[tuple[str, object]]:
    for key, value in arguments.items():
        if isinstance(value, dict) and value:
            yield from _flat(value, f"{within}{key}.")
        elif value is not None:
            yield f"{within}{key}", value


def _changed(failure: Failure, key: str, old: object, new: object) -> Change:
    before, after = _text(failure, old), _text(failure, new)
    form = _TYPES.get(type(new))
    if form and form != _TYPES.get(type(old)):
        bearing = Bearing.NAMED if failure.names(key) else Bearing.PLAUSIBLE
        return Change(Kind.FORM, f"{key} {form}", (f"{key}=", before), (f"{key}=", f"<{form}>"), bearing)
    if before == after:  # The same file, from the project's root and from the file system's.
        form = "<relative path>" if len(str(new)) < len(str(old)) else "<absolute path>"
        bearing = Bearing.NAMED if re.search("(?i)absolute|relative", failure.line) else Bearing.INCIDENTAL
        return Change(Kind.FORM, f"{key} {form}", (f"{key}=", before), (f"{key}=", form), bearing)
    change = revalued(failure, (f"{key}=",), before, after)
    return ELSEWHERE if isinstance(new, list) and after in change.new else change


def _text(failure: Failure, value: object) -> str:
    return failure.local(value if isinstance(value, str) else json.dumps(value, ensure_ascii=False))
