"""Retrieval beside bm25s, and silence.

    pip install bm25s PyStemmer
    python benchmarks/serving.py SKILL_USAGE/tasks SKILLS... --chats gpt-4o-airline.json

SKILL_USAGE is UCSB-NLP-Chang/Skill-Usage, SKILLS are folders of public skills, and the chats are from
sierra-research/tau-bench. Tasks named a-f and every other prompt were used for tuning, and are left out.
"""

import argparse
import json
import os
import random
import re
import tomllib
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory

import bm25s
import Stemmer

from evolve import EvolveError, Evolver
from evolve.model.actors import Actor
from evolve.model.folders import Folder
from evolve.model.manifest import Manifest, slug
from evolve.model.proposals import Proposal
from evolve.serve.catalog import Catalog

SECURITY_TASKS = re.compile("cve|fuzz|suricata|syzkaller|intrusion|dependency-audit")
PROMPTS = tomllib.loads(Path(__file__).with_name("serving_prompts.toml").read_text("utf-8"))


def read_skills(folder, library):
    """Adds the skills under the folder to the library, and returns their names."""
    names = set()
    for path in sorted(folder.rglob("SKILL.md")):
        try:
            manifest = Manifest.parse(path.read_text("utf-8-sig", "replace"))
        except EvolveError:
            continue
        names.add(name := slug(manifest.name or path.parent.name))
        library.setdefault(name, (manifest.description or name, manifest.body))
    return names


def filler(skills, count, rng):
    """Made-up skills in the words of real ones, to bring a library to size."""
    for number in range(count):
        (name, (description, body)), (other, (more, _)) = rng.sample(skills, 2)
        mixed = description.split()[:20] + more.split()[20:]
        yield f"{name.split('-')[0]}-{other.split('-')[-1]}-{number}", (" ".join(mixed), body[:1500])


def stock(home, skills):
    with Evolver.open(home, actor=Actor.person("benchmark")) as evolver:
        evolver.submit(*(Proposal(content=Folder.of(name, *texts)) for name, texts in skills))
        return {skill.name for skill in evolver.skills()}


def served(home, prompt):
    """The skills that an episode is offered unasked for this prompt."""
    text = Evolver.open(home).episode(project="benchmark").prompted(prompt) or ""
    with Catalog(home).read() as snapshot:
        names = {skill.name for skill in snapshot.matching(prompt)}
    return {name for name in names if name in text}


def bm25s_rankers(library):
    names = list(library)
    for fields, join in {
        "name and description": lambda name, description, body: f"{name} {description}",
        "first 1,000 characters too": lambda name, description, body: f"{name} {description} {body[:1000]}",
        "whole skill": lambda name, description, body: f"{name} {description} {body}",
    }.items():
        options = {"stopwords": "en", "stemmer": Stemmer.Stemmer("english"), "show_progress": False}
        index = bm25s.BM25()
        texts = [join(name, *library[name]) for name in names]
        index.index(bm25s.tokenize(texts, **options), show_progress=False)

        def rank(text, index=index, options=options):
            found, _ = index.retrieve(bm25s.tokenize(text, **options), k=5, show_progress=False)
            return [names[number] for number in found[0]]

        yield fields, rank


def accuracy(rank, tasks):
    rankings = [(rank(text), right) for text, right in tasks]
    hit = mean(bool(right & set(ranking[:1])) for ranking, right in rankings)
    recall = mean(len(right & set(ranking)) / len(right) for ranking, right in rankings)
    return f"{hit:.2f}, {recall:.2f}"


def share(outcomes):
    outcomes = list(outcomes)
    return f"{mean(outcomes):.1%} of {len(outcomes):,}"


def retrieval(home, library, tasks):
    def rank(text):
        return [skill["name"] for skill in Catalog(home).search(text, 5)]

    measure = f"hit@1, recall@5; {len(tasks)} tasks, {len(library):,} skills"
    yield f"{measure}: Evolve", "at least bm25s", accuracy(rank, tasks)
    for fields, peer in bm25s_rankers(library):
        yield f"{measure}: bm25s, {fields}", "", accuracy(peer, tasks)


def silence_among_many(home, tasks, chats, travel):
    requests = [(text, set(right)) for text, right in PROMPTS["requests"].items()][1::2]
    for kind, cases in {
        "tasks": tasks,
        "short English requests": [case for case in requests if case[0].isascii()],
        "short Chinese requests": [case for case in requests if not case[0].isascii()],
    }.items():
        found = share(bool(served(home, text) & right) for text, right in cases)
        yield f"1,500 skills: a right skill is served, {kind}", "50%", found
    quiet = share(not served(home, text) for text in PROMPTS["unrelated"][1::2])
    yield "1,500 skills: silent, everyday prompts", "98%", quiet
    quiet = share(not served(home, text) - travel for text in chats)
    yield "1,500 skills: silent but for travel skills, airline chats", "98%", quiet


def silence_alone(folder, library, tasks, chats, rng):
    """Each right skill in a store of its own."""
    found, on_tasks, on_prompts = [], [], []
    for name in sorted({name for _, right in tasks for name in right}):
        stock(home := folder / name, [(name, library[name])])
        found += [bool(served(home, text)) for text, right in tasks if name in right]
        others = [text for text, right in tasks if name not in right]
        on_tasks += [not served(home, text) for text in rng.sample(others, 10)]
        prompts = rng.sample(PROMPTS["unrelated"][1::2], 5) + rng.sample(chats, 5)
        on_prompts += [not served(home, text) for text in prompts]
    yield "1 skill: served for its task", "50%", share(found)
    yield "1 skill: silent, other tasks", "98%", share(on_tasks)
    yield "1 skill: silent, everyday prompts and airline chats", "98%", share(on_prompts)


def measure(options, folder):
    rng, library = random.Random(0), {}
    tasks = {
        path.parent.name: (path.read_text("utf-8"), read_skills(path.parent / "environment/skills", library))
        for path in sorted(options.tasks.glob("*/instruction.md"))
        if not SECURITY_TASKS.search(path.parent.name)
    }
    wanted = set(library)
    for path in options.skills:
        read_skills(path, library)
    messages = (message for chat in json.loads(options.chats.read_bytes()) for message in chat["traj"])
    chats = list(dict.fromkeys(message["content"] for message in messages if message["role"] == "user"))[1::2]
    others = [skill for skill in library.items() if skill[0] not in wanted]

    home = folder / "many"
    live = stock(home, library.items())
    library = {name: texts for name, texts in library.items() if name in live}
    reported = [(text, right & live) for name, (text, right) in tasks.items() if name >= "g" and right & live]
    yield from retrieval(home, library, reported)
    library |= (made_up := dict(filler(others, max(1500 - len(live), 0), rng)))
    live = stock(home, made_up.items())
    yield from retrieval(home, {name: texts for name, texts in library.items() if name in live}, reported)
    yield from silence_among_many(home, reported, chats, tasks["travel-planning"][1])
    yield from silence_alone(folder / "alone", library, reported, chats, rng)


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("tasks", type=Path)
    parser.add_argument("skills", type=Path, nargs="+")
    parser.add_argument("--chats", type=Path, required=True)
    options = parser.parse_args()
    for name in [name for name in os.environ if name.startswith("EVOLVE_")]:
        del os.environ[name]
    print("| Measure | Target | Result |\n|---|---|---|")
    with TemporaryDirectory() as folder:
        for row in measure(options, Path(folder)):
            print("|", " | ".join(row), "|", flush=True)


if __name__ == "__main__":
    main()
