"""Where the secrets in a text are: by their own shape, or by the words around them.

A hook loads this on every prompt, so a pattern is compiled only once a cheap test says that it may match.
Every pattern takes linear time.
"""

import re
from collections.abc import Iterator
from functools import cache, lru_cache

Span = tuple[int, int]

_TOKEN = r"""(?x)
    gh[pousr]_[A-Za-z0-9]{20,} | github_pat_\w{20,} | gl(?:pat|dt|rt|ptt|cbt)-[\w-]{16,}
  | (?:AKIA|ASIA)[A-Z0-9]{16}(?![A-Za-z0-9]) | AIza[\w-]{30,} | GOCSPX-[\w-]{20,}
  | xox[abeoprs]-[\w-]{12,} | xapp-\d-[\w-]{16,} | AGE-SECRET-KEY-1[A-Z0-9]{40,}
  | (?: (?<![A-Za-z0-9]) | (?<=\\[nrt]) | (?<=%[0-9A-F]{2}) )
    (?: sk-(?:ant|proj|svcacct|admin|or|lf|live|test)-[\w-]{16,} | sk-(?=[\w-]{0,24}[A-Za-z0-9]{16})[\w-]{20,}
      | [sr]k_(?:live|test)_\w{12,} | pypi-Ag[\w-]{20,} | ATATT[\w=-]{40,} | dapi[a-f0-9]{32}
      | (?:npm|hf|gsk|r8|whsec|shp(?:at|ss|ca)|do[opr]_v1|lin_api|sbp|ntn|secret|glsa|pul|figd|nfp)_
        [A-Za-z0-9]{28,}
      | (?:xai|pplx|nvapi|tvly|PMAK|dckr_pat|sntry[su]|lsv2|sb_secret|phx)[-_](?=[\w-]{0,24}[A-Za-z0-9]{16})
        [\w-]{24,}
      | (?:ya29|hv[sb])\.[\w-]{20,} | SG\.[\w-]{16,64}\.[\w-]{16,} | \d{8,10}:AA[\w-]{30,}
      | (?<![_-])eyJ[\w-]{8,}+\.[\w-]{8,}+\.[\w.-]*[\w-] )
  | (?<=hooks\.slack\.com/services/)[\w/]{20,} | (?<=/api/webhooks/)\d{15,20}/[\w-]{30,}
"""
# Every token has a long run of these characters, which `bytes.find` can spot at the speed of memory.
_RUNS = bytes(ord("x") if chr(n).isalnum() or chr(n) in "_-" else ord(" ") for n in range(128)).ljust(256)
_RUN = b"x" * 20
_BEFORE_RUN = 48

_KEY_START = r"-----BEGIN [A-Z0-9 ]{0,24}PRIVATE KEY(?: BLOCK)?-----"
_KEY_END = r"-----END [A-Z0-9 ]{0,24}PRIVATE KEY(?: BLOCK)?-----"
_KEY_MATERIAL = r"[A-Za-z0-9+/]{40}"
_SHORT_KEY = r"(?:\s|\\n)*+[A-Za-z0-9+/=\s\\]{12,}+"
# Lines of a key may be numbered, quoted or escaped, so only the next line's length says that it goes on.
_KEY_LINES = r"(?:[\s\S]{0,96}?[A-Za-z0-9+/=]{40,}+)++(?:(?:\s|\\[nr]){1,4}[A-Za-z0-9+/]{1,39}={1,2})?"

_DOCUMENTED = r"(?i)example|placeholder|your|xxxx|0000|12345|abcde|abc123|dummy|fake|sample|redacted|here$"
_PLACEHOLDER = r"""(?ix)
    \W*$ | x+$ | \[redacted | \$(?:[{(]|(?-i:[A-Z_][A-Z0-9_]*|[a-z_]+|\d)(?!\w)|env:) | <[^<>]*(?:>|$) | \{
  | %(?:[sdvq(]\W*$|\w+%$|\() | \#\{ | your[\W_] | [\w-]{0,12}(?:\.\.\.|…|\*{3,}|x{6,})$
  | (?:true|false|null|none|nil|undefined|yes|no|on|off|required|optional|include|omit|same-origin|inherit
     |read|write|bearer|basic|str|string|int|bool|boolean|number|bytes|any|secretstr)\W*$
"""
_CODE = r"[&*!]?[A-Za-z_][\w.:?>-]*+[(\[{<]|[&*!]?[A-Za-z_]+(?:(?:\.|->|::|\?\.)[A-Za-z_]+\d?)+$|[\[(]"
_PATH = r"(?:~|\.{1,2})/|/(?:[a-z._-]+/)+[\w.-]*$|\w+://"

