"""Fill a template. The gate does this itself, so that free text cannot pass for a lesson."""

from functools import cache
from textwrap import shorten
from typing import Any

import jinja2

from evolve.errors import EvolveError
from evolve.model.folders import Folder
from evolve.model.manifest import slug
from evolve.model.proposals import Template

MAX_SLOT = 200
MAX_ITEMS = 20
MAX_DESCRIPTION = 1024


def quote(slot: object) -> str:
    """Text becomes inline code, fenced by more backticks than it holds in a row."""
    if not isinstance(slot, str):
        return str(slot)
    fence = "`"
    while fence in slot:
        fence += "`"
    pad = " " if len(fence) > 1 else ""
    return f"{fence}{pad}{slot}{pad}{fence}" if slot else ""


JINJA = jinja2.Environment(
    finalize=quote, undefined=jinja2.StrictUndefined, trim_blocks=True, lstrip_blocks=True
)
compiled = cache(JINJA.from_string)


def is_bounded(slot: object) -> bool:
    match slot:
        case str():
            return len(slot) <= MAX_SLOT and slot.isprintable()
        case dict():
            return is_bounded(list(slot)) and is_bounded(list(slot.values()))
        case list() | tuple():
            return len(slot) <= MAX_ITEMS and all(map(is_bounded, slot))
    return slot is None or isinstance(slot, int | float)


def fill(template: Template, slots: dict[str, Any]) -> Folder:
    if not is_bounded(slots):
        raise EvolveError(
            f"A slot of {template.name} is out of bounds: each must be one line of at most {MAX_SLOT} "
            f"characters, or a list of at most {MAX_ITEMS}."
        )
    try:
        title, description, body = (
            compiled(source).render(slots) for source in (template.title, template.description, template.body)
        )
    except jinja2.TemplateError as error:
        raise EvolveError(f"The template {template.name} cannot be filled: {error}.") from error
    return Folder.of(slug(title), shorten(description, MAX_DESCRIPTION, break_on_hyphens=False), body)
