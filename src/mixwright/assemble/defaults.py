"""What a Spec leaves unsaid, written out as rules."""

from collections.abc import Iterator, Sequence
from math import ceil

import numpy as np

from mixwright import limits
from mixwright.assemble.placing import Selection
from mixwright.assemble.pool import Pool
from mixwright.assemble.search import extreme
from mixwright.errors import Refused
from mixwright.music.kinds import KINDS
from mixwright.music.library import Library
from mixwright.music.names import fold, has_phrase
from mixwright.spec.filters import AnyOf, Exactly, Filter, Flag, Is, Leaf, Not, Range, Top, leaves
from mixwright.spec.matching import Basis
from mixwright.spec.model import Spec
from mixwright.spec.rules import Cap, Only, Pin, Quota, Rule, Sorted, Spacing, filter_of

SIZE = 25
PER_ARTIST = 2
NEW_SHARE = 0.2
SHORTEST, LONGEST = 60, 900
_DECEMBER = 12
_ASKS_FOR = {
    "christmas": ("christmas", "xmas", "holiday", "holidays", "festive", "carols", "navidad"),
    "sleep noise": ("sleep noise", "white noise", "pink noise", "brown noise", "asmr", "sounds", "binaural"),
    "comedy": ("comedy", "stand up", "standup", "comedian", "funny"),
    "children's": ("childrens", "children", "kids", "kid", "toddler", "nursery", "lullaby", "lullabies"),
}


def plan(spec: Spec, standing: Sequence[Rule], library: Library, basis: Basis) -> tuple[Rule, ...]:
    """The Spec's rules in order, then the standing ones, those that always hold, and the defaults."""
    return plan_in(Pool(library, basis), spec, standing)


def plan_in(pool: Pool, spec: Spec, standing: Sequence[Rule]) -> tuple[Rule, ...]:
    given = [*spec.rules, *(rule.model_copy(update={"origin": "standing"}) for rule in standing)]
    stated = [rule.filter for rule in given if isinstance(rule, Only)]
    firm = [*given, *(rule for rule in _source(pool, spec, given) if rule.filter not in stated)]
    if not any(isinstance(rule, Cap) and rule.per == "song" for rule in given):
        firm.append(Cap(per="song", max=1, origin="always"))
    others = [rule for rule in firm if not _is_all(rule)]
    counted = [_count_all(pool, r, others) if isinstance(r, Quota) and _is_all(r) else r for r in firm]
    defaults: list[Rule] = [*_size(pool, firm, counted), *_new_share(spec, given)]
    if not any(_takes_whole(rule) for rule in spec.rules):
        defaults += [*_left_out(pool, spec), *_variety(spec, given)]
    return (*counted, *defaults)


def wants_new_tracks(spec: Spec) -> bool:
    return spec.source in ("adjacent", "discovery") or any(map(asks_for_new, spec.rules))


def asks_for_new(rule: Rule) -> bool:
    return True in _flags([rule], "new")


def is_size(rule: Rule) -> bool:
    return isinstance(rule, Quota) and rule.filter is None


def _is_all(rule: Rule) -> bool:
    return isinstance(rule, Quota) and rule.unit == "all"


def _asked(rules: Sequence[Rule]) -> Iterator[Leaf]:
    """The conditions that the rules ask for tracks to meet, rather than ban or merely limit."""
    for rule in rules:
        filter = filter_of(rule)
        if filter and not (isinstance(rule, Quota) and not rule.min and not _is_all(rule)):
            yield from (leaf for leaf, wanted in leaves(filter) if wanted)


def _names(leaf: Leaf, *fields: str) -> bool:
    return isinstance(leaf, Exactly) or (isinstance(leaf, Is) and leaf.field in fields)


def _takes_whole(rule: Rule) -> bool:
    """Everything that matches is wanted, or the tracks come from named albums, playlists or songs."""
    if isinstance(rule, Only):
        return _confines_to(rule.filter, "album", "playlist", "title")
    return _is_all(rule)


