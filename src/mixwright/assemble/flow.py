"""The order that sounds best: small steps in tempo, key and energy, along the arc, discoveries spread out."""

from collections.abc import Sequence

import numpy as np

from mixwright.assemble.descent import FORBIDDEN, Landscape
from mixwright.assemble.placing import Placing, Selection
from mixwright.assemble.pool import Pool
from mixwright.music.columns import Floats, Ints, Mask
from mixwright.music.library import Library
from mixwright.spec.model import Arc
from mixwright.spec.rules import Rule

VACANT = -1
"""Among the rows to keep, the place of a track that has gone."""

_WINDOW = 400
_KICKS, _KICKS_TIMES_TRACKS = 5, 500
_MENDABLE_CLASHES = 12
# A step costs 1 for a fifth of an octave of tempo, three places on the Camelot wheel, or 0.25 of energy.
_TEMPO_OCTAVES, _CAMELOT_PLACES, _ENERGY = 0.2, 3, 0.25
_UNKNOWN_STEP = 0.7
_SAME_ARTIST = 3.0
_OFF_ARC = 25.0
_FOLLOWS_ARC = 0.5
_OUT_OF_TURN = 20.0


def step_costs(library: Library, before: Ints, after: Ints) -> Floats:
    """How big a jump each pair of rows is. The two arrays broadcast."""
    tempo, energy, mode = (library.numbers[name] for name in ("tempo", "energy", "mode"))
    with np.errstate(divide="ignore", invalid="ignore"):
        octaves = np.abs(np.log2(tempo[before]) - np.log2(tempo[after]))
    hours = np.abs(_camelot_hours(library, before) - _camelot_hours(library, after))
    places = np.minimum(hours, 12 - hours) + np.abs(mode[before] - mode[after])
    parts = (
        octaves / _TEMPO_OCTAVES,
        places / _CAMELOT_PLACES,
        np.abs(energy[before] - energy[after]) / _ENERGY,
    )
    costs: Floats = np.sum([np.where(np.isfinite(part), part, _UNKNOWN_STEP) for part in parts], axis=0)
    return costs


def arc_heights(arc: Arc, size: int) -> Floats:
    return np.interp(np.linspace(0, 1, size), np.linspace(0, 1, len(arc.points)), arc.points)


def untangle(placing: Placing, wished: Ints) -> Ints:
    """The wished order, changed only as far as the rules need. Clashes may remain."""
    if (placing.kinds[wished] == placing.places).all() and not placing.clashes(wished):
        return wished
    order = placing.follow(wished)
    clashing = np.zeros(placing.size, bool)
    clashing[[clash.place for clash in placing.clashes(order)]] = True
    for window in _windows(placing.size):
        if 0 < clashing[window].sum() <= _MENDABLE_CLASHES:
            size = len(order[window])
            drift = np.abs(np.subtract.outer(np.arange(size), np.arange(size))) / size**2
            landscape = _landscape(placing, order, window, drift, drift)
            order[window] = order[window][landscape.descend(np.arange(size))]
    return order


def arrange(
    pool: Pool, rules: Sequence[Rule], selection: Selection, arc: Arc | None, keep: Sequence[int] = ()
) -> Ints:
    """The rows in their final order. The selection is in an order that obeys the rules, to fall back on."""
    placing = Placing(pool, rules, selection)
    rows = selection.rows
    flow = _Flow(pool, placing, rows, arc)
    if set(keep) & set(rows.tolist()):
        order = untangle(placing, _around_kept(pool.library, rows, keep))
        if flow.follows_arc(order):
            return rows if placing.clashes(order) else rows[order]
    order = untangle(placing, flow.outline())
    return rows[flow.smooth(np.arange(len(rows)) if placing.clashes(order) else order)]


