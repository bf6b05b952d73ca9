import pytest

from evolve import Evolver
from evolve.errors import EvolveError, NotAllowedError
from evolve.model.actors import Actor
from evolve.model.folders import Folder
from evolve_training import Dimension, Request, Task, evaluate
from evolve_training.checks import Command, Exact, Judge, Pattern, Schema
from evolve_training.executors import CommandExecutor, FunctionExecutor
from evolve_training.programs import Program
from tests.scripted_model import ScriptedModel

SKILL = Folder.of("any", "Any.", "Be brief.")
NEEDS_ID = Schema(shape={"type": "object", "required": ["id"]})


def evaluated(evolver, executor, check, expected="red", task="rose"):
    dimension = Dimension(name="it", weight=100, rubric="It is kind.", check=check)
    return evaluate(
        evolver, Request.of(evolver, executor, SKILL, Task(input=task, expected=expected), [dimension])
    )


def mark(evolver, check, output, expected="red"):
    return evaluated(evolver, FunctionExecutor.of(lambda *_: output), check, expected).marks["it"]


def approved(evolver, folder, script, *arguments):
    (folder / "it.sh").write_text(script)
    program = Program.of(["sh", "it.sh", *arguments], folder)
    program.approve(evolver)
    return program


def test_the_checks_that_need_no_program(evolver):
    cases = [
        (Exact(), " red\r\n", "red", 100),
        (Exact(), "Red", "red", 0),
        (Exact(ignore_case=True), "Red", "red", 100),
        (Exact(), '```json\n{"b": 1,"a":2}\n```', {"a": 2, "b": 1}, 100),
        (Exact(field="a"), '{"a": 2, "b": 9}', {"a": 2, "b": 1}, 100),
        (Exact(field="a"), "[2]", {"a": 2}, 0),
        (Pattern(pattern="^r"), "red", None, 100),
        (Pattern(pattern="!", absent=True), "red!", None, 0),
        (Pattern(pattern="!", absent=True), "", None, 0),
        (NEEDS_ID, '{"id": 1}', None, 100),
        (NEEDS_ID, "{}", None, 0),
        (NEEDS_ID, "id: 1", None, 0),
    ]
    assert [mark(evolver, *case[:3]) for case in cases] == [case[3] for case in cases]


def test_a_schema_fetches_nothing(evolver):
    with pytest.raises(EvolveError, match="Write that part into it"):
        mark(evolver, Schema(shape={"$ref": "https://schemas.invalid/a.json"}), "{}")


@pytest.mark.parametrize(
    ("script", "score"), [("grep -q pink", 100), ("grep -q blue", 0), ("echo 62.5", 62.5)]
)
def test_a_command_marks(evolver, tmp_path, script, score):
    assert mark(evolver, Command(program=approved(evolver, tmp_path, script)), "pink") == score


@pytest.mark.parametrize("script", ["echo fine", "echo 101", "echo broken >&2; exit 1", "exit 2"])
def test_a_broken_command_gives_no_mark(evolver, tmp_path, script):
    with pytest.raises(EvolveError, match="gave no mark"):
        mark(evolver, Command(program=approved(evolver, tmp_path, script)), "pink")


def test_a_command_runs_only_as_a_person_approved_it(evolver, home, tmp_path):
    program = Program.of("touch ran", tmp_path)
    with pytest.raises(NotAllowedError, match="No person has approved"):
        mark(evolver, Command(program=program), "pink")
    with Evolver.open(home, actor=Actor.agent("coder")) as agent, pytest.raises(NotAllowedError):
        program.approve(agent)

    program = approved(evolver, tmp_path, "true")
    (tmp_path / "it.sh").write_text("touch ran")
    with pytest.raises(EvolveError, match="have changed"):
        mark(evolver, Command(program=program), "pink")
    assert not (tmp_path / "ran").exists()


def test_an_executor_gets_the_task_as_text_and_is_not_learned_from(evolver, tmp_path):
    program = approved(evolver, tmp_path, 'echo "$EVOLVE_OWN_WORK $1"', "{prompt}")
    output = evaluated(evolver, CommandExecutor(program=program), Exact(), task="$(touch ran) {skill}").output

    assert output == "1 [evolve:own-work]\nBe brief.\n\n$(touch ran) {skill}"
    assert not (tmp_path / "ran").exists()


def test_a_command_that_hangs_is_stopped(evolver, tmp_path, monkeypatch):
    monkeypatch.setenv("EVOLVE_TRAINING_TIMEOUT", "0.1")
    with pytest.raises(EvolveError, match=r"training\.timeout"):
        evaluated(evolver, CommandExecutor(program=approved(evolver, tmp_path, "sleep 60")), Exact())


def test_promise_5_an_answer_is_redacted_before_it_is_stored(evolver):
    secret = "ghp_" + "aB3dE6gH9jK2mN5pQ8sT1vW4yZ7bC0eF3hJ6"
    assert secret not in evaluated(evolver, FunctionExecutor.of(lambda *_: f"use {secret}"), Exact()).output


def test_a_judge_marks_by_the_rubric(home):
    def judge(request):
        return {"reason": "r", "score": 80 * (request.data["output"] == "pink")}

    with ScriptedModel(default=judge) as model:
        model.configure(home)
        with Evolver.open(home) as evolver:
            assert mark(evolver, Judge(), "pink") == 80
    assert model.requests[-1].data["rubric"] == "It is kind."
