"""Where the secrets in a text are: by their own shape, or by the words around them.

A hook loads this on every prompt, so a pattern is compiled only once a cheap test says that it may match.
Every pattern takes linear time.
"""

import re
from collections.abc import Iterator
from functools import cache, lru_cache

Span = tuple[int, int]

# What follows each prefix. A distinctive one is a token wherever it stands; the others must start a word.
_DISTINCTIVE = {
    "ghp_ gho_ ghu_ ghs_ ghr_": r"[A-Za-z0-9]{20,}",
    "github_pat_ glpat- gldt- glrt- glptt- GOCSPX- AGE-SECRET-KEY-1 dckr_pat_": r"[\w-]{16,}",
    "xoxa- xoxb- xoxe- xoxp- xoxr- xoxs- xapp-1-": r"[\w-]{15,}",
    "AKIA ASIA": r"[A-Z0-9]{16,}",
    "AIza": r"[\w-]{30,}",
    ":AA": r"(?<=\d{8}:AA)[\w-]{30,}",
}
_ORDINARY = {
    "sk-ant- sk-proj- sk-svcacct- sk-admin- sk-or- sk-lf- sk-live- sk-test-": r"[\w-]{13,}",
    "sk_live_ sk_test_ rk_live_ rk_test_": r"\w{12,}",
    "sk- xai- pplx- nvapi- tvly- PMAK- sntrys_ sntryu_ lsv2_ sb_secret_ phx_": (
        r"(?=[\w-]{0,24}[A-Za-z0-9]{16})[\w-]{20,}"
    ),
    "npm_ hf_ gsk_ r8_ whsec_ shpat_ shpss_ dop_v1_ lin_api_ sbp_ ntn_ glsa_ nfp_": r"[A-Za-z0-9]{24}\w*",
    "pypi-Ag ATATT ya29. hvs. hvb.": r"[\w=-]{20,}",
    "dapi": r"[a-f0-9]{32}",
    "SG.": r"[\w-]{16,64}\.[\w-]{16,}",
    "eyJ": r"(?<![_-]eyJ)[\w-]{8,}+\.[\w-]{8,}+\.[\w.-]*[\w-]",
}
_TOKENS = {
    prefix: (rest, table is _ORDINARY)
    for table in (_DISTINCTIVE, _ORDINARY)
    for prefixes, rest in table.items()
    for prefix in prefixes.split()
}
_PREFIX = "|".join(_TOKENS).replace(".", r"\.")
_WORD_START = r"(?<![A-Za-z0-9])|(?<=\\[nrt])|(?<=%[0-9A-F]{2})"
# Every token has a long run of these characters, which `bytes.find` can spot at the speed of memory.
_RUNS = bytes(ord("x") if chr(n).isalnum() or chr(n) in "_-" else ord(" ") for n in range(128)).ljust(256)
_RUN = b"x" * 20
_BEFORE_RUN = len("ya29.")

_KEY_START = r"-----BEGIN [A-Z0-9 ]{0,24}PRIVATE KEY(?: BLOCK)?-----"
_KEY_END = r"-----END [A-Z0-9 ]{0,24}PRIVATE KEY(?: BLOCK)?-----"
_KEY_MATERIAL = r"[A-Za-z0-9+/]{40}"
_SHORT_KEY = r"(?:\s|\\n)*+[A-Za-z0-9+/=\s\\]{12,}+"
# Lines of a key may be numbered, quoted or escaped, so only the next line's length says that it goes on.
_KEY_LINES = r"(?:[\s\S]{0,96}?[A-Za-z0-9+/=]{40,}+)++(?:(?:\s|\\[nr]){1,4}[A-Za-z0-9+/]{1,39}={1,2})?"

_DOCUMENTED = r"(?i)example|placeholder|your|xxxx|0000|12345|abcde|abc123|dummy|fake|sample|redacted|here$"
_PLACEHOLDER = r"""(?ix)
    \W*$ | x+$ | \[redacted | \$(?:[{(]|(?-i:[A-Z_][A-Z0-9_]*|[a-z_]+|\d)(?!\w)|env:) | <[^<>]*(?:>|$) | \{
  | %(?:[sdvqw(]\W*$|\w+%$|\() | \#\{ | your[\W_] | [\w-]{0,12}(?:\.\.\.|…|\*{3,}|x{6,})$
  | (?:true|false|null|none|nil|undefined|yes|no|on|off|required|optional|include|omit|same-origin|inherit
     |read|write|bearer|basic|str|string|int|bool|boolean|number|bytes|any|secretstr
     |flag|option|argument|requires|needs|is|must|and|or|to|the|for|with|not)\W*$
"""
_CODE = r"[&*!]?[A-Za-z_][\w.:?>-]*+[(\[{<]|[&*!]?[A-Za-z_]+(?:(?:\.|->|::|\?\.)[A-Za-z_]+\d?)+$|[\[(]"
_WORD = r"[A-Za-z_/*.' ?-]*$|[\d.]{0,5}$"
_PATH = r"(?:~|\.{1,2})/|/(?:[a-z._-]+/)+[\w.-]*$|\w+://"

