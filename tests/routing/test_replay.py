from random import Random

import pytest

from evolve.errors import EvolveError
from evolve_routing.outcomes import Task, read_tasks
from evolve_routing.replay import replay

CLEAN = "task_id,task_type,ann,bó\n1,api,1,0\n2,ui,0,1\n"


@pytest.fixture
def saved(tmp_path):
    def saved(content):
        path = tmp_path / "outcomes.csv"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return saved


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace(",", "\t"),
        "sep=;\ntask_id;task_type;ann;bó\n1;api;1,00;0,00\n2;ui;0;1",
        "Results, week 3,,\n,,,\n" + CLEAN.replace("\n", ",,\n\n") + ",,,\n",
        '"Task Type", "ann", "bó"\n"API ", TRUE, FALSE\nui, no, PASS\n',
        "bó,remarks,task_type,ann\n0E+00,slow,api,1E+00\n1,,ui,0\n",
        ",task_type,ann,bó\n0,api,1.0,0.0\n1,ui,0.0,1.0\n",
    ],
)
def test_a_table_reads_the_same_however_it_was_saved(saved, text):
    assert read_tasks(saved(text)) == [Task("api", {"ann": 1, "bó": 0}), Task("ui", {"ann": 0, "bó": 1})]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "no header row"),
        (CLEAN.encode("utf-16"), "not UTF-8"),
        ("task_type,ann\n", "no tasks"),
        ("task_id,task_type\n1,api\n", "no units"),
        (CLEAN.replace("bó", "ann"), "same name"),
        (CLEAN + "3,api,1\n", "line 4 has nothing under 'bó'"),
        (CLEAN + "3,api,#N/A,1\n", "line 4 has '#N/A' under 'ann'"),
        (CLEAN + "3,api,1,1,1\n", "line 4 has more cells"),
        (CLEAN + "Total,,1,1\n", "line 4 has no task_type"),
    ],
)
def test_a_table_that_cannot_be_read_says_why(saved, content, message):
    with pytest.raises(EvolveError, match=message):
        read_tasks(saved(content))


def test_the_default_strategy_beats_the_others_from_a_cold_start():
    random, rates = Random(0), {"a": 0.3, "b": 0.5, "c": 0.5, "d": 0.8}
    tasks = [Task(f"t{n % 8}", {u: random.random() < p for u, p in rates.items()}) for n in range(160)]

    closed = {result.strategy: result.gap_closed for result in replay(tasks).results}

    assert closed["pooled"] > max(closed["thompson"], closed["classic"], 0.5)


def test_replay_reports_the_bounds_and_stores_nothing(cli, saved, home):
    path = saved(CLEAN)

    done = cli("route", "replay", path, "--json").json

    assert (done["tasks"], done["random"], done["results"][0]["gap_closed"]) == (2, 0.5, None)
    assert "always ann" in cli("route", "replay", path).stdout
    assert "Ask for 1 to" in cli("route", "replay", path, "--runs", 10**9, exits=1).stderr
    assert not (home / "evolve.db").exists()
