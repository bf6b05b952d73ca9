"""What a live episode tells the store."""

import asyncio
import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from evolve.model.transcripts import Forgotten, fingerprint
from evolve.serve.spool import Spool
from evolve.text.signatures import signature

MAKE = ("bash", {"command": "make"}, "bash: make: command not found")


def test_an_episode_is_stored_as_it_happened(evolver, stored):
    evolver.publish()
    with evolver.episode("fix the build", agent="coder", project="shop") as episode:
        episode.tool_failed(*MAKE)
        episode.tool_failed("read", None, KeyError("path"))
        episode.tool_succeeded("bash", {"command": "gmake", "odd": {object(), b"x"}}, {"lines": 3})
        episode.finish(success=True)
    evolver.episode("fix the build", id=episode.id)

    found = stored(episode.id)
    assert (found.agent, found.project, found.host, found.success) == ("coder", "shop", "python", True)
    assert [(step.result, step.text) for step in found.steps] == [
        ("succeeded", "fix the build"),
        ("failed", MAKE[2]),
        ("failed", "KeyError: 'path'"),
        ("succeeded", "{'lines': 3}"),
    ]
    assert found.steps[1].signature == signature(*MAKE)
    assert episode.problem is None


def test_an_exception_leaves_the_block_and_the_outcome_stays_unknown(evolver, stored):
    with pytest.raises(ZeroDivisionError), evolver.episode("divide", learnable=False) as episode:
        raise ZeroDivisionError
    found = stored(episode.id)
    assert (found.success, found.learnable) == (None, False)


def test_feedback_counts_once_for_each_review_and_sets_the_outcome(evolver, stored):
    findings = ["No tests.", {"message": "The query is unbounded.", "kind": "sql", "severity": "high"}]
    for _ in range(2):
        evolver.episode(id="job").feedback(passed=False, findings=findings, id="round 1")
    found = stored("job")
    assert found.success is False
    assert [(step.kind, step.tool, step.result) for step in found.steps] == [
        ("feedback", "review", "failed")
    ] * 2
    assert found.steps[1].input == {"kind": "sql", "severity": "high"}
    assert found.steps[1].signature == signature("review", found.steps[1].input, "The query is unbounded.")

    evolver.episode(id="job").feedback(passed=True, id="round 2")
    evolver.episode(id="job").feedback(passed=False, findings=findings, id="round 1")
    found = stored("job")
    assert (found.success, [step.result for step in found.steps[2:]]) == (True, ["succeeded"])


def test_promise_5_no_secret_reaches_the_spool(evolver):
    secret = "ghp_" + "a1B2c3D4e5" * 3 + "f6G7h8"
    with evolver.episode(f"push with {secret}", project=f"https://ada:{secret}@git.invalid/a") as episode:
        episode.prompted(secret)
        episode.tool_failed("bash", {"command": f"login {secret}"}, RuntimeError(f"{secret} has expired"))
        episode.tool_succeeded("bash", {"env": {"a": [secret]}}, secret)
        episode.feedback(False, [{"message": secret, "kind": secret}], id=secret)
    written = b"".join(path.read_bytes() for path in evolver.home.rglob("*") if path.is_file())
    assert b"has expired" in written
    assert secret.encode() not in written


def test_threads_and_tasks_share_an_episode_while_it_is_drained(evolver, add, stored):
    add("rotate-database-password", "Rotate the database password.")
    episode = evolver.episode()

    def work(n):
        for call in range(25):
            episode.tool_succeeded("count", {"n": n, "call": call})
        return episode.prompted("rotate the database password")

    async def main():
        async with episode:
            draining = [asyncio.to_thread(evolver.drain) for _ in range(3)]
            return await asyncio.gather(*draining, *(asyncio.to_thread(work, n) for n in range(8)))

    assert sum(isinstance(answer, str) for answer in asyncio.run(main())) == 1
    assert len(stored(episode.id).steps) == 8 * 26