_KEYWORDS = ("pass", "pwd", "secret", "token", "key", "credential", "auth")
_PASSWORD = r"pass(?:word|wd|phrase|code)|(?<![a-z])pass|(?<=[_.-])pwd|secret"
_KEYS = "api|access|secret|private|signing|encryption|licen[cs]e|master|account|auth|app|admin|subscription"
_ENDING = r"s?(?:[_-]?(?:\d{1,2}|value|base|base64|b64|prod|production|dev|test|staging|live|old|new))?"
_ASSIGNMENT = r"""(?x)
    (?P<sign> (?:\\?["'`]\]?|\*\*)? (?: :[ ]?(?:str|string)[ ]?= | [ \t]{0,40}+(?::=|=>|\?=|=(?!=)|:(?!:)) )
              (?:\*\*(?=[ ]))? [ \t]{0,40}+
            | ["']?,?\s{1,40}+["']?value["']?:[ ]? | >(?=[^<\s]{1,200}</) | [ ]is:?[ ]
            | ["'],[ ]?(?=["']) | [ \t] )
    (?: [bf]?(?P<quote>\\?["'`]) (?P<quoted>(?:(?!(?P=quote))(?:\\.|[^\n]))*+)
      | (?P<bare>[^\s"'`\\,;&)<]++(?:[,;&)](?![\w-]{1,40}=)[^\s"'`\\,;&)<]++)*+) )
"""

_ARGUMENT = r"""(?P<secret>"[^"\n]{1,200}"|'[^'\n]{1,200}'|[^\s"'`;|&-][^\s"'`;|&]*)"""
_SAME_COMMAND = r"\b(?:[^\n|;&]|(?<=\\)\n){0,300}?\s"
# Each is tried on the lowercase text if that has the literal.
_SETTINGS = (
    ("://", r"""://[^\s:/@"'<>]{0,200}+:(?!\d{1,5}[/?\s"',])"""
            r"""(?P<secret>[^\s"'<>]{1,256}?)@(?=[\w.\[$-][^\s@/"',]{0,200}+(?!@))"""),
    ("://", r"://(?P<secret>(?=[a-z_-]{0,40}\d)[\w-]{20,200}+)(?::x-oauth-basic|:)?@"),
    ("://", r"[?&](?:sig|signature|x-amz-signature|x-goog-signature|key|code)=(?P<secret>[\w%+/=.~-]{16,})"),
    ("auth", r"""authorization\\?["']?\]?[ ]?[:=,][ ]?\\?["'`]?(?:bearer|basic|token|bot|apikey|key)[ ]+"""
             r"""(?P<secret>[^\s"'`\\,]{4,})"""),
    ("bearer ", r"bearer (?P<secret>(?=[a-z._~+/-]{0,64}\d)[\w.~+/=-]{12,})"),
    ("cookie", r"""cookie\\?["']?(?::[ ]?|[ ](?=["']))\\?["']?(?P<secret>[\w.-]{1,64}=[^\n"'\\]{6,})"""),
    ("curl ", rf"""curl{_SAME_COMMAND}(?:-u|--user|--proxy-user)[ =]?["']?[^\s:"']{{0,100}}:(?P<secret>[^\s"']+)"""),
    ("mysql", rf"mysql(?:dump|admin)?{_SAME_COMMAND}-p(?!\d{{2,5}}\b){_ARGUMENT}"),
    ("sshpass", rf"sshpass -p ?{_ARGUMENT}"),
    (" login ", rf" login{_SAME_COMMAND}-p {_ARGUMENT}"),
    ("redis-cli", rf"redis-cli{_SAME_COMMAND}-a {_ARGUMENT}"),
)  # fmt: skip


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.ASCII)


def unmistakable(text: str) -> list[Span]:
    """Private keys, and tokens that no documentation would use as an example."""
    tokens = _tokens(text, text.encode("ascii", "replace"))
    return [*_private_keys(text), *(span for span in tokens if _is_random(text[slice(*span)]))]


def likely(text: str) -> list[Span]:
    """Everything that is, or is given as, a secret. Spans may overlap."""
    plain = text.encode("ascii", "replace")  # One byte for each character, so offsets carry over.
    lower = plain.lower().decode()
    spans = list(_tokens(text, plain))
    if "private key" in lower:
        spans += _private_keys(text)
    for keyword in _KEYWORDS:
        if keyword in lower:
            spans += _assignments(text, lower, keyword)
    for literal, pattern in _SETTINGS:
        if literal in lower:
            found = (match.span("secret") for match in _compiled(pattern).finditer(lower))
            spans += (span for span in found if not is_placeholder(text[slice(*span)].strip("\"'")))
    return spans


def is_placeholder(value: str) -> bool:
    return bool(_compiled(_PLACEHOLDER).match(value))


