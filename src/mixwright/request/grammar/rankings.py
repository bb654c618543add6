"""Rankings: "my 100 newest", "the ten most played", "my top artists"."""

from typing import Literal

from mixwright.request.grammar.amounts import Amount, point
from mixwright.request.grammar.history import is_about_releases
from mixwright.request.grammar.order import Order
from mixwright.request.grammar.stretches import Stretch
from mixwright.request.grammar.subjects import Subject, together
from mixwright.request.patterns import Row, Table, has
from mixwright.request.tokens import Item
from mixwright.spec.filters import Flag, Top

_TOP_WITHOUT_A_NUMBER = {"track": 100, "artist": 10}
_LIKES = "likes|saves|adds|additions|liked|saved|added|hearted"
_WHEN = "DATE|of_DATE|in_DATE|from_DATE|during_DATE|for_DATE|over_DATE?"


def ranking(
    number: Amount | None,
    extreme: tuple[str, bool],
    *stretch: Stretch,
    per: Literal["track", "artist"] = "track",
) -> Subject | None:
    field, highest = extreme
    during = stretch[0].period if stretch else None
    if stretch and (is_about_releases(stretch[0]) or (stretch[0].in_years and not stretch[0].period.since)):
        return None
    if not field or (during and field not in ("plays", "skips")) or (number and not number.is_point):
        return None
    size = int(number.figure) if number else _TOP_WITHOUT_A_NUMBER[per]
    among = Flag(field="liked") if field == "added" else None
    top = Top(field=field, n=size, per=per, lowest=not highest, during=during, among=among)
    return Subject("top" if number and per == "track" else field, top)


def _top_likes(number: Amount, extreme: tuple[str, bool]) -> Subject | None:
    """Of likes, "newest" is about when they were liked."""
    return ranking(number, ("added" if extreme[0] == "year" else extreme[0], extreme[1]))


def _top_among(*given: Amount | Subject | bool) -> Subject | None:
    """ "The 15 Drake songs I saved most recently", in any order."""
    number = next(each for each in given if isinstance(each, Amount))
    whose = next(each for each in given if isinstance(each, Subject))
    top = ranking(number, ("added", any(each is True for each in given)))
    return top and together(top, whose)


def _top_of(number: Amount, whose: Subject, field: str) -> Subject | None:
    top = ranking(number, (field, True))
    return top and together(top, whose)


def _ranked_by(ranked: Subject, field: str) -> Subject | None:
    """ "His 12 biggest, going by my play counts"."""
    top = ranked.filter
    return (
        ranked._replace(filter=top.model_copy(update={"field": field}))
        if isinstance(top, Top) and top.field == "popularity" and field == "plays"
        else None
    )


def _top_artists(number: Amount | None, *stretch: Stretch, field: str = "plays") -> Subject | None:
    return ranking(number, (field, True), *stretch, per="artist")


def by_listening(item: Item) -> Item:
    """Where plays are known, "top 20" and "my top artists" are the most played, as they are on Spotify."""
    if item.text == "top":
        return item._replace(value="plays")
    top = item.value.filter if item.kind == "SUBJECT" else None
    if not (isinstance(top, Top) and top.field == "liked") or has(
        "favorite|favourite|liked|saved|likes", [item]
    ):
        return item
    return item._replace(value=Subject("plays", top.model_copy(update={"field": "plays"})))


