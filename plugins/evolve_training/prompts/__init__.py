"""The model, as training calls it. Each prompt is a Markdown file in this folder."""

from importlib.resources import files

from evolve import Evolver
from evolve.errors import EvolveError
from evolve.model.language import Answer, Budget, LanguageModel, UnusableAnswerError
from evolve.model.ledger import digest
from evolve.model.value import Record
from evolve_training.keeping import keep
from evolve_training.settings import TrainingSettings


class Said(Record):
    """A model's answer, kept so that a resumed run takes the same path and pays nothing."""

    namespace = "training.said"

    answer: str


def model_for(evolver: Evolver, use: str) -> LanguageModel:
    if not (model := evolver.plugins.model):
        raise EvolveError(f"{use} needs a model, and none is named. See [model] in docs/models.md.")
    settings = TrainingSettings.load(evolver.home)
    return model.with_budget(Budget(settings.table, settings.calls, settings.tokens))


def ask(evolver: Evolver, stage: str, data: object, shape: type[Answer], *, retry: bool = True) -> Answer:
    """Without `retry`, an unusable answer is remembered too."""
    model = model_for(evolver, f"The {stage} stage")
    instructions = (files(__name__) / f"{stage}.md").read_text("utf-8").strip()
    key = digest(model.name, instructions, data)
    with evolver.read() as tx:
        said = tx.records.get(Said, key)
    if said is None:
        try:
            answer = model.ask(stage, instructions, data, shape).model_dump_json()
        except UnusableAnswerError:
            if retry:
                raise
            answer = ""
        said = keep(evolver, Said(key=key, answer=answer))
    if not said.answer:
        raise UnusableAnswerError(f"The model {model.name} gave no usable answer.")
    return shape.model_validate_json(said.answer)
