"""Full-text search of the catalog."""

from __future__ import annotations

import json
from collections import Counter
from itertools import islice
from math import log

from evolve.serve.relevance import is_relevant, overlap, weight_of
from evolve.text.tokens import words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from sqlite3 import Connection

    from evolve.serve.catalog import Listing

READ_HEAD, READ_TAIL = 6000, 2000
"""Characters of a query that count. A request comes before or after what was pasted with it."""

READ_BODY = 10_000
"""Characters of a leader's body in which the query's terms are looked for."""

LEADERS = 10
TERMS = 24
STRESSED_TERMS = 8
"""How many of the terms that a query keeps repeating count twice."""


def terms_in(db: Connection, text: str) -> list[str]:
    """The text's words, with the English ones cut to their stems."""
    spelled = words(text)
    english = [word for word in set(spelled) if word.isascii() and word.isalpha()]
    rows = db.execute("SELECT token FROM stemmer WHERE input = ?", [" ".join(english)])
    stems = {word: stem for word, (stem,) in zip(english, rows, strict=True)}
    return [stems.get(word, word) for word in spelled]


def weights_of(db: Connection, terms: Iterable[str]) -> dict[str, float]:
    weights = {term: weight_of(term) for term in terms}
    query = "SELECT term, weight FROM weak_terms WHERE term IN (SELECT value FROM json_each(?))"
    return weights | dict(db.execute(query, [json.dumps(list(weights), ensure_ascii=False)]))


class Query:
    """One text, searched for in a catalog of that many skills."""

    def __init__(self, db: Connection, text: str, skills: int) -> None:
        if len(text) > READ_HEAD + READ_TAIL:
            text = f"{text[:READ_HEAD]} {text[-READ_TAIL:]}"
        self._db = db
        self._skills = skills
        self._counts = Counter(terms_in(db, text))
        self._weights = {term: weight for term, weight in weights_of(db, self._counts).items() if weight}
        self._asked = {term: (1 + log(self._counts[term])) * weight for term, weight in self._weights.items()}
        self._telling = self._telling_terms()

    @property
    def is_empty(self) -> bool:
        """Whether none of its words says anything."""
        return not self._asked

    def best(self, limit: int, in_scope: Callable[[int], Listing | None]) -> list[Listing]:
        """By BM25, whose leaders are then read more closely and ordered again."""
        scored = ((skill, score) for entry, score in self._scores() if (skill := in_scope(entry)))
        found = dict(islice(scored, max(limit, LEADERS)))
        leaders, rest = list(found)[:LEADERS], list(found)[LEADERS:]
        leaders.sort(key=lambda skill: found[skill] * self._closeness(skill), reverse=True)
        return (leaders + rest)[: max(limit, 0)]

    def calls_for(self, skill: Listing) -> bool:
        return is_relevant(self._asked, self._texts(skill)[0], self._weights, self._skills)

    def _closeness(self, skill: Listing) -> float:
        """The longer the query, the more it counts that the body has its details."""
        profile, body = self._texts(skill)
        details = sum(worth for term, worth in self._telling.items() if term in profile or term in body)
        return float(overlap(self._asked, profile) * details ** (len(self._telling) / TERMS))

    def _texts(self, skill: Listing) -> tuple[dict[str, float], str]:
        query = "SELECT profile, substr(body, 1, ?) FROM texts WHERE skill = ?"
        profile, body = self._db.execute(query, [READ_BODY, skill.id]).fetchone()
        return json.loads(profile), body.lower()

    def _scores(self) -> Iterable[tuple[int, float]]:
        terms = list(self._telling)
        terms += [term for term in terms if self._counts[term] > 2][:STRESSED_TERMS]
        query = "SELECT rowid, -bm25(search, 10, 5, 1) FROM search WHERE search MATCH ? ORDER BY 2 DESC"
        return self._db.execute(query, [" OR ".join(f'"{term}"' for term in terms)]) if terms else ()

    def _telling_terms(self) -> dict[str, float]:
        """Those that are frequent in the text and rare in the library, best first, each with its worth."""
        asked = self._asked or dict(self._counts)
        likely = sorted(asked, key=asked.__getitem__, reverse=True)[: 4 * TERMS]
        query = "SELECT term, doc FROM json_each(?) AS asked CROSS JOIN vocabulary ON term = asked.value"
        found = self._db.execute(query, [json.dumps(likely, ensure_ascii=False)])
        worth = {term: asked[term] * log(1 + self._skills / skills) for term, skills in found}
        return dict(sorted(worth.items(), key=lambda item: item[1], reverse=True)[:TERMS])
