"""Ranges and bounds: "10 to 15", "no more than 20%", "give or take 5"."""

from math import inf

from mixwright.request.grammar.amounts import HOUR, MINUTE, Amount, as_time, at_least, at_most, point
from mixwright.request.patterns import OWN_KIND, Row, Table

ANY = "NUM|COUNT|TIME|SHARE|BPM|TIMES|DAYS"
_EXACT_SECONDS = 30
_WHOLE_KINDS = ("NUM", "COUNT", "TIMES")


def _range(first: Amount, second: Amount) -> Amount | None:
    if first.kind == "NUM":
        first = first.in_unit(second.kind, second.scale or MINUTE)
    elif second.kind == "NUM":
        second = second.in_unit(first.kind, first.scale or MINUTE)
    if first.kind != second.kind or not (first.is_point and second.is_point) or first.figure >= second.figure:
        return None
    return second._replace(low=first.figure)


def _short_of(less: Amount, time: Amount) -> Amount | None:
    """ "Five minutes short of an hour"."""
    is_little = less.scale == MINUTE and time.figure >= HOUR and less.figure <= time.figure / 4
    return point((time.figure - less.figure) / MINUTE, "TIME", MINUTE) if is_little else None


def _between(first: Amount, *rest: Amount | str) -> Amount | None:
    second = rest[-1]
    assert isinstance(second, Amount)
    return _range(first, second.in_unit("BPM") if "tempo" in rest else second)


def _either_way_round(first: Amount, second: Amount) -> Amount | None:
    return _range(first, second) or _range(second, first)


def both_ends(first: Amount, second: Amount) -> Amount | None:
    """ "At least 20 but no more than 30 songs"."""
    if not (first.is_open and second.is_open) or (first.low is None) == (second.low is None):
        return None
    counted = {first.kind, second.kind} <= set(_WHOLE_KINDS)
    ends = [end.whole() if counted else end for end in (first, second)]
    points = [end._replace(low=end.figure, high=end.figure, strict=False) for end in ends]
    both = _range(*(points if first.high is None else points[::-1]))
    # "Over 3 minutes, under an hour" bounds a song and the playlist.
    return (
        None
        if both and both.kind == "TIME" and both.figure < 10 * MINUTE and (both.high or 0) > 12 * MINUTE
        else both
    )


def _give_or_take(amount: Amount, slack: Amount) -> Amount | None:
    if slack.kind == "SHARE" and amount.kind != "SHARE":
        return amount._replace(slack=amount.figure * slack.figure)
    if slack.kind == "NUM":
        return amount._replace(slack=slack.figure * (MINUTE if amount.kind == "TIME" else amount.scale))
    return amount._replace(slack=slack.figure) if slack.kind == amount.kind else None


def _exactly(amount: Amount) -> Amount:
    return amount._replace(slack=_EXACT_SECONDS if amount.kind == "TIME" and amount.is_point else 0)


def _just_under(amount: Amount) -> Amount | None:
    return at_most(amount, strict=True)


def _aimed(aim: Amount, allowed: Amount) -> Amount | None:
    inside = (allowed.low or 0) <= aim.figure <= (inf if allowed.high is None else allowed.high)
    fits = aim.is_point and not allowed.is_point and aim.kind == allowed.kind and inside
    if aim.is_point and allowed.is_point and allowed.kind == aim.kind:
        return allowed
    return allowed._replace(aim=aim.figure) if fits else None


