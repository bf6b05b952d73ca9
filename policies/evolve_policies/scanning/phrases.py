"""Find thousands of phrases in one pass, with hyperscan.

Phrases are compiled as literals, which takes milliseconds where expressions take seconds. To match whole
words, they are sought between spaces, in a copy of the text whose punctuation has become spaces.
"""

import re
import string
import threading
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import hyperscan

WORD_BYTES = frozenset((string.ascii_letters + string.digits).encode())
AS_WORDS = bytes(byte if byte in WORD_BYTES else ord(" ") for byte in range(256)).lower()
PLAIN_WORDS = re.compile(rb"[a-z0-9]+(?:[ '-][a-z0-9]+)*")
GOES_ON = re.compile(rb"-?[A-Za-z0-9]")
PREFIX = b"*"


class Hit(NamedTuple):
    start: int
    end: int
    phrase: bytes


class Phrases:
    def __init__(self, phrases: Iterable[bytes]) -> None:
        """Each phrase is in lower case. One that ends in * also matches the start of a longer word."""
        words: dict[bytes, bytes] = {}
        verbatim: dict[bytes, bytes] = {}
        for phrase in phrases:
            stem = phrase.removesuffix(PREFIX)
            if PLAIN_WORDS.fullmatch(stem):
                words[phrase] = b" " + stem.translate(AS_WORDS) + b" " * (stem == phrase)
            else:
                verbatim[phrase] = stem
        self._words, self._verbatim = _Literals(words), _Literals(verbatim)

    def find(self, text: bytes) -> Iterator[Hit]:
        for phrase, length, end in self._words.find(b" %b " % text.translate(AS_WORDS)):
            yield Hit(end - length, end - 2 + phrase.endswith(PREFIX), phrase)
        for phrase, length, end in self._verbatim.find(text):
            start = end - length
            joined_before = start and phrase[0] in WORD_BYTES and text[start - 1] in WORD_BYTES
            if not joined_before and not (phrase[-1] in WORD_BYTES and GOES_ON.match(text, end)):
                yield Hit(start, end, phrase)


class _Literals:
    def __init__(self, literals: dict[bytes, bytes]) -> None:
        self._entries = [(phrase, len(literal)) for phrase, literal in literals.items()]
        self._lock = threading.Lock()  # A database has one scratch space.
        self._database = hyperscan.Database()
        if literals:
            self._database.compile(list(literals.values()), flags=hyperscan.HS_FLAG_CASELESS, literal=True)

    def find(self, text: bytes) -> list[tuple[bytes, int, int]]:
        """Each phrase found, with the length of its literal and where that ends."""
        found: list[tuple[bytes, int, int]] = []

        def note(index: int, _start: int, end: int, _flags: int, _context: object) -> None:
            found.append((*self._entries[index], end))

        if self._entries:
            with self._lock:
                self._database.scan(text, note)
        return found
