"""The facade: `evolver.curation`."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from datetime import timedelta
from functools import cached_property, partial

from filelock import FileLock
from pydantic import AwareDatetime

from evolve.curate import trials
from evolve.curate.actions import follow
from evolve.curate.applications import catch_up
from evolve.curate.betting import Conclusion
from evolve.curate.facts import Facts
from evolve.curate.impact import Impact, measure
from evolve.curate.library import StoredLibrary, is_learned, is_protected
from evolve.curate.report import Deed, Report
from evolve.curate.scorer import SkillQualityScorer
from evolve.curate.settings import CurationSettings, TrialSettings
from evolve.curate.trials import JUDGE, Trial
from evolve.errors import EvolveError
from evolve.gate.gate import Gate
from evolve.gate.names import resolve, successor
from evolve.home import create
from evolve.ingest.spool import drain
from evolve.model.curation import Advice, Curator, Score
from evolve.model.skills import SkillTrustLevel, SkillVersion, VersionStatus
from evolve.model.store import Transaction
from evolve.model.value import Record
from evolve.text.redaction import redact
from evolve.workspace import Workspace


class LastRun(Record):
    namespace = "evolve.curation"

    key: str = "last"
    at: AwareDatetime


def advice_of(curator: Curator, library: StoredLibrary) -> list[Advice]:
    return [Advice.model_validate(each) for each in curator.advise(library)]


class Curation:
    def __init__(self, workspace: Workspace, gate: Gate) -> None:
        self._workspace = workspace
        self._gate = gate

    @cached_property
    def scorer(self) -> SkillQualityScorer:
        return SkillQualityScorer.load(self._workspace.home)

    # Measuring

    def score(self, name: str) -> Score | None:
        """None if the skill has no live version."""
        with self._caught_up() as tx:
            subject = resolve(tx, name.partition("@")[0])
            facts = Facts(tx, self._workspace.now(), subject)
            return facts.score(subject, self.scorer) if subject.skill.live else None

    def impact(self, name: str | None = None) -> list[Impact]:
        """Counts, score and trial for every served version, or for the one named."""
        with self._caught_up() as tx:
            facts = Facts(tx, self._workspace.now(), successor(tx, name) if name else None)
            tried = {trial.key: trial for trial in tx.records.find(Trial)}
            subjects = (subject for subject in facts.subjects if name or subject.is_served)
            return [measure(facts, s, self.scorer, tried.get(s.version.id)) for s in subjects]

    def note_uses(self) -> None:
        """Look for applied fixes in the new steps. This must happen before their text expires."""
        with self._workspace.write() as tx:
            catch_up(tx)

    # Trials

    def start_trial(self, name: str) -> SkillVersion:
        """Starting one that runs already changes nothing, and one that was stopped carries on."""
        with self._gate.change() as change:
            subject = resolve(change.tx, name)
            if reason := trials.obstacle(change.tx, subject):
                raise EvolveError(reason)
            trials.start(change, subject, self._trial_settings.share)
            return resolve(change.tx, subject.ref)

    def stop_trial(self, name: str) -> SkillVersion:
        with self._gate.change() as change:
            subject = resolve(change.tx, name)
            if not subject.version.withheld:
                raise EvolveError(f"{subject.ref} is not on trial. `evolve trial` lists the trials.")
            return change.withhold(subject.ref, 0, "It was stopped.")

    def trials(self) -> list[tuple[SkillVersion, Trial]]:
        """Running and ended, as of the last look."""
        with self._workspace.read() as tx:
            found = ((tx.skills.version(trial.key), trial) for trial in tx.records.find(Trial))
            return sorted(((s, trial) for s, trial in found if s), key=lambda pair: pair[0].name)

    def nominated(self) -> list[SkillVersion]:
        """The served versions that a trial has shown to help, and that are not TRUSTED yet."""
        helpful = (s for s, trial in self.trials() if trial.bets.conclusion is Conclusion.HELPS)
        return [s for s in helpful if s.is_served and s.version.trust < SkillTrustLevel.TRUSTED]

    def judge_trials(self) -> list[Deed]:
        """Look at the running trials and act on their verdicts; start those that the settings ask for."""
        drain(self._workspace)
        settings = self._trial_settings
        running = [s.version.id for s, _ in self.trials() if s.is_served and s.version.withheld]
        due = self._due_for_trial() if settings.learned else []
        if not (running or due):
            return []
        deeds: list[Deed] = []
        with self._gate.change(JUDGE) as change:
            for id in running + due:
                subject = change.tx.skills.version(id)
                if not (subject and subject.is_served):
                    continue
                if subject.version.withheld:
                    deeds += filter(None, [trials.look(change, subject, settings)])
                elif not change.tx.records.get(Trial, id):
                    until = self._workspace.now() + timedelta(days=settings.days)
                    trials.start(change, subject, settings.share, until)
                    reason = f"It is withheld from {settings.share:.0%} of episodes."
                    deeds.append(Deed(skill=subject.name, action="start-trial", reason=reason))
        return deeds

    # Curating

    def run(self) -> Report:
        """Judge the trials, ask each curator, and follow its advice."""
        with self._one_at_a_time():
            return self._run()

    def run_if_due(self) -> Report | None:
        """For a caller with no schedule of its own."""
        if self._workspace.relay:
            return None
        every = timedelta(hours=CurationSettings.load(self._workspace.home).every_hours)
        with self._one_at_a_time():
            with self._workspace.read() as tx:
                last = tx.records.get(LastRun, "last")
            # `abs`, since a run with its clock in the future must not put off all the others.
            return (
                self._run() if every and (not last or abs(self._workspace.now() - last.at) >= every) else None
            )

    def _run(self) -> Report:
        workspace = self._workspace
        deeds, problems = self.judge_trials(), []
        self.note_uses()
        library = StoredLibrary(workspace, self.scorer)
        considered = len(library.skills)
        for curator in workspace.plugins.curators:
            try:
                advice = workspace.patiently(partial(advice_of, curator, library))
            except Exception as error:
                problems.append(redact(f"The curator {curator.name} failed: {error or repr(error)}"))
                continue
            deeds += follow(self._gate, library, advice)
        problems += [fault for (_, kind), fault in workspace.plugins.faults.items() if kind == "curators"]
        report = Report(
            at=workspace.now(), considered=considered, actions=tuple(deeds), problems=tuple(problems)
        )
        with workspace.write() as tx:
            last = tx.records.get(LastRun, "last")
            tx.records.put(LastRun(at=report.at, revision=last.revision if last else 0))
        return report if workspace.rehearsing else report.saved(workspace.home)

    @cached_property
    def _trial_settings(self) -> TrialSettings:
        return TrialSettings.load(self._workspace.home)

    def _due_for_trial(self) -> list[str]:
        with self._workspace.read() as tx:
            tried = {trial.key for trial in tx.records.find(Trial)}
            new = (s for s in tx.skills.having(VersionStatus.LIVE) if s.version.id not in tried)
            learned = (s for s in new if not is_protected(s) and is_learned(tx, s))
            return [subject.version.id for subject in learned if not trials.obstacle(tx, subject)]

    @contextmanager
    def _caught_up(self) -> Iterator[Transaction]:
        drain(self._workspace)
        self.note_uses()
        with self._workspace.read() as tx:
            yield tx

    def _one_at_a_time(self) -> AbstractContextManager[object]:
        if self._workspace.rehearsing:
            return nullcontext()
        create(self._workspace.home)
        return FileLock(self._workspace.home / "curation.lock")
