"""Run an agent's review, when one is due: ask the policies, and take what they propose through the gate."""

import socket
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import timedelta

from filelock import FileLock, Timeout

from evolve.errors import ConflictError, ReviewBlockedError, ReviewPostponedError
from evolve.gate.change import Change
from evolve.gate.gate import Gate
from evolve.gate.quarantine import quarantine
from evolve.learn.progress import Progress, Unlearned, advance
from evolve.learn.review import StoredReview
from evolve.learn.states import Signal
from evolve.learn.tracker import FailurePatternTracker
from evolve.model.actors import Actor
from evolve.model.ledger import digest
from evolve.model.proposals import Decision, Proposal, Submission
from evolve.model.reviews import Abstention, EvolutionPolicy, EvolutionTrigger, Topic
from evolve.text.redaction import clip
from evolve.workspace import Workspace


@dataclass
class Reviewed:
    submissions: list[Submission] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)
    failed: bool = False
    unfinished: bool = False
    """It should be tried again: it failed and may retry, or another process has it."""


@dataclass
class Answers:
    """What the policies said."""

    proposals: list[tuple[Actor, Proposal]] = field(default_factory=list)
    abstentions: dict[str, str] = field(default_factory=dict)
    finished: set[Topic] = field(default_factory=set)
    errors: dict[str, Exception] = field(default_factory=dict)


def topic_of(provider: EvolutionPolicy | EvolutionTrigger) -> Topic:
    return Topic(getattr(provider, "topic", Topic.SKILLS))


