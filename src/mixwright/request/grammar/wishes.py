"""What is wished of a subject: that it be banned, required, counted or placed.

Negation and the reach of "no" and "only" over a list are settled here, once, for every kind of subject.
"""

from collections.abc import Callable
from typing import Literal, NamedTuple

from mixwright.request.grammar.amounts import MINUTE, Amount
from mixwright.request.grammar.bounds import both_ends
from mixwright.request.grammar.joining import is_alike
from mixwright.request.grammar.subjects import (
    EXPLICIT,
    NAMED_FIELDS,
    PROPER_NAMES,
    Subject,
    listing,
    opposite,
    ranged,
    together,
)
from mixwright.request.vocabulary import every_word
from mixwright.spec.filters import Flag, Range

Role = Literal[
    "mention", "only", "every", "whole", "rest", "ban", "allow", "include", "amount", "pin", "not pin",
    "like", "more", "mostly", "less", "split", "ditto", "no other", "outside",
]  # fmt: skip
ANY_NUMBER = "NUM|COUNT|TIMES|SHARE"
A_HANDFUL = 9
_MOST_PINS = 20
_BANNED_TOGETHER = ({"vibe", "genre"}, {"top", "playlist"})
_NEGATED: dict[Role, Role] = {
    "pin": "not pin",
    "only": "allow",
    "like": "less",
    "more": "less",
    "mostly": "less",
    "less": "less",
}


class Wish(NamedTuple):
    role: Role
    subject: Subject
    amount: Amount | None = None
    positions: tuple[int, ...] = ()
    shares: tuple[float, ...] = ()
    """For a split: each member's share, or none where they are equal."""
    each: bool = False
    """The amount holds for each member of the list."""
    link: Literal["of", "added"] = "of"
    """How an amount came: "20 songs of X", or "with 2 of X"."""
    confines: bool = False
    """Besides its amount, "only" was said of the subject."""
    is_closed: bool = False
    """Its operator came after the subject, so no list can follow."""
    sparing: Subject | None = None
    """The exception to a ban."""


def wished(role: Role, *positions: int) -> Callable[[Subject | Wish], Wish | None]:
    def wish(about: Subject | Wish) -> Wish | None:
        if isinstance(about, Wish):
            return None if about.amount or about.role == "ban" else Wish(role, about.subject)
        return Wish(role, about, positions=positions)

    return wish


def wished_after(role: Role, *positions: int) -> Callable[[Subject], Wish]:
    return lambda subject: Wish(role, subject, positions=positions, is_closed=True)


def negated(wish: Wish) -> Wish | None:
    if wish.amount and wish.amount.is_open:
        return wish._replace(amount=wish.amount.flipped(), link="added")
    return None if wish.amount else wish._replace(role=_NEGATED.get(wish.role, "ban"))


def _counts_something_else(mood: Subject) -> bool:
    """ "60 essays" are not songs, but "60 bangers" are."""
    noun = mood.tags[-1].split()[-1]
    return noun.endswith("s") and noun not in every_word()


def counted(amount: Amount, subject: Subject) -> Wish | None:
    if (
        subject.field == "title"
        and amount.kind != "SHARE"
        and amount.is_point
        and amount.figure > 2 * len(subject.members)
    ):
        return None
    if amount.kind == "NUM" and not subject.strictly and _counts_something_else(subject):
        return None
    if amount.kind in ("NUM", "TIMES"):
        amount = amount._replace(kind="COUNT")
    return Wish("amount", subject, amount)


def counted_after(subject: Subject, amount: Amount) -> Wish | None:
    """ "Drake twice". Of a list, a number of times holds for each."""
    wish = counted(amount, subject) if subject.strictly else None
    if wish and amount.kind == "TIMES":
        return wish._replace(each=subject.is_list, link="added", is_closed=True)
    return wish and wish._replace(is_closed=True)


def portioned(subject: Subject, amount: Amount) -> Wish | None:
    """ "Drake's airtime: 10 minutes at most" is a part of the playlist."""
    wish = counted_after(subject, amount)
    return wish and wish._replace(link="added")


