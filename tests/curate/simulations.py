"""Seeded simulations, which the tests run small and the benchmark runs large."""

import os
from datetime import timedelta
from typing import NamedTuple

from evolve.curate.betting import Bets, Conclusion
from evolve.model.deliveries import Layer
from evolve.serve.spool import Spool
from evolve.text.tokens import count_tokens
from tests.curate.world import failed, lesson, worked

SHARE = 0.2


class Week(NamedTuple):
    index: int
    needed: int
    crowded_out: int
    lost: int


def trial(random, without, with_it, episodes=1000):
    """Looks after every episode. Each rate is a chance of success."""
    bets = Bets()
    while bets.episodes < episodes and bets.conclusion is Conclusion.UNDECIDED:
        withheld = random.random() < SHARE
        success = random.random() < (without if withheld else with_it)
        bets = bets.after(float(success), withheld, SHARE)
    return bets


def year(world, random, *, curate=True):
    """Five days' work a week, less a six-week holiday, and two new lessons in each week of work.

    One lesson in ten stays useful: its fix is applied, or its body read, about once in 20 working days. The
    rest matter for two weeks. Returns the worst of each measure, over the weeks.
    """
    useful, passing, weeks, made = [], [], [], 0
    for week in range(52):
        if 28 <= week < 34:
            world.now += timedelta(weeks=1)
        else:
            for new in world.learn(*(lesson(f"old{n}", f"new{n}") for n in (made, made + 1))):
                (passing if made % 10 else useful).append(new)
                made += 1
            episodes = []
            for _ in range(5):
                world.now += timedelta(days=1)
                needed = [s for s in useful if random.random() < 0.05]
                needed += [s for s in passing[-4:] if random.random() < 0.2]
                read = [skill for skill in needed if random.random() < 0.5]
                steps = [worked(skill.version.fix) for skill in needed if skill not in read]
                steps += [failed(skill.version.fix.replace("new", "old")) for skill in read]
                episodes.append(world.episode(*steps, given=read, layer=Layer.FAILURE))
            world.store(*episodes)
            world.now += timedelta(days=2)
        if curate:
            world.curate()
        weeks.append(look(world, useful))
    return Week(*map(max, zip(*weeks, strict=True)))


def look(world, useful):
    served = world.evolver.skills()
    index = world.evolver.episode(project="shop").context()
    # These deliveries are dated after the simulated clock, so storing them would only take time.
    for path in Spool(world.evolver.home).files():
        os.remove(path)
    return Week(
        index=count_tokens(index),
        needed=count_tokens("\n".join(f"- {skill.name}: {skill.version.description}" for skill in served)),
        crowded_out=sum(s.skill.status == "active" and f"- {s.name}:" not in index for s in served),
        lost=len({skill.name for skill in useful} - {skill.name for skill in served}),
    )
