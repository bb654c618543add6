"""Words that speak of something said before: "just those three", "leave him out", "no longer than that".

Each function gets the marker that a row made of such words, and says whether it found what they mean.
"""

from collections.abc import Callable

from mixwright.request.grammar.amounts import Amount
from mixwright.request.grammar.caps import cap
from mixwright.request.grammar.history import dated
from mixwright.request.grammar.stretches import whole_years
from mixwright.request.grammar.subjects import NAMED_FIELDS, Subject, listing, opposite, ranged
from mixwright.request.grammar.wishes import Role, Wish, for_each, hardened, is_a_part
from mixwright.request.meaning.ledger import SIZES, WANTED, Ledger, amounts, size_in, topic
from mixwright.request.patterns import has
from mixwright.request.tokens import Item, merged
from mixwright.spec.filters import Range
from mixwright.spec.rules import Cap

_OF_A_LIST = "SONGS|overlap|already|shared|on_it|in_it|from_it"
_NEAR = 24
"""In characters: a remark so close after a statement is about that statement."""


def _named(ledger: Ledger, marker: Item, *roles: str) -> Item | None:
    """The latest names that the marker can mean: "him" is no song, and "those two" are a list."""
    named = [
        item
        for item in ledger.wishes(*roles)
        if item.value.subject.field in NAMED_FIELDS
        or getattr(item.value.subject.filter, "per", "") == "artist"
    ]
    if any(part.kind == "THOSE" for part in marker.walk()):
        named = [item for item in named if item.value.subject.is_list] or named
    elif has("HESHE|NOBODY|ARTISTS", [marker]) or (
        marker.kind in ("ALONE", "NOTTHAT") and has("them", [marker])
    ):
        named = [item for item in named if item.value.subject.field == "artist"] or named
    elif has("it|that", [marker]) and marker.kind != "ALONE":
        named = [item for item in named[-2:] if item.value.subject.field == "title"] or named
    return named[-1] if named else None


def _kind_just_mentioned(ledger: Ledger, marker: Item) -> Item | None:
    """ "Remixes would finish me off, so none" points at no name."""
    if not (wishes := ledger.wishes()) or has("HESHE", [marker]):
        return None
    is_kind = wishes[-1].value.role in ("mention", "only") and topic(wishes[-1]) in (
        "version",
        "explicit",
        "year",
    )
    return wishes[-1] if is_kind else None


def _alone(ledger: Ledger, marker: Item) -> bool:
    item = _named(ledger, marker, *WANTED)
    if item and not (item.value.subject.tags and has("thats", [marker])):
        wish = item.value
        role = "only" if wish.role in ("mention", "include") else wish.role
        counted = [each for each in ledger.wishes("amount") if topic(each) == topic(item)]
        if (
            wish.amount
            and (wish.each or len(counted) > 1 or wish.amount.high is None)
            and not has("thats", [marker])
        ):
            everyone = listing(*(each.value.subject for each in counted))
            ledger.kept.append(merged("WISH", Wish("only", everyone), [marker]))
        ledger.amend(item, wish._replace(subject=hardened(wish.subject), role=role), marker)
        if any(part.kind == "THOSE" and part.value == len(wish.subject.members) for part in marker.walk()):
            ledger.drop(*(each for each in ledger.wishes("mention") if topic(each) == topic(item)))
    return any(item.value.subject.strictly for item in ledger.wishes()) or not has(
        "those|these|them|him|her", [marker]
    )


def _meant_by_a_ban(ledger: Ledger, marker: Item) -> Item | None:
    """ "None of its songs" is about a list, whatever was named since."""
    banned = [item for item in ledger.wishes("ban") if topic(item) == "top"]
    if ledger.kept and ledger.kept[-1] in banned:
        return ledger.kept[-1]
    lists = [item for item in ledger.wishes() if topic(item) == "playlist" or item in banned]
    if lists and has(_OF_A_LIST, [marker]):
        return lists[-1]
    return _kind_just_mentioned(ledger, marker) or _named(ledger, marker)


def _not_that(ledger: Ledger, marker: Item) -> bool:
    if (item := _meant_by_a_ban(ledger, marker)) is None:
        return not has(_OF_A_LIST, [marker])
    if (
        item.value.role in ("every", "whole")
        and ledger.kept[-1].kind == "COUNT"
        and has("on|in it", [marker])
    ):
        # "All of gym, plus 6 songs that aren't on it".
        ledger.stray.append(marker._replace(kind="ABSENT"))
        return True
    for other in ledger.wishes("mention") if has("neither|either|both", [marker]) else []:
        if other is not item and topic(other) == topic(item):
            ledger.amend(other, Wish("ban", other.value.subject), marker)
    if item.value.amount and has("but|EXCEPT", [marker]):
        # "Ten by Queen, the rest anyone but them".
        return True
    if item.value.role == "pin" and item.value.subject.field == "title" and has("by", [marker]):
        # "None of them by him" is no ban on the opener.
        return False
    if item.value.role == "pin" and has("no more", [marker]):
        ledger.kept.append(merged("WISH", Wish("no other", item.value.subject), [marker]))
    elif item.value.role == "like":
        ledger.kept.append(merged("WISH", Wish("ban", item.value.subject), [marker]))
    elif item.value.role != "ban" and not _has_a_ceiling(item.value):
        ledger.amend(item, Wish("ban", item.value.subject), marker)
        if (size := size_in(item)) and not ledger.of_kind(*SIZES):
            ledger.kept.append(merged(size.kind, size, [item]))
    return True


