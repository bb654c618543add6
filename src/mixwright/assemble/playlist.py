"""Assemble a playlist: the firm rules always hold, and the defaults give way only as far as they must."""

from collections.abc import Sequence

import numpy as np

from mixwright.assemble.aims import CLOSE_SECONDS, aim_of, arc_range, fallbacks, part_aims
from mixwright.assemble.defaults import is_size
from mixwright.assemble.flow import VACANT, arrange
from mixwright.assemble.highs import Failure
from mixwright.assemble.outcome import Assembled, Infeasible, Outcome, Undecided
from mixwright.assemble.pinning import broken_sort, pins_in_order
from mixwright.assemble.placing import Selection
from mixwright.assemble.pool import Pool
from mixwright.assemble.pricing import best
from mixwright.assemble.search import Found, exists, search
from mixwright.assemble.worth import worth_of
from mixwright.music.columns import Floats, Ints
from mixwright.music.library import Library
from mixwright.spec.describe import describe
from mixwright.spec.matching import Basis
from mixwright.spec.model import Spec
from mixwright.spec.rules import Cap, Only, Quota, Rule, Spacing
from mixwright.spec.wording import counted, duration

__all__ = ["VACANT", "Assembled", "Infeasible", "Outcome", "Undecided", "assemble"]

_KEPT = 10.0
_WANTED = 1.0
# More than any track is worth, so that no more are added than the rules need.
_FILLER = 3.0


def assemble(
    spec: Spec,
    rules: Sequence[Rule],
    library: Library,
    fit: Floats,
    basis: Basis,
    seed: int,
    keep: Sequence[int] = (),
) -> Outcome:
    """`rules` come from `plan`. As many rows of `keep` stay as can, in that order where the rules allow.

    New tracks go first where `keep` has VACANT, or a row that could not stay.
    """
    pool = Pool(library, basis)
    draft = _Draft(pool, spec, rules, fit, seed, keep)
    found = draft.with_everything()
    if isinstance(found, Failure):
        found = exists(pool, draft.firm)
        if found is Failure.IMPOSSIBLE:
            from mixwright.assemble.conflict import explain

            return explain(pool, spec, draft.firm)
        if isinstance(found, Failure):
            return Undecided(
                "The search reached its limit before it found a playlist or proved that none exists. "
                "Loosen a rule about order, spacing or exact length, or ask for fewer tracks."
            )
        found = draft.giving_way(found)
    found = draft.with_pins_sorted(draft.keeping_most(found))
    rows = arrange(pool, [*draft.firm, *draft.held, *draft.pinning], found, spec.arc, keep)
    return Assembled(tuple(rows.tolist()), draft.defaults_obeyed(rows), tuple(draft.notes(rows)))


