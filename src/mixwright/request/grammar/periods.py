"""Dates and stretches of time: "the late 90s", "June to August 2025", "in the last 60 days"."""

from datetime import date, timedelta
from functools import lru_cache
from typing import NamedTuple

from mixwright.request.grammar.amounts import Amount, point
from mixwright.request.patterns import Row, Table
from mixwright.spec.filters import Period

LATELY_DAYS = 30
_A_WHILE_DAYS, _AGES_DAYS, _YEAR_DAYS = 90, 365, 365
_FIRST_YEAR, _LAST_YEAR = 1900, 2100
_LARGEST_USUAL_SIZE = 50
_DAY = timedelta(1)


class Stretch(NamedTuple):
    period: Period
    in_years: bool = True
    """It names years, and so means the release date if no verb says otherwise."""

    def years(self, today: date) -> tuple[int | None, int | None]:
        period = self.period
        first, last = (day.year if day else None for day in (period.since, period.until))
        if period.last_days:
            # A year counts if most of it lies in the period.
            first = min(today.year, (today - timedelta(period.last_days - 182)).year)
        if period.until_days_ago:
            last = (today - timedelta(period.until_days_ago)).year - 1
        return first, last


def _years(first: int, last: int | None = None) -> Stretch:
    return Stretch(Period(since=date(first, 1, 1), until=date(last or first, 12, 31)))


def _year(number: Amount) -> Stretch | None:
    is_year = number.is_point and number.figure % 1 == 0 and _FIRST_YEAR <= number.figure <= _LAST_YEAR
    return _years(int(number.figure)) if is_year else None


def _months(year: int, month: int, count: int = 1, in_years: bool = False) -> Stretch:
    next_year, next_month = divmod(year * 12 + month + count - 1, 12)
    until = date(next_year, next_month + 1, 1) - _DAY
    return Stretch(Period(since=date(year, month, 1), until=until), in_years)


def _one_day(day: date) -> Stretch:
    return Stretch(Period(since=day, until=day), in_years=False)


def _year_of(stretch: Stretch) -> int:
    since, until = stretch.period.since, stretch.period.until
    if not (since and until and since.year == until.year):
        raise ValueError("not one year")
    return since.year


def _part(stretch: Stretch, start: float, end: float) -> Stretch | None:
    """The early, middle or late part of a decade or a year."""
    since, until = stretch.period.since, stretch.period.until
    if not (since and until):
        return None
    if since.year == until.year:
        return _months(since.year, 1 + round(12 * start), round(12 * (end - start)), in_years=True)
    length = until.year - since.year + 1
    return _years(since.year + round(length * start), since.year + round(length * end) - 1)


def _days_of(stretch: Stretch, days: Amount, at_end: bool) -> Stretch | None:
    """ "The last three months of 2022"."""
    since, until = stretch.period.since, stretch.period.until
    if not (since and until):
        return None
    length = timedelta(days.figure - 1)
    period = (
        Period(since=until - length, until=until) if at_end else Period(since=since, until=since + length)
    )
    return Stretch(period, days.figure > _YEAR_DAYS)


def _through(first: Stretch, second: Stretch) -> Stretch | None:
    days = [first.period.since, first.period.until, second.period.since, second.period.until]
    known = [day for day in days if day]
    if len(known) < len(days):
        return None
    return Stretch(Period(since=min(known), until=max(known)), first.in_years or second.in_years)


def _to_short_year(first: Stretch, number: Amount) -> Stretch | None:
    """ "2010-15"."""
    year = _year_of(first)
    ahead = (int(number.figure) - year) % 100
    return _years(year, year + ahead) if number.figure < 100 and 0 < ahead <= 30 else None


def _and_next_year(first: Stretch, number: Amount) -> Stretch | None:
    """ "1983, 84 or 85". A figure with no such neighbour is more likely a size."""
    start, end = first.period.since, first.period.until
    is_next = start and end and (end.year + 1) % 100 == number.figure and number.figure > _LARGEST_USUAL_SIZE
    return _years(start.year, end.year + 1) if is_next and start and end else None


