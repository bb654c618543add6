"""Conditions on one track. Each row makes a SUBJECT, which `scope` then bans, requires or counts."""

from dataclasses import replace
from datetime import date
from functools import lru_cache

from mixwright.request.amounts import MINUTE, Amount, point
from mixwright.request.patterns import Row, Table
from mixwright.request.periods import Stretch, after, ago, last_days
from mixwright.request.subjects import WHOLE_NUMBER_FIELDS, Subject, listing, named, together
from mixwright.spec.filters import Flag, Is, Not, Period, Range, Top, When

A_LOT_OF_PLAYS = 5
_FEW_PLAYS = 2
_FIRST_LIKES = 2008
_A_LOT_OF_SKIPS = 3
_TOP_WITHOUT_A_NUMBER = {"track": 100, "artist": 10}
_TEMPO_TOLERANCE = 0.03
_LENGTH_TOLERANCE = 30
_SONG_SIZED = {"point": 7 * MINUTE, "range": 10 * MINUTE, "called a song": 25 * MINUTE}
_FRACTION_FIELDS = (
    "energy",
    "valence",
    "danceability",
    "acousticness",
    "instrumentalness",
    "liveness",
    "speechiness",
)


def flag(field: str, value: bool = True) -> Subject:
    return Subject(field, Flag(field=field, value=value))


def _range(field: str, amount: Amount, during: Period | None = None, tag: str = "") -> Subject:
    ends = amount.whole() if field in WHOLE_NUMBER_FIELDS else amount
    return Subject(field, Range(field=field, min=ends.low, max=ends.high, during=during), tag)


def _around(amount: Amount, slack: float) -> Amount:
    if not amount.is_point:
        return amount
    slack = amount.slack or slack
    return Amount(round(amount.figure - slack, 4), round(amount.figure + slack, 4))


def _length(time: Amount) -> Subject:
    return _range("length", _around(time, _LENGTH_TOLERANCE))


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
        subject, _range(subject.field, number.in_unit("NUM", MINUTE if subject.field == "length" else 1))
    )


def _tempo(amount: Amount) -> Subject:
    return _range("tempo", _around(amount, 0.5 if amount.slack == 0 else amount.figure * _TEMPO_TOLERANCE))


def _feature(field: str, amount: Amount) -> Subject | None:
    if field == "tempo":
        return _tempo(amount) if amount.kind != "SHARE" else None
    if field in _FRACTION_FIELDS:
        amount = amount.in_unit("NUM", 1 if amount.figure <= 1 else 0.01 if amount.figure > 10 else 0.1)
        return _range(field, _around(amount, 0.1))
    if field == "popularity" and amount.kind == "SHARE":
        amount = amount.in_unit("NUM", 100)
    return _range(field, _around(amount, 0 if field in ("key", "mode", "track_number") else 5))


def _bare_tempo(amount: Amount) -> Subject | None:
    """ "Nothing slower than 110"."""
    return _tempo(amount) if 50 <= amount.figure <= 220 else None


def _dated(field: str, stretch: Stretch) -> Subject:
    return Subject(field, When(field=field, period=stretch.period))


def _plays(*given: Amount | Stretch, field: str = "plays") -> Subject:
    """Played so many times, or at all, in a stretch of time or ever."""
    times = next((each for each in given if isinstance(each, Amount)), Amount(1, None))
    stretch = next((each for each in given if isinstance(each, Stretch)), None)
    return _range(field, times, stretch and stretch.period)


def _skips(*given: Amount | Stretch) -> Subject:
    return _plays(*given, field="skips")


def _unplayed(*stretch: Stretch) -> Subject:
    return _plays(Amount(None, 0), *stretch)


def _not_since(played: Subject) -> Subject | None:
    filter = played.filter
    if not (isinstance(filter, Range | Top) and filter.during):
        return None
    return Subject("plays", parts=(played, _unplayed(after(Stretch(filter.during)))))


def _top(
    number: Amount | None, extreme: tuple[str, bool], *stretch: Stretch, per: str = "track"
) -> Subject | None:
    field, highest = extreme
    during = stretch[0].period if stretch else None
    if not field or (during and field not in ("plays", "skips")) or (number and not number.is_point):
        return None
    size = int(number.figure) if number else _TOP_WITHOUT_A_NUMBER[per]
    among = Flag(field="liked") if field == "added" else None
    top = Top(field=field, n=size, per=per, lowest=not highest, during=during, among=among)
    return Subject("top" if number and per == "track" else field, top)


def _top_likes(number: Amount, extreme: tuple[str, bool]) -> Subject | None:
    """Of likes, "newest" is about when they were liked."""
    return _top(number, ("added" if extreme[0] == "year" else extreme[0], extreme[1]))


