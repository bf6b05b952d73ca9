"""Why a pattern teaches nothing."""

from enum import StrEnum


class Reason(StrEnum):
    HOST = "the host's own error says what to do"
    DENIED = "a person or a rule said no"
    SILENT = "the call failed without a message"
    EDITED = "fixed by editing code"
    FLAKE = "passed later with no change"
    UNFIXED = "never fixed"
    VARIED = "not fixed the same way twice"
    WORKS_NOW = "what was missing has worked since"
    SCATTERED = "not among any project's commonest lint rules"
