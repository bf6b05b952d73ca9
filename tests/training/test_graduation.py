"""From a passed exam to the gate and to `ready`; and who may change the bar."""

import runpy
import subprocess
from pathlib import Path

import pytest

from evolve import Evolver
from evolve.errors import EvolveError, NotAllowedError
from evolve.model.actors import Actor
from evolve.model.folders import File, Folder
from evolve.model.proposals import Proposal
from evolve.model.skills import Evidence, Scope
from evolve_agents import Agents
from evolve_training import Dimension, Trainer
from evolve_training.checks import Pattern
from evolve_training.standards import decide_dimension, propose_dimension, standard_of
from evolve_training.trainee import TRAINER
from tests.builders import APPROVING_REVIEWER, plugin, rules, skill
from tests.training.course import RIGHT, agreed, expert, learner, plan, write_plan

LENIENT = Dimension(name="anything", weight=100, rubric="It says something.", check=Pattern(pattern="."))
LOUD = Dimension(name="loud", weight=20, rubric="It ends with a bang.", check=Pattern(pattern="!$"))


@pytest.fixture
def reviewed(home):
    with Evolver.open(home, plugins=[plugin(scanners=[APPROVING_REVIEWER])]) as evolver:
        yield evolver


@pytest.fixture
def acting(reviewed, home):
    """`chief` leads `painter` and `poet`, and all three have graduated."""
    Agents(reviewed).create("chief", "cxo", purpose="Lead.")
    for name in ("painter", "poet"):
        Agents(reviewed).create(name, superior="chief", purpose="Work.")
    for name in ("chief", "painter", "poet"):
        Trainer(reviewed).train(name, plan(expert))
    opened = {name: Evolver.open(home, actor=Actor.agent(name)) for name in ("chief", "painter", "poet")}
    yield opened
    for evolver in opened.values():
        evolver.close()


def test_the_example_goes_from_hunt_to_ready(capsys):
    runpy.run_path(Path(__file__).parents[2] / "examples/training/run.py")
    assert capsys.readouterr().out.endswith(
        "scribe@1 is held, and scribe is training.\nAfter your approval, scribe is ready.\n"
    )


def test_promise_2_with_no_model_review_a_graduate_waits_for_a_person(cli, evolver, tmp_path):
    said = cli("train", "colours", write_plan(tmp_path), "--yes").stdout

    assert "graduated with 100.0 on 10 unseen tasks (95% interval 72 to 100)" in said
    assert "colours@1 waits for a person" in said
    assert said.endswith("evolve approve colours@1\n")
    assert evolver.skills() == []


def test_a_reviewed_graduate_goes_live_for_its_agent_which_is_ready(reviewed):
    Agents(reviewed).create("painter", purpose="You paint.")
    seen = set()

    def attentive(instructions, task):
        seen.add(("You paint." in instructions, Agents(reviewed).get("painter").status))
        return learner(instructions, task)

    _, trained = Trainer(reviewed).train("painter", plan(attentive))

    assert seen == {(True, "training")}
    assert (trained.is_served, trained.version.origin, trained.scope.agents) == (
        True,
        "trained",
        ("painter",),
    )
    assert Agents(reviewed).get("painter").status == "ready"
    assert reviewed.audit.verify().ok


def test_an_agent_needs_help_if_it_fails_or_its_skill_is_rejected(evolver):
    agents = Agents(evolver)
    agents.create("painter", purpose="You paint.")
    Trainer(evolver, iterations=1).train("painter", plan())
    assert agents.get("painter").status == "needs_help"

    _, held = Trainer(evolver).train("painter", plan())
    assert "waits for a person" in agents.get("painter").reason
    evolver.reject(held.ref)
    assert agents.get("painter").status == "needs_help"


def test_a_live_skill_is_patched_and_training_it_again_adds_nothing(reviewed):
    reviewed.submit(skill("Name the colour.", "colours"))
    assert Trainer(reviewed).train("colours", plan()).skill.ref == "colours@2"
    assert Trainer(reviewed).train("colours", plan()).skill.ref == "colours@2"


def test_the_gate_takes_a_score_only_for_the_very_bytes_and_skill(reviewed):
    reviewed.submit(skill())
    version = Trainer(reviewed).train("colours", plan()).skill.version
    folder = reviewed.show("colours").folder
    honest = Proposal(content=folder, source=version.source, evidence=version.evidence)

    for proposal, reason in [
        (honest.replace(content=Folder.of("colours", "Colours.", "Guess.")), "other bytes"),
        (honest.replace(base="build@1"), "another skill"),
        (
            skill("Guess.", "hues", evidence=(Evidence(kind="benchmark", facts={"score": 99}),)),
            "not in the store",
        ),
    ]:
        (submission,) = reviewed.submit(proposal, actor=TRAINER)
        assert "gate.evidence" in rules(submission)
        assert reason in submission.subject.version.open_findings[0].reason


