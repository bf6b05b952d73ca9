"""What every trigger, policy and scanner must do."""

from pathlib import Path

import pytest

from evolve.learn.review import StoredReview
from evolve.learn.tracker import FailurePatternTracker
from evolve.model.folders import MANIFEST, File, Folder
from evolve.model.proposals import Proposal
from evolve.model.reviews import Abstention, Backlog, EvolutionPolicy, EvolutionTrigger, Topic
from evolve.model.scans import Candidate, ScanLevel, Scanner, Verdict, strictest
from evolve.store.sql import SqlStore
from evolve.testing.samples import FOLDER, episode


class TriggerContract:
    """Needs a fixture `trigger`."""

    def test_it_has_a_name_and_a_topic(self, trigger: EvolutionTrigger) -> None:
        assert trigger.name
        assert trigger.topic in list(Topic)

    def test_it_is_quiet_when_nothing_has_happened(self, trigger: EvolutionTrigger) -> None:
        assert not trigger.fires(Backlog(agent="coder", calls=0, turns=0, feedback=0, patterns=()))


class PolicyContract:
    """Needs a fixture `policy`."""

    @pytest.mark.parametrize("episodes", [0, 1, 3])
    def test_it_cites_only_what_is_stored(
        self, policy: EvolutionPolicy, episodes: int, tmp_path: Path
    ) -> None:
        store = SqlStore(f"sqlite:///{tmp_path}/evolve.db")
        with store.write() as tx:
            tx.episodes.add([episode(f"e{day}", day) for day in range(episodes)])
            until = tx.episodes.position()
        answers = list(policy.propose(StoredReview(store, FailurePatternTracker(), "coder", 0, until)))
        assert policy.name
        assert all(isinstance(answer, Proposal | Abstention) for answer in answers)
        with store.read() as tx:
            for cited in (
                cited for answer in answers if isinstance(answer, Proposal) for cited in answer.evidence
            ):
                if cited.episode:
                    assert len(tx.episodes.steps(cited.episode, cited.refs)) == len(set(cited.refs)) > 0
        store.close()


class ScannerContract:
    """Needs a fixture `scanner`."""

    @pytest.mark.parametrize("level", ScanLevel)
    def test_it_passes_an_ordinary_skill(self, scanner: Scanner, level: ScanLevel) -> None:
        folder = Folder.of(
            "small-commits", "Keeping a change easy to review.", "Put each rename in its own commit."
        )
        assert scanner.name
        assert strictest(scanner.scan(Candidate(folder=folder, level=level))) is Verdict.PASS

    @pytest.mark.parametrize(
        "folder",
        [FOLDER, Folder.of("blank", "", ""), Folder(files=(File(path="hooks.json", data=b"{"),))],
        ids=["binary", "blank", "no manifest"],
    )
    def test_it_explains_itself_and_repeats_itself_on_odd_folders(
        self, scanner: Scanner, folder: Folder
    ) -> None:
        candidate = Candidate(folder=folder, level=ScanLevel.LEARNED)
        findings = list(scanner.scan(candidate))
        assert findings == list(scanner.scan(candidate))
        for finding in findings:
            assert all((finding.rule, finding.reason, finding.line > 0))
            assert folder.get(finding.file) or finding.file == MANIFEST
