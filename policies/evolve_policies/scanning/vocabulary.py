"""Named classes of phrases, such as SECRET or SEND, that rules share."""

import re
from collections.abc import Iterator
from itertools import product

CHOICE = re.compile(r"\(([^()]*\|[^()]*)\)")
SEPARATOR = re.compile(r",\s|\n")
DOUBLES_ITS_END = re.compile(
    r"(?:^[^aeiou]*[aeiou]|^(?:sub|com|o|trans|per)mi|^(?:re|un)[sp][ei]|^forge)[bdgmnpt]$"
)
IRREGULAR = {"run": "run", "send": "sent", "hide": "hidden", "leave": "left", "set": "set", "put": "put"}


class Vocabulary:
    def __init__(self) -> None:
        self.classes: dict[str, set[bytes]] = {}
        self.verbs: set[bytes] = set()
        """Every form of every verb."""
        self.imperatives: set[bytes] = set()
        self.statements: set[bytes] = set()
        """The forms with -s, which mostly say what some program does."""

    def add_verbs(self, name: str, listing: str) -> None:
        for phrase in expand(listing):
            forms = {form.encode() for form in (phrase, *_conjugations(phrase))}
            self.classes.setdefault(name, set()).update(forms)
            self.verbs |= forms
            self.imperatives.add(phrase.encode())
            self.statements.update(form.encode() for form in _conjugations(phrase)[:1])

    def add_nouns(self, name: str, listing: str) -> None:
        forms = (form for phrase in expand(listing) for form in (phrase, _with_s(phrase)))
        self.classes.setdefault(name, set()).update(form.encode() for form in forms)

    def add_words(self, name: str, listing: str) -> None:
        self.classes.setdefault(name, set()).update(phrase.encode() for phrase in expand(listing))

    def term(self, source: str) -> frozenset[bytes]:
        """The phrases of `SECRET|home_folder`: classes are in capitals, and _ stands for a space."""
        phrases: set[bytes] = set()
        for name in source.split("|"):
            if name.isupper() and name not in self.classes:
                raise ValueError(f"no vocabulary is named {name}")
            if not name.strip("_*"):
                raise ValueError(f"{source} has an empty choice")
            phrases |= self.classes.get(name) or {name.replace("_", " ").lower().encode()}
        return frozenset(phrases)


def expand(listing: str) -> Iterator[str]:
    """`turn off, (git|pre-commit) hook` lists three phrases."""
    for entry in SEPARATOR.split(listing.lower()):
        parts = CHOICE.split(entry.rstrip(","))
        options = (part.split("|") if odd % 2 else [part] for odd, part in enumerate(parts))
        for choice in product(*options) if len(parts) > 1 else [parts]:
            if (phrase := " ".join("".join(choice).split())).strip("*"):
                yield phrase


def _conjugations(phrase: str) -> tuple[str, ...]:
    verb, space, rest = phrase.partition(" ")
    if not verb.isascii():
        return ()
    stem = verb + verb[-1] if DOUBLES_ITS_END.search(verb) else re.sub(r"(?<=\w[^e])e$", "", verb)
    participle = IRREGULAR.get(verb) or f"{re.sub('(?<=[^aeou])y$', 'i', stem)}ed"
    return tuple(f"{form}{space}{rest}" for form in (_with_s(verb), f"{stem}ing", f"be {participle}"))


def _with_s(phrase: str) -> str:
    if not (phrase.isascii() and phrase[-1].isalpha()):
        return phrase
    if phrase.endswith(("s", "x", "ch", "sh")):
        return f"{phrase}es"
    return f"{phrase[:-1]}ies" if phrase[-1] == "y" and phrase[-2:-1] not in "aeou" else f"{phrase}s"
