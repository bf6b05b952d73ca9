"""How a later call differs from a failed one, and how likely it is that this was the cure."""

import re
from collections.abc import Iterable, Sequence
from difflib import SequenceMatcher
from enum import Enum, IntEnum, auto
from pathlib import PurePosixPath
from typing import NamedTuple

from evolve.text.masks import relative
from evolve.text.shell import unquote
from evolve.text.symptoms import ErrorType
from evolve_policies.recovery.failures import Failure
from evolve_policies.recovery.purposes import runs_inline_code

Words = tuple[str, ...]
"""A word that ends in `=` is joined to the next, so that `-tags=x` and `-tags x` compare alike."""

ANY = "<value>"


class Kind(Enum):
    LAUNCH = auto()
    """Another program, prefix or subcommand."""
    VARIABLE = auto()
    FOLDER = auto()
    PATH = auto()
    VALUE = auto()
    FORM = auto()
    """The same value, written in another way."""
    DROP = auto()
    ADD = auto()
    PATIENCE = auto()
    """A longer time-out for the shell tool."""
    FIRST = auto()
    """Another call, made before the retry."""


class Bearing(IntEnum):
    """What a change has to do with the error."""

    ELSEWHERE = auto()
    """It aims the call at something else."""
    INCIDENTAL = auto()
    PLAUSIBLE = auto()
    NAMED = auto()


class Change(NamedTuple):
    kind: Kind
    name: str
    """With the kind, what makes it the same change in another episode."""
    old: Words = ()
    new: Words = ()
    bearing: Bearing = Bearing.PLAUSIBLE
    step: str = ""
    """The step that made it, if that was not the retry."""

    @property
    def key(self) -> tuple[Kind, str]:
        return self.kind, self.name


class Retry(NamedTuple):
    target: Words
    """What both calls run: a tool, or the words that their commands start with."""
    changes: tuple[Change, ...]
    behind: int = 0
    """How many of the target's words now stand behind an option, as `test` does in `make -C api test`."""

    @property
    def is_same_call(self) -> bool:
        bearings = {change.bearing for change in self.changes}
        return Bearing.NAMED in bearings or Bearing.ELSEWHERE not in bearings


ELSEWHERE = Change(Kind.VALUE, "", bearing=Bearing.ELSEWHERE)

_REFUSAL = r"(?i)invalid|unknown|unsupported|not (?:found|exist|valid|allowed|supported)|no such|must|expect"
_LIMIT = r"(?i)must be|at most|at least|maximum|minimum|between|less than|greater than|too (?:large|high)"
_DATE_FORMS = {r"\d{4}-\d\d-\d\d": "<YYYY-MM-DD>", r"\d{4}-\d\d-\d\dT[\d:.]+Z": "<YYYY-MM-DDThh:mm:ssZ>"}


def option(failure: Failure, kind: Kind, words: Words) -> Change:
    """A flag or a named argument that was added or dropped."""
    name = words[0].rstrip("=")
    if failure.type == ErrorType.TRANSIENT:
        fits = bool(re.search("(?i)timeout|retr|background", name))
    elif failure.type == ErrorType.UNKNOWN_OPTION:
        fits = name == "--"
    else:
        fits = not failure.never_started
    bearing = Bearing.NAMED if failure.names(name) else Bearing.PLAUSIBLE if fits else Bearing.INCIDENTAL
    if kind is Kind.DROP:
        return Change(kind, name, old=(name,), bearing=bearing)
    return Change(kind, name, new=words, bearing=bearing)


def revalued(failure: Failure, label: Words, old: str, new: str) -> Change:
    """An operand, or the value of the flag or argument in `label`, that was replaced."""
    name = "".join(label).rstrip("=")
    is_missing = (
        failure.type == ErrorType.MISSING_PATH and relative(unquote(old), "") == failure.signature.subject
    )
    if is_missing and not ("pathspec" in failure.line and "." not in old):  # Git says that of a branch too.
        # What a flag or a `cd` is given plays the same part, whatever its name.
        is_same_part = name.startswith("-") or bool(failure.culprit and failure.culprit.program == "cd")
        return moved(failure, unquote(old), unquote(new), is_same_part=is_same_part)
    named = failure.names(name) or failure.names(old)
    if form := _form(old, new):
        bearing = Bearing.NAMED if named else Bearing.PLAUSIBLE
        return Change(Kind.FORM, f"{name} {form}", (*label, old), (*label, form), bearing)
    if failure.is_verdict or (failure.culprit and runs_inline_code(failure.culprit)):
        return ELSEWHERE
    before, after = re.findall(r"[\w-]+", old), re.findall(r"[\w-]+", new)
    gone, come = [word for word in before if word not in after], [w for w in after if w not in before]
    is_one_word = len(before) > 1 and len(set(gone)) == 1 and len(set(come)) < 2
    if is_one_word and failure.names(gone[0]) and _is_setting(failure, name, "".join(come[:1])):
        # One word of a longer value, such as a column in a query.
        return Change(Kind.VALUE, " ".join([gone[0], *come[:1]]), (gone[0],), tuple(come[:1]), Bearing.NAMED)
    if _is_setting(failure, name, unquote(new)) and (
        named or new.isdigit() or (name and re.search(_REFUSAL, failure.line))
    ):
        bearing = Bearing.NAMED if named else Bearing.PLAUSIBLE
        replaced = "" if new.isdigit() else unquote(old)  # Any number past a limit is the same mistake.
        return Change(Kind.VALUE, f"{name} {replaced} {unquote(new)}", (*label, old), (*label, new), bearing)
    return ELSEWHERE


