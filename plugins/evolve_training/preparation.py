"""Hunt and Digest, from a plan to the standard that a run is held to."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from evolve.errors import EvolveError
from evolve.model.ledger import digest
from evolve_training.benchmark import Benchmark, Split, dealt, require_enough, tidy
from evolve_training.benchmark_file import read_benchmark, render_benchmark
from evolve_training.digest import Digest
from evolve_training.hunt.harvest import Harvest
from evolve_training.origins import are_learnable
from evolve_training.plan import Plan
from evolve_training.standards import Consent, Standard, adopt, approve
from evolve_training.trainee import Trainee

HUNT = Path("knowledge/hunt")
KNOWHOW = Path("knowledge/digest/knowhow.md")
BENCHMARK = Path("knowledge/digest/benchmark.md")


def prepare(
    trainee: Trainee, plan: Plan | Path | None, consent: Consent, tell: Callable[[str], None]
) -> tuple[Plan, Standard]:
    evolver, name, folder = trainee.evolver, trainee.name, trainee.folder
    with evolver.read() as tx:
        old = tx.records.get(Standard, name)
    if plan is None and old and old.plan:
        plan = Path(old.plan)
    path = str(plan.resolve()) if isinstance(plan, Path) else ""
    plan = Plan.read(plan) if isinstance(plan, Path) else plan or Plan(use_model=not old or old.use_model)
    goal = tidy(plan.goal) or (old.goal if old else "") or trainee.constitution.get("agent.md", "")
    written = _written(plan, folder / BENCHMARK, old)
    if not (written or plan.sources or (old and old.benchmark.tasks)):
        raise EvolveError(
            f"{name} has no benchmark, and no sources to make one from. Write a plan with either, "
            f"as in docs/training.md, and run: evolve train {name} PLAN"
        )
    executor = plan.chosen_executor(evolver, old.executor if old else None)

    harvest = Harvest.gather(evolver, plan.leads, goal)
    if plan.sources:
        harvest.write(folder / HUNT, goal)
        counts = f"examples {len(harvest.examples)}, documents {len(harvest.documents)}"
        tell(f"Hunt: {counts}, skipped {len(harvest.skipped)}. See {folder / HUNT / 'research.md'}")

    digester = Digest(evolver, name, goal, harvest, plan.use_model and evolver.plugins.model is not None)
    chosen = {"executor": executor, "goal": goal, "use_model": plan.use_model, "plan": path}
    new = _digested(digester, plan, written, old, chosen)
    new = new.replace(amendments=tuple(each.as_it_is_now() for each in new.amendments))
    for program in new.programs:
        approve(evolver, program, consent)
    standard = adopt(trainee, old, new, consent)

    (folder / KNOWHOW).parent.mkdir(parents=True, exist_ok=True)
    rules = standard.knowhow or "Nothing was hunted that says more than the benchmark does."
    (folder / KNOWHOW).write_text(f"# Know-how: {name}\n\n{rules}\n", "utf-8")
    if plan.benchmark or not written:
        rendered = render_benchmark(name, standard.benchmark, copy=bool(plan.benchmark))
        (folder / BENCHMARK).write_text(rendered, "utf-8")
    counts = f"dimensions {len(standard.bars[-1].dimensions)}, tasks {len(standard.benchmark.tasks)}"
    tell(f"Digest: {counts}. See {folder / BENCHMARK}")
    return plan, standard


def _digested(
    digester: Digest, plan: Plan, written: Benchmark | None, old: Standard | None, chosen: dict[str, Any]
) -> Standard:
    """The old standard, with only those parts made again that are out of date."""
    # Pages and episodes change by the hour, and that alone must not throw away a run's evaluations.
    hunted = digest(digester.goal, plan.sources, [(p.task, p.rating) for p in digester.harvest.examples])
    with digester.evolver.read() as tx:
        stands = old and (not plan.sources or (old.hunted == hunted and are_learnable(tx, old.episodes)))
    fields: dict[str, Any] = (vars(old) if old else {"key": digester.name}) | chosen
    if written:
        fields |= {"benchmark": written, "digested": False} | (
            {"benchmark_from": ()} if plan.benchmark else {}
        )
    elif not stands:
        fields |= {"benchmark": digester.benchmark(_splits(old)), "digested": True}
        fields |= {"benchmark_from": sorted(digester.episodes)}
    if not (old and stands and old.benchmark.tasks == fields["benchmark"].tasks):
        fields |= {"knowhow": digester.knowhow(fields["benchmark"].tasks) if plan.sources else ""}
        fields |= {"knowhow_from": sorted(digester.episodes), "hunted": hunted}
    return Standard(**fields)


def _splits(old: Standard | None) -> dict[str, Split]:
    return {task.id: task.split for task in old.benchmark.tasks if task.split} if old else {}


def _written(plan: Plan, kept: Path, old: Standard | None) -> Benchmark | None:
    """The benchmark that someone wrote: the plan's, or the folder's unless that is still Digest's own."""
    earlier = _splits(old)
    if isinstance(plan.benchmark, Benchmark):
        require_enough(tasks := dealt(plan.benchmark.tasks, earlier))
        return plan.benchmark.replace(tasks=tasks)
    if plan.benchmark:
        return read_benchmark(plan.directory / plan.benchmark, earlier)
    found = read_benchmark(kept, earlier) if kept.exists() else None
    return None if old and old.digested and found == old.benchmark else found
