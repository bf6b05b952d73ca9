"""The kinds of failure, and the words by which each is known."""

from enum import StrEnum

from evolve.text.tuples import NamedTuple


class ErrorType(StrEnum):
    UNKNOWN_TOOL = "unknown_tool"
    HOST = "host_error"
    DENIED = "denied"
    MISSING_PROGRAM = "missing_program"
    UNKNOWN_OPTION = "unknown_option"
    UNKNOWN_COMMAND = "unknown_command"
    MISSING_MODULE = "missing_module"
    MISSING_PATH = "missing_path"
    SETUP = "setup"
    USAGE = "usage"
    TRANSIENT = "transient"
    LINT = "lint"
    FORMAT = "format"
    BUILD = "build_failure"
    TEST = "test_failure"
    EXCEPTION = "exception"
    OTHER = "error"
    SILENT = "no_output"
    REVIEW = "review_finding"


class Symptom(NamedTuple):
    error_type: ErrorType
    phrases: str
    """Lower-case text, split at `|`, one piece of which the line contains. `^` is the start of the line."""
    pattern: str = ""
    """What the line must match too, in any case. The group `name` is what the error is about."""


_QUOTE = "[`'\"‘’]?"
_NAME = rf"{_QUOTE}(?P<name>[\w./:@+-]*\w){_QUOTE}"
_PATH = rf"{_QUOTE}(?P<name>[^\s:`'\"‘’]+){_QUOTE}"
_CALLABLE = "(?:tool|skill|function|(?:sub)?agent type|slash command)"

# Only a host says these, and never a program in its shell.
OF_HOSTS = (
    Symptom(
        ErrorType.UNKNOWN_TOOL,
        "unknown |no such |unsupported |unrecognized |invalid tool|not found|no tool |no skill ",
        rf"(?:unknown|no such|unsupported|unrecognized|invalid|no) (?:custom )?(?:{_CALLABLE}|call)"
        rf"(?: available| call| name[d]?)?:? {_NAME}|{_CALLABLE} not found: {_QUOTE}(?P<other>[\w./:@-]*\w)",
    ),
    Symptom(
        ErrorType.UNKNOWN_TOOL,
        "not found|not exist|not available|not registered|not defined",
        rf"{_CALLABLE} {_NAME} (?:is |was |does )?not ",
    ),
    Symptom(ErrorType.UNKNOWN_TOOL, "not a valid |not a known ", rf"{_NAME} is not a \w+ {_CALLABLE}"),
    Symptom(ErrorType.UNKNOWN_TOOL, "unknown tool|no such tool|tool not found|unknown function"),
    Symptom(
        ErrorType.HOST,
        "has not been read yet|read it first|modified since read|matches of the string to replace"
        "|string to replace not found|no changes to make|exceeds maximum allowed|^inputvalidationerror"
        "|apply_patch verification failed|^eisdir|no replacement was performed|sibling tool call"
        "|must read|occurrences found|multiple occurrences|old_string|oldstring|old_str |search block",
    ),
)

# The first that matches wins, so a cause comes before the verdict that it led to.
CAUSES = (
    Symptom(
        ErrorType.DENIED,
        "doesn't want to proceed|^permission to use|requested permissions to|requires approval"
        "|by the user|by user|user denied|user rejected|user declined|blocked by|hook error",
        r"proceed|permission|approval|denied|rejected|declined|cancel|interrupt|hook|policy",
    ),
    Symptom(ErrorType.MISSING_PROGRAM, "command not found: ", rf"command not found: {_NAME}"),
    Symptom(ErrorType.MISSING_PROGRAM, ": command not found", rf"{_NAME}: command not found"),
    Symptom(ErrorType.MISSING_PROGRAM, ": not found", rf"sh: (?:(?:line )?\d+: )?{_NAME}: not found"),
    Symptom(
        ErrorType.MISSING_PROGRAM,
        "is not recognized as|executable file not found",
        rf"{_NAME}:? (?:is not recognized|executable file)",
    ),
    Symptom(ErrorType.MISSING_PROGRAM, "failed to spawn: ", rf"failed to spawn: {_NAME}"),
    Symptom(
        ErrorType.UNKNOWN_OPTION,
        "unknown flag|unknown shorthand|unknown option|unknown argument|unknown switch|unrecognized flag"
        "|unrecognized option|unrecognized argument|unrecognised option|unexpected argument|no such option"
        "|illegal option|invalid option|bad option|flag provided but not defined|unknown command-line option"
        "|unknown json field|unexpected keyword argument|unknown parameter|unexpected parameter"
        "|unknown compiler option|parameter cannot be found|additional properties|extra inputs are not",
    ),
    Symptom(
        ErrorType.UNKNOWN_OPTION,
        "was replaced|been replaced|been removed|was removed|been renamed|was renamed|no longer supported",
        r"^(?!.*warn).*\b(?:option|flag|argument|parameter)\b",
    ),
    Symptom(
        ErrorType.UNKNOWN_COMMAND,
        "unknown command|unknown subcommand|unrecognized subcommand|unrecognized command|no such command"
        "|no such subcommand|missing script|script not found|no rule to make target|invalid choice"
        "|unknown lifecycle phase|does not contain recipe|not found in root project|no such service",
    ),
    Symptom(
        ErrorType.UNKNOWN_COMMAND, " command|^error command ", r"is not an? \w+ command|command \S+ not found"
    ),
    Symptom(
        ErrorType.MISSING_MODULE,
        "no module named|cannot find module|cannot find package|cannot load such file"
        "|no required module provides|missing go.sum entry",
        r"^(?!.*error TS\d)",
    ),
    Symptom(
        ErrorType.SETUP,
        "build constraints exclude|updates to go.mod needed|^! [rejected]|^! [remote rejected]"
        "|has no upstream branch|would be overwritten by|^conflict (|externally-managed-environment"
        "|cannot connect to the docker daemon|no matches found: |address already in use"
        "|file or directory not found|migrations are pending|unapplied migration",
    ),
    Symptom(
        ErrorType.SETUP,
        "connection refused|econnrefused|environment variable|is not set|must be set",
        r"error|fatal|fail|panic|exception|refused|missing|required|not set",
    ),
)