def included_name(subject: Subject) -> Wish | None:
    """ "Sneak Drake in", though not "when friends pop in"."""
    return wished_after("include")(subject) if subject.field in ("artist", "title") else None


def capped(subject: Subject, time: Amount) -> Wish | None:
    """ "Drake capped at 30 minutes". Whether that is all of the playlist depends on its other sizes."""
    return timed_after(subject, time) if time.low is None and subject.field in ("artist", "genre") else None


def all_mine(subject: Subject) -> Wish | None:
    """ "All my liked songs" are every one of them, though "all clean" only says what each must be."""
    return (
        Wish("every", subject) if next(subject.leaves()).field in ("liked", "verdict", "playlist") else None
    )


def both_songs(artist: Subject) -> Wish | None:
    return counted(Amount(2, 2, "COUNT"), artist) if artist.field == "artist" and not artist.parts else None


def timed_after(subject: Subject, time: Amount) -> Wish | None:
    wish = counted(time, subject) if time.is_open and subject.loosely else timed(time, subject)
    return wish and wish._replace(is_closed=True)


def timed(time: Amount, subject: Subject) -> Wish | None:
    return counted(time, subject) if subject.field in NAMED_FIELDS else None


def for_each(amount: Amount, about: Subject | Wish) -> Wish | None:
    subject = about.subject if isinstance(about, Wish) else about
    is_a_figure = isinstance(subject.filter, Range) and subject.field != "year"
    if (isinstance(about, Wish) and about.role in ("ban", "pin")) or not subject.strictly or is_a_figure:
        return None
    wish = counted(amount, subject)
    is_added = isinstance(about, Wish) and about.role in ("include", "less", "allow")
    return wish and wish._replace(
        each=True,
        link="added" if is_added else "of",
        confines=isinstance(about, Wish) and about.role == "only",
    )


def then_for_each(about: Subject | Wish, amount: Amount) -> Wish | None:
    """ "Drake and Future, 5 each". After a size, or one name of several, `references` finds the list."""
    subject = about.subject if isinstance(about, Wish) else about
    is_one = subject.field in ("artist", "year") and not subject.parts
    if is_one or (isinstance(about, Wish) and about.amount):
        return None
    # "From gym and car, at least 5 from each" leaves no room for others.
    is_the_source = isinstance(about, Subject) and about.field == "playlist" and amount.high is None
    return for_each(amount, Wish("only", subject) if is_the_source else about)


def shared(about: Subject | Wish, shares: tuple[float, ...] = ()) -> Wish:
    if isinstance(about, Wish) and about.amount:
        return about._replace(shares=shares or (1 / len(about.subject.members),) * len(about.subject.members))
    return Wish("split", about.subject if isinstance(about, Wish) else about, shares=shares)


def then_counted(wish: Wish, amount: Amount) -> Wish | None:
    """ "Go easy on Drake, one song at most"."""
    if wish.role == "ban" and amount.high is None and (amount.kind != "COUNT" or amount.strict):
        return wish._replace(
            role="amount", amount=amount._replace(kind=unit_of(amount)).flipped(), link="added"
        )
    if wish.amount and wish.amount.is_open and amount.kind in ("NUM", "TIMES", "SHARE"):
        both = both_ends(wish.amount, amount._replace(kind=unit_of(amount)))
        return wish._replace(amount=both._replace(kind=wish.amount.kind)) if both else None
    is_small = amount.kind == "SHARE" or (amount.kind != "TIME" and amount.figure <= A_HANDFUL)
    if (
        is_small
        and wish.subject.strictly
        and (amount.is_open or amount.kind != "COUNT")
        and wish.role in ("include", "less", "more", "allow", "mostly")
    ):
        is_also_wanted = wish.role == "include" and amount.kind != "SHARE" and amount.low is None
        amount = amount.whole()._replace(low=1) if is_also_wanted else amount
        return wish._replace(
            role="amount",
            amount=amount._replace(kind=unit_of(amount)),
            link="added",
            is_closed=True,
            each=amount.kind == "TIMES" and wish.subject.is_list,
        )
    return None


