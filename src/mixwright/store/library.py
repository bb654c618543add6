"""Building the library from what the store holds."""

import json
from collections import defaultdict
from collections.abc import Iterator
from hashlib import blake2b
from itertools import count

import numpy as np

from mixwright.music.columns import hashes_of
from mixwright.music.join import find_stand_ins, split_credit_lines
from mixwright.music.library import Library
from mixwright.music.listens import LISTEN_MS, Log, listens_of
from mixwright.music.providers import Provider
from mixwright.music.songs import Songs
from mixwright.music.table import Table
from mixwright.music.track import Span, Verdict, merge_spans
from mixwright.store.database import Connection
from mixwright.store.edition import Edition, Revision
from mixwright.store.facts import read_facts

_NOT_HELD, _PLAYED, _LISTED, _LIKED = range(4)


def renew(db: Connection, old: Edition | None, revision: Revision) -> Edition:
    """Build again only what has changed since `old`, which has this revision's `token`."""
    if old is None or old.revision.plays != revision.plays:
        held = _held(db)
        # A first play can bring a track into the library, or choose between its copies.
        if old is None or old.held != _digest(held):
            old = _catalogue(db, held)
        listens = listens_of(old.library, _logs(db, _rows(old)), _spans(db))
        old = old._replace(library=old.library.with_listens(*listens))
    if old.revision.verdicts != revision.verdicts:
        old = old._replace(library=old.library.with_verdicts(_verdicts(db, old)))
    return old._replace(revision=revision)


def count_tracks(db: Connection) -> int:
    """Before any are joined."""
    query = "SELECT count(*) FROM (SELECT uri FROM source_items UNION SELECT DISTINCT uri FROM plays)"
    return int(db.execute(query).fetchone()[0])


def _catalogue(db: Connection, held: dict[str, int]) -> Edition:
    """The tracks and their lists, with no plays or verdicts yet."""
    table, row_of = _read_joined(db, held)
    _add_lists(db, table, row_of)
    songs = Songs(table)
    songs.complete()
    aliases = {uri: row for uri, row in row_of.items() if table.uri[row] != uri}
    return Edition(Library(songs), Revision(), _digest(held), aliases, hashes_of(songs.keys()))


def _digest(held: dict[str, int]) -> bytes:
    uris = sorted(held)
    return blake2b("\0".join(uris).encode() + bytes(map(held.__getitem__, uris))).digest()


def _rows(edition: Edition) -> dict[str, int]:
    """The row that each stored URI has become."""
    return dict(zip(edition.library.uris.at(np.arange(len(edition.library))), count())) | edition.aliases


def _read_joined(db: Connection, held: dict[str, int]) -> tuple[Table, dict[str, int]]:
    """The library's tracks, and the row that each stored URI has become."""
    table, providers = read_facts(db, held)
    split_credit_lines(table, providers)
    standing = [held.get(uri, _NOT_HELD) for uri in table.uri]
    stand_ins = find_stand_ins(table, providers, standing)
    table.fill_gaps(list(stand_ins.values()), list(stand_ins))
    kept = sorted({stand_ins.get(row, row) for row, how in enumerate(standing) if how})
    row_of = {table.uri[row]: place for place, row in enumerate(kept)}
    row_of |= {
        table.uri[row]: row_of[uri] for row, to in stand_ins.items() if (uri := table.uri[to]) in row_of
    }
    return (table if len(kept) == len(table) else table.select(kept)), row_of


def _held(db: Connection) -> dict[str, int]:
    """How each URI is held. A brief play puts no track in the library, unless it is a recorded skip."""
    plays = db.execute(
        "SELECT uri, iif(max(ms_played IS NULL OR ms_played >= ? OR skipped IS 1), ?, ?) "
        "FROM plays GROUP BY uri",
        (LISTEN_MS, _PLAYED, _NOT_HELD),
    )
    held = dict(plays)
    for source_id, kind in db.execute("SELECT id, kind FROM sources ORDER BY kind = 'liked'").fetchall():
        how = _LIKED if kind == "liked" else _LISTED
        held.update(db.execute("SELECT uri, ? FROM source_items WHERE source_id = ?", (how, source_id)))
    return held


def _add_lists(db: Connection, table: Table, row_of: dict[str, int]) -> None:
    liked = np.zeros(len(table))
    first_added = {kind: np.full(len(table), np.nan) for kind in ("liked", "playlist", "top")}
    sources = db.execute("SELECT id, provider, kind, name, fetched_at FROM sources ORDER BY name").fetchall()
    synced = [at for _, provider, kind, _, at in sources if (provider, kind) == (Provider.SPOTIFY, "liked")]
    for source_id, provider, kind, name, _ in sources:
        items = db.execute("SELECT uri, added_at FROM source_items WHERE source_id = ?", (source_id,))
        found = np.array([(row_of[uri], at) for uri, at in items if uri in row_of], np.float64).reshape(-1, 2)
        if kind == "liked" and synced and provider != Provider.SPOTIFY:
            # The sync knows which songs have been unliked; a file can add only those liked since.
            found = found[found[:, 1] > max(synced)]
        rows = found[:, 0].astype(np.int64)
        np.fmin.at(first_added[kind], rows, found[:, 1])
        if kind == "liked":
            liked[rows] = 1
        for row in rows.tolist() if kind == "playlist" else ():
            if name not in table.playlists[row]:
                table.playlists[row] += (name,)
    added = np.where(np.isnan(first_added["liked"]), first_added["playlist"], first_added["liked"])
    table.numbers |= {"liked": liked, "new": np.zeros(len(table)), "added": added}


def _logs(db: Connection, row_of: dict[str, int]) -> Iterator[Log]:
    logs = db.execute(
        "SELECT uri, provider, json_group_array(at), json_group_array(ms_played), json_group_array(skipped) "
        "FROM plays GROUP BY uri, provider"
    )
    for uri, provider, *columns in logs:
        if uri in row_of:
            yield Log(row_of[uri], provider, *json.loads(f"[{','.join(columns)}]"))


def _spans(db: Connection) -> dict[str, list[Span]]:
    spans = defaultdict(list)
    for provider, start, end in db.execute("SELECT provider, start, end FROM history"):
        spans[provider].append(Span(start, end))
    return {provider: merge_spans(own) for provider, own in spans.items()}


def _verdicts(db: Connection, edition: Edition) -> list[Verdict | None]:
    verdicts = db.execute("SELECT uri, song, verdict FROM verdicts ORDER BY at").fetchall()
    songs = hashes_of(song for _, song, _ in verdicts).tolist()
    by_song = {song: verdict for song, (_, _, verdict) in zip(songs, verdicts, strict=True)}
    column, row_of = list(map(by_song.get, edition.songs.tolist())), _rows(edition) if verdicts else {}
    for uri, _, verdict in verdicts:
        if uri in row_of:
            column[row_of[uri]] = verdict
    return column
