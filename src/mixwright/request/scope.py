"""What is wished of a subject: that it be banned, required, counted or placed.

Negation and the reach of "no" and "only" over a list are settled here, once, for every kind of subject.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Literal

from mixwright.request.amounts import Amount
from mixwright.request.arrangement import cap
from mixwright.request.patterns import OWN_KIND, Row, Table
from mixwright.request.subjects import NAMED_FIELDS, Subject, listing, together
from mixwright.request.vocabulary import every_word
from mixwright.spec.filters import Flag, Range

Role = Literal[
    "mention", "only", "every", "whole", "rest", "ban", "allow", "include", "amount", "pin", "not pin",
    "like", "more", "mostly", "less", "split", "ditto", "no other",
]  # fmt: skip
_A_HANDFUL = 9
_MOST_PINS = 20
_NEGATED: dict[Role, Role] = {
    "pin": "not pin",
    "like": "less",
    "more": "less",
    "mostly": "less",
    "less": "less",
}
_DESCRIBING = ("year", "explicit", "liked", "new", "vibe", "genre", "version", "tempo", "length", "top")


@dataclass(frozen=True)
class Wish:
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
    is_closed: bool = False
    """Its operator came after the subject, so no list can follow."""
    sparing: Subject | None = None
    """The exception to a ban."""


def _as(role: Role, *positions: int) -> Callable[[Subject | Wish], Wish]:
    return lambda about: Wish(role, about.subject if isinstance(about, Wish) else about, positions=positions)


def _after(role: Role, *positions: int) -> Callable[[Subject], Wish]:
    return lambda subject: Wish(role, subject, positions=positions, is_closed=True)


def _negated(wish: Wish) -> Wish | None:
    if wish.amount and wish.amount.is_open:
        return replace(wish, amount=wish.amount.flipped(), link="added")
    return None if wish.amount else replace(wish, role=_NEGATED.get(wish.role, "ban"))


def _counts_something_else(mood: Subject) -> bool:
    """ "60 essays" are not songs, but "60 bangers" are."""
    noun = mood.tags[-1].split()[-1]
    return noun.endswith("s") and noun not in every_word()


def _counted(amount: Amount, subject: Subject) -> Wish | None:
    if amount.kind == "NUM" and not subject.strictly and _counts_something_else(subject):
        return None
    if amount.kind in ("NUM", "TIMES"):
        amount = replace(amount, kind="COUNT")
    return Wish("amount", subject, amount)


def _counted_after(subject: Subject, amount: Amount) -> Wish | None:
    """ "Drake twice". Of a list, a number of times holds for each."""
    wish = _counted(amount, subject) if subject.strictly else None
    if wish and amount.kind == "TIMES":
        return replace(wish, each=subject.is_list, link="added", is_closed=True)
    return wish and replace(wish, is_closed=True)


def _timed(time: Amount, subject: Subject) -> Wish | None:
    return _counted(time, subject) if subject.field in NAMED_FIELDS else None


def _each(amount: Amount, about: Subject | Wish) -> Wish | None:
    subject = about.subject if isinstance(about, Wish) else about
    if (isinstance(about, Wish) and about.role in ("ban", "pin")) or not subject.strictly:
        return None
    wish = _counted(amount, subject)
    is_added = isinstance(about, Wish) and about.role in ("include", "less", "allow")
    return wish and replace(wish, each=True, link="added" if is_added else "of")


def _split(about: Subject | Wish, shares: tuple[float, ...] = ()) -> Wish:
    if isinstance(about, Wish) and about.amount:
        return replace(about, shares=shares or (1 / len(about.subject.members),) * len(about.subject.members))
    return Wish("split", about.subject if isinstance(about, Wish) else about, shares=shares)


def _then_counted(wish: Wish, amount: Amount) -> Wish | None:
    """ "Go easy on Drake, one song at most"."""
    if wish.role == "ban" and amount.high is None and (amount.kind != "COUNT" or amount.strict):
        return replace(
            wish, role="amount", amount=replace(amount, kind=_unit(amount)).flipped(), link="added"
        )
    is_small = amount.kind == "SHARE" or (amount.kind != "TIME" and amount.figure <= _A_HANDFUL)
    if (
        is_small
        and wish.subject.strictly
        and (amount.is_open or amount.kind != "COUNT")
        and wish.role in ("include", "less", "more", "allow", "mostly")
    ):
        return replace(
            wish,
            role="amount",
            amount=replace(amount, kind=_unit(amount)),
            link="added",
            is_closed=True,
            each=amount.kind == "TIMES" and wish.subject.is_list,
        )
    return None


def _unit(amount: Amount) -> str:
    return amount.kind if amount.kind in ("TIME", "SHARE") else "COUNT"


def _bounded(low: bool) -> Callable[[Wish], Wish | None]:
    """ "Two Drake songs max"."""

    def bound(wish: Wish) -> Wish | None:
        if not wish.amount:
            return None
        amount = wish.amount
        return replace(
            wish, amount=amount if amount.is_open else replace(amount, **{"high" if low else "low": None})
        )

    return bound


def _is_unwanted_kind(subject: Subject) -> bool:
    return subject.filter == Flag(field="explicit") or subject.field in ("version", "category")


def _is_alike(first: Subject, second: Subject, joiner: str) -> bool:
    """Whether the second continues a list that the first began."""
    fields = {first.field, second.field}
    if joiner == "or":
        return True
    if fields == {"year"}:
        return all(
            isinstance(s.filter, Range) and s.filter.min and s.filter.max
            for s in (*first.members[-1:], second)
            if not s.parts
        )
    if len(fields) == 1:
        return first.field in (*NAMED_FIELDS, "version", "vibe")
    return fields <= {"artist", "title"} or (joiner == "and" and fields <= NAMED_FIELDS)


def _listed(joiner: str) -> Callable[..., Subject | None]:
    def join(first: Subject, *others: Subject) -> Subject | None:
        return listing(first, *others) if _is_alike(first, others[-1], joiner) else None

    return join


def _extended(joiner: str) -> Callable[..., Wish | None]:
    def extend(wish: Wish, *others: Subject) -> Wish | None:
        subject, other = wish.sparing or wish.subject, others[-1]
        is_also_banned = wish.role == "ban" and (
            _is_unwanted_kind(other)
            or (joiner == "and" and {subject.field, other.field} <= {"vibe", "genre"})
        )
        is_new_thought = joiner == "," and (wish.role == "pin" or subject.field == "vibe")
        if is_new_thought or wish.is_closed or not (is_also_banned or _is_alike(subject, other, joiner)):
            return None
        return replace(wish, **{"sparing" if wish.sparing else "subject": listing(subject, *others)})  # type: ignore[arg-type]

    return extend


def _narrowed(wish: Wish, other: Subject) -> Wish | None:
    if wish.role == "like" or (wish.subject.field == other.field and other.field != "vibe"):
        return None
    return replace(wish, subject=together(wish.subject, other))


def _narrowed_if_wanted(wish: Wish, other: Subject) -> Wish | None:
    """With no word to link them, "no Drake clean" is two wishes, but "only 90s clean" is one."""
    is_wanted = wish.role in ("only", "every", "amount", "whole", "mostly", "rest", "pin")
    return _narrowed(wish, other) if is_wanted else None


def _narrowed_if_named(wish: Wish, other: Subject) -> Wish | None:
    is_open = (
        wish.role == "ban" and wish.subject.field not in NAMED_FIELDS and other.field not in NAMED_FIELDS
    )
    return None if is_open and wish.subject.field != "vibe" else _narrowed(wish, other)


def _described(first: Subject, second: Subject) -> Subject | None:
    """An adjective and its noun: "90s rock", "explicit Drake"."""
    is_noun = second.field in (*NAMED_FIELDS, "vibe", "version") or first.field in ("top", "liked")
    if first.field == "artist" and second.field == "version":
        return together(first, second)
    if first.field == second.field == "genre" or (first.field == "explicit" and second.field == "vibe"):
        return None
    return together(first, second) if first.field in _DESCRIBING and is_noun else None


def _bracketed(first: Subject, second: Subject) -> Subject | None:
    return together(first, second) if first.field != second.field else None


def _jointly(artists: Subject) -> Subject | None:
    """ "Drake and Future together"."""
    return replace(artists, is_list=False) if artists.is_list and artists.field == "artist" else None


def _excepted(wish: Wish, subject: Subject) -> Wish | None:
    return replace(wish, sparing=subject) if wish.role == "ban" and not wish.sparing else None


def _placed(position: int) -> Callable[[Wish], Wish | None]:
    def place(wish: Wish) -> Wish | None:
        if wish.amount and (wish.amount.figure > _MOST_PINS or wish.amount.kind != "COUNT"):
            return None
        count = int(wish.amount.figure) if wish.amount else 1
        role: Role = "not pin" if wish.role == "ban" else "pin"
        return Wish(role, wish.subject, positions=tuple(position * (place + 1) for place in range(count)))

    return place


def _run_of(position: int) -> Callable[[Amount, Subject], Wish | None]:
    return lambda count, subject: _placed(position)(Wish("amount", subject, replace(count, kind="COUNT")))


def _at(position: int | Amount, subject: Subject) -> Wish:
    return Wish("pin", subject, positions=(position if isinstance(position, int) else int(position.figure),))


_N = "NUM|COUNT|TIMES|SHARE"
_ABOUT = "SUBJECT|WISH"
GROUPS = Table(
    "Subjects that describe one another",
    Row("NUM ... SONGS", "COUNT", lambda number: replace(number, kind="COUNT")),
    Row(
        "<NUM|COUNT out? of the|those|these|a? NUM|COUNT SONGS?",
        "OUTOF",
        lambda number: replace(number, kind="COUNT"),
    ),
    Row("NUM >HITS", "COUNT", lambda number: replace(number, kind="COUNT")),
    Row("SUBJECT SUBJECT", "SUBJECT", _described),
    Row("SUBJECT / SUBJECT", "SUBJECT", _listed("or")),
    Row(
        "SUBJECT and|or|+|/|,? SUBJECT >SUBJECT|and_SUBJECT_SUBJECT",
        "SUBJECT",
        lambda first, second: (
            _listed("and")(first, second) if first.field == second.field == "year" else None
        ),
    ),
)
PLACES = Table(
    "Positions",
    Row("FIRST :|-? some? SUBJECT; FIRST +++ by|from SUBJECT", "WISH", _as("pin", 1)),
    Row("LAST :|-? some? SUBJECT; LAST +++ by|from SUBJECT", "WISH", _as("pin", -1)),
    Row("FIRST|first NUM|COUNT SUBJECT", "WISH", _run_of(1)),
    Row("LAST|last|final NUM|COUNT SUBJECT", "WISH", _run_of(-1)),
    Row("FIRST|start|open|first and LAST SUBJECT", "WISH", _as("pin", 1, -1)),
    Row("bookend|bookended with? SUBJECT", "WISH", _as("pin", 1, -1)),
    Row("NTH slot|spot|position? :? SUBJECT", "WISH", _at),
    Row("POSITION :? SUBJECT", "WISH", _at),
    Row("penultimate SUBJECT", "WISH", _as("pin", -2)),
    loose=True,
)
WISHES = Table(
    "Wishes",
    Row("INCLUDE :? SUBJECT", "WISH", _as("include")),
    Row("ASONG SUBJECT; a|an ~ SUBJECT song|track|tune", "WISH", _as("include")),
    Row(f"{_ABOUT} ,|(|-|: ALLOFIT", "WISH", _as("every")),
    Row(
        "WISH INCLUDED",
        "WISH",
        lambda wish: (
            replace(wish, link="added")
            if wish.role in ("include", "amount")
            and wish.subject.field != "vibe"
            and (not wish.amount or wish.amount.kind != "TIME")
            else None
        ),
    ),
    Row("EVERY SUBJECT !MODAL", "WISH", _as("every")),
    Row("WHOLE SUBJECT", "WISH", _as("whole")),
    Row("ONLY :|off|out_of? SUBJECT", "WISH", _as("only")),
    Row("no other SUBJECT; nothing else SUBJECT", "WISH", _as("no other")),
    Row("LESS SUBJECT", "WISH", _as("less")),
    Row("ALLOW SUBJECT", "WISH", _as("allow")),
    Row("NEG|EXCEPT :|off|out_of? SUBJECT", "WISH", _as("ban")),
    Row(
        "no|without|zero|none|nothing +++ SUBJECT; NOT +++ hear|play|include|see|want|need|use|bother_with SUBJECT",
        "WISH",
        _as("ban"),
    ),
    Row("LIKE :? SUBJECT", "WISH", _as("like")),
    Row("MOSTLY SUBJECT", "WISH", _as("mostly")),
    Row("MORE SUBJECT", "WISH", _as("more")),
    Row("FEW SUBJECT", "WISH", lambda subject: Wish("include", subject, Amount(2, None, "COUNT"))),
    Row("REST with|only? :? SUBJECT", "WISH", _as("rest")),
    Row("EVENLY between|across|among? SUBJECT", "WISH", _split),
    Row("RATIO split? between? SUBJECT", "WISH", lambda shares, subject: _split(subject, shares)),
    Row(
        "WISH to|vs|versus SUBJECT",
        "WISH",
        lambda wish, other: _extended("or")(wish, other) if wish.role == "split" else None,
    ),
    Row(
        f"{_N} worth|featuring|feature|features|feat|credited|tagged|off|out_of? SUBJECT !FIRSTAFTER|LASTAFTER|OWNAMOUNT|BANNED",
        "WISH",
        _counted,
    ),
    Row(
        "NUM|COUNT with SUBJECT !POSTFIX|INCLUDED|NUM|TIMES",
        "WISH",
        lambda count, subject: _counted(count, subject) if count.figure <= _A_HANDFUL else None,
    ),
    Row("DITTO SUBJECT; SUBJECT either|too|also|as_well >END|and|please", "WISH", _as("ditto")),
    Row("NUM|COUNT >OUTOF ... SUBJECT; SHARE with SUBJECT", "WISH", _counted),
    Row("TIME SUBJECT !POSTFIX|OWNAMOUNT|INCLUDED|NEEDS", "WISH", _timed),
    Row("TIME worth? of SUBJECT", "WISH", _counted),
    Row(f"{_N}|TIME EACH SUBJECT", "WISH", _each),
    Row(
        f"limit|cap|hold|restrict SUBJECT only? {_N}|TIME",
        "WISH",
        lambda subject, amount: Wish(
            "amount", subject, replace(amount, low=None, high=amount.high, kind=_unit(amount)), link="added"
        ),
    ),
    Row("WISH OR SUBJECT", "WISH", _extended("or")),
    Row(
        "WISH AND|, anything|any SUBJECT !POSTFIX",
        "WISH",
        lambda wish, other: _extended("or")(wish, other) if wish.role == "ban" else None,
    ),
    Row(
        "SUBJECT both_on|both_appear|both_feature|both_credited|together|collabs|collab|collaborations|duets|on_the_same_SONGS it|there?",
        "SUBJECT",
        _jointly,
    ),
    Row(
        "WISH together|collabs|collab|collaborations|duets|on_the_same_SONGS",
        "WISH",
        lambda wish: replace(wish, subject=joint) if (joint := _jointly(wish.subject)) else None,
    ),
    Row(
        "SUBJECT feat|ft|featuring .? SUBJECT", "SUBJECT", lambda lead, guest: _jointly(listing(lead, guest))
    ),
    Row("WISH ~ MUSIC? , LINK? SUBJECT MUSIC? ,? or|nor SUBJECT", "WISH", _extended("or")),
    Row("WISH ~ MUSIC? AND LINK? SUBJECT ~ !POSTFIX|TIMES|SHARE", "WISH", _extended("and")),
    Row("WISH ~ MUSIC? , LINK? SUBJECT ~ !POSTFIX|TIMES|SHARE|NUM|x_NUM", "WISH", _extended(",")),
    Row("WISH ~ SUBJECT ~ !POSTFIX|NUM|TIMES", "WISH", _extended(" ")),
    Row("WISH SUBJECT !POSTFIX", "WISH", _narrowed_if_wanted),
    Row("WISH SONGS|from|by|that|off|on|stuff|music SUBJECT !POSTFIX", "WISH", _narrowed_if_named),
    Row("WISH ,|(? EXCEPT|unless SUBJECT", "WISH", _excepted),
    Row("SUBJECT OR SUBJECT", "SUBJECT", _listed("or")),
    Row("SUBJECT ~ MUSIC? AND|vs|x LINK? SUBJECT ~ !FIRSTAFTER|LASTAFTER|SHARE", "SUBJECT", _listed("and")),
    Row(
        "SUBJECT ~ MUSIC? ,? LINK? SUBJECT ~ !FIRSTAFTER|LASTAFTER|TIMES|SHARE|NUM|x_NUM|ALLOWED|optional|no_END",
        "SUBJECT",
        _listed(","),
    ),
    Row("SUBJECT from|by|off|that SUBJECT", "SUBJECT", _bracketed),
    Row("SUBJECT ONLYAFTER !SUBJECT", "WISH", _after("only")),
    Row("SUBJECT :|-? BANNED; SUBJECT ~ NEEDS|is|are +++ BANNED", "WISH", _after("ban")),
    Row("SUBJECT ,|:|-|.? no|NOT thanks|thank_you|way", "WISH", _after("ban")),
    Row("SUBJECT ALLOWED", "WISH", _after("allow")),
    Row("SUBJECT INCLUDED", "WISH", _after("include")),
    Row(
        "SUBJECT LIKEAFTER",
        "WISH",
        lambda subject: Wish("like", subject) if subject.field in ("artist", "title") else None,
    ),
    Row("SUBJECT heavy|focused|centric", "WISH", _after("more")),
    Row("SUBJECT mostly|mainly >END", "WISH", _after("mostly")),
    Row(
        "SUBJECT ,? WHOLEALBUM",
        "WISH",
        lambda subject: Wish("whole", subject) if subject.field == "album" else None,
    ),
    Row("SUBJECT ,|:|-|(? FIRSTAFTER; SUBJECT ~ NEEDS|as|to|is|can +++ FIRSTAFTER", "WISH", _after("pin", 1)),
    Row("SUBJECT ,|:|-|(? LASTAFTER; SUBJECT ~ NEEDS|as|to|is|can +++ LASTAFTER", "WISH", _after("pin", -1)),
    Row("SUBJECT NEG FIRSTAFTER", "WISH", _after("not pin", 1)),
    Row("SUBJECT NEG LASTAFTER", "WISH", _after("not pin", -1)),
    Row(
        "SUBJECT NTH|POSITION slot|spot|position?",
        "WISH",
        lambda subject, position: _at(position, subject) if subject.strictly else None,
    ),
    Row(
        f"SUBJECT only? :|(|x|APPEARS? only? {_N} !SUBJECT|EACH|with|LIMIT",
        "WISH",
        _counted_after,
    ),
    Row("SUBJECT APPEARS|for|: TIME", "WISH", lambda subject, time: _timed(time, subject)),
    Row(
        f"SUBJECT NOT APPEARS? {_N}|TIME",
        "WISH",
        lambda subject, amount: _then_counted(Wish("ban", subject), amount),
    ),
    Row(
        "SUBJECT , but? NUM|TIMES|SHARE >END",
        "WISH",
        lambda subject, amount: _then_counted(Wish("include", subject), amount),
    ),
    Row(
        f"{_ABOUT} ,|:|.|(? with? {_N}|TIME EACH !SUBJECT", "WISH", lambda about, amount: _each(amount, about)
    ),
    Row(f"{_ABOUT} ,|:|.|(? EVENLY|RATIO|split_RATIO !SUBJECT|between|across|among", "WISH", _split),
    Row(f"WISH ,|(|:? but? APPEARS|INCLUDED? only? {_N} !SUBJECT|EACH|with|TOTAL", "WISH", _then_counted),
    Row("WISH ATMOSTAFTER ~ !NUM|COUNT|TIME|LIMIT", "WISH", _bounded(low=False)),
    Row("WISH ATLEASTAFTER ~ !NUM|COUNT|TIME|SUBJECT|WISH|enough|others|some|a", "WISH", _bounded(low=True)),
    Row(
        "WISH EACH !SUBJECT",
        "WISH",
        lambda wish: replace(wish, each=True) if wish.amount and wish.subject.is_list else None,
    ),
    Row("WISH FIRSTAFTER", "WISH", _placed(1)),
    Row("WISH LASTAFTER", "WISH", _placed(-1)),
    Row(
        "WISH ONLYAFTER|on_every_SONGS|on_each_SONGS !SUBJECT|NUM|COUNT_SUBJECT",
        "WISH",
        lambda wish: _insisted(wish),
    ),
    Row(
        "WISH ,? WHOLEALBUM",
        "WISH",
        lambda wish: Wish("whole", wish.subject) if wish.subject.field == "album" else None,
    ),
    Row("leave|keep|take|cut|count|filter|leaving|keeping SUBJECT ,? out|off|away", "WISH", _as("ban")),
    Row(
        "leave|keep|take|cut|count|filter|leaving|keeping SUBJECT AND|OR|, SUBJECT out|off|away",
        "WISH",
        lambda *both: Wish("ban", listing(*both)),
    ),
    Row("<have|let|make SUBJECT open|start|lead|begin", "WISH", _after("pin", 1)),
    Row("<have|let|make SUBJECT close|end|finish", "WISH", _after("pin", -1)),
    Row(
        "SUBJECT +++ TIMES; SUBJECT +++ APPEARS|INCLUDED only? NUM|COUNT !SUBJECT",
        "WISH",
        lambda subject, amount: (
            _counted_after(subject, amount)
            if subject.field in NAMED_FIELDS and (amount.is_open or amount.kind != "COUNT")
            else None
        ),
    ),
    Row("WISH ,? but? +++ TIMES", "WISH", _then_counted),
    Row(
        "SUBJECT ~ MUSIC? both|all|each|also|definitely? NEEDS +++ >END|and|so|but|please|too",
        "WISH",
        lambda subject: _after("include")(subject) if subject.field in ("artist", "title") else None,
    ),
    loose=True,
)


def _insisted(wish: Wish) -> Wish | None:
    """A closing "only" makes "20 rock songs" strict, and "with Drake on every song" too."""
    if wish.amount:
        return replace(wish, subject=hardened(wish.subject), link="of")
    return replace(wish, role="only") if wish.role in ("include", "like", "only") else None


def hardened(subject: Subject) -> Subject:
    parts = tuple(map(hardened, subject.parts))
    return replace(subject, parts=parts, tag="" if subject.filter else subject.tag)


NEGATIONS = Table(
    "Negation of a wish or a size",
    Row(
        "NEG let|allow|bother|dare? WISH", "WISH", lambda wish: None if wish.role == "ban" else _negated(wish)
    ),
    Row(
        "NOT|never|no|nothing *** TIME|COUNT|NUM",
        OWN_KIND,
        lambda amount: amount.flipped() if amount.strict else None,
    ),
    Row("ADDING WISH", "WISH", lambda wish: replace(wish, link="added") if wish.amount else None),
    Row(
        f"HESHE *** only? {_N}; {_N} of|from|by HESHE SONGS?",
        "THEIRS",
        lambda amount: replace(amount, kind=_unit(amount)),
    ),
    Row("NUM|COUNT|TIMES each|apiece ATMOSTAFTER?", "LIMIT", cap),
    loose=True,
)
