"""Proposals, episodes and small plugins for the tests of the gate and of reviews."""

from types import SimpleNamespace

from evolve import hookimpl
from evolve.model.actors import Actor
from evolve.model.folders import Folder
from evolve.model.proposals import Lesson, Proposal, Template
from evolve.model.scans import ScanRole
from evolve.model.skills import Evidence
from evolve.testing.samples import ERROR, FAILURE, episode

AGENT = Actor.agent("coder")
TEMPLATE = Template(name="plain", title="use {{ fix }}", description="Use {{ fix }}.", body="Run {{ fix }}.")
APPROVING_REVIEWER = SimpleNamespace(name="reviewer", role=ScanRole.REVIEW, scan=lambda candidate: [])


def plugin(**providers):
    """`plugin(scanners=[x])` is a plugin whose `evolve_scanners` returns `[x]`."""

    def hook(provided):
        return staticmethod(hookimpl(lambda: provided))

    return type("_".join(providers), (), {f"evolve_{kind}": hook(found) for kind, found in providers.items()})


def skill(body="Run the build first.", name="build", *files, **fields):
    return Proposal(content=Folder.of(name, "Building the project.", body, *files), **fields)


def store_episodes(evolver, *ids, **fields):
    """Episodes in which `make tests` failed and `make test` worked. Returns them as evidence."""
    with evolver.write() as tx:
        tx.episodes.add([episode(id, **fields) for id in ids])
    return tuple(Evidence(kind="failure", episode=id, refs=(f"{id}.2", f"{id}.3")) for id in ids)


def lesson(evidence, fix="make test", **fields):
    content = Lesson(template="plain", slots={"fix": fix})
    return Proposal(content=content, evidence=evidence, signatures=(FAILURE.key,), fix=fix).replace(**fields)


def rules(submission):
    return {finding.rule for finding in submission.subject.version.open_findings}


def served(evolver):
    return [subject.ref for subject in evolver.skills()]


def stumble(evolver, **options):
    """A live episode in which `make tests` fails and `make test` works."""
    with evolver.episode("Run the tests.", **{"project": "shop"} | options) as live:
        live.context()
        live.tool_failed("bash", {"command": "make tests"}, ERROR)
        live.tool_succeeded("bash", {"command": "make test"}, "ok")
    return live
