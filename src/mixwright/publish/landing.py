"""Judging from a playlist's entries what became of a batch, and which of the entries are ours."""

from typing import NamedTuple

from mixwright.publish.identity import Holdings
from mixwright.store.journal import Batch, Item, Stamp

# Spotify dates entries to the second, so those of one batch can straddle two.
_TICK = 1
_CLOCK_SKEW = 60


class Landing(NamedTuple):
    certain: bool
    """The batch has landed, so there is no need to wait for its quiet time."""
    stamps: list[Stamp]


class _Sighting(NamedTuple):
    time: float
    place: int
    item: Item


def judge(batch: Batch, held: Holdings, user_ids: set[str], read_at: float) -> Landing:
    if batch.kind == "move":
        return Landing(batch.accepted_at is not None, [])
    present = {item.uri: places for item in batch.items if (places := held.places(item))}
    if batch.kind == "remove":
        return Landing(not present, [])
    sightings = [
        _Sighting(entry.time.timestamp(), place, item)
        for item in batch.items
        for place in present.get(item.uri, ())
        if (entry := held.entries[place]).time and entry.added_by in (None, *user_ids)
    ]
    # So soon after a success nobody else can have acted, and the two clocks need not agree.
    just_accepted = batch.accepted_at is not None and read_at - batch.accepted_at <= 2 * _TICK
    ours = _ours(batch, sorted(sightings, key=lambda sighting: sighting.time), just_accepted)
    stamps = []
    for item in batch.items:
        if item.uri in present:
            mine = {sighting.place for sighting in ours if sighting.item is item}
            entry = held.entries[min(mine or present[item.uri])]
            added_at = entry.stamp if len(mine) == 1 else None
            shown = entry.uri or item.uri
            stamps.append(Stamp(batch.playlist_id, item.uri, shown, added_at, item.label, batch.run_id))
    landed = len({sighting.item.uri for sighting in ours})
    if batch.accepted_at is None:
        return Landing(landed == len(batch.items), stamps)
    # One track of several could be the owner's, with the batch still on its way.
    return Landing(landed > 1 or len(present) == len(batch.items), stamps)


def _ours(batch: Batch, sightings: list[_Sighting], just_accepted: bool) -> list[_Sighting]:
    """The owner may have added the same tracks, so being there is not enough.

    Several that arrived together, in time, are the batch. One alone is only if Spotify said yes just then.
    """
    together = max(_bursts(sightings), key=len, default=[])
    if len({sighting.item.uri for sighting in together}) > 1:
        return together if just_accepted or together[0].time <= batch.quiet_at + _CLOCK_SKEW else []
    if batch.accepted_at is None:
        return []
    if just_accepted and len(sightings) == len(batch.items) == 1:
        return sightings
    return [seen for seen in sightings if batch.sent_at - _TICK <= seen.time <= batch.accepted_at + _TICK]


def _bursts(sightings: list[_Sighting]) -> list[list[_Sighting]]:
    bursts: list[list[_Sighting]] = []
    for sighting in sightings:
        if not bursts or sighting.time - bursts[-1][-1].time > _TICK:
            bursts.append([])
        bursts[-1].append(sighting)
    return bursts
