"""What workers and the reviewer are told."""

from jinja2 import Environment, PackageLoader, StrictUndefined

TEMPLATES = Environment(
    loader=PackageLoader(__name__, "."), undefined=StrictUndefined, trim_blocks=True, autoescape=False
)


def prompt(name: str, **values: object) -> str:
    return TEMPLATES.get_template(f"{name}.md").render(values).strip()
