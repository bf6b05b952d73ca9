import os
import subprocess

import pytest

from evolve import Evolver, hookimpl
from evolve.ingest.discovery import host_logs
from evolve.ingest.pipeline import PARALLEL, Intake
from evolve.model.transcripts import OWN_WORK, Call, Conversation, Forgotten
from tests.ingest.logs import ERROR, Claude, Codex, atif, chat, save

TOKEN = "ghp" + "_q7Zr2LwX9vKm4TnB8cYd3HsJ6fGp5NeA1uVx"


def test_reading_again_or_a_copy_counts_nothing_twice(database_url, read, evolver, tmp_path):
    log = Claude().repair()
    assert read(log.save(tmp_path / "a")) == Intake(
        files=1, episodes=1, failures=1, calls=2, hosts={"claude-code": 1}
    )
    assert read(tmp_path) == Intake()
    assert read(log.save(tmp_path / "b")) == Intake(files=1)
    assert read(log.run("ls").save(tmp_path / "a")) == Intake(files=1, calls=1)
    with evolver.read() as tx:
        assert [entry.action for entry in tx.ledger.entries(subjects=["s1"])] == [
            "episode.stored",
            "episode.grew",
        ]


@pytest.mark.parametrize("log", [Claude().repair(), Codex().repair()], ids=["claude-code", "codex"])
def test_a_file_may_be_read_at_any_point_of_its_growth(read, stored, tmp_path, log):
    for length in [*range(1, len(log.bytes), 97), len(log.bytes)]:
        (tmp_path / "log").write_bytes(log.bytes[:length])
        read(tmp_path)
    [episode] = stored()
    assert [step.text for step in episode.steps] == ["fix the build", f"Exit code 2\n{ERROR}", "done"]


def test_a_beginning_adds_nothing_but_a_file_that_parts_from_it_does(read, tmp_path):
    def opening():
        return Claude().run("cat big", "word " * 9000)

    opening().save(tmp_path / "a")
    opening().run("make check", ERROR, error=True).run("ls").save(tmp_path / "b")
    opening().use(id="other", command="pwd").result("/", id="other").save(tmp_path / "c")
    intake = read(tmp_path)
    assert (intake.files, intake.calls, intake.failures) == (3, 4, 1)
    assert read(tmp_path).files == 0


def test_a_large_input_is_read_whole_by_the_command(stored, tmp_path):
    for session in "abcde":
        Claude(session).repair().run("cat big", "word " * (PARALLEL // 20)).save(tmp_path / session)
    (tmp_path / "notes").write_text("Hello")
    done = subprocess.run(["evolve", "learn", tmp_path], capture_output=True, text=True, check=True)
    assert "notes" in done.stdout + done.stderr
    assert [(episode.id, len(episode.steps)) for episode in stored()] == [(id, 4) for id in "abcde"]


def test_progress_ends_at_the_total(read, tmp_path):
    size = sum(Claude(name).repair().save(tmp_path / name).stat().st_size for name in "ab")
    told = []
    read(tmp_path, progress=lambda *figures: told.append(figures))
    assert told == [(size // 2, size), (size, size)]


def test_evolves_own_work_is_not_learnable(read, stored, tmp_path):
    Claude("own").prompt(f"{OWN_WORK} Review this.").save(tmp_path / "a")
    Claude("talk").prompt(f"What does {OWN_WORK} mean?").save(tmp_path / "b")
    read(tmp_path, project="shop")
    assert [(e.id, e.learnable, e.project) for e in stored()] == [
        ("own", False, "shop"),
        ("talk", True, "shop"),
    ]


def test_what_was_forgotten_is_not_read_back(read, stored, evolver, tmp_path):
    log, fork = Claude().repair(), Claude("s2")
    fork.lines = [{**line, "sessionId": "s2"} for line in log.lines]
    with Evolver.open(tmp_path / "elsewhere") as other:
        other.learn(log.save(tmp_path / "a"))
        with other.read() as tx:
            tombstones = Forgotten.covering(tx.episodes.get("s1"))
    with evolver.write() as tx:
        for tombstone in tombstones:
            tx.records.put(tombstone)
    read(log.run("pwd").save(tmp_path / "a"), fork.run("ls").save(tmp_path / "b"))
    assert [(episode.id, len(episode.steps)) for episode in stored()] == [("s2", 1)]


def test_a_third_partys_reader_is_redacted_and_contained(home, tmp_path):
    class Lines:
        name = "lines"

        def recognises(self, source):
            return source.path.suffix == ".log"

        def read(self, source):
            entries = [Call(id="1", tool="sh", output=line.decode("ascii")) for line in source.lines()]
            yield Conversation(host="lines", entries=entries)

        @hookimpl
        def evolve_readers(self):
            return [self]

    (tmp_path / "a.log").write_text(f"Error: bad {TOKEN}")
    (tmp_path / "b.log").write_text("é")
    with Evolver.open(home, plugins=[Lines()]) as evolver:
        [skipped] = evolver.learn(tmp_path).intake.skipped
        with evolver.read() as tx:
            [episode] = tx.episodes.all()
            [step] = tx.episodes.get(episode.id).steps
    assert (step.text, step.result) == ("Error: bad [REDACTED]", "failed")
    assert "UnicodeDecodeError" in skipped.reason


def test_the_hosts_logs_are_found(tmp_path, monkeypatch):
    assert host_logs() == []
    os.makedirs(claude := os.path.expanduser("~/.claude/projects"))
    (tmp_path / "sessions").mkdir()
    monkeypatch.setenv("CODEX_HOME", str(tmp_path))
    assert list(map(str, host_logs())) == [claude, str(tmp_path / "sessions")]


def test_promise_5_field_report_8_a_token_is_kept_nowhere(cli, home, tmp_path):
    for session in "abc":
        log = Claude(session).prompt(f"Deploy with {TOKEN}")
        log.line("assistant", [{"type": "thinking", "thinking": f"I will pass {TOKEN}"}])
        log.run(f"deploy --dry {TOKEN}", f"Exit code 2\nerror: unknown flag --dry for {TOKEN}", error=True)
        log.run(f"deploy --dry-run {TOKEN}", f"ok {TOKEN}").save(tmp_path / session)
    remote = {"repository_url": f"https://me:{TOKEN}@git.invalid/shop"}
    Codex(git=remote).prompt(TOKEN).run(f"echo {TOKEN}", 1, TOKEN).save(tmp_path / "codex")
    save(tmp_path / "chat", chat(f"Error: {TOKEN}", closing=TOKEN))
    save(tmp_path / "atif", atif(TOKEN, agent={"name": TOKEN}))

    learned = cli("learn", tmp_path, "--json")
    assert learned.json["episodes"] == 6
    shown = [learned, cli("patterns", "--json"), cli("list", "--all", "--json")]
    shown += [cli("show", skill["name"]) for skill in learned.json["skills"]]
    kept = b"".join(path.read_bytes() for path in home.rglob("*") if path.is_file())
    assert b"Deploy with [REDACTED]" in kept
    assert TOKEN[4:16].lower() not in (kept.decode("latin-1") + str(shown)).lower()
