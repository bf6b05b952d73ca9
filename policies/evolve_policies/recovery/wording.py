"""Turns a remedy into a lesson: a template, its slots, and the fix that the gate checks."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from evolve.model.manifest import slug
from evolve.model.proposals import Lesson, Proposal
from evolve.text.masks import mask
from evolve.text.signatures import PREFIX_LENGTH, Signature
from evolve.text.symptoms import ErrorType
from evolve_policies.recovery.aftermath import Repair
from evolve_policies.recovery.changes import ANY, Kind, Words, common_start, spell
from evolve_policies.recovery.concerns import concerns
from evolve_policies.recovery.consensus import Remedy, episodes
from evolve_policies.recovery.failures import Failure
from evolve_policies.recovery.purposes import short_name

LONGEST_SLOT = 200
MOST_LISTED = 3

_SHORTEST_SENTENCE = 25
_PASSING = r"<id>|<email>|<url>|->|~/|/tmp/|\d[:.,]\d"


class Advice(NamedTuple):
    template: str
    slots: dict[str, Any]
    call: str
    """The call as it should be made, or nothing if it needs no change."""


def quotable(text: str) -> str:
    """Text as a slot. A host may run what follows "!`", so no slot ends in an exclamation mark."""
    return "".join(letter for letter in text if letter.isprintable())[:LONGEST_SLOT].strip().rstrip("!")


def identity(remedy: Remedy) -> str:
    """The same for the same advice, whichever error it answers and however its values are generalised."""
    causes = [change for change in remedy.changes if change.kind is not Kind.FIRST]
    if not causes:
        typed = (word for change in remedy.changes for word in change.new)
        return "first " + " ".join(word for word in typed if word[0] != "-" and word != ANY)
    cause = min(causes, key=lambda change: (-change.bearing, change.kind.value, change.name))
    is_general = cause.kind is Kind.PATH or (cause.kind is Kind.LAUNCH and cause.old and cause.new)
    return " ".join((cause.kind.name.lower(), cause.name, *(() if is_general else remedy.target[:1])))


def propose(remedy: Remedy) -> Proposal | None:
    """None if the advice is too long to be a lesson."""
    first = [spell(change.new) for change in remedy.changes if change.kind is Kind.FIRST]
    advice = _advise(remedy)
    commands = [*first, advice.call] if advice.call else first
    if len(first) > MOST_LISTED or any(len(command) > LONGEST_SLOT for command in commands):
        return None
    failures = [repair.failure for repair in remedy.repairs]
    slots = advice.slots | {
        "first": first,
        "first_titles": [_title(change.new) for change in remedy.changes if change.kind is Kind.FIRST],
        "errors": _listed(_errors(failures)),
        "stashes": any(command.startswith("git stash") for command in first),
        "episodes": episodes(remedy.repairs),
        "shell": bool(failures[0].commands),
    }
    return Proposal(
        content=Lesson(template=f"recovery.{advice.template}", slots=slots),
        source=f"recovery {identity(remedy)}",
        signatures=tuple(sorted({failure.signature.key for failure in failures})),
        fix=" && ".join(commands),
        evidence=tuple(repair.failure.evidence(*_fixing(repair, remedy)) for repair in remedy.repairs),
        concerns=tuple(concerns(remedy)),
    )


def _listed(texts: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(map(quotable, texts)))[:MOST_LISTED]


def _errors(failures: Sequence[Failure]) -> Iterator[str]:
    """Each error as it was printed, if it was the same every time, and otherwise masked."""
    for signature in dict.fromkeys(failure.signature for failure in failures):
        line, *others = {
            failure.local(failure.line) for failure in failures if failure.signature == signature
        }
        is_lasting = not others and len(line) <= PREFIX_LENGTH and not re.search(_PASSING, mask(line) + line)
        is_reworded = signature.error_type in (ErrorType.MISSING_PROGRAM, ErrorType.MISSING_PATH)
        yield (line if is_lasting and not is_reworded else _uncut(signature.message_prefix)).rstrip(".:")


def _uncut(prefix: str) -> str:
    """A message that was cut short, up to its last whole sentence or word."""
    if len(prefix) < PREFIX_LENGTH:
        return prefix
    sentences = prefix.rpartition(". ")[0]
    return sentences if len(sentences) > _SHORTEST_SENTENCE else f"{prefix.rsplit(' ', 1)[0]} …"


def _fixing(repair: Repair, remedy: Remedy) -> Iterable[str]:
    keys = {change.key for change in remedy.changes}
    steps = [change.step for change in repair.retry.changes if change.step and change.key in keys]
    return dict.fromkeys([*steps, repair.step])


def _advise(remedy: Remedy) -> Advice:
    def said(*kinds: Kind) -> tuple[Words, Words]:
        changes = [change for kind in kinds for change in remedy.changes if change.kind is kind]
        return tuple(w for change in changes for w in change.old), tuple(w for c in changes for w in c.new)

    target = remedy.target
    name = quotable(spell(map(short_name, target)))
    old, new = said(Kind.PATH, Kind.VALUE, Kind.FORM, Kind.DROP, Kind.ADD)
    (old_launch, launch), (_, variables), (_, folders) = (
        said(Kind.LAUNCH),
        said(Kind.VARIABLE),
        said(Kind.FOLDER),
    )
    # An option that stood before the subcommand may work only there.
    retry = remedy.repairs[0].retry
    place = len(retry.target) - retry.behind
    call = spell((*variables, *launch, *target[:place], *new, *target[place:]))
    kinds = {change.kind for change in remedy.changes} - {Kind.FIRST}
    if folders:
        slots = {"folder": quotable(folders[-1]), "call": quotable(call)}
        return Advice("folder", slots, f"cd {folders[-1]} && {call}")
    if not kinds:
        return Advice("first", {"calls": _listed(_calls(remedy))}, "")
    if kinds == {Kind.PATH}:
        return _path(old[0], new[0])
    if kinds == {Kind.PATIENCE}:
        return Advice("patience", {"target": name}, call)
    if kinds == {Kind.VARIABLE}:
        names = [word[:-1] for word in variables if word.endswith("=")]
        return Advice("variable", {"names": _listed(names), "call": quotable(call), "target": name}, call)
    if kinds & {Kind.LAUNCH, Kind.VARIABLE}:
        return _replace(spell((*old_launch, *target, *old)), call, "", call)
    if kinds == {Kind.FORM}:
        is_quoting = new[-1].startswith('"')
        return Advice("quote" if is_quoting else "form", {"new": quotable(spell(new)), "target": name}, call)
    if old and new:
        return _replace(spell(old), spell(new), name, call)
    if new == ("--",):
        return Advice("dashes", {"target": name}, call)
    slots = {"words": quotable(spell(new or old)), "title": _title(new or old), "target": name}
    return Advice("add" if new else "drop", slots | {"call": quotable(call) if target[place:] else ""}, call)


def _path(old: str, new: str) -> Advice:
    """The title has only the parts that differ, since a name is short."""
    before, after = old.split("/"), new.split("/")
    shared = len(common_start([before, after]))
    is_renamed = shared < min(len(before), len(after)) and before[-1] != after[-1]
    slots = {
        "old": old,
        "new": new,
        "old_end": "/".join(before[shared:]),
        "new_end": "/".join(after[shared:]),
    }
    slots["name"], slots["folder"] = after[-1], "/".join(after[:-1]) if before[-1] == after[-1] else ""
    return Advice("path", {key: quotable(text) for key, text in slots.items()} | {"renamed": is_renamed}, new)


def _title(words: Words) -> str:
    return quotable(spell(short_name(word.partition("=")[0] or word) for word in words if word != ANY))


def _replace(old: str, new: str, target: str, call: str) -> Advice:
    slots = {
        "old": quotable(old),
        "new": quotable(new),
        "target": target,
        "vague": old.endswith(ANY),
        # A name has no punctuation or capitals, so it could not tell `./gradlew` from `gradlew`.
        "respelled": slug(old) == slug(new),
        "unhyphenated": old.replace("-", " ") == new,
    }
    return Advice("replace", slots, call)


def _calls(remedy: Remedy) -> Iterator[str]:
    """The calls that a preparation is for, without what differs between episodes."""
    targets: defaultdict[tuple[Signature, Words], list[Words]] = defaultdict(list)
    for failure, retry, _ in remedy.repairs:
        is_about_a_file = failure.type == ErrorType.MISSING_PATH and not failure.commands
        target = (*retry.target, failure.signature.subject) if is_about_a_file else retry.target
        targets[failure.signature, target[:1]].append(target)
    return (spell(map(short_name, common_start(same))) for same in targets.values())