VERDICTS = (
    Symptom(
        ErrorType.FORMAT,
        "^would reformat|would be reformatted|^diff in |code style issues found|formatter would have printed",
    ),
    Symptom(
        ErrorType.BUILD,
        "error ts|^error[e|: error|.go:|.java:[",
        r"error TS\d|^error\[E\d|^\S+\.\w+[:(][\d:,]+\)?: error|^\S+\.go:\d+:\d+: "
        r"|^\[ERROR\] \S+\.java:\[",
    ),
    Symptom(
        ErrorType.EXCEPTION,
        "error|exception",
        r"^(?:E +|Caused by: |Exception in thread \S+ )?"
        r"(?![\w.]*Assert)[\w.:]*\w(?-i:Error|Exception)(?: \[\w+\])?: "
        r"|\((?-i:[\w:]*\wError)\)$",
    ),
    Symptom(
        ErrorType.TEST,
        "^--- fail|^failed |^fail: |^(fail) |^● |^not ok |... failed|<<< failure|^fail |^fail\t|^fail\n"
        "|assertionerror|^e   assert|there were failing tests|there are test failures",
        r"^(?-i:(?!Failed |failed |● Console))",
    ),
)

TESTS_FAILED = r"\b[1-9]\d* (?:tests? )?(?:failed|failing|failures?)\b"
_NO_SUCH = "(?:no such file or directory|directory not found)"
COMPLAINTS = (
    Symptom(ErrorType.MISSING_PATH, "no such file", rf"{_NO_SUCH}(?::|, \w+) {_PATH}"),
    Symptom(
        ErrorType.MISSING_PATH,
        "no such file|directory not found",
        rf"{_PATH}: (?:open: |\[Errno 2\] )?{_NO_SUCH}",
    ),
    Symptom(
        ErrorType.MISSING_PATH,
        "does not exist|not found",
        rf"\b(?:file|path|directory) (?:does not exist|not found)(?:: {_PATH})?",
    ),
    Symptom(ErrorType.MISSING_PATH, "did not match any file", rf"pathspec {_PATH}"),
    Symptom(ErrorType.MISSING_PATH, "no such file"),
    Symptom(
        ErrorType.TRANSIENT,
        "timed out|etimedout|econnreset|eai_again|connection reset|rate limit|too many requests|bad gateway"
        "|service unavailable|gateway timeout|temporary failure|temporarily unavailable|try again later"
        "|deadline exceeded|handshake timeout|i/o timeout|socket hang up|internal server error"
        "|please retry|something went wrong|overloaded|network is unreachable|could not resolve host",
    ),
    Symptom(ErrorType.TRANSIENT, "429|502|503|504", r"(?:^|(?:error|http|status|code):? )(?:429|50[234])\b"),
    Symptom(
        ErrorType.USAGE,
        "arguments are required|missing argument|missing required|required argument|missing operand|arg(s)"
        "|specify which|specify a |please specify",
    ),
    Symptom(ErrorType.OTHER, "^fatal|^panic: |^error|^npm err|^[error]|^err_|^e: "),
    Symptom(ErrorType.TEST, " failed| failing| failure", TESTS_FAILED),
    Symptom(
        ErrorType.OTHER, "error:|error |denied|cannot |can't |could not |unable to |invalid |not found|failed"
    ),
    Symptom(ErrorType.USAGE, "^usage:"),
)

# A line of a stack trace, or of the source that it shows.
TRACE = r"^(?:throw |raise |at \S+ ?\(|from \S+:\d+:in |At line:\d|\+ (?:Category|FullyQualified|~))"

# A runner's or a host's note, which says nothing about why something failed.
BOILERPLATE = (
    rf"(?i){TRACE}|exit(?:ed with)? (?:code|status)|returncode>|^</?\w+>$"
    r"|task failed|elifecycle|complete log of this run|^npm \S+ (?:code|path|errno) "
    r"|\*\*\* \[|^\W*(?:npm )?err(?:or)?\W*$|build fail|command failed|^[$>] "
    r"|^\[[^\]]*\]$|: \(none\)$|^(?:command|directory|process group pgid): "
)
