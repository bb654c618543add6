"""Numbers and their units: "twenty-five", "an hour and a half"."""

from mixwright.request.grammar.amounts import HOUR, MINUTE, Amount, as_time, at_least, at_most, point
from mixwright.request.grammar.clocks import hours_between, minute_of_day
from mixwright.request.grammar.stretches import one_year
from mixwright.request.patterns import OWN_KIND, Row, Table

_MONTH_DAYS = 30
_MOST_BEATS = 60
"""Up to here, "20 beats" are songs."""
_LONGEST_USUAL_SONG = 6 * MINUTE
_CLASS_TIMES = range(5 * 60, 13 * 60)
"""In "my 9:30 class" the clock is a time of day."""


def _sum(*parts: Amount | float) -> Amount:
    return point(sum(part.figure if isinstance(part, Amount) else part for part in parts))


def _after_scale(big: Amount, rest: Amount) -> Amount | None:
    return _sum(big, rest) if rest.figure < big.scale else None


def _fraction(top: Amount, bottom: Amount) -> Amount | None:
    return point(top.figure / bottom.figure, "SHARE") if 0 < top.figure < bottom.figure <= 10 else None


def _ratio(first: Amount, second: Amount) -> tuple[float, float] | None:
    """ "70/30"."""
    return (first.figure / 100, second.figure / 100) if first.figure + second.figure == 100 else None


def _days(number: Amount, unit: int) -> Amount:
    """Twelve months are a year, not 360 days."""
    is_years = unit == _MONTH_DAYS and number.figure % 12 == 0
    return number.in_unit("DAYS", 365 / 12 if is_years else unit)._replace(scale=unit)


def _more(time: Amount, share: Amount) -> Amount | None:
    """ "An hour and a half"."""
    is_fraction = share.scale == 1 and time.scale > 1
    return (
        point(time.figure + time.scale * share.figure, "TIME")._replace(scale=time.scale)
        if is_fraction
        else None
    )


def _and_a_bit(time: Amount) -> Amount:
    return time._replace(high=1.35 * time.figure)


def _and_smaller(first: Amount, second: Amount) -> Amount | None:
    """ "1 hour 20 minutes", and "1h20" with its second unit left out."""
    rest = second if second.kind == "TIME" else as_time(second, int(first.scale / 60))
    if (
        first.scale == 1
        or first.figure < first.scale
        or rest.scale >= first.scale
        or not 0 < rest.figure < first.scale
    ):
        return None
    return point(first.figure + rest.figure, "TIME")._replace(scale=rest.scale)


def _clock(seconds: int, unit: int = 0) -> Amount | None:
    """ "3:30" is minutes and seconds, unless hours are said. After "1:30:00", "min" is a minimum."""
    if unit == MINUTE and seconds > HOUR:
        return None
    return point(seconds * 60 if unit == HOUR and seconds < HOUR else seconds, "TIME")._replace(scale=0)


def _hours_unless_lengths(start: Amount | int, end: Amount | int) -> Amount | None:
    """ "3:00-4:30" are the lengths of songs, but "7:00-8:30" are times of day."""
    return hours_between(start, end) if minute_of_day(start) >= _LONGEST_USUAL_SONG else None


