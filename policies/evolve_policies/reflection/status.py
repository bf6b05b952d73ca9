"""What `evolve status` and `evolve doctor` say about the model."""

from evolve import Evolver
from evolve.model.status import StatusPart
from evolve_policies.reflection import exam
from evolve_policies.reflection.settings import ModelSettings
from evolve_policies.reflection.spending import Spend, today


def status(evolver: Evolver, settings: ModelSettings, name: str) -> StatusPart:
    with evolver.read() as tx:
        spent = tx.records.find(Spend, prefix=f"{today(evolver)}/")
        score = exam.score(tx, exam.sitting(name, settings, evolver.now()))
    own = [spend for spend in spent if spend.budget == settings.budget.name]
    calls, tokens = sum(spend.calls for spend in own), sum(spend.tokens for spend in own)
    outcome = {
        True: f"passed, {score}",
        False: f"failed, {score}; what a machine writes waits for a person",
        None: f"{len(score.marks)} of {len(exam.questions())} answered; it is taken before the first review",
    }[score.passed]
    lines = (
        f"Model: {name}. Today: {calls:,} of {settings.calls:,} calls, "
        f"{tokens:,} of {settings.tokens:,} tokens.",
        *(
            f"  {spend.stage}: calls {spend.calls:,}, tokens {spend.tokens:,}"
            + ("" if spend in own else f" (from the {spend.budget} budget)")
            for spend in spent
        ),
        f"Review exam: {outcome}.",
    )
    data = {
        "name": name,
        "budget": {"calls": settings.calls, "tokens": settings.tokens},
        "spend": [spend.model_dump(include={"budget", "stage", "calls", "tokens"}) for spend in spent],
        "exam": {"passed": score.passed, "right": score.right, "answered": len(score.marks)},
    }
    return StatusPart("model", data, lines)
