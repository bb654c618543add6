"""A new figure for a rule that stands: "make that 4", "move the cutoff back to 1970"."""

from collections.abc import Sequence
from contextlib import suppress

from mixwright.request.grammar import amounts, numbers
from mixwright.request.patterns import has
from mixwright.request.tokens import WORD, Item
from mixwright.request.words import is_common
from mixwright.spec.rules import Only, Rule
from mixwright.taste.lexicon import genre_family

_VERB = "raise|lower|bump|up|increase|decrease|reduce|tighten|loosen|relax|change|move|push|set|drop|cut|make"
_OTHER_RULE = "NEG|EXCEPT|per|each|album|total|playlist|songs|least|most|over|under|before|after|and|but"
_UNITS = {"cap": "NUM", "spacing": "NUM", "share": "SHARE", "length": "TIME", "tempo": "BPM", "year": "year"}
_RIVALS = {"min": "max|maximum|cap", "max": "min_SONGS|minimum|gap|spacing", "gap": "cap|limit|max"}
"""Words that speak of another bound than the one that a rule sets."""
_FIRST_YEAR = 1900


def refigured(tokens: list[Item], rules: Sequence[Rule]) -> Rule | None:
    """The one rule that the figure suits, with that figure. A name in the words makes it another matter."""
    items = numbers.UNITS.rewrite(numbers.COMPOUNDS.rewrite(numbers.NUMBERS.rewrite(amounts.figures(tokens))))
    odd = [item for item in items if not _is_plain(item)]
    is_changing = has(_VERB, items) and has("to|it|that|cutoff", items) and not has(_OTHER_RULE, items)
    if not is_changing or len(odd) != 1 or odd[0].kind not in _UNITS.values():
        return None
    figure = odd[0].value.figure
    unit = "year" if odd[0].kind == "NUM" and figure > _FIRST_YEAR else odd[0].kind
    changed: list[Rule] = []
    for rule in rules:
        bound = (rule.filter if isinstance(rule, Only) else rule).model_dump(exclude={"origin", "words"})
        ends = [end for end in _RIVALS if bound.get(end)]
        suits = _UNITS.get(bound.get("field") or bound.get("unit") or bound["kind"]) == unit
        if suits and len(ends) == 1 and not has(_RIVALS[ends[0]], items):
            bound[ends[0]] = figure
            with suppress(ValueError):
                changed.append(
                    type(rule).model_validate({"filter": bound} if isinstance(rule, Only) else bound)
                )
    return changed[0] if len(changed) == 1 else None


def _is_plain(item: Item) -> bool:
    is_known = is_common(item.text) or has(f"{_VERB}|cutoff", [item])
    return item.kind == WORD and is_known and not genre_family(item.text)
