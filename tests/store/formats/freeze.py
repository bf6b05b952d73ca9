"""Write a used store of today's format as SQL, for later releases to open. Never write a released one again.

python -m tests.store.formats.freeze
"""

import os
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from evolve import Evolver
from evolve.model.folders import File
from evolve.store.schema import REVISIONS
from evolve.testing.samples import PERSON
from evolve_agents import Agents
from evolve_routing import Router
from tests.builders import AGENT, skill, stumble


def use(evolver):
    episodes = [stumble(evolver, cwd="/srv/shop") for _ in range(3)]
    [lesson] = evolver.learn().skills
    evolver.curation.start_trial(lesson.name)
    stumble(evolver, cwd="/srv/shop").finish(success=True)
    doomed = evolver.episode("Forget this.", project="shop", cwd="/srv/shop")
    evolver.audit.forget(doomed.id)

    evolver.submit(skill("先运行构建。", "build", File(path="bin/go", data=b"#!/bin/sh\n", executable=True)))
    evolver.submit(skill("Build twice.", base="build@1"))
    evolver.revoke("build@2")
    evolver.rollback("build@1")
    evolver.submit(skill("Ship on Mondays.", "ship"), actor=AGENT)
    evolver.remember("Use tabs.")

    router = Router(evolver)
    router.register("careful", model="m", prompt="p", tools=["bash"])
    router.record(router.choose("api-route").unit, "api-route", passed=True)
    Agents(evolver).create("writer", "role", purpose="Write the shop's texts.")
    episodes[0].finish(success=False)
    evolver.curation.run()


if __name__ == "__main__":
    os.environ.clear()
    with TemporaryDirectory() as home:
        with Evolver.open(home, actor=PERSON) as evolver:
            use(evolver)
        with closing(sqlite3.connect(f"{home}/evolve.db")) as db:
            Path(__file__).with_name(f"{REVISIONS[-1]}.sql").write_text(
                "\n".join(db.iterdump()) + "\n", "utf-8"
            )
