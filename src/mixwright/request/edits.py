"""Rows that speak of an existing playlist's tracks and size. Only `refine` uses them."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from mixwright import limits
from mixwright.request.amounts import Amount, point
from mixwright.request.patterns import Row, Table
from mixwright.request.subjects import Subject

Action = Literal["drop", "keep", "keep only", "grow", "move", "exchange"]
Places = tuple[int, ...]
_ONE, _TWO, _HALF = point(1), point(2), point(0.5)


class Edit(NamedTuple):
    action: Action
    places: Places = ()
    """Counted from 1, or back from -1."""
    subject: Subject | None = None
    amount: Amount | None = None
    sign: int = 1
    to: int = 1


def _places(number: Amount | int) -> Places | None:
    if isinstance(number, int):
        return (number,)
    if not (number.low and number.high) or number.high > limits.PLAYLIST_TRACKS:
        return None
    return tuple(range(int(number.low), int(number.high) + 1))


def _from_end(sign: int) -> Callable[..., Places | None]:
    def places(count: Amount = _ONE) -> Places | None:
        return tuple(sign * place for place in _places(Amount(1, count.figure)) or ()) or None

    return places


def _of(action: Action) -> Callable[[Places], Edit]:
    return lambda places: Edit(action, places)


def _also(edit: Edit, more: Places | Amount | int) -> Edit | None:
    places = more if isinstance(more, tuple) else _places(more)
    return (
        edit._replace(places=edit.places + places)
        if edit.places and places and edit.action != "move"
        else None
    )


def _numbered(action: Action) -> Callable[[Amount], Edit | None]:
    return lambda number: Edit(action, places) if (places := _places(number)) else None


def _grow(sign: int) -> Callable[..., Edit]:
    return lambda amount=None, subject=None: Edit("grow", subject=subject, amount=amount, sign=sign)


def _moved(place: Places | Amount, to: Places | Amount) -> Edit | None:
    start, end = (each if isinstance(each, tuple) else _places(each) for each in (place, to))
    return Edit("move", start, to=end[0]) if start and end and len(start) == 1 else None


_SIZE = "COUNT|TIME|SHARE"
PLACES = Table(
    "Places in the playlist",
    Row(
        "first|top|opening NUM|COUNT; <the first|top|start|beginning|opener|front SONGS|one?",
        "PLACES",
        _from_end(1),
    ),
    Row("last|final|bottom NUM|COUNT; <the last|end|closer|bottom SONGS|one?", "PLACES", _from_end(-1)),
    Row("POSITION|NTH SONGS|one?; ORDINAL SONGS|one?", "PLACES", _places),
)
EDITS = Table(
    "Changes to a playlist",
    Row("DROP NUM !SUBJECT|more|per", "EDIT", _numbered("drop")),
    Row("DROP PLACES; PLACES BANNED", "EDIT", _of("drop")),
    Row(
        "swap|switch|exchange NUM with|for NUM",
        "EDIT",
        lambda one, other: Edit("exchange", (int(one.figure), int(other.figure))),
    ),
    Row("KEEP NUM !SUBJECT|per", "EDIT", _numbered("keep")),
    Row("KEEP PLACES", "EDIT", _of("keep")),
    Row("only|just KEEP PLACES; KEEP only|just PLACES", "EDIT", _of("keep only")),
    Row("EDIT ,|AND? PLACES; EDIT ,|AND? NUM !SUBJECT|PER|more|fewer|less", "EDIT", _also),
    Row(
        "EDIT ,|AND? replace|redo|change|swap|reroll|regenerate|new REST",
        "EDIT",
        lambda edit: edit if edit.action == "keep" else None,
    ),
    Row(
        "EDIT ,|AND? drop|remove|cut|delete|lose REST",
        "EDIT",
        lambda edit: edit._replace(action="keep only") if edit.action == "keep" else None,
    ),
    Row("EDIT out? for|with other|others|else|different|another|new SONGS?", "EDIT", lambda edit: edit),
    Row("move|put NUM|PLACES position|slot|spot? NUM|PLACES", "EDIT", _moved),
    Row("move|put|make NUM|PLACES first; FIRST NUM|PLACES >END", "EDIT", lambda place: _moved(place, (1,))),
    Row("move|put|make NUM|PLACES last; LAST NUM|PLACES >END", "EDIT", lambda place: _moved(place, (-1,))),
    Row(
        f"{_SIZE} longer|more|extra; add? NUM more|extra|additional SUBJECT? SONGS?; "
        "add|another|extend|lengthen|longer|+ another? COUNT|TIME more?; "
        "add|another another? NUM SUBJECT? SONGS?; <!SONGS longer|more_SONGS !SONGS|than|SUBJECT|like",
        "EDIT",
        _grow(1),
    ),
    Row(
        f"{_SIZE} shorter|less|fewer; NUM fewer|less SUBJECT? SONGS?; "
        "shorten|shorter|trim|shave|remove|drop|lose|cut|take_off|cut_off !down|to|it_to|it_down "
        "COUNT|TIME off?; <!SONGS shorter|fewer_SONGS|less_SONGS !SONGS|than|SUBJECT|like",
        "EDIT",
        _grow(-1),
    ),
    Row("add? NUM more|extra CLOCKUNIT", "EDIT", lambda number, unit: _grow(1)(number.in_unit("TIME", unit))),
    Row(
        "twice_as_long|double|TIMES_as_long",
        "EDIT",
        lambda times=_TWO: _grow(1)(point(times.figure - 1, "SHARE")),
    ),
    Row("halve|SHARE_as_long", "EDIT", lambda share=_HALF: _grow(-1)(point(1 - share.figure, "SHARE"))),
    loose=True,
)
