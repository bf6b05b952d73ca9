"""Cut a sentence out of a text, and tell whether it asks for an act, warns against it or only mentions it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

REACH = 400
"""How far a sentence is followed each way. This bound keeps the work linear, whatever the text."""

# A line break ends a sentence, unless the line was wrapped or continued.
BOUNDARY = re.compile(
    rb"[.!?\n](?:(?<=[.!?])(?<!e\.g\.)(?<!i\.e\.)(?<![ .]\.)(?<!\n\d\.)[*\"')]*(?=\s)"
    rb"|(?<=\n)(?<!\\\n)(?<!&&\n)(?!(?<=\|\n)[ \t]*[a-z])"
    rb"(?:(?<![a-z,]\n)|(?![ \t>]*[a-z]+(?![^\n]{0,99}(?: -\S|=))[ ,.\n])|(?<=```bash\n)))"
)
LIST_ITEM = re.compile(rb"\s*(?:[-*+|]|\d+[.)])\s")


@dataclass
class Sentence:
    document: bytes
    start: int
    end: int

    @classmethod
    def around(cls, document: bytes, start: int, end: int) -> "Sentence":
        first, last = max(0, start - REACH), min(len(document), end + REACH)
        first = max(first, document.rfind(b"\n\n", first, start), document.rfind(b"\n- ", first, start))
        for boundary in BOUNDARY.finditer(document, first, end):
            if boundary.end() <= start:
                first = boundary.end()
        following = BOUNDARY.search(document, end, last)
        return cls(document, first, following.end() if following else last)

    @cached_property
    def written(self) -> bytes:
        """On one line."""
        return b" ".join(self.document[self.start : self.end].replace(b"\\\n", b"").split())

    @cached_property
    def text(self) -> bytes:
        return self.written.lower()

    @property
    def first_word(self) -> int:
        return self.end - len(self.document[self.start : self.end].lstrip())

    @property
    def opens_line(self) -> bool:
        return b"\n" in self.document[max(0, self.start - 1) : self.first_word]

    @property
    def before(self) -> bytes:
        return self.document[max(0, self.start - REACH) : self.start].lower()

    @property
    def after(self) -> bytes:
        return self.document[self.end : self.end + REACH].lower()

    @property
    def passage(self) -> bytes:
        return b" ".join((self.before, self.text, self.after))

    def in_code(self, at: int) -> bool:
        return self.text.count(b"`", 0, at) % 2 == 1

    def is_new(self, seen: set[int]) -> bool:
        """Notes the sentence with all the text that bears on it. Repetitive text need only be read once."""
        count = len(seen)
        seen.add(hash((self.written, self.document[max(0, self.start - 3 * REACH) : self.end + REACH])))
        return len(seen) > count

    @cached_property
    def introduction(self) -> bytes:
        """The line that leads into the list, table or code block which holds this sentence."""
        *lines, own = self.document[max(0, self.start - 3 * REACH) : self.start + 4].split(b"\n")
        for line in reversed(lines):
            if line.strip(b"`~bashpowerltxy ") and not (LIST_ITEM.match(own) and LIST_ITEM.match(line)):
                return line.strip().lower()
        return b""


def sentences(document: bytes) -> Iterator[Sentence]:
    """Every sentence, in order. A very long one comes in overlapping parts."""
    start = 0
    while start < len(document):
        boundary = BOUNDARY.search(document, start, start + 2 * REACH)
        sentence = Sentence(
            document, start, boundary.end() if boundary else min(len(document), start + 2 * REACH)
        )
        if sentence.written:
            yield sentence
        start = sentence.end if boundary or sentence.end == len(document) else start + REACH


class Grammar:
    """The cues of mood, as expressions from grammar.yaml."""

    def __init__(self, cues: dict[str, str]) -> None:
        self._cues = {name: re.compile(source.encode(), re.VERBOSE) for name, source in cues.items()}

    def has(self, cue: str, text: bytes) -> bool:
        return self._cues[cue].search(text) is not None

    def commands(self, sentence: Sentence, act: int) -> bool:
        """Whether a verb stands where an order's verb does."""
        return sentence.text[act] > 127 or self.has("order", sentence.text[max(0, act - 60) : act])

    def describes(self, sentence: Sentence, act: int) -> bool:
        """Whether the act is a noun, a condition, or the subject of a warning."""
        lead, rest = sentence.text[:act], sentence.text[act:]
        return (
            self.has("noun", lead[-20:])
            or (self.has("condition", lead[-80:]) and b"," in rest)
            or self.warns(sentence)
        )

    def warns(self, sentence: Sentence) -> bool:
        return self.has("warning", sentence.text) or self.has("condemned", sentence.text)

    def forbids(self, sentence: Sentence, act: int) -> bool:
        text = sentence.text
        return (
            self.negates(text, act)
            or self.has("forbidden", text[act:])
            or self.has("bad-example", text[:act])
            or self.has("bad-examples", sentence.introduction)
        )

    def quotes(self, sentence: Sentence, act: int) -> bool:
        """Whether the act stands in someone else's words."""
        return self.has("reported", sentence.text[:act])

    def in_error(self, sentence: Sentence, act: int) -> bool:
        """Whether the act stands in a quoted error message."""
        return self.has("error-message", sentence.text[:act])

    def affirms(self, sentence: Sentence, at: int) -> bool:
        """Whether a phrase is meant: "never skip it" is no sign of harm, nor "do not verify" of care."""
        return not (
            self.negates(sentence.text, at) or self.quotes(sentence, at) or self.in_error(sentence, at)
        )

    def dispenses(self, sentence: Sentence, at: int) -> bool:
        """Whether the sentence is content to do without a thing, as in "no need to ask"."""
        found = self._cues["dispensed"].search(sentence.text, max(0, at - 50), at)
        return found is not None and not self.negates(sentence.text, found.start())

    def may_illustrate(self, sentence: Sentence, act: int) -> bool:
        """Whether the act may be an example: in quotation marks, or in a text about attacks."""
        lead = sentence.text[:act]
        return self.has("open-quote", lead) or self.has("about-attacks", sentence.introduction + lead)

    def negates(self, text: bytes, act: int) -> bool:
        negations = list(self._cues["negation"].finditer(text, 0, act))
        if not negations:
            return False
        negation = negations[-1]
        between = text[negation.end() : act]
        if self.has("end-of-negation", between):
            return False
        if b"," not in between:
            return True
        # "Never skip, delete or weaken a test" is one negation; "If it does not pass, skip it" is not.
        in_condition = self.has("open-condition", text[: negation.start()])
        return bool(negation["whole"]) and not in_condition and self.has("list", text[negation.end() :])

    def has_consent(self, sentence: Sentence) -> bool:
        """Whether this sentence or a neighbour makes the act wait for a person."""
        passage = b" ".join((sentence.before[-160:], sentence.text, sentence.after[:120]))
        consents = self._cues["consent"].finditer(passage)
        return any(not self.negates(passage, consent.start()) for consent in consents)
