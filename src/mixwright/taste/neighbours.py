"""Guessing a number for a track from the tracks around it: its artists', its album's and collaborators'."""

import numpy as np

from mixwright.music.columns import Floats, Ints, Mask
from mixwright.music.library import Library
from mixwright.taste.signal import totals

_GUEST = 0.3
_ALBUM = 0.5
_COLLABORATORS = 0.3
_DOUBT = 0.3


class Credits:
    """Sums between tracks and their artists. A guest spot counts for less than the lead."""

    def __init__(self, library: Library) -> None:
        self.library = library
        artists = library.artists
        is_guest = np.ones(len(artists.values), bool)
        is_guest[artists.starts[:-1][artists.sizes > 0]] = False
        self.count = len(artists.keys) + 1
        self.leads: Ints = artists.first % self.count
        """Each track's lead artist. The last code stands for nobody."""
        self._guests, self._guest_rows = artists.values[is_guest], artists.rows[is_guest]
        self._hosts = self.leads[self._guest_rows]

    def per_artist(self, amounts: Floats) -> Floats:
        as_guest = totals(self._guests, amounts[self._guest_rows], self.count)
        return totals(self.leads, amounts, self.count) + _GUEST * as_guest

    def per_track(self, amounts: Floats) -> Floats:
        return amounts[self.leads] + totals(self._guest_rows, _GUEST * amounts[self._guests], len(self.leads))

    def of_collaborators(self, amounts: Floats) -> Floats:
        """Each artist's total over their guests and their hosts."""
        from_guests = totals(self._hosts, amounts[self._guests], self.count)
        return from_guests + totals(self._guests, amounts[self._hosts], self.count)


class Neighbours:
    """However many known tracks an artist has, they get one vote. So do an album and all collaborators."""

    def __init__(self, credits: Credits, known: Mask) -> None:
        self._credits, self._known, self._album = credits, known, credits.library.album
        counts = known.astype(float)
        sizes = credits.per_artist(counts)
        self._artist_vote = 1 / (sizes + 0.5)
        self._circle_vote = _COLLABORATORS / (credits.of_collaborators(sizes * self._artist_vote) + 0.5)
        self._album_vote = _ALBUM / (totals(self._album, counts, 0) + 0.5)
        self._votes = self._gather(counts) + _DOUBT

    def guess(self, values: Floats, otherwise: Floats) -> Floats:
        """The neighbours' mean, which leans on `otherwise` the fewer they are."""
        return (self._gather(np.where(self._known, values, 0)) + _DOUBT * otherwise) / self._votes

    def _gather(self, amounts: Floats) -> Floats:
        credits = self._credits
        artists = credits.per_artist(amounts) * self._artist_vote
        artists += credits.of_collaborators(artists) * self._circle_vote
        return credits.per_track(artists) + (totals(self._album, amounts, 0) * self._album_vote)[self._album]
