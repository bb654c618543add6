"""Conditions on what the listener did with a track: when it was added, played or skipped."""

from mixwright.request.grammar.amounts import Amount
from mixwright.request.grammar.bounds import both_ends
from mixwright.request.grammar.joining import lacking
from mixwright.request.grammar.stretches import Stretch, after, ago, last_days
from mixwright.request.grammar.subjects import Subject, listing, ranged
from mixwright.request.patterns import Row, Table
from mixwright.spec.filters import Range, Top, When

A_LOT_OF_PLAYS = 5
_FEW_PLAYS = 2
_A_DECADE = 9
"""In years from first to last. A ranking "from the 2000s" is of songs released then."""
_FIRST_LIKES = 2008
_A_LOT_OF_SKIPS = 3


def dated(field: str, stretch: Stretch) -> Subject:
    return Subject(field, When(field=field, period=stretch.period))


def is_about_releases(stretch: Stretch) -> bool:
    """It is a whole decade, or it ends before streaming."""
    since, until = stretch.period.since, stretch.period.until
    return bool(until and (until.year < _FIRST_LIKES or until.year - (since or until).year >= _A_DECADE))


def _plays(*given: Amount | Stretch, field: str = "plays") -> Subject:
    """Played so many times, or at all, in a stretch of time or ever."""
    times = next((each for each in given if isinstance(each, Amount)), Amount(1, None))
    stretch = next((each for each in given if isinstance(each, Stretch)), None)
    if stretch and is_about_releases(stretch):
        raise ValueError("these are years of release")
    return ranged(field, times, stretch and stretch.period)


def _skips(*given: Amount | Stretch) -> Subject:
    return _plays(*given, field="skips")


def _unplayed(*stretch: Stretch) -> Subject:
    return _plays(Amount(None, 0), *stretch)


def _not_since(played: Subject) -> Subject | None:
    filter = played.filter
    if not (isinstance(filter, Range | Top) and filter.during):
        return None
    return Subject("plays", parts=(played, _unplayed(after(Stretch(filter.during)))))


def _but_not_then(said: Subject, stretch: Stretch) -> Subject | None:
    """The second date has the verb of the first."""
    if said.field == "added":
        return lacking(said, dated("added", stretch))
    return Subject("plays", parts=(said, _unplayed(stretch))) if said.field == "plays" else None


def _also_dated(subject: Subject, stretch: Stretch) -> Subject | None:
    """ "Added in 2019 or 2021", "added before 2020 or after 2025"."""
    since, until = stretch.period.since, stretch.period.until
    is_short = since and until and since.year == until.year
    is_other_end = (
        isinstance(subject.filter, When) and since and not until and not subject.filter.period.since
    )
    is_alike = subject.field == "added" and (is_short or is_other_end)
    return listing(subject, dated("added", stretch)) if is_alike else None


_TIMES = "TIMES|PLAYS"
_WHEN = "back|during|over|sometime|at_some_point|between? DATE"
COUNTS = Table(
    "Counts of plays and skips",
    Row(
        "NUM plays|listens|streams|spins|scrobbles|play; "
        "<!ARTISTS|ANYONE|NOBODY play_count|playcount|plays NUM",
        "PLAYS",
        lambda number: number,
    ),
    Row("<played|heard NUM >END|and", "PLAYS", lambda plays: plays if plays.is_open else None),
    Row("ATLEAST a play|listen|stream", "PLAYS", Amount(1, None)),
    Row("a single play|listen|stream|spin", "PLAYS", Amount(1, 1)),
    Row("PLAYS per SONGS", "PLAYS", lambda plays: plays),
    Row("PLAYS ATLEASTAFTER", "PLAYS", lambda plays: plays.opened(upward=True)),
    Row("PLAYS ATMOSTAFTER", "PLAYS", lambda plays: plays.opened(upward=False)),
    Row(
        "no|zero plays|listens|spins|streams; zero play; play count of? zero; "
        "NOT|never got|had? a? NUM|single play; NOT|never got|had a play",
        "PLAYS",
        Amount(None, 0),
    ),
    Row(
        "PLAYS ,? but not NUM|zero|none",
        "PLAYS",
        lambda most, *none: (
            most.whole()._replace(low=1)
            if most.low is None and not any(each.figure for each in none)
            else None
        ),
    ),
    Row(
        "PLAYS or none|never; <played TIMES or never",
        "PLAYS",
        lambda once: once._replace(low=None) if once.figure == 1 else None,
    ),
    Row(
        "PLAYS ,? but|and NUM >END",
        "PLAYS",
        lambda one, other: both_ends(one, other) if one.is_open and other.is_open else None,
    ),
    Row("NUM skips|skip !it|them", "SKIPS", lambda number: number),
)