def _confines_to(filter: Filter, *fields: str) -> bool:
    match filter:
        case Not():
            return False
        case AnyOf():
            return all(_confines_to(part, *fields) for part in filter.filters)
        case Top():
            return filter.per == "artist" and "artist" in fields
        case Is() | Exactly():
            return _names(filter, *fields)
    return any(_confines_to(part, *fields) for part in getattr(filter, "filters", ()))


def _flags(rules: Sequence[Rule], field: str) -> set[bool]:
    """The values of a flag that the rules speak of."""
    every = (pair for filter in map(filter_of, rules) if filter for pair in leaves(filter))
    return {leaf.value == wanted for leaf, wanted in every if isinstance(leaf, Flag) and leaf.field == field}


def _source(pool: Pool, spec: Spec, given: Sequence[Rule]) -> Iterator[Only]:
    liked, new = Flag(field="liked"), Flag(field="new")
    speaks_of_new = bool(_flags(spec.rules, "new"))
    if spec.source == "discovery" and not speaks_of_new:
        yield Only(filter=new, origin="always")
        return
    wants_new = wants_new_tracks(spec)
    by_default = pool.truth(liked).yes.any() and False not in _flags(given, "liked")
    if spec.source == "liked" or (spec.source != "library" and by_default):
        named = [] if spec.source == "liked" else list(filter(_reaches_past_likes, _asked(spec.rules)))
        yield _only_unless(pool, liked, [*named, new] if wants_new else named, origin="always")
    elif not wants_new and pool.truth(new).yes.any():
        yield Only(filter=Flag(field="new", value=False), origin="always")


def _reaches_past_likes(leaf: Leaf) -> bool:
    is_ranking = isinstance(leaf, Top) and leaf.per == "track"
    return is_ranking or _names(leaf, "title", "album", "playlist", "verdict")


def _only_unless(pool: Pool, usual: Filter, exceptions: Sequence[Leaf], origin: str) -> Only:
    """An exception is written only where it lets in a song that would else be shut out."""
    passing = ~pool.truth(usual).no
    needed = [
        leaf
        for leaf in dict.fromkeys(exceptions)
        if pool.songs(pool.truth(leaf).yes) > pool.songs(pool.truth(leaf).yes & passing)
    ]
    return Only.model_validate(
        {"filter": AnyOf(filters=(usual, *needed)) if needed else usual, "origin": origin}
    )


def _count_all(pool: Pool, quota: Quota, others: Sequence[Rule]) -> Quota:
    """Every match of its filter. With none, as many as a stated cap or size leaves room for."""
    matching = pool.truth(quota.filter).yes & pool.eligible(others) & pool.sortable(others)
    count = pool.songs(matching)
    limiting = (
        isinstance(r, Quota | Spacing) or (isinstance(r, Cap) and r.origin != "always") for r in others
    )
    if count and not quota.filter and any(limiting):
        fullest = extreme(pool, others, matching.astype(float))
        count = int(matching[fullest.rows].sum()) if isinstance(fullest, Selection) else count
    if count > limits.PLAYLIST_TRACKS:
        raise Refused(
            f"{count:,} songs match, and a playlist holds at most {limits.PLAYLIST_TRACKS:,}. "
            "Narrow the request, or give a size."
        )
    most = count if count and not quota.filter else None
    return quota.model_copy(update={"unit": "tracks", "min": max(count, 1), "max": most, "aim": None})


