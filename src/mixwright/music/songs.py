"""Song identity, and the facts that a track gets from its other copies."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from mixwright.music.names import fold_artist
from mixwright.music.titles import parse_album, parse_recording, parse_title
from mixwright.music.track import Artist, Track

# One artist has many different songs under these titles, so the album is part of their identity.
_STOCK_TITLES = frozenset({"intro", "outro", "interlude", "skit", "untitled", "prelude", "overture"})
_STOCK_ALBUMS = re.compile(
    r"(?:the )?(?:greatest hits|(?:very )?best of|hits|singles|live|gold|demos?|ep|\w{1,2})"
)
_BETWEEN_GUESTS = re.compile(r"(, | & | and | x )")
_DIGITAL_REMASTERS_BEGIN = 1990


def song_key(track: Track) -> str:
    """Equal for every copy and every take of one song, whatever their Spotify IDs."""
    base = parse_title(track.title).base
    lead = fold_artist(track.artists[0].name) if track.artists else ""
    return f"{lead}\t{base}\t{parse_album(track.album).base}" if base in _STOCK_TITLES else f"{lead}\t{base}"


def take_key(track: Track) -> str:
    """Equal for album, single and remaster copies; live, acoustic and remix takes each have their own."""
    return f"{song_key(track)}\t{parse_recording(track.title, track.album).take}"


def album_key(track: Track) -> str:
    """Equal for the editions of one album. A track with no album is its own."""
    base = parse_album(track.album).base
    if not base:
        return track.uri
    if _STOCK_ALBUMS.fullmatch(base) and track.artists:
        return f"{base}\t{fold_artist(track.artists[0].name)}"
    return base


def complete(tracks: Sequence[Track]) -> list[Track]:
    """Give each track what the others know: artist IDs, guests, the earliest year, plays and verdict.

    After this a track can be judged alone, which is how the validator sees it.
    """
    known = _known_artists(tracks)
    copies: dict[str, list[int]] = defaultdict(list)
    for row, track in enumerate(tracks):
        copies[take_key(track)].append(row)
    completed = list(tracks)
    for rows in copies.values():
        shared = _shared_facts([tracks[row] for row in rows])
        for row in rows:
            completed[row] = replace(tracks[row], **shared, **_credits(tracks[row], known))
    return completed


def _known_artists(tracks: Iterable[Track]) -> dict[str, Artist]:
    """For each folded name, the most credited artist, preferring one with an ID."""
    counts = Counter(artist for track in tracks for artist in track.artists)
    ranked = sorted(counts, key=lambda artist: (bool(artist.id), counts[artist], artist.id, artist.name))
    return {fold_artist(artist.name): artist for artist in ranked}


def _credits(track: Track, known: dict[str, Artist]) -> dict[str, Any]:
    artists = tuple(
        artist if artist.id else Artist(artist.name, known[fold_artist(artist.name)].id)
        for artist in track.artists
    )
    credited = {fold_artist(artist.name) for artist in artists}
    named = (name for label in parse_title(track.title).guests for name in _split_guests(label, known))
    guests = {fold_artist(name): name for name in named if fold_artist(name) not in credited}
    return {"artists": artists, "guests": tuple(known.get(key, Artist(name)) for key, name in guests.items())}


def _split_guests(label: str, known: dict[str, Artist]) -> Iterator[str]:
    """Split "A, B & C", but keep together the longest run that names a known band."""
    pieces = _BETWEEN_GUESTS.split(label)
    start = 0
    while start < len(pieces):
        ends = range(min(len(pieces), start + 9), start, -2)
        end = next((end for end in ends if fold_artist("".join(pieces[start:end])) in known), start + 1)
        # "Bob Marley & The Wailers" and "Tyler, The Creator" are whole even where the library lacks them.
        if end == start + 1 and _continues_a_name(pieces[end + 1 : end + 2], known):
            end += 2
        yield "".join(pieces[start:end]).strip()
        start = end + 1


def _continues_a_name(following: list[str], known: dict[str, Artist]) -> bool:
    return any(name.lower().startswith("the ") and fold_artist(name) not in known for name in following)


def _shared_facts(copies: list[Track]) -> dict[str, Any]:
    years = [year for copy in copies for year in _years(copy)]
    year, is_bound = min(years, default=(None, False))
    return {
        "original_year": None if is_bound else year,
        "year_at_most": year if is_bound else None,
        "plays": tuple(sorted({at for copy in copies for at in copy.plays})),
        "skips": tuple(sorted({at for copy in copies for at in copy.skips})),
        "verdict": min((copy.verdict for copy in copies if copy.verdict), default=None),
    }


def _years(track: Track) -> Iterator[tuple[int, bool]]:
    """Each year that this copy gives, and whether it is only an upper bound."""
    if track.original_year:
        yield track.original_year, False
    if track.year_at_most:
        yield track.year_at_most, True
    if track.release_date:
        year = int(track.release_date[:4])
        remaster = parse_recording(track.title, track.album).remaster
        if remaster is None or year < remaster:
            yield year, False
        elif remaster:
            yield remaster, True
        else:
            # An undated remaster on an edition from before digital remastering carries its first date.
            yield year, year >= _DIGITAL_REMASTERS_BEGIN
