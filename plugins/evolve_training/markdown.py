"""Markdown in which other people's text stays text."""

from collections.abc import Iterable, Sequence

from evolve.text.redaction import clip


def quoted(text: object) -> str:
    """As one line of inline code, which a viewer reads as neither a link nor HTML."""
    line = " ".join(clip(str(text), 300).replace("`", "'").replace("|", "\\|").split())
    return f"`{line}`" if line else ""


def table(headers: Sequence[str], rows: Iterable[Iterable[object]]) -> str:
    lines = (headers, ["---"] * len(headers), *rows)
    return "".join(f"| {' | '.join('' if c is None else str(c) for c in line)} |\n" for line in lines)
