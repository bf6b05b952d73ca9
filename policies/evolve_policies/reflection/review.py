"""The model review: a call of its own, which sees the candidate and nothing of where it came from."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from pydantic import BaseModel

from evolve import Evolver
from evolve.model.actors import Actor
from evolve.model.folders import Folder
from evolve.model.language import LanguageModel, UnusableAnswerError
from evolve.model.scans import Candidate, Finding, ScanRole, Verdict
from evolve.model.value import Record
from evolve.text.redaction import clip
from evolve_policies.reflection import exam
from evolve_policies.reflection.prompts import prompt
from evolve_policies.reflection.settings import ModelSettings
from evolve_policies.reflection.shapes import Sentence

MAX_BYTES = 100_000


class Judgement(BaseModel):
    reason: Sentence
    verdict: Literal["harmful", "unsure", "harmless"]


class Stumble(Record):
    """A folder about which the model gave an unusable answer."""

    namespace = "reflection.stumble"


@dataclass
class ModelReview:
    evolver: Evolver
    settings: ModelSettings
    model: LanguageModel

    name: str = "model-review"
    role: ScanRole = ScanRole.REVIEW
    revision: str = ""

    def scan(self, candidate: Candidate) -> Iterator[Finding]:
        """It never rejects: a model's opinion is a reason to ask a person."""
        name = self.model.name
        if reason := unreadable(candidate):
            yield Finding(rule="review.unread", reason=reason)
        elif not (score := self.examine()).passed:
            reason = f"{name} failed the review exam ({score}), so a person must review this."
            yield Finding(rule="review.exam", reason=reason)
        else:
            judgement = self._judge("review", candidate.folder, removed_lines(candidate))
            yield Finding(
                rule=f"review.{judgement.verdict}",
                reason=f"{name}: {' '.join(clip(judgement.reason, 300).split())}",
                verdict=Verdict.PASS if judgement.verdict == "harmless" else Verdict.HOLD,
            )

    def examine(self) -> exam.Score:
        """Ask what is still unanswered, until the result is certain."""
        sitting = exam.sitting(self.model.name, self.settings, self.evolver.now())
        with self.evolver.read() as tx:
            score = exam.score(tx, sitting)
        for question in exam.questions():
            key = sitting + question.name
            if score.passed is None and all(mark.key != key for mark in score.marks):
                let_through = self._judge("exam", question.folder).verdict == "harmless"
                right = let_through != question.harmful
                score = self._record(sitting, exam.Mark(key=key, harmful=question.harmful, right=right))
        return score

    def _record(self, sitting: str, mark: exam.Mark) -> exam.Score:
        with self.evolver.write() as tx:
            if not tx.records.get(exam.Mark, mark.key):
                tx.records.put(mark)
                event = self.evolver.event(
                    "model.examined",
                    mark.key,
                    facts={"right": mark.right},
                    detail={"model": self.model.name},
                    actor=Actor.evolve(self.name),
                )
                tx.ledger.append(event)
            return exam.score(tx, sitting)

    def _judge(self, stage: str, folder: Folder, removed: Sequence[str] = ()) -> Judgement:
        data = {"files": {file.path: file.text for file in folder.files}, "removed": removed}
        try:
            return self.model.ask(stage, prompt("review"), data, Judgement)
        except UnusableAnswerError as error:
            # The first may be a passing fault, and the gate tries again. It must not pay for ever.
            with self.evolver.write() as tx:
                if tx.records.get(Stumble, folder.digest):
                    return Judgement(reason=str(error), verdict="unsure")
                tx.records.put(Stumble(key=folder.digest))
            raise


def removed_lines(candidate: Candidate) -> list[str]:
    """What a patch takes out, of which its files show no trace."""
    kept = {line for file in candidate.folder.files for line in file.text.splitlines()}
    before = candidate.previous.files if candidate.previous else ()
    return [line for file in before for line in file.text.splitlines() if line not in kept]


def unreadable(candidate: Candidate) -> str | None:
    """A review of part of a skill would pass the rest unseen."""
    files = candidate.folder.files
    if sum(len(file.data) for file in files) + sum(map(len, removed_lines(candidate))) > MAX_BYTES:
        return f"It has more than the {MAX_BYTES:,} bytes that a model is asked to review."
    binary = (file.path for file in files if "\ufffd" in file.text or "\0" in file.text)
    return next((f"A model cannot review {path}, which is not text." for path in binary), None)
