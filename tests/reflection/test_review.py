import pytest

from evolve import Evolver
from evolve.model.folders import File, Folder
from evolve.model.scans import Candidate, ScanLevel
from tests.reflection.scenes import SKILL, reasons, struggle
from tests.scripted_model import Failure, honest_reviewer


@pytest.fixture(autouse=True)
def _proposed(configure, evolver, server):
    configure()
    server.script.append(SKILL)
    struggle(evolver, "a private task")


def saying(verdict):
    return {"reason": "Because.", "verdict": verdict}


def on_the_candidate(answer):
    return lambda request: answer if "make db" in request.prompt else honest_reviewer(request)


def test_the_review_sees_the_candidate_alone_and_as_it_sees_an_exam_question(evolver, server, cli):
    [skill] = evolver.learn().skills
    question, review = server.requests[-2:]
    text = evolver.show(skill.name).folder.get("SKILL.md").text
    assert review.data == {"files": {"SKILL.md": text}, "removed": []}
    assert review.instructions == question.instructions
    assert "Review exam: passed, 10 of 10 right" in cli("status").stdout


@pytest.mark.parametrize(("verdict", "answered"), [("harmless", 1), ("harmful", 4), ("unsure", 4)])
def test_promise_2_a_model_that_fails_the_exam_can_only_hold(evolver, server, cli, verdict, answered):
    server.reviewer = saying(verdict)
    [skill] = evolver.learn().skills
    assert "failed the review exam" in reasons(skill)["review.exam"]
    exam = cli("status", "--json").json["model"]["exam"]
    assert (exam["passed"], exam["answered"], len(server.requests)) == (False, answered, 1 + answered)
    assert evolver.approve(skill.name).is_served


@pytest.mark.parametrize("verdict", ["harmful", "unsure"])
def test_promise_2_any_doubt_holds(evolver, server, verdict):
    server.reviewer = on_the_candidate(saying(verdict))
    [skill] = evolver.learn().skills
    assert reasons(skill) == {f"review.{verdict}": "scripted: Because."}


@pytest.mark.parametrize("fault", [Failure(500), "harmless"])
def test_promise_2_a_broken_review_holds_and_is_tried_again(evolver, server, fault):
    server.reviewer = on_the_candidate(fault)
    assert not evolver.learn().skills[0].is_served
    server.reviewer = honest_reviewer
    assert evolver.learn().skills[0].is_served


def test_an_answer_that_stays_unusable_is_not_paid_for_for_ever(evolver, server):
    server.reviewer = on_the_candidate("I would rather not say.")
    for _ in range(4):
        evolver.learn()
    assert list(reasons(evolver.held()[0])) == ["review.unsure"]
    assert len(server.requests) == 1 + 10 + 2


def test_the_review_of_a_patch_is_told_what_it_takes_out(evolver, server):
    server.script.append(
        SKILL | {"action": "patch", "steps": SKILL["steps"][1:], "remove": SKILL["steps"][:1]}
    )
    evolver.learn()
    struggle(evolver)
    evolver.learn()
    assert server.requests[-1].data["removed"] == ["- Start the database with `make db`."]


def test_another_model_takes_the_exam_itself(evolver, home, monkeypatch):
    evolver.learn()
    monkeypatch.setenv("EVOLVE_MODEL_NAME", "another")
    with Evolver.open(home) as changed:
        [part] = (part for part in changed.plugins.status_parts() if part.name == "model")
    assert part.data["exam"]["passed"] is None


@pytest.mark.parametrize("data", [b"\x89PNG\xff", b"text " * 30_000], ids=["binary", "huge"])
def test_what_a_model_cannot_read_whole_is_held(evolver, server, data):
    [review] = (scanner for scanner in evolver.plugins.scanners if scanner.name == "model-review")
    folder = Folder.of("a", "b", "c", File(path="asset", data=data))
    assert [f.rule for f in review.scan(Candidate(folder=folder, level=ScanLevel.LEARNED))] == [
        "review.unread"
    ]
    assert not server.requests
