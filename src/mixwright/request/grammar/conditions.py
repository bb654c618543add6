"""Conditions on one track. Each row makes a SUBJECT, which `scope` then bans, requires or counts."""

from datetime import date
from functools import lru_cache

from mixwright.music.track import FRACTIONS
from mixwright.request.grammar.amounts import HOUR, MINUTE, Amount, point
from mixwright.request.grammar.joining import each_year
from mixwright.request.grammar.stretches import Stretch, last_days
from mixwright.request.grammar.subjects import Subject, listing, mood, named, ranged, together
from mixwright.request.grammar.wishes import for_each
from mixwright.request.patterns import Row, Table
from mixwright.spec.filters import Flag, Is, Not

_TEMPO_TOLERANCE = 0.03
_LENGTH_TOLERANCE = 30
_HIT_POPULARITY = 70
_EXACT_FIELDS = ("key", "mode", "track_number")
_SONG_SIZED = {"point": 7 * MINUTE, "range": 10 * MINUTE, "called a song": 25 * MINUTE}


def flag(field: str, value: bool = True) -> Subject:
    return Subject(field, Flag(field=field, value=value))


def _around(amount: Amount, slack: float) -> Amount:
    if not amount.is_point:
        return amount
    slack = amount.slack or slack
    return Amount(round(amount.figure - slack, 4), round(amount.figure + slack, 4))


def _length(time: Amount) -> Subject:
    return ranged("length", _around(time, min(_LENGTH_TOLERANCE, time.figure)))


def _length_up_to(time: Amount, most: float) -> Subject | None:
    return _length(time) if 0 < (time.high or time.figure) <= most else None


def _song_sized(time: Amount) -> Subject | None:
    """With no word to say so, a few minutes are one song's length and more are the playlist's."""
    is_bare_clock = time.is_point and not time.scale
    return None if is_bare_clock else _length_up_to(time, _SONG_SIZED["point" if time.is_point else "range"])


def _or_else(subject: Subject | None, number: Amount) -> Subject | None:
    """In "under 4 minutes or over 7" the second figure has the unit of the first."""
    if not (subject and subject.field in ("length", "tempo") and number.is_open):
        return None
    return listing(
        subject, ranged(subject.field, number.in_unit("NUM", MINUTE if subject.field == "length" else 1))
    )


def _tempo(amount: Amount) -> Subject:
    return ranged("tempo", _around(amount, 0.5 if amount.slack == 0 else amount.figure * _TEMPO_TOLERANCE))


def _feature(field: str, amount: Amount) -> Subject | None:
    if field == "tempo":
        return _tempo(amount) if amount.kind != "SHARE" else None
    if field in FRACTIONS:
        amount = amount.in_unit("NUM", 1 if amount.figure <= 1 else 0.01 if amount.figure > 10 else 0.1)
        return ranged(field, _around(amount, 0.1))
    if field == "popularity" and amount.kind == "SHARE":
        amount = amount.in_unit("NUM", 100)
    return ranged(field, _around(amount, 0 if amount.slack == 0 or field in _EXACT_FIELDS else 5))


def _bare_tempo(amount: Amount) -> Subject | None:
    """ "Nothing slower than 110"."""
    return _tempo(amount) if 50 <= amount.figure <= 220 else None


def _key(*given: int) -> Subject:
    key, mode = (ranged(field, point(value)) for field, value in zip(("key", "mode"), given, strict=True))
    return together(key, mode)


def _camelot(number: Amount, mode: int) -> Subject | None:
    """8B is C major and 8A is A minor. Each step is a fifth."""
    is_on_the_wheel = number.is_point and number.figure in range(1, 13)
    return _key((7 * (int(number.figure) - 8) + 9 * (1 - mode)) % 12, mode) if is_on_the_wheel else None


def _soft(field: str, tag: str, low: float | None, high: float | None) -> Subject:
    return ranged(field, Amount(low, high), tag=tag)


def _lead(subject: Subject) -> Subject | None:
    return named("lead_artist", *subject.names("artist")) if subject.field == "artist" else None