_LONGEST_WORD = 200
_KEYWORDS = ("pass", "pwd", "secret", "token", "key", "credential", "auth")
_PASSWORD = r"pass(?:word|wd|phrase|code)|(?<![a-z])(?:store|key)?pass|(?<=[_.-])pwd|secret"
_KEYS = "api|access|secret|private|signing|encryption|licen[cs]e|master|account|auth|app|admin|subscription"
_ENDING = r"s?(?:[_-]?(?:\d{1,2}|value|base|base64|b64|prod|production|dev|test|staging|live|old|new))?"
_ASSIGNMENT = r"""(?x)
    (?P<sign> (?:\\?["'`]\]?|\*\*)? (?: :[ ]?(?:str|string)[ ]?= | [ \t]{0,40}+(?::=|=>|\?=|=(?!=)|:(?!:)) )
              (?:\*\*(?=[ ]))? [ \t]{0,40}+
              (?: \n[ ]{1,40}+(?=[\w+/=-]{20,200}+(?:\n|$)) | [|>]-?\r?\n[ ]{1,40}+ )?
            | ["']?,?\s{1,40}+["']?value["']?(?::[ ]?|=) | >(?=[^<\s]{1,200}</) | [ ]is:?[ ]
            | ["'],[ ]?(?=["']) | \((?=["']) | [ \t] )
    (?: [bf]?(?P<quote>\\?["'`]) (?P<quoted>(?:(?!(?P=quote))(?:\\.|[^\n])){0,8192}+)
      | (?P<bare>[^\s"'`\\,;&)<]++(?:[,;&)](?![\w-]{1,40}=)[^\s"'`\\,;&)<]++)*+) )
"""

