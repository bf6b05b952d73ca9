import json
import os

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from evolve.errors import NotFoundError
from evolve.ingest.files import LIMIT
from tests.ingest.logs import ERROR, Claude, Codex, atif, chat

CLEAN = {
    "claude-code": Claude().repair().bytes,
    "codex": Codex().repair().bytes,
    "chat": json.dumps(chat("Error: full", "booked"), indent=1).encode(),
    "atif": json.dumps(atif(), indent=1).encode(),
}


@pytest.mark.parametrize("host", CLEAN)
def test_a_bom_crlf_and_blank_lines_change_nothing(read, tmp_path, host):
    (tmp_path / "saved").write_bytes(b"\xef\xbb\xbf\r\n" + CLEAN[host].replace(b"\n", b"\r\n\r\n"))
    intake = read(tmp_path)
    assert (intake.hosts, intake.calls, intake.broken_lines) == ({host: 1}, 2, 0)
    (tmp_path / "clean").write_bytes(CLEAN[host])
    assert read(tmp_path).calls == 0


@pytest.mark.parametrize("host", ["claude-code", "codex"])
def test_broken_cut_and_unknown_lines_are_skipped_and_counted(read, tmp_path, host):
    junk = [
        b'of a line"}',
        b"\xff\xfe",
        b"[1, 2]",
        b'{"type": 5}',
        b"[" * 9999,
        b'{"type": "new"}',
        b'{"type": "us',
    ]
    (tmp_path / "log").write_bytes(b"\n".join(junk[:3]) + b"\n" + CLEAN[host] + b"\n".join(junk[3:]))
    intake = read(tmp_path)
    assert (intake.calls, intake.broken_lines, intake.skipped) == (2, len(junk), ())


def test_half_an_emoji_a_nul_or_a_bad_byte_costs_no_step(database_url, read, stored, tmp_path):
    log = Claude().run("echo \0", "cut \ud83d", error=True).use(n=float("nan")).result("cafe")
    (tmp_path / "log").write_bytes(log.bytes.replace(b"cafe", b"caf\xe9"))
    assert read(tmp_path).broken_lines == 0
    assert [step.text for step in stored()[0].steps] == ["cut ?", "caf\ufffd"]


def test_what_is_no_transcript_is_named_and_its_neighbours_are_read(read, tmp_path):
    (tmp_path / "empty").touch()
    (tmp_path / "notes.md").write_text("# Notes")
    (tmp_path / "package.json").write_text('{\n"name": "shop"\n}')
    (tmp_path / "cut.json").write_bytes(CLEAN["chat"][:-40])
    (tmp_path / "wide.jsonl").write_bytes(CLEAN["codex"].decode().encode("utf-16"))
    (tmp_path / "dangling").symlink_to("gone")
    (tmp_path / "loop").symlink_to(tmp_path)
    os.mkfifo(tmp_path / "pipe")
    (tmp_path / os.fsdecode(b"good\xff")).write_bytes(CLEAN["codex"])
    intake = read(tmp_path)
    assert intake.episodes == 1
    assert {os.path.basename(skipped.path): skipped.reason for skipped in intake.skipped} == {
        "empty": "empty",
        "notes.md": "not a transcript in a known format",
        "package.json": "not a transcript in a known format",
        "cut.json": "not valid JSON",
        "wide.jsonl": "not UTF-8 text",
        "dangling": "cannot be read: No such file or directory",
        "pipe": "not a regular file",
    }


def test_a_missing_path_is_an_error_before_anything_is_read(read, stored, tmp_path):
    with pytest.raises(NotFoundError, match="no file or folder at"):
        read(Claude().repair().save(tmp_path / "log"), tmp_path / "gone")
    assert stored() == []


def test_a_line_past_the_limit_is_refused_and_the_rest_is_read(read, tmp_path):
    with open(tmp_path / "log", "wb") as file:
        file.write(CLEAN["claude-code"])
        file.seek(LIMIT + 1, os.SEEK_CUR)
        file.write(b"\n" + Claude("s2").run("make check", ERROR, error=True).bytes)
    intake = read(tmp_path)
    assert (intake.failures, intake.broken_lines) == (2, 1)
    assert "64 MiB" in intake.skipped[0].reason


WORDS = st.sampled_from(
    ["", "\0", "\ud800", "user", "text", "tool_use", "exec", "0001-01-01T00:00+09:00", "{"]
)
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | WORDS,
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(WORDS | st.just("type"), inner, max_size=2),
    max_leaves=4,
)
FUZZ = settings(
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=50,
    suppress_health_check=[HealthCheck.function_scoped_fixture],
)
RICH = {
    "claude-code": Claude().repair().lines,
    "codex": Codex(git={"repository_url": "a"})
    .repair()
    .executed("ls", 1, "no", "exec-1")
    .item("McpToolCall", id="exec-2", arguments={}, result={"content": [{"text": "no"}], "isError": True})
    .lines,
    "chat": [{"messages": chat("Error: full"), "reward": 1, "cwd": "/a", "agent": "a", "session_id": "a"}],
    "atif": [atif(subagent_trajectories=[atif()])],
}


def places(value):
    children = (
        value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    )
    for key, child in children:
        yield value, key
        yield from places(child)


@pytest.mark.parametrize("host", RICH)
@FUZZ
@given(data=st.data())
def test_no_value_in_any_field_breaks_a_reader(read, tmp_path, host, data):
    # New ids, so that the steps reach the database.
    lines = json.loads(json.dumps(RICH[host]).replace("_1", f"_{data.draw(st.integers())}"))
    holder, key = data.draw(st.sampled_from(list(places(lines))))
    holder[key] = data.draw(JSON)
    (tmp_path / "log").write_text("\n".join(map(json.dumps, lines)))
    assert not [skipped for skipped in read(tmp_path).skipped if "reader failed" in skipped.reason]


@FUZZ
@given(
    st.sampled_from(sorted(CLEAN.values())), st.integers(0, 1200), st.integers(0, 40), st.binary(max_size=6)
)
def test_no_damage_to_the_bytes_breaks_a_reader(read, tmp_path, clean, start, length, junk):
    (tmp_path / "log").write_bytes(clean[:start] + junk + clean[start + length :])
    assert not [skipped for skipped in read(tmp_path).skipped if "reader failed" in skipped.reason]


@pytest.mark.parametrize("host", ["claude-code", "codex"])
def test_a_log_is_recognised_after_many_lines_of_an_unknown_kind(read, tmp_path, host):
    (tmp_path / "log").write_bytes(b'{"type": "from-a-later-release"}\n' * 20 + CLEAN[host])
    intake = read(tmp_path)
    assert (intake.hosts, intake.broken_lines) == ({host: 1}, 20)
