"""Cron expressions as cron reads them, which differs from APScheduler's reading."""

import re
from datetime import UTC, datetime
from typing import Any

from apscheduler.triggers.combining import OrTrigger
from apscheduler.triggers.cron import CronTrigger

from evolve.errors import EvolveError

WEEKDAYS = ("sun", "mon", "tue", "wed", "thu", "fri", "sat")
VALUES = {"minute": range(60), "hour": range(24), "day": range(1, 32), "month": range(1, 13)}
NICKNAMES = {
    "@hourly": "0 * * * *",
    "@daily": "0 0 * * *",
    "@midnight": "0 0 * * *",
    "@weekly": "0 0 * * 0",
    "@monthly": "0 0 1 * *",
    "@yearly": "0 0 1 1 *",
    "@annually": "0 0 1 1 *",
}


def cron_trigger(expression: str) -> Any:
    try:
        trigger = parse(NICKNAMES.get(expression.strip(), expression))
    except ValueError as error:
        raise EvolveError(
            f"{expression!r} is not a cron expression. It needs a minute, hour, day, month and weekday, "
            "as in '0 3 * * 1-5'."
        ) from error
    if trigger.get_next_fire_time(None, datetime.now(UTC)) is None:
        raise EvolveError(f"The cron expression {expression!r} names a day that never comes. Correct it.")
    return trigger


def parse(expression: str) -> Any:
    """In local time. The week starts on Sunday, and either day field may match."""
    minute, hour, day, month, weekday = expression.split()
    times = {
        name: stepped(text, VALUES[name])
        for name, text in zip(VALUES, (minute, hour, day, month), strict=True)
    }
    days = {
        "day": times.pop("day"),
        "day_of_week": ",".join(n for p in weekday.split(",") for n in weekdays(p)),
    }
    if day.startswith("*") or weekday.startswith("*"):
        return CronTrigger(**times, **days)
    return OrTrigger([CronTrigger(**times, **{field: value}) for field, value in days.items()])


def stepped(field: str, values: range) -> str:
    """APScheduler refuses a step as long as its range, such as the `*/24` hours that people write."""
    step = re.fullmatch(r"\*/(\d+)", field)
    return ",".join(map(str, values[:: int(step[1])])) if step else field


def weekdays(part: str) -> list[str]:
    if not (found := re.fullmatch(r"(\w+)(?:-(\w+))?(?:/(\d+))?", part.lower().replace("*", "0-6"))):
        raise ValueError(part)
    first, last = (
        int(day) if day.isdigit() else WEEKDAYS.index(day) for day in (found[1], found[2] or found[1])
    )
    last = 7 if first and not last else last
    if not first <= last <= 7:
        raise ValueError(part)
    return [WEEKDAYS[day % 7] for day in range(first, last + 1, int(found[3] or 1))]