def since(stretch: Stretch) -> Stretch:
    period = stretch.period
    return stretch._replace(period=Period(since=period.since, last_days=period.last_days))


def _until(stretch: Stretch) -> Stretch:
    return stretch._replace(period=Period(until=stretch.period.until))


def after(stretch: Stretch) -> Stretch:
    period = stretch.period
    start = period.until and period.until + _DAY
    return stretch._replace(period=Period(since=start, last_days=period.until_days_ago))


def _before(stretch: Stretch) -> Stretch:
    period = stretch.period
    end = period.since and period.since - _DAY
    return stretch._replace(period=Period(until=end, until_days_ago=period.last_days))


def _both(first: Stretch, second: Stretch) -> Stretch | None:
    """ "After 2000 but before 2010"."""
    ends = [stretch.period.model_dump(exclude_none=True) for stretch in (first, second)]
    starts = [bool({"since", "last_days"} & set(end)) for end in ends]
    if len(ends[0]) > 1 or len(ends[1]) > 1 or starts[0] == starts[1]:
        return None
    return Stretch(Period(**ends[0], **ends[1]), first.in_years or second.in_years)


def last_days(days: float) -> Stretch:
    return Stretch(Period(last_days=round(days)), in_years=days >= _YEAR_DAYS)


def ago(days: Amount) -> Stretch:
    most, least = (round(end) if end else None for end in (days.high, days.low))
    period = Period(last_days=most, until_days_ago=least)
    return Stretch(period, in_years=days.figure >= _YEAR_DAYS)


