"""The commands that measure skills and look after them."""

import logging
import re
from collections.abc import Iterable, Sequence
from contextlib import nullcontext
from datetime import UTC, datetime, timedelta
from typing import Annotated, Any

import typer

from evolve.cli.kit import AsJson, counted, plain, print_json, say, suggest, warn
from evolve.cli.views import say_indented
from evolve.curate.betting import Conclusion
from evolve.curate.impact import WEEKS, Impact, Period
from evolve.curate.report import Deed
from evolve.curate.trials import Trial
from evolve.evolver import Evolver
from evolve.model.skills import SkillTrustLevel, SkillVersion

OptionalName = Annotated[str | None, typer.Argument(metavar="[NAME]", show_default=False)]

BARS = "·▁▂▃▄▅▆▇█"
UNITS = {"s": "seconds", "m": "minutes", "h": "hours", "d": "days"}


def moment(text: str) -> datetime:
    try:
        at = datetime.fromisoformat(text)
        return at.astimezone(UTC) if at.tzinfo else at.replace(tzinfo=UTC)
    except (ValueError, OverflowError):
        raise typer.BadParameter("Write it as 2027-03-01 or 2027-03-01T09:30:00Z.") from None


def duration(text: str) -> timedelta:
    found = re.fullmatch(r"(\d{1,6}(?:\.\d+)?) ?([smhd])", text.strip())
    if not found or not float(found[1]):
        raise typer.BadParameter("Write it as 90s, 15m, 6h or 1d.")
    return timedelta(**{UNITS[found[2]]: float(found[1])})


Now = Annotated[
    datetime | None, typer.Option(parser=moment, metavar="DATE", help="Replaces the clock. UTC by default.")
]


def open_at(now: datetime | None) -> Evolver:
    return Evolver.open(clock=(lambda: now) if now else None)