def _top_artists(number: Amount | None, *stretch: Stretch, field: str = "plays") -> Subject | None:
    return _top(number, (field, True), *stretch, per="artist")


def _key(*given: int) -> Subject:
    key, mode = (_range(field, point(value)) for field, value in zip(("key", "mode"), given, strict=True))
    return together(key, mode)


def _soft(field: str, tag: str, low: float | None, high: float | None) -> Subject:
    return _range(field, Amount(low, high), tag=tag)


def _kind_of_track(field: str, name: str, tag: str) -> Subject:
    return named(field, name, tag=tag)


def _lead(subject: Subject) -> Subject | None:
    return named("lead_artist", *subject.names("artist")) if subject.field == "artist" else None


def _also_dated(subject: Subject, stretch: Stretch) -> Subject | None:
    """ "Added in 2019 or 2021"."""
    since, until = stretch.period.since, stretch.period.until
    is_short = since and until and since.year == until.year
    return listing(subject, _dated("added", stretch)) if subject.field == "added" and is_short else None


_TIMES = "TIMES|PLAYS"
_WHEN = "back|during|over|sometime|between? DATE"
_LIKES = "likes|saves|adds|additions|liked|saved|added|hearted"
HISTORY = Table(
    "Listening history",
    Row("NUM plays|listens|streams|spins|scrobbles|play", "PLAYS", lambda number: number),
    Row("play_count|playcount|plays NUM", "PLAYS", lambda number: number),
    Row("no|zero plays|listens", "PLAYS", Amount(None, 0)),
    Row("NUM skips|skip", "SKIPS", lambda number: number),
)


def _added(stretch: Stretch) -> Subject | None:
    until = stretch.period.until
    return None if until and until.year < _FIRST_LIKES else _dated("added", stretch)


