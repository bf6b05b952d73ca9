"""A skill's lineage in three columns: what each version came from, the version, and what became of it."""

from collections.abc import Iterator
from typing import NamedTuple

from evolve.model.skills import SkillVersion, VersionStatus
from evolve.report.sheets import Edition, Sheet

WIDTH, HEIGHT = 256, 46
PITCH_X, PITCH_Y = WIDTH + 64, HEIGHT + 10
MARGIN = 26


class Label(NamedTuple):
    title: str
    note: str
    kind: str = "plain"
    link: str = ""
    """A version's ref."""


class Node(NamedTuple):
    label: Label
    x: int
    y: int


class Graph(NamedTuple):
    nodes: list[Node]
    edges: list[str]
    """SVG paths."""
    width: int
    height: int


def lineage(sheet: Sheet) -> Graph:
    nodes: list[Node] = []
    edges: list[str] = []
    placed: dict[str, Node] = {}
    top = MARGIN
    for edition in sheet.editions:
        subject, version = edition.subject, edition.subject.version
        note = f"{version.status}, {version.trust.name}"
        itself = Label(f"Version {version.number}", note, version.status, subject.ref)
        columns = [list(sources(edition)), [itself], list(outcomes(edition, sheet))]
        rows = max(map(len, columns))
        before, (node,), after = (
            [
                Node(label, x * PITCH_X, top + (rows - len(column) + 2 * y) * PITCH_Y // 2)
                for y, label in enumerate(column)
            ]
            for x, column in enumerate(columns)
        )
        nodes += [*before, node, *after]
        edges += [across(each, node) for each in before] + [across(node, each) for each in after]
        above = next(reversed(placed.values()), None)
        edges += [down(placed[id], node, placed[id] is above) for id in version.parents if id in placed]
        placed[version.id] = node
        top += rows * PITCH_Y + MARGIN
    return Graph(nodes, edges, 2 * PITCH_X + WIDTH, top - MARGIN)


def sources(edition: Edition) -> Iterator[Label]:
    subject, version = edition.subject, edition.subject.version
    for episode in subject.episodes:
        yield Label(f"Episode of {episode.started_at:%Y-%m-%d}, {episode.host}", episode.id)
    if more := len(edition.episodes) - len(subject.episodes):
        yield Label(f"And {more:,} more", "listed under Evidence")
    yield from (relative(each, "parent") for each in edition.parents if each.skill.id != version.skill)
    yield Label(f"{version.origin.capitalize()} by {version.author}", version.model or version.source)


def outcomes(edition: Edition, sheet: Sheet) -> Iterator[Label]:
    subject, version = edition.subject, edition.subject.version
    if subject.admitted_by:
        waived = ", ".join(waiver.finding for waiver in version.waivers)
        yield Label(
            f"Let in by {subject.admitted_by}", f"waiving {waived}" if waived else "it passed the scan"
        )
    if version.status is VersionStatus.HELD:
        yield Label(
            "Waits for a person", ", ".join(finding.rule for finding in version.open_findings), version.status
        )
    elif version.status in (VersionStatus.REJECTED, VersionStatus.REVOKED) and subject.entries:
        last = subject.entries[-1]
        title = f"{version.status.capitalize()} by {last.actor}"
        yield Label(title, last.detail.get("reason", f"{last.at:%Y-%m-%d}"), version.status)
    if subject.is_served and sheet.impact:
        yield Label("Served", f"since {sheet.impact.live_since:%Y-%m-%d}")
    for child in subject.children:
        if child.skill.id != version.skill:
            yield relative(child, f"{child.version.origin} from it")


def relative(subject: SkillVersion, relation: str) -> Label:
    return Label(subject.ref, relation, "relative", subject.ref)


def across(start: Node, end: Node) -> str:
    x, y, bend = start.x + WIDTH, start.y + HEIGHT // 2, (start.x + WIDTH + end.x) // 2
    return f"M{x} {y}C{bend} {y} {bend} {end.y + HEIGHT // 2} {end.x} {end.y + HEIGHT // 2}"


def down(parent: Node, child: Node, is_next: bool) -> str:
    """An edge that skips a version goes round it."""
    if is_next:
        return f"M{parent.x + WIDTH // 2} {parent.y + HEIGHT}V{child.y}"
    x, start, end = parent.x + WIDTH, parent.y + HEIGHT - 8, child.y + 8
    return f"M{x} {start}C{x + 36} {start} {x + 36} {end} {x} {end}"