def but_at_most(wish: Wish, amount: Amount) -> Wish | None:
    """ "Drake is fine, but no more than 12 tracks"."""
    if (
        wish.role not in ("include", "allow")
        or wish.amount
        or amount.low is not None
        or not wish.subject.strictly
    ):
        return None
    if wish.role == "include" and unit_of(amount) == "COUNT":
        amount = amount.whole()._replace(low=1)
    return Wish("amount", wish.subject, amount._replace(kind=unit_of(amount)), link="added", is_closed=True)


def at_least_once(wish: Wish) -> Wish | None:
    """ "At most 10 minutes of Nirvana, but they must be in it"."""
    return (
        wish._replace(amount=wish.amount._replace(low=1)) if wish.amount and wish.amount.low is None else None
    )


def is_a_part(amount: Amount) -> bool:
    """ "Five by them" may be the whole playlist, but "at most five" and "exactly five" hardly are."""
    return amount.is_open or amount.kind == "SHARE" or amount.slack == 0


def unit_of(amount: Amount) -> str:
    return amount.kind if amount.kind in ("TIME", "SHARE") else "COUNT"


def bounded(low: bool) -> Callable[[Wish], Wish | None]:
    """ "Two Drake songs max"."""

    def bound(wish: Wish) -> Wish | None:
        if not wish.amount:
            return None
        amount = wish.amount
        return wish._replace(amount=amount if amount.is_open else amount.opened(upward=low))

    return bound


def is_unwanted_kind(subject: Subject) -> bool:
    return subject.filter == EXPLICIT or subject.field in ("version", "category")


def bans_a_kind(wish: Wish) -> bool:
    return wish.role == "ban" and wish.subject.field not in PROPER_NAMES and bool(wish.subject.banned)


def also_banned(ban: Wish, *others: Subject) -> Wish | None:
    """ "Skip Drake and all remixes", though "no Drake and all rock" asks for rock."""
    return extended("or")(ban, *others) if ban.role == "ban" and is_unwanted_kind(others[-1]) else None


def extended(joiner: str) -> Callable[..., Wish | None]:
    def extend(wish: Wish, *others: Subject) -> Wish | None:
        subject, other = wish.sparing or wish.subject, others[-1]
        is_also_banned = wish.role == "ban" and (
            is_unwanted_kind(other)
            or (joiner == "and" and any({subject.field, other.field} <= each for each in _BANNED_TOGETHER))
        )
        is_new_thought = joiner == "," and (wish.role == "pin" or subject.field == "vibe")
        # "Ten by Drake, Passionfruit too" asks for that song, and does not merely allow it.
        is_new_thought |= wish.role == "pin" and subject.field != other.field
        is_new_thought |= wish.role in ("amount", "only", "every") and (subject.field, other.field) == (
            "artist",
            "title",
        )
        if is_new_thought or wish.is_closed or not (is_also_banned or is_alike(subject, other, joiner)):
            return None
        return wish._replace(**{"sparing" if wish.sparing else "subject": listing(subject, *others)})  # type: ignore[arg-type]

    return extend


def _narrowed(wish: Wish, other: Subject) -> Wish | None:
    if wish.subject.field == "title" and other.field in (
        "tempo",
        "length",
        "popularity",
        "added",
        "explicit",
    ):
        return None
    if (
        wish.role == "like"
        or (wish.role == "every" and not wish.subject.strictly)
        or (wish.amount and wish.subject.field == "vibe" and other.field == "title")
        or (wish.subject.field == other.field and other.field != "vibe")
    ):
        return None
    if wish.amount and wish.subject.field == "top":
        # "20 from my top 150 that I haven't played lately" are among those 150.
        return wish._replace(subject=Subject(other.field, parts=(wish.subject, other)))
    return wish._replace(subject=together(wish.subject, other))


def _is_a_stretch_of_years(subject: Subject) -> bool:
    """ "No Drake older than 2020" is one wish."""
    years = subject.filter
    return isinstance(years, Range) and years.field == "year" and None in (years.min, years.max)


