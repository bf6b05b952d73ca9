from datetime import date, timedelta
from pathlib import Path

from evolve.model.folders import File
from evolve.report.charts import Timeline
from tests.builders import skill


def test_it_writes_one_private_file(database_url, library, cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    path = tmp_path / "evolve-report.html"
    assert cli("report", "--json").json == {"path": str(path), "skills": 4, "waiting": 0, "verified": True}
    assert list(tmp_path.iterdir()) == [path]
    assert path.stat().st_mode & 0o077 == 0
    assert library.audit.head().hash in path.read_text()


def test_an_empty_store_says_how_to_start(cli, tmp_path):
    assert "evolve learn" in Path(cli("report", "-o", tmp_path, "--json").json["path"]).read_text()


def test_a_missing_folder_is_named(cli, tmp_path):
    assert "folder does not exist" in cli("report", "-o", tmp_path / "no/page.html", exits=1).stderr


def test_a_large_skill_is_cut_and_says_so(evolver, cli, tmp_path):
    guides = (File(path=f"GUIDE{n}.md", data=b"Read on.\n" * 2_000) for n in range(30))
    evolver.submit(skill("The body comes first.", "large", *guides))
    page = Path(cli("report", "-o", tmp_path, "--json").json["path"]).read_text()
    assert len(page) < 80_000
    for text in ("The body comes first.", "leaves out 11 files", "evolve diff large@1"):
        assert text in page


def test_one_wrong_clock_does_not_flatten_the_timeline():
    today = date(2027, 3, 1)
    days = [date(1970, 1, 1), today - timedelta(days=9), today, today, date(2099, 1, 1)]
    assert Timeline.over(days, today).tally(days) == [1, *[0] * 8, 2]
