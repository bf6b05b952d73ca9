"""Splits a shell command line into its simple commands. Nothing is expanded or run."""

import re
from collections.abc import Mapping
from functools import lru_cache

from evolve.text import programs
from evolve.text.tuples import NamedTuple

LONGEST_LINE = 20_000

_SHELLS = programs.words("bash cmd command powershell pwsh sh shell terminal zsh")
_RUNNING = programs.words("cli console exec execute run ssh subprocess system")
_WRAPPED = r"""(?s)(?:\S*/)?(?:ba|z)?sh -l?c (?:'([^']*)'|"([^"]*)")"""

# Patterns are compiled on first use, since most hook processes never need them.
_TOKEN = r"""(?xs)
    (?P<skip>    \\\n | \#[^\n]* | \d*[<>]&[\d-]+ )
  | (?P<heredoc> <<-?[ ]*['"]?(?P<end>\w+)['"]? )
  | (?P<redirect>&>>? | \d*>>? | <+ )
  | (?P<joiner>  && | \|[|&]? | [;&\n()] )
  | (?P<word>    (?: [^\s'"\\;&|<>()$]+ | '[^']*'? | "(?:[^"\\]|\\.)*+"? | \\.
                   | \$\((?:[^()]|\([^()]*\)?)*+\)? | \$ )++ )
"""


class Command(NamedTuple):
    words: tuple[str, ...]
    """As typed, quotes included, without redirections."""
    joiner: str = ""
    """The operator before it."""
    writes: str = ""
    """The file that its output is sent to."""

    @property
    def start(self) -> int:
        """Where the program is, after any variables and wrappers such as `timeout 60`."""
        for index, word in enumerate(self.words):
            if not (is_assignment(word) or word in programs.WRAPPERS or (index and word[0] in "-0123456789")):
                return index
        return 0

    @property
    def program(self) -> str:
        return basename(self.words[self.start])

    @property
    def arguments(self) -> tuple[str, ...]:
        return self.words[self.start + 1 :]

    @property
    def head(self) -> tuple[str, ...]:
        """The words that say what is run, such as `gh pr diff` or `uv run pytest`."""
        head = [self.words[self.start]]
        opens = self.program not in programs.WITHOUT_SUBCOMMANDS
        for word in self.arguments:
            interpreter = basename(head[-1]).rstrip("0123456789.") in programs.INTERPRETERS
            is_script = interpreter and (word == "-m" or word[0] not in "-'\"")
            name = word.replace(".", "") if head[-1] in ("-m", "config") else word
            if not (is_script or (opens and re.fullmatch(r"[a-z][\w:-]*", name))):
                break
            opens = is_script or word in programs.GROUPS or head[-1] in programs.LAUNCHERS
            opens = opens and word not in programs.WITHOUT_SUBCOMMANDS
            head.append(word)
        return tuple(head)

    @property
    def does_work(self) -> bool:
        """False for a filter after a pipe, and for what only sets the scene, such as `cd` or `echo`."""
        if self.joiner == "|" and self.program in programs.VIEWERS:
            return False
        return self.program not in programs.SCENERY and not is_assignment(self.words[self.start])

    @property
    def only_looks(self) -> bool:
        """Whether it shows something and changes nothing."""
        if self.program in programs.VIEWERS or self.words[:2] == ("command", "-v"):
            return True
        asked = self.head[1:] or self.arguments[2:3]  # The latter as in `git -C folder status`.
        return not (programs.QUERIES.isdisjoint(asked) and programs.QUERY_FLAGS.isdisjoint(self.arguments))


@lru_cache(maxsize=256)
def name_words(tool: str) -> frozenset[str]:
    """The words in a tool's name, in any style of naming, without those of its MCP server."""
    found = re.findall("[A-Z]+(?![a-z])|[A-Z]?[a-z]+", tool.rpartition("__")[2])
    return frozenset(map(str.lower, found))


def is_shell(tool: str) -> bool:
    return tool.lower() in _RUNNING or not _SHELLS.isdisjoint(name_words(tool))


def command_line(tool: str, arguments: Mapping[str, object]) -> str:
    """What a call ran in a shell, or nothing if it is another kind of call."""
    line = arguments.get("command") or arguments.get("cmd") or arguments.get("keystrokes")
    if not line or not (is_shell(tool) or name_words(tool) & _RUNNING):
        return ""
    if isinstance(line, list):
        return str(line[2]) if len(line) == 3 and line[1] in ("-c", "-lc") else " ".join(map(str, line))
    if not isinstance(line, str):
        return ""
    wrapped = "sh -" in line and re.fullmatch(_WRAPPED, line)
    return (wrapped[1] or wrapped[2] or "") if wrapped else line


def parse(line: str) -> list[Command]:
    line = line[:LONGEST_LINE] + "\n"
    search = re.compile(_TOKEN).search
    commands: list[Command] = []
    words: list[str] = []
    joiner = writes = redirect = heredoc = ""
    position = 0
    while token := search(line, position):
        text, kind, position = token[0], token.lastgroup, token.end()
        if kind == "word" and redirect:
            writes = text if ">" in redirect and not text.startswith("/dev/") else writes
            redirect = ""
        elif kind == "word" and (words or text not in programs.KEYWORDS):
            words.append(text)
        elif kind == "redirect":
            redirect = text
        elif kind == "heredoc":
            heredoc = token["end"]
        elif kind == "joiner":
            if words:
                commands.append(Command(tuple(words), joiner, writes))
                words, writes, joiner = [], "", text.replace("|&", "|")
            if heredoc and text == "\n":
                end = re.compile(rf"(?m)^[ \t]*{heredoc}$").search(line, position)
                position, heredoc = end.end() if end else len(line), ""
    return [*commands, Command(tuple(words), joiner, writes)] if words else commands


def is_assignment(word: str) -> bool:
    name, equals, _ = word.partition("=")
    return bool(equals) and name.isidentifier()


def unquote(word: str) -> str:
    return word.replace('"', "").replace("'", "")


def basename(word: str) -> str:
    return unquote(word).rpartition("/")[2]
