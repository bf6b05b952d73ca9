"""Splits a shell command line into its simple commands. Nothing is expanded or run."""

import re
from collections.abc import Mapping
from typing import NamedTuple

LONGEST_LINE = 20_000

_SHELL_NAMES = frozenset({"exec", "execute", "run"})
_SHELL_WORDS = frozenset({"bash", "cmd", "command", "powershell", "sh", "shell", "terminal", "zsh"})
_KEYWORDS = frozenset({"!", "{", "}", "do", "done", "elif", "else", "fi", "if", "then", "until", "while"})
_WRAPPERS = frozenset({"command", "env", "exec", "nice", "nohup", "sudo", "time", "timeout"})
_SCENERY = frozenset(
    {"cd", "echo", "export", "for", "popd", "printf", "pushd", "pwd", "set", "sleep", "true"}
)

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
            if not (is_assignment(word) or word in _WRAPPERS or (index and word[0] in "-0123456789")):
                return index
        return 0

    @property
    def program(self) -> str:
        return unquote(self.words[self.start]).rpartition("/")[2]

    @property
    def arguments(self) -> tuple[str, ...]:
        return self.words[self.start + 1 :]

    @property
    def does_work(self) -> bool:
        """False for a filter after a pipe, and for what only sets the scene, such as `cd` or `echo`."""
        return (
            self.joiner != "|" and self.program not in _SCENERY and not is_assignment(self.words[self.start])
        )


def is_shell(tool: str) -> bool:
    name = tool.lower()
    return name in _SHELL_NAMES or not _SHELL_WORDS.isdisjoint(name.replace("-", "_").split("_"))


def command_line(tool: str, arguments: Mapping[str, object]) -> str:
    """What a call ran in a shell, or nothing if it is another kind of call."""
    line = (arguments.get("command") or arguments.get("cmd")) if is_shell(tool) else None
    if isinstance(line, list):
        return str(line[2]) if len(line) == 3 and line[1] in ("-c", "-lc") else " ".join(map(str, line))
    return line if isinstance(line, str) else ""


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
        elif kind == "word" and (words or text not in _KEYWORDS):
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