RANGES = Table(
    "Ranges",
    Row(f"{ANY} THROUGH|or {ANY} !to_BPM|-_BPM", OWN_KIND, _range),
    Row(
        "NUM , NUM or NUM",
        "NUM",
        lambda low, _, high: _range(low, high) if high.figure - low.figure == 2 else None,
    ),
    Row(
        "TIME short_of|shy_of|under TIME",
        "TIME",
        _short_of,
    ),
    Row("TIME less|minus TIME >END", "TIME", lambda time, less: _short_of(less, time)),
    Row(
        f"anywhere|somewhere|anything? between|from {ANY} THROUGH {ANY}; "
        f"anywhere|somewhere|anything? between|within {ANY} and {ANY}; "
        f"as few as {ANY} SONGS? or as many as {ANY}",
        OWN_KIND,
        _either_way_round,
    ),
)
_NEXT_FIGURE = f"!{ANY}|of_NUM|of_TIME|SUBJECT_NUM"
BOUNDS = Table(
    "Bounds",
    Row(
        "<SONGS|nothing|none|anything shorter than|then NUM !SONGS",
        "TIME",
        lambda number: _just_under(as_time(number, MINUTE)),
    ),
    Row(
        "<SONGS|nothing|none|anything longer than NUM !SONGS",
        "TIME",
        lambda number: at_least(as_time(number, MINUTE), strict=True),
    ),
    Row(
        f"ATMOST ABOUT|like? {ANY}; {ANY} long|TOTAL? hard|absolute? ATMOSTAFTER {_NEXT_FIGURE}; "
        f"{ANY} >tops|or_less|or_fewer|or_lower|or_slower|or_shorter ATMOSTAFTER !than; "
        f"{ANY} ,|(|.|- ATMOSTAFTER >END; max|maximum >MEASURE ... :? {ANY}; "
        f"{ANY} >of_it|of_them|of_that|of_those|of_music ... ,? ATMOSTAFTER {_NEXT_FIGURE}; "
        f"SHARE of? the SONGS ATMOSTAFTER {_NEXT_FIGURE}",
        OWN_KIND,
        at_most,
    ),
    Row(
        f"ATLEAST ABOUT|like? {ANY}; {ANY} long|TOTAL? bare|absolute? ATLEASTAFTER {_NEXT_FIGURE}; "
        f"{ANY} >or_more|or_higher|or_faster|or_quicker|or_longer|and_up ATLEASTAFTER !than|to; "
        "<FEATURE NUM +; BPM +; "
        f"{ANY} ,|(|.|- ATLEASTAFTER >END; min|minimum >MEASURE ... :? {ANY}; "
        f"{ANY} ATLEASTAFTER >NUM_ATMOSTAFTER|TIME_ATMOSTAFTER|BPM_ATMOSTAFTER; "
        f"{ANY} >of_it|of_them|of_that|of_those|of_music ... ,? ATLEASTAFTER ,? {_NEXT_FIGURE}; "
        "SHARE of? the SONGS ATLEASTAFTER",
        OWN_KIND,
        at_least,
    ),
    Row(f"just? UNDER ABOUT|like? {ANY}", OWN_KIND, _just_under),
    Row(f"just? OVER ABOUT|like? {ANY}", OWN_KIND, lambda amount: at_least(amount, strict=True)),
    Row(
        f"EXACTLY {ANY}; {ANY} long? EXACTLY {_NEXT_FIGURE}; {ANY} ,|(|.|- EXACTLY >END; "
        f"{ANY} , EXACTLY , >are|is|NEEDS",
        OWN_KIND,
        _exactly,
    ),
    Row(
        f"ABOUT|like|an_even|a_round|a_neat {ANY}; {ANY} ish|odd|or_so|or_thereabouts",
        OWN_KIND,
        lambda amount: amount,
    ),
    Row(
        f"{ANY} long|mix|playlist|set? ,|(? GIVEORTAKE {ANY}; {ANY} ,|(? within {ANY} either_way|of_that?",
        OWN_KIND,
        _give_or_take,
    ),
    Row(
        "NUM different|total|odd|x? SONGS; "
        "<END total|number_of? songs|tracks|count|song_count|track_count : NUM >END",
        "COUNT",
        lambda number: number.in_unit("COUNT"),
    ),
    Row("max|maximum songs|tracks : NUM", "COUNT", lambda number: at_most(number.in_unit("COUNT"))),
    Row("min|minimum songs|tracks : NUM", "COUNT", lambda number: at_least(number.in_unit("COUNT"))),
    Row("NUM ± BPM", "BPM", lambda aim, slack: aim.in_unit("BPM")._replace(slack=slack.figure)),
    Row(
        "within BPM of NUM|BPM; BPM either side of NUM|BPM",
        "BPM",
        lambda slack, aim: aim.in_unit("BPM")._replace(slack=slack.figure),
    ),
    Row(f"from? {ANY} up? to a? max|maximum of? {ANY}; {ANY} <= FEATURE <= {ANY}", OWN_KIND, _between),
)
JOINED_BOUNDS = Table(
    "Two bounds",
    Row(f"{ANY} ,? and|but? {ANY} !PER|EACH|SUBJECT|by_SUBJECT|plays; NUM but NUM", OWN_KIND, both_ends),
    Row(f"{ANY} ( {ANY} )", OWN_KIND, _aimed),
    Row("GIVEORTAKE TIME; TIME either way is ALLOWED", "SLACK", lambda slack: slack),
)
