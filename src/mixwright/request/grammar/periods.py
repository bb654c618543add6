"""Rows for dates: "the late 90s", "June to August 2025", "in the last 60 days"."""

from datetime import date, timedelta
from functools import lru_cache

from mixwright.request.grammar import stretches
from mixwright.request.grammar.amounts import point
from mixwright.request.grammar.stretches import LATELY_DAYS, Stretch
from mixwright.request.patterns import Row, Table
from mixwright.spec.filters import Period

_A_WHILE_DAYS, _AGES_DAYS = 90, 365
_DONE = "<played|heard|listened|added|liked|saved|hearted"


def _are_successive(months: tuple[int, ...]) -> bool:
    return months[-1] - months[0] == len(months) - 1


@lru_cache(maxsize=1)
def years(today: date) -> Table:
    calendar = stretches.Calendar(today)
    decade = today.year // 10 * 10
    return Table(
        "Years and decades",
        Row("<for NUM", "ASIDE", lambda number: number.figure in (today.year, today.year + 1) or None),
        Row(
            "NUM !SONGS|times|plays; <from|in|since|before|after|pre|post|to|and|-|year|of|than NUM >SONGS",
            "DATE",
            stretches.one_year,
        ),
        Row(
            "born|graduated|married|met|class_of in|on? !couple NUM|SHORTYEAR !SONGS; "
            "saw|seen them|him|her live? back? in NUM|SHORTYEAR",
            "PASTYEAR",
            calendar.in_passing,
        ),
        Row("<PASTYEAR and NUM", "ASIDE", lambda number: bool(stretches.one_year(number)) or None),
        Row("born in|on? MONTH NUM|NTH? ,? NUM", "PASTYEAR", lambda *day: calendar.in_passing(day[-1])),
        Row("NUM >SONGS", "DATE", lambda number: stretches.one_year(number) if number.figure % 100 else None),
        Row("<over|under DECADE", "ASIDE", lambda age: age < 100 or None),
        Row("<happy|goodbye|hello|bye NUM", "ASIDE", lambda number: bool(stretches.one_year(number)) or None),
        Row(
            "<pre|post NUM", "DATE", lambda short: stretches.whole_years(calendar.century(int(short.figure)))
        ),
        Row("<from NUM THROUGH NUM >END", "DATE", stretches.of_last_century),
        Row("SHORTYEAR", "DATE", lambda short: stretches.whole_years(calendar.century(short))),
        Row(
            "<!my|our|her|his|their|over|under DECADE|DECADENAME; "
            "DECADE|DECADENAME >MUSIC|HITS|SUBJECT|likes",
            "DATE",
            calendar.decade,
        ),
        Row(
            "the years NUM",
            "DATE",
            lambda number: None if number.figure % 10 else calendar.decade(int(number.figure)),
        ),
        Row("DAY", "DATE", lambda text: stretches.one_day(date.fromisoformat(text))),
        Row(
            "last year or|and the year before", "DATE", stretches.whole_years(today.year - 2, today.year - 1)
        ),
        Row(
            "this|current year; this years >likes|saves|adds|releases",
            "DATE",
            stretches.whole_years(today.year),
        ),
        Row("<!the last calendar? year|years|yr|yrs", "DATE", stretches.whole_years(today.year - 1)),
        Row("the? year before last", "DATE", stretches.whole_years(today.year - 2)),
        Row("this time last year", "DATE", calendar.month_back(12)),
        Row("this time DAYS ago", "DATE", lambda days: calendar.month_back(round(days.figure / 365 * 12))),
        Row(
            "last|past NUM calendar years",
            "DATE",
            lambda number: stretches.whole_years(today.year - int(number.figure), today.year - 1),
        ),
        Row("this|current decade", "DATE", stretches.whole_years(decade, decade + 9)),
        Row("this|21st century|millennium", "DATE", stretches.since(stretches.whole_years(2000))),
        Row("last|previous century|millennium", "DATE", stretches.until(stretches.whole_years(1999))),
        Row("NTH century", "DATE", lambda nth: stretches.whole_years(nth * 100 - 100, nth * 100 - 1)),
        Row("the millennium", "DATE", stretches.whole_years(2000)),
    )