def test_an_agent_cannot_lower_its_own_bar_or_train_another(acting):
    for actor, name, changed in [
        ("painter", "painter", plan(expert, [LENIENT])),
        ("painter", "painter", plan(learner)),
        ("painter", "poet", plan(expert)),
        ("painter", "shared", plan(expert)),
    ]:
        with pytest.raises(NotAllowedError):
            Trainer(acting[actor], agreed).train(name, changed)

    assert Trainer(acting["painter"]).train("painter").run.status == "graduated"
    assert standard_of(acting["painter"], "painter").benchmark.dimensions == (RIGHT,)


def test_an_agent_trains_itself_only_where_it_may_run_its_second_loop(acting, reviewed):
    Agents(acting["chief"]).move("painter", "needs_help")
    for name, reason in [("painter", "does not work"), ("chief", "not L2")]:
        with pytest.raises(NotAllowedError, match=reason):
            Trainer(acting[name]).train(name)

    assert Agents(reviewed).get("painter").status == "needs_help"
    assert len(reviewed.audit.log(action="agent.refused")) == 2


def test_an_agent_does_not_train_a_skill_that_it_shares(acting, reviewed):
    reviewed.submit(skill("Name the colour.", "colours", scope=Scope(agents=("painter", "poet"))))
    Trainer(reviewed).prepare("colours", plan())
    with pytest.raises(NotAllowedError, match="Only a person"):
        Trainer(acting["painter"]).train("colours")


def test_an_agent_cannot_leave_a_benchmark_or_a_plan_for_a_person_to_adopt(acting, reviewed, tmp_path):
    with pytest.raises(NotAllowedError, match="training alone"):
        Agents(acting["painter"]).write("painter", "knowledge/digest/benchmark.md", "dimensions: []")
    (tmp_path / "mine.yaml").write_text("goal: Name the colour.")
    with pytest.raises(NotAllowedError, match="or the plan"):
        Trainer(acting["painter"]).train("painter", tmp_path / "mine.yaml")


def test_an_old_graduation_puts_no_agent_back_to_work(acting, reviewed):
    agents = Agents(reviewed)
    agents.move("painter", "needs_help")
    agents.retire("poet")
    agents.move("poet", "created")
    with reviewed.change() as change:
        change.trust("painter")
        change.trust("poet")

    assert (agents.get("painter").status, agents.get("poet").status) == ("needs_help", "created")


def test_an_agent_whose_skill_is_revoked_needs_help(acting, reviewed):
    reviewed.revoke("painter")
    assert Agents(reviewed).get("painter").status == "needs_help"


@pytest.mark.parametrize("command", ["sh answer.sh {skill}", "sh run.sh --script=answer.sh {skill}/SKILL.md"])
def test_stored_answers_do_not_outlive_the_script_that_gave_them(evolver, tmp_path, command):
    write_plan(tmp_path)
    (tmp_path / "run.sh").write_text('test -f "$2" && sh "${1#*=}"')
    trainer = Trainer(evolver, agreed, iterations=1)
    assert trainer.train("colours", plan(command, directory=tmp_path)).skill

    (tmp_path / "answer.sh").write_text("echo unknown")
    with pytest.raises(EvolveError, match="have changed"):
        trainer.improve("colours")
    assert trainer.train("colours").run.best.score == 0


def test_a_new_revision_has_the_tasks_done_again(evolver, tmp_path):
    write_plan(tmp_path)
    course = plan("sh answer.sh --instructions={instructions}", directory=tmp_path)
    paid = [Trainer(evolver, agreed).train("colours", course.replace(revision=r)).run.paid for r in "112"]
    assert paid == [25, 0, 25]


def test_a_plans_skill_file_replaces_only_the_live_skills_manifest(reviewed, tmp_path):
    reviewed.submit(skill("Guess.", "colours", File(path="plants.md", data=b"Roses.")))
    (tmp_path / "SKILL.md").write_text("Name the colour.")
    Trainer(reviewed).train("colours", plan(expert, skill=tmp_path / "SKILL.md"))
    assert reviewed.show("colours@2").folder.get("plants.md").data == b"Roses."


