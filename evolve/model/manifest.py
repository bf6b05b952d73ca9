"""SKILL.md: read as people write it, written strictly."""

import re
from typing import Any, Self

import yaml
from pydantic import Field

from evolve.errors import EvolveError
from evolve.model.value import Value

MANIFEST = "SKILL.md"
MAX_NAME = 64
MAX_FRONTMATTER = 65_536
MAX_NESTING = 32
MAX_VALUES = 10_000

OPENING = re.compile(r"[\s\ufeff]*---[ \t]*\n")
CLOSING = re.compile(r"\n---[ \t]*$", re.MULTILINE)
PLAIN_FIELD = re.compile(r"""^([\w-]+):[ \t]+([^\s"'|>&{].*(?:\n[ \t]+\S.*)*)""", re.MULTILINE)


class ManifestError(EvolveError):
    """Frontmatter that cannot be read."""

    def __init__(self, problem: str, file: str = MANIFEST, line: int = 1) -> None:
        super().__init__(f"{file}, line {line}: the frontmatter {problem}.")
        self.problem, self.file, self.line = problem, file, line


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
    def parse(cls, text: str, file: str = MANIFEST) -> Self:
        """Raises `ManifestError`, which names the file and the line."""
        text = text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text
        if not (opening := OPENING.match(text)):
            return cls(body=text.strip())
        first_line = opening[0].count("\n") + 1
        if not (closing := CLOSING.search(text, opening.end() - 1)):
            raise ManifestError("never ends; close it with a line of ---", file, first_line - 1)
        try:
            fields = _read_fields(text[opening.end() : closing.start() + 1])
        except (yaml.YAMLError, ValueError) as error:
            mark = getattr(error, "problem_mark", None)
            problem = getattr(error, "problem", None) or str(error).partition("\n")[0]
            line = first_line + (mark.line if mark else 0)
            raise ManifestError(f"is not usable YAML ({problem}); correct it", file, line) from error
        name, description = (_as_text(fields.pop(key, None)) for key in ("name", "description"))
        return cls(name=name, description=description, body=text[closing.end() :].strip(), extra=fields)

    @property
    def machine_written(self) -> bool:
        """Whether an Evolve store exported this as text that no person wrote."""
        metadata = self.extra.get("metadata")
        return isinstance(metadata, dict) and metadata.get("evolve-origin", "imported") != "imported"

    def render(self) -> str:
        fields = {"name": self.name, "description": self.description, **self.extra}
        frontmatter = yaml.safe_dump(fields, sort_keys=False, allow_unicode=True, width=2**16)
        return f"---\n{frontmatter}---\n\n{self.body.strip()}\n"


def _read_fields(source: str) -> dict[str, Any]:
    if len(source) > MAX_FRONTMATTER:
        raise ValueError(f"longer than the limit of {MAX_FRONTMATTER:,} characters")
    try:
        fields = _load(source)
    except yaml.MarkedYAMLError:
        # People write `description: Use when: ...`, and hosts accept it.
        fields = _load(PLAIN_FIELD.sub(_quote_if_broken, source))
    if not isinstance(fields, dict | None):
        raise ValueError("it must be `key: value` lines")
    return {str(key): value for key, value in (fields or {}).items()}


def _quote_if_broken(field: re.Match[str]) -> str:
    try:
        _check_size(field[0])
    except yaml.YAMLError:
        return "{}: '{}'".format(field[1], field[2].rstrip().replace("'", "''"))
    return field[0]


def _load(source: str) -> object:
    if "*" in source or sum(map(source.count, "[{-?:")) > MAX_NESTING:  # Else it has no alias or depth.
        _check_size(source)
    try:
        return yaml.load(source, yaml.CSafeLoader)
    except (LookupError, AttributeError, TypeError) as error:  # How PyYAML meets `!!bool maybe`.
        raise ValueError("a value does not fit its tag") from error


def _check_size(source: str) -> None:
    """Measure the document as it would be with its aliases written out, before anything is built."""
    anchors: dict[str | None, tuple[int, int]] = {}
    unclosed: list[tuple[str | None, int]] = []
    depths = [0]
    values = 0
    for event in yaml.parse(source, yaml.CSafeLoader):
        if isinstance(event, yaml.CollectionStartEvent):
            unclosed.append((event.anchor, values))
            depths.append(0)
            values += 1
        elif isinstance(event, yaml.CollectionEndEvent):
            (anchor, before), depth = unclosed.pop(), depths.pop() + 1
            anchors[anchor] = values - before, depth
            depths[-1] = max(depths[-1], depth)
        elif isinstance(event, yaml.ScalarEvent):
            anchors[event.anchor] = 1 + len(event.value) // 100, 0
            values += anchors[event.anchor][0]
        elif isinstance(event, yaml.AliasEvent):
            if event.anchor not in anchors:
                raise yaml.MarkedYAMLError(problem=f"*{event.anchor} refers to nothing before it")
            size, depth = anchors[event.anchor]
            values += size
            depths[-1] = max(depths[-1], depth)
        if len(unclosed) + depths[-1] > MAX_NESTING or values > MAX_VALUES:
            raise ValueError(f"past the limit of {MAX_NESTING} levels or {MAX_VALUES:,} values")


def _as_text(value: object) -> str:
    if isinstance(value, list):  # `description: [Does a thing]` is a list only to YAML.
        return ", ".join(map(_as_text, value))
    return "" if value is None else str(value).strip()
