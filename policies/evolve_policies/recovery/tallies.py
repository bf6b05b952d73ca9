"""Notes that count what keeps being found, and recommend no fix."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from evolve.model.proposals import Lesson, Proposal
from evolve.model.scans import Finding
from evolve.text.diagnosis import tidy
from evolve.text.lint import violations
from evolve.text.masks import mask
from evolve_policies.recovery.failures import Failure
from evolve_policies.recovery.wording import quotable

MOST_RULES = 8

_LONGEST_EXAMPLE = 100
_LABEL = r"[a-z\d]{1,20}(?:-[a-z\d]{1,20}){0,3}"


def lint_notes(failures: Iterable[Failure], threshold: int) -> Iterator[Proposal]:
    """One note a project. The fix is left out, since the commonest one is to suppress the rule."""
    projects: defaultdict[str, list[Failure]] = defaultdict(list)
    for failure in failures:
        projects[failure.sighting.project].append(failure)
    for project, runs in projects.items():
        tripped: defaultdict[str, dict[Failure, str]] = defaultdict(dict)
        for failure in runs:
            for rule, message in violations(tidy(failure.step.text)):
                tripped[rule][failure] = message
        counts = {rule: _episodes(messages) for rule, messages in tripped.items()}
        frequent = [rule for rule, count in counts.items() if count >= threshold]
        if not (rules := sorted(frequent, key=lambda rule: (-counts[rule], rule))[:MOST_RULES]):
            continue
        rows = [
            {"rule": quotable(rule), "episodes": counts[rule], "example": _example(tripped[rule].values())}
            for rule in rules
        ]
        cited = dict.fromkeys(failure for rule in rules for failure in tripped[rule])
        yield Proposal(
            content=Lesson(template="recovery.lint", slots={"rules": rows}),
            source=f"recovery lint {project}",
            signatures=tuple(sorted({failure.signature.key for failure in cited})),
            evidence=tuple(failure.evidence() for failure in cited),
        )


def review_note(findings: Sequence[Failure]) -> Proposal:
    """A short label may go live. A reviewer's own sentence waits for a person."""
    signature = findings[0].signature
    is_label = re.fullmatch(_LABEL, signature.subject)
    reason = "It quotes a reviewer's own words, which an agent could take for an instruction."
    slots = {"finding": quotable(signature.message_prefix), "episodes": _episodes(findings)}
    return Proposal(
        content=Lesson(template="recovery.review", slots=slots),
        source=f"recovery review {signature.key}",
        signatures=(signature.key,),
        evidence=tuple(finding.evidence() for finding in findings),
        concerns=() if is_label else (Finding(rule="recovery.reviewer-text", reason=reason),),
    )


def _episodes(failures: Iterable[Failure]) -> int:
    return len({failure.sighting.episode for failure in failures})


def _example(messages: Iterable[str]) -> str:
    """The shortest of a rule's messages, without the names from the code or the linter's own advice."""
    general = (mask(re.sub(r"`[^`]*`|(?<!\w)'[^']*'|\"[^\"]*\"", "<name>", message)) for message in messages)
    shortest = min((re.split(r"[.;] |: sig: ", message)[0] for message in general), key=len)
    return quotable(shortest) if len(shortest) <= _LONGEST_EXAMPLE else ""
