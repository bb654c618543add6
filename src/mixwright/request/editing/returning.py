"""Bringing back tracks that earlier changes took out."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from mixwright.music.track import Track
from mixwright.request.editing.draft import Departure, Draft, Impossible
from mixwright.request.editing.places import Former
from mixwright.request.grammar.amounts import point
from mixwright.request.meaning.sizes import quota
from mixwright.spec.filters import AnyOf, Exactly, Not
from mixwright.spec.rules import Only, Pin, Rule

_NONE_LEFT = 'No such track was taken out. Give its title or the number that it had, or say "undo".'
_RULED_OUT = 'A rule of this playlist keeps that track out. Lift the rule, or say "undo".'


def departures(playlists: Sequence[Sequence[Track]]) -> list[Departure]:
    """The playlists and the result go from the newest to the oldest."""
    found: list[Departure] = []
    seen = {track.uri for playlist in playlists[:1] for track in playlist}
    for changes_ago, (after, before) in enumerate(pairwise(playlists)):
        old = {track.uri for track in before}
        successors = {place: track.uri for place, track in enumerate(after, 1) if track.uri not in old}
        found += [
            Departure(track, place, changes_ago, successors.get(place))
            for place, track in enumerate(before, 1)
            if track.uri not in seen
        ]
        seen |= old
    return found


def returning(draft: Draft, former: Former | None, places: Sequence[int]) -> list[Departure]:
    """A number means the latest track to have left that place."""
    departed = draft.departed
    if former is None:
        latest = {each.place: each for each in reversed(departed)}
        found = [latest[place] for place in places] if set(places) <= set(latest) else []
    elif former.numbers:
        found = [departed[number - 1] for number in former.numbers]
    else:
        found = [each for each in departed if each.changes_ago == departed[0].changes_ago]
    if not found:
        raise Impossible(_NONE_LEFT)
    return found


def unbanned(rules: Sequence[Rule], back: Sequence[Departure]) -> tuple[Rule, ...]:
    uris = {each.track.uri for each in back}
    return tuple(filter(None, (_sparing(rule, uris) for rule in rules)))


def put_back(draft: Draft, back: Sequence[Departure], rules: Sequence[Rule]) -> Iterator[Rule]:
    """Each takes the place of its successor. Where it had none, the playlist grows again."""
    places = {track.uri: place for place, track in draft.tracks.items()}
    size = draft.size
    for each in sorted(back, key=lambda each: each.place):
        wanted = Exactly(uris=(each.track.uri,))
        if not draft.allowed(wanted, rules).any():
            raise Impossible(_RULED_OUT)
        if place := places.get(each.successor or ""):
            draft.gone.add(place)
        else:
            size += 1
        yield Pin(position=place or min(each.place, size), filter=wanted)
    if size > draft.size:
        yield quota(point(size, "COUNT"))


def _sparing(rule: Rule, uris: set[str]) -> Rule | None:
    """The ban that `Draft.drop` wrote lists the dropped tracks, and then perhaps every copy of them."""
    if not (isinstance(rule, Only) and isinstance(rule.filter, Not)):
        return rule
    banned = rule.filter.filter
    parts = banned.filters if isinstance(banned, AnyOf) else (banned,)
    lists = [
        tuple(uri for uri in part.uris if uri not in uris) for part in parts if isinstance(part, Exactly)
    ]
    if len(lists) < len(parts):
        return rule
    if not all(lists):
        return None
    rest = tuple(Exactly(uris=each) for each in lists)
    return rule.model_copy(update={"filter": Not(filter=AnyOf(filters=rest) if rest[1:] else rest[0])})