RANKINGS = Table(
    "Rankings",
    Row(
        "<!NUM|COUNT MOSTPLAYED overall|of_them|of_those|of_the_NUM? come|comes|go|goes? ATHEAD >END|and|"
        "please; "
        "SORT from? MOSTPLAYED down|downward|up|upward >END; MOSTPLAYED to the one|ones MOSTPLAYED; "
        "from? my? MOSTPLAYED SONGS? on|down? down|to_MOSTPLAYED|to_my_MOSTPLAYED|to_the_MOSTPLAYED|"
        "to_least|to_my_least|to_the_least >END|and|please",
        "ORDER",
        lambda first, *_: Order(*first),
    ),
    Row("from? least to >most MOSTPLAYED", "ORDER", lambda last: Order(last[0], False)),
    Row(
        "RANKWORD NUM|COUNT; <SONGS|number NUM >of_my_MOSTPLAYED|on_my_MOSTPLAYED|in_my_MOSTPLAYED",
        "RANKS",
        lambda span: span if span.low and span.high and span.low < span.high else None,
    ),
    Row(
        f"RANKS of|on|in|from|by? my|the? ASIDE? MOSTPLAYED SONGS? {_WHEN}",
        "SUBJECT",
        lambda span, *rest: ranking(point(span.high), *(each for each in rest if each is not True)),
    ),
    Row(
        "RANKS of|on|in|from|by? my|the? ASIDE? own? PLAYCOUNT",
        "SUBJECT",
        lambda span, *_: ranking(point(span.high), ("plays", True)),
    ),
    Row(
        "<the ARTISTS that? i|ive play|PLAYED|listen_to the? most; "
        "whoever|whichever_artist i|ive play|PLAYED|listen_to the? most; "
        "<my|the top|favorite|favourite artist|band by PLAYCOUNT",
        "SUBJECT",
        lambda: _top_artists(point(1)),
    ),
    Row(
        "<my number NUM MOSTPLAYED song|track; <my POSITION MOSTPLAYED song|track",
        "SUBJECT",
        lambda one, extreme: ranking(one, extreme) if one.figure == 1 else None,
    ),
    Row(
        "SUBJECT overall|ever",
        "SUBJECT",
        lambda ranked: ranked if isinstance(ranked.filter, Top) else None,
    ),
    Row(
        f"NUM of? my? !longest EXTREME {_LIKES} SONGS?; "
        f"NUM EXTREME things|SONGS i|ive {_LIKES} !DATE|during_DATE|since_DATE; "
        "<END the? NUM EXTREME >END; NUM >newest|latest EXTREME in my library|likes|collection; "
        "<my NUM EXTREME SONGS? !SUBJECT|releases|by|ARTISTS|DATE|of|in|from_DATE",
        "SUBJECT",
        _top_likes,
    ),
    Row(
        f"EXTREME NUM|COUNT i|ive? {_LIKES} SONGS?; <my EXTREME NUM|COUNT",
        "SUBJECT",
        lambda extreme, number: _top_likes(number, extreme),
    ),
    Row(
        f"last NUM|COUNT things? that|which? i|ive|i_have? {_LIKES} SONGS?; "
        "newest|latest NUM|COUNT in|from|of my library|likes|collection; "
        "NUM|COUNT things? i|ive|that_i ADDED most_recently|last|latest",
        "SUBJECT",
        lambda number: ranking(number, ("added", True)),
    ),
    Row(
        f"first NUM|COUNT things? i|that_i? ever? {_LIKES} SONGS?; "
        "NUM|COUNT things? i|ive|that_i ADDED first|earliest; "
        "NUM|COUNT that? have|ive|i_have ADDED|had|had_ADDED the? longest",
        "SUBJECT",
        lambda number: ranking(number, ("added", False)),
    ),
    Row(
        "NUM|COUNT things? that|which? i|ive|i_have? ADDED them|it? LATELIEST !to|DAYS|CALENDARUNIT|SEASON; "
        "NUM|COUNT things? +++ LATELIEST ADDED !first|last|to|at_the_top; "
        "NUM|COUNT LATELIEST !saves|likes|adds +++ LIKES; NUM|COUNT LATELIEST by date ADDED; "
        "NUM|COUNT ADDED ,? LATELIEST >END",
        "SUBJECT",
        lambda number, is_latest: ranking(number, ("added", is_latest)),
    ),
    Row(
        "LATELIEST NUM|COUNT things? +++ ADDED; LATELIEST ADDED NUM|COUNT; LIKES ,|: LATELIEST NUM|COUNT",
        "SUBJECT",
        lambda is_latest, number: ranking(number, ("added", is_latest)),
    ),
    Row(
        "<SONGS|COUNT|SUBJECT|that i|ive ADDED >most_recently|last_END LATELIEST !first|last|to|at_the_top",
        "SUBJECT",
        lambda is_latest: ranking(None, ("added", is_latest)),
    ),
    Row(
        "<END|personal|own|my hot NUM",
        "SUBJECT",
        lambda number: ranking(number, ("plays", True)) if number.figure == 100 else None,
    ),
    Row(
        "last NUM|COUNT i|ive|that_i? PLAYED",
        "SUBJECT",
        lambda number: ranking(number, ("last_played", True)),
    ),
    Row(
        f"<!x top? NUM >SUPERLATIVE|most|least|biggest EXTREME SONGS? {_WHEN} !ARTISTS|first|to|"
        "releases; "
        f"NUM|COUNT MOSTPLAYED SONGS? {_WHEN} !ARTISTS|first|at_the_top|on_top|releases",
        "SUBJECT",
        ranking,
    ),
    Row(
        "<the !old|new|early|slow|fast|short|long EXTREME NUM|COUNT; "
        "<END|my MOSTPLAYED NUM|COUNT >END|please|out",
        "SUBJECT",
        lambda extreme, number: ranking(number, extreme),
    ),
    Row(
        "<my|the single? MOSTPLAYED song|track; <my|the MOSTPLAYED >SUBJECT_song|SUBJECT_track",
        "SUBJECT",
        lambda extreme: ranking(point(1), extreme),
    ),
    Row("<the top song|track by RANKFIELD", "SUBJECT", lambda field: ranking(Amount(1, 1), (field, True))),
    Row(
        f"<!SORT|by|to MOSTPLAYED !of_them_first|of_them_at SONGS? {_WHEN} "
        "!ARTISTS|releases|to|SONGS_first|FIRSTAFTER|LASTAFTER|is_last|is_first|comes_last|comes_first",
        "SUBJECT",
        lambda *given: ranking(None, *given),
    ),
    Row(
        f"my overall|own|personal? top NUM|COUNT MOSTPLAYED? SONGS? {_WHEN} !ARTISTS|MOSTPLAYED|"
        f"by_RANKFIELD|releases",
        "SUBJECT",
        lambda number, *rest: ranking(
            number, ("plays", True), *(each for each in rest if isinstance(each, Stretch))
        ),
    ),
    Row("my top NUM|COUNT >most_popular EXTREME", "SUBJECT", ranking),
    Row(f"my top SONGS {_WHEN}", "SUBJECT", lambda *stretch: ranking(None, ("plays", True), *stretch)),
    Row(
        f"top|number? NUM most_played|most_listened|most_listened_to|most_streamed ARTISTS {_WHEN}; "
        "top? NUM top? ARTISTS by plays|play_count|listens|streams; NUM ARTISTS i|ive PLAYED|play the? most",
        "SUBJECT",
        _top_artists,
    ),
    Row(
        f"most_played|most_listened|most_listened_to ARTISTS {_WHEN}",
        "SUBJECT",
        lambda *stretch: _top_artists(None, *stretch),
    ),
    Row(
        "top NUM favorite|favourite|most_liked? ARTISTS; "
        "NUM top|favorite|favourite|most_liked|most_saved ARTISTS",
        "SUBJECT",
        lambda number: _top_artists(number, field="liked"),
    ),
    Row(
        "my top|favorite|favourite|most_liked artists|bands",
        "SUBJECT",
        lambda: _top_artists(None, field="liked"),
    ),
    Row(
        "<!was|is|been my single? top|most_played|most_listened_to|number_one artist|band !MUSIC|first|last",
        "SUBJECT",
        lambda: _top_artists(point(1)),
    ),
    Row(
        "among the RANKEND NUM|COUNT by RANKFIELD in? DATE?",
        "SUBJECT",
        lambda high, number, field, *stretch: ranking(number, (field, high), *stretch),
    ),
    Row(
        "among the RANKEND NUM ARTISTS by RANKFIELD in? DATE?",
        "SUBJECT",
        lambda high, number, field, *stretch: ranking(number, (field, high), *stretch, per="artist"),
    ),
    Row(
        "my? top NUM|COUNT !ARTISTS|SORT|SONGS_SORT ... <!SORT|up|rearranged|reordered by|according_to|"
        "going_by my|spotify? own? "
        "RANKFIELD",
        "SUBJECT",
        lambda number, field: ranking(number, (field, True)),
    ),
    Row(
        "<END|the|my MOSTPLAYED NUM|COUNT >in|on|from|of|by|SUBJECT",
        "SUBJECT",
        lambda extreme, number: ranking(number, extreme),
    ),
    Row("<my ASIDE SUBJECT", "SUBJECT", lambda _, ranked: ranked if isinstance(ranked.filter, Top) else None),
    Row("SUBJECT going by my? own? RANKFIELD", "SUBJECT", _ranked_by),
    Row("my? top NUM SUBJECT SONGS? by my? RANKFIELD", "SUBJECT", _top_of),
    Row(
        "NUM SUBJECT SONGS? that? MOSTPLAYED !first|last",
        "SUBJECT",
        lambda number, whose, extreme: (top := ranking(number, extreme)) and together(top, whose),
    ),
    Row(
        f"NUM LATELIEST SUBJECT SONGS? that? i|ive ADDED; NUM LATELIEST SUBJECT {_LIKES}; "
        "NUM SUBJECT SONGS? that? i|ive LATELIEST ADDED; "
        f"LATELIEST NUM SUBJECT {_LIKES}; LATELIEST COUNT by|from SUBJECT that? i|ive ADDED; "
        "LATELIEST NUM SUBJECT SONGS? that? i|ive ADDED; NUM SUBJECT SONGS? that? i|ive ADDED LATELIEST; "
        "NUM LATELIEST SUBJECT SONGS ,|(? going? by when_i|date ADDED them? )?",
        "SUBJECT",
        _top_among,
    ),
)