@lru_cache(maxsize=1)
def dates(today: date) -> Table:
    calendar = stretches.Calendar(today)
    cue = "<in|since|during|from|before|after|until|over|between|and|or|to"
    return Table(
        "Months, seasons and recent days",
        Row(
            "MONTH of|,? DATE",
            "DATE",
            lambda month, year: stretches.months(stretches.year_of(year), month, 1, True),
        ),
        Row(
            "SEASON of? DATE",
            "DATE",
            lambda month, year: stretches.months(stretches.year_of(year), month, 3, True),
        ),
        Row(
            "SEASON of NUM !SONGS",
            "DATE",
            lambda month, year: stretches.months(calendar.century(int(year.figure)), month, 3, True),
        ),
        Row("MONTH NUM|NTH ,? DATE", "DATE", stretches.dated),
        Row(
            "MONTH NUM|NTH THROUGH MONTH NUM|NTH !DATE|,_DATE|of_DATE; "
            "between MONTH NUM|NTH and MONTH NUM|NTH !DATE|,_DATE|of_DATE",
            "DATE",
            calendar.latest_days,
        ),
        Row("NUM|NTH of? MONTH DATE", "DATE", lambda day, month, year: stretches.dated(month, day, year)),
        Row("MONTH NUM|NTH THROUGH|and MONTH NUM|NTH ,|of? DATE", "DATE", stretches.days_of_a_year),
        Row(
            "<since|before|after|until|from|on|( last? MONTH NUM|NTH !DATE|,_DATE|SONGS|THROUGH|and_MONTH",
            "DATE",
            calendar.latest_day,
        ),
        Row(
            "the? NUM|NTH of MONTH !DATE; <since|before|after|until|from|on|between|and|to|( the? NUM|NTH "
            "MONTH !DATE|SONGS|be|have",
            "DATE",
            lambda day, month: calendar.latest_day(month, day),
        ),
        Row("the? first of MONTH !DATE", "DATE", lambda month: calendar.latest_day(month, 1)),
        Row("the? first of MONTH DATE", "DATE", lambda month, year: stretches.dated(month, 1, year)),
        Row(
            "between|from? NUM|NTH of? MONTH THROUGH|and NUM|NTH of? MONTH DATE",
            "DATE",
            lambda day, month, last_day, last_month, year: stretches.days_of_a_year(
                month, day, last_month, last_day, year
            ),
        ),
        Row("NUM / NUM / DATE", "DATE", stretches.slashed),
        Row(
            "<since|before|after|until|on NUM / NUM / NUM",
            "DATE",
            lambda first, second, year: stretches.slashed(
                first, second, stretches.whole_years(calendar.century(int(year.figure)))
            ),
        ),
        Row("MONTH THROUGH MONTH of? DATE?; between MONTH and MONTH of? DATE?", "DATE", calendar.month_range),
        Row(
            "MONTH ,? MONTH? ,? and|or MONTH of? DATE",
            "DATE",
            lambda *given: (
                calendar.month_range(given[0], *given[-2:]) if _are_successive(given[:-1]) else None
            ),
        ),
        Row(
            f"{cue} MONTH; MONTH >likes|saves|adds; this MONTH; the? start|beginning of MONTH !DATE",
            "DATE",
            calendar.begun,
        ),
        Row(
            f"{cue} the? SEASON !of_DATE|DATE|of_NUM; this SEASON",
            "DATE",
            lambda month: calendar.begun(month, 3),
        ),
        Row("<since|before|after|until|on|through HOLIDAY", "DATE", lambda day: calendar.latest_day(*day)),
        Row(
            "<since|before|after|until|on|between|and|from|to HOLIDAY DATE",
            "DATE",
            lambda day, year: stretches.dated(day[0], day[1], year),
        ),
        Row(
            "between|from HOLIDAY and|THROUGH HOLIDAY",
            "DATE",
            lambda *days: stretches.through(*(calendar.latest_day(*day) for day in days)),
        ),
        Row(
            "between|from HOLIDAY and|THROUGH HOLIDAY DATE",
            "DATE",
            lambda first, last, year: stretches.days_of_a_year(first[0], first[1], last[0], last[1], year),
        ),
        Row("MONTH NUM !SONGS|DATE|,_DATE", "DATE", calendar.days_of_a_month),
        Row(
            "q NUM of? DATE",
            "DATE",
            lambda quarter, year: stretches.months(
                stretches.year_of(year), int(quarter.figure) * 3 - 2, 3, True
            ),
        ),
        Row("last|this_past MONTH", "DATE", calendar.ended),
        Row("last|this_past SEASON", "DATE", lambda month: calendar.ended(month, 3)),
        Row(
            "the? previous calendar? year|years; the year that? just gone|ended",
            "DATE",
            stretches.whole_years(today.year - 1),
        ),
        Row("MONTH just gone", "DATE", calendar.ended),
        Row(f"<since last? WEEKDAY; {_DONE} on|last? WEEKDAY", "DATE", calendar.weekdays),
        Row(
            f"<since the|last weekend; {_DONE} over_the|at_the|last|this_past weekend",
            "DATE",
            calendar.weekdays(5, 2),
        ),
        Row(f"{_DONE} over christmas|xmas|the_holidays", "DATE", calendar.holidays()),
        Row("<since the? start|beginning of the year", "DATE", stretches.whole_years(today.year)),
        Row("<since the? start|beginning of the month", "DATE", calendar.month_back(0)),
        Row("<early|mid|late -? MONTH !DATE|of_DATE|,_DATE|NUM|NTH", "DATE", calendar.begun),
        Row("q NUM !DATE|of_DATE", "DATE", lambda quarter: calendar.begun(int(quarter.figure) * 3 - 2, 3)),
        Row(
            "yesterday and|or today; today and|or yesterday",
            "DATE",
            stretches.since(stretches.one_day(today - timedelta(1))),
        ),
        Row(
            "in|within|over|during? the last|past CALENDARUNIT or NUM >END|and",
            "DATE",
            lambda days, more: stretches.last_days(days * more.figure),
        ),
        Row("this month", "DATE", calendar.month_back(0)),
        Row("<!the last month", "DATE", calendar.month_back(1)),
        Row("in|over|from? the? last|past TIME !of", "DATE", stretches.last_hours),
        Row("this|last week !of", "DATE", stretches.last_days(7)),
        Row("yesterday", "DATE", stretches.one_day(today - timedelta(1))),
        Row("<played|heard|added|liked|saved|to today", "DATE", stretches.one_day(today)),
        Row(
            "in|within|over|during? the|this|these? last|past|previous|preceding DAYS; "
            "within DAYS of today|now; "
            "DAYS ago or less|sooner|later; between DAYS ago and today|now",
            "DATE",
            lambda days: stretches.last_days(days.figure),
        ),
        Row(
            "in|within|over|during? the_last|the_past|this_past|past CALENDARUNIT",
            "DATE",
            stretches.last_days,
        ),
        Row(
            "in|within|over|during? the? last|past CALENDARUNIT and SHARE",
            "DATE",
            lambda days, part: stretches.last_days(days * (1 + part.figure)),
        ),
        Row(
            "<!most lately|of_late|these_days; <!most|least|how recently !ADDED|played_first; in|for weeks",
            "DATE",
            stretches.last_days(LATELY_DAYS),
        ),
        Row(
            "in|for a long? while|bit|minute|time !of; in|for months|awhile",
            "DATE",
            stretches.last_days(_A_WHILE_DAYS),
        ),
        Row("in|for ages|forever|years", "DATE", stretches.last_days(_AGES_DAYS)._replace(in_years=False)),
        Row("ages|years|long|a_long_time ago", "DATE", Stretch(Period(until_days_ago=2 * _AGES_DAYS), False)),
        Row(
            "in? the? first DAYS of DATE",
            "DATE",
            lambda days, whole: stretches.days_of(whole, days, at_end=False),
        ),
        Row(
            "in? the? last|final DAYS of DATE",
            "DATE",
            lambda days, whole: stretches.days_of(whole, days, at_end=True),
        ),
        Row(
            "in? the? last|final CALENDARUNIT of DATE",
            "DATE",
            lambda days, whole: stretches.days_of(whole, point(days), at_end=True),
        ),
        Row("first half of the? DATE", "DATE", lambda whole: stretches.part(whole, 0, 0.5)),
        Row("second|last|latter|back half of the? DATE", "DATE", lambda whole: stretches.part(whole, 0.5, 1)),
    )