def _size(pool: Pool, firm: Sequence[Rule], counted: Sequence[Rule]) -> Iterator[Quota]:
    """Where some tracks are wanted in full, there is room for just those and the other quotas."""
    if any(map(is_size, firm)):
        return
    size = SIZE
    if wholes := [pool.truth(filter_of(rule)).yes for rule in firm if _is_all(rule)]:
        inside = np.any(wholes, axis=0)
        besides = sum(rule.min or 0 for rule in firm if isinstance(rule, Quota) and rule.unit == "tracks")
        pins = (pool.truth(rule.filter).yes for rule in firm if isinstance(rule, Pin))
        besides = max(besides, sum(not (pinned & inside).any() for pinned in pins))
        possible = sum(
            now.min or 0
            for was, now in zip(firm, counted, strict=True)
            if _is_all(was) and isinstance(now, Quota)
        )
        size = ceil(min(pool.songs(inside & pool.eligible(firm)), possible) + besides)
    elif any(isinstance(rule, Only) and _confines_to(rule.filter, "album", "title") for rule in firm):
        size = pool.songs(pool.eligible(firm))
    size = min(max(size, 1), limits.PLAYLIST_TRACKS)
    yield Quota(min=size, max=size, origin="default")


def _new_share(spec: Spec, given: Sequence[Rule]) -> Iterator[Quota]:
    if spec.source == "adjacent" and not _flags(given, "new"):
        yield Quota(unit="share", min=NEW_SHARE, max=NEW_SHARE, filter=Flag(field="new"), origin="default")


def _left_out(pool: Pool, spec: Spec) -> Iterator[Only]:
    asked = list(_asked(spec.rules))
    named = [leaf for leaf in asked if _names(leaf, "title", "album", "playlist")]
    themes = [
        leaf for leaf in asked if isinstance(leaf, Is) and leaf.field in ("category", "genre", "title_words")
    ]
    words = [*map(fold, spec.vibe.tags), *(fold(value) for leaf in themes for value in leaf.values)]
    wanted = {kind for kind in KINDS for sign in _ASKS_FOR[kind] if any(has_phrase(w, sign) for w in words)}
    if pool.basis.now.month == _DECEMBER:
        wanted.add("christmas")
    if unwanted := tuple(kind for kind in KINDS if kind not in wanted):
        yield _only_unless(pool, Not(filter=Is(field="category", values=unwanted)), named, origin="default")
    lengths = [leaf for leaf in asked if isinstance(leaf, Range) and leaf.field == "length"]
    wants_short = any(0 < (leaf.min or 0) < SHORTEST or _up_to(leaf, 1.5 * SHORTEST) for leaf in lengths)
    wants_long = "sleep noise" in wanted or any(
        max(r.min or 0, r.max or 0) >= LONGEST * 2 / 3 for r in lengths
    )
    if not (wants_short and wants_long):
        ordinary = Range(
            field="length", min=None if wants_short else SHORTEST, max=None if wants_long else LONGEST
        )
        yield _only_unless(pool, ordinary, named, origin="default")


def _up_to(lengths: Range, seconds: float) -> bool:
    return lengths.max is not None and lengths.max <= seconds


def _variety(spec: Spec, given: Sequence[Rule]) -> Iterator[Cap | Spacing]:
    about = ("artist", "lead_artist", "album", "playlist", "title")
    if any(isinstance(rule, Only) and _confines_to(rule.filter, *about) for rule in spec.rules):
        return
    exempt = tuple(dict.fromkeys(name for rule in spec.rules for name in _featured(rule)))
    if not any(isinstance(rule, Cap) and rule.per in ("artist", "lead_artist") for rule in given):
        yield Cap(max=PER_ARTIST, exempt=exempt, origin="default")
    if not any(isinstance(rule, Spacing | Sorted) for rule in given):
        yield Spacing(exempt=exempt, origin="default")


def _featured(rule: Rule) -> Iterator[str]:
    """The artists of whom a rule wants more than variety would allow."""
    if isinstance(rule, Pin) or (filter := filter_of(rule)) is None:
        return
    if isinstance(rule, Quota) and rule.unit == "tracks" and max(rule.min or 0, rule.max or 0) <= PER_ARTIST:
        return
    for leaf, wanted in leaves(filter):
        if wanted and isinstance(leaf, Is) and leaf.field in ("artist", "lead_artist"):
            yield from leaf.values