@lru_cache(maxsize=1024)
def kind_of(name: str) -> str:
    """`password` if any value of this name is a secret, `token` if a random one is, else nothing."""
    words = _compiled(r"(?<=[a-z])(?=[A-Z])").sub("_", name).lower()
    if words == "pass" or words.endswith(("tokens", "page_token", "next_token", "public_key")):
        return ""
    if _compiled(rf"(?:{_PASSWORD}|(?:{_KEYS})[_.-]?key){_ENDING}$").search(words):
        return "password"
    if _compiled(rf"(?:token|credential|(?<![a-z])auth|authorization|cookie){_ENDING}$").search(words):
        return "password" if name.isupper() and "token" in words else "token"
    return "token" if name == "Pwd" or _compiled(r"_KEY\d?$").search(name) else ""


def _tokens(text: str, plain: bytes) -> Iterator[Span]:
    runs = plain.translate(_RUNS)
    end = 0
    while (run := runs.find(_RUN, end)) >= 0:
        start = max(end, run - _BEFORE_RUN)
        end = _end_of(r"\S*", text, run)
        yield from (match.span() for match in _compiled(_TOKEN).finditer(text, start, end))


def _end_of(pattern: str, text: str, start: int) -> int:
    match = _compiled(pattern).match(text, start)
    return match.end() if match else start


def _is_random(token: str) -> bool:
    tail = token[-16:]
    mixed = any(map(str.isdigit, token[4:])) or not (tail.islower() or tail.isupper())
    return mixed and len(set(token)) > 12 and not _compiled(_DOCUMENTED).search(token)


def _private_keys(text: str) -> Iterator[Span]:
    """Whole keys, and those that `head` or `tail` has cut."""
    if "PRIVATE KEY" not in text:
        return
    markers = list(_compiled(f"({_KEY_START})|{_KEY_END}").finditer(text))
    for before, marker, after in zip([None, *markers], markers, [*markers[1:], None], strict=False):
        if marker[1]:
            limit = after.start() if after else len(text)
            lines = _compiled(_KEY_LINES).match(text, marker.end(), limit)
            short = _compiled(_SHORT_KEY).fullmatch(text, marker.end(), limit)
            if after and not after[1] and (short or (lines and limit - lines.end() < 200)):
                yield marker.start(), after.end()
            elif lines:
                yield marker.start(), lines.end()
        elif not (before and before[1]):
            start = max(before.end() if before else 0, marker.start() - 8000)
            if material := _compiled(_KEY_MATERIAL).search(text, start, marker.start()):
                yield material.start(), marker.end()


def _assignments(text: str, lower: str, keyword: str) -> Iterator[Span]:
    position = 0
    pattern = _compiled(_ASSIGNMENT)
    while (start := lower.find(keyword, position)) >= 0:
        position = start + len(keyword)
        before = lower[max(0, start - 40) : start]
        start -= len(before) - len(before.rstrip("abcdefghijklmnopqrstuvwxyz0123456789_-"))
        end = _end_of(r"[\w-]{0,24}", lower, position)
        name = text[start:end]
        if (kind := kind_of(name)) and (match := pattern.match(lower, end)):
            span = match.span("quoted" if match["quote"] else "bare")
            if _is_secret(name, kind, match, text[slice(*span)]):
                yield span
            # Going back over a long value would be quadratic; a short one may hold the next name.
            position = max(position, span[1] - 200)


def _is_secret(name: str, kind: str, match: re.Match[str], value: str) -> bool:
    if is_placeholder(value) or _compiled(_PATH).match(value):
        return False
    sign, quoted = match["sign"], bool(match["quote"])
    if not quoted and _compiled(_CODE).match(value):
        return False
    word = value.rstrip(".:!?]}")
    odd = not _compiled(r"[A-Za-z_/*.' ?-]*$|[\d.]{0,5}$").match(word) and value.isascii()
    random = " " not in value and (odd or (len(value) >= 24 and value.isalpha() and not _is_name(value)))
    if name.startswith("--") or (sign == "=" and name.isupper()):
        prose = not quoted and sign == " " and (value.startswith("-") or (value.isupper() and not odd))
        return not prose and (kind == "password" or random or (sign == "=" and "token" in name))
    if not sign.strip(" \t\"',") or " is" in sign:
        return random and len(value) >= (6 if kind == "password" else 16) and any(map(str.isdigit, value))
    if kind == "token":
        return random and len(value) >= 8
    if quoted:
        return " " not in value or "pass" in name.lower()
    ends_line = match.string[match.end() : match.end() + 1] in "\r\n\"'&;<"
    return random or (ends_line and value.isascii() and not _is_name(value, name))


def _is_name(value: str, like: str = "") -> bool:
    """Whether it reads as a variable: `hashedPassword`, `new_password`, or the name that it is given to."""
    if like:
        return value.lower() == like.lower() or (bool(kind_of(value)) and value.lower() not in _KEYWORDS)
    return bool(_compiled(r"[A-Z]?[a-z]{2,}(?:[A-Z]{1,4}[a-z]{2,})+$").match(value))
