"""Figures whose unit went unsaid, since a neighbour has it: "nothing over 5 minutes or under 2"."""

from mixwright.request.grammar.amounts import LONG_SONG_MINUTES, LONG_SONG_SECONDS, MINUTE, Amount
from mixwright.request.patterns import ends, has
from mixwright.request.tokens import Item

_TEMPOS = range(50, 221)
_USUAL_TEMPOS = range(101, 201)
_FEW = 7
_FOLLOWS_A_BARE_FIGURE = (
    "END|and|or|nor|but|please|to|for|so|either|though|only|NO|COUNT|TIME|because|too|as_well|throughout"
)


def inferred(items: list[Item]) -> list[Item]:
    return [
        item._replace(kind=amount.kind, value=amount)
        if item.kind == "NUM" and (amount := _of_the_minutes(items, at) or _with_unit(items, at))
        else item
        for at, item in enumerate(items)
    ]


def _is_bare(items: list[Item], at: int) -> bool:
    has_its_own = any(
        at in ends("FEATURE range|score|level|rating? :?", items, start, loose=True) for start in range(at)
    )
    return bool(ends(_FOLLOWS_A_BARE_FIGURE, items, at + 1)) and not has_its_own


def _of_the_minutes(items: list[Item], at: int) -> Amount | None:
    """ "90 minutes, and rap takes at most 15 of them", "8 of the 45 minutes", "and 40 of Future"."""
    times = [item.value for item in items[:at] if item.kind == "TIME" and item.value.scale == MINUTE]
    is_timed = any(time.figure > LONG_SONG_SECONDS for time in times)
    is_of_them = ends("of them|those", items, at + 1) or has("of which", items[:at])
    points_back = is_timed and is_of_them and not has("SONGS|HITS|EACH", items)
    is_part = (points_back and items[at].value.figure > _FEW) or ends("of the TIME", items, at + 1)
    is_part = is_part or (is_timed and ends("TIME of SUBJECT AND|then|, NUM of SUBJECT", items, at - 4))
    return items[at].value.in_unit("TIME", MINUTE) if is_part else None


def _with_unit(items: list[Item], at: int) -> Amount | None:
    number: Amount = items[at].value
    if not _is_bare(items, at):
        return None
    if number.is_point:
        is_tempo = items[at - 1].text == "at" and number.figure in _USUAL_TEMPOS
        return number.in_unit("BPM") if is_tempo else None
    is_sized = any(item.kind in ("COUNT", "TIME") for item in items)
    speaks_of_tempo = any(item.kind == "BPM" or item.text in ("bpm", "tempo") for item in items) or has(
        "faster|slower", [items[at]]
    )
    if number.figure in (_TEMPOS if speaks_of_tempo else _USUAL_TEMPOS if is_sized else ()):
        return number.in_unit("BPM")
    lengths = [
        item.value.figure / MINUTE for item in items[:at] if item.kind == "TIME" and item.value.is_open
    ]
    is_length = (
        (number.strict or has("longer|shorter", [items[at]]))
        and number.figure <= LONG_SONG_MINUTES
        and lengths
        and lengths[-1] <= LONG_SONG_MINUTES
    )
    return number.in_unit("TIME", MINUTE) if is_length else None