PARTS = Table(
    "Parts of a stretch",
    Row(
        "early -|the? DATE; <!since|before|by|between the start|beginning of the? DATE",
        "DATE",
        lambda whole: stretches.part(whole, 0, 0.4),
    ),
    Row("mid|middle_of -|the? DATE", "DATE", lambda whole: stretches.part(whole, 0.3, 0.7)),
    Row(
        "late -|the? DATE; <!by the end of the? DATE; <!the end of the? DATE",
        "DATE",
        lambda whole: stretches.part(whole, 0.7, 1),
    ),
    Row("early to|/|-? mid DATE", "DATE", lambda whole: stretches.part(whole, 0, 0.7)),
    Row("mid to|/|-? late DATE", "DATE", lambda whole: stretches.part(whole, 0.4, 1)),
)


@lru_cache(maxsize=1)
def ranges(today: date) -> Table:
    return Table(
        "Stretches of time",
        Row(
            "DATE THROUGH the? year? DATE; between the? year? DATE and|THROUGH the? year|end_of? DATE",
            "DATE",
            stretches.through,
        ),
        Row("<during|in|from the year DATE", "DATE", lambda year: year),
        Row("before|older|earlier *** ( DATE )", "DATE", stretches.before),
        Row("after|newer|younger *** ( DATE )", "DATE", stretches.after),
        Row("since thanksgiving? *** ( DATE )", "DATE", stretches.since),
        Row("DATE THROUGH NUM !SONGS", "DATE", stretches.to_short_year),
        Row("DATE ,|/|or|and NUM >END|/|or|and|only", "DATE", stretches.and_next_year),
        Row(
            "between? DATE THROUGH|and? the? present|present_day !them|it|for; "
            "between? the_start_of? DATE THROUGH|and now|today|date; "
            "since|starting|starting_from|starting_in|>=|on_or_after|in_or_after the? start_of|beginning_of? "
            "DATE; "
            "no|not earlier|older than the? DATE; DATE and everything since|after; "
            "min|minimum|earliest|oldest allowed? release? year|release allowed? is|:? DATE; "
            "DATE is the earliest|oldest|min; NOT go back? further back? than DATE; back as far as DATE; "
            "DATE releases? or|and "
            "later|newer|after|since|up|beyond|above|onward|onwards|on|more_recent|more_new|younger "
            "!DATE; "
            "DATE onward|onwards|forward|at_the_earliest|at_the_oldest; "
            "DATE +|on >END|only|and|SORT|MUSIC|please|no|TIME|COUNT|releases|is",
            "DATE",
            stretches.since,
        ),
        Row(
            "after|post|past|beyond|subsequent_to|>|newer_than|newer_then|younger_than|later_than|"
            "more_recent_than|more_new_than -? the? "
            "year? DATE",
            "DATE",
            stretches.after,
        ),
        Row(
            "before|pre|<|older_than|more_old_than|older_then|antes_of|earlier_than|prior_to|predates|"
            "predate -? the? "
            "year? DATE; when DATE began|started; by|before the? start|beginning of DATE",
            "DATE",
            stretches.before,
        ),
        Row(
            "<!all|trip|journey|tour|walk|run|travel "
            "until|till|up_to|up_until|through|up_through|<=|on_or_before|in_or_before and_including? "
            "the? DATE; "
            "max|maximum|latest|newest allowed? release? year|release allowed? is|:? DATE; "
            "stop|stops at DATE; "
            "DATE is the latest|newest|max|cutoff; DATE backwards; by the? end of DATE; "
            "no|not later|newer than the? DATE; "
            "DATE or|and earlier|older|before|prior|below|back|under !DATE|NUM|TIME; "
            "DATE at_the_latest|at_the_newest; DATE max >END",
            "DATE",
            stretches.until,
        ),
    )


@lru_cache(maxsize=1)
def ages(today: date) -> Table:
    calendar = stretches.Calendar(today)
    return Table(
        "Ages",
        Row("DAYS ago|back", "DATE", calendar.ago),
        Row("DATE , DAYS ago now? >END", "DATE", lambda said, _: said),
        Row(
            "<!be|is|singer|singers|artist|artists DAYS old|or_older",
            "DATE",
            lambda days: None if days.is_point else stretches.ago(days),
        ),
        Row("older than DAYS", "DATE", lambda days: stretches.before(stretches.last_days(days.figure))),
        Row("newer than DAYS", "DATE", lambda days: stretches.last_days(days.figure)),
        Row("DATE ,? and|but? DATE; <!ADDED|PLAYED DATE ,? and|but? RELEASED DATE", "DATE", stretches.both),
        Row(
            "<!played|heard|to DATE ,? and|but? not|nothing DATE",
            "DATE",
            lambda first, second: stretches.both(first, stretches.opposite(second)),
        ),
        Row(
            "DATE ,|( including|incl|counting DATE )?; DATE ,|( DATE counts|included|inclusive|itself|too )?",
            "DATE",
            stretches.with_its_end,
        ),
    )
