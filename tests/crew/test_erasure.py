"""What is said in a round goes with its episode."""

from datetime import UTC, datetime, timedelta

from evolve import Evolver
from evolve_crew.board import Board
from evolve_crew.coordinator import Coordinator
from evolve_crew.plan import Plan
from tests.crew.shop import write
from tests.scripted_model import ToolCall


def holding(home, word):
    return [path.name for path in home.rglob("*") if path.is_file() and word.encode() in path.read_bytes()]


def test_promise_forget_erases_a_round_even_where_the_next_one_was_told_of_it(shop, cli, home):
    shop.hire_script(script="grep -q quinc. && touch done || { echo quin''ce; exit 1; }")
    first, second = shop.run("## Bake\nUse marzipan.")["tasks"][0]["rounds"]
    transcript = cli("crew", "transcript", "bake").stdout
    assert f"Episode {first['episode']}" in transcript
    assert "Sent back: The worker exited with code 1.\nquince" in transcript
    assert holding(home, "quince")

    cli("forget", first["episode"], "--yes")
    assert not holding(home, "quince")
    assert "marzipan" in cli("crew", "transcript", "bake").stdout
    cli("forget", second["episode"], "--yes")
    assert not holding(home, "marzipan")
    assert shop.run("## Bake\nUse marzipan.")["ok"]
    assert "different plan" in shop.run("## Bake\nUse jam.", exits=1)["error"]


def test_promise_a_round_that_is_forgotten_as_it_runs_leaves_nothing(shop, model, evolver, home):
    def forget(request):
        evolver.audit.forget(Board.find(evolver).task("shelf").conversation)
        return write("a", "medlar")

    shop.hire("agent", model="scripted", base_url=model.url)
    model.script.extend(
        [ToolCall("send_message", {"to": "till", "text": "quince"}), forget, "Done.", write()]
    )
    shop.run("## Shelf\n## Till\nafter: shelf")
    assert holding(home, "quince") + holding(home, "medlar") == []


def test_promise_a_key_in_a_workers_command_or_output_is_not_stored(shop, home):
    key = "Zq8" + "r7Tn4Vx2Lp9Wk3" * 2
    shop.hire("keyed", command=["sh", "-c", 'echo "$0 $1"; touch done', "--api-key", key])
    shop.run("## Pay")
    assert holding(home, key) == ["config.toml"]


def test_transcripts_expire_with_the_text_of_their_episodes(shop, home):
    def passages_after(days, plan):
        with Evolver.open(home, clock=lambda: datetime.now(UTC) + timedelta(days)) as evolver:
            board = Coordinator(evolver, Plan.parse(plan), shop.folder).run()
            evolver.learn()
            return [len(board.transcript(task.brief.id)) for task in board.tasks()]

    shop.hire_script()
    old, new = "## Old\n$ touch old\n", "## New\n$ touch new\n"
    assert passages_after(0, old) == [2]
    assert passages_after(100, old + new) == [2, 2]
    assert passages_after(102, old + new) == [0, 2]
