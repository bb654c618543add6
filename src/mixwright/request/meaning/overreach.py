"""Bare names and years whose rule leaves no playlist. An operator was probably missed, so the run asks."""

from collections.abc import Iterator
from itertools import permutations

import numpy as np

from mixwright.request.grammar.subjects import PROPER_NAMES
from mixwright.request.meaning.building import Builder, only, passing
from mixwright.request.meaning.sizes import SONG_SECONDS, seconds_of
from mixwright.request.patterns import has
from mixwright.request.tokens import Item
from mixwright.request.words import is_common, is_grammar
from mixwright.spec.rules import Quota, Rule

_NEARLY = 0.7


def overreaching(builder: Builder, rules: list[Rule]) -> Iterator[Item]:
    """Names that were merely mentioned and leave no playlist: "with" may have been meant."""
    needed = max((seconds_of(size.value) for size in builder.sizes if size.value.low), default=0) * _NEARLY
    for item in builder.of_kind("WISH"):
        subject = item.value.subject
        if (
            item.value.role == "only"
            and subject.field == "title"
            and not has("called", [item])
            and len(subject.members) * SONG_SECONDS < needed / 2
        ):
            yield item
        if item.value.role != "mention" or not subject.strictly or subject.field not in PROPER_NAMES:
            continue
        words = [token.text for token in item.tokens()]
        is_everyday = all(map(is_common, words)) and (subject.field == "title" or is_grammar(words[0]))
        tracks = passing(
            [*(rules if is_everyday else []), *only(subject.strictly)], builder.library, builder.now
        ).sum()
        rivals = [
            each
            for each in builder.wishes
            if each.role in ("mention", "only") and each.subject.field == subject.field
        ]
        is_sole = len(rivals) == 1 and (subject.is_list or not subject.parts)
        is_short = (
            (is_everyday and not tracks)
            if subject.field == "title"
            else is_sole and tracks * SONG_SECONDS < needed
        )
        if is_short:
            yield item


def contradicted(builder: Builder) -> Iterator[Item]:
    """A bare name or year beside a wish that it rules out: its own operator was probably missed."""
    for bare, other in permutations(builder.of_kind("WISH"), 2):
        wanted = other.value.role in ("include", "pin", "amount", "only", "mention")
        one, two = bare.value.subject, other.value.subject
        is_rival = one.field == two.field and one.field in ("year", "explicit")
        is_rival |= one.field == two.field == "artist" and other.value.role in ("include", "pin")
        if not (bare.value.role == "mention" and wanted and is_rival and one.loosely and two.strictly):
            continue
        if not passing([*only(one.loosely), *only(two.strictly)], builder.library, builder.now).any():
            yield bare


def mere_moods(items: list[Item], builder: Builder) -> set[str]:
    """The playlists that were guessed wrongly: "chill, 3 hours" if Chill is too short, or "chill, dreamy"."""
    subjects = (part.value for item in items for part in item.walk() if part.kind == "SUBJECT")
    guessed = {name for subject in subjects if subject.may_be_a_mood for name in subject.names("playlist")}
    return guessed if guessed and not _can_be_drawn_on(builder) else set()


def _can_be_drawn_on(builder: Builder) -> bool:
    rules = builder.rules()
    if len(rules) <= 1 or builder.source(rules):
        return False
    lengths = builder.library.numbers["duration_ms"][passing(rules, builder.library, builder.now)]
    stock = {"tracks": len(lengths), "seconds": float(np.nansum(lengths)) / 1000}
    sizes = [rule for rule in rules if isinstance(rule, Quota) and not rule.filter]
    return bool(len(lengths)) and all((size.min or 0) <= stock.get(size.unit, 0) for size in sizes)
