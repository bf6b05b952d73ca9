"""Text as a model counts it, and as a search reads it."""

import re
from itertools import groupby

BYTES_PER_TOKEN = 4


def count_tokens(text: str) -> int:
    """An estimate that needs no vocabulary. A text never has more than four characters to a token."""
    return -(-len(text.encode(errors="replace")) // BYTES_PER_TOKEN)


def first_tokens(text: str, tokens: int) -> str:
    """The start of the text, in at most that many tokens."""
    return text.encode(errors="replace")[: max(tokens, 0) * BYTES_PER_TOKEN].decode(errors="ignore")


def words(text: str) -> list[str]:
    """Lower-case words without accents. A script that is written without spaces gives overlapping pairs."""
    if text.isascii():
        return re.findall("[a-z0-9]+", text.lower())
    from unicodedata import normalize

    bare = re.sub("[\u0300-\u036f]", "", normalize("NFKD", text.casefold()))
    return [part for word in re.findall(r"[^\W_]+", normalize("NFC", bare)) for part in _split(word)]


def _split(word: str) -> list[str]:
    if word.isascii():
        return [word]
    parts = []
    for unspaced, run in groupby(word, _is_unspaced):
        letters = "".join(run)
        parts += [letters[i : i + 2] for i in range(len(letters) - 1 or 1)] if unspaced else [letters]
    return parts


def _is_unspaced(letter: str) -> bool:
    """Kana, Han or Hangul. A regular expression this wide would cost a hook milliseconds to compile."""
    return "\u3040" <= letter <= "\u9fff" or "\uac00" <= letter <= "\ud7af"
