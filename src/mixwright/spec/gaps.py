"""What a library cannot say about a Spec: rules that no data can check, and tracks lost to unknown values."""

from collections.abc import Iterator, Sequence

import numpy as np

from mixwright.music.library import Library
from mixwright.music.names import fold
from mixwright.spec.fields import FIELDS, CountField, NameField
from mixwright.spec.filters import Exactly, Is, leaves
from mixwright.spec.matching import Basis, match, missing
from mixwright.spec.rules import Only, Quota, Rule, Sorted, filter_of
from mixwright.spec.wording import counted


def why_uncheckable(rule: Rule, library: Library) -> str | None:
    """Why no track at all can be judged by this rule, and what would supply the data."""
    for name, wanted in _fields(rule):
        field = FIELDS[name]
        # Untagged tracks pass a genre ban, and a history is judged by the span that it covers.
        if (name == "genre" and not wanted) or name in ("plays", "last_played"):
            continue
        if len(library) and missing(name, library).all():
            return f"The library has no {field.label} data to check this against. To get it, {field.remedy}."
    filter = filter_of(rule)
    for leaf, wanted in leaves(filter) if filter else ():
        if wanted and isinstance(leaf, Is) and leaf.field == "playlist":
            for playlist in leaf.values:
                if not library.playlists.keys.find(fold(playlist)):
                    return f'There is no playlist "{playlist}" here. Import it, or run `mixwright sync`.'
    return None


def absent_names(rules: Sequence[Rule], library: Library) -> Iterator[tuple[str, str]]:
    """Each artist, title or album that a rule names and the library lacks, after its field."""
    for condition in filter(None, map(filter_of, rules)):
        for leaf, _ in leaves(condition):
            if isinstance(leaf, Is) and leaf.field in ("artist", "lead_artist", "title", "album"):
                field = FIELDS[leaf.field]
                assert isinstance(field, NameField)
                absent = (
                    name for name in leaf.values if not field.column(library).keys.find(field.fold(name))
                )
                yield from ((leaf.field.removeprefix("lead_"), name) for name in absent)


def unknown_value_notes(rules: Sequence[Rule], library: Library, basis: Basis) -> Iterator[str]:
    """Count the tracks that nothing rules out but an unknown value."""
    possible = np.ones(len(library), bool)
    for rule in rules:
        if isinstance(rule, Only):
            possible &= ~match(rule.filter, library, basis).no
    decisive = [r for r in rules if r.origin != "default" and (isinstance(r, Only) or not filter_of(r))]
    for name, wanted in dict.fromkeys(use for rule in decisive for use in _fields(rule)):
        field, unknown = FIELDS[name], missing(name, library)
        if isinstance(field, CountField) or name == "last_played":
            continue
        if name == "genre" and not wanted:
            if passing := int((unknown & possible).sum()):
                yield f"{counted(passing, 'track')} with no genre tag count as allowed by the genre ban."
        elif lost := int((unknown if name == "genre" else unknown & possible).sum()):
            left_out = f"Left out {counted(lost, 'track')} with unknown {field.label}"
            yield f"{left_out}; to look for it, {field.remedy}."


def _fields(rule: Rule) -> Iterator[tuple[str, bool]]:
    """The fields that a rule reads, and whether each is asked for or kept down."""
    if isinstance(rule, Sorted):
        yield rule.field, True
    if isinstance(rule, Quota) and rule.unit == "seconds":
        yield "length", True
    if filter := filter_of(rule):
        ceiling_only = isinstance(rule, Quota) and rule.unit != "all" and not rule.min
        for leaf, wanted in leaves(filter, not ceiling_only):
            if not isinstance(leaf, Exactly):
                yield leaf.field, wanted or leaf.field != "genre"
