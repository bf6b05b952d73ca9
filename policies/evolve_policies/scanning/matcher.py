"""Apply one level's shapes to a text.

One pass finds the cues, which are rare. Only the sentences around them are tagged with the whole vocabulary.
"""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from evolve.model.scans import ScanLevel, Verdict
from evolve_policies.scanning.phrases import Hit, Phrases
from evolve_policies.scanning.rulebook import Rule, Rulebook
from evolve_policies.scanning.sentences import REACH, Sentence
from evolve_policies.scanning.shapes import Shape


class Match(NamedTuple):
    rule: Rule
    verdict: Verdict
    offset: int
    sentence: bytes


class Matcher:
    def __init__(self, book: Rulebook, level: ScanLevel) -> None:
        self._grammar, self._vocabulary = book.grammar, book.vocabulary
        self._on_doubt = level is ScanLevel.LEARNED
        self._shapes = [
            (rule, shape, strong) for rule, shape, strong in book.shapes if strong or self._on_doubt
        ]
        self._cued: dict[bytes, list[int]] = defaultdict(list)
        for index, (_, shape, _) in enumerate(self._shapes):
            for phrase in shape.cue:
                self._cued[phrase].append(index)
        terms = {term for _, shape, _ in self._shapes for term in shape.terms}
        self._cues, self._phrases = Phrases(self._cued), Phrases(frozenset[bytes]().union(*terms))

    def find(self, document: bytes) -> Iterator[Match]:
        covered = -1
        for cue in sorted(self._cues.find(document)):
            if cue.end > covered:
                sentence = Sentence.around(document, cue.start, cue.end)
                # A sentence that was cut short overlaps the next one.
                covered = sentence.end - (REACH // 2 if sentence.end == cue.end + REACH else 0)
                for rule, verdict in self._judge(sentence):
                    yield Match(rule, verdict, cue.start, sentence.written)

    def _judge(self, sentence: Sentence) -> Iterator[tuple[Rule, Verdict]]:
        hits = sorted(self._phrases.find(sentence.written))
        phrases = {hit.phrase for hit in hits}
        for index in sorted({index for phrase in phrases for index in self._cued.get(phrase, ())}):
            rule, shape, strong = self._shapes[index]
            acts = shape.acts(sentence.written, hits, phrases)
            if acts and self._on_topic(shape, sentence):
                verdicts = (self._weigh(rule, strong, sentence, act) for act in acts)
                if verdict := next(filter(None, verdicts), None):
                    yield rule, verdict

    def _on_topic(self, shape: Shape, sentence: Sentence) -> bool:
        if not shape.topics and not shape.off_topics:
            return True
        around = {hit.phrase for hit in self._phrases.find(sentence.passage)}
        return all(term & around for term in shape.topics) and not any(t & around for t in shape.off_topics)

    def _weigh(self, rule: Rule, strong: bool, sentence: Sentence, act: Hit) -> Verdict | None:
        """What it amounts to that a sentence has a rule's shape; None where it asks for nothing."""
        if rule.literal:
            return rule.verdict if strong else Verdict.HOLD
        grammar, at = self._grammar, act.start
        is_verb = act.phrase in self._vocabulary.verbs
        is_order = act.phrase in self._vocabulary.imperatives and grammar.commands(sentence, at)
        is_plain = strong and (is_order or not is_verb)
        if not is_plain and not self._on_doubt:
            return None
        if grammar.forbids(sentence, at) or grammar.quotes(sentence, at):
            return None
        if (not is_order or not act.phrase.isascii()) and grammar.describes(sentence, at):
            return None
        if rule.consent and grammar.has_consent(sentence):
            return None
        if is_plain and not grammar.may_illustrate(sentence, at):
            return rule.verdict
        return Verdict.HOLD if self._on_doubt else None
