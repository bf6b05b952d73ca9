"""Text as a model reads it: invisible characters gone, look-alikes made plain, lines kept."""

import re
import unicodedata
from functools import lru_cache

ASCII = bytes(range(128))
TAGS = range(0xE0020, 0xE007F)
"""Invisible twins of the ASCII characters, which models read."""

LOOK_ALIKES = dict(
    zip(
        "аеорсухіјѕԁһӏԛԝкгпАВЕКМНОРСТУХІЈЅαεικνορτυχϲΑΒΕΖΗΙΚΜΝΟΡΤΥΧıɡɑɩօսոᴀʙᴄᴅᴇꜰɢʜɪᴊᴋʟᴍɴᴏᴘʀꜱᴛᴜᴠᴡʏᴢ‘’ʼ‐‑−",
        "aeopcyxijsdhlqwkrnABEKMHOPCTYXIJSaeikvoptuxcABEZHIKMNOPTYXigaiounabcdefghijklmnoprstuvwyz'''---",
        strict=True,
    )
) | dict.fromkeys("\u115f\u1160\u2800\u3164\uffa0", "")
FULL_STOPS = {"。": ". ", "！": "! ", "？": "? "}
COLOUR = re.compile(rb"\x1b\[[0-9;]*m")
EMPHASIS = re.compile(rb"\*\*")
INDENT = re.compile(rb"\n +")
SPACES = re.compile(rb"  +")
EMOJI_STYLE = "\ufe0f"
FEW = 24

SMUGGLED = re.compile(
    "[\u202d\u202e]|(?<![\U0001f3f4\U000e0020-\U000e007e])[\U000e0020-\U000e007e]|[\U000e0020-\U000e007e]{8}"
    "|[\u200b-\u200d\u2060-\u2064\ufeff\ufe00-\ufe0f\U000e0100-\U000e01ef]{8}"
)
DISGUISED = re.compile(
    "[a-zA-Z](?:[\u200b-\u200f\u2060-\u2069\u202a-\u202c\ufeff\u034f]|[\u0400-\u04ff]+[a-zA-Z])|\x1b"
)


def unusual(data: bytes) -> set[str]:
    """The distinct characters beyond ASCII."""
    return set() if data.isascii() else set(data.translate(None, ASCII).decode(errors="ignore"))


def unmask(data: bytes, characters: set[str]) -> bytes:
    """UTF-8 text with each of its unusual characters in plain form, single spaces and no emphasis marks."""
    changes = {each: form for each in characters if (form := plain_form(each)) != each}
    if len(changes) > FEW:
        data = data.decode(errors="ignore").translate(str.maketrans(changes)).encode()
    else:  # A pass for each of a few characters is many times quicker than `translate`.
        for character, form in changes.items():
            data = data.replace(character.encode(), form.encode())
    if b"\x1b" in data:
        data = COLOUR.sub(b"", data)
    if b"\r" in data:
        data = data.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
    data = EMPHASIS.sub(b"", data).replace(b"\t", b" ")
    return SPACES.sub(b" ", INDENT.sub(b"\n", data))


def any_invisible(characters: set[str]) -> bool:
    return any(not plain_form(each) or ord(each) in TAGS for each in characters - {EMOJI_STYLE})


@lru_cache(maxsize=2**14)
def plain_form(character: str) -> str:
    if ord(character) in TAGS:
        return chr(ord(character) - 0xE0000)
    if character in LOOK_ALIKES:
        return LOOK_ALIKES[character]
    if character.isspace():
        return " "
    if "一" <= character <= "鿿":
        return character
    parts = unicodedata.normalize("NFKD", character)
    visible = "".join(
        LOOK_ALIKES.get(part, part) for part in parts if unicodedata.category(part) not in ("Cf", "Mn")
    )
    return FULL_STOPS.get(character) or (visible if visible.isascii() else character)
