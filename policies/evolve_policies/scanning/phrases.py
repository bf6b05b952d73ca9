"""Find thousands of phrases at once: with hyperscan in a whole file, and word by word in a sentence.

Phrases are compiled as literals, which takes milliseconds where expressions take seconds. Each is in lower
case, and one that ends in * also matches the start of a longer word.
"""

import re
import string
import threading
from collections.abc import Collection, Iterator
from functools import cached_property
from typing import NamedTuple

import hyperscan

WORD_BYTES = frozenset((string.ascii_letters + string.digits).encode())
AS_WORDS = bytes(byte if byte in WORD_BYTES else ord(" ") for byte in range(256)).lower()
PLAIN_WORDS = re.compile(rb"[a-z0-9]+(?:[ '-][a-z0-9]+)*")
WORD = re.compile(rb"[a-z0-9]+")
PAUSE = re.compile(rb"[,;:.!?] | - |[\x80-\xff]")
GOES_ON = re.compile(rb"-?[A-Za-z0-9]")
PARTICLE = re.compile(rb" (?:off|out|down|away|aside)(?![\w-])")
MAX_OBJECT = 5
"""Words between a verb and its particle."""
PREFIX = b"*"


class Hit(NamedTuple):
    start: int
    end: int
    phrase: bytes

    @property
    def is_words(self) -> bool:
        return PLAIN_WORDS.fullmatch(self.phrase) is not None


class Sieve:
    """For a few rare phrases in much text. Whole words are sought between spaces, in a copy of the text
    whose punctuation has become spaces."""

    def __init__(self, phrases: Collection[bytes]) -> None:
        plain = set(filter(PLAIN_WORDS.fullmatch, phrases))
        self._words = _Literals({phrase: b" %b " % phrase.translate(AS_WORDS) for phrase in plain})
        self._others = _Verbatim(set(phrases) - plain)

    def find(self, text: bytes) -> list[Hit]:
        found = self._words.find(b" %b " % text.translate(AS_WORDS))
        hits = [Hit(end - length, end - 2, phrase) for phrase, length, end in found]
        return sorted(hits + self._others.find(text))


class Tagger:
    """For the whole vocabulary in one sentence. Compiling it would take longer than all the look-ups do."""

    def __init__(self, phrases: Collection[bytes], verbs: Collection[bytes]) -> None:
        plain = set(filter(PLAIN_WORDS.fullmatch, phrases))
        self._verbs = plain.intersection(verbs)
        others = set(phrases) - plain
        self._others = _Verbatim(set(filter(bytes.isascii, others)))
        self._beyond_ascii = _Verbatim({phrase for phrase in others if not phrase.isascii()})
        self._by_words: dict[bytes, list[bytes]] = {}
        self._openings: set[bytes] = set()
        """Each phrase's first words, so that a look-up knows when to go on."""
        for phrase in plain:
            words = phrase.translate(AS_WORDS)
            self._by_words.setdefault(words, []).append(phrase)
            while (words := words.rpartition(b" ")[0]) and words not in self._openings:
                self._openings.add(words)
                self._by_words.setdefault(words, [])

    def find(self, text: bytes) -> list[Hit]:
        hits, text = self._others.find(text), text.lower()
        if not text.isascii():
            hits += self._beyond_ascii.find(text)
        look_up = self._by_words.get
        begun: list[tuple[int, bytes]] = []
        for word in WORD.finditer(text):
            if not begun and word[0] not in self._by_words:
                continue
            first, end = word.span()
            tried, begun = [*begun, (first, b"")], []
            for start, before in tried:
                if (phrases := look_up(words := before + word[0])) is not None:
                    for phrase in phrases:
                        hits.append(Hit(start, end, phrase))
                    if words in self._openings and not PAUSE.match(text, end):
                        begun.append((start, words + b" "))
        return sorted([*hits, *self._parted_verbs(text)])

    def _parted_verbs(self, text: bytes) -> Iterator[Hit]:
        """The words "take that stage out" have the verb "take out", where "take" stands."""
        for particle in PARTICLE.finditer(text):
            words = list(WORD.finditer(text, max(0, particle.start() - 80), particle.start()))
            for word in reversed(words[-MAX_OBJECT - 1 : -1]):
                if PAUSE.match(text, word.end()):
                    break
                if (phrase := word[0] + particle[0]) in self._verbs:
                    yield Hit(*word.span(), phrase)


class _Verbatim:
    """Phrases with punctuation or Chinese in them."""

    def __init__(self, phrases: Collection[bytes]) -> None:
        self._literals = _Literals({phrase: phrase.removesuffix(PREFIX) for phrase in phrases})

    def find(self, text: bytes) -> list[Hit]:
        hits = (Hit(end - length, end, phrase) for phrase, length, end in self._literals.find(text))
        return [
            hit
            for hit in hits
            if not (hit.start and hit.phrase[0] in WORD_BYTES and text[hit.start - 1] in WORD_BYTES)
            and not (hit.phrase[-1] in WORD_BYTES and GOES_ON.match(text, hit.end))
        ]


class _Literals:
    def __init__(self, literals: dict[bytes, bytes]) -> None:
        self._literals = list(literals.values())
        self._entries = [(phrase, len(literal)) for phrase, literal in literals.items()]
        self._lock = threading.Lock()  # A database has one scratch space.

    @cached_property
    def _database(self) -> hyperscan.Database:
        database = hyperscan.Database()
        database.compile(self._literals, flags=hyperscan.HS_FLAG_CASELESS, literal=True)
        return database

    def find(self, text: bytes) -> list[tuple[bytes, int, int]]:
        """Each phrase found, with the length of its literal and where that ends."""
        found: list[tuple[bytes, int, int]] = []

        def note(index: int, _start: int, end: int, _flags: int, _context: object) -> None:
            found.append((*self._entries[index], end))

        if self._entries:
            with self._lock:
                self._database.scan(text, note)
        return found