_ARGUMENT = r"""(?P<secret>"[^"\n]{1,200}"|'[^'\n]{1,200}'|[^\s"'`;|&-][^\s"'`;|&]*+)"""
_SAME_COMMAND = r"\b(?:[^\n|;&]|(?<=\\)\n){0,300}?\s"
# Each is tried on the lowercase text if that has the literal.
_SETTINGS = {
    "://": (
        r"""://[^\s:/@"'<>]{0,200}+:(?!\d{1,5}[/?\s"',])"""
        r"""(?P<secret>[^\s"'<>]{1,256}?)@(?=[\w.\[$-][^\s@/"',]{0,200}+(?!@))""",
        r"://(?P<secret>(?=[a-z_-]{0,40}\d)[\w-]{20,200}+)(?::x-oauth-basic|:)?@",
        r"(?:slack\.com/services|/api/webhooks)/(?P<secret>[\w/-]{30,})",
        r"[?&](?:sig|signature|x-amz-signature|x-goog-signature|key|code)=(?P<secret>[\w%+/=.~-]{16,})",
    ),
    "auth": (
        r"""authorization\\?["']?\]?[ ]?[:=,][ ]?\\?["'`]?(?:bearer|basic|token|bot|apikey|key)[ ]+"""
        r"""(?P<secret>[^\s"'`\\,]{4,})""",
        r"""auth[ ]?=?[ ]?\(["'][^"'\n]{0,100}["'],[ ]?["'](?P<secret>[^"'\n]{1,200})["']\)""",
    ),
    "bearer ": (r"bearer (?P<secret>(?=[a-z._~+/-]{0,64}\d)[\w.~+/=-]{12,})",),
    "cookie": (r"""cookie\\?["']?(?::[ ]?|[ ](?=["']))\\?["']?(?P<secret>[\w.-]{1,64}=[^\n"'\\]{6,})""",),
    "curl ": (rf"""curl{_SAME_COMMAND}(?:-u|--user)[ =]?["']?[^\s:"']{{0,100}}:(?P<secret>[^\s"']+)""",),
    "mysql": (rf"mysql(?:dump|admin)?{_SAME_COMMAND}-p(?!\d{{2,5}}\b){_ARGUMENT}",),
    "pass": (
        rf"sshpass -p ?{_ARGUMENT}",
        r"(?:password|define\('\w{0,40}password',) '(?P<secret>[^'\s]{1,200})'",
        rf"login \S{{1,100}}\s{{1,9}}password {_ARGUMENT}",
        rf"-pass(?:in|out)? pass:{_ARGUMENT}",
        rf"htpasswd -\w?b\w? \S{{1,200}} \S{{1,100}} {_ARGUMENT}",
        r"""echo ["']?\w{1,40}:(?P<secret>[^\s"']{1,200})["']? ?\| ?(?:sudo )?chpasswd""",
        rf"echo (?:-n )?{_ARGUMENT} ?\|[^\n|]{{0,100}}--password-stdin",
    ),
    "secret": (rf"secret set{_SAME_COMMAND}(?:--body|-b)[ =]{_ARGUMENT}",),
    "-literal": (rf"--from-literal[ =][\w.-]{{1,100}}={_ARGUMENT}",),
    "securestring ": (rf"convertto-securestring (?:-string )?{_ARGUMENT}",),
    "_pw": (rf"_pw[ ]?=[ ]?{_ARGUMENT}",),
    "_pat=": (rf"_pat={_ARGUMENT}",),
    "mnemonic": (r"""mnemonic["']?[ ]?[=:][ ]?["']?(?P<secret>(?:[a-z]{3,8} ){11,23}[a-z]{3,8})""",),
    "oracle:": (r"oracle:\w{1,8}:\w{1,100}/(?P<secret>[^\s@]{1,200})@",),
    "sqlplus ": (r"sqlplus (?:-\w )?\w{1,100}/(?P<secret>[^\s@]{1,200})",),
    "private-lines": (r"private-lines: \d{1,3}(?P<secret>(?:\s{1,2}[a-z0-9+/=]{20,}+)++)",),
    '"kty"': (r'"(?:d|p|q|dp|dq|qi|k)": ?"(?P<secret>[\w-]{20,}+)"',),
    "identified by": (r"identified by '(?P<secret>[^'\n]{1,200})'",),
    " login ": (r"(?:cargo|vault) login (?P<secret>[\w.-]{20,}+)",),
    " -p ": (rf"(?: login|mongo[a-z]{{0,7}}|sqlcmd|twine|zip){_SAME_COMMAND}-p {_ARGUMENT}",),
    " -k ": (rf"(?:nuget push|openssl enc){_SAME_COMMAND}-k {_ARGUMENT}",),
    " -w ": (rf"ldap[a-z]{{1,8}}{_SAME_COMMAND}-w {_ARGUMENT}",),
    " -a ": (
        rf"redis-cli{_SAME_COMMAND}-a {_ARGUMENT}",
        rf"""\b(?:https?|xh)(?= ){_SAME_COMMAND}-a ["']?[^\s:"']{{1,100}}:(?P<secret>[^\s"']+)""",
    ),
    "client ": (rf"""(?:smb|rpc)client{_SAME_COMMAND}-u ?["']?[^\s%"']{{1,100}}%(?P<secret>[^\s"']+)""",),
    "432:": (r"""[\w.*-]:[56]432:[a-z_*][\w-]{0,63}:[a-z_*][\w-]{0,63}:(?P<secret>[^\s"']+)""",),  # .pgpass
}
_IN_CHINESE = (
    r"(?i)(?:(?:密码|密钥|口令|令牌) ?[是为:=：]{1,2}|(?:password|token|secret|key) ?：) ?([!-~]{6,200}+)"
)
_LITERALS = tuple(dict.fromkeys([*_KEYWORDS, *_SETTINGS]))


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
    spans = _tokens(text, plain)
    for literal in filter(lower.__contains__, _LITERALS):
        if literal == "key":
            spans += _private_keys(text)
        if literal in _KEYWORDS:
            spans += _assignments(text, lower, literal)
        for pattern in _SETTINGS.get(literal, ()):
            found = (match.span("secret") for match in _compiled(pattern).finditer(lower))
            spans += (span for span in found if not is_placeholder(text[slice(*span)].strip("\"'")))
    if "?" in lower and any(map(text.__contains__, "密令：")):
        spans += (
            match.span(1) for match in _compiled(_IN_CHINESE).finditer(text) if not is_placeholder(match[1])
        )
    return spans