class _Flow:
    def __init__(self, pool: Pool, placing: Placing, rows: Ints, arc: Arc | None) -> None:
        self.library, self.placing, self.rows = pool.library, placing, rows
        self.new = self.library.numbers["new"][rows] == 1
        self.turns = _evenly(int(self.new.sum()), len(rows))
        self.heights = _scaled(pool.values(arc.feature)[rows]) if arc else np.zeros(len(rows))
        self.targets = arc_heights(arc, len(rows)) if arc else np.zeros(len(rows))
        self.has_arc = bool(self.heights.any())

    def follows_arc(self, order: Ints) -> bool:
        """Whether a kept order already has the shape. If not, the arc is new and outranks it."""
        if not (self.has_arc and np.ptp(self.targets)):
            return True
        return bool(np.corrcoef(self.heights[order], _scaled(self.targets))[0, 1] >= _FOLLOWS_ARC)

    def outline(self) -> Ints:
        """A rough order: along the arc if there is one, and else like with like, for windows to work on."""
        order = np.empty(len(self.rows), np.int64)
        ranks = self.heights if self.has_arc else self._neighbourhoods()
        for new in (False, True):
            places, tracks = np.flatnonzero(self.turns == new), np.flatnonzero(self.new == new)
            places = places[np.argsort(self.targets[places], kind="stable")]
            order[places] = tracks[np.argsort(ranks[tracks], kind="stable")]
        return order

    def smooth(self, order: Ints) -> Ints:
        reach = self.placing.reach
        # An order that rules or an arc mostly fix gains little from being shaken.
        is_free = not (self.has_arc or self.new.any() or self.placing.places.max() > 0)
        kicks = min(_KICKS_TIMES_TRACKS // len(order), _KICKS) if is_free else 0
        tries = min(1 + _WINDOW // 4 // len(order), 2)
        for window in _windows(len(order)):
            tracks = order[window]
            size, rows = len(tracks), self.rows[tracks]
            stands = _OUT_OF_TURN * np.not_equal.outer(self.new[tracks], self.turns[window])
            if self.has_arc:
                stands += _OFF_ARC * np.subtract.outer(self.heights[tracks], self.targets[window]) ** 2
            steps = step_costs(self.library, rows[:, None], rows)
            landscape = _landscape(self.placing, order, window, steps, stands)
            greedy = landscape.nearest_neighbour(np.argsort(landscape.stands[:, 0], kind="stable")[:25])
            starts = np.vstack([np.arange(size), greedy])
            starts = starts[np.argsort(landscape.cost(starts), kind="stable")][:tries]
            start = landscape.cheapest([landscape.descend(start) for start in starts])
            smoothed = order.copy()
            smoothed[window] = tracks[landscape.search(start, kicks)]
            if not self.placing.clashes(smoothed[max(window.start - reach, 0) : window.stop + reach]):
                order = smoothed
        return order

    def _neighbourhoods(self) -> Floats:
        """Bands of tempo, each going round the key wheel, so that a window holds tracks that are alike."""
        tempo = _scaled(self.library.numbers["tempo"][self.rows])
        bands = max(1, round((len(self.rows) / _WINDOW) ** 0.5))
        band = np.argsort(np.argsort(tempo, kind="stable")) * bands // len(tempo)
        ranks: Floats = 2 * band + _scaled(_camelot_hours(self.library, self.rows) + tempo)
        return ranks


def _camelot_hours(library: Library, rows: Ints) -> Floats:
    """The wheel goes round in fifths, and a minor key shares the hour of the major three semitones up."""
    return (library.numbers["key"][rows] + 3 * (1 - library.numbers["mode"][rows])) * 7 % 12


def _windows(size: int) -> list[slice]:
    step = _WINDOW * 7 // 8
    starts = range(0, max(size - _WINDOW, 0) + step, step) if size > 1 else ()
    return [slice(start, min(start + _WINDOW, size)) for start in starts]


def _landscape(placing: Placing, order: Ints, window: slice, steps: Floats, stands: Floats) -> Landscape:
    tracks = order[window]
    stands = stands + FORBIDDEN * np.not_equal.outer(placing.kinds[tracks], placing.places[window])
    # The tracks at an edge stay put, so that they still join up with those beyond it.
    edge = min(max(placing.reach, 1), len(tracks) // 4)
    places = np.arange(len(tracks))
    held = ((places < edge) & (window.start > 0)) | (
        (places >= len(tracks) - edge) & (window.stop < len(order))
    )
    stands += FORBIDDEN * (np.logical_or.outer(held, held) & np.not_equal.outer(places, places))
    needs = placing.needs_between(tracks)
    return Landscape(steps + _SAME_ARTIST * (needs > 0), stands, needs)


def _around_kept(library: Library, rows: Ints, keep: Sequence[int]) -> Ints:
    """The kept tracks in their order, with each other track where it adds least to the jumps.

    The places of tracks that have gone are filled first.
    """
    index = {row: number for number, row in enumerate(rows.tolist())}
    order = np.array([index.pop(row, VACANT) for row in keep])
    others = np.array(list(index.values()), np.int64)
    if len(others) > _WINDOW:
        by_tempo = np.argsort(library.numbers["tempo"][rows[others]], kind="stable")
        return np.append(order[order != VACANT], others[by_tempo])
    for track in others:
        path = rows[order[order != VACANT]]
        same_lead = library.artists.first[path] == library.artists.first[rows[track]]
        near = step_costs(library, path, rows[track]) + _OUT_OF_TURN * same_lead
        between = near[:-1] + near[1:] - step_costs(library, path[:-1], path[1:])
        costs = np.concatenate([near[:1], between, near[-1:]])
        if len(vacant := np.flatnonzero(order == VACANT)):
            order[vacant[costs[vacant - np.arange(len(vacant))].argmin()]] = track
        else:
            order = np.insert(order, costs.argmin(), track)
    filled: Ints = order[order != VACANT]
    return filled


def _evenly(count: int, size: int) -> Mask:
    places = np.zeros(size, bool)
    places[((np.arange(count) + 0.5) * size / max(count, 1)).astype(int)] = True
    return places


def _scaled(numbers: Floats) -> Floats:
    """From 0 for the lowest to 1 for the highest, with unknown ones in the middle. All 0 if none differ."""
    known = numbers[~np.isnan(numbers)]
    if not len(known) or not np.ptp(known):
        return np.zeros(len(numbers))
    scaled: Floats = np.nan_to_num((numbers - known.min()) / np.ptp(known), nan=0.5)
    return scaled
