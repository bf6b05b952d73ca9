"""Evolving: edit the weakest dimension, keep what scores higher, and breed variants after a stall.

Given the same evaluations and model answers it takes the same path, and both are stored. So a run resumes
by starting again.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from evolve.model.folders import Folder
from evolve_training.benchmark import Benchmark, Split, Task
from evolve_training.candidates import EXAMPLES_PER_EDIT, Candidate, Change
from evolve_training.checks import FULL
from evolve_training.revision import Practice, Reviser
from evolve_training.runs import Stop, Trial
from evolve_training.scores import Marks, by_dimension, score, weakest_first
from evolve_training.scoring import BudgetSpentError, Scorer
from evolve_training.settings import TrainingSettings

STALL = 3
SMALL_GAIN = 2
MAX_PRACTICE = 40


@dataclass
class Entrant:
    change: Change
    folder: Folder
    marks: dict[Task, Marks]

    @property
    def candidate(self) -> Candidate:
        return self.change.candidate


class Evolving:
    def __init__(
        self,
        seed: Folder,
        bars: Sequence[Benchmark],
        scorer: Scorer,
        reviser: Reviser,
        settings: TrainingSettings,
        tell: Callable[[Trial, Folder], None],
    ) -> None:
        self._seed, self._bars, self._scorer, self._reviser = seed, bars, scorer, reviser
        self._settings, self._tell = settings, tell
        self._benchmark = bars[-1]
        self._practice = self._benchmark.split(Split.TRAIN)
        self._selection = self._benchmark.split(Split.SELECT)
        # The best of many tries flatters itself, so aim halfway from the pass line to full marks.
        self._goal = (self._benchmark.pass_line + FULL) / 2
        self._count = 0
        self.best = self._enter(Change(reviser.seed, "the starting skill"))

    @property
    def passes(self) -> bool:
        """Whether the best version has earned an exam."""
        return bool(self.best.marks) and self._score(self.best) >= self._benchmark.pass_line

    def run(self) -> Stop:
        try:
            self._mark([self.best], self._selection)
            self._record(self.best, kept=True)
            return self._climb()
        except BudgetSpentError:
            return Stop.BUDGET

    def _climb(self) -> Stop:
        small_changes = failed_breedings = 0
        for _ in range(self._settings.iterations):
            before = self._score(self.best)
            if small_changes < STALL:
                failures, practised = self._practise()
                if min(before, practised) >= self._goal:
                    return Stop.GOAL
                edited = self._edit(failures)
                small = self._score(self.best) - before < SMALL_GAIN
                small_changes = (small_changes + 1) * small if edited else STALL
            elif self.passes:
                return Stop.GOAL
            else:
                dimensions, count = self._benchmark.dimensions, self._settings.variants
                self._contest(self._reviser.breed(self.best.candidate, dimensions, count))
                escaped = self._score(self.best) - before >= SMALL_GAIN
                small_changes, failed_breedings = (0, 0) if escaped else (STALL, failed_breedings + 1)
                if failed_breedings == self._settings.breedings:
                    return Stop.PLATEAU
        return Stop.ITERATIONS

    def _practise(self) -> tuple[list[Practice], float]:
        """Do training tasks until there are enough failures to learn from. Each call starts further on."""
        tasks = [task for task in self._practice if task not in self.best.candidate.examples][:MAX_PRACTICE]
        done: list[Practice] = []
        failures: list[Practice] = []
        for start in range(0, len(tasks), EXAMPLES_PER_EDIT):
            batch = tasks[start : start + EXAMPLES_PER_EDIT]
            done += map(Practice, batch, self._scorer([(self.best.folder, task) for task in batch]))
            failures = [each for each in done if min(each.evaluation.marks.values()) < FULL]
            if len(failures) >= EXAMPLES_PER_EDIT and score(self._bars, _marks(done)) < self._goal:
                break
        used = {each.task for each in done}
        self._practice.sort(key=lambda task: task in used)
        return failures, score(self._bars, _marks(done)) if done else FULL

    def _edit(self, failures: Sequence[Practice]) -> bool:
        means = by_dimension(list(self.best.marks.values()))
        weakest = weakest_first(self._benchmark.dimensions, means)
        if change := self._reviser.edit(self.best.candidate, weakest, failures):
            self._contest([change])
            if self.best.change is not change:
                self._reviser.reject(change, self.best.candidate)
        return change is not None

    def _contest(self, changes: Sequence[Change]) -> None:
        """Score them side by side: first where the best loses points, then those that can still win."""
        entrants = [self._enter(change) for change in changes]
        lost = [task for task, marks in self.best.marks.items() if min(marks.values()) < FULL]
        self._mark(entrants, lost)
        self._mark([entrant for entrant in entrants if self._can_win(entrant)], self._selection)
        winner = max(filter(self._can_win, entrants), key=self._score, default=None)
        for entrant in entrants:
            self._record(entrant, kept=entrant is winner)
        self.best = winner or self.best

    def _can_win(self, entrant: Entrant) -> bool:
        # Past the pass line the selection has little left to tell, so mending training tasks is enough.
        theirs, best = self._score(entrant), self._score(self.best)
        return theirs > best or (theirs == best and self.passes)

    def _score(self, entrant: Entrant) -> float:
        """With full marks for each selection task that it has not done yet."""
        full = {dimension.name: FULL for dimension in self._benchmark.dimensions}
        return score(self._bars, [entrant.marks.get(task, full) for task in self._selection])

    def _enter(self, change: Change) -> Entrant:
        return Entrant(change, change.candidate.folder(self._seed), {})

    def _mark(self, entrants: Sequence[Entrant], tasks: Sequence[Task]) -> None:
        jobs = [(entrant, task) for entrant in entrants for task in tasks]
        evaluations = self._scorer([(entrant.folder, task) for entrant, task in jobs])
        for (entrant, task), evaluation in zip(jobs, evaluations, strict=True):
            entrant.marks[task] = evaluation.marks

    def _record(self, entrant: Entrant, *, kept: bool) -> None:
        complete = len(entrant.marks) == len(self._selection)
        trial = Trial(
            number=self._count,
            change=entrant.change.summary,
            score=self._score(entrant),
            complete=complete,
            dimensions=by_dimension(list(entrant.marks.values())) if complete else {},
            kept=kept,
            evaluations=self._scorer.used,
        )
        self._count += 1
        self._tell(trial, entrant.folder)


def _marks(done: Sequence[Practice]) -> list[Marks]:
    return [each.evaluation.marks for each in done]
