"""Each gives a clear message, and never a pass."""

import pytest

from evolve import Evolver
from evolve.errors import EvolveError
from evolve_agents import Agents
from evolve_training import Dimension, Task, Trainer
from evolve_training.benchmark_file import read_benchmark, render_benchmark
from evolve_training.documents import rows
from evolve_training.runs import Run
from tests.scripted_model import Failure, ScriptedModel
from tests.training.course import RIGHT, agreed, expert, plan, tasks, write_plan

TASKS = [task.model_dump(mode="json") for task in tasks()]
DIMENSION = {"name": "right", "weight": 100, "rubric": "r"}


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"dimensions": [DIMENSION | {"weight": 80}]}, "the weights add up to 80, and must add up to 100"),
        ({"dimensions": [DIMENSION | {"weight": 50}] * 2}, "the same name"),
        ({"dimensions": [DIMENSION | {"pattern": "("}]}, "not a regular expression"),
        ({"dimensions": [DIMENSION | {"schema": {"type": "word"}}]}, "not a JSON schema"),
        ({"dimensions": [DIMENSION | {"check": "vibes"}]}, "'exact', 'pattern'"),
        ({"dimensions": [DIMENSION]}, "needs a model"),
        ({"pass_line": 50}, "pass_line: Input should be greater than or equal to 90"),
        ({"tasks": TASKS[:1]}, "Not enough evidence: too few different tasks"),
        ({"tasks": [{"input": "rose", "expected": "red"}] * 50}, "Not enough evidence: too few"),
        (
            {"tasks": [*TASKS, {"input": "Rose  number 0 for TRAIN.", "expected": "red", "split": "test"}]},
            "Not enough evidence: the splits overlap",
        ),
        ({"tasks": [*TASKS, {"input": "moss"}]}, "'moss' has no `expected`"),
        ({"tasks": [*TASKS, TASKS[0] | {"expected": "pink"}]}, "has two different answers"),
        ({"tasks": "absent.csv"}, "Cannot read"),
    ],
)
def test_a_bad_benchmark(cli, evolver, tmp_path, fields, message):
    assert message in cli("train", "colours", write_plan(tmp_path, **fields), "--yes", exits=1).stderr
    assert evolver.skills(all=True) == []


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("goal: [", "not usable YAML"),
        ("", "`key: value` lines"),
        ("goal: g\nsources: []\nsources: []", "`sources` is there a second time on line 3"),
        ("goal: g\nexecutor: [cat, {skill}]", 'with "{skill}" in quotes'),
        ("goal: g\nexecutor: cat\nsources: [{folder: .}]", "never given the skill"),
        ("goal: g\nexecutor: sh -c 'echo {prompt}'\nsources: [{folder: .}]", "an argument of its own"),
        ("goal: g\nsorces: []", "sorces: Extra inputs"),
        ("goal: g\nexecutor: cat", "no benchmark, and no sources"),
        ("goal: g\nexecutor: cat {prompt}\nsources: [{folder: absent}]", "Cannot reach"),
        ("goal: g\nexecutor: cat {prompt}\nsources: [{git: absent}]", "Cannot reach"),
        (
            "goal: g\nexecutor: cat {prompt}\nsources: [{url: 'http://docs.invalid/'}]",
            "Cannot reach http://docs.invalid/",
        ),
        ("goal: g\nexecutor: cat {prompt}\nsources: [{episodes: nobody}]", "the store has none"),
        ("goal: g\nexecutor: cat {prompt}\nsources: [{search: colours}]", "training.search_url"),
        ("goal: g\nexecutor: cat {prompt}\nsources: [{oracle: x}]", "No source is named 'oracle'"),
    ],
)
def test_a_bad_plan(cli, tmp_path, text, message):
    (tmp_path / "plan.yaml").write_text(text)
    assert (
        message in cli("train", "colours", tmp_path / "plan.yaml", "--yes", "--json", exits=1).json["error"]
    )


@pytest.mark.parametrize(
    "script",
    [
        "echo 'Invalid API key · Please run /login'",
        "echo 'Not logged in' >&2",
        "echo 'API Error: 529 Overloaded'",
        "echo 'Your session has ended' >&2; exit 1",
    ],
)
def test_a_login_error_is_an_error_and_changes_no_score(cli, evolver, tmp_path, script):
    path = write_plan(tmp_path)
    before = cli("train", "colours", path, "--yes", "--json").json
    (tmp_path / "answer.sh").write_text(script)

    assert "No score has changed" in cli("train", "colours", path, "--yes", exits=1).stderr
    (after,) = cli("status", "--json").json["training"]
    assert (after["status"], after["score"], after["exam"]) == ("error", before["score"], before["exam"])


def test_a_models_login_error_is_not_kept_as_an_answer(home):
    with ScriptedModel(default=Failure(401, "bad key")) as model:
        model.configure(home)
        with Evolver.open(home) as evolver:
            with pytest.raises(EvolveError, match="bad key"):
                Trainer(evolver).train("colours", plan("model"))
            with evolver.read() as tx:
                assert tx.records.get(Run, "colours").trials == ()

            model.default = lambda request: expert("", request.prompt)
            assert Trainer(evolver).train("colours").run.trials[0].score == 100


