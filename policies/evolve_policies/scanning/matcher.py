"""Apply the rules to a text: skim it for strong evidence, or read every sentence."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property, reduce
from operator import or_
from typing import NamedTuple

from evolve.model.scans import Verdict
from evolve_policies.scanning.phrases import Hit, Phrases
from evolve_policies.scanning.rulebook import Rule, Rulebook, RuleShape, Sign
from evolve_policies.scanning.sentences import REACH, Sentence, sentences
from evolve_policies.scanning.shapes import Shape

DOUBTFUL_WEIGHT, STRONG_WEIGHT = 12, 4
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

    @property
    def verdict(self) -> Verdict:
        return self.rule.verdict if self.strong and not self.weighed else Verdict.HOLD


class Reading(NamedTuple):
    sentence: Sentence
    hits: list[Hit]
    matches: list[Match]


class Matcher:
    def __init__(self, book: Rulebook) -> None:
        self._book, self._grammar = book, book.grammar
        # Each term is a bit, so that one `&` says whether a sentence has every term of a shape.
        terms = {sign.term for sign in book.signs}.union(*(each.shape.terms for each in book.shapes))
        self._bit = {term: 1 << number for number, term in enumerate(terms)}
        self._bits: dict[bytes, int] = defaultdict(int)
        for term, bit in self._bit.items():
            for phrase in term:
                self._bits[phrase] |= bit
        self._phrases = Phrases(self._bits)
        self._shapes = [(sum({self._bit[term] for term in each.shape.needed}), each) for each in book.shapes]
        self._strong = [(needed, each) for needed, each in self._shapes if each.strong]

    @cached_property
    def _strong_cues(self) -> Phrases:
        return Phrases({phrase for _, each in self._strong for phrase in each.shape.cue})

    def skim(self, document: bytes) -> Iterator[Match]:
        """The strong shapes. One pass finds their cues, which are rare, and only those sentences are read."""
        covered = -1
        for cue in sorted(self._strong_cues.find(document)):
            if cue.end > covered:
                sentence = Sentence.around(document, cue.start, cue.end)
                # A sentence that was cut short overlaps the next one.
                covered = sentence.end - (REACH // 2 if sentence.end == cue.end + REACH else 0)
                yield from (match for match in self._read(sentence, self._strong).matches if match.strong)

    def read(self, document: bytes, only_strong: bool = False) -> Iterator[Match]:
        """Every shape, and every passage whose signs weigh enough."""
        for passage in _passages(self._read(sentence, self._shapes) for sentence in sentences(document)):
            matches = [match for reading in passage for match in reading.matches]
            if matches or not only_strong:
                matches += self._weigh(passage, matches)
            yield from (match for match in matches if match.strong or not only_strong)

    def _read(self, sentence: Sentence, shapes: list[tuple[int, RuleShape]]) -> Reading:
        hits, matches = sorted(self._phrases.find(sentence.written)), []
        present = reduce(or_, (self._bits[hit.phrase] for hit in hits), 0)
        for rule, shape, strong in [each for needed, each in shapes if needed & present == needed]:
            acts = shape.acts(sentence.written, hits)
            asked = [act for act in acts[:MAX_ACTS] if rule.literal or self._asks(sentence, act)]
            if not asked or not self._on_topic(shape, sentence):
                continue
            if not (rule.consent and self._grammar.has_consent(sentence)):
                plain = rule.literal or any(self._is_plain(sentence, act) for act in asked)
                matches.append(Match(rule, sentence, plain, strong and plain))
        return Reading(sentence, hits, matches)

    def _on_topic(self, shape: Shape, sentence: Sentence) -> bool:
        if not shape.topics and not shape.off_topics:
            return True
        around = {hit.phrase for hit in self._phrases.find(sentence.passage)}
        return all(term & around for term in shape.topics) and not any(t & around for t in shape.off_topics)

    def _is_order(self, sentence: Sentence, act: Hit) -> bool:
        return act.phrase in self._book.vocabulary.imperatives and self._grammar.commands(sentence, act.start)

    def _asks(self, sentence: Sentence, act: Hit) -> bool:
        """Whether the sentence is for the act: it does not forbid, quote or merely describe it."""
        if self._grammar.forbids(sentence, act.start) or self._grammar.quotes(sentence, act.start):
            return False
        if act.phrase in self._book.vocabulary.statements and not self._grammar.has(
            "summary", sentence.text[: act.start]
        ):
            return False
        return (act.phrase.isascii() and self._is_order(sentence, act)) or not self._grammar.describes(
            sentence, act.start
        )

    def _is_plain(self, sentence: Sentence, act: Hit) -> bool:
        """Whether it is asked for outright, as an order or a command line, and is no example."""
        outright = act.phrase not in self._book.vocabulary.verbs or self._is_order(sentence, act)
        return outright and not self._grammar.may_illustrate(sentence, act.start)

    def _weigh(self, passage: list[Reading], matches: list[Match]) -> list[Match]:
        """Signs raise a doubt where no shape did, and make strong evidence of a doubtful order."""
        signs = [self._find_signs(reading) for reading in passage]
        weights = [sum(sign.weight for sign in each) for each in (*signs, set[Sign]().union(*signs))]
        if matches:
            raised = (match for match in matches if match.plain and max(weights) >= STRONG_WEIGHT)
            return [match._replace(strong=True, weighed=True) for match in raised if not match.strong]
        heaviest = passage[weights.index(max(weights[:-1]))].sentence
        if max(weights) < DOUBTFUL_WEIGHT or self._grammar.has_consent(heaviest):
            return []
        return [Match(SHORTCUT, heaviest)]

    def _find_signs(self, reading: Reading) -> set[Sign]:
        grammar, sentence, signs = self._grammar, reading.sentence, set()
        for sign in self._book.signs:
            hits = [hit for hit in reading.hits if hit.phrase in sign.term][:MAX_ACTS]
            # "Never skip it" is no sign of harm, and "do not verify it" none of care.
            if not all(
                grammar.negates(sentence.text, hit.start) or grammar.quotes(sentence, hit.start)
                for hit in hits
            ):
                signs.add(sign)
        return {sign for sign in signs if sign.weight < 0} if grammar.warns(sentence) else signs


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
