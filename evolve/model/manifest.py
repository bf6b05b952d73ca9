"""SKILL.md: read as people write it, written strictly."""

import re
from typing import Any, Self

import yaml
from pydantic import Field

from evolve.errors import EvolveError
from evolve.model.value import Value

MAX_NAME = 64
FRONTMATTER = re.compile(r"\A\s*---[ \t]*\n(.*?)^---[ \t]*$", re.DOTALL | re.MULTILINE)


def slug(text: str, limit: int = MAX_NAME) -> str:
    """A valid skill name: lower-case words joined by hyphens, cut at a word."""
    name = "-".join(re.findall(r"[^\W_]+", text.lower()))
    return name if len(name) <= limit else name[: limit + 1].rsplit("-", 1)[0][:limit]


class Manifest(Value):
    name: str = ""
    description: str = ""
    body: str = ""
    extra: dict[str, Any] = Field(default_factory=dict)
    """The rest of the frontmatter."""

    @classmethod
    def parse(cls, text: str) -> Self:
        text = text.replace("\r\n", "\n")
        if not (match := FRONTMATTER.match(text)):
            return cls(body=text.strip())
        try:
            fields = yaml.load(match[1], yaml.CSafeLoader) or {}
        except yaml.YAMLError as error:
            raise EvolveError(f"The frontmatter of SKILL.md is not valid YAML: {error}") from error
        name, description = (str(fields.pop(key, "")).strip() for key in ("name", "description"))
        return cls(name=name, description=description, body=text[match.end() :].strip(), extra=fields)

    @property
    def machine_written(self) -> bool:
        """Whether an Evolve store exported this as text that no person wrote."""
        metadata = self.extra.get("metadata")
        return isinstance(metadata, dict) and metadata.get("evolve-origin", "imported") != "imported"

    def render(self) -> str:
        fields = {"name": self.name, "description": self.description, **self.extra}
        frontmatter = yaml.safe_dump(fields, sort_keys=False, allow_unicode=True, width=2**16)
        return f"---\n{frontmatter}---\n\n{self.body.strip()}\n"
