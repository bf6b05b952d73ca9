"""Write the parts of the manual that come from the code: `make docs`."""

import json
import re
from collections.abc import Iterator
from importlib import import_module
from importlib.metadata import distribution
from pathlib import Path
from typing import Any

from pydantic_core import to_jsonable_python
from typer.main import get_command

from evolve.cli.app import build
from evolve.learn.states import diagram
from evolve.settings import Section

DOCS = Path(__file__).parent

CLI = """\
# The command line

Every command takes `--json`, and then prints one JSON document on stdout; an error is `{"error": ...}`.
The exit code is 0 for success, 1 for a negative answer or a failure, and 2 for wrong usage.
A skill in JSON has at least `name`, `version`, `trust`, `status`, `origin` and `description`.
"""
SETTINGS = """\
# Settings

Settings come from `config.toml` in the home, and an environment variable overrides the file: `approval` is
`EVOLVE_APPROVAL`, and `calls` under `[triggers]` is `EVOLVE_TRIGGERS_CALLS`. Write a list there as JSON.
Nothing is read from a project's folder, which may be a stranger's.
"""


def label(parameter: Any) -> str:
    is_option = parameter.param_type_name == "option"
    return parameter.opts[0] if is_option else parameter.metavar or parameter.name.upper()


def command_lines(command: Any, path: str) -> Iterator[str]:
    parameters = [p for p in command.params if p.name != "as_json" and not p.hidden]
    if path != "evolve":
        arguments = [label(p) for p in parameters if p.param_type_name == "argument"]
        yield f"\n## `{' '.join((path, *arguments))}`\n\n{command.help or ''}"
        if described := [f"- `{label(p)}`: {p.help}" for p in parameters if p.help]:
            yield from ("", *described)
    for name, subcommand in getattr(command, "commands", {}).items():
        yield from command_lines(subcommand, f"{path} {name}")


def import_sections() -> None:
    for point in distribution("evolve-governance").entry_points.select(group="evolve"):
        package = Path(import_module(point.module.partition(".")[0]).__file__).parent
        for path in package.rglob("*.py"):
            if "(Section):" in path.read_text("utf-8"):
                import_module(".".join(path.relative_to(package.parent).with_suffix("").parts))


def settings_lines() -> Iterator[str]:
    import_sections()
    sections = (section for section in Section.__subclasses__() if section.__module__.startswith("evolve"))
    for section in sorted(sections, key=lambda section: (section.table, section.__name__)):
        yield f"\n## {f'`[{section.table}]`' if section.table else 'Top level'}\n"
        yield "| Setting | Default | Meaning |\n|---|---|---|"
        for name, field in section.model_fields.items():
            default = to_jsonable_python(field.get_default(call_default_factory=True))
            shown = "none" if default is None else f"`{json.dumps(default)}`"
            yield f"| `{name}` | {shown} | {field.description} |"


def pages() -> dict[Path, str]:
    states = f"<!-- states -->\n```mermaid\n{diagram()}\n```\n<!-- /states -->"
    concepts = DOCS / "concepts.md"
    return {
        DOCS / "cli.md": CLI + "\n".join(command_lines(get_command(build()), "evolve")) + "\n",
        DOCS / "settings.md": SETTINGS + "\n".join(settings_lines()) + "\n",
        concepts: re.sub("(?s)<!-- states -->.*<!-- /states -->", states, concepts.read_text("utf-8")),
    }


if __name__ == "__main__":
    for path, text in pages().items():
        path.write_text(text, "utf-8")
