"""Rows that give a subject a position: "open with", "track 3", "last"."""

from collections.abc import Callable

from mixwright.request.grammar import wishes
from mixwright.request.grammar.amounts import Amount
from mixwright.request.grammar.shapes import Shape
from mixwright.request.grammar.subjects import Subject
from mixwright.request.grammar.wishes import Wish
from mixwright.request.patterns import Row, Table
from mixwright.spec.filters import Range


def _made_precise(wish: Wish, figure: Subject) -> Wish | None:
    """ "Open with something slow, under 90 BPM"."""
    is_vague = wish.role == "pin" and not wish.subject.loosely
    is_figure = isinstance(figure.filter, Range) and not figure.tag
    return wish._replace(subject=figure) if is_vague and is_figure else None


def _at_its_end(phase: Shape, subject: Subject) -> Wish:
    return Wish("pin", subject, positions=(1 if phase.end is None else -1,))


def _phase_pinned(phase: Shape, *rest: Amount | Subject) -> Wish | None:
    """ "Warm up on a track under 100 BPM"."""
    subject = rest[-1]
    if not isinstance(subject, Subject) or subject.field not in ("tempo", "title", "artist"):
        return None
    return _at_its_end(phase, subject)


def _named_at(position: int) -> Callable[[Subject], Wish | None]:
    """ "First Hello, last Skyfall", though not "first snow"."""
    return lambda song: (
        Wish("pin", song, positions=(position,)) if song.field in ("title", "artist") else None
    )


def _song_at(song: Subject, place: int | Amount) -> Wish | None:
    return wishes.pinned_at(place, song)._replace(is_closed=True) if song.field == "title" else None


def _run_of(position: int) -> Callable[[Amount, Subject], Wish | None]:
    def run(count: Amount, subject: Subject) -> Wish | None:
        """ "The first 20 songs of a party" are all that is asked for."""
        if subject.field == "title" and not subject.is_list and count.is_point:
            # "The first three are A, then B, then C".
            return Wish("pin", subject, positions=(1 if position > 0 else -int(count.figure),))
        is_a_run = subject.strictly or count.figure <= wishes.A_HANDFUL
        wish = Wish("amount", subject, count._replace(kind="COUNT"))
        return wishes.placed(position)(wish) if is_a_run else None

    return run


def _kept_from(position: int) -> Callable[[Subject, Amount], Wish | None]:
    def keep_from(subject: Subject, count: Amount) -> Wish | None:
        return wishes.placed(position)(Wish("ban", subject, count._replace(kind="COUNT")))

    return keep_from


PLACES = Table(
    "Positions",
    Row("FIRST :|-|with? some? SUBJECT; FIRST +++ by|from SUBJECT", "WISH", wishes.wished("pin", 1)),
    Row("LAST :|-|with? some? SUBJECT; LAST +++ by|from SUBJECT", "WISH", wishes.wished("pin", -1)),
    Row("FIRST|first NUM|COUNT SUBJECT", "WISH", _run_of(1)),
    Row("LAST|last|final NUM|COUNT SUBJECT", "WISH", _run_of(-1)),
    Row(
        "<!SUBJECT|to FIRST|start|open|first|starting|opening|starts|opens|begin|begins|beginning and "
        "LAST|last "
        "SUBJECT; "
        "bookend|bookended with? SUBJECT",
        "WISH",
        wishes.wished("pin", 1, -1),
    ),
    Row("NTH slot|spot|position? :? SUBJECT; POSITION :|with? SUBJECT", "WISH", wishes.pinned_at),
    Row(
        "<END|WISH SUBJECT ~ NTH >SUBJECT_NTH_END|SUBJECT_NTH_SUBJECT_NTH_END|SUBJECT_NTH_COUNT; "
        "<WISH SUBJECT ~ NTH >END|COUNT; "
        "SUBJECT ~ at NUM >END|and ~; drop|slot|pop SUBJECT in as|at NTH|POSITION SONGS?",
        "WISH",
        _song_at,
    ),
    Row("WISH ,|(|-|:? like|so|say? SUBJECT )?", "WISH", _made_precise),
    Row(
        "SHAPE on|with|song|track first|last|:? NUM? SUBJECT; SHAPE song|track first|last ,|(|- SUBJECT; "
        "FIRST|LAST SHAPE so|and|,|:|-|(? SUBJECT; SHAPE on|with COUNT SUBJECT",
        "WISH",
        _phase_pinned,
    ),
    Row(
        "SHAPE on|with ~ a|an SUBJECT song|track",
        "WISH",
        _at_its_end,
    ),
    Row(
        "SUBJECT ~ to SHAPE",
        "WISH",
        lambda song, phase: _phase_pinned(phase, song) if song.field == "title" else None,
    ),
    Row("<END|TIME|COUNT first ~ SUBJECT", "WISH", _named_at(1)),
    Row("<END|WISH the? last ~ SUBJECT", "WISH", _named_at(-1)),
    Row("<END|and last >from|by SUBJECT", "WISH", wishes.wished("pin", -1)),
    Row("NOT|never FIRST anything|anyone but|EXCEPT SUBJECT", "WISH", wishes.wished("pin", 1)),
    Row("NOT|never LAST anything|anyone but|EXCEPT SUBJECT", "WISH", wishes.wished("pin", -1)),
    Row("NEG SUBJECT in the first|opening NUM|COUNT", "WISH", _kept_from(1)),
    Row("NEG SUBJECT in the last|final NUM|COUNT", "WISH", _kept_from(-1)),
    Row("SUBJECT ~ >then_SUBJECT_as_the_first", "WISH", wishes.wished_after("pin", 1)),
    Row("<then SUBJECT as the first NUM", "WISH", lambda song, count: wishes.pinned_at(count, song)),
    Row("FIRST NEG SUBJECT", "WISH", wishes.wished("not pin", 1)),
    Row("LAST NEG SUBJECT", "WISH", wishes.wished("not pin", -1)),
    loose=True,
)
