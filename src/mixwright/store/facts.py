"""Reading what all providers said about each track, merged field by field."""

from collections.abc import Callable, Container, Iterator
from dataclasses import fields
from functools import cache
from itertools import chain, groupby, islice, repeat
from operator import itemgetter
from typing import Any, NamedTuple

import numpy as np
from pydantic_core import from_json

from mixwright.music.providers import SERVICES, rank_of
from mixwright.music.table import NUMBERS, OBJECTS, Table
from mixwright.music.track import KNOWN_BY_NAME, Artist, Track
from mixwright.store.database import Connection

Facts = dict[str, Any]

# Small enough to stay in the processor's cache while each column is drawn from it.
_BATCH = 250
_UNKNOWN = {field.name: field.default for field in fields(Track)}
_SAID = """
    SELECT uri, provider, fetched_at, 0, data FROM facts WHERE data IS NOT NULL
    UNION ALL SELECT uri, provider, newest, saved_at, data FROM exported_facts
    ORDER BY uri
"""


class Described(NamedTuple):
    table: Table
    """In order of URI."""
    providers: list[str]
    """Whose title and artists each row has."""


def read_facts(db: Connection, held: Container[str]) -> Described:
    """The tracks that are `held`, and every other with an ID, since it may stand in for one of them."""
    columns: dict[str, list[Any]] = {name: [] for name in (*OBJECTS, "provider")}
    numbers = {name: [np.empty(0)] for name in NUMBERS}
    # Equal values become one object, which saves most of the memory.
    artist, shared = cache(Artist), cache(lambda value: value)
    sharing: dict[str, Callable[[Any], Any]] = {
        "artists": lambda credits: shared(tuple([artist(*credit) for credit in credits])),
        "genres": lambda genres: shared(tuple(genres)),
        **dict.fromkeys(("album", "release_date", "provider"), shared),
    }
    tracks = (facts for facts in _merged(db) if facts["uri"] in held or KNOWN_BY_NAME not in facts["uri"])
    while batch := list(islice(tracks, _BATCH)):
        given = set().union(*batch)
        for name, column in columns.items():
            values = _column(batch, given, name, _UNKNOWN.get(name))
            column += map(sharing[name], values) if name in sharing else values
        for name, parts in numbers.items():
            parts.append(np.fromiter(_column(batch, given, name, np.nan), np.float64))
    providers = columns.pop("provider")
    return Described(
        Table({name: np.concatenate(numbers.pop(name)) for name in NUMBERS}, **columns), providers
    )


def _column(batch: list[Facts], given: set[str], name: str, unknown: Any) -> Iterator[Any]:
    return (
        map(dict.get, batch, repeat(name), repeat(unknown)) if name in given else repeat(unknown, len(batch))
    )


def _merged(db: Connection) -> Iterator[Facts]:
    for _, group in groupby(_said(db), itemgetter("uri")):
        said = list(group)
        facts = _merge(said) if len(said) > 1 else said[0]
        if "title" in facts and "artists" in facts:
            yield facts


def _said(db: Connection) -> Iterator[Facts]:
    cursor = db.execute(_SAID)
    while rows := cursor.fetchmany(_BATCH):
        decoded = from_json(f"[{','.join(map(itemgetter(-1), rows))}]")
        for row, facts in zip(rows, decoded, strict=True):
            facts["uri"], facts["provider"], facts["recency"] = row[0], row[1], row[2:]
            yield facts


def _merge(said: list[Facts]) -> Facts:
    """The best provider's newest word on each field stands. Services' tags join the genres."""
    said.sort(key=lambda facts: (-rank_of(facts["provider"]), facts["recency"]))
    years = [year for facts in said if (year := facts.get("original_year"))]
    tags = [facts.pop("genres", None) or () for facts in reversed(said) if facts["provider"] in SERVICES]
    merged = {name: value for facts in said for name, value in facts.items() if value is not None}
    merged["genres"] = list(dict.fromkeys(chain(merged.get("genres", ()), *tags)))
    merged["original_year"] = min(years, default=None)
    return merged
