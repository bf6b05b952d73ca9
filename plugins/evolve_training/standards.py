"""The bar that a trainee must clear. It is kept in the store, where the trainee cannot lower it."""

from collections.abc import Callable
from itertools import accumulate
from typing import Literal

from evolve import Evolver
from evolve.errors import EvolveError, NotAllowedError, NotFoundError
from evolve.model.ledger import digest
from evolve.model.value import Record, Value
from evolve.text.redaction import clip
from evolve_training.benchmark import Benchmark, Dimension
from evolve_training.checks import FULL, Command
from evolve_training.executors import CommandExecutor, Executor
from evolve_training.programs import Program
from evolve_training.trainee import Trainee, subject_of

Consent = Callable[[str], bool]
"""Puts a question to the person."""


class Amendment(Value):
    dimension: Dimension
    feedback: str
    by: str
    status: Literal["proposed", "accepted", "declined"] = "proposed"

    def as_it_is_now(self) -> "Amendment":
        if not isinstance(check := self.dimension.check, Command):
            return self
        return self.replace(
            dimension=self.dimension.replace(check=Command(program=check.program.as_it_is_now()))
        )


class Standard(Record):
    """Under the trainee's name."""

    namespace = "training.standard"

    benchmark: Benchmark
    executor: Executor
    amendments: tuple[Amendment, ...] = ()
    goal: str = ""
    knowhow: str = ""
    hunted: str = ""
    """A digest of the goal, the sources and the examples that Digest last worked from."""
    digested: bool = False
    """Whether Digest wrote the benchmark, and so may write it again."""
    knowhow_from: tuple[str, ...] = ()
    benchmark_from: tuple[str, ...] = ()
    """The episodes that each was drawn from."""
    use_model: bool = True
    plan: str = ""
    """The plan's file, for the next run."""

    @property
    def bars(self) -> list[Benchmark]:
        """The benchmark, and what each accepted amendment made of it. A skill must pass them all."""
        own = {dimension.name for dimension in self.benchmark.dimensions}
        added = (
            a.dimension for a in self.amendments if a.status == "accepted" and a.dimension.name not in own
        )
        return list(accumulate(added, Benchmark.extended, initial=self.benchmark))

    @property
    def episodes(self) -> list[str]:
        return sorted({*self.knowhow_from, *self.benchmark_from})

    @property
    def programs(self) -> list[Program]:
        executor = [self.executor.program] if isinstance(self.executor, CommandExecutor) else []
        return self.bars[-1].programs + executor

    @property
    def digest(self) -> str:
        return digest(self.bars[-1].model_dump_json())


def standard_of(evolver: Evolver, name: str) -> Standard:
    with evolver.read() as tx:
        if name.isprintable() and (standard := tx.records.get(Standard, name)):
            return standard
    raise NotFoundError(f"{name!r} has no benchmark yet. Run: evolve train NAME PLAN")


def adopt(trainee: Trainee, old: Standard | None, new: Standard, consent: Consent) -> Standard:
    if old and old.benchmark != new.benchmark:
        trainee.require_overseer("change the benchmark")
        if not consent(
            f"The benchmark of {new.key} has changed ({_changes(old.benchmark, new.benchmark)}). Use it?"
        ):
            raise NotAllowedError(
                f"The benchmark of {new.key} has changed, and nobody agreed. The old one stands."
            )
    elif trainee.owner and (old is None or (old.executor, old.plan) != (new.executor, new.plan)):
        # The next run reads the plan again, so whoever names it decides what a person's `--yes` adopts.
        trainee.require_overseer("set the benchmark, the executor or the plan")
    return old if old == new else _save(trainee, new, "set")


def approve(evolver: Evolver, program: Program, consent: Consent) -> None:
    if not program.is_approved(evolver):
        evolver.actor.require_person(f"approve the command `{program}`")
        if not consent(f"Run `{program}` in {program.directory}, with your rights?"):
            raise NotAllowedError(f"No person has approved `{program}`, so nothing was run.")
        program.approve(evolver)


def propose_dimension(evolver: Evolver, name: str, dimension: Dimension, feedback: str) -> Amendment:
    """Anyone may ask. It counts only once the superior or a person has accepted it."""
    standard = standard_of(evolver, name)
    if dimension.weight >= FULL:
        raise EvolveError("An added dimension must weigh less than 100, to leave room for the others.")
    if dimension.name in (each.name for each in standard.bars[-1].dimensions):
        raise EvolveError(f"{name} is already scored on {dimension.name!r}. Choose another name.")
    standard.bars[-1].extended(dimension)  # Raises if the tasks cannot be marked on it.
    amendment = Amendment(dimension=dimension, feedback=clip(feedback, 1_000), by=str(evolver.actor))
    kept = tuple(each for each in standard.amendments if each.dimension.name != dimension.name)
    _save(
        Trainee.named(evolver, name),
        standard.replace(amendments=(*kept, amendment)),
        "proposed",
        dimension.name,
    )
    return amendment


def decide_dimension(
    evolver: Evolver, name: str, dimension: str, *, accept: bool, consent: Consent = lambda question: False
) -> Amendment:
    """Declining an accepted dimension takes it out again."""
    standard, trainee = standard_of(evolver, name), Trainee.named(evolver, name)
    trainee.require_overseer("change the benchmark")
    asked = next((each for each in standard.amendments if each.dimension.name == dimension), None)
    if asked is None:
        raise NotFoundError(f"Nobody has proposed {dimension!r}. See: evolve benchmark show {name}")
    decided = asked.as_it_is_now().replace(status="accepted" if accept else "declined")
    if accept and isinstance(decided.dimension.check, Command):
        approve(evolver, decided.dimension.check.program, consent)
    amendments = tuple(decided if each is asked else each for each in standard.amendments)
    _save(trainee, standard.replace(amendments=amendments), decided.status, dimension)
    return decided


def _save(trainee: Trainee, standard: Standard, action: str, dimension: str = "") -> Standard:
    evolver = trainee.evolver
    facts, detail = {"benchmark": standard.digest}, {"name": trainee.name, "dimension": dimension}
    with evolver.write() as tx:
        tx.ledger.append(
            evolver.event(f"benchmark.{action}", subject_of(trainee.name), facts=facts, detail=detail)
        )
        return tx.records.put(standard)


def _changes(old: Benchmark, new: Benchmark) -> str:
    differing = [
        d.name for d in old.dimensions + new.dimensions if (d in old.dimensions) != (d in new.dimensions)
    ]
    before, after = set(old.tasks), set(new.tasks)
    changes = {
        f"dimensions: {', '.join(dict.fromkeys(differing))}": differing,
        f"tasks: {len(after - before)} in, {len(before - after)} out": before != after,
        f"pass line: {old.pass_line:g} to {new.pass_line:g}": old.pass_line != new.pass_line,
    }
    return "; ".join(text for text, applies in changes.items() if applies) or "its order"