def test_feedback_adds_a_dimension_once_the_superior_accepts(acting, reviewed):
    propose_dimension(acting["painter"], "painter", LOUD, "Reviews ask for more spirit.")
    for name in ("painter", "poet"):
        with pytest.raises(NotAllowedError, match="Only chief or a person"):
            decide_dimension(acting[name], "painter", "loud", accept=True)
    assert Trainer(reviewed).train("painter", plan(expert)).run.status == "graduated"

    decide_dimension(acting["chief"], "painter", "loud", accept=True)
    run, _ = Trainer(reviewed, iterations=1).train("painter", plan(expert))
    assert (run.best.score, Agents(reviewed).get("painter").status) == (80, "needs_help")


def test_an_easy_new_dimension_does_not_lift_a_skill_over_the_old_bar(evolver):
    def nearly(instructions, task):
        return "unknown" if task.startswith("coal") else expert(instructions, task)

    trainer = Trainer(evolver, iterations=1)
    trainer.prepare("colours", plan(nearly))
    propose_dimension(evolver, "colours", LENIENT.replace(weight=60), "It should answer.")
    decide_dimension(evolver, "colours", "anything", accept=True)

    run, _ = trainer.train("colours")
    assert (run.best.score, run.status) == (80, "needs_help")


def test_the_commands_for_a_benchmark(cli, tmp_path, monkeypatch):
    path = write_plan(tmp_path)
    assert "add --yes" in cli("train", "colours", path, exits=1).stderr
    assert cli("train", "colours", path, "--prepare", "--yes", "--json").json["tasks"]["test"] == 10

    add = "benchmark", "add", "colours", "short", "--feedback", "Keep it short.", "--pattern", "^.{1,9}$"
    with monkeypatch.context() as inside:
        inside.setenv("EVOLVE_AGENT", "coder")
        assert "waits for the superior or a person" in cli(*add).stdout
        cli("benchmark", "accept", "colours", "short", exits=1)
    cli("benchmark", "accept", "colours", "short")

    assert cli("train", "colours", "--json").json["exam"]["dimensions"] == {"right": 100, "short": 100}
    cli("benchmark", "decline", "colours", "short")
    assert "short, from agent:coder, is declined" in cli("benchmark", "show", "colours").stdout


def test_the_second_loop_breeds_from_the_stored_benchmark(reviewed):
    agents = Agents(reviewed)
    agents.create("painter", purpose="You paint.")
    own = Trainer(reviewed).train("painter", plan(expert)).skill
    assert agents.breed("painter", own.name) is None

    Trainer(reviewed).prepare("painter", plan(learner))
    submission = agents.breed("painter", own.name)
    assert (submission.decision, submission.subject.ref) == ("activated", f"{own.name}@2")


def test_an_agent_does_not_take_over_a_skill_of_the_same_name(reviewed, cli):
    Trainer(reviewed).train("painter", plan(expert))
    Agents(reviewed).create("painter", purpose="You paint.")
    with pytest.raises(EvolveError, match="evolve scope painter --everywhere --agent painter"):
        Trainer(reviewed).train("painter")

    cli("scope", "painter", "--everywhere", "--agent", "painter")
    Trainer(reviewed).train("painter")
    assert Agents(reviewed).get("painter").status == "ready"


def test_a_killed_run_resumes_and_pays_for_nothing_twice(cli, tmp_path, monkeypatch):
    monkeypatch.setenv("EVOLVE_TRAINING_WORKERS", "1")
    path = write_plan(tmp_path)
    script = tmp_path / "answer.sh"
    die = '[ "$(wc -l < paid)" = 8 ] && mkdir died && kill -9 $PPID && exit\n'
    script.write_text(f'touch paid\n{die}{script.read_text()}echo "$plant $rest" >> paid\n')

    assert subprocess.run(["evolve", "train", "colours", path, "--yes"], capture_output=True).returncode == -9
    result = cli("train", "colours", "--json").json

    paid = (tmp_path / "paid").read_text().splitlines()
    assert (result["status"], result["evaluations"], result["paid"]) == ("graduated", 25, 17)
    assert len(paid) == len(set(paid)) == 25


def test_the_report_has_the_score_curve(evolver):
    run, _ = Trainer(evolver).train("colours", plan())
    (section,) = (each for each in evolver.plugins.report_sections() if each.name == "training")

    curve, exam = section.blocks[1].series
    assert (curve.points[0], curve.points[-1][1]) == ((5, 0), 100)
    assert (exam.points, section.blocks[1].threshold) == ([(run.evaluations, 100)], 90)


def test_a_run_that_needs_help_exits_with_1_and_says_how_to_go_on(cli, tmp_path):
    path = write_plan(tmp_path, executor="echo {instructions}")
    said = cli("train", "colours", path, "--yes", "--evaluations", 15, exits=1).stdout

    assert said.startswith("colours needs help. The evaluations ran out.")
    assert said.endswith("evolve train colours --evaluations N\n")