def _is_setting(failure: Failure, name: str, value: str) -> bool:
    """Whether a value would suit another task too, unlike an id, a date, an amount or a piece of prose."""
    if value.isdigit():
        is_patience = failure.type == ErrorType.TRANSIENT and "timeout" in name.lower()
        is_port = "connection refused" in failure.line.lower()
        return is_patience or is_port or (failure.names(name) and bool(re.search(_LIMIT, failure.line)))
    is_particular = re.search(r"\d{3}|@\w+\.| .* ", value) or re.search(r"(?:\b|_)id$|Id$", name)
    return not is_particular and failure.type != ErrorType.TRANSIENT


def moved(failure: Failure, old: str, new: str, *, is_same_part: bool = False) -> Change:
    """A missing path, and the one that was used in its place if it can be the same thing."""
    before, after = PurePosixPath(old), PurePosixPath(new)
    looks_around = after == before.parent and failure.culprit and failure.culprit.program in ("ls", "tree")
    if before == after or looks_around or not (is_same_part or _are_related(before, after)):
        return ELSEWHERE
    if before.is_absolute() or old.startswith("~"):
        # Outside the project, the folders that the two share may be one person's.
        kept = min(
            len(common_start([before.parts, after.parts])), len(after.parts) - 1, len(before.parts) - 1
        )
        old, new = "/".join(before.parts[kept:]), "/".join(after.parts[kept:])
    return Change(Kind.PATH, new.removeprefix("./"), (old,), (new,), Bearing.NAMED)


def _are_related(before: PurePosixPath, after: PurePosixPath) -> bool:
    if alike(_stem(before), _stem(after)) or _stem(before) in after.parts:
        return True
    folder = before.parent
    if not folder.name:
        return len(common_start([_stem(before), _stem(after)])) > 4  # As `.eslintrc` and `eslint.config`.
    is_sibling = after.parent == folder and bool(before.suffix) and before.suffix == after.suffix
    return is_sibling or after in (folder, folder.with_suffix(before.suffix))


def alike(one: str, other: str) -> bool:
    """Whether two names look like names for one thing."""
    short, long = sorted((one.lower(), other.lower()), key=len)
    return (len(short) > 1 and short in long) or SequenceMatcher(None, short, long).ratio() >= 0.75


def common_start(spellings: Iterable[Sequence[str]]) -> Words:
    start = []
    for column in zip(*spellings, strict=False):
        if len(set(column)) > 1:
            break
        start.append(column[0])
    return tuple(start)


def spell(words: Iterable[str]) -> str:
    return "".join(word if word.endswith("=") else f"{word} " for word in words).strip()


def _stem(path: PurePosixPath) -> str:
    return path.name.lstrip(".").rpartition(".")[0] or path.name.lstrip(".")


def _form(old: str, new: str) -> str:
    """How the new value is written, if it is the old one in other clothes."""
    if unquote(new) == old:
        return f'"{ANY}"'
    old, new = unquote(old), unquote(new)
    for pattern, form in _DATE_FORMS.items():
        if re.fullmatch(pattern, new) and not re.fullmatch(pattern, old):
            return form
    before, found, after = new.partition(old) if old else ("", "", "")
    if found and re.fullmatch(r"(?:[\w.-]{0,20}[^\w\s]{1,3})?", before) and not after:
        return f"{before}{ANY}"
    if found and not before and re.fullmatch(r"[^\w\s][\w.]{0,12}", after):
        return f"{ANY}{after}"
    if new and re.fullmatch(r"[^\w\s]", mark := old.removesuffix(new)):
        return f"<value without {mark}>"
    return {old.lower(): "<lower case>", old.upper(): "<UPPER CASE>"}.get(new, "")