class _Calendar(NamedTuple):
    """The readings that depend on the day."""

    today: date

    def century(self, short: int) -> int:
        return short if short > 99 else short + (2000 if 2000 + short <= self.today.year else 1900)

    def in_passing(self, year: Amount | int) -> Amount:
        return point(self.century(year if isinstance(year, int) else int(year.figure)))

    def decade(self, start: int) -> Stretch:
        first = self.century(start)
        if first < _FIRST_YEAR:
            raise ValueError("no decade of recorded music")
        return _years(first, first + (99 if first == _FIRST_YEAR else 9))

    def begun(self, month: int, count: int = 1) -> Stretch:
        """The latest such month or season that has begun."""
        return _months(self.today.year - (month > self.today.month), month, count)

    def ended(self, month: int, count: int = 1) -> Stretch:
        """The latest that is over."""
        stretches = (_months(self.today.year - back, month, count) for back in range(3))
        return next(each for each in stretches if each.period.until and each.period.until < self.today)

    def latest_day(self, month: int, day: Amount | int) -> Stretch:
        days = (_dated(month, day, _years(self.today.year - back)) for back in range(2))
        return next(each for each in days if each.period.since and each.period.since <= self.today)

    def month_back(self, count: int) -> Stretch:
        year, month = divmod(self.today.year * 12 + self.today.month - 1 - count, 12)
        return _months(year, month + 1)

    def ago(self, days: Amount) -> Stretch:
        if not days.is_point:
            return ago(days)
        count = round(days.figure / days.scale)
        if days.scale == _YEAR_DAYS:
            return _years(self.today.year - count)
        if days.scale == LATELY_DAYS:
            return self.month_back(count)
        middle = self.today - timedelta(days.figure)
        return _through(*(_one_day(middle + way * timedelta(days.scale // 2)) for way in (-1, 1))) or ago(
            days
        )

    def month_range(self, first: int, last: int, year: Stretch | None = None) -> Stretch:
        count = (last - first) % 12 + 1
        return _months(_year_of(year) - (last < first), first, count) if year else self.begun(first, count)


def _dated(month: int, day: Amount | int, year: Stretch) -> Stretch:
    return _one_day(date(_year_of(year), month, day if isinstance(day, int) else int(day.figure)))


def _days_of_a_year(
    month: int, day: Amount | int, last_month: int, last_day: Amount | int, year: Stretch
) -> Stretch | None:
    return _through(_dated(month, day, year), _dated(last_month, last_day, year))


def _slashed(first: Amount, second: Amount, year: Stretch) -> Stretch | None:
    """Day and month are told apart only where one of them cannot be a month."""
    month, day = sorted((first.figure, second.figure))
    return _dated(int(month), int(day), year) if day > 12 or day == month else None


@lru_cache(maxsize=1)
def years(today: date) -> Table:
    calendar = _Calendar(today)
    decade = today.year // 10 * 10
    return Table(
        "Years and decades",
        Row("<for NUM", "ASIDE", lambda number: number.figure in (today.year, today.year + 1) or None),
        Row(
            "NUM !SONGS|times|plays; <from|in|since|before|after|pre|post|to|and|-|year|of|than NUM >SONGS",
            "DATE",
            _year,
        ),
        Row("born|graduated|married|met|class in|of? NUM|SHORTYEAR", "PASTYEAR", calendar.in_passing),
        Row("NUM >SONGS", "DATE", lambda number: _year(number) if number.figure % 100 else None),
        Row("<over|under DECADE", "ASIDE", lambda age: age < 100 or None),
        Row("<happy|goodbye|hello|bye NUM", "ASIDE", lambda number: bool(_year(number)) or None),
        Row("<pre|post NUM", "DATE", lambda short: _years(calendar.century(int(short.figure)))),
        Row("SHORTYEAR", "DATE", lambda short: _years(calendar.century(short))),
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
        Row("DAY", "DATE", lambda text: _one_day(date.fromisoformat(text))),
        Row("last year or|and the year before", "DATE", _years(today.year - 2, today.year - 1)),
        Row("this|current year", "DATE", _years(today.year)),
        Row("<!the last calendar? year|years|yr|yrs", "DATE", _years(today.year - 1)),
        Row("the? year before last", "DATE", _years(today.year - 2)),
        Row("this time last year", "DATE", calendar.month_back(12)),
        Row(
            "last|past NUM calendar years",
            "DATE",
            lambda number: _years(today.year - int(number.figure), today.year - 1),
        ),
        Row("this|current decade", "DATE", _years(decade, decade + 9)),
        Row("this|21st century|millennium", "DATE", since(_years(2000))),
        Row("last|previous century|millennium", "DATE", _until(_years(1999))),
        Row("NTH century", "DATE", lambda nth: _years(nth * 100 - 100, nth * 100 - 1)),
        Row("the millennium", "DATE", _years(2000)),
    )


@lru_cache(maxsize=1)
def dates(today: date) -> Table:
    calendar = _Calendar(today)
    cue = "<in|since|during|from|before|after|until|over|between|and|to"
    return Table(
        "Months, seasons and recent days",
        Row("MONTH of|,? DATE", "DATE", lambda month, year: _months(_year_of(year), month, 1, True)),
        Row("SEASON of? DATE", "DATE", lambda month, year: _months(_year_of(year), month, 3, True)),
        Row("MONTH NUM|NTH ,? DATE", "DATE", _dated),
        Row("NUM|NTH of? MONTH DATE", "DATE", lambda day, month, year: _dated(month, day, year)),
        Row("MONTH NUM|NTH THROUGH|and MONTH NUM|NTH ,? DATE", "DATE", _days_of_a_year),
        Row(
            "<since|before|after|until|from|on MONTH NUM|NTH !DATE|,_DATE|SONGS|THROUGH|and_MONTH",
            "DATE",
            calendar.latest_day,
        ),
        Row("the? NUM|NTH of MONTH !DATE", "DATE", lambda day, month: calendar.latest_day(month, day)),
        Row("the? first of MONTH !DATE", "DATE", lambda month: calendar.latest_day(month, 1)),
        Row("the? first of MONTH DATE", "DATE", lambda month, year: _dated(month, 1, year)),
        Row(
            "between|from? NUM|NTH of? MONTH THROUGH|and NUM|NTH of? MONTH DATE",
            "DATE",
            lambda day, month, last_day, last_month, year: _days_of_a_year(
                month, day, last_month, last_day, year
            ),
        ),
        Row("NUM / NUM / DATE", "DATE", _slashed),
        Row("MONTH THROUGH MONTH of? DATE?; between MONTH and MONTH of? DATE?", "DATE", calendar.month_range),
        Row(f"{cue} MONTH; this MONTH; the? start|beginning of MONTH !DATE", "DATE", calendar.begun),
        Row(f"{cue} the? SEASON !of_DATE|DATE; this SEASON", "DATE", lambda month: calendar.begun(month, 3)),
        Row("<since|before|after|until|on HOLIDAY", "DATE", lambda day: calendar.latest_day(*day)),
        Row(
            "<since|before|after|until|on|between|and|from|to HOLIDAY DATE",
            "DATE",
            lambda day, year: _dated(day[0], day[1], year),
        ),
        Row(
            "between|from HOLIDAY and|THROUGH HOLIDAY",
            "DATE",
            lambda *days: _through(*(calendar.latest_day(*day) for day in days)),
        ),
        Row("last|this_past MONTH", "DATE", calendar.ended),
        Row("last|this_past SEASON", "DATE", lambda month: calendar.ended(month, 3)),
        Row(
            "the? previous calendar? year|years; the year that? just gone|ended",
            "DATE",
            _years(today.year - 1),
        ),
        Row("this month", "DATE", calendar.month_back(0)),
        Row("<!the last month", "DATE", calendar.month_back(1)),
        Row("this|last week !of", "DATE", last_days(7)),
        Row("yesterday", "DATE", _one_day(today - _DAY)),
        Row("<played|heard|added|liked|saved|to today", "DATE", _one_day(today)),
        Row(
            "in|within|over|during? the|this|these? last|past|previous|preceding DAYS; "
            "within DAYS of today|now; "
            "DAYS ago or less|sooner|later; between DAYS ago and today|now",
            "DATE",
            lambda days: last_days(days.figure),
        ),
        Row("in|within|over|during? the_last|the_past|this_past|past CALENDARUNIT", "DATE", last_days),
        Row(
            "lately|of_late|these_days; <!most|least recently !ADDED|played_first; in|for weeks",
            "DATE",
            last_days(LATELY_DAYS),
        ),
        Row(
            "in|for a long? while|bit|minute|time !of; in|for months|awhile", "DATE", last_days(_A_WHILE_DAYS)
        ),
        Row("in|for ages|forever|years", "DATE", last_days(_AGES_DAYS)._replace(in_years=False)),
        Row("ages|years|long|a_long_time ago", "DATE", Stretch(Period(until_days_ago=2 * _AGES_DAYS), False)),
        Row(
            "early -|the? DATE; <!since|before|by|between the start|beginning of the? DATE",
            "DATE",
            lambda whole: _part(whole, 0, 0.4),
        ),
        Row("mid|middle_of -|the? DATE", "DATE", lambda whole: _part(whole, 0.3, 0.7)),
        Row(
            "late -|the? DATE; <!by the end of the? DATE; <!the end of the? DATE",
            "DATE",
            lambda whole: _part(whole, 0.7, 1),
        ),
        Row("early to|/|-? mid DATE", "DATE", lambda whole: _part(whole, 0, 0.7)),
        Row("mid to|/|-? late DATE", "DATE", lambda whole: _part(whole, 0.4, 1)),
        Row("in? the? first DAYS of DATE", "DATE", lambda days, whole: _days_of(whole, days, at_end=False)),
        Row(
            "in? the? last|final DAYS of DATE", "DATE", lambda days, whole: _days_of(whole, days, at_end=True)
        ),
        Row("first half of the? DATE", "DATE", lambda whole: _part(whole, 0, 0.5)),
        Row("second|last|latter|back half of the? DATE", "DATE", lambda whole: _part(whole, 0.5, 1)),
    )


@lru_cache(maxsize=1)
def ranges(today: date) -> Table:
    return Table(
        "Stretches of time",
        Row(
            "DATE THROUGH the? year? DATE; between the? year? DATE and|THROUGH the? year|end_of? DATE",
            "DATE",
            _through,
        ),
        Row("<during|in|from the year DATE", "DATE", lambda year: year),
        Row("before|older|earlier *** ( DATE )", "DATE", _before),
        Row("after|newer|younger *** ( DATE )", "DATE", after),
        Row("since *** ( DATE )", "DATE", since),
        Row("DATE THROUGH NUM !SONGS", "DATE", _to_short_year),
        Row("DATE ,|/|or|and NUM >END|/|or|and|only", "DATE", _and_next_year),
        Row(
            "between? DATE THROUGH|and? the? present|present_day !them|it; "
            "between? the_start_of? DATE THROUGH|and now|today|date; "
            "since|starting|starting_from|starting_in|>=|on_or_after|in_or_after the? start_of|beginning_of? "
            "DATE; "
            "no|not earlier|older than the? DATE; DATE and everything since|after; "
            "min|minimum|earliest|oldest allowed? release? year|release allowed? is|:? DATE; "
            "DATE is the earliest|oldest|min; NOT go back? further back? than DATE; back as far as DATE; "
            "DATE releases? or|and "
            "later|newer|after|since|up|beyond|above|onward|onwards|on|more_recent|younger "
            "!DATE; "
            "DATE onward|onwards|forward|at_the_earliest|at_the_oldest; "
            "DATE +|on >END|only|and|SORT|MUSIC|please|no|TIME|COUNT|releases|is",
            "DATE",
            since,
        ),
        Row(
            "after|post|past|beyond|subsequent_to|>|newer_than|newer_then|younger_than|later_than|"
            "more_recent_than -? the? "
            "year? DATE",
            "DATE",
            after,
        ),
        Row(
            "before|pre|<|older_than|older_then|antes_of|earlier_than|prior_to|predates|predate -? the? "
            "year? DATE; when DATE began|started; by|before the? start|beginning of DATE",
            "DATE",
            _before,
        ),
        Row(
            "<!all until|till|up_to|up_until|through|up_through|<=|on_or_before|in_or_before and_including? "
            "the? "
            "DATE; "
            "max|maximum|latest|newest allowed? release? year|release allowed? is|:? DATE; "
            "stop|stops at DATE; "
            "DATE is the latest|newest|max|cutoff; DATE backwards; by the? end of DATE; "
            "no|not later|newer than the? DATE; "
            "DATE or|and earlier|older|before|prior|below|back|under !DATE|NUM|TIME; "
            "DATE at_the_latest|at_the_newest; DATE max >END",
            "DATE",
            _until,
        ),
    )


@lru_cache(maxsize=1)
def ages(today: date) -> Table:
    calendar = _Calendar(today)
    return Table(
        "Ages",
        Row("DAYS ago|back", "DATE", calendar.ago),
        Row(
            "<!be|is|singer|singers|artist|artists DAYS old|or_older",
            "DATE",
            lambda days: None if days.is_point else ago(days),
        ),
        Row("older than DAYS", "DATE", lambda days: _before(last_days(days.figure))),
        Row("newer than DAYS", "DATE", lambda days: last_days(days.figure)),
        Row("DATE ,? and|but? DATE; <!ADDED|PLAYED DATE ,? and|but? RELEASED DATE", "DATE", _both),
        Row(
            "DATE ,? and|but? not|nothing DATE", "DATE", lambda first, second: _both(first, _opposite(second))
        ),
    )


def _opposite(stretch: Stretch) -> Stretch:
    if stretch.period.since and stretch.period.until:
        raise ValueError("a closed stretch has two outsides")
    return after(stretch) if stretch.period.until else _before(stretch)
