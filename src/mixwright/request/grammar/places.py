"""Rows that give a subject a position: "open with", "track 3", "last"."""

from mixwright.request.grammar import wishes
from mixwright.request.grammar.wishes import Wish
from mixwright.request.patterns import Row, Table

PLACES = Table(
    "Positions",
    Row("FIRST :|-|with? some? SUBJECT; FIRST +++ by|from SUBJECT", "WISH", wishes.wished("pin", 1)),
    Row("LAST :|-|with? some? SUBJECT; LAST +++ by|from SUBJECT", "WISH", wishes.wished("pin", -1)),
    Row("FIRST|first NUM|COUNT SUBJECT", "WISH", wishes.run_of(1)),
    Row("LAST|last|final NUM|COUNT SUBJECT", "WISH", wishes.run_of(-1)),
    Row(
        "<!SUBJECT|to FIRST|start|open|first|starting|opening|starts|opens|begin|begins|beginning and "
        "LAST|last "
        "SUBJECT; "
        "bookend|bookended with? SUBJECT",
        "WISH",
        wishes.wished("pin", 1, -1),
    ),
    Row("NTH slot|spot|position? :? SUBJECT; POSITION :|with? SUBJECT", "WISH", wishes.pinned_at),
    Row("WISH ,|(|-|:? like|so|say? SUBJECT )?", "WISH", wishes.made_precise),
    Row(
        "SHAPE on|with|song|track first|last|:? NUM? SUBJECT; SHAPE song|track first|last ,|(|- SUBJECT; "
        "FIRST|LAST SHAPE so|and|,|:|-|(? SUBJECT; SHAPE on|with COUNT SUBJECT",
        "WISH",
        wishes.phase_pinned,
    ),
    Row(
        "SHAPE on|with ~ a|an SUBJECT song|track",
        "WISH",
        lambda phase, artist: Wish("pin", artist, positions=(1 if phase.end is None else -1,)),
    ),
    Row(
        "SUBJECT ~ to SHAPE",
        "WISH",
        lambda song, phase: wishes.phase_pinned(phase, song) if song.field == "title" else None,
    ),
    Row("<END|TIME|COUNT first ~ SUBJECT", "WISH", wishes.named_at(1)),
    Row("<END|WISH last ~ SUBJECT", "WISH", wishes.named_at(-1)),
    Row("<END|and last >from|by SUBJECT", "WISH", wishes.wished("pin", -1)),
    Row("NOT|never FIRST anything|anyone but|EXCEPT SUBJECT", "WISH", wishes.wished("pin", 1)),
    Row("NOT|never LAST anything|anyone but|EXCEPT SUBJECT", "WISH", wishes.wished("pin", -1)),
    Row("penultimate SUBJECT", "WISH", wishes.wished("pin", -2)),
    Row("FIRST NEG SUBJECT", "WISH", wishes.wished("not pin", 1)),
    Row("LAST NEG SUBJECT", "WISH", wishes.wished("not pin", -1)),
    loose=True,
)
