"""Random histories through the real gate, store and catalog."""

from contextlib import suppress
from tempfile import TemporaryDirectory

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test

from evolve import EvolveError, Evolver, SkillTrustLevel
from evolve.model.actors import Actor
from evolve.model.folders import File
from evolve.model.ledger import seal
from evolve.model.proposals import Merge, Proposal
from evolve.model.scans import Finding
from evolve.model.skills import STANDING, VersionStatus
from evolve.serve.catalog import Catalog
from evolve.testing.samples import FAILURE
from tests.builders import AGENT, APPROVING_REVIEWER, plugin, skill, store_episodes

NAMES = ["build-a", "build-b", "build"]
PERSON = Actor.person("tester")
ACTS = ["approve", "reject", "revoke", "rollback", "restore", "archive", "trust", "demote", "mark_stale"]
actors = st.sampled_from([AGENT, PERSON])
refs = st.builds(str.__add__, st.sampled_from(NAMES), st.sampled_from(["", "", "@1", "@2"]))


class Governed(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.home = TemporaryDirectory()
        self.evolver = Evolver.open(self.home.name, plugins=[plugin(scanners=[APPROVING_REVIEWER])])
        self.cited = {"evidence": store_episodes(self.evolver, "a"), "signatures": (FAILURE.key,)}
        self.evolver.submit(*(skill(name=name, **self.cited) for name in NAMES[:2]), actor=AGENT)
        self.written = {}
        self.revoked = set()
        self.approved = set()
        self.entries = []

    def teardown(self):
        self.evolver.close()
        self.home.cleanup()

    @rule(ref=refs, edit=st.integers(0, 3), actor=actors, doubtful=st.booleans())
    def submit(self, ref, edit, actor, doubtful):
        name, _, number = ref.partition("@")
        notes = File(path="references/notes.md", data=b"Note %d." % edit)
        concerns = (Finding(rule="doubt", reason="It looks odd."),) * doubtful
        fields = {
            "base": ref if number else None,
            "source": name,
            "concerns": concerns,
            "fix": "make " * edit,
        }
        self.evolver.submit(skill(f"Step {edit}.", name, notes, **self.cited, **fields), actor=actor)

    @rule()
    def merge(self):
        self.evolver.submit(Proposal(content=Merge(name="build"), merges=tuple(NAMES[:2])), actor=AGENT)

    @rule(act=st.sampled_from(ACTS), ref=refs, actor=actors)
    def govern(self, act, ref, actor):
        with suppress(EvolveError):
            with self.evolver.change(actor) as change:
                subject = getattr(change, act)(ref)
            if act == "approve" and actor is PERSON:
                self.approved.add(subject.version.id)

    @rule(ref=refs)
    def undo_an_archiving(self, ref):
        with suppress(EvolveError), self.evolver.change(PERSON) as change:
            before = change.archive(ref)
            assert change.restore(ref).version == before.version

    def versions(self, tx):
        return [version for subject in tx.skills.current() for version in tx.skills.history(subject.skill.id)]

    @invariant()
    def promise_1_only_what_passed_the_gate_is_served(self):
        with self.evolver.read() as tx:
            versions = self.versions(tx)
            served = {s.version.id: s.version for s in tx.skills.current() if s.is_served}
        self.revoked |= {version.id for version in versions if version.status is VersionStatus.REVOKED}
        with Catalog(self.home.name).read() as catalog:
            assert {listing.version for listing in catalog.of_kind("skill")} == served.keys()
        for id, version in served.items():
            assert id not in self.revoked
            assert version.trust >= SkillTrustLevel.VALIDATED
            assert not version.concerns or id in self.approved
        live = [version.skill for version in versions if version.status is VersionStatus.LIVE]
        assert len(live) == len(set(live))

    @invariant()
    def promise_3_no_version_changes_or_goes(self):
        with self.evolver.read() as tx:
            now = {
                v.id: (v.model_dump(exclude=STANDING), tx.skills.folder(v.digest).files)
                for v in self.versions(tx)
            }
        assert {id: now[id] for id in self.written} == self.written
        self.written = now

    @invariant()
    def promise_4_the_ledger_accounts_for_every_row(self):
        with self.evolver.read() as tx:
            entries = list(tx.ledger.entries())
            rows = [*self.versions(tx), *(subject.skill for subject in tx.skills.current())]
            assert tx.ledger.flaw() is None
        assert entries[: len(self.entries)] == self.entries
        self.entries = entries
        changes = (entry for entry in entries if entry.action != "gate.refused")
        assert {entry.subject: entry.detail["seal"] for entry in changes} == {
            row.id: seal(row) for row in rows
        }


def test_promises_1_3_and_4_hold_in_any_history():
    budget = settings(
        max_examples=15,
        stateful_step_count=25,
        deadline=None,
        derandomize=True,
        suppress_health_check=list(HealthCheck),
    )
    run_state_machine_as_test(Governed, settings=budget)
