"""Answering "too slow": the tracks at fault leave, and a rule makes their replacements lie the other way."""

from collections.abc import Iterator
from itertools import product
from math import ceil, copysign, floor, inf
from statistics import median
from typing import NamedTuple

import numpy as np

from mixwright.music.columns import Floats, Mask
from mixwright.request.editing.axes import Aim
from mixwright.request.editing.draft import MOST_PINS, Draft, Impossible
from mixwright.request.editing.steering import ROOM
from mixwright.request.grammar.subjects import opposite
from mixwright.spec.fields import FIELDS
from mixwright.spec.filters import Exactly, Filter, Range
from mixwright.spec.matching import values
from mixwright.spec.rules import Pin, Quota, Rule
from mixwright.taste.genres import GenreMap
from mixwright.taste.lexicon import Target
from mixwright.taste.sound import AUDIO, sound_signal

_COARSE = 3
"""Where a step is larger than this, bounds are whole numbers."""
_MARGINS = (1, 0.25)
"""How many steps further a new track must lie: a clear one, or failing that a slight one."""
_MOSTLY, _FLAT = 0.5, 0.01
_FEW = 4
"""Up to this many named tracks all leave, each for its own replacement. More are a stretch."""
_TRIES, _MOST_GUESSED = 20, 200
_PULL, _FAR = 0.1, 2
_ANYWAY = 'To replace tracks anyway, say "drop" and their numbers.'
_NO_DATA = "The library has too little {} data to tell. Run `mixwright enrich`."
_GUESSED = "Most tracks have no known {}, so this is a guess from genres and artists. Run `mixwright enrich`."


class Complaint(NamedTuple):
    aims: tuple[Aim, ...]
    places: list[int]
    """None of them, if it is about the whole playlist."""
    words: str


