"""What every `EvolvedSkillStore` must do."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest

from evolve.errors import ConflictError
from evolve.model.deliveries import Delivery, Layer
from evolve.model.ledger import GENESIS, Event
from evolve.model.skills import Evidence, Link, SkillStatus, SkillTrustLevel, VersionStatus
from evolve.model.store import EvolvedSkillStore, Growth
from evolve.testing.samples import FAILURE, FOLDER, NOW, SKILL, Tally, episode, event, version


class StoreContract:
    """Needs a fixture `store`: a new, empty one for each test."""

    def test_an_exception_undoes_the_whole_transaction(self, store: EvolvedSkillStore) -> None:
        with suppress(KeyError), store.write() as tx:
            tx.skills.put(SKILL)
            tx.episodes.add([episode("a")])
            tx.records.put(Tally(key="k"))
            tx.ledger.append(event())
            raise KeyError
        with store.read() as tx:
            assert not any((tx.skills.get(SKILL.id), tx.episodes.get("a"), tx.records.get(Tally, "k")))
            assert tx.ledger.head().hash == GENESIS

    def test_a_reader_keeps_its_snapshot_and_blocks_no_writer(self, store: EvolvedSkillStore) -> None:
        with store.read() as reader:
            assert reader.episodes.count() == 0
            with store.write() as writer:
                writer.episodes.add([episode("a")])
            assert reader.episodes.count() == 0

    def test_a_rehearsal_sees_its_writes_and_leaves_none(self, store: EvolvedSkillStore) -> None:
        with store.rehearsal() as rehearsal:
            with rehearsal.write() as tx:
                tx.ledger.append(event())
            with suppress(KeyError), rehearsal.write() as tx:
                tx.ledger.append(event())
                raise KeyError
            with rehearsal.read() as tx:
                assert tx.ledger.head().position == 1
        with store.read() as tx:
            assert tx.ledger.head().position == 0

    def test_concurrent_writers_lose_nothing_and_keep_one_chain(self, store: EvolvedSkillStore) -> None:
        def count(_: int) -> None:
            with store.write() as tx:
                tally = tx.records.get(Tally, "k") or Tally(key="k")
                tx.records.put(tally.replace(total=tally.total + 1))
                tx.ledger.append(event())

        with ThreadPoolExecutor(8) as pool:
            list(pool.map(count, range(40)))
        with store.read() as tx:
            assert tx.records.get(Tally, "k") == Tally(key="k", revision=40, total=40)
            assert (tx.ledger.head().position, tx.ledger.flaw()) == (40, None)

    def test_ledger_entries_come_back_as_written(self, store: EvolvedSkillStore) -> None:
        with store.write() as tx:
            tx.ledger.append(event("a"), event("b"), event("a"))
        with store.read() as tx:
            entries = list(tx.ledger.entries())
            assert Event(**entries[1].model_dump(exclude={"position", "hash"})) == event("b")
            assert entries[-1].hash == tx.ledger.head().hash
            assert [entry.position for entry in tx.ledger.entries(after=1, subjects=["a"])] == [3]

    def test_a_version_keeps_every_field_byte_and_mode(self, store: EvolvedSkillStore) -> None:
        stored = version(evidence=(Evidence(kind="episode", episode="a", refs=("a.1",)),), signatures=("k",))
        with store.write() as tx:
            tx.skills.put(SKILL)
            tx.skills.add(stored, FOLDER)
        with store.read() as tx:
            assert tx.skills.named(SKILL.name) == SKILL
            assert tx.skills.history(SKILL.id) == [stored]
            assert tx.skills.folder(stored.digest).files == FOLDER.files
            for link, value in stored.links():
                assert [subject.version for subject in tx.skills.linked(link, value, "other")] == [stored]
            assert tx.skills.linked(Link.PARENT, "k") == []

    def test_only_the_standing_of_a_version_changes(self, store: EvolvedSkillStore) -> None:
        live = version(status=VersionStatus.LIVE, trust=SkillTrustLevel.VALIDATED)
        with store.write() as tx:
            tx.skills.put(SKILL)
            tx.skills.add(version(), FOLDER)
            tx.skills.update(live.replace(description="rewritten", digest="0"))
            assert [subject.version for subject in tx.skills.having(VersionStatus.LIVE)] == [live]

    def test_a_skill_shows_its_live_version_or_else_its_newest(self, store: EvolvedSkillStore) -> None:
        with store.write() as tx:
            tx.skills.put(SKILL)
            tx.skills.add(version(1), FOLDER)
            tx.skills.add(version(2), FOLDER)
            assert [subject.ref for subject in tx.skills.current()] == ["build@2"]
            tx.skills.put(SKILL.replace(live=1, status=SkillStatus.ACTIVE))
            assert [subject.ref for subject in tx.skills.current()] == ["build@1"]
            assert tx.skills.counts() == {"active": 1}

    def test_a_line_in_the_index_is_no_delivery(self, store: EvolvedSkillStore) -> None:
        with store.write() as tx:
            tx.skills.put(SKILL.replace(live=1, status=SkillStatus.ACTIVE))
            tx.skills.add(version(), FOLDER)
            for layer, undelivered in (Layer.INDEX, ["build"]), (Layer.BODY, []):
                key = f"s1@1/a/{layer}"
                tx.records.put(Delivery(key=key, episode="a", version="s1@1", layer=layer, at=NOW, tokens=1))
                assert tx.skills.undelivered() == undelivered

    def test_an_episode_grows_by_its_new_steps_only(self, store: EvolvedSkillStore) -> None:
        whole = episode("a", success=True)
        with store.write() as tx:
            tx.episodes.add([episode("a", steps=whole.steps[:2])])
            cursor = tx.episodes.position()
            assert tx.episodes.add([whole]) == [(whole.replace(steps=whole.steps[2:]), False)]
            assert tx.episodes.add([whole, whole.replace(id="a copy")]) == []
            assert tx.episodes.get("a") == whole
            assert [stored.id for stored in tx.episodes.all()] == ["a"]
            assert tx.episodes.growth("coder", cursor, tx.episodes.position()) == [Growth("a", 1, 0, 0)]

    def test_steps_are_found_in_order_and_in_their_own_episode(self, store: EvolvedSkillStore) -> None:
        steps = episode("a").steps
        aside = steps[2].replace(id="aside", thread="subagent")
        with store.write() as tx:
            tx.episodes.add([episode("a", steps=(*steps[:2], aside, steps[2])), episode("b")])
            assert tx.episodes.steps("a", ["a.3", "b.1", "a.1"]) == [steps[0], steps[2]]
            assert tx.episodes.following("a.1", 5) == list(steps[1:])

    def test_failures_count_in_learnable_episodes_only(self, store: EvolvedSkillStore) -> None:
        with store.write() as tx:
            tx.episodes.add([episode("b", 1), episode("a"), episode("own", agent="judge", learnable=False)])
            assert [seen.episode for seen in tx.episodes.sightings(FAILURE.key)] == ["a", "b"]
            assert [seen.episode for seen in tx.episodes.sightings(FAILURE.key, 1)] == ["b"]
            assert sorted(seen.episode for seen in tx.episodes.recurrences(["a"])) == ["a", "b"]
            assert tx.episodes.agents() == ["coder"]

    def test_good_calls_are_found_by_a_literal_word(self, store: EvolvedSkillStore) -> None:
        with store.write() as tx:
            tx.episodes.add([episode("old", -1), episode("a"), episode("other")])
            for word, steps in ("make test", ["a.3"]), ("Bash", ["a.3"]), ("make%", []):
                assert [seen.step.id for seen in tx.episodes.successes(["old", "a"], word, NOW)] == steps

    def test_erasing_leaves_a_chain_that_holds(self, store: EvolvedSkillStore) -> None:
        with store.write() as tx:
            tx.skills.put(SKILL)
            tx.skills.add(version(), FOLDER)
            tx.episodes.add([episode("a")])
            tx.records.put(Tally(key="k", episode="a"))
            tx.ledger.append(
                event("a").replace(detail={"seal": "1"}), event("b").replace(detail={"seal": "2"})
            )
            checkpoint, cursor = tx.ledger.head().hash, tx.episodes.position()
            tx.skills.erase(version())
            tx.episodes.erase("a")
            tx.records.erase("a")
            tx.ledger.erase(event("a").replace(action="test.forgotten", detail={}))
            tx.episodes.add([episode("b")])
        store.scrub()
        with store.read() as tx:
            assert not any((tx.skills.get(SKILL.id), tx.episodes.get("a"), tx.records.get(Tally, "k")))
            assert tx.ledger.flaw() is tx.skills.flaw() is None
            assert (tx.ledger.seals(), list(tx.skills.every())) == ({"b": "2"}, [])
            assert [tx.ledger.passes_through(hash) for hash in (checkpoint, "other")] == [True, False]
            assert tx.episodes.growth("coder", cursor, tx.episodes.position()) == [Growth("b", 2, 1, 0)]

    def test_expired_steps_keep_all_but_their_text(self, store: EvolvedSkillStore) -> None:
        prompt, failed, fix = episode("a").steps
        with store.write() as tx:
            tx.episodes.add([episode("a")])
            assert tx.episodes.expire(0, tx.episodes.position(), {fix.id}) == 2
            blanked = [step.replace(input={}, text="") for step in (prompt, failed)]
            assert tx.episodes.steps("a", ["a.1", "a.2", "a.3"]) == [*blanked, fix]

    def test_a_record_is_written_only_at_its_revision(self, store: EvolvedSkillStore) -> None:
        with store.write() as tx:
            first = tx.records.put(Tally(key="k"))
            second = tx.records.put(first.replace(total=1))
            for stale in (first, Tally(key="k")):
                with pytest.raises(ConflictError):
                    tx.records.put(stale)
            tx.records.delete(second)
            assert tx.records.get(Tally, "k") is None

    def test_records_are_found_by_literal_prefix_and_by_episode(self, store: EvolvedSkillStore) -> None:
        with store.write() as tx:
            for key in ("a%/2", "a%/1", "ab/1", "A%/1"):
                tx.records.put(Tally(key=key, episode=key[-1]))
            assert [tally.key for tally in tx.records.find(Tally, prefix="a%")] == ["a%/1", "a%/2"]
            assert [tally.key for tally in tx.records.find(Tally, episode="2")] == ["a%/2"]
            assert tx.records.find(Delivery) == []
