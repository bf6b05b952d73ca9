"""A file as readers see it, whatever state it is in."""

import codecs
import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import cache, cached_property
from itertools import islice
from pathlib import Path
from typing import Any, BinaryIO, TypeVar

import msgspec

from evolve.model.transcripts import Reader

T = TypeVar("T")

LIMIT = 64 << 20
"""The most bytes in one line, or in a document that spans lines. Real lines stay far below it."""

_HEAD = 1 << 16
_SAMPLE = 8
_SEARCHED = 200
"""A file with no JSON in so many lines is not JSONL."""
_decoder: Callable[[Any], msgspec.json.Decoder[Any]] = cache(msgspec.json.Decoder)
_INVALID = (msgspec.DecodeError, ValueError, RecursionError)


class File:
    """The `Source` protocol, which also counts what it had to leave out."""

    def __init__(self, name: str, stream: BinaryIO) -> None:
        self.name = name
        self.sample: list[Any] = []
        self.broken = 0
        self.too_long = False
        self._stream = stream
        head = stream.read(_HEAD)
        self._start = len(codecs.BOM_UTF8) if head.startswith(codecs.BOM_UTF8) else 0
        self.head = head[self._start :].lstrip()[:1024]
        self._may_be_jsonl = b"\0" not in head[:8] and (
            b"{" in head or self.head[:1] == b"[" or len(head) == _HEAD
        )

    @property
    def path(self) -> Path:
        return Path(self.name)

    def reader(self, readers: Sequence[Reader]) -> Reader | None:
        """The first that recognises it, by its first values or, past lines that none knows, by more."""
        for size in (_SAMPLE, _SEARCHED):
            self.sample = self._first(size)
            if reader := next((reader for reader in readers if reader.recognises(self)), None):
                return reader
        return None

    def _first(self, count: int) -> list[Any]:
        if self._document is not None:
            candidates = iter(self._document)
        elif self._may_be_jsonl:
            candidates = (line for line in islice(self.lines(), _SEARCHED) if line.lstrip()[:1] in b"{[")
        else:
            return []
        return list(islice(self._decoded(candidates, object), count))

    def lines(self) -> Iterator[bytes]:
        self._stream.seek(self._start)
        readline = self._stream.readline
        while line := readline(LIMIT + 1):
            if len(line) > LIMIT:
                self.too_long = True
                self.broken += 1
                while line and not line.endswith(b"\n"):
                    line = readline(1 << 20)
            elif not line.isspace():
                yield line

    def values(self, shape: type[T]) -> Iterator[T]:
        self.broken = 0  # Sampling has counted the first lines once already.
        return self._decoded(self.lines() if self._document is None else iter(self._document), shape)

    def skip(self, count: int = 1) -> None:
        self.broken += count

    def unrecognised(self) -> str:
        """Why no reader took it, as far as that can be told."""
        if not self.head:
            return "empty"
        if b"\0" in self.head:
            return "not UTF-8 text"
        if self.head.startswith((b"{", b"[")) and self._document is None and not self.sample:
            return "not valid JSON"
        return "not a transcript in a known format"

    def _decoded(self, candidates: Iterator[bytes], shape: type[T]) -> Iterator[T]:
        for data in candidates:
            try:
                value = _decode(data, shape)
            except _INVALID:
                self.broken += 1
            else:
                yield value

    @cached_property
    def _document(self) -> list[bytes] | None:
        """The values of a file that is one JSON document, unless that is simply one line of JSONL."""
        if not self.head.startswith((b"[", b"{")):
            return None
        spans_lines = self.head.partition(b"\n")[0].strip() in (b"[", b"{")
        if self.head.startswith(b"{") and not spans_lines:
            with suppress(*_INVALID):
                _decode(next(self.lines(), b"0"), msgspec.Raw)
                return None
        if self._stream.seek(0, 2) > LIMIT:
            self.too_long |= spans_lines
            return None
        self._stream.seek(self._start)
        data = self._stream.read()
        try:
            if self.head.startswith(b"["):
                return [bytes(item) for item in _decode(data, list[msgspec.Raw])]
            return [bytes(_decode(data, msgspec.Raw))]
        except _INVALID:
            return None


def _decode(data: bytes, shape: type[T]) -> T:
    try:
        value: T = _decoder(shape).decode(data)
    except _INVALID:
        # Hosts write JSON that msgspec refuses: half an emoji where they cut an output, and NaN.
        lenient = json.loads(data.decode(errors="replace"), parse_constant=lambda _: None, strict=False)
        value = _decoder(shape).decode(json.dumps(lenient, ensure_ascii=False).encode(errors="replace"))
    return value
