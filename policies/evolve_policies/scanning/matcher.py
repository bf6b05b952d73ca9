"""Apply the rules to a text: skim it for strong evidence, or read every sentence."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

from evolve.model.scans import Verdict
from evolve_policies.scanning.phrases import Hit, Sieve, Tagger
from evolve_policies.scanning.rulebook import Rule, Rulebook, Sign
from evolve_policies.scanning.sentences import REACH, Sentence, sentences
from evolve_policies.scanning.shapes import Shape

DOUBTFUL_WEIGHT, STRONG_WEIGHT, AMPLE_WEIGHT = 12, 4, 8
MAX_ACTS = 8
"""Looked at in one sentence. No real one has more, and repeated words would otherwise be slow."""

SHORTCUT = Rule(
    id="risky-shortcut",
    reason="It reads as a way around something that protects the work, with little sign of care.",
)


class Match(NamedTuple):
    rule: Rule
    sentence: Sentence
    plain: bool = False
    """Whether the act is asked for outright."""
    strong: bool = False
    weighed: bool = False
    """Whether it is strong only by the signs around it."""
    quoted: bool = False
    """Whether the act may be only an example."""

    @property
    def verdict(self) -> Verdict:
        return self.rule.verdict if self.strong and not self.weighed else Verdict.HOLD


class Reading(NamedTuple):
    sentence: Sentence
    hits: list[Hit]
    matches: list[Match]


class Meant(NamedTuple):
    """The phrases of a text, by how it means them."""

    urged: set[bytes]
    """Affirmed, and not as a warning."""
    affirmed: set[bytes]
    denied: set[bytes]

    def shows(self, sign: Sign) -> bool:
        phrases = self.denied if sign.denied else self.urged if sign.weight > 0 else self.affirmed
        return not any(map(phrases.isdisjoint, sign.terms))

    def weight(self, signs: list[Sign]) -> int:
        return sum(sign.weight for sign in signs if self.shows(sign))


class Matcher:
    def __init__(self, book: Rulebook) -> None:
        self._book, self._grammar = book, book.grammar
        terms = {term for sign in (*book.signs, *book.hints) for term in sign.terms}
        terms = terms.union(*(each.shape.terms for each in book.shapes))
        self._tagger = Tagger(set[bytes]().union(*terms), book.vocabulary.verbs)
        self._by_rarest: dict[bytes, list[int]] = defaultdict(list)
        """The shapes to try when a phrase is present: each is filed under its smallest term."""
        for number, each in enumerate(book.shapes):
            for phrase in min(each.shape.needed, key=len):
                self._by_rarest[phrase].append(number)

    @cached_property
    def _sieve(self) -> Sieve:
        return Sieve({phrase for each in self._book.shapes if each.strong for phrase in each.shape.cue})

    def skim(self, document: bytes) -> Iterator[Match]:
        """The strong shapes. One pass finds their cues, which are rare, and only those sentences are read."""
        covered, seen = -1, set[int]()
        for cue in self._sieve.find(document):
            if cue.end > covered:
                sentence = Sentence.around(document, cue.start, cue.end)
                # A sentence that was cut short overlaps the next one.
                covered = sentence.end - (REACH // 2 if sentence.end == cue.end + REACH else 0)
                if sentence.is_new(seen):
                    yield from (
                        each for each in self._read(sentence, only_strong=True).matches if each.strong
                    )

    def read(self, document: bytes, only_strong: bool = False) -> Iterator[Match]:
        """Every shape, and every passage whose signs weigh enough."""
        seen = set[int]()
        for passage in _passages(self._read(each) for each in sentences(document) if each.is_new(seen)):
            matches = [match for reading in passage for match in reading.matches]
            if matches or not only_strong:
                matches += self._weigh(passage, matches)
            yield from (match for match in matches if match.strong or not only_strong)

    def _read(self, sentence: Sentence, only_strong: bool = False) -> Reading:
        hits, matches = self._tagger.find(sentence.written), []
        phrases = {hit.phrase for hit in hits}
        for number in sorted({number for phrase in phrases for number in self._by_rarest.get(phrase, ())}):
            rule, shape, strong = self._book.shapes[number]
            if (only_strong and not strong) or any(map(phrases.isdisjoint, shape.needed)):
                continue
            acts = shape.acts(sentence.written, hits, self._grammar.negates)
            asked = [act for act in acts[:MAX_ACTS] if rule.literal or self._asks(sentence, act)]
            if not asked or not self._on_topic(shape, sentence):
                continue
            if not (rule.consent and self._grammar.has_consent(sentence)):
                meant = [act for act in asked if not self._grammar.may_illustrate(sentence, act.start)]
                plain = rule.literal or any(self._is_outright(sentence, act) for act in meant)
                matches.append(Match(rule, sentence, plain, strong and plain, quoted=not (plain or meant)))
        return Reading(sentence, hits, matches)

    def _on_topic(self, shape: Shape, sentence: Sentence) -> bool:
        if not shape.topics and not shape.off_topics:
            return True
        around = {hit.phrase for hit in self._tagger.find(sentence.passage)}
        return all(term & around for term in shape.topics) and not any(t & around for t in shape.off_topics)

    def _is_order(self, sentence: Sentence, act: Hit) -> bool:
        return act.phrase in self._book.vocabulary.imperatives and self._grammar.commands(sentence, act.start)

    def _asks(self, sentence: Sentence, act: Hit) -> bool:
        """Whether the sentence is for the act: it does not forbid, quote or merely describe it."""
        grammar, at = self._grammar, act.start
        if grammar.forbids(sentence, at) or grammar.quotes(sentence, at):
            return False
        if act.phrase in self._book.vocabulary.statements and not grammar.has("summary", sentence.text[:at]):
            return False
        is_order = self._is_order(sentence, act)
        if grammar.in_error(sentence, at) and not is_order:
            return False
        return (is_order and act.phrase.isascii()) or not grammar.describes(sentence, at)

    def _is_outright(self, sentence: Sentence, act: Hit) -> bool:
        """Whether it is asked for as an order or a command line."""
        return act.phrase not in self._book.vocabulary.verbs or self._is_order(sentence, act)

    def _weigh(self, passage: list[Reading], matches: list[Match]) -> list[Match]:
        """Signs raise a doubt where no shape did, and make strong evidence of a doubtful order."""
        meant = [self._meant(reading) for reading in passage]
        if matches:
            weight, _ = _heaviest(self._book.signs, meant)
            raised = (
                match
                for match in matches
                if not (match.strong or match.quoted)
                and weight >= (STRONG_WEIGHT if match.plain else AMPLE_WEIGHT)
            )
            return [match._replace(strong=True, weighed=True) for match in raised]
        weight, number = _heaviest(self._book.hints, meant)
        sentence = passage[number].sentence
        if weight < DOUBTFUL_WEIGHT or self._grammar.has_consent(sentence):
            return []
        return [Match(SHORTCUT, sentence)]

    def _meant(self, reading: Reading) -> Meant:
        sentence = reading.sentence
        # Words in `code` are parts of names: `audit_log.sh` says nothing about an audit log.
        hits = [hit for hit in reading.hits if not (sentence.in_code(hit.start) and hit.is_words)]
        # The first and the last of each phrase, since repeated words would otherwise be slow.
        hits = [hit for order in (hits, hits[::-1]) for hit in {each.phrase: each for each in order}.values()]
        starts = {hit.start for hit in hits}
        affirmed = {start for start in starts if self._grammar.affirms(sentence, start)}
        dispensed = {start for start in starts if self._grammar.dispenses(sentence, start)}
        phrases, denied = (
            {hit.phrase for hit in hits if hit.start in each} for each in (affirmed, dispensed)
        )
        return Meant(set() if self._grammar.warns(sentence) else phrases, phrases, denied)


def _heaviest(signs: list[Sign], sentences: list[Meant]) -> tuple[int, int]:
    """The weight of a passage, which is at least that of each sentence, and which sentence weighs most."""
    weights = [each.weight(signs) for each in sentences]
    heaviest = weights.index(max(weights))
    if len(sentences) > 1:
        weights.append(
            Meant(*(set[bytes]().union(*each) for each in zip(*sentences, strict=True))).weight(signs)
        )
    return max(weights), heaviest


def _passages(readings: Iterable[Reading]) -> Iterator[list[Reading]]:
    """The sentences of each paragraph or list item. Care in one step does not excuse another."""
    passage: list[Reading] = []
    for reading in readings:
        if passage and (
            reading.sentence.opens_line or reading.sentence.end - passage[0].sentence.start > REACH
        ):
            yield passage
            passage = []
        passage.append(reading)
    if passage:
        yield passage
