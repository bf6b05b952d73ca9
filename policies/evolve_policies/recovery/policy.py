"""Decides, for each pattern, between a lesson and a reason for learning nothing."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from evolve.model.episodes import Pattern
from evolve.model.proposals import Proposal
from evolve.model.reviews import Abstention, EvolutionPolicy, Review
from evolve.text.symptoms import ErrorType
from evolve_policies.recovery import wording
from evolve_policies.recovery.absences import has_worked_since, unknown_tool
from evolve_policies.recovery.aftermath import Repair
from evolve_policies.recovery.changes import Kind
from evolve_policies.recovery.consensus import Remedy, agree, episodes, remedies
from evolve_policies.recovery.failures import Failure
from evolve_policies.recovery.outcomes import Outcomes
from evolve_policies.recovery.reasons import Reason
from evolve_policies.recovery.tallies import lint_notes, review_note

_NEVER_LEARNED: dict[str, Reason] = {
    ErrorType.HOST: Reason.HOST,
    ErrorType.DENIED: Reason.DENIED,
    ErrorType.SILENT: Reason.SILENT,
}


class RecoveryPolicy(EvolutionPolicy):
    name = "recovery"

    def __init__(self, threshold: int) -> None:
        self._threshold = threshold
        self._outcomes = Outcomes()

    def propose(self, review: Review) -> Iterator[Proposal | Abstention]:
        repairs: defaultdict[str, list[Repair]] = defaultdict(list)
        for pattern in review.backlog.patterns:
            if pattern.signature.error_type == ErrorType.LINT:
                continue
            match answer := _answer(review, pattern, self._outcomes):
                case Reason():
                    yield Abstention(signature=pattern.signature.key, reason=answer.value)
                case Proposal():
                    yield answer
                case _:
                    for remedy in answer:
                        repairs[wording.identity(remedy)] += remedy.repairs
        # The same repair under several signatures is one lesson.
        yield from filter(None, (wording.propose(agree(same)) for same in repairs.values()))
        yield from self._lint(review)

    def _lint(self, review: Review) -> Iterator[Proposal | Abstention]:
        if not (due := _of_lint(review.backlog.patterns)):
            return
        failures = [
            failure for pattern in _of_lint(review.patterns()) for failure in _failures(review, pattern)
        ]
        notes = list(lint_notes(failures, self._threshold))
        yield from notes
        for key in (pattern.signature.key for pattern in due):
            if not any(key in note.signatures for note in notes):
                yield Abstention(signature=key, reason=Reason.SCATTERED.value)


def _of_lint(patterns: Sequence[Pattern]) -> list[Pattern]:
    return [pattern for pattern in patterns if pattern.signature.error_type == ErrorType.LINT]


def _failures(review: Review, pattern: Pattern) -> list[Failure]:
    return [Failure(sighting, pattern.signature) for sighting in review.sightings(pattern)]


def _answer(review: Review, pattern: Pattern, outcomes: Outcomes) -> Reason | Proposal | list[Remedy]:
    error_type = pattern.signature.error_type
    if error_type in _NEVER_LEARNED:
        return _NEVER_LEARNED[error_type]
    if not (failures := _failures(review, pattern)):
        return Reason.UNFIXED
    if error_type == ErrorType.REVIEW:
        return review_note(failures)
    if error_type == ErrorType.UNKNOWN_TOOL:
        return Reason.WORKS_NOW if has_worked_since(review, failures) else unknown_tool(review, failures)
    return _repaired(review, failures, [outcomes.of(review, failure) for failure in failures])


def _repaired(
    review: Review, failures: Sequence[Failure], outcomes: Sequence[Repair | Reason]
) -> Reason | list[Remedy]:
    seen = {
        (failure.sighting.episode, outcome if isinstance(outcome, Reason) else Reason.VARIED)
        for failure, outcome in zip(failures, outcomes, strict=True)
    }
    reasons = Counter(reason for _, reason in seen)
    # If it more often passes untouched, what was done in between was a coincidence.
    found = [
        remedy
        for remedy in remedies([outcome for outcome in outcomes if isinstance(outcome, Repair)])
        if episodes(remedy.repairs) >= reasons[Reason.FLAKE] and wording.propose(remedy)
    ]
    if any(map(_says_it_is_missing, found)) and has_worked_since(review, failures):
        return [remedy for remedy in found if not _says_it_is_missing(remedy)] or Reason.WORKS_NOW
    del reasons[Reason.UNFIXED]
    return found or max(sorted(reasons), key=reasons.__getitem__, default=Reason.UNFIXED)


def _says_it_is_missing(remedy: Remedy) -> bool:
    signature = remedy.repairs[0].failure.signature
    if signature.error_type == ErrorType.MISSING_PATH:
        return any(change.kind is Kind.PATH for change in remedy.changes)
    return signature.error_type == ErrorType.MISSING_PROGRAM and any(
        change.kind is Kind.LAUNCH and signature.subject in change.old for change in remedy.changes
    )
