"""A slip that is mended at once: "the last 60, no, 90 days", "from the nineties, sorry eighties"."""

from mixwright.request.grammar.amounts import Amount
from mixwright.request.grammar.subjects import Subject
from mixwright.request.patterns import OWN_KIND, Row, Table


def _second(_: object, second: object) -> object:
    return second


def _same_field(first: Subject, second: Subject) -> Subject | None:
    return second if first.field == second.field else None


def _alike(first: Amount, second: Amount) -> Amount | None:
    if second.is_point or first.kind not in ("NUM", second.kind):
        return None
    return second


NUMBERS = Table(
    "Slips in a number or a name",
    Row("<!THROUGH NUM REPAIR NUM !THROUGH; NUM no NUM >SONGS|CLOCKUNIT", "NUM", _second),
    Row(
        "SUBJECT ,? not SUBJECT ,? SUBJECT",
        "SUBJECT",
        lambda said, _, again: said if said == again else None,
    ),
    Row("DECADENAME|DECADE REPAIR the? DECADENAME|DECADE", "DECADE", _second),
    Row(
        "SUBJECT ,|- no|sorry|oops ,|- SUBJECT; <!not SUBJECT ,|-? sorry|i_mean|i_meant ,? SUBJECT; "
        "not SUBJECT ,|-? i_mean|i_meant ,? SUBJECT; SUBJECT ,|-? actually? no? ,? scratch that ,? SUBJECT",
        "SUBJECT",
        _same_field,
    ),
    Row(
        "SUBJECT REPAIR not SUBJECT ,|- SUBJECT",
        "SUBJECT",
        lambda said, denied, meant: _same_field(said, meant) if said == denied else None,
    ),
)
BOUNDS = Table(
    "Slips in a bound or a date",
    Row("NUM|TIME|SHARE|BPM REPAIR NUM|TIME|SHARE|BPM", OWN_KIND, _alike),
    Row(
        "TIME|COUNT , ASIDE? ,? NUM actually|sorry >END",
        OWN_KIND,
        lambda said, *meant: said.at(meant[-1].figure),
    ),
    Row("<!THROUGH DATE REPAIR in|from? DATE !THROUGH; <since DATE REPAIR since DATE", "DATE", _second),
)
