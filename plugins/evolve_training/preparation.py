"""Hunt and Digest, from a plan to the standard that a run is held to."""

from collections.abc import Callable
from pathlib import Path

from evolve.errors import EvolveError
from evolve.model.ledger import digest
from evolve_training.benchmark import Benchmark, Split, dealt, require_enough, tidy
from evolve_training.benchmark_file import read_benchmark, render_benchmark
from evolve_training.digest import Digest
from evolve_training.executors import CommandExecutor
from evolve_training.hunt.harvest import Harvest
from evolve_training.plan import Plan
from evolve_training.standards import Consent, Standard, adopt, approve
from evolve_training.trainee import Trainee

HUNT = Path("knowledge/hunt")
KNOWHOW = Path("knowledge/digest/knowhow.md")
BENCHMARK = Path("knowledge/digest/benchmark.md")


def prepare(
    trainee: Trainee, plan: Plan | Path | None, consent: Consent, tell: Callable[[str], None]
) -> tuple[Plan, Standard]:
    evolver, folder = trainee.evolver, trainee.folder
    with evolver.read() as tx:
        old = tx.records.get(Standard, trainee.name)
    if plan is None and old and old.plan:
        plan = Path(old.plan)
    path = str(plan.resolve()) if isinstance(plan, Path) else ""
    plan = Plan.read(plan) if isinstance(plan, Path) else plan or Plan(use_model=not old or old.use_model)
    goal = tidy(plan.goal) or (old.goal if old else "") or trainee.constitution.get("agent.md", "")
    earlier = {task.id: task.split for task in old.benchmark.tasks if task.split} if old else {}
    written = _written(plan, folder / BENCHMARK, old, earlier)
    if not (written or old or plan.sources):
        raise EvolveError(
            f"{trainee.name} has no benchmark, and no sources to make one from. Write a plan with either, "
            f"as in docs/training.md, and run: evolve train {trainee.name} PLAN"
        )
    executor = plan.chosen_executor(evolver, old.executor if old else None)

    harvest = Harvest.gather(evolver, plan.leads, goal)
    if plan.sources:
        harvest.write(folder / HUNT, goal)
        counts = f"examples {len(harvest.examples)}, documents {len(harvest.documents)}"
        tell(f"Hunt: {counts}, skipped {len(harvest.skipped)}. See {folder / HUNT / 'research.md'}")

    # Pages and episodes change by the hour, and that alone must not throw away a run's evaluations.
    hunted = digest(goal, plan.sources, [(piece.task, piece.rating) for piece in harvest.examples])
    digester = Digest(evolver, goal, harvest, plan.use_model and evolver.plugins.model is not None)
    unchanged = old if old and (old.hunted == hunted or not plan.sources) else None
    benchmark = written or (unchanged.benchmark if unchanged else digester.benchmark(earlier))
    if unchanged and unchanged.benchmark.tasks == benchmark.tasks:
        knowhow = unchanged.knowhow
    else:
        knowhow = digester.knowhow(benchmark.tasks) if plan.sources else ""
    new = (old or Standard(key=trainee.name, benchmark=benchmark, executor=executor)).replace(
        benchmark=benchmark,
        executor=executor,
        goal=goal,
        knowhow=knowhow,
        hunted=hunted if plan.sources or not old else old.hunted,
        digested=not written and (not unchanged or unchanged.digested),
        use_model=plan.use_model,
        plan=path,
    )
    for program in [
        *new.bars[-1].programs,
        *([executor.program] if isinstance(executor, CommandExecutor) else ()),
    ]:
        approve(evolver, program, consent)
    standard = adopt(trainee, old, new, consent)

    (folder / KNOWHOW).parent.mkdir(parents=True, exist_ok=True)
    rules = knowhow or "Nothing was hunted that says more than the benchmark does."
    (folder / KNOWHOW).write_text(f"# Know-how: {trainee.name}\n\n{rules}\n", "utf-8")
    if plan.benchmark or not written:
        (folder / BENCHMARK).write_text(render_benchmark(trainee.name, benchmark), "utf-8")
    counts = f"dimensions {len(standard.bars[-1].dimensions)}, tasks {len(benchmark.tasks)}"
    tell(f"Digest: {counts}. See {folder / BENCHMARK}")
    return plan, standard


def _written(plan: Plan, kept: Path, old: Standard | None, earlier: dict[str, Split]) -> Benchmark | None:
    """The benchmark that someone wrote: the plan's, or the folder's unless that is still Digest's own."""
    if isinstance(plan.benchmark, Benchmark):
        require_enough(tasks := dealt(plan.benchmark.tasks, earlier))
        return plan.benchmark.replace(tasks=tasks)
    if plan.benchmark:
        return read_benchmark(plan.directory / plan.benchmark, earlier)
    found = read_benchmark(kept, earlier) if kept.exists() else None
    return None if old and old.digested and found == old.benchmark else found
