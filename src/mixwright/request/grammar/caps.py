"""How often an artist or an album may come: caps and spacing."""

from mixwright.request.grammar.amounts import Amount, point
from mixwright.request.grammar.subjects import Subject
from mixwright.request.patterns import Row, Table
from mixwright.spec.rules import Cap, Spacing

_N = "NUM|COUNT|TIMES"
_FAR_APART = 3
_LONGEST_RUN = 3
_LARGEST_UNSAID_CAP, _LARGEST_USUAL_CAP = 5, 10


def cap(amount: Amount, per: str = "artist") -> Cap | None:
    most = amount.whole().high
    return Cap.model_validate({"per": per, "max": most}) if most and not most % 1 else None


def _cap_below(amount: Amount, per: str = "artist") -> Cap | None:
    """Under a negation, "more than 2" leaves 2 and "twice" leaves 1."""
    least = amount.whole().low
    return cap(point(least - 1) if least else amount, per)


def _cap_below_open(amount: Amount, per: str) -> Cap | None:
    return _cap_below(amount, per) if amount.high is None else None


def _before_the(*given: int | str) -> Cap | None:
    """ "No third song from one album" leaves two."""
    nth, per = given if isinstance(given[0], int) else given[::-1]
    return cap(point(int(nth) - 1), str(per))


def _small_cap(per: str, amount: Amount) -> Cap | None:
    return cap(amount, per) if amount.low is None and amount.figure <= _LARGEST_UNSAID_CAP else None


def _gap(amount: Amount) -> Spacing:
    """A gap is a floor, however it is put: "at least 3 apart", "not within 3"."""
    least = amount.whole().low
    return Spacing(gap=int(amount.figure if least is None else least))


def _except(rule: Cap | Spacing, subject: Subject) -> Cap | Spacing | None:
    names = subject.names("artist")
    return rule.model_copy(update={"exempt": (*rule.exempt, *names)}) if names else None


def _unbroken(rule: Cap | Spacing) -> Spacing | None:
    return Spacing() if isinstance(rule, Cap) and rule.per == "artist" else None


