"""Finds the changes that several episodes agree on, and drops what was particular to each."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from evolve.text.masks import mask
from evolve.text.shell import unquote
from evolve_policies.recovery.aftermath import Repair
from evolve_policies.recovery.changes import ANY, Bearing, Change, Kind, Words, common_start

EPISODES_TO_AGREE = 2

_LONGEST_TEXT = 40


class Remedy(NamedTuple):
    repairs: tuple[Repair, ...]
    changes: tuple[Change, ...]
    """What all the repairs have in common, in the order in which it was done."""

    @property
    def target(self) -> Words:
        return common_start(repair.retry.target for repair in self.repairs)


def episodes(repairs: Iterable[Repair]) -> int:
    return len({repair.failure.sighting.episode for repair in repairs})


def remedies(repairs: Sequence[Repair]) -> Iterator[Remedy]:
    """The best attested first. No repair counts towards two."""
    while True:
        groups: defaultdict[tuple[Kind, str], list[Repair]] = defaultdict(list)
        for repair in repairs:
            for change in _causes(repair):
                groups[change.key].append(repair)
        best = max(groups.values(), key=episodes, default=[])
        if episodes(best) < EPISODES_TO_AGREE:
            return
        yield agree(best)
        repairs = [repair for repair in repairs if repair not in best]


def agree(repairs: Sequence[Repair]) -> Remedy:
    by_key = [{change.key: change for change in repair.retry.changes} for repair in repairs]
    changes = []
    for key, change in by_key[0].items():
        if change.bearing is not Bearing.ELSEWHERE and all(key in others for others in by_key):
            versions = [others[key] for others in by_key]
            old, new = _shared([each.old for each in versions]), _shared([each.new for each in versions])
            old = change.old if change.kind is Kind.LAUNCH else old  # `sha256sum` only looks like an id.
            changes.append(change._replace(old=old, new=new, bearing=min(each.bearing for each in versions)))
    return Remedy(tuple(repairs), tuple(changes))


def _causes(repair: Repair) -> list[Change]:
    """The changes that can take the credit. A call that was itself changed is not the same call."""
    likely = [change for change in repair.retry.changes if change.bearing >= Bearing.PLAUSIBLE]
    launches = [change for change in likely if change.kind is Kind.LAUNCH]
    return launches or [change for change in likely if change.kind is not Kind.FIRST] or likely


def _shared(spellings: Sequence[Words]) -> Words:
    """The shortest spelling, with a placeholder for each value that the others do not have."""
    everywhere = set.intersection(*({_plain(word) for word in words} for words in spellings))
    shared: list[str] = []
    for word in min(spellings, key=len):
        name, equals, _ = word.partition("=")
        if _plain(word) in everywhere and not _is_volatile(word):
            shared.append(word)
        elif equals and name.isidentifier():
            shared.append(f"{name}={ANY}")
        elif not word.startswith("-") and shared[-1:] != [ANY]:
            shared.append(ANY)
    return tuple(shared)


def _plain(word: str) -> str:
    return unquote(word).rstrip("=")


def _is_volatile(word: str) -> bool:
    is_prose = not word.isprintable() or (" " in word and len(word) > _LONGEST_TEXT)
    return is_prose or bool(re.search("(?i)<id>|<email>|redacted", mask(word)))