@pytest.mark.parametrize(
    "verdict",
    [
        "Looks great!",
        {"reason": "", "score": 250},
        {"reason": "", "score": True},
        {"reason": "", "score": 100},
    ],
)
def test_a_judge_that_returns_nonsense(home, verdict):
    judged = RIGHT.replace(weight=90), Dimension(name="tone", weight=10, rubric="It is polite.")
    with ScriptedModel(default=verdict) as model:
        model.configure(home)
        with Evolver.open(home) as evolver:
            with pytest.raises(EvolveError, match="The judge returns nonsense"):
                Trainer(evolver).train("colours", plan(expert, judged))
            assert evolver.skills(all=True) == []


def test_a_task_that_was_trained_on_is_never_unseen_again(evolver):
    Trainer(evolver).train("colours", plan(expert))
    swap = {"train": "test", "test": "train", "select": "select"}
    swapped = [Task(input=task.input, expected=task.expected, split=swap[task.split]) for task in tasks()]

    with pytest.raises(EvolveError, match="Not enough evidence: only 0 of the 10 test tasks are unseen"):
        Trainer(evolver, agreed).train("colours", plan(expert, given=swapped))


def test_test_tasks_that_the_skill_quotes_do_not_count(evolver):
    crib = "\n".join(f"{task.input}: {task.expected}" for task in tasks())
    with pytest.raises(EvolveError, match="Not enough evidence: only 0"):
        Trainer(evolver).train("colours", plan(expert, goal=crib))


def test_nor_do_those_that_the_constitution_quotes(evolver):
    Agents(evolver).create("painter", purpose="\n".join(f"{t.input}: {t.expected}" for t in tasks()))
    with pytest.raises(EvolveError, match="Not enough evidence: only 0"):
        Trainer(evolver).train("painter", plan(expert))


def test_an_exam_cannot_be_sat_until_it_is_passed_by_luck(evolver):
    def crammer(instructions, task):
        return "unknown" if task.endswith("for test") else expert(instructions, task)

    for attempt in range(3):
        assert not Trainer(evolver).train("colours", plan(crammer, goal=f"Try {attempt}.")).run.exam.passed
    with pytest.raises(EvolveError, match="3 failed exams"):
        Trainer(evolver).train("colours", plan(crammer, goal="Once more."))


@pytest.mark.parametrize("separator", ",;\t")
def test_tasks_as_a_spreadsheet_saves_them(tmp_path, separator):
    lines = ["My tasks", "", separator.join((" Input", "Expected", "Split", "Notes")), separator * 3]
    lines += (separator.join((task.input, task.expected, task.split.title(), "")) for task in tasks())
    (tmp_path / "tasks.csv").write_text("\r\n".join(lines), "utf-8-sig")
    write_plan(tmp_path, tasks="tasks.csv")

    assert set(read_benchmark(tmp_path / "benchmark.md", {}).tasks) == set(tasks())


@pytest.mark.parametrize(
    "table",
    [
        'sep=;\n"Output";"Input"\n"a, b";"rose"\n',
        'input, expected, split\nrose, "a, b", \n',
        'input\xa0,expected,,\n\nrose,"a, b",, \n',
    ],
)
def test_other_ways_to_write_a_table(table):
    assert [(row["input"], row["expected"], row.get("split")) for _, row in rows(table, "t.csv")] == [
        ("rose", "a, b", None)
    ]


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ('Tasks\ninput,expected\nrose,red\nfern,"green\niris,blue\n', "line 4: unexpected end"),
        ("input,expected\nrose,red, mostly\n", "line 2: more cells"),
        ("input,expected,Expected\nrose,red,pink\n", "line 1: two columns are named `expected`"),
    ],
)
def test_a_table_that_would_be_misread_is_refused(table, message):
    with pytest.raises(EvolveError, match=message):
        list(rows(table, "t.csv"))


def test_an_answer_that_is_a_yaml_mapping_keeps_its_numbers(tmp_path):
    write_plan(
        tmp_path, tasks=[{"input": f"task {n}", "expected": {"count": 3, "ok": True}} for n in range(20)]
    )
    assert read_benchmark(tmp_path / "benchmark.md", {}).tasks[0].expected == '{"count": 3, "ok": true}'


def test_answers_that_yaml_would_reinterpret_stay_as_typed(tmp_path):
    answers = ["no", "1.10", "2027-01-04", "007", "12:30"] * 4
    path = tmp_path / "benchmark.yaml"
    listed = "".join(f"- {{input: task {n}, expected: {answer}}}\n" for n, answer in enumerate(answers))
    path.write_text(f"dimensions: [{{name: a, weight: 100, rubric: r, check: exact}}]\ntasks:\n{listed}")

    benchmark = read_benchmark(path, {})
    assert {task.expected for task in benchmark.tasks} == set(answers)
    path.write_text(render_benchmark("any", benchmark))
    assert read_benchmark(path, {}) == benchmark
