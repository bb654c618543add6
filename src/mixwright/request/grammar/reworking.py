"""Verbs that work on a playlist. "Strip the remixes out of gym" is put as "gym, no remixes"."""

from collections.abc import Sequence
from itertools import dropwhile, pairwise

from mixwright.request.grammar.wishes import Wish
from mixwright.request.patterns import ends, has
from mixwright.request.tokens import WORD, Item, merged

_VERBS = (
    ("REMOVING", "from|off|out_of|off_of|of|in|on", "no"),
    ("TAKING", "out_of|off|off_of", "no"),
    ("APPENDING", "to|onto|into", "plus"),
)
"""Each class of verbs, the words that lead to the playlist, and the operator that the verb amounts to."""
_IDLE = ("out", "off", ":", "every", "whatever")
_FIGURES = ("NUM", "COUNT", "TIME", "SHARE")


def put_plainly(items: list[Item]) -> list[Item]:
    """The playlist is moved ahead as REWORKED, and the verb becomes a plain operator."""
    for at in range(len(items)):
        for end in ends("prune|rid|purge|clear|strip my? SUBJECT of", items, at):
            if _is_a_playlist(items[end - 2]):
                ban = items[end - 1]._replace(text="no")
                return [*items[:at], *_reworked(items[at : end - 1], ban, items[end:])]
        for verbs, link, operator in _VERBS:
            start = max(ends(verbs, items, at), default=0)
            if start and (place := _playlist_in(_clause(start, items), link, items, operator == "no")):
                verb = items[at]._replace(text=operator, end=items[start - 1].end)
                return [
                    *items[:at],
                    *_reworked(items[place], verb, items[start : place.start] + items[place.stop :]),
                ]
    return items


def _reworked(playlist: list[Item], operator: Item, rest: list[Item]) -> list[Item]:
    is_a_ban = operator.text == "no"
    wish = Wish("only" if is_a_ban else "every", playlist[-1].value, is_closed=True)
    pause = Item(WORD, ",", operator.start, operator.start, shape="mark")
    governed = dropwhile(lambda item: is_a_ban and item.text in _IDLE, rest)
    return [merged("REWORKED", wish, playlist), pause, operator, *governed]


def _clause(start: int, items: Sequence[Item]) -> range:
    """The commas of a list do not end it."""
    stops = (at for at in range(start, len(items)) if ends(".|-", items, at) or ends(", !SUBJECT", items, at))
    return range(start, next(stops, len(items)))


def _playlist_in(clause: range, link: str, items: Sequence[Item], is_a_ban: bool) -> slice | None:
    """With the words that lead to it. The clause must also say what comes or goes."""
    words = items[clause.start : clause.stop]
    if sum(item.kind == "SUBJECT" for item in words) < 2 or (is_a_ban and _says_what_is_kept(words)):
        return None
    places = (slice(at, end) for at in clause for end in ends(f"{link} my|the? SUBJECT", items, at))
    if not (place := next((each for each in places if _is_a_playlist(items[each.stop - 1])), None)):
        return None
    before = items[clause.start : place.start]
    is_another_thought = any(
        word.text in ("and", "but") and after.kind != "SUBJECT" and after.text != "the"
        for word, after in pairwise(before)
    )
    # In "drop whatever is on gym from car", the first playlist is what goes.
    is_the_object = not any(item.kind == "SUBJECT" for item in before) and (
        items[place.start].text in ("in", "on") or words[0].text == "of"
    )
    return None if is_another_thought or is_the_object else place


def _says_what_is_kept(words: Sequence[Item]) -> bool:
    """ "Take 20 clean songs out of gym", "pull just the Drake out of gym"."""
    return words[0].kind in _FIGURES or has(
        "just|only|into|own", [item for item in words if item.kind == WORD]
    )


def _is_a_playlist(item: Item) -> bool:
    return item.kind == "SUBJECT" and item.value.field == "playlist"
