"""Expected errors. Each message says what happened, to what, and what to do next."""


class EvolveError(Exception):
    """Something that a person can put right. The CLI shows it with no traceback."""


class NotFoundError(EvolveError):
    """A name, id or path that leads nowhere."""


class ConflictError(EvolveError):
    """Someone else changed the same thing first. Nothing was written."""


class NotAllowedError(EvolveError):
    """The actor may not do this."""


class StoreError(EvolveError):
    """The store is unreachable, locked, full, corrupt or from a newer release."""


class ReviewBlockedError(EvolveError):
    """Raised by a policy when retrying cannot help, as with a bad API key. A person must resume the agent."""


class ReviewPostponedError(EvolveError):
    """Raised by a policy that must wait, as for its budget. The episodes stay due; it is no failure."""


def missing_extra(extra: str, feature: str) -> EvolveError:
    return EvolveError(f'{feature} needs the {extra} extra. In your clone, run: pip install ".[{extra}]"')