_A_UNIT = "SONGS|CLOCKUNIT|BPMWORD|SUBJECT|NOTMUSIC"
_NOT_A_FIGURE = (
    "<!SUPERLATIVE|quickest|NTH|single|not|no|any|every|each|the|this|that|which|last|final|first|a|slow|"
    "good|same"
)
NUMBERS = Table(
    "Numbers",
    Row("<SUBJECT one >END; <min|minute|hour|late|quick|cheeky one >for|at|to", "ASIDE"),
    Row(
        "<my|our|the CLOCK !CLOCKUNIT|mark|limit|THROUGH",
        "ASIDE",
        lambda clock: clock in _CLASS_TIMES or None,
    ),
    Row("NUM m repeats|reps|sprints|intervals", "ASIDE", lambda metres: metres.figure >= 100 or None),
    Row("a score of", "NUM", point(20)),
    Row("<just|only the one >SUBJECT|SONGS", "NUM", point(1)),
    Row("<EXTREME|back NUM >EXTREME|back", "UPTO", lambda two: two.figure == 2 or None),
    Row("half past OCLOCK; <till|til|until half OCLOCK", "CLOCK", lambda hour: hour * 60 + 30),
    Row("half past NUM; <till|til|until half NUM", "CLOCK", lambda hour: int(hour.figure) * 60 + 30),
    Row("a >SONGS_each|SONGS_apiece", "NUM", point(1)),
    Row("<to|at|by half OCLOCK >END|on|and|so", "CLOCK", lambda hour: hour * 60 + 30),
    Row("PASTTHEHOUR OCLOCK !SONGS|CLOCKUNIT|plays", "CLOCK", lambda minutes, hour: hour * 60 + minutes),
    Row(
        "thanks a million; heard it|that NUM times; "
        "heard|played it|them|that|this like|about? a hundred|thousand|million|billion times",
        "ASIDE",
    ),
    Row("a? hundo", "NUM", point(100)),
    Row(
        "<!NUM|DIGIT an|one? hour|hr and|+? a half !hour; <!NUM|DIGIT hour and half >END",
        "TIME",
        point(1.5, "TIME", HOUR),
    ),
    Row("TENS !tens|teens|twenties DIGIT?", "NUM", _sum),
    Row("TEEN", "NUM", point),
    Row(
        "one TENS DIGIT? >BPMWORD|THROUGH_one|and_one; "
        "<BPMWORD|tempo|than|THROUGH one TENS DIGIT? !CLOCKUNIT|SONGS",
        "NUM",
        lambda *parts: _sum(100, *parts),
    ),
    Row("nineteen DECADENAME", "DECADE", lambda decade: 1900 + decade % 100),
    Row(
        "<than|exactly|least|most|max|maximum SOUNDALIKE >PER_GROUP|SONGS|of_them; <, SOUNDALIKE >per_GROUP",
        "NUM",
        point,
    ),
    Row("DIGIT", "NUM", lambda digit: point(digit) if digit > 1 else None),
    Row(
        f"{_NOT_A_FIGURE} one "
        "!SONGS_to_the_next|to_the_next|of_those|of_these|of_them_END|where|that|thing|GROUP|more_thing|"
        "more_time|and_done|after|another|word|list|playlist|place|big|giant|master; "
        "one >CLOCKUNIT|per; <!not|no|a|every a? single >SONGS; <!not a single >SUBJECT",
        "NUM",
        point(1),
    ),
    Row("zero >SONGS_END|CLOCKUNIT|%|percent", "NUM", point(0)),
    Row("nineteen TENS DIGIT?", "NUM", lambda *parts: _sum(1900, *parts)),
    Row("twenty TEEN", "NUM", lambda teen: _sum(2000, teen)),
    Row("twenty twenty DIGIT? !SONGS|CLOCKUNIT", "NUM", lambda *digit: _sum(2020, *digit)),
    Row(
        "a? couple|coupla|pair_of of? !CLOCKUNIT_ago|caveats|things|rules|conditions|notes|requests",
        "NUM",
        point(2),
    ),
    Row("a? round? SCALE", "NUM", lambda scale: point(1, scale=scale)),
    Row("a? dozen and a half", "NUM", point(18)),
    Row("half a? SCALE", "NUM", lambda scale: point(scale / 2)),
    Row("a? bakers dozen", "NUM", point(13)),
    Row("NUM SCALE", "NUM", lambda number, scale: point(number.figure, scale=scale)),
    Row("NUM k >SONGS", "NUM", lambda number: point(number.figure, scale=1000)),
    Row(
        "NUM and half|a_half|½; NUM a half; NUM ½",
        "NUM",
        lambda number: _sum(number, 0.5) if number.figure < 13 else None,
    ),
    Row("NUM point DIGIT", "NUM", lambda number, digit: _sum(number, digit / 10)),
    Row(
        "<!a|an|no ORDINAL >SONGS|one|END|slot|spot|position|place|of_MONTH; <MONTH ORDINAL; "
        "<the|, ORDINAL >SUBJECT|by|MODAL|is; <SUBJECT ORDINAL >and|in_a|SUBJECT_then|SUBJECT_third",
        "NTH",
        int,
    ),
    Row("ORDINAL|next to|from the? last|end SONGS?; penultimate one|SONGS?", "NTH", lambda nth=2: -nth),
    Row("TENS first|ORDINAL >of_MONTH", "NTH", lambda tens, unit=1: tens + unit),
)
COMPOUNDS = Table(
    "Large numbers and fractions",
    Row("NUM and? NUM", "NUM", _after_scale),
    Row(
        "NUM / NUM !/; NUM SONGS? in|out_of|of_every every? NUM !CLOCKUNIT|total|END_NUM", OWN_KIND, _fraction
    ),
    Row("NUM /|-? NUM !SONGS|CLOCKUNIT|%|percent|BPMWORD", "RATIO", _ratio),
    Row(
        "NUM /|out_of NUM >for|on|popularity", "NUM", lambda score, top: score if top.figure == 100 else None
    ),
    Row("NUM half", "SHARE", lambda one: point(0.5, "SHARE") if one.figure == 1 else None),
    Row("NUM PART", "SHARE", lambda number, part: _fraction(number, point(part))),
    Row("<!gets|get|never a|an PART", "SHARE", lambda part: point(1 / part, "SHARE")),
    Row("quarter|qtr; ¼", "SHARE", point(0.25, "SHARE")),
    Row(
        "<!first|second|last|back|other a? half|½ !time|tempo|speed|marathon|asleep|awake|dead|term|/; "
        "the? other half; <first|last half >hour",
        "SHARE",
        point(0.5, "SHARE"),
    ),
    Row("¾", "SHARE", point(0.75, "SHARE")),
    Row(
        "NUM|CLOCK AMPM THROUGH|and NUM|CLOCK AMPM?; NUM|CLOCK THROUGH NUM|CLOCK AMPM; "
        f"<OPENHOURS|work NUM|CLOCK THROUGH NUM|CLOCK !{_A_UNIT}; "
        "runs|run|open|on from NUM THROUGH NUM >END|and|so; "
        "<from|runs|is NUM THROUGH CLOCK !each|long|CLOCKUNIT; "
        "<from|runs CLOCK THROUGH NUM >END|and|so; "
        "NUM THROUGH CLOCK >so_that_long; NUM|CLOCK till|til|until NUM|CLOCK >END|and|so",
        "TIME",
        hours_between,
    ),
    Row(
        "<!from|with|w|on|THROUGH NUM THROUGH NUM >END|and|so|NO|ONLY|shift; <!down|END from NUM to NUM >END",
        "TIME",
        lambda start, end: hours_between(start, end) if 0 < end.figure < start.figure <= 12 else None,
    ),
    Row(
        "<!SONGS|between|length|each CLOCK THROUGH CLOCK|NUM !each|long|SONGS|CLOCKUNIT; "
        "<!SONGS|between|length|each NUM THROUGH CLOCK !each|long|SONGS|CLOCKUNIT",
        "TIME",
        _hours_unless_lengths,
    ),
    Row(
        "NUM|CLOCK AMPM? THROUGH noon|midnight",
        "TIME",
        lambda start: hours_between(start, point(12)),
    ),
    Row(
        "SETSOFF at? CLOCK|NUM AMPM? ,? and? *** ARRIVES at? CLOCK|NUM AMPM? !SONGS|CLOCKUNIT; "
        "its CLOCK now? ,? and? *** at CLOCK|NUM AMPM? >END|and|so; <is CLOCK THROUGH NUM >END; "
        "<!END|SONGS|length|each|in|anything|anywhere|lasting|running from CLOCK THROUGH CLOCK "
        "!each|long|per",
        "TIME",
        hours_between,
    ),
    Row("noon|midday|midnight THROUGH NUM|CLOCK AMPM?", "TIME", lambda end: hours_between(point(12), end)),
    Row("NUM %|percent|per_cent", "SHARE", lambda number: number.in_unit("SHARE", 0.01)),
    Row("half and|/|-? half !SUBJECT_half", "RATIO", (0.5, 0.5)),
)
_ANOTHER_UNIT = (
    "SONGS|HITS|SUBJECT|per|each|/|a|PER_GROUP|THROUGH_NUM|BPMWORD|+|or_more|by|from|different|ARTISTS|CLEAN|"
    "EXPLICIT|of_them|DECADE|more|NOTMUSIC"
)
UNITS = Table(
    "Units",
    Row(
        "NUM !SONGS|HITS|SUBJECT|+ ... >minutes|mins|hours|hrs CLOCKUNIT; "
        "NUM ish|full|whole|solid|straight|good? CLOCKUNIT !half; NUM or so CLOCKUNIT; "
        "NUM , CLOCKUNIT that_is|i_mean",
        "TIME",
        lambda number, unit: None if unit == MINUTE and one_year(number) else as_time(number, unit),
    ),
    Row("NUM +|plus|or_more CLOCKUNIT", "TIME", lambda number, unit: at_least(as_time(number, unit))),
    Row("NUM or less|fewer CLOCKUNIT", "TIME", lambda number, unit: at_most(as_time(number, unit))),
    Row(
        "NUM and|and_a? SHARE >CLOCKUNIT|END",
        "NUM",
        lambda whole, part: _sum(whole, part) if part.scale == 1 and whole.figure < 13 else None,
    ),
    Row(
        "<!every|each|SHARE a|an|the? full|whole|solid|good|next? "
        "hour|hourlong|hourish|hours_worth; "
        "a|an|the full|whole|solid|good? hr; hr >long|of; an hours; eine|una|une hour",
        "TIME",
        point(1, "TIME", HOUR),
    ),
    Row("NUM >CLEAN ... hour", "TIME", lambda number: as_time(number, HOUR)),
    Row("<!per|not|just|wait a minute", "TIME", point(1, "TIME", MINUTE)),
    Row("a? few|several hours", "TIME", Amount(2.5, 4).in_unit("TIME", HOUR)),
    Row("SHARE of|and? a|an? hour|hr|hours|hourish", "TIME", lambda share: point(share.figure, "TIME", HOUR)),
    Row("CLOCK !AMPM CLOCKUNIT?", "TIME", _clock),
    Row(
        "TIME and? SHARE !SUBJECT|of_them|of_it|of_the|of_those|SONGS|from|by|should|must|clean|explicit; "
        "TIME and SHARE !of_it|of_them|of_the_SONGS",
        "TIME",
        _more,
    ),
    Row(
        "<!between TIME and? NUM CLOCKUNIT; TIME NUM CLOCKUNIT",
        "TIME",
        lambda time, number, unit: _and_smaller(time, as_time(number, unit)),
    ),
    Row(
        f"TIME and? NUM !{_ANOTHER_UNIT}",
        "TIME",
        lambda time, rest: _and_smaller(time, rest) if rest.figure > 4 else None,
    ),
    Row(
        "TIME and NUM >END|of|long|for|please|or_so|from_what|from_my|from_the|from_SUBJECT; "
        "TIME NUM >each_END|each_way|each_morning|each_day|SUBJECT_only_END|from_SUBJECT|from_my|from_the",
        "TIME",
        _and_smaller,
    ),
    Row("TIME and a bit !of|more", "TIME", _and_a_bit),
    Row("NUM and a bit CLOCKUNIT", "TIME", lambda number, unit: _and_a_bit(as_time(number, unit))),
    Row("TIME or two", "TIME", lambda time: time._replace(high=2 * time.figure)),
    Row("NUM ish? BPMWORD", "BPM", lambda number: number.in_unit("BPM")),
    Row("NUM beats", "BPM", lambda number: number.in_unit("BPM") if number.figure > _MOST_BEATS else None),
    Row("tempo|bpm in the DECADE; DECADE BPMWORD", "BPM", lambda tens: Amount(tens, tens + 10, "BPM")),
    Row(
        "tempo|bpm in the THIRDOF DECADE; THIRDOF DECADE BPMWORD",
        "BPM",
        lambda start, tens: Amount(tens + start, tens + start + 4, "BPM"),
    ),
    Row("NUM +|plus BPMWORD", "BPM", lambda number: at_least(number.in_unit("BPM"))),
    Row("NUM times|x|appearances|appearance|occasions", "TIMES", lambda number: number.in_unit("TIMES")),
    Row("NUM +|or_more times", "TIMES", lambda number: at_least(number.in_unit("TIMES"))),
    Row("NUM time", "TIMES", lambda number: point(1, "TIMES") if number.figure == 1 else None),
    Row("<!for|at|never|even once !i|we|the|it|you", "TIMES", point(1, "TIMES")),
    Row("twice; a second time", "TIMES", point(2, "TIMES")),
    Row("thrice", "TIMES", point(3, "TIMES")),
    Row("NUM CALENDARUNIT", "DAYS", lambda number, unit: None if one_year(number) else _days(number, unit)),
    Row("NUM +|plus|or_more CALENDARUNIT", "DAYS", lambda number, unit: at_least(_days(number, unit))),
    Row("under|year NUM s", "ASIDE"),
    Row("a|an CALENDARUNIT !NUM", "DAYS", lambda days: point(1, "DAYS", days)),
    Row("a? few|several CALENDARUNIT", "DAYS", lambda days: point(3, "DAYS", days)),
    Row("SHARE a? year", "DAYS", lambda share: point(round(share.figure * 365), "DAYS")),
    Row("<take|± DECADE", "TIME", lambda seconds: point(seconds, "TIME")),
    Row(
        "<UNDER|OVER DECADE", "TIME", lambda seconds: point(seconds, "TIME") if 100 < seconds < 1000 else None
    ),
    Row(
        "<!TIME NUM m DECADE",
        "TIME",
        lambda minutes, seconds: point(minutes.figure * MINUTE + seconds, "TIME"),
    ),
    Row("- NUM >db|decibels|to_-_NUM_db", "NUM", lambda number: point(-number.figure)),
)
