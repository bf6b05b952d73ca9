"""The exam on unseen tasks, and the verifier by which the gate checks its score."""

from collections import Counter

from pydantic import Field

from evolve import Evolver
from evolve.model.folders import Folder
from evolve.model.ledger import digest
from evolve.model.skills import Evidence, Skill, Version
from evolve.model.store import Transaction
from evolve.model.value import Record
from evolve_training.benchmark import FEWEST, NotEnoughEvidenceError, Split, Task, quoted_in
from evolve_training.evaluation import Evaluation
from evolve_training.runs import Exam
from evolve_training.scores import by_dimension, score, shown
from evolve_training.scoring import Scorer
from evolve_training.standards import Standard
from evolve_training.trainee import source_of

SITTINGS = 3
"""Failed exams that a task can be part of. More would make the exam one more round of selection."""


class Exposure(Record):
    """What one trainee's runs have seen. It outlives the benchmark, so new splits make nothing unseen."""

    namespace = "training.exposure"

    seen: frozenset[str] = frozenset()
    failed: dict[str, frozenset[str]] = Field(default_factory=dict)
    """The tasks of each failed exam."""


def expose(evolver: Evolver, standard: Standard) -> None:
    ids = {task.id for task in standard.benchmark.tasks if task.split is not Split.TEST}
    with evolver.write() as tx:
        exposure = tx.records.get(Exposure, standard.key) or Exposure(key=standard.key)
        tx.records.put(exposure.replace(seen=exposure.seen | ids))


def unseen(evolver: Evolver, standard: Standard, skill: Folder, charter: str) -> list[Task]:
    with evolver.read() as tx:
        exposure = tx.records.get(Exposure, standard.key) or Exposure(key=standard.key)
    tasks = standard.benchmark.split(Split.TEST)
    rubrics = (dimension.rubric for dimension in standard.bars[-1].dimensions)
    read = charter, standard.knowhow, *rubrics, *(file.text for file in skill.files)
    told = set(quoted_in("\n".join(read), tasks))
    sittings = Counter(id for ids in exposure.failed.values() for id in ids)
    fresh = [t for t in tasks if t not in told and t.id not in exposure.seen and sittings[t.id] < SITTINGS]
    if len(fresh) < FEWEST[Split.TEST]:
        raise NotEnoughEvidenceError(
            f"only {len(fresh)} of the {len(tasks)} test tasks are unseen, and an exam needs "
            f"{FEWEST[Split.TEST]}. The others are quoted in the skill, the constitution or a rubric, "
            f"were in another split before, or have been in {SITTINGS} failed exams. Add new test tasks."
        )
    return fresh


def sit(evolver: Evolver, standard: Standard, skill: Folder, scorer: Scorer) -> Exam:
    tasks = unseen(evolver, standard, skill, scorer.charter)
    evaluations = scorer([(skill, task) for task in tasks])
    keys, marks = tuple(each.key for each in evaluations), [each.marks for each in evaluations]
    exam = Exam(
        key=digest(standard.key, standard.digest, keys),
        name=standard.key,
        skill=skill.digest,
        standard=standard.digest,
        evaluations=keys,
        score=score(standard.bars, marks),
        pass_line=standard.benchmark.pass_line,
        dimensions=by_dimension(marks),
    )
    with evolver.write() as tx:
        if not exam.passed and (exposure := tx.records.get(Exposure, standard.key)):
            failed = exposure.failed | {exam.key: frozenset(task.id for task in tasks)}
            tx.records.put(exposure.replace(failed=failed))
        return tx.records.get(Exam, exam.key) or tx.records.put(exam)


def evidence_of(exam: Exam) -> Evidence:
    low, high = (round(bound, 1) for bound in exam.interval)
    facts = {"score": exam.score, "low": low, "high": high, "tasks": len(exam.evaluations)}
    return Evidence(kind="benchmark", refs=(exam.key,), facts=facts)


def doubt(evidence: Evidence, version: Version, tx: Transaction) -> str | None:
    exam = tx.records.get(Exam, evidence.refs[0]) if evidence.refs else None
    if exam is None or evidence != evidence_of(exam):
        return "The cited exam is not in the store."
    evaluations = list(filter(None, (tx.records.get(Evaluation, key) for key in exam.evaluations)))
    if {each.skill for each in evaluations} != {version.digest} or len(evaluations) < len(exam.evaluations):
        return "The benchmark score is for other bytes than these."
    standard = tx.records.get(Standard, exam.name)
    if standard is None or standard.digest != exam.standard:
        return "The benchmark has changed since the exam."
    skill = tx.skills.get(version.skill)
    if version.source != source_of(exam.name) or (
        skill and version.number > 1 and not _is_its_own(exam, skill, tx)
    ):
        return "The exam was for another skill."
    if (scored := score(standard.bars, [each.marks for each in evaluations])) < standard.benchmark.pass_line:
        return f"It scored {shown(scored)}, under the pass line of {standard.benchmark.pass_line:g}."
    return None


def _is_its_own(exam: Exam, skill: Skill, tx: Transaction) -> bool:
    """A skill's name has a suffix if another had it first."""
    return skill.name == exam.name or tx.skills.history(skill.id)[0].source == source_of(exam.name)