def narrowed_if_wanted(wish: Wish, other: Subject) -> Wish | None:
    """With no word to link them, "no Drake clean" is two wishes, but "only 90s clean" is one."""
    is_wanted = wish.role in ("only", "every", "amount", "whole", "mostly", "rest", "pin")
    is_part = wish.role in ("amount", "pin") and other.filter == Flag(field="explicit", value=False)
    is_wanted |= wish.role == "ban" and wish.subject.field == "artist" and _is_a_stretch_of_years(other)
    return _narrowed(wish, other) if is_wanted and not is_part and not wish.is_closed else None


def narrowed_if_named(wish: Wish, other: Subject) -> Wish | None:
    is_open = (
        wish.role == "ban" and wish.subject.field not in NAMED_FIELDS and other.field not in NAMED_FIELDS
    )
    return None if is_open and wish.subject.field != "vibe" else _narrowed(wish, other)


def part_without(part: Amount, ban: Wish) -> Wish | None:
    """ "Half not rap", "at least 5 songs without swearing"."""
    is_part = part.kind == "SHARE" or (part.is_open and part.figure <= A_HANDFUL)
    filter = ban.subject.strictly if ban.role in ("ban", "outside") and is_part else None
    return Wish("amount", Subject(ban.subject.field, opposite(filter)), part) if filter else None


def some_without(count: Amount, ban: Wish) -> Wish | None:
    """ "10 non-remixes"."""
    filter = (
        ban.subject.strictly
        if ban.role == "ban" and ban.is_closed and is_unwanted_kind(ban.subject)
        else None
    )
    return counted(count, Subject(ban.subject.field, opposite(filter))) if filter else None


def all_but(ban: Wish, count: Amount) -> Wish | None:
    """ "No Drake except one song"."""
    is_few = (
        ban.role == "ban"
        and count.is_point
        and count.figure < A_HANDFUL
        and ban.subject.field in NAMED_FIELDS
    )
    return (
        Wish("amount", ban.subject, count._replace(kind="COUNT"), link="added", is_closed=True)
        if is_few
        else None
    )


def excepted(wish: Wish, subject: Subject) -> Wish | None:
    return wish._replace(sparing=subject) if wish.role == "ban" and not wish.sparing else None


def on_condition(subject: Subject, condition: Subject) -> Wish | None:
    """ "Drake only if it's clean" bans the rest of him."""
    is_checkable = subject.banned and condition.strictly and subject.field != condition.field
    return Wish("ban", subject, sparing=condition) if is_checkable else None


def placed(position: int) -> Callable[[Wish], Wish | None]:
    def place(wish: Wish) -> Wish | None:
        if wish.amount and (not 1 <= wish.amount.figure <= _MOST_PINS or wish.amount.kind != "COUNT"):
            return None
        count = int(wish.amount.figure) if wish.amount else 1
        role: Role = "not pin" if wish.role == "ban" else "pin"
        return Wish(role, wish.subject, positions=tuple(position * (place + 1) for place in range(count)))

    return place


def pinned_at(position: int | Amount, subject: Subject) -> Wish:
    return Wish("pin", subject, positions=(position if isinstance(position, int) else int(position.figure),))


def insisted(wish: Wish) -> Wish | None:
    """A closing "only" makes "20 rock songs" strict, and "with Drake on every song" too."""
    if wish.amount:
        return wish._replace(subject=hardened(wish.subject), link="of")
    return wish._replace(role="only") if wish.role in ("include", "like", "only") else None


def hardened(subject: Subject) -> Subject:
    parts = tuple(map(hardened, subject.parts))
    return subject._replace(parts=parts, tag="" if subject.filter else subject.tag)


def with_figures(wish: Wish, number: Amount) -> Wish | None:
    """A wish about tempo or length, with other figures: "110-120 bpm, no wait, 100-110"."""
    old = wish.subject.filter
    if not isinstance(old, Range):
        return None
    new = number.in_unit("NUM", MINUTE if old.field == "length" else 1)
    if new.is_point and (old.min is None or old.max is None):
        new = new.opened(upward=old.max is None)
    elif new.is_point and old.min and old.max:
        new = Amount(new.figure - (old.max - old.min) / 2, new.figure + (old.max - old.min) / 2)
    return wish._replace(subject=ranged(old.field, new))
