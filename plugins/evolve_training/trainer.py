"""Hunt, Digest, Evolving, the exam and the gate, in that order."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import NamedTuple

from evolve import Evolver
from evolve.errors import EvolveError
from evolve.model.folders import Folder
from evolve.model.ledger import digest
from evolve.model.proposals import Proposal
from evolve.model.skills import Evidence, Scope, SkillVersion
from evolve_agents import Status
from evolve_training.benchmark import NotEnoughEvidenceError, Split
from evolve_training.candidates import Candidate
from evolve_training.erasure import erase_derived
from evolve_training.evaluation import Evaluator, evaluator_for
from evolve_training.evolving import Evolving
from evolve_training.graduation import evidence_of, expose, sit, unseen
from evolve_training.journal import Journal
from evolve_training.origins import draw_on
from evolve_training.plan import Plan
from evolve_training.preparation import prepare
from evolve_training.revision import Reviser
from evolve_training.runs import Run, RunStatus, Stop
from evolve_training.scoring import Scorer
from evolve_training.settings import TrainingSettings
from evolve_training.standards import Consent, Standard, standard_of
from evolve_training.trainee import TRAINER, Trainee, alone_with, source_of

STOPS = {
    Stop.PLATEAU: "No edit or variant raises the score. Add examples, name a model, or mend the skill.",
    Stop.ITERATIONS: "The iterations ran out. With a higher --iterations, it goes on from here.",
    Stop.BUDGET: "The evaluations ran out. With a higher --evaluations, it goes on from here.",
}
FAILED = (
    "It did well on the tasks that it was chosen on, but not on unseen ones. Add more varied training tasks."
)


class Outcome(NamedTuple):
    run: Run
    skill: SkillVersion | None
    """What the gate made of a graduate: live, held for a person, or rejected."""


@dataclass
class Trainer:
    evolver: Evolver
    consent: Consent = lambda question: False
    """Asked before a command first runs, and before a benchmark is replaced."""
    tell: Callable[[str], None] = lambda line: None
    evaluations: int | None = None
    iterations: int | None = None
    evaluator: Evaluator | None = None

    def prepare(self, name: str, plan: Plan | str | PathLike[str] | None = None) -> Standard:
        """Only Hunt and Digest, so that a person can read the benchmark before anything is spent on it."""
        with self._alone_with(name) as trainee:
            return prepare(trainee, _as_plan(plan), self.consent, self.tell)[1]

    def train(self, name: str, plan: Plan | str | PathLike[str] | None = None) -> Outcome:
        """Train an agent or a skill, or resume. Raises `EvolveError` where no score can be had."""
        with self._alone_with(name) as trainee:
            plan, standard = prepare(trainee, _as_plan(plan), self.consent, self.tell)
            journal, proposal = self._evolve(trainee, standard, trainee.seed(plan, standard.goal))
            if proposal is None:
                trainee.move(Status.NEEDS_HELP, journal.run.reason)
                return Outcome(journal.run, None)
            (submission,) = self.evolver.submit(proposal, actor=TRAINER)
            if submission.subject is None:
                raise EvolveError(f"{name} graduated, but the gate cannot take it. {submission.error}")
            run = journal.update(version=submission.subject.version.id)
            trainee.follow(submission.subject)
            return Outcome(run, submission.subject)

    def improve(self, name: str) -> Proposal | None:
        """A graduate that beats the live version on its stored benchmark. It is not submitted."""
        with self._alone_with(name) as trainee:
            standard = standard_of(self.evolver, name)
            journal, proposal = self._evolve(trainee, standard, trainee.seed(Plan(), standard.goal))
        first, best = journal.run.trials[:1], journal.run.best
        return proposal if best and best.score > first[0].score else None

    def _evolve(self, trainee: Trainee, standard: Standard, seed: Folder) -> tuple[Journal, Proposal | None]:
        evolver, bars = self.evolver, standard.bars
        settings = TrainingSettings.load(evolver.home)
        budget = self.evaluations or settings.evaluations
        charter = "\n\n".join(filter(None, trainee.constitution.values()))
        exam_size = len(unseen(evolver, standard, seed, charter))
        if budget < (least := exam_size + len(standard.benchmark.split(Split.SELECT))):
            raise NotEnoughEvidenceError(
                f"one score and the exam take {least} evaluations. Raise --evaluations."
            )
        for program in standard.programs:
            program.require_approval(evolver)  # Stored answers would hide that its files have changed.
        draw_on(evolver, trainee.name, versions=trainee.versions)
        evaluator = self.evaluator or evaluator_for(evolver)
        scorer = Scorer(
            evolver, standard.executor, bars[-1].dimensions, evaluator, budget - exam_size, charter
        )
        has_model = standard.use_model and evolver.plugins.model is not None
        start = Candidate(seed.manifest.body)
        reviser = Reviser(evolver, start, standard.benchmark.split(Split.TRAIN), standard.knowhow, has_model)
        course = digest(seed.digest, standard.digest, standard.executor.model_dump_json(), charter, has_model)
        journal = Journal(trainee, course, standard.benchmark.pass_line, self.tell)
        settings = settings.model_copy(update={"iterations": self.iterations or settings.iterations})
        evolving = Evolving(seed, bars, scorer, reviser, settings, journal.note)
        expose(evolver, standard)
        trainee.move(Status.TRAINING)
        self.tell(f"Evolving: up to {budget:,} evaluations, of which {exam_size} are kept for the exam.")
        try:
            stop = evolving.run()
            scorer.budget = budget
            exam = sit(evolver, standard, evolving.best.folder, scorer) if evolving.passes else None
        except EvolveError as error:
            journal.update(RunStatus.ERROR, status=RunStatus.ERROR, reason=str(error))
            raise EvolveError(
                f"{error}\nNo score has changed. To resume, run: evolve train {trainee.name}"
            ) from error
        status = RunStatus.GRADUATED if exam and exam.passed else RunStatus.NEEDS_HELP
        reason = STOPS[stop] if exam is None else "" if exam.passed else FAILED
        journal.update(
            status,
            status=status,
            stop=stop,
            reason=reason,
            exam=exam,
            evaluations=scorer.used,
            paid=scorer.paid,
        )
        if not (exam and exam.passed):
            return journal, None
        return journal, Proposal(
            content=evolving.best.folder,
            name=trainee.name,
            base=trainee.live.ref if trainee.live else None,
            source=source_of(trainee.name),
            evidence=(evidence_of(exam), *(Evidence(kind="hunted", episode=id) for id in standard.episodes)),
            scope=Scope(agents=(trainee.name,)) if trainee.agent and not trainee.live else Scope(),
            model=evolver.plugins.model.name if has_model and evolver.plugins.model else "",
        )

    @contextmanager
    def _alone_with(self, name: str) -> Iterator[Trainee]:
        if self.evolver.rehearsing:
            raise EvolveError("A dry run trains nothing.")
        self._finish_forgetting()
        trainee = Trainee.named(self.evolver, name)
        trainee.require_concerned()
        try:
            with alone_with(self.evolver, name):
                yield trainee
        finally:
            self._finish_forgetting()

    def _finish_forgetting(self) -> None:
        if erase_derived(self.evolver):
            self.evolver.store.scrub()


def _as_plan(plan: Plan | str | PathLike[str] | None) -> Plan | Path | None:
    return plan if plan is None or isinstance(plan, Plan) else Path(plan)
