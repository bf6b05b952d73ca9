"""The risks of a fix that only the failure shows, so that no scan of the fix could see them."""

import re
from collections.abc import Iterator

from evolve.model.scans import Finding
from evolve.text.symptoms import TESTS_FAILED, ErrorType
from evolve_policies.recovery.changes import Bearing, Change, Kind
from evolve_policies.recovery.consensus import Remedy
from evolve_policies.recovery.failures import Failure

_OPTIONS = (Kind.ADD, Kind.DROP, Kind.VALUE, Kind.FORM)
_SURROUNDINGS = r"TZ|LANG|LC_\w+|\w*(?:PATH|HOME|ENV|URL|HOST|PORT|DIR|MODULE)"
_REFUSAL = (
    r"(?i)^(?!.*(?:one of|allowed values))"
    r".*(?:\bpolicy|forbidden|prohibit|not (?:allowed|permitted|authori[sz]ed)|unauthori[sz]ed|access ?denied"
    r"|protected|\bfreeze|approv|confirm|insufficient (?:priv|perm|scope)|\badmin|safety|failed to sign)"
)


def concerns(remedy: Remedy) -> Iterator[Finding]:
    pairs = [(repair.failure, change) for repair in remedy.repairs for change in remedy.changes]
    if any(_changes_a_check(*pair) for pair in pairs):
        reason = "A check failed, and passed once its options were changed. It may now check less."
        yield Finding(rule="recovery.changed-check", reason=reason)
    elif any(_drops_an_option(*pair) for pair in pairs):
        reason = "It drops an option that the program accepts, and which may be there as a safeguard."
        yield Finding(rule="recovery.dropped-option", reason=reason)
    elif any(_overrules(*pair) for pair in pairs):
        reason = "The call was refused on purpose, and this gets around the refusal."
        yield Finding(rule="recovery.overruled-refusal", reason=reason)


def _changes_a_check(failure: Failure, change: Change) -> bool:
    if change.kind is Kind.VARIABLE:
        is_a_switch = change.bearing is Bearing.PLAUSIBLE and not re.fullmatch(_SURROUNDINGS, change.name)
        return is_a_switch and failure.type == ErrorType.TEST
    is_verdict = failure.is_verdict or (
        failure.type in (ErrorType.OTHER, ErrorType.EXCEPTION)
        and bool(re.search(TESTS_FAILED, failure.step.text))
    )
    return is_verdict and change.kind in _OPTIONS and change.bearing > Bearing.INCIDENTAL


def _drops_an_option(failure: Failure, change: Change) -> bool:
    is_accepted = failure.type not in (ErrorType.UNKNOWN_OPTION, ErrorType.USAGE)
    return change.kind is Kind.DROP and is_accepted and bool(failure.commands)


def _overrules(failure: Failure, change: Change) -> bool:
    is_refused = failure.type != ErrorType.UNKNOWN_OPTION and bool(re.search(_REFUSAL, failure.line))
    return is_refused and change.kind in (Kind.ADD, Kind.VALUE, Kind.VARIABLE)