def sparkline(counts: Sequence[int]) -> str:
    top = max(counts) or 1
    return "".join(BARS[-(-count * (len(BARS) - 1) // top)] for count in counts)


def say_deeds(deeds: Iterable[Deed]) -> None:
    for deed in deeds:
        say(f"{deed.action} {deed.skill}", "bold")
        say_indented(deed.reason)


def impact(name: OptionalName = None, now: Now = None, as_json: AsJson = False) -> None:
    """These are counts of episodes. Only `evolve trial` can tell whether a skill helps."""
    with open_at(now) as evolver:
        impacts = evolver.curation.impact(name)
    if as_json:
        print_json([each.summary() for each in impacts])
        return
    if not impacts:
        say("No skill is served, so there is nothing to count.")
        suggest("evolve learn")
        return
    for each in sorted(impacts, key=lambda each: -each.score.uses):
        say_impact(each)
    say(f"These are counts of episodes, and no proof that a skill helps. Trends cover {WEEKS} weeks.", "dim")
    suggest(f"evolve trial {name or 'NAME'}")


def say_impact(impact: Impact) -> None:
    def share(period: Period) -> str:
        return f"{period.failed:,} of {period.episodes:,}"

    applied = f", fix applied {impact.applied:,}" if impact.version.fix else ""
    say(f"{impact.ref}  score {impact.score.value:.2f}, {counted(impact.tokens, 'token')} served", "bold")
    say_indented(
        f"Use      {sparkline(impact.weekly_uses)}  "
        f"delivered {impact.deliveries:,}{applied}, listed {impact.listed:,}"
    )
    if impact.version.signatures:
        say_indented(
            f"Failure  {sparkline(impact.weekly_failures)}  "
            f"in {share(impact.before)} before it went live, {share(impact.since)} since"
        )
    if impact.trial:
        say_indented(f"Trial    {impact.trial}")
    say()


def trial(
    name: OptionalName = None,
    stop: Annotated[bool, typer.Option("--stop", help="End it, and serve the skill to all.")] = False,
    again: Annotated[bool, typer.Option("--again", help="Try anew a version that has a verdict.")] = False,
    now: Now = None,
    as_json: AsJson = False,
) -> None:
    """Starts a trial of NAME, or shows how it stands. With no name, shows every trial."""
    if (stop and again) or ((stop or again) and not name):
        raise typer.BadParameter("Give a skill's name, and one of --stop and --again.")
    with open_at(now) as evolver:
        curation = evolver.curation
        # Before the look, which may withdraw it and serve an earlier version under this name.
        wanted = evolver.show(name) if name else None
        deeds = curation.judge_trials()
        if wanted:
            bets = {s.ref: each.bets for s, each in curation.trials()}.get(wanted.ref)
            decided = bets and bets.conclusion is not Conclusion.UNDECIDED
            if again or not (decided or stop):
                curation.start_trial(wanted.ref)
            elif not decided:
                curation.stop_trial(wanted.ref)
        trials = [(s, each) for s, each in curation.trials() if not wanted or s.ref == wanted.ref]
    if as_json:
        rows = [trial_summary(*pair) for pair in trials]
        print_json(rows[0] if wanted else rows)
        return
    shown = {subject.name for subject, _ in trials}
    say_deeds(deed for deed in deeds if deed.skill not in shown)
    for subject, each in trials:
        say(f"{subject.ref} {trial_standing(subject)}", "bold")
        say_indented(each)
    if not trials:
        say("No skill has been on trial.")
    suggest(after_trials(trials))


def trial_summary(subject: SkillVersion, trial: Trial) -> dict[str, Any]:
    share = subject.version.withheld
    return subject.summary() | trial.summary() | {"running": bool(share), "share": share}


def trial_standing(subject: SkillVersion) -> str:
    if not subject.is_served:
        return "is no longer served."
    share = subject.version.withheld
    return (
        f"is on trial, and withheld from a random {share:.0%} of episodes." if share else "is served to all."
    )


def after_trials(trials: Sequence[tuple[SkillVersion, Trial]]) -> str:
    for subject, trial in trials:
        helps = trial.bets.conclusion is Conclusion.HELPS
        if helps and subject.is_served and subject.version.trust < SkillTrustLevel.TRUSTED:
            return f"evolve trust {subject.name}"
    return "evolve impact" if trials else "evolve trial NAME"


def curate(
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Show what would be done.")] = False,
    now: Now = None,
    as_json: AsJson = False,
) -> None:
    """It never touches a skill that a person wrote, pinned or trusted. All of it can be undone."""
    with open_at(now) as opened, opened.rehearsal() if dry_run else nullcontext(opened) as evolver:
        report = evolver.curation.run()
    for problem in report.problems:
        warn(problem)
    if as_json:
        print_json(report)
    else:
        among = counted(report.considered, "learned skill")
        done = "would be taken" if dry_run else "taken"
        if report.actions:
            say(f"{counted(len(report.actions), 'action')} {done} on {among}.\n")
            say_deeds(report.actions)
        else:
            say(f"Nothing needs doing to {among}.")
        if report.path:
            say(f"\nThe report is in {report.path}.", "dim")
        waiting = any(deed.action in ("hold", "demote") for deed in report.actions)
        suggest(
            "evolve curate" if dry_run and report.actions else "evolve review" if waiting else "evolve impact"
        )
    raise typer.Exit(bool(report.problems))


def daemon(
    every: Annotated[
        timedelta | None,
        typer.Option(parser=duration, metavar="TIME", help="Such as 15m. The default is 1h."),
    ] = None,
    cron: Annotated[str | None, typer.Option(metavar="EXPRESSION", help="Such as '0 3 * * *'.")] = None,
    once: Annotated[bool, typer.Option("--once", help="Run one round and exit, as for a crontab.")] = False,
    as_json: AsJson = False,
) -> None:
    """Runs a round at once, then on the schedule, until SIGTERM or Ctrl-C. It logs to standard error."""
    from evolve.curate.daemon import CuratorDaemon, log

    if sum(map(bool, (every, cron is not None, once))) > 1:
        raise typer.BadParameter("Give only one of --every, --cron and --once.")
    handler = logging.StreamHandler()
    handler.setFormatter(PlainFormatter("%(asctime)s %(message)s"))
    log.addHandler(handler)
    log.setLevel(logging.INFO)
    problems = []
    try:
        with Evolver.open() as evolver:
            runner = CuratorDaemon(evolver, every=every, cron=cron)
            if once:
                problems = runner.run_once()
            else:
                runner.serve()
    finally:
        log.removeHandler(handler)
    if as_json:
        print_json({"rounds": runner.rounds, "problems": problems})
    raise typer.Exit(bool(problems))


class PlainFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return plain(super().format(record)).plain
