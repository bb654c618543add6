"""Words that stand for an earlier subject: "skip that decade", "the latter goes last"."""

from mixwright.request.grammar.stretches import since
from mixwright.request.patterns import ends
from mixwright.request.tokens import Item, merged
from mixwright.spec.filters import Top

_POINTERS = {
    "that|this|said genre|style": "genre",
    "that|this|said decade|era|stretch|period; <none|nothing|SONGS|COUNT|TIME|NUM from then": "year",
    "that|said album|record": "album",
    "that|said artist|band|singer|rapper": "artist",
    "him|her|them or|nor SUBJECT; <NO him|her|them , SUBJECT or|nor": "artist",
    "that song|track; <NO|with that one": "title",
    "that|said playlist|list; the original|originals >END|and|that|ORDER": "playlist",
}
_PRONOUNS = ("him", "her", "them", "his", "their", "hers", "theirs", "it")
_OPENINGS = ("that", "this", "said", "the", "from", *_PRONOUNS)


def resolved(items: list[Item]) -> list[Item]:
    """Each becomes that subject again, so that any operator can govern it."""
    found: list[Item] = []
    at = 0
    while at < len(items):
        meant = _meant(items, at, found) if items[at].text in _OPENINGS else None
        end = at + (2 if meant and items[at].text not in _PRONOUNS else 1)
        found.append(merged("SUBJECT", meant.value, items[at:end]) if meant else items[at])
        at = end
    return found


def _meant(items: list[Item], at: int, before: list[Item]) -> Item | None:
    earlier = [item for item in before if item.kind == "SUBJECT"]
    if ends("his|her|their SUBJECT", items, at) and items[at + 1].value.field == "top":
        return next((item for item in reversed(earlier) if item.value.field == "artist"), None)
    if before[-2:-1] and isinstance(getattr(before[-2].value, "filter", None), Top):
        # "My ten most played of his", "the 25 most played in it".
        fields = ["artist"] if ends("<of|by|from HESHE|them", items, at) else []
        fields += ["playlist", "album", "genre"] if ends("<of|in|on|from|off it", items, at) else []
        if sources := [item for item in earlier if item.value.field in fields]:
            return sources[-1]
    is_counted = any(item.kind in ("NUM", "COUNT", "SHARE") for item in before[-4:-1])
    if is_counted and ends("<from it", items, at):
        return next((item for item in reversed(earlier) if item.value.field == "playlist"), None)
    if ends("the former|latter", items, at):
        pair = list({item.value: item for item in earlier}.values())[-2:]
        return pair[items[at + 1].text == "latter"] if len(pair) == 2 else None
    fields = [
        field
        for patterns, field in _POINTERS.items()
        if any(ends(each, items, at) for each in patterns.split(";"))
    ]
    return next((item for item in reversed(earlier) if item.value.field in fields), None)


def with_dates(items: list[Item]) -> list[Item]:
    """ "I moved on 1 June, so songs saved since then"."""
    items = list(items)
    for at in reversed(range(len(items))):
        for end in ends("<since|before|after|from then|that_day|that_date", items, at):
            if days := [item.value for item in items[:at] if item.kind == "DATE" and not item.value.in_years]:
                day = since(days[-1]) if items[at - 1].text == "from" else days[-1]
                items[at:end] = [merged("DATE", day, items[at:end])]
    return items
