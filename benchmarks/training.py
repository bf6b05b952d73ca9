"""Train a small model's skill on two families of tasks, with GEPA beside it on the same budget.

    pip install gepa
    llama-server -m SmolLM2-360M-Instruct-Q8_0.gguf --port 8080 --temp 0
    python benchmarks/training.py http://127.0.0.1:8080/v1 [BUDGET] [FAMILY...]

Both get the same starting skill, tasks, checks and executor, and the same model to write their edits. Every
score in the table is on test tasks that neither has seen, and measuring them is outside the budget.
"""

import json
import os
import random
import re
import sys
import tempfile
import urllib.request
from datetime import date, timedelta
from functools import cache
from pathlib import Path
from statistics import fmean
from types import SimpleNamespace

import gepa

from evolve import Evolver
from evolve.model.manifest import Manifest
from evolve_training import Benchmark, Dimension, Plan, Task, Trainer
from evolve_training.candidates import Candidate
from evolve_training.checks import Exact, Pattern
from evolve_training.scores import interval

MODEL = "SmolLM2-360M-Instruct"
SIZES = {"train": 40, "select": 20, "test": 40}
EDIT_TOKENS = 200

EVENTS = (
    "The lease ends",
    "We shipped it",
    "Her flight is",
    "The audit starts",
    "Rent is due",
    "It was signed",
)
PROBLEMS = {
    "billing": [
        "I was charged twice for my {}",
        "The invoice for the {} shows the wrong amount",
        "My card was declined when I paid for the {}",
        "Please send a receipt for the {}",
        "Why is there an extra fee on the {}",
    ],
    "shipping": [
        "My {} has not arrived",
        "The courier left the {} at the wrong house",
        "Tracking for my {} has not moved in days",
        "When will the {} be delivered",
        "The parcel with my {} is stuck in customs",
    ],
    "account": [
        "I forgot my password and cannot order the {}",
        "I am locked out and cannot review the {}",
        "Change the email on my profile before I buy the {}",
        "The sign-in code never comes when I want to see the {}",
        "Delete my profile, I no longer need the {}",
    ],
    "repair": [
        "My {} stopped working",
        "The {} makes a grinding noise",
        "The {} will not turn on",
        "A button on the {} is broken",
        "The {} overheats after ten minutes",
    ],
}
PRODUCTS = "kettle", "printer", "camera", "blender", "laptop", "drill", "fan", "speaker", "toaster", "monitor"


def dates(chance: random.Random) -> dict[str, list[tuple[str, str]]]:
    def task(offset: int) -> tuple[str, str]:
        day = date(1990, 1, 1) + timedelta(days=offset)
        spelled = chance.choice(["{0:%B} {0.day}, {0:%Y}", "{0.day} {0:%B %Y}", "{0.day} {0:%b %Y}"])
        return f"{chance.choice(EVENTS)} on {spelled.format(day)}.", day.isoformat()

    return split([task(offset) for offset in chance.sample(range(14_000), sum(SIZES.values()))])


def tickets(chance: random.Random) -> dict[str, list[tuple[str, str]]]:
    every = [(f"{text.format(p)}.", team) for team in PROBLEMS for text in PROBLEMS[team] for p in PRODUCTS]
    return split(chance.sample(every, sum(SIZES.values())))


def split(tasks: list[tuple[str, str]]) -> dict[str, list[tuple[str, str]]]:
    return {name: [tasks.pop() for _ in range(size)] for name, size in SIZES.items()}


FAMILIES = {
    "dates": (dates, "Give the date in the message.", r"\A\d{4}-\d\d-\d\d\Z", "Only a date, as YYYY-MM-DD."),
    "tickets": (
        tickets,
        "Say which team should handle the customer's message.",
        rf"\A(?:{'|'.join(PROBLEMS)})\Z",
        f"Only one of these words: {', '.join(PROBLEMS)}.",
    ),
}


def chat(messages: list[dict[str, str]], tokens: int) -> str:
    body = json.dumps({"model": MODEL, "messages": messages, "max_tokens": tokens, "temperature": 0})
    request = urllib.request.Request(
        f"{URL}/chat/completions", body.encode(), {"Content-Type": "application/json"}
    )
    with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request) as response:
        return json.load(response)["choices"][0]["message"]["content"].strip()


@cache
def execute(instructions: str, task: str) -> str:
    return chat([{"role": "system", "content": instructions}, {"role": "user", "content": task}], 14)


