import json
from pathlib import Path

import pytest

from evolve import Evolver
from evolve.errors import ConflictError, EvolveError
from evolve_training import Dimension, Request, Trainer, evaluate
from evolve_training.candidates import Candidate, crossover
from evolve_training.checks import Exact, Pattern
from evolve_training.scores import interval, shown, weakest_first
from tests.scripted_model import ScriptedModel
from tests.training.course import COLOURS, GOAL, Counting, examples_in, expert, learner, plan


def adding(line):
    return {"edits": [{"find": "", "replace": line}]}


def test_with_no_model_it_adds_worked_examples_from_failed_training_tasks(evolver):
    run, skill = Trainer(evolver).train("colours", plan())

    assert (run.status, run.stop, run.exam.score) == ("graduated", "goal", 100)
    assert [trial.score for trial in run.trials if trial.kept] == sorted({t.score for t in run.trials})
    body = evolver.show(skill.ref).folder.manifest.body
    assert {answer for _, answer in examples_in(body)} == set(COLOURS.values())
    assert all(given.endswith("for train") for given, _ in examples_in(body))
    for trial in run.trials:
        assert Path(run.folder, f"evolve/v{trial.number}/SKILL.md").exists()
        assert f"| v{trial.number} |" in Path(run.folder, "evolve_log.md").read_text()


def test_only_the_final_version_meets_the_test_tasks(evolver):
    counting = Counting()
    _, skill = Trainer(evolver).train("colours", plan(counting.executor))

    examined = {instructions for instructions, task in counting.calls if task.endswith("for test")}
    assert examined == {evolver.show(skill.ref).folder.manifest.body}


def test_a_skill_that_memorises_its_training_tasks_does_not_graduate(evolver):
    def parrot(instructions, task):
        return dict(examples_in(instructions)).get(task, "unknown")

    run, skill = Trainer(evolver).train("colours", plan(parrot))

    assert (run.status, run.stop, skill) == ("needs_help", "plateau", None)
    assert evolver.skills(all=True) == []


def test_a_skill_that_fits_the_selection_too_fails_the_exam(evolver):
    def crammer(instructions, task):
        return "unknown" if task.endswith("for test") else expert(instructions, task)

    run, skill = Trainer(evolver).train("colours", plan(crammer))

    assert (run.best.score, run.exam.score, run.status, skill) == (100, 0, "needs_help", None)


@pytest.mark.parametrize(
    ("limit", "stop"), [({"iterations": 1}, "iterations"), ({"evaluations": 20}, "budget")]
)
def test_a_run_that_runs_out_needs_help_and_goes_on_when_given_more(evolver, limit, stop):
    counting = Counting()
    run, _ = Trainer(evolver, **limit).train("colours", plan(counting.executor))
    assert (run.status, run.stop, run.exam) == ("needs_help", stop, None)
    assert len(counting.calls) <= limit.get("evaluations", 1_000)

    run, _ = Trainer(evolver).train("colours", plan(counting.executor))
    assert run.status == "graduated"
    assert len(set(counting.calls)) == len(counting.calls) == run.evaluations > run.paid


def test_variants_escape_a_plateau_that_small_edits_cannot(evolver):
    def slow_learner(instructions, task):
        return learner(instructions, task) if len(examples_in(instructions)) > 4 else "unknown"

    run, _ = Trainer(evolver).train("colours", plan(slow_learner))

    edits, variants = run.trials[1:4], run.trials[4:8]
    assert all("worked example" in trial.change and not trial.kept for trial in edits)
    assert {trial.change.partition(":")[0] for trial in variants} == {"mutation", "crossover"}
    assert [trial.score for trial in variants if trial.kept] == [max(trial.score for trial in variants)]
    assert run.status == "graduated"


def test_crossover_joins_two_edits_that_failed_alone_and_the_model_is_told_of_failures(home):
    def exacting(instructions, task):
        return expert(instructions, task) if "Look." in instructions and "Think." in instructions else "no"

    with ScriptedModel(adding("Look."), adding("Think."), default={"instructions": "Guess."}) as model:
        model.configure(home)
        with Evolver.open(home) as evolver:
            run, skill = Trainer(evolver).train("colours", plan(exacting))

    assert run.best.change.startswith("crossover")
    assert skill.is_served
    assert "Look." in model.requests[1].data["failed_edits"][0]
    assert not any("for select" in r.prompt or "for test" in r.prompt for r in model.requests)