def _has_a_ceiling(wish: Wish) -> bool:
    """ "At most two by Queen, I'm sick of them" gives the reason for that figure."""
    return wish.amount is not None and wish.amount.low is None


def _theirs(ledger: Ledger, marker: Item) -> bool:
    if item := _named(ledger, marker, *WANTED, "like", "more", "mostly", "less", "allow") or _named(
        ledger, marker
    ):
        is_whole = (item.value.role in ("mention", "only") or has("love|loves", [item])) and not is_a_part(
            marker.value
        )
        subject = item.value.sparing or item.value.subject
        if item.value.role == "ban" and not subject.is_list and subject.parts and subject.field == "artist":
            # "No explicit Drake, but four of his".
            artist = next(each for each in subject.leaves() if each.field == "artist")
            ledger.kept.append(merged("WISH", Wish("amount", artist, marker.value, link="added"), [marker]))
            return True
        part = Wish("amount", subject, marker.value, link="of" if is_whole else "added")
        said = item.value.amount
        if (
            item.value.role == "pin"
            or item.value.sparing
            or (said and said.is_open and (said.low is None) != (marker.value.low is None))
        ):
            ledger.kept.append(merged("WISH", part, [marker]))
        else:
            if (size := size_in(item)) and part.link == "added" and size.figure > marker.value.figure:
                ledger.kept.append(merged(size.kind, size, [item]))
            ledger.amend(item, part, marker)
    elif is_size := any(part.kind in SIZES for part in marker.parts) and not has(
        "of|by|from HESHE", [marker]
    ):
        ledger.kept.append(marker._replace(kind=marker.value.kind))
    return bool(item or is_size)


def _all_theirs(ledger: Ledger, marker: Item) -> bool:
    ruled = [item for item in ledger.wishes("mention", "only") if item.value.subject.loosely]
    wanted = _named(ledger, marker, *WANTED, "like", "more")
    if item := wanted or next(iter(ruled), None) or _named(ledger, marker, "pin", "less", "allow"):
        is_said_again = item.value.amount and any(amounts(marker))
        ledger.amend(item, item.value if is_said_again else Wish("every", item.value.subject), marker)
    return bool(item or ledger.wishes("ban"))


def _place_it(ledger: Ledger, marker: Item) -> bool:
    if item := _named(ledger, marker):
        pin = Wish("pin", item.value.subject, positions=(marker.value,))
        if item.value.role in ("mention", "include", "pin"):
            ledger.amend(item, pin, marker)
        elif item.value.role in ("amount", "only", "like"):
            ledger.kept.append(merged("WISH", pin, [marker]))
    return bool(item)


def _do_not_place_it(ledger: Ledger, marker: Item) -> bool:
    if item := _named(ledger, marker):
        ledger.kept.append(
            merged("WISH", Wish("not pin", item.value.subject, positions=(marker.value,)), [marker])
        )
    return bool(item)


def _but_that(ledger: Ledger, marker: Item) -> bool:
    """ "End with X, and keep it clean apart from that one"."""
    songs = [
        item.value.subject for item in ledger.wishes("pin", "include") if item.value.subject.field == "title"
    ]
    limits = [item for item in ledger.wishes("ban", "only", "mention") if item.value.subject.loosely]
    if not (songs and limits):
        return False
    wish = limits[-1].value
    banned = (
        wish.subject if wish.role == "ban" else Subject(wish.subject.field, opposite(wish.subject.loosely))
    )
    ledger.amend(limits[-1], Wish("ban", banned, sparing=songs[-1]), marker)
    return True


def _of_each(ledger: Ledger, marker: Item) -> bool:
    """ "At least 3 of each" speaks of the latest list, or else of every artist."""
    subjects = [item.value.subject for item in ledger.wishes(*WANTED)]
    artists = [subject for subject in subjects if subject.field == "artist"]
    lists = [subject for subject in subjects if subject.is_list] or [listing(*artists) for _ in artists[1:2]]
    amount: Amount = marker.value
    if lists and (wish := for_each(amount, lists[-1])):
        ledger.kept.append(merged("WISH", wish._replace(link="added"), [marker]))
    elif amount.kind in ("NUM", "COUNT", "TIMES") and (most := cap(amount)):
        ledger.kept.append(merged("LIMIT", most, [marker]))
    else:
        return False
    return True


def _split_it(ledger: Ledger, marker: Item) -> bool:
    lists = [item.value.subject for item in ledger.wishes(*WANTED) if item.value.subject.is_list]
    ledger.kept += [merged("WISH", Wish("split", subject), [marker]) for subject in lists[-1:]]
    return bool(lists)