def _added(stretch: Stretch) -> Subject | None:
    until = stretch.period.until
    return None if until and until.year < _FIRST_LIKES else dated("added", stretch)


ADDED = Table(
    "Date added",
    Row(
        "ADDED !SONGS way_back|back|during|over|sometime|within|since|at_some_point|any_time|over_the_course|"
        "throughout|dated|between|anywhere|so_far? DATE; "
        "DATE ,|(? by|is|going_by? date|year|when i? added|saved|liked|hearted; "
        "DATE worth? of? likes|saves|adds|additions; "
        "DATE ,|-? whatever|what i|ive? ADDED; "
        "i ADDED during|over|when|around|while ... ,|(|: so|say|ie|like? DATE; "
        "ADDED a? bunch|lot|load|loads|lots DATE; "
        "likes|saves|adds|additions :|,|from DATE; "
        "DATE likes|saves|adds|additions; liking|saving|adding them|it? during|since? DATE; "
        "already? in|to|into my likes|library|liked_songs during|since? year? DATE; "
        "added|saved|hearted them|it? year DATE",
        "SUBJECT",
        _added,
    ),
    Row(
        "new? ADDED only? during|over|,? DATE",
        "SUBJECT",
        lambda stretch: None if stretch.in_years else _added(stretch),
    ),
    Row("<NUM|COUNT from DATE", "SUBJECT", lambda stretch: None if stretch.in_years else _added(stretch)),
    Row(
        "DATE and|or DATE likes|saves|adds|additions",
        "SUBJECT",
        lambda *both: listing(*(dated("added", each) for each in both)),
    ),
    Row("added|saved to_my_library|to_the_library? DATE", "SUBJECT", lambda stretch: dated("added", stretch)),
    Row("ADDED within DAYS", "SUBJECT", lambda days: _added(last_days(days.figure))),
    Row(
        "ADDED DAYS; in my library|likes for DAYS; <SONGS|stuff ive|i_have had for DAYS",
        "SUBJECT",
        lambda days: _added(ago(days)) if days.is_open else None,
    ),
    Row("i? ADDED that|those|the_same year|summer|month|months|time; ADDED back? then", "ADDEDTHEN"),
    loose=True,
)

