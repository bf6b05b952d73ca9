"""Full-text search of the catalog."""

from __future__ import annotations

import json
from collections import Counter
from math import log

from evolve.serve.relevance import emphasis_of, is_relevant, weight_of
from evolve.text.tokens import words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from sqlite3 import Connection

TOKENIZER = "porter ascii"
"""`words` has done the splitting and folding, so SQLite only stems."""

INDEXED_BODY = 1000
READ_HEAD, READ_TAIL = 6000, 2000
"""Characters of a query that count. A request comes before or after what was pasted with it."""
TERMS = 32
STRESSED_TERMS = 8


def indexed(name: str, description: str, body: str) -> tuple[str, ...]:
    return tuple(" ".join(words(text)) for text in (name, description, body[:INDEXED_BODY]))


class Stemmer:
    """SQLite offers its stemmer only through a table, so texts pass through a temporary one."""

    def __init__(self, db: Connection) -> None:
        self._db = db
        self.weights: dict[str, float] = {}
        """Of each term that it has seen."""
        db.execute(
            f"CREATE VIRTUAL TABLE temp.sample USING fts5(words, tokenize = '{TOKENIZER}', columnsize = 0)"
        )
        db.execute("CREATE VIRTUAL TABLE temp.sample_terms USING fts5vocab(sample, instance)")

    def stems(self, text: str) -> list[str]:
        """One for each word of a text that `words` has split."""
        self._db.execute("REPLACE INTO sample (rowid, words) VALUES (1, ?)", [text])
        query = "SELECT term, weight FROM sample_terms LEFT JOIN weak_words USING (term) ORDER BY offset"
        rows = self._db.execute(query).fetchall()
        self.weights |= {term: weight_of(term) if weight is None else weight for term, weight in set(rows)}
        return [term for term, _ in rows]


class Query:
    """One text, searched for in one snapshot."""

    def __init__(self, db: Connection, stemmer: Stemmer, text: str) -> None:
        self._db = db
        self._stemmer = stemmer
        (self._skills,) = db.execute("SELECT count(*) FROM skills").fetchone()
        if len(text) > READ_HEAD + READ_TAIL:
            text = f"{text[:READ_HEAD]} {text[-READ_TAIL:]}"
        spelled = words(text)
        terms = stemmer.stems(" ".join(spelled))
        self._counts = Counter(terms)
        # MATCH stems what it is given, and the stem of a stem may be another one.
        self._spelling = dict(zip(terms, spelled, strict=True))

    @property
    def is_empty(self) -> bool:
        return not any(self._stemmer.weights[term] for term in self._counts)

    def ranking(self) -> Iterator[int]:
        """The entries that have any of its telling terms, by BM25."""
        terms = self._telling_terms()
        terms += [term for term in terms if self._counts[term] > 2][:STRESSED_TERMS]
        if terms:
            query = "SELECT rowid FROM search WHERE search MATCH ? ORDER BY bm25(search, 10, 5, 1)"
            match = " OR ".join(f'"{self._spelling[term]}"' for term in terms)
            yield from (entry for (entry,) in self._db.execute(query, [match]))

    def calls_for(self, entry: int) -> bool:
        texts = self._db.execute("SELECT * FROM search WHERE rowid = ?", [entry]).fetchone()
        skill = emphasis_of(*(Counter(self._stemmer.stems(text)) for text in texts))
        return is_relevant(self._counts, skill, self._stemmer.weights, self._skills)

    def _telling_terms(self) -> list[str]:
        """Those that are frequent in the text and rare in the library, best first."""
        weights = dict.fromkeys(self._counts, 1.0) if self.is_empty else self._stemmer.weights
        query = "SELECT term, doc FROM json_each(?) AS asked CROSS JOIN vocabulary ON term = asked.value"
        found = self._db.execute(query, [json.dumps([term for term in self._counts if weights[term]])])
        worth = {
            term: (1 + log(self._counts[term])) * weights[term] * log(1 + self._skills / n)
            for term, n in found
        }
        return sorted(worth, key=worth.__getitem__, reverse=True)[:TERMS]