@pytest.mark.parametrize(
    "answer", ["Gladly!", adding("x" * 601), {"edits": [{"find": "absent", "replace": "y"}]}]
)
def test_where_the_model_writes_no_small_edit_worked_examples_take_over(home, answer):
    with ScriptedModel(default=answer) as model:
        model.configure(home)
        with Evolver.open(home) as evolver:
            run, _ = Trainer(evolver).train("colours", plan())

    assert run.status == "graduated"
    assert all("worked example" in trial.change for trial in run.trials[1:])


def test_the_model_can_be_the_executor(home):
    with ScriptedModel(default=lambda request: expert("", request.prompt)) as model:
        model.configure(home)
        with Evolver.open(home) as evolver:
            run, _ = Trainer(evolver).train("colours", plan("model"))

    assert run.exam.score == 100
    assert model.requests[0].instructions == GOAL


def test_dimensions_under_70_come_first_whatever_their_weight():
    heavy, light, fine = (
        Dimension(name=n, weight=w, rubric="r") for n, w in [("a", 80), ("b", 5), ("c", 15)]
    )
    assert weakest_first([heavy, light, fine], {"a": 75, "b": 69, "c": 99}) == [light, heavy, fine]


def test_crossover_keeps_what_each_parent_changed():
    base, one, other = (Candidate(text) for text in ("a\nb\nc", "a\nB\nc", "a\nb\nc\nd"))
    assert crossover(base, one, other).instructions == "a\nB\nc\nd"


def test_the_interval_is_wilsons_and_a_near_miss_is_not_rounded_up():
    assert interval(90, 40) == pytest.approx((76.95, 96.04), abs=0.01)
    assert (shown(89.99), shown(90)) == ("89.9", "90.0")


def test_a_second_run_for_the_same_name_is_refused(evolver):
    def intrude(line):
        with pytest.raises(ConflictError, match="being trained already"):
            Trainer(evolver).train("colours", plan(expert))

    assert Trainer(evolver, tell=intrude).train("colours", plan(expert)).run.status == "graduated"


def test_an_earlier_runs_snapshots_are_kept(evolver):
    run, _ = Trainer(evolver).train("colours", plan(expert))
    Trainer(evolver).train("colours", plan(expert, goal="Say the colour."))

    (earlier,) = Path(run.folder).glob("earlier/*/evolve/v0/SKILL.md")
    assert GOAL in earlier.read_text()


def test_a_request_survives_json_and_is_evaluated_once(database_url, evolver):
    counting, sent = Counting(expert), []
    Trainer(evolver, evaluator=sent.extend).train("colours", plan(counting.executor))
    assert sent == []  # A callable cannot leave this process.

    skill = evolver.show("colours").folder
    dimensions = [
        Dimension(name="right", weight=50, rubric="r", check=Exact()),
        Dimension(name="loud", weight=50, rubric="r", check=Pattern(pattern="!")),
    ]
    request = Request.of(evolver, counting.executor, skill, plan().benchmark.tasks[0], dimensions)
    paid = len(counting.calls)
    result = evaluate(evolver, json.loads(request.model_dump_json()))

    assert (result.key, result.marks) == (request.key, {"right": 100, "loud": 0})
    assert evaluate(evolver, request) == result
    assert len(counting.calls) == paid


def test_two_closures_never_share_their_answers(evolver):
    def answering(function):
        return lambda instructions, task: function(instructions, task)

    assert Trainer(evolver).train("one", plan(answering(expert))).run.trials[0].score == 100
    assert Trainer(evolver, iterations=1).train("one", plan(answering(learner))).run.trials[0].score == 0


def test_an_evaluator_that_stores_nothing_is_an_error(evolver):
    trainer = Trainer(evolver, consent=lambda question: True, evaluator=lambda requests: None)
    with pytest.raises(EvolveError, match="stored no result"):
        trainer.train("colours", plan("cat {prompt}"))