class Family:
    def __init__(self, name: str) -> None:
        make, self.seed, self.pattern, self.form = FAMILIES[name]
        self.name, self.tasks = name, make(random.Random(0))

    def mark(self, output: str, expected: str) -> float:
        return 80 * (output == expected) + 20 * bool(re.search(self.pattern, output))

    def row(self, method: str, evaluations: int, skill: str, note: str = "") -> None:
        score = fmean(self.mark(execute(skill, task), expected) for task, expected in self.tasks["test"])
        low, high = interval(score, SIZES["test"])
        cells = self.name, method, evaluations, f"{score:.1f} ({low:.0f} to {high:.0f})", note
        print("|", " | ".join(map(str, cells)), "|", flush=True)

    def baselines(self) -> None:
        self.row("Starting skill", 0, self.seed)
        examples = [Task(input=task, expected=expected) for task, expected in self.tasks["train"][:8]]
        self.row("8 random examples", 0, Candidate(self.seed).with_examples(examples).body)

    def evolve(self, budget: int) -> None:
        benchmark = Benchmark(
            dimensions=(
                Dimension(name="right", weight=80, rubric="The answer is the expected one.", check=Exact()),
                Dimension(name="form", weight=20, rubric=self.form, check=Pattern(pattern=self.pattern)),
            ),
            tasks=[Task(input=i, expected=e, split=name) for name in SIZES for i, e in self.tasks[name]],
        )
        with tempfile.TemporaryDirectory() as home:
            Path(home, "config.toml").write_text(
                f'[model]\nname = "{MODEL}"\nbase_url = "{URL}"\nanswer_tokens = {EDIT_TOKENS}\n'
                "timeout = 600\n[training]\nworkers = 1\n"
            )
            with Evolver.open(home) as evolver:
                trainer = Trainer(evolver, tell=progress, evaluations=budget + SIZES["test"])
                run, skill = trainer.train(
                    self.name, Plan(goal=self.seed, executor=execute, benchmark=benchmark)
                )

            def body(limit: int) -> str:
                number = max(
                    trial.number for trial in run.trials if trial.kept and trial.evaluations <= limit
                )
                return Manifest.parse(Path(run.folder, f"evolve/v{number}/SKILL.md").read_text()).body

            used = run.evaluations - (SIZES["test"] if run.exam else 0)
            if used > budget // 2:
                self.row("Evolve, at half the budget", budget // 2, body(budget // 2))
            gate = f", {skill.version.status} at the gate" if skill else ""
            self.row("Evolve", used, body(budget), f"{run.status} (stop: {run.stop}){gate}")

    def gepa(self, budget: int) -> None:
        def evaluate(batch, candidate, capture_traces=False):
            outputs = [execute(candidate["skill"], task) for task, _ in batch]
            traces = [(*task, output) for task, output in zip(batch, outputs, strict=True)]
            scores = [self.mark(output, expected) / 100 for _, expected, output in traces]
            return gepa.EvaluationBatch(outputs, scores, traces if capture_traces else None)

        def reflect(candidate, batch, components):
            records = [
                {
                    "Inputs": task,
                    "Generated Outputs": output,
                    "Feedback": f"Expected: {expected}. {self.form}",
                }
                for task, expected, output in batch.trajectories
            ]
            return {"skill": records}

        result = gepa.optimize(
            {"skill": self.seed},
            self.tasks["train"],
            self.tasks["select"],
            SimpleNamespace(evaluate=evaluate, make_reflective_dataset=reflect, propose_new_texts=None),
            reflection_lm=lambda prompt: chat([{"role": "user", "content": prompt}], EDIT_TOKENS),
            max_metric_calls=budget,
            logger=SimpleNamespace(log=progress),
        )
        kept = f"versions kept: {result.num_candidates - 1}"
        self.row("GEPA", result.total_metric_calls, result.best_candidate["skill"], kept)


def progress(line: str) -> None:
    print(line[:200], file=sys.stderr, flush=True)


if __name__ == "__main__":
    URL, *options = sys.argv[1:]
    budget = int(options.pop(0)) if options else 200
    for variable in [name for name in os.environ if name.startswith("EVOLVE_")]:
        del os.environ[variable]  # They could name another store or model.
    print("| Family | Method | Evaluations | Unseen score (95% interval) | Result |\n|---|---|---|---|---|")
    for family in map(Family, options or FAMILIES):
        family.baselines()
        family.evolve(budget)
        family.gepa(budget)