_COME_BACK = "come_back|comes_back|return|returns|returning|REPEAT|again|reappear|reappears|coming_back|twice"
_ARTIST = "ARTISTS|ANYONE|NOBODY"
SPACING = Table(
    "Spacing",
    Row(
        f"NEG|NOBODY? *** {_N}? *** {_ARTIST} *** {_N}? *** INAROW; "
        f"NEG *** {_N}? INAROW !NUM_per *** {_N}? *** {_ARTIST} REPEAT?; NEG REPEAT|TIMES|NUM INAROW; "
        f"NEG *** {_N}? {_N}? *** {_N}? INAROW; NEG SUBJECT {_N} INAROW",
        "LIMIT",
        lambda *runs: (
            Spacing() if all(run.figure <= _LONGEST_RUN for run in runs if isinstance(run, Amount)) else None
        ),
    ),
    Row(
        "NEG INAROW REPEAT?; "
        "NEG stack|clump|cluster|bunch|group|clumps|clusters|runs|streaks|blocks *** ARTISTS together?; "
        "<END alternate|alternating|alternated >END|ASIDE; "
        "alternate|alternating|rotate|switch|switching|change|switch_up ARTISTS "
        "every_song|every_track|each_song|each_track?; "
        "ARTISTS changes with? every|each SONGS; take|taking|takin turns; turn and turn about; "
        "alternate|alternating between THOSE|them|the_two?; alternate|alternating them; "
        "INAROW SAME? ARTISTS BANNED",
        "LIMIT",
        Spacing(),
    ),
    Row(
        "different|another ARTISTS than|from last|previous|one_before; "
        "different ARTISTS from one SONGS to next; "
        "INAROW|neighbouring|neighboring *** different|share ARTISTS; "
        "NEG follow ARTISTS with themselves|itself; "
        "next SONGS *** different ARTISTS; someone different from *** before|previous|last; "
        "ANYONE else between *** SAME ARTISTS; INAROW SAME ARTISTS NOT come?",
        "LIMIT",
        Spacing(),
    ),
    Row(
        f"NEG REPEAT {_ARTIST} within next? {_N}; "
        f"{_ARTIST} *** sit_out|rest|cooldown|breather *** {_N} *** {_COME_BACK}?; "
        f"SAME? {_ARTIST} *** only? after|once {_N} other|others *** played?; "
        f"{_N} pass|go_by before REPEAT {_ARTIST}; "
        f"separate|break_up *** {_ARTIST} with|by {_N} other|others?; between SAME {_ARTIST} : {_N}",
        "LIMIT",
        _gap,
    ),
    Row(f"{_N} INAROW PER ARTISTS", "LIMIT", lambda _: Spacing()),
    Row(
        "space|spread|spaced out? ARTISTS out|apart? !by_NUM; ARTISTS spaced|spread out|apart",
        "LIMIT",
        Spacing(gap=_FAR_APART),
    ),
    Row(
        f"NEG? {_ARTIST} *** {_N} other? SONGS? APART; "
        f"space|spread|separate? {_ARTIST} spaced|separated|spread? out|apart? by {_N} APART?; "
        f"{_N} other|others|more? ATLEASTAFTER? before|until *** {_ARTIST} *** {_COME_BACK}?; "
        f"ARTISTS? gap|spacing|separation|buffer :? {_N} APART? *** ARTISTS|REPEAT?; "
        f"NEG? let? SAME? {_ARTIST} NEG? *** {_COME_BACK} until|til|till|for|before|unless|after|within? "
        f"{_N} others? "
        "played|passed|gone_by|later?; "
        f"{_ARTIST} waits|wait|rests|sits_out|has {_N} others? before|until {_COME_BACK}; "
        f"NEG REPEAT|SAME {_ARTIST} again? until|for {_N} other|others|more? played|passed?; "
        f"between REPEAT? *** SAME? {_ARTIST} *** {_N} other|another|others?; "
        f"after|once {_ARTIST} *** ,? wait|leave {_N} *** {_COME_BACK}?",
        "LIMIT",
        _gap,
    ),
    Row(
        f"SAME|any|each {_ARTIST} no closer than {_N} apart?; {_N} other|others APART >END; "
        f"{_N} ~ in between ATLEASTAFTER; "
        f"spaced|spread|kept? {_N} apart; "
        f"{_N} other|others|different? ARTISTS? ATLEASTAFTER? APART *** NUM? *** {_ARTIST}|REPEAT "
        "REPEAT|appearances?",
        "LIMIT",
        lambda gap, *_: _gap(gap),
    ),
    Row(
        f"NEG|NOBODY *** {_ARTIST}? *** TIMES? WITHIN {_N} window|stretch|span|of_each_other|INAROW?",
        "LIMIT",
        lambda *amounts: _gap(amounts[-1]),
    ),
    loose=True,
)
CAPS = Table(
    "Caps",
    Row(
        f"<!SUBJECT only {_N} apiece|each|allowed|off? PER GROUP; "
        f"{_N} !all apiece|each|allowed|off|taken? PER GROUP",
        "LIMIT",
        cap,
    ),
    Row(
        f"cap|limit|hold? ANYONE only? *** only? {_N} EACH?; {_N} PER? ANYONE !but|EXCEPT|else",
        "LIMIT",
        lambda most: cap(most) if most.figure <= _LARGEST_USUAL_CAP else None,
    ),
    Row(f"NEG *** {_N} PER GROUP", "LIMIT", _cap_below_open),
    Row(
        "GROUP REPEAT BANNED; REPEAT GROUP BANNED; GROUP : NEG REPEAT",
        "LIMIT",
        lambda per: Cap(per=per, max=1),
    ),
    Row(
        f"NEG {_N} off? one|single GROUP; NEG *** {_N} *** SAME GROUP; NEG *** {_N} share|sharing GROUP; "
        f"NOBODY|NEG_ANYONE !else *** {_N}; NOBODY else *** TIMES; NEG *** ANYONE *** {_N}; "
        f"NEG *** {_N} PER? ANYONE",
        "LIMIT",
        _cap_below,
    ),
    Row("NOBODY|NEG_ANYONE *** AFURTHER SONGS?", "LIMIT", lambda nth: Cap(max=nth - 1)),
    Row("NEG *** AFURTHER SONGS? PER GROUP; NEG GROUP *** AFURTHER SONGS?", "LIMIT", _before_the),
    Row("dedupe|dedup by? GROUP; SONGS NOT share GROUP", "LIMIT", lambda per: Cap(per=per, max=1)),
    Row(f"{_N} can share GROUP; {_N} is the most GROUP *** APPEARS?", "LIMIT", cap),
    Row(
        f"NEG *** SAME GROUP *** {_N} !PER_GROUP; "
        f"NEG SAME|REPEAT|hear|use|using|put|include|give|let|let_any_one? GROUP *** {_N} !PER_GROUP; "
        f"SAME GROUP {_N} BANNED; "
        f"SAME|each|every|any|an? GROUP NOT *** {_N}",
        "LIMIT",
        lambda per, amount: _cap_below(amount, per),
    ),
    Row(
        f"each|every|per|any|any_given|any_one|SAME GROUP only? *** only? :? {_N} !PER|when|years|old; "
        f"cap|limit|hold|restrict|max GROUP *** {_N} EACH?; "
        f"GROUP cap|limit|max|capped|limited|maximum :? {_N} EACH?; GROUP :|only? *** {_N} EACH",
        "LIMIT",
        lambda per, amount: cap(amount, per),
    ),
    Row(
        f"an|a|one GROUP only? *** only? {_N} !PER|SUBJECT; GROUP :? {_N} !PER|SUBJECT; "
        f"GROUP *** ,|-|:|. so? {_N} EACH? >END|and|please",
        "LIMIT",
        _small_cap,
    ),
    Row(
        "NEG REPEAT|SAME GROUP again|wise?; NEG REPEAT off? PER GROUP; NEG GROUP *** REPEAT|come_back|again; "
        "SAME? GROUP NOT|never REPEAT|come_again|come_back; "
        "each|every|all? different|unique|distinct|separate GROUP each|every? time?; "
        "each|every|all GROUP different|unique|distinct; GROUP ~ all|each different|unique|distinct; "
        "a new GROUP each|every time?",
        "LIMIT",
        lambda per: Cap(per=per, max=1),
    ),
    Row(
        "NOBODY REPEAT; NEG REPEAT ANYONE; one and done PER? ARTISTS?; "
        "each|every|all someone|somebody different|else|new",
        "LIMIT",
        Cap(max=1),
    ),
    Row("<END one GROUP COUNT >END", "LIMIT", lambda per, count: cap(count, per)),
    Row("an|a GROUP only|just TIMES", "LIMIT", lambda per, times: cap(times, per)),
    Row(f"{_N} ~ by|from any one? >END; {_N} ~ by|from one guy|dude|girl", "LIMIT", cap),
    Row(
        "NEG REPEAT !SUBJECT|SONGS_SUBJECT|SONGS_i_SUBJECT|SONGS_ive_SUBJECT|anything_i|anything_ive|"
        "anything_from|anything_SUBJECT SONGS? !from_it",
        "LIMIT",
        Cap(per="song", max=1),
    ),
    Row(
        "NEG SAME? SONGS TIMES|REPEAT; <END none TIMES >END; <END every one different >END",
        "LIMIT",
        lambda *_: Cap(per="song", max=1),
    ),
    Row(
        f"only? {_N} per song; NUM take|version|copy of each|every song",
        "LIMIT",
        lambda amount: cap(amount, "song"),
    ),
    Row(
        f"<LIMIT or|nor APPEARS? {_N} TOTAL? !PER|SUBJECT",
        "LIMIT",
        lambda amount: _cap_below_open(amount, "artist"),
    ),
    Row(f"{_N} for GROUP", "LIMIT", lambda amount, per: _small_cap(per, amount)),
    Row("LIMIT INAROW", "LIMIT", _unbroken),
    Row("LIMIT ,|(? ATMOSTAFTER >END|and|no|please|but", "LIMIT", lambda rule: rule),
    Row("LIMIT ,|(? EXCEPT|but_not SUBJECT", "LIMIT", _except),
    Row("LIMIT AND SUBJECT", "LIMIT", lambda rule, subject: _except(rule, subject) if rule.exempt else None),
    loose=True,
)