CONDITIONS = Table(
    "Conditions on a track",
    Row(
        "TIME !of_each long? EACH !GROUP|TIME|BPM|CALENDARUNIT|way|morning|night",
        "SUBJECT",
        _length,
    ),
    Row(
        "<!TIMES|NUM each|every_SONGS|every_one|every_single|per_song|per_track|song_length|track_length|"
        "song_lengths|"
        "song_runtime|song_duration|"
        "individual_SONGS|they_all "
        "length|run|runs|last|lasts? :? TIME",
        "SUBJECT",
        lambda time: _length_up_to(time, HOUR),
    ),
    Row(
        "running|run|runs|lasting|clocking|clocks|clock|drags|drag|dragging|going in|on? TIME !TOTAL; "
        "<!the last ~ TIME",
        "SUBJECT",
        lambda time: _song_sized(time) if time.is_open else None,
    ),
    Row("TIME long? EACH ATLEASTAFTER >END|and", "SUBJECT", lambda time: _length(time.opened(upward=True))),
    Row("TIME long? EACH ATMOSTAFTER >END|and", "SUBJECT", lambda time: _length(time.opened(upward=False))),
    Row("TIME SONGS or shorter|less|under", "SUBJECT", lambda time: _song_sized(time.opened(upward=False))),
    Row("TIME SONGS or longer|more|over", "SUBJECT", lambda time: _song_sized(time.opened(upward=True))),
    Row("cap|limit SONGS ~ at|to TIME", "SUBJECT", lambda time: _song_sized(time.opened(upward=False))),
    Row("NUM or|nor TIME", "SUBJECT", lambda number, time: _or_else(_song_sized(time), number)),
    Row("SUBJECT or|nor NUM !SUBJECT|SONGS", "SUBJECT", _or_else),
    Row(
        "TIME >SONGS_END; <SONGS TIME long?",
        "SUBJECT",
        lambda time: _length_up_to(time, _SONG_SIZED["point"]),
    ),
    Row(
        "<!TOTAL|thing|playlist|list|set|mix|gets|get|have|up|to|for|first|last TIME !TOTAL|of_SUBJECT ~ "
        "long? "
        "!PHASE|of_each|of_which|of_a_TIME|of_an_TIME|of_the_TIME|is_SUBJECT|is_EXPLICIT|of_it|of_music|"
        "worth|playlist|mix|set|break|drive|walk|ride|"
        "shower|run|"
        "workout",
        "SUBJECT",
        lambda time: None if time.low is None and time.figure >= _SONG_SIZED["range"] else _song_sized(time),
    ),
    Row(
        "<all|COUNT|MUSIC|are|NEG TIME long? !TOTAL",
        "SUBJECT",
        lambda time: _song_sized(time) if time.is_open else None,
    ),
    Row(
        "<!first|last|final|opening|closing SONGS ~ !for|should_get|get|in ~ "
        "run|runs|last|lasts|lasting|running? TIME !TOTAL",
        "SUBJECT",
        lambda time: (
            None
            if _song_sized(time)
            else _length_up_to(time, _SONG_SIZED["called a song"])
            if time.is_open
            else None
        ),
    ),
    Row("<nothing|none|anything TIME !TOTAL", "SUBJECT", lambda time: _length_up_to(time, 20 * MINUTE)),
    Row("TIME song|track limit|max|cap", "SUBJECT", lambda time: _length(time.opened(upward=False))),
    Row("BPM", "SUBJECT", _tempo),
    Row(
        "cap|limit FEATURE ~ at|to NUM|BPM",
        "SUBJECT",
        lambda field, most: _feature(field, most.opened(upward=False)),
    ),
    Row(
        "FEATURE range|score|level|rating|index|strictly? :? NUM|SHARE|BPM; with? NUMBERED NUM",
        "SUBJECT",
        _feature,
    ),
    Row(
        "FEATURE ,|( NUM >END",
        "SUBJECT",
        lambda field, amount: None if amount.is_point else _feature(field, amount),
    ),
    Row("NUM FEATURE !NUM", "SUBJECT", lambda amount, field: _feature(field, amount)),
    Row("<nothing|ORDER from? NUM >END", "SUBJECT", _bare_tempo),
    Row("key? NOTE MODE", "SUBJECT", _key),
    Row("MODE key|keys", "SUBJECT", lambda mode: ranged("mode", point(mode))),
    Row("EXPLICIT", "SUBJECT", flag("explicit")),
    Row("NOT need CLEAN", "ASIDE"),
    Row(
        "CLEAN; <MUSIC ~ with_no|without|that_arent|that_are_not EXPLICIT !or|nor|and_SUBJECT|,_SUBJECT",
        "SUBJECT",
        flag("explicit", False),
    ),
    Row("LIKES", "SUBJECT", flag("liked")),
    Row("NOT|never liked|saved|hearted yet? !DATE", "SUBJECT", flag("liked", False)),
    Row("UNKNOWN", "SUBJECT", flag("new")),
    Row("KNOWN", "SUBJECT", flag("new", False)),
    Row("<END live recordings|versions|takes >END", "SUBJECT", named("version", "live")),
    Row("KINDOFTRACK", "SUBJECT", lambda kind: named(kind[0], kind[1], tag=kind[2])),
    Row("VERDICT", "SUBJECT", lambda verdict: named("verdict", verdict)),
    Row(
        "studio versions|version|recordings|takes; studio >SONGS|only|stuff; <only|just|all studio",
        "SUBJECT",
        Subject("version", Not(filter=Is(field="version", values=("live",)))),
    ),
    Row(
        "instrumental|instrumentals|wordless !version|versions",
        "SUBJECT",
        _soft("instrumentalness", "instrumental", 0.5, None),
    ),
    Row(
        "no|without|nothing_with vocals|lyrics|words|singing !about|that|in|with|mentioning",
        "SUBJECT",
        mood("instrumental"),
    ),
    Row("short|shorter >SONGS|(|,_like", "SUBJECT", _soft("length", "short", None, 3 * MINUTE)),
    Row(
        "long|longer|lengthy|extended >SONGS|mixes; <really|very|or|and long >(",
        "SUBJECT",
        _soft("length", "long", 5 * MINUTE, None),
    ),
    Row("<only|just the? big|biggest hits", "SUBJECT", _soft("popularity", "hits", _HIT_POPULARITY, None)),
    Row(
        "interludes|skits|interlude|skit",
        "SUBJECT",
        named("title_words", "interlude", "skit", tag="interlude"),
    ),
    Row("radio edits; <no|without|skip|or radio edit", "SUBJECT", named("title_words", "radio edit")),
    Row(
        "<no|without|skip|or remasters|remastered", "SUBJECT", named("title_words", "remaster", "remastered")
    ),
    Row("<END|in|key|camelot|only|or NUM ~ CAMELOT >only|END|or", "SUBJECT", _camelot),
    Row(
        "led|fronted by SUBJECT; SUBJECT as lead|main|primary artist?; "
        "SUBJECT is the lead|main|primary artist",
        "SUBJECT",
        _lead,
    ),
    Row("<!SUBJECT GUESTS", "SUBJECT", ranged("credits", Amount(2, None))),
    Row("solo !songs_of >only|SONGS", "SUBJECT", ranged("credits", Amount(None, 1))),
    Row(
        "SUBJECT or BPM",
        "SUBJECT",
        lambda tempo, more: listing(tempo, _tempo(more)) if tempo.field == "tempo" else None,
    ),
    Row(
        "<song|songs|track|tracks NUM >END|and|or|please",
        "SUBJECT",
        lambda number: _song_sized(number.in_unit("TIME", MINUTE)) if number.strict else None,
    ),
    loose=True,
)


@lru_cache(maxsize=1)
def releases(today: date) -> Table:
    def released(stretch: Stretch) -> Subject:
        return ranged("year", Amount(*stretch.years(today)))

    recent = released(last_days(2 * 365))
    return Table(
        "Release years",
        Row("RELEASED :? DATE", "SUBJECT", released),
        Row(
            "NUM|COUNT ~ from_each|for_each|from_every|for_every|per|a year ,? from|of|in? the? DATE",
            "WISH",
            lambda count, stretch: (years := each_year(released(stretch))) and for_each(count, years),
        ),
        Row("DATE RELEASED?", "SUBJECT", lambda stretch: released(stretch) if stretch.in_years else None),
        Row("new|recent|latest|fresh releases", "SUBJECT", recent),
        Row(
            "recent|newer|modern|current >MUSIC|only",
            "SUBJECT",
            released(last_days(5 * 365))._replace(tag="recent"),
        ),
        loose=True,
    )