LISTENING = Table(
    "Listening history",
    Row(
        "recently|newly|just|recent|freshly|latest|newest added|saved|liked|likes|saves|adds|additions",
        "SUBJECT",
        dated("added", last_days(90)),
    ),
    Row("SUBJECT or|and DATE !only|SUBJECT", "SUBJECT", _also_dated),
    Row("PLAYED ~ within DAYS", "SUBJECT", lambda days: _plays(last_days(days.figure))),
    Row("last PLAYED DATE", "SUBJECT", lambda stretch: dated("last_played", stretch)),
    Row(
        f"PLAYED {_WHEN} {_TIMES}?; <!ARTISTS|GROUP|nobody|one|anyone|is|gets|be PLAYED only? {_TIMES} "
        "during|over? DATE?; "
        "with? PLAYS during|over? DATE?; PLAYED before|already|at_some_point",
        "SUBJECT",
        _plays,
    ),
    Row(
        "NOT|never PLAYED TIMES DATE?",
        "SUBJECT",
        lambda times, *when: _plays(times.flipped(), *when) if times.high is None else None,
    ),
    Row(
        "every|each one PLAYED TIMES DATE?; with a play DATE; <play|played|playing , meaning TIMES DATE",
        "SUBJECT",
        _plays,
    ),
    Row("with? PLAYS for DAYS", "SUBJECT", lambda plays, days: _plays(plays, last_days(days.figure))),
    Row("none|nothing that? i|ive|i_have PLAYED >END", "SUBJECT", _unplayed),
    Row("DATE PLAYED", "SUBJECT", lambda stretch: None if stretch.in_years else _plays(stretch)),
    Row(
        "PLAYED|play|listen|playing ALOT during|over|back? DATE?; ONREPEAT during|over|back? DATE?",
        "SUBJECT",
        lambda *stretch: _plays(Amount(A_LOT_OF_PLAYS, None), *stretch),
    ),
    Row(
        f"NOT|never PLAYED {_WHEN}; <i|we|ive did|do? NOT|never play|listen !to_DATE|to_the_DATE {_WHEN}; "
        "NOT|never actually? played|listened|streamed|listened_to|pressed_play_on|hit_play_on yet|before?; "
        "never put on >END; yet to play|hear|listen_to; "
        "<i|we|ive|but|then never ~ play|listen !SUBJECT; unplayed|unheard DATE?; silent|untouched DATE",
        "SUBJECT",
        _unplayed,
    ),
    Row(
        "NOT|never PLAYED DAYS; unplayed DAYS; <i|we did? NOT|never play|listen DAYS",
        "SUBJECT",
        lambda days: _unplayed(last_days(days.figure)),
    ),
    Row(
        "forgotten|neglected about?; forgot about|i_had|i_liked|existed !PRONOUN; <SONGS|stuff i forgot",
        "SUBJECT",
        _unplayed(last_days(180)),
    ),
    Row(
        "rarely|barely|hardly|seldom PLAYED|play|listen DATE?; NOT PLAYED|play|listen much|often|ALOT DATE?",
        "SUBJECT",
        lambda *stretch: _plays(Amount(None, _FEW_PLAYS), *stretch),
    ),
    Row("SUBJECT ,? but|and? NOT|never PLAYED? since then? !DATE", "SUBJECT", _not_since),
    Row(
        "SUBJECT TOTAL|ASIDE? ,? but|and? NOT|none|zero_times|zero TIMES? DATE",
        "SUBJECT",
        lambda said, *when: _but_not_then(said, when[-1]),
    ),
    Row(
        "never|NOT played|heard TIMES",
        "SUBJECT",
        lambda times: _unplayed() if times.is_point and times.figure == 1 else None,
    ),
    Row(
        "<SUBJECT|DATE|only_the_SONGS that? i|ive actually|already|ever? played >END; "
        "ever played even_once? >END; <SONGS|COUNT that? i|ive|i_have actually|already? played >END|ORDER; "
        "have|did i actually|ever? played|play >END; <SONGS|COUNT with plays on_them? >END|and",
        "SUBJECT",
        _plays,
    ),
    Row(
        "SUBJECT TOTAL? ,? but|and? nothing DATE",
        "SUBJECT",
        lambda said, when: _but_not_then(said, when) if said.field == "plays" and not when.in_years else None,
    ),
    Row(
        "with|whose? play count is|of? still? NUM",
        "SUBJECT",
        lambda none: _unplayed() if none.is_point and not none.figure else None,
    ),
    Row(
        "SUBJECT TOTAL? ,? but|and NUM DATE",
        "SUBJECT",
        lambda said, none, when: None if none.figure or said.field != "plays" else _but_not_then(said, when),
    ),
    Row("have|has|already? had|got a play DATE?; with plays DATE", "SUBJECT", _plays),
    Row("NOT yet played|heard|listened_to TIMES? >END", "SUBJECT", lambda *_: _unplayed()),
    Row(
        "never played since >END; never played even once|TIMES; never played , not once|TIMES",
        "SUBJECT",
        lambda *_: _unplayed(),
    ),
    Row(
        "<COUNT|SONGS i|ive played ,? but TIMES",
        "SUBJECT",
        lambda most: _plays(most.whole()._replace(low=1)) if most.low is None else None,
    ),
    Row(
        "SUBJECT ,? but|and TIMES overall|in_total|total|ever? >END",
        "SUBJECT",
        lambda said, times: (
            Subject("plays", parts=(said, _plays(times))) if said.field == "plays" and times.is_open else None
        ),
    ),
    Row("double digit|digits play_counts|plays", "SUBJECT", _plays(Amount(10, None))),
    Row("single digit play_counts|play_count|plays but_not_zero?", "SUBJECT", _plays(Amount(1, 9))),
    Row("skipped|i_skip|ever_skipped TIMES? DATE?; with? SKIPS DATE?", "SUBJECT", _skips),
    Row(
        "skipped|i_skip ALOT DATE?",
        "SUBJECT",
        lambda *stretch: _skips(Amount(_A_LOT_OF_SKIPS, None), *stretch),
    ),
    Row(
        "always|usually|often|keep|tend_to skip|skipped|skipping ~ !MUSIC|SUBJECT|DATE|any",
        "SUBJECT",
        _skips(Amount(_A_LOT_OF_SKIPS, None)),
    ),
    Row("never|NOT skipped DATE?", "SUBJECT", lambda *stretch: _skips(Amount(None, 0), *stretch)),
    Row("i never|dont skip", "SUBJECT", _skips(Amount(None, 0))),
    Row(
        "SUBJECT ~ ( DATE )",
        "SUBJECT",
        lambda said, when: {"added": _added(when) if when.in_years else said, "plays": said}.get(said.field),
    ),
    loose=True,
)