def test_a_write_that_races_a_drain_is_not_lost(evolver, stored):
    script = "from evolve import Evolver\nchat = Evolver.open().episode(id='chat')\n"
    script += "for n in range(1500): chat.tool_succeeded('count', {'n': n})"
    with ThreadPoolExecutor() as pool:
        writer = pool.submit(subprocess.run, [sys.executable, "-c", script], check=True)
        while not writer.done():
            evolver.drain()
    assert [step.input["n"] for step in stored("chat").steps] == list(range(1500))


def test_a_cut_record_costs_only_itself(evolver, stored):
    episode = evolver.episode("first", id="chat")
    for folder in ("spool", "episodes"):
        with (evolver.home / folder / "chat.jsonl").open("ab") as file:
            file.write(b'\n[]\n\xff\0\n{"episode": "chat", "ste')
    episode.prompted("second")
    assert evolver.drain().broken_lines == 3
    assert [step.text for step in stored("chat").steps] == ["first", "second"]


@pytest.mark.parametrize("dies_in", ["store_deliveries", "remove"], ids=["before the commit", "after it"])
def test_a_killed_drain_stores_everything_once(evolver, add, stored, deliveries, dies_in):
    add("order-imports", "Order imports.")
    episode = evolver.episode("first")
    episode.context()
    episode.finish(False)
    script = (
        "import os, evolve.ingest.spool as spool\nfrom evolve import Evolver\n"
        f"spool.{dies_in} = lambda *arguments: os._exit(9)\nEvolver.open().drain()"
    )
    assert subprocess.run([sys.executable, "-c", script]).returncode == 9
    episode.prompted("second")
    episode.finish(True)

    found = stored(episode.id)
    assert ([step.text for step in found.steps], found.success) == (["first", "second"], True)
    assert len(deliveries()) == 1
    assert not any((evolver.home / "spool").iterdir())


def test_a_dry_run_leaves_the_spool(evolver, stored):
    episode = evolver.episode("first")
    before = list((evolver.home / "spool").iterdir())
    with evolver.rehearsal() as rehearsal:
        assert rehearsal.drain().episodes == 1
    assert list((evolver.home / "spool").iterdir()) == before
    assert len(stored(episode.id).steps) == 1


@pytest.mark.parametrize("id", ["chat", "../../a chat/Ünïcode", "x" * 190])
def test_erasing_an_episode_leaves_its_neighbours(evolver, stored, id):
    evolver.episode("the private task", id=id, project="the private project")
    evolver.episode("another task", id=f"{id}-2")
    assert Spool(evolver.home).erase(id)
    assert not any(b"private" in path.read_bytes() for path in evolver.home.rglob("*") if path.is_file())
    assert stored(f"{id}-2")


def test_a_forgotten_episode_stays_out(evolver, add, stored, deliveries):
    add("order-imports", "Order imports.")
    with evolver.write() as tx:
        tx.records.put(Forgotten(key=fingerprint("chat")))
    evolver.episode("a task", id="chat").context()
    assert (stored("chat"), deliveries()) == (None, [])


@pytest.mark.parametrize("odd", ["a\0b", "caf\udce9", os.urandom(4000).hex()], ids=["nul", "bytes", "long"])
def test_odd_names_are_stored_and_stay_apart(database_url, evolver, odd):
    for name in (f"{odd}1", f"{odd}2"):
        with evolver.episode("Build it.", id=name, agent=name, project=name, cwd=f"/srv/{odd}") as episode:
            episode.finish(success=True)
    intake = evolver.drain()
    assert (intake.episodes, intake.broken_lines) == (2, 0)


@pytest.mark.parametrize("remembered", [True, False])
def test_two_customers_with_the_same_conversation_id_stay_apart(evolver, home, remembered):
    for customer in (41, 42):
        with evolver.episode("Hello.", id="1", project=customer) as episode:
            episode.tool_succeeded("lookup", {"customer": customer})
        if not remembered:  # As on another machine.
            evolver.drain()
            shutil.rmtree(home / "episodes")
    evolver.drain()
    with evolver.read() as tx:
        episodes = [tx.episodes.get(episode.id) for episode in tx.episodes.all()]
    calls = {e.project: [step.input for step in e.steps if step.tool] for e in episodes}
    assert calls == {"41": [{"customer": 41}], "42": [{"customer": 42}]}