def is_placeholder(value: str) -> bool:
    return bool(_compiled(_PLACEHOLDER).match(value))


@lru_cache(maxsize=1024)
def kind_of(name: str) -> str:
    """`password` if any value of this name is a secret, `token` if a random one is, else nothing."""
    words = _compiled(r"(?<=[a-z])(?=[A-Z])").sub("_", name).lower()
    if words == "pass":
        return "token"
    if words.endswith(("tokens", "page_token", "next_token", "public_key")):
        return ""
    if _compiled(rf"(?:{_PASSWORD}|(?:{_KEYS})[_.-]?key){_ENDING}$").search(words):
        return "password"
    if _compiled(rf"(?:token|credential|(?<![a-z])auth|authorization|cookie){_ENDING}$").search(words):
        return "password" if name.isupper() and "token" in words else "token"
    return "token" if name == "Pwd" or _compiled(r"_KEY\d?$").search(name) else ""


def _tokens(text: str, plain: bytes) -> list[Span]:
    spans = []
    runs = plain.translate(_RUNS)
    end = 0
    while (run := runs.find(_RUN, end)) >= 0:
        position, end = max(end, run - _BEFORE_RUN), runs.find(b" ", run) % (len(runs) + 1)
        while prefix := _compiled(_PREFIX).search(text, position, end):
            rest, ordinary = _TOKENS[prefix[0]]
            position = prefix.end()
            if ordinary and not _compiled(_WORD_START).match(text, prefix.start()):
                continue
            if token := _compiled(rest).match(text, position):
                spans.append((prefix.start(), position := token.end()))
        end = max(end, position)
    return spans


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
        if match := pattern.match(lower, end):
            span = match.span("quoted" if match["quote"] else "bare")
            value, kind = text[slice(*span)], kind_of(f"api_{name}" if before.endswith("api ") else name)
            if _is_generated(value) or (kind and _is_secret(name, kind, match, value)):
                yield span
                position = span[1]
            elif len(value) > _LONGEST_WORD and " " not in value:
                position = span[1] - _LONGEST_WORD  # To go back over all of it would be quadratic.


def _is_generated(value: str) -> bool:
    """Whether no person would write this as a name, a path or a hash, so that any hint is enough."""
    if len(value) < 20 or not _compiled(r"(?=\D*+\d)(?=[^a-z]*+[a-z])[\w+=-][\w+/=-]*+\.?$").match(value):
        return False
    capitals, digits = sum(map(str.isupper, value)), sum(map(str.isdigit, value))
    return capitals > len(value) / 6 and capitals + digits > len(value) / 3


def _is_secret(name: str, kind: str, match: re.Match[str], value: str) -> bool:
    """Whether this is a secret's value, as against code or prose that only mentions one."""
    sign, quoted = match["sign"], bool(match["quote"])
    following = match.string[match.end() : match.end() + 1]
    variable = sign == "=" and name.isupper()
    if is_placeholder(value) or _compiled(_PATH).match(value) or (name == "PASS" and not variable):
        return False
    if not quoted and _compiled(_CODE).match(value) and not (variable and value[-1] not in "(["):
        return False
    digits = any(map(str.isdigit, value))
    odd = not _compiled(_WORD).match(value.rstrip(".:!?]}")) and (digits or value.isascii())
    random = " " not in value and (
        odd or (len(value) >= 16 and value.isalpha() and not _is_camel_case(value))
    )
    if variable or name.startswith("--"):
        prose = not quoted and sign == " " and (value.startswith("-") or (value.isupper() and not odd))
        return not prose and (kind == "password" or random or (sign == "=" and "token" in name))
    if not sign.strip(" \t\"',(") or " is" in sign:
        if name.lower() == "pass" and match["quote"] == "`":
            return False  # The verb, as in "Pass `--retries=3` to it".
        return random and digits and len(value) >= (6 if kind == "password" else 16)
    if kind == "token":
        return random and len(value) >= 8
    if quoted:
        return " " not in value or "pass" in name.lower()
    whole = following in "\r\n\"'&;<" or (sign == "=" and following == " ")
    passed_on = value.lower() == name.lower() or (bool(kind_of(value)) and value.lower() not in _KEYWORDS)
    return random or (whole and value.isascii() and not passed_on)


def _is_camel_case(value: str) -> bool:
    return bool(_compiled(r"[A-Z]?[a-z]{2,}+(?:[A-Z]{1,4}[a-z]{2,}+)++$").match(value))
