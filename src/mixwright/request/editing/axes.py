"""Rows for words that point along something measurable: "too slow", "happier", "not loud enough"."""

from collections.abc import Iterator
from typing import NamedTuple

from mixwright.request.editing.classes import VERY
from mixwright.request.patterns import Row, Table
from mixwright.request.tokens import tokenise


class Aim(NamedTuple):
    field: str
    step: float
    """A difference that a listener would notice. It is negative where a lower figure is wanted."""
    heard_as: str = ""
    """A feature that should go the same way: a ballad counted at double time is not fast."""
    away_from: str = ""
    """The mood at the unwanted end."""


_ROUSE = "wake|liven|spice|hype|pump|amp|perk|crank|pick"
_IT, _PACE = "it|things", "tempo|bpm|pace"
# Each axis, with its low and high ends. An end is its adjectives, and the ways to ask for more of it.
_AXES = {
    Aim("tempo", 15, "energy"): (
        ("slow|sluggish|plodding|low_tempo", f"slower; lower {_PACE}; slow {_IT} down"),
        (
            "fast|quick|speedy|frantic|uptempo|up_tempo|high_tempo",
            f"faster|quicker; higher|up_the|pick_up_the {_PACE}; speed {_IT} up",
        ),
    ),
    Aim("loudness", 2, "energy"): (("quiet", "quieter"), ("loud|noisy", "louder|noisier")),
    Aim("energy", 0.15): (
        (
            "calm|mellow|chill|chilled|soft|gentle|sleepy|tame|relaxed|relaxing|laid_back|low_key|low_energy",
            f"calmer|mellower|chiller|softer|gentler|lower_energy; calm|tone|turn {_IT} down; soften {_IT}",
        ),
        (
            "energetic|energy|high_energy|intense|heavy|hard|aggressive|harsh|lively|hype|hyper|rowdy|hectic",
            f"heavier|harder|livelier|higher_energy !on; {_ROUSE} {_IT} up",
        ),
    ),
    Aim("valence", 0.15, "energy"): (
        ("sad|depressing|dark|gloomy|moody|melancholy|bleak|downbeat|mopey", "sadder|darker|moodier"),
        (
            "happy|cheerful|cheery|upbeat|bright|positive|peppy|uplifting",
            f"happier|brighter|cheerier|peppier; brighten|cheer|lighten {_IT} up?",
        ),
    ),
    Aim("danceability", 0.1): (("undanceable", "stiffer"), ("danceable|dancey|dancy|groovy", "dancier")),
    Aim("instrumentalness", 0.3): (
        ("vocals|vocal|singing|lyrics|words|wordy", "wordier"),
        ("instrumental", "less_sung"),
    ),
    Aim("popularity", 12): (
        ("obscure|niche|underground|unknown|deep_cuts", "rarer|lesser_known|deeper_cuts"),
        ("popular|mainstream|famous|well_known|commercial|hits", "better_known|bigger_hits"),
    ),
    Aim("year", 4): (("old|dated|retro|old_school", "older"), ("modern|recent|current|new", "newer")),
}
_LENGTH = Aim("length", 30)


def _rows(aim: Aim, wanted: str, comparative: str, unwanted: str) -> Iterator[Row]:
    """ "Too slow" and "faster" share an aim, but only the first says what a track is now."""
    aims = (aim._replace(away_from=unwanted.partition("|")[0]),)
    faults = f"too|too_many|too_much {unwanted}; <FAULT and|or {unwanted}; NOT {wanted} enough"
    mild = f"<is|are|its|feels a_bit|a_little|a_tad {unwanted}"
    yield Row(f"{faults}; {mild}", "FAULT", aims)
    # "More old songs" asks for a kind of song, and not just for a direction.
    more = f"<!NUM|COUNT|TIME more {wanted} !songs|tracks|stuff|music|ones"
    yield Row(f"more? {comparative}; {more}; less|fewer {unwanted}", "LEAN", aims)


def _both_ways() -> Iterator[Row]:
    for up, (low, high) in _AXES.items():
        yield from _rows(up, *high, low[0])
        yield from _rows(up._replace(step=-up.step), *low, high[0])
    # Said of the playlist, these words are about its size.
    for sign, comparative, unwanted in ((1, "longer", "short"), (-1, "shorter", "long")):
        aims = (_LENGTH._replace(step=sign * _LENGTH.step),)
        yield Row(f"<PLACES|NUM|SONGS is|are|was|feels|runs {VERY}? too {unwanted}", "FAULT", aims)
        yield Row(f"{comparative} >SONGS|one|PLACES; <something|SONGS|PLACES {comparative}", "LEAN", aims)


AXES = Table(
    "Directions",
    *_both_ways(),
    Row(
        "<PLACES|NUM still? has|have|has_got some? vocals|singing|lyrics|words in_it|in_them?",
        "FAULT",
        (Aim("instrumentalness", 0.3),),
    ),
    Row("<and|then|gradually|slowly get|gets|getting more|faster|harder|heavier|slower|calmer", "ARC"),
    Row("the long SONGS drag on?", "FAULT", (_LENGTH._replace(step=-_LENGTH.step),)),
    Row("<these|they|SONGS are all? so short", "FAULT", (_LENGTH,)),
    Row("<PLACES|NUM|KIND drag|drags|put_me_to_sleep|puts_me_to_sleep", "FAULT", (Aim("energy", 0.15),)),
    Row(
        "<PLACES|NUM|KIND|SONGS go|goes|drag|drags on forever|too_long",
        "FAULT",
        (Aim("length", -_LENGTH.step),),
    ),
)


def aims_in(words: str) -> tuple[Aim, ...]:
    return tuple(aim for item in AXES.rewrite(tokenise(words)) if item.parts for aim in item.value)
