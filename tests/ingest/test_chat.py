import os

import pytest

from tests.ingest.logs import START, calls, chat, save

FULL = "Error: the flight is full"
MESSAGES = chat(FULL, "booked")


@pytest.mark.parametrize(
    ("values", "indent"),
    [
        (MESSAGES, None),
        ([MESSAGES], None),
        ([MESSAGES], 2),
        ([[MESSAGES]], 2),
        ([{"messages": MESSAGES}], None),
        ([{"messages": MESSAGES}], 2),
        ([[{"traj": MESSAGES}]], None),
    ],
)
def test_every_layout_gives_the_same_episode(read, stored, tmp_path, values, indent):
    os.utime(path := save(tmp_path / "log", *values, indent=indent), (0, START.timestamp()))
    assert read(path).broken_lines == 0
    [episode] = stored()
    assert calls(episode) == [("rebook", "failed"), ("rebook", "succeeded")]
    assert (episode.steps[1].input, episode.ended_at) == ({"seat": "4A"}, START)


def test_conversations_that_open_alike_stay_apart(read, tmp_path):
    save(tmp_path / "a", *(chat(FULL, closing=closing) for closing in ("Sorry.", "Try later.", "No luck.")))
    save(tmp_path / "b", [{"traj": MESSAGES, "trial": trial} for trial in range(2)])
    intake = read(tmp_path)
    assert (intake.episodes, intake.failures) == (5, 5)


def test_a_longer_or_shorter_log_is_the_same_conversation(read, stored, tmp_path):
    for name, length in (("a", 3), ("a", 4), ("b", 7), ("c", 5)):
        read(save(tmp_path / name, MESSAGES[:length]))
    [episode] = stored()
    assert calls(episode) == [("rebook", "failed"), ("rebook", "succeeded")]


def test_a_reward_is_the_outcome_even_if_it_comes_later(read, stored, tmp_path):
    read(save(tmp_path / "a", {"messages": MESSAGES}, {"messages": chat(FULL), "reward": 0.0}))
    assert read(save(tmp_path / "b", {"messages": MESSAGES, "reward": 1.0})).episodes == 0
    assert {len(episode.steps): episode.success for episode in stored()} == {3: True, 2: False}


def test_a_result_is_judged_by_how_it_opens(read, stored, tmp_path):
    failed = [
        FULL,
        '{"error": "full"}',
        '{"ok": false}',
        "ValueError: seat",
        "Exit code 1",
        "Traceback (most recent",
    ]
    fine = [
        '{"error": null}',
        "Errors: 0",
        "Exit code 0",
        "Booked with no error",
        '{"status": "cancelled"}',
        "",
    ]
    read(save(tmp_path / "log", chat(*failed, *fine)))
    assert [step.text for step in stored()[0].steps if step.signature] == failed


def test_legacy_and_custom_calls_are_read(read, stored, tmp_path):
    messages = [
        {"role": "assistant", "function_call": {"name": "old", "arguments": "{cut"}},
        {"role": "function", "name": "old", "content": FULL},
        {"role": "assistant", "tool_calls": [{"id": "1", "custom": {"name": "new", "input": "text"}}]},
        {"role": "tool", "tool_call_id": "1", "content": [{"type": "text", "text": "ok"}]},
    ]
    read(save(tmp_path / "log", messages))
    steps = [(step.tool, step.input, step.text) for step in stored()[0].steps]
    assert steps == [("old", {"input": "{cut"}, FULL), ("new", {"input": "text"}, "ok")]


@pytest.mark.parametrize(
    "exchange",
    [
        [
            {
                "role": "assistant",
                "content": [{"type": "tool_use", "id": "1", "name": "rebook", "input": {"n": 1}}],
            },
            {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "1", "content": FULL}]},
        ],
        [
            {"type": "function_call", "call_id": "1", "name": "rebook", "arguments": '{"n": 1}'},
            {"type": "function_call_output", "call_id": "1", "output": FULL},
        ],
    ],
    ids=["content blocks", "response items"],
)
def test_calls_in_other_spellings_are_not_missed(read, stored, tmp_path, exchange):
    read(save(tmp_path / "log", [{"role": "user", "content": "Hi"}, *exchange]))
    _, call = stored()[0].steps
    assert (call.tool, call.input, call.text, call.result) == ("rebook", {"n": 1}, FULL, "failed")


def test_what_is_no_message_is_counted(read, tmp_path):
    intake = read(save(tmp_path / "log", [*MESSAGES, {"role": "narrator"}], {"note": 1}))
    assert (intake.calls, intake.broken_lines) == (2, 2)