ADDED = Table(
    "Date added",
    Row(
        "ADDED !SONGS back|during|over|sometime|within|since? DATE; i ADDED during|over|when|around|while ... ,|(|: DATE; DATE likes|saves|adds|additions",
        "SUBJECT",
        _added,
    ),
    Row(
        "new? ADDED only? during|over|,? DATE",
        "SUBJECT",
        lambda stretch: None if stretch.in_years else _added(stretch),
    ),
    Row("ADDED DAYS", "SUBJECT", lambda days: _added(ago(days)) if days.is_open else None),
    Row("ADDED that|the_same year|summer|month|time; ADDED back? then", "ADDEDTHEN"),
    loose=True,
)
CONDITIONS = Table(
    "Conditions on a track",
    Row("TIME long? EACH", "SUBJECT", _length),
    Row(
        "running|run|runs|lasting|clocking|clocks|clock|drags|drag|dragging|going in|on? TIME",
        "SUBJECT",
        lambda time: _song_sized(time) if time.is_open else None,
    ),
    Row("NUM or|nor TIME", "SUBJECT", lambda number, time: _or_else(_song_sized(time), number)),
    Row("SUBJECT or|nor NUM !SUBJECT|SONGS", "SUBJECT", _or_else),
    Row(
        "TIME >SONGS_END; <SONGS TIME long?",
        "SUBJECT",
        lambda time: _length_up_to(time, _SONG_SIZED["point"]),
    ),
    Row(
        "each|every|per_song|per_track|song_length|track_length|individual_SONGS length|runs|lasts? :? TIME",
        "SUBJECT",
        _length,
    ),
    Row(
        "<!TOTAL TIME !TOTAL|PHASE|of_SUBJECT|of_music|worth|playlist|mix|set|break|drive|walk|ride|shower|run|workout",
        "SUBJECT",
        _song_sized,
    ),
    Row(
        "SONGS run|runs|last|lasts|lasting|running? TIME !TOTAL",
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
    Row("BPM", "SUBJECT", _tempo),
    Row("FEATURE range|score|level|rating? :? NUM|SHARE|BPM", "SUBJECT", _feature),
    Row("NUM FEATURE", "SUBJECT", lambda amount, field: _feature(field, amount)),
    Row("<nothing|ORDER from? NUM >END", "SUBJECT", _bare_tempo),
    Row("with? NUMBERED NUM", "SUBJECT", _feature),
    Row("key? NOTE MODE", "SUBJECT", _key),
    Row("MODE key|keys", "SUBJECT", lambda mode: _range("mode", point(mode))),
    Row("EXPLICIT", "SUBJECT", flag("explicit")),
    Row("CLEAN", "SUBJECT", flag("explicit", False)),
    Row("LIKES", "SUBJECT", flag("liked")),
    Row("NOT|never liked|saved|hearted yet? !DATE", "SUBJECT", flag("liked", False)),
    Row("UNKNOWN", "SUBJECT", flag("new")),
    Row("KNOWN", "SUBJECT", flag("new", False)),
    Row("KINDOFTRACK", "SUBJECT", lambda kind: _kind_of_track(*kind)),
    Row("VERDICT", "SUBJECT", lambda verdict: named("verdict", verdict)),
    Row(
        "studio versions|version|recordings|takes?",
        "SUBJECT",
        Subject("version", Not(filter=Is(field="version", values=("live",)))),
    ),
    Row(
        "instrumental|instrumentals|wordless !version|versions",
        "SUBJECT",
        _soft("instrumentalness", "instrumental", 0.5, None),
    ),
    Row(
        "<no|without|with vocals|lyrics|words|singing >END|and|please|or|just|so",
        "SUBJECT",
        _soft("instrumentalness", "vocal", None, 0.5),
    ),
    Row("short|shorter >SONGS", "SUBJECT", _soft("length", "short", None, 3 * MINUTE)),
    Row("long|longer|lengthy >SONGS", "SUBJECT", _soft("length", "long", 5 * MINUTE, None)),
    Row("interludes|skits|interlude|skit", "SUBJECT", named("title_words", "interlude", "skit")),
    Row("led|fronted by SUBJECT", "SUBJECT", _lead),
    Row("SUBJECT as lead|main|primary artist?", "SUBJECT", _lead),
    Row(
        "recently|newly|just|recent|freshly|latest|newest added|saved|liked|likes|saves|adds|additions",
        "SUBJECT",
        _dated("added", last_days(90)),
    ),
    Row("SUBJECT or|and DATE !only|SUBJECT", "SUBJECT", _also_dated),
    Row("last PLAYED DATE", "SUBJECT", lambda stretch: _dated("last_played", stretch)),
    Row(f"PLAYED {_WHEN} {_TIMES}?", "SUBJECT", _plays),
    Row(f"<!ARTISTS|GROUP PLAYED only? {_TIMES} during|over? DATE?", "SUBJECT", _plays),
    Row("with? PLAYS during|over? DATE?", "SUBJECT", _plays),
    Row("DATE PLAYED", "SUBJECT", lambda stretch: None if stretch.in_years else _plays(stretch)),
    Row("PLAYED before|already", "SUBJECT", _plays),
    Row(
        "PLAYED|play|listen|playing ALOT during|over|back? DATE?",
        "SUBJECT",
        lambda *stretch: _plays(Amount(A_LOT_OF_PLAYS, None), *stretch),
    ),
    Row(
        "ONREPEAT during|over|back? DATE?",
        "SUBJECT",
        lambda *stretch: _plays(Amount(A_LOT_OF_PLAYS, None), *stretch),
    ),
    Row(f"NOT|never PLAYED|play|listen {_WHEN}", "SUBJECT", _unplayed),
    Row("NOT|never PLAYED|play|listen DAYS", "SUBJECT", lambda days: _unplayed(last_days(days.figure))),
    Row("NOT|never played|listened|streamed|listened_to yet|before?", "SUBJECT", _unplayed),
    Row("never play|listen", "SUBJECT", _unplayed),
    Row("unplayed DATE?", "SUBJECT", _unplayed),
    Row("forgotten|neglected|forgot about?", "SUBJECT", _unplayed(last_days(180))),
    Row(
        "rarely|barely|hardly|seldom PLAYED|play|listen DATE?",
        "SUBJECT",
        lambda *stretch: _plays(Amount(None, _FEW_PLAYS), *stretch),
    ),
    Row(
        "NOT PLAYED|play|listen much|often|ALOT DATE?",
        "SUBJECT",
        lambda *stretch: _plays(Amount(None, _FEW_PLAYS), *stretch),
    ),
    Row("SUBJECT ,? but|and? NOT|never PLAYED? since then? !DATE", "SUBJECT", _not_since),
    Row(
        "SUBJECT ,? but|and? NOT DATE",
        "SUBJECT",
        lambda played, stretch: (
            Subject("plays", parts=(played, _unplayed(stretch))) if played.field == "plays" else None
        ),
    ),
    Row("skipped|i_skip TIMES? DATE?", "SUBJECT", _skips),
    Row("with? SKIPS DATE?", "SUBJECT", _skips),
    Row(
        "skipped|i_skip ALOT DATE?",
        "SUBJECT",
        lambda *stretch: _skips(Amount(_A_LOT_OF_SKIPS, None), *stretch),
    ),
    Row(
        "always|usually|often|keep|tend_to skip|skipped|skipping",
        "SUBJECT",
        _skips(Amount(_A_LOT_OF_SKIPS, None)),
    ),
    Row("never|NOT skipped DATE?", "SUBJECT", lambda *stretch: _skips(Amount(None, 0), *stretch)),
    Row("i never|dont skip", "SUBJECT", _skips(Amount(None, 0))),
    loose=True,
)
RANKINGS = Table(
    "Rankings",
    Row(f"NUM of? my? EXTREME {_LIKES} SONGS?", "SUBJECT", _top_likes),
    Row(
        f"EXTREME NUM|COUNT i|ive? {_LIKES} SONGS?",
        "SUBJECT",
        lambda extreme, number: _top_likes(number, extreme),
    ),
    Row(
        f"last NUM|COUNT things? i|ive|that_i? {_LIKES} SONGS?",
        "SUBJECT",
        lambda number: _top(number, ("added", True)),
    ),
    Row(
        f"first NUM|COUNT things? i|that_i? ever? {_LIKES} SONGS?",
        "SUBJECT",
        lambda number: _top(number, ("added", False)),
    ),
    Row(
        "NUM|COUNT things? i|ive|that_i ADDED most_recently|last|latest",
        "SUBJECT",
        lambda number: _top(number, ("added", True)),
    ),
    Row(
        "NUM|COUNT things? i|ive|that_i ADDED first|earliest",
        "SUBJECT",
        lambda number: _top(number, ("added", False)),
    ),
    Row("last NUM|COUNT i|ive|that_i? PLAYED", "SUBJECT", lambda number: _top(number, ("last_played", True))),
    Row("<my NUM EXTREME SONGS? !SUBJECT|releases|by|ARTISTS|DATE|of|in|from_DATE", "SUBJECT", _top_likes),
    Row("<my EXTREME NUM|COUNT", "SUBJECT", lambda extreme, number: _top_likes(number, extreme)),
    Row("NUM >SUPERLATIVE|most|least EXTREME SONGS? of|in|from? DATE? !ARTISTS|first|to", "SUBJECT", _top),
    Row("<the EXTREME NUM|COUNT", "SUBJECT", lambda extreme, number: _top(number, extreme)),
    Row("NUM MOSTPLAYED SONGS? of|in|from? DATE? !ARTISTS", "SUBJECT", _top),
    Row(
        "<!SORT|by|to MOSTPLAYED SONGS? of|in|from? DATE? !ARTISTS|first|last|to|SONGS_first",
        "SUBJECT",
        lambda *given: _top(None, *given),
    ),
    Row(
        "my top NUM|COUNT MOSTPLAYED? SONGS? of|in|from? DATE? !ARTISTS",
        "SUBJECT",
        lambda number, *rest: _top(
            number, ("plays", True), *(each for each in rest if isinstance(each, Stretch))
        ),
    ),
    Row("my top SONGS of|in|from? DATE?", "SUBJECT", lambda *stretch: _top(None, ("plays", True), *stretch)),
    Row(
        "top? NUM most_played|most_listened|most_listened_to|most_streamed ARTISTS of|in|from? DATE?",
        "SUBJECT",
        _top_artists,
    ),
    Row(
        "most_played|most_listened|most_listened_to ARTISTS of|in|from? DATE?",
        "SUBJECT",
        lambda *stretch: _top_artists(None, *stretch),
    ),
    Row(
        "top NUM favorite|favourite|most_liked? ARTISTS",
        "SUBJECT",
        lambda number: _top_artists(number, field="liked"),
    ),
    Row(
        "NUM top|favorite|favourite|most_liked|most_saved ARTISTS",
        "SUBJECT",
        lambda number: _top_artists(number, field="liked"),
    ),
    Row("my top|favorite|favourite|most_liked artists|bands", "SUBJECT", _top_artists(None, field="liked")),
    Row(
        "among the RANKEND NUM|COUNT by RANKFIELD in? DATE?",
        "SUBJECT",
        lambda high, number, field, *stretch: _top(number, (field, high), *stretch),
    ),
    Row(
        "among the RANKEND NUM ARTISTS by RANKFIELD in? DATE?",
        "SUBJECT",
        lambda high, number, field, *stretch: _top(number, (field, high), *stretch, per="artist"),
    ),
)


@lru_cache(maxsize=1)
def releases(today: date) -> Table:
    def released(stretch: Stretch) -> Subject:
        return _range("year", Amount(*stretch.years(today)))

    recent = released(last_days(2 * 365))
    return Table(
        "Release years",
        Row("RELEASED :? DATE", "SUBJECT", released),
        Row("DATE RELEASED?", "SUBJECT", lambda stretch: released(stretch) if stretch.in_years else None),
        Row("new|recent|latest|fresh releases", "SUBJECT", recent),
        Row(
            "recent|newer|modern|current >MUSIC|only",
            "SUBJECT",
            replace(released(last_days(5 * 365)), tag="recent"),
        ),
        loose=True,
    )
