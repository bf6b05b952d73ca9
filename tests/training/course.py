"""Small benchmarks and executors that need no model."""

import re

import yaml

from evolve_training import Benchmark, Dimension, Plan, Task
from evolve_training.checks import Exact
from evolve_training.executors import FunctionExecutor

COLOURS = {"rose": "red", "fern": "green", "iris": "blue", "corn": "gold", "coal": "black"}
SIZES = {"train": 10, "select": 5, "test": 10}
RIGHT = Dimension(name="right", weight=100, rubric="It is the right colour.", check=Exact())
GOAL = "Name the colour."


def tasks(sizes=SIZES):
    """Each split has every plant."""
    plants = list(COLOURS) * 10
    return [
        Task(input=f"{plant} number {n} for {split}", expected=COLOURS[plant], split=split)
        for split, size in sizes.items()
        for n, plant in enumerate(plants[:size])
    ]


def examples_in(instructions):
    return re.findall(r"^user\n(.*)\nassistant\n(.*)", instructions, re.MULTILINE)


def learner(instructions, task):
    """Knows the colour of each plant that it has an example of."""
    known = {given.split()[0]: answer for given, answer in examples_in(instructions)}
    return known.get(task.split()[0], "unknown")


def expert(instructions, task):
    return COLOURS[task.split()[0]]


class Counting:
    def __init__(self, function=learner):
        self.function, self.calls = function, []
        self.executor = FunctionExecutor.of(self, revision="1")

    def __call__(self, instructions, task):
        answer = self.function(instructions, task)
        self.calls.append((instructions, task))
        return answer


def plan(executor=learner, dimensions=(RIGHT,), given=None, **fields):
    benchmark = Benchmark(dimensions=dimensions, tasks=given or tasks())
    return Plan(**{"goal": GOAL, "executor": executor, "benchmark": benchmark} | fields)


def write_plan(folder, executor="sh answer.sh {skill}", **benchmark):
    """A plan on disk, whose command knows every colour."""
    cases = "".join(f"{plant}) echo {colour};; " for plant, colour in COLOURS.items())
    (folder / "answer.sh").write_text(f'read plant rest; case "$plant" in {cases}esac\n')
    fields = {
        "dimensions": [{"name": "right", "weight": 100, "rubric": "The right colour.", "check": "exact"}],
        "tasks": [task.model_dump(mode="json") for task in tasks()],
    }
    (folder / "benchmark.md").write_text(f"# Colours\n\n```yaml\n{yaml.safe_dump(fields | benchmark)}```\n")
    (folder / "plan.yaml").write_text(f"goal: {GOAL}\nexecutor: {executor}\nbenchmark: benchmark.md\n")
    return folder / "plan.yaml"


def agreed(question):
    return True