class Reviewer:
    def __init__(
        self, workspace: Workspace, gate: Gate, tracker: FailurePatternTracker, agent: str, holder: str = ""
    ) -> None:
        self._workspace = workspace
        self._gate = gate
        self._tracker = tracker
        self._agent = agent
        self._lease = timedelta(minutes=workspace.settings.review_minutes)
        self._holder = holder or digest(socket.gethostname(), workspace.home)[:16]
        self._progress = Progress(key=agent)
        self._reviewed = Reviewed()

    def run(self) -> Reviewed:
        try:
            with self._alone():
                self._review()
            self._reviewed.unfinished = self._progress.unfinished
        except Timeout:  # Another process of this home is reviewing the agent.
            self._reviewed.unfinished = True
        except ConflictError:
            self._reviewed.problems.append(f"Another machine has taken over the review of {self._agent}.")
        if self._progress.stopped:
            self._reviewed.problems.append(
                f"Reviews of {self._agent} are stopped ({self._progress.error}). Its episodes wait. "
                f"Put that right, then run: evolve resume {self._agent}"
            )
        return self._reviewed

    @contextmanager
    def _alone(self) -> Iterator[None]:
        if self._workspace.rehearsing:
            yield
        else:
            with FileLock(self._workspace.home / "locks" / f"review-{digest(self._agent)[:16]}", timeout=0):
                yield

    def _review(self) -> None:
        with self._workspace.read() as tx:
            self._progress = Progress.of(tx, self._agent)
            until = tx.episodes.position()
        if self._progress.running and self._was_abandoned():
            self._signal(Signal.FAILURE_RETRYABLE, error="the process that ran the review died")
        if self._progress.running or self._progress.stopped:
            return
        retry = self._progress.machine.accepts(Signal.RETRY)
        due = self._due(until)
        if not (due or retry):
            return
        lease = self._workspace.now() + self._lease
        self._signal(
            Signal.RETRY if retry else Signal.START_REVIEW, holder=self._holder, expires_at=lease, error=""
        )
        try:
            answers = self._ask(due)
            self._quarantine(answers, until)
            self._settle(answers)
        except ConflictError:
            raise
        except Exception as error:
            self._signal(Signal.FAILURE_RETRYABLE, error=clip(str(error), 300))
            raise

    def _was_abandoned(self) -> bool:
        # We have the holder's lock, so a review that it began is dead. Of another's, only time can tell.
        if self._progress.holder == self._holder or not self._progress.expires_at:
            return True
        left = self._progress.expires_at - self._workspace.now()
        return not timedelta() < left < 2 * self._lease  # So much is left only if a clock has jumped.

    def _due(self, until: int) -> dict[Topic, StoredReview]:
        plugins = self._workspace.plugins
        due = {}
        for topic in {topic_of(policy) for policy in plugins.policies}:
            after = self._progress.cursors.get(topic, 0)
            review = StoredReview(self._workspace.store, self._tracker, self._agent, after, until)
            triggers = (trigger for trigger in plugins.triggers if topic_of(trigger) is topic)
            if not review.is_empty and any(self._fires(trigger, review) for trigger in triggers):
                due[topic] = review
        return due

    def _fires(self, trigger: EvolutionTrigger, review: StoredReview) -> bool:
        try:
            return self._workspace.patiently(lambda: trigger.fires(review.backlog))
        except Exception as error:
            self._reviewed.problems.append(f"The trigger {trigger.name} failed: {error!r}")
            return False

    def _ask(self, due: Mapping[Topic, StoredReview]) -> Answers:
        answers = Answers(finished=set(due))
        for policy in (policy for policy in self._workspace.plugins.policies if topic_of(policy) in due):
            try:
                for answer in self._answers_of(policy, due[topic_of(policy)]):
                    if isinstance(answer, Abstention):
                        answers.abstentions.setdefault(answer.signature, answer.reason)
                    else:
                        answers.proposals.append((Actor.evolve(policy.name), Proposal.model_validate(answer)))
            except Exception as error:
                # What it and the others proposed still counts; the episodes stay due.
                answers.finished.discard(topic_of(policy))
                waits = isinstance(error, ReviewPostponedError)
                problem = clip(
                    f"The policy {policy.name} {'waits' if waits else 'failed'}: {error or repr(error)}", 300
                )
                self._reviewed.problems.append(problem)
                if not waits:
                    answers.errors[problem] = error
        return answers

    def _answers_of(self, policy: EvolutionPolicy, review: StoredReview) -> Iterator[Proposal | Abstention]:
        """Those that it gave before it failed or hung come first, and then the error."""
        given: list[Proposal | Abstention] = []
        try:
            self._workspace.patiently(lambda: given.extend(policy.propose(review)))
        except Exception:
            yield from given.copy()
            raise
        yield from given

    def _quarantine(self, answers: Answers, until: int) -> None:
        """The drafts and the cursors commit together, so a retry scans again and does not propose again."""
        with self._gate.change() as change:
            submissions = [quarantine(change.by(author), proposal) for author, proposal in answers.proposals]
            self._reviewed.problems += [s.error for s in submissions if s.decision is Decision.INVALID]
            new = [s.subject.version.id for s in submissions if s.subject and s.decision is Decision.HELD]
            drafts = (*(id for id in self._progress.drafts if change.tx.skills.version(id)), *new)
            for signature, reason in answers.abstentions.items():
                known = change.tx.records.get(Unlearned, signature) or Unlearned(key=signature, reason="")
                if known.reason != reason:
                    change.tx.records.put(known.replace(reason=reason))
            cursors = self._progress.cursors | dict.fromkeys(answers.finished, until)
            signal = Signal.QUARANTINE if drafts else failure(answers) or Signal.NOTHING_PROPOSED
            changes = {"cursors": cursors, "drafts": drafts, "error": "; ".join(answers.errors)}
            progress = advance(self._workspace, change.tx, self._progress, signal, **changes)
        self._progress = progress
        self._reviewed.failed = bool(answers.errors)

    def _settle(self, answers: Answers) -> None:
        def conclude(change: Change, submissions: list[Submission]) -> None:
            signal = failure(answers) or outcome(submissions)
            self._progress = advance(self._workspace, change.tx, self._progress, signal, drafts=())

        if self._progress.running:
            self._reviewed.submissions = self._gate.settle(self._progress.drafts, conclude)

    def _signal(self, signal: Signal, **changes: object) -> None:
        with self._workspace.write() as tx:
            progress = advance(self._workspace, tx, self._progress, signal, **changes)
        self._progress = progress


def failure(answers: Answers) -> Signal | None:
    if any(isinstance(error, ReviewBlockedError) for error in answers.errors.values()):
        return Signal.FAILURE_HARD
    return Signal.FAILURE_RETRYABLE if answers.errors else None


def outcome(submissions: list[Submission]) -> Signal:
    decisions = {submission.decision for submission in submissions}
    if Decision.ACTIVATED in decisions:
        return Signal.SCAN_PASS
    return Signal.SCAN_REJECT if decisions == {Decision.REJECTED} else Signal.SCAN_HOLD