def _open_end(ledger: Ledger, marker: Item) -> bool:
    """ "The drive is 55 minutes, so no longer than that"."""
    sized = [item for item in ledger.kept if _amount_of(item)]
    for item in [each for each in sized if _is_just_before(each, marker)][-1:] or ledger.of_kind("TIME")[-1:]:
        open_up(ledger, item, marker.value, marker)
    return True


def open_up(ledger: Ledger, item: Item, upward: bool, *because: Item) -> None:
    """An exact amount becomes a floor or a ceiling."""
    if (amount := _amount_of(item)) and amount.is_point:
        ledger.amend(item, _with_amount(item, amount.opened(upward=upward)), *because)


def _amount_of(item: Item) -> Amount | None:
    return item.value if item.kind in SIZES else item.value.amount if item.kind == "WISH" else None


def _with_amount(item: Item, amount: Amount | None) -> Amount | Wish | None:
    return item.value._replace(amount=amount) if item.kind == "WISH" else amount


def _is_just_before(item: Item, marker: Item) -> bool:
    return marker.start - item.end <= _NEAR


def rejects(ledger: Ledger, marker: Item) -> bool:
    """ "If it isn't jazz, skip it", "anything under 40 songs is too short": the opposite is wanted."""
    if not (ledger.kept and _is_just_before(item := ledger.kept[-1], marker)):
        return False
    if amount := _amount_of(item):
        if amount.is_open and has("TOOMUCH", [marker]):
            ledger.amend(item, _with_amount(item, amount.flipped()), marker)
        return amount.is_open
    if item.kind != "WISH" or item.value.role not in ("mention", "include", "outside", "ban"):
        return False
    if topic(item) in ("playlist", "top") and has("TOOMUCH", [marker]):
        return False
    role: Role = "only" if item.value.role == "outside" else "ban"
    ledger.amend(item, item.value._replace(role=role), marker)
    return True


def bounds_the_time(ledger: Ledger, number: Item) -> bool:
    """ "An 80 minute CD, and it cannot go over 80", "no more than 74 minutes, and at least 65"."""
    bound: Amount = number.value
    for item in ledger.of_kind("TIME")[-1:] if not bound.is_point else []:
        span = bound.in_unit("TIME", item.value.scale)
        if span.spans(item.value.figure):
            ledger.amend(item, span, number)
            return True
    for item in ledger.of_kind("TIME")[-1:] if bound.is_open else []:
        time, seconds = item.value, bound.figure * item.value.scale
        if seconds == time.figure:
            return _open_end(ledger, number._replace(value=bound.high is None))
        if time.low is None and bound.high is None and time.figure / 2 < seconds < time.figure:
            ledger.amend(item, time._replace(low=seconds), number)
            return True
    return False


def _added_then(ledger: Ledger, marker: Item) -> bool:
    """ "2015: songs I added that year" is not about when they came out."""
    for item in reversed(ledger.wishes()):
        years = item.value.subject.filter
        if isinstance(years, Range) and years.field == "year" and years.min and years.max:
            said = [part.value for part in item.walk() if part.kind == "DATE"]
            is_exact = said and not has("year", [marker])
            added = dated("added", said[0] if is_exact else whole_years(int(years.min), int(years.max)))
            ledger.amend(item, item.value._replace(subject=added), marker)
            return True
    return any(topic(item) == "added" for item in ledger.wishes())


def _released_then(ledger: Ledger, marker: Item) -> bool:
    """ "Born in 87, so songs from that year". The marker says how they lie: before it, in it or after it."""
    years = [item for item in ledger.wishes() if topic(item) == "year"]
    if year := ledger.year_in_passing:
        year = year.opened(upward=marker.value > 0)._replace(strict=True) if marker.value else year
        ledger.kept.append(merged("WISH", Wish("only", ranged("year", year)), [marker]))
    elif years:
        ledger.amend(years[-1], years[-1].value, marker)
    return bool(ledger.year_in_passing or years)


def _give_or_take(ledger: Ledger, marker: Item) -> bool:
    """ "35 minutes for the oven, give or take one"."""
    times = [item for item in ledger.of_kind("TIME") if item.value.is_point]
    for item in times[-1:]:
        ledger.amend(item, item.value._replace(slack=marker.value.figure), marker)
    return bool(times)


def _cap_too(ledger: Ledger, marker: Item) -> bool:
    """ "No repeats of artist or album"."""
    caps = [item.value for item in ledger.kept[-1:] if isinstance(item.value, Cap)]
    ledger.kept += [merged("LIMIT", Cap(per=marker.value, max=each.max), [marker]) for each in caps]
    return bool(caps)


REFERENCES: dict[str, Callable[[Ledger, Item], bool]] = {
    "ALONE": _alone,
    "NOTTHAT": _not_that,
    "THEIRS": _theirs,
    "ALLTHEIRS": _all_theirs,
    "PLACEIT": _place_it,
    "NOTPLACEIT": _do_not_place_it,
    "BUTTHAT": _but_that,
    "SPLITIT": _split_it,
    "OFEACH": _of_each,
    "OPENEND": _open_end,
    "ADDEDTHEN": _added_then,
    "THEN": _released_then,
    "SLACK": _give_or_take,
    "CAPTOO": _cap_too,
}