class _Draft:
    """The defaults that hold so far, and the aims, which narrow the search but are not rules of the Run."""

    def __init__(
        self, pool: Pool, spec: Spec, rules: Sequence[Rule], fit: Floats, seed: int, keep: Sequence[int]
    ) -> None:
        self.pool, self.arc = pool, spec.arc
        self.defaults = [rule for rule in rules if rule.origin == "default"]
        self.firm = [rule for rule in rules if rule.origin != "default"]
        self.aim = aim_of(pool, [*self.firm, *self.defaults])
        self.held: list[Rule] = [rule for rule in self.defaults if not is_size(rule)]
        self.kept = np.zeros(len(pool))
        self.kept[[row for row in keep if row != VACANT]] = 1
        self.wishes = list(part_aims(self.firm))
        if spec.arc and not self.kept.any():
            self.wishes += arc_range(pool, rules, spec.arc, fit, self.aim.tracks)
        self.aims: list[Rule] = [self.aim.closely, *self.wishes]
        self.pinning: list[Rule] = []
        self.worth = worth_of(pool, [*self.firm, *self.defaults], fit, seed, self.aim.tracks)
        for rule in self.held:
            if isinstance(rule, Quota):
                # Should the share give way, it is still filled as far as it can be.
                self.worth += _WANTED * pool.truth(rule.filter).yes

    def with_everything(self) -> Found:
        return self._best([*self.held, *self.aims])

    def giving_way(self, found: Selection) -> Selection:
        """Take up each wish in turn if it can hold with those before it, starting from any playlist."""
        wanted, self.held, self.aims = self.held, [], []
        self._found = found
        for rule in wanted:
            if isinstance(rule, Only):
                self._take_up(rule, self.held)
        for size in fallbacks(self.pool, [*self.firm, *self.held], self.aim):
            if self._take_up(size, self.aims):
                break
        for rule in wanted:
            self._take_up_share_or_variety(rule)
        for wish in self.wishes:
            self._take_up(wish, self.aims)
        fittest = self._best([*self.held, *self.aims]) if self.aims else self._found
        return self._found if isinstance(fittest, Failure) else fittest

    def keeping_most(self, found: Selection) -> Selection:
        """A kept track matters more than the exact figure within a stated range."""
        could_stay = self.kept @ self.pool.eligible([*self.firm, *self.held])
        if self.kept[found.rows].sum() == could_stay:
            return found
        sized = [] if any(map(is_size, self.firm)) else self.aims
        worth = self.worth - _FILLER + _KEPT * self.kept
        loose = search(self.pool, [*self.firm, *self.held, *sized], worth)
        if isinstance(loose, Failure):
            return found
        # Where kept tracks must go in any case, new ones are not worth adding to come nearer the figure.
        return max(found, loose, key=lambda each: (self.kept[each.rows].sum(), -len(each.rows)))

    def with_pins_sorted(self, found: Selection) -> Selection:
        """A pin may stand outside a Sorted rule, but only does if no playlist is found with it in order."""
        for wishes in pins_in_order(self.pool, [*self.firm, *self.held], found.rows):
            again = self._best([*self.held, *self.aims, *wishes])
            if isinstance(again, Selection) and self.kept[again.rows].sum() >= self.kept[found.rows].sum():
                self.pinning = wishes
                return again
        return found

    def defaults_obeyed(self, rows: Ints) -> tuple[Rule, ...]:
        sizes = [r for r in self.defaults if isinstance(r, Quota) and is_size(r) and r.min == len(rows)]
        shown = [r for r in self.held if not isinstance(r, Only) or self.pool.truth(r.filter).yes[rows].all()]
        return (*sizes, *shown)

    def notes(self, rows: Ints) -> list[str]:
        notes = [self._gave_way(rule, rows) for rule in self.defaults if rule not in self.held]
        if any(map(is_size, self.firm)):
            notes.append(self._off_aim(rows))
        if rule := broken_sort(self.pool, self.firm, rows):
            notes.append(
                f"A pinned track stands outside '{describe(rule)}': no playlist was found with it in order."
            )
        if self.arc and np.isnan(self.pool.values(self.arc.feature)[rows]).mean() > 0.5:
            notes.append(
                f"Most of these tracks have no known {self.arc.feature}, so the order cannot follow the arc. "
                "Run `mixwright enrich`."
            )
        return [note for note in notes if note]

    def _best(self, extra: Sequence[Rule]) -> Found:
        worth = self.worth
        if self.aim.timed:
            # With the time fixed and the count free, worth by the second favours neither short nor long.
            usual = self.aim.amount / self.aim.tracks
            leading = worth[self.pool.eligible(self.firm)]
            level = leading[best(leading, self.aim.tracks)].min(initial=1)
            worth = (worth - level) * np.nan_to_num(self.pool.seconds) / max(usual, 60)
        return search(self.pool, [*self.firm, *extra], worth + _KEPT * self.kept)

    def _take_up(self, rule: Rule, among: list[Rule]) -> bool:
        found = exists(self.pool, [*self.firm, *self.held, *self.aims, rule])
        if isinstance(found, Selection):
            among.append(rule)
            self._found = found
        return isinstance(found, Selection)

    def _take_up_share_or_variety(self, rule: Rule) -> None:
        if isinstance(rule, Quota) and not self._take_up(rule, self.held):
            self._take_up(rule.model_copy(update={"min": None}), self.aims)
        elif isinstance(rule, Cap):
            self._take_up_lowest(rule)
        elif isinstance(rule, Spacing):
            self._take_up(rule, self.held)

    def _take_up_lowest(self, cap: Cap) -> None:
        """Try the cap as it is, and else bisect up to what the playlist in hand needs, to an eighth."""
        artists = self.pool.members("artist").of(self._found.rows)[1]
        low, high = cap.max, int(np.bincount(artists).max(initial=cap.max))
        trial, lowest = low, cap.model_copy(update={"max": high})
        while high - low > low // 8:
            candidate = cap.model_copy(update={"max": trial})
            if self._take_up(candidate, []):
                high, lowest = trial, candidate
            else:
                low = trial + 1
            trial = min((low + high) // 2, 2 * low)
        self.held.append(lowest)

    def _gave_way(self, rule: Rule, rows: Ints) -> str:
        if isinstance(rule, Only):
            count = int(self.pool.truth(rule.filter).no[rows].sum())
            if not count:
                return ""
            return (
                f"The default '{describe(rule)}' gave way for {counted(count, 'track')} that your rules need."
            )
        if isinstance(rule, Cap):
            cap = next(held for held in self.held if isinstance(held, Cap))
            return f"Too few artists fit for the default of {rule.max} per artist, so it rose to {cap.max}."
        if isinstance(rule, Quota) and rule.filter:
            count = int(self.pool.truth(rule.filter).yes[rows].sum())
            return f"The default '{describe(rule)}' gave way: {count} of {len(rows)} could be."
        if isinstance(rule, Quota):
            if rule.min == len(rows):
                return ""
            why = "allow only" if len(rows) < (rule.min or 0) else "need"
            return (
                f"The rules {why} {counted(len(rows), 'track')}, so the default of {rule.min:,.0f} gave way."
            )
        return f"The default '{describe(rule)}' gave way, since no order was found that keeps it."

    def _off_aim(self, rows: Ints) -> str:
        if self.kept.any():
            return ""
        if self.aim.timed and abs(self.pool.seconds[rows].sum() - self.aim.amount) > CLOSE_SECONDS:
            return f"This is as near to {duration(self.aim.amount)} as the rules allow."
        if not self.aim.timed and len(rows) != self.aim.tracks:
            return f"This is as near to {counted(self.aim.tracks, 'track')} as the rules allow."
        return ""