class Scale:
    """The library along one aim, in steps and with the wanted end highest. NaN is unknown."""

    def __init__(self, aim: Aim, draft: Draft) -> None:
        self.aim, self.draft = aim, draft
        self.heights = values(aim.field, draft.library) / aim.step
        self.is_guess = bool(np.isnan(self.heights).mean() > _MOSTLY)
        if self.is_guess:
            self.heights = self._guess()
        known = np.sort(self.heights[~np.isnan(self.heights)])
        self.usual = float(known[len(known) // 2])
        self.middle = median(map(self.of, draft.tracks))

    def of(self, place: int) -> float:
        row = self.draft.rows.get(place)
        return self.usual if row is None or np.isnan(self.heights[row]) else float(self.heights[row])

    def bar(self, leaving: list[int], margin: float) -> float:
        """Beyond all that leave. With a clear margin it is also no worse than the playlist's middle."""
        return max(max(map(self.of, leaving)) + margin, self.middle if margin >= 1 else -inf)

    def beyond(self, bar: float, rows: Mask) -> Filter:
        if self.is_guess:
            best = np.argsort(-np.where(rows, self.heights, -np.inf))[: rows.sum()]
            return Exactly(uris=tuple(self.draft.library.uris.at(best[: _MOST_GUESSED + self.draft.size])))
        # Rounding towards the bar's own side would shut out a track that was counted on.
        is_up, per = self.aim.step > 0, 1 if abs(self.aim.step) > _COARSE else 100
        figure = (floor if is_up else ceil)(bar * self.aim.step * per) / per
        return Range(field=self.aim.field, min=figure if is_up else None, max=None if is_up else figure)

    def leaning(self, bar: float) -> Floats:
        """Only a nudge to a step past the bar, so that the playlist's own vibe still has a say."""
        # A guess is likeliest to be right at its extreme.
        off = np.nan_to_num(abs((self.heights.max() if self.is_guess else bar + 1) - self.heights), nan=1)
        if feature := self.aim.heard_as:
            heard = Scale(Aim(feature, copysign(AUDIO[feature].step, self.aim.step)), self.draft)
            off += np.nan_to_num(heard.middle + 1 - heard.heights, nan=1).clip(0)
        return np.asarray(1 - _PULL * off).clip(0)

    def _guess(self) -> Floats:
        """By genres and artists, in standard deviations. It is flat where they say nothing."""
        feature = self.aim.field if self.aim.field in AUDIO else self.aim.heard_as
        # A guess at tempo goes the wrong way as often as not.
        if feature in ("", "tempo"):
            return np.zeros(len(self.heights))
        genres, sound = GenreMap(self.draft.library), AUDIO[feature]
        high, low = (
            sound_signal({feature: Target(sound.usual + side * sound.step, 1)}, genres, 1).values
            for side in np.sign(self.aim.step) * np.array([_FAR, -_FAR])
        )
        return np.asarray((high - low) / np.std(high - low).clip(_FLAT))


class Turner:
    """`is_open` marks the rows that may come in."""

    def __init__(self, complaint: Complaint, is_open: Mask, draft: Draft) -> None:
        self.places, self.is_open, self.draft = complaint.places, is_open, draft
        self.scales = [Scale(aim, draft) for aim in {aim.field: aim for aim in complaint.aims}.values()]
        self.unknown = [FIELDS[scale.aim.field].label for scale in self.scales if scale.is_guess]
        self.notes = [_GUESSED.format(label) for label in self.unknown]
        self.leanings: list[Floats] = []

    def rules(self, pinning: bool, shrinking: float, filling: bool) -> Iterator[Rule]:
        """Replacements are pinned if their places are sure to last, and else counted in the `shrinking` size.

        With `filling`, tracks that only come in to make up a length must lie that way too.
        """
        draft, is_few = self.draft, 0 < len(self.places) <= _FEW
        for places in [[place] for place in self.places] if is_few else [self._at_fault()]:
            leaving, conditions = self._turn(places)
            draft.gone.update(leaving)
            new = draft.newcomer(*conditions)
            yield from [draft.drop(leaving)] if self.places else []
            if self.places and pinning and len(leaving) <= MOST_PINS:
                yield from (Pin(position=draft.order.index(at) + 1, filter=new) for at in sorted(leaving))
            else:
                yield Quota(min=ceil(len(leaving) * shrinking), filter=new)
            if filling and not (is_few and self.places[1:]):
                yield from (Quota(max=0, filter=draft.newcomer(opposite(each))) for each in conditions)
            if not is_few and len(leaving) < len(self.places or places):
                self.notes.append(f"Replaced the {len(leaving)} that were furthest from what you asked.")

    def _at_fault(self) -> list[int]:
        """The worst first. Of a stretch, half or all that are worse than usual; of the whole list, 40%."""
        places = [at for at in self.draft.free if at in self.places or not self.places] or self.places
        height = {at: sum(scale.of(at) - scale.usual for scale in self.scales) for at in places}
        worse = max(sum(each <= 0 or at in self.draft.gone for at, each in height.items()), len(places) / 2)
        return sorted(places, key=height.__getitem__)[: ceil(worse if self.places else ROOM * len(places))]

    def _turn(self, places: list[int]) -> tuple[list[int], list[Filter]]:
        """As many of `places`, from the first, as there are open songs beyond every one of them."""
        for count, margin in product(range(len(places), 0, -(len(places) // _TRIES + 1)), _MARGINS):
            bars = {scale: scale.bar(places[:count], margin) for scale in self.scales}
            rows = np.all([self.is_open, *(scale.heights >= bar for scale, bar in bars.items())], axis=0)
            if self.draft.songs(rows) >= count:
                self.leanings += [scale.leaning(bar) for scale, bar in bars.items()]
                return places[:count], [scale.beyond(bar, rows) for scale, bar in bars.items()]
        if self.unknown:
            raise Impossible(f"{_NO_DATA.format(self.unknown[0])} {_ANYWAY}")
        raise Impossible(f"No other song that your rules allow lies further that way. {_ANYWAY}")
