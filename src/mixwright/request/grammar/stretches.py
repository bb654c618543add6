"""Stretches of time, and the arithmetic on them that the rows of `periods` need."""

from datetime import date, timedelta
from typing import NamedTuple

from mixwright.request.grammar.amounts import Amount, point
from mixwright.spec.filters import Period

LATELY_DAYS = 30
_YEAR_DAYS = 365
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


def whole_years(first: int, last: int | None = None) -> Stretch:
    return Stretch(Period(since=date(first, 1, 1), until=date(last or first, 12, 31)))


def one_year(number: Amount) -> Stretch | None:
    is_year = number.is_point and number.figure % 1 == 0 and _FIRST_YEAR <= number.figure <= _LAST_YEAR
    return whole_years(int(number.figure)) if is_year else None


def months(year: int, month: int, count: int = 1, in_years: bool = False) -> Stretch:
    next_year, next_month = divmod(year * 12 + month + count - 1, 12)
    until = date(next_year, next_month + 1, 1) - _DAY
    return Stretch(Period(since=date(year, month, 1), until=until), in_years)


def one_day(day: date) -> Stretch:
    return Stretch(Period(since=day, until=day), in_years=False)


def last_hours(time: Amount) -> Stretch | None:
    """ "The last 48 hours", though "the last 2 hours" are the end of a playlist."""
    days, rest = divmod(time.figure, _DAY.total_seconds())
    return None if rest else last_days(days)


def year_of(stretch: Stretch) -> int:
    since, until = stretch.period.since, stretch.period.until
    if not (since and until and since.year == until.year):
        raise ValueError("not one year")
    return since.year


def part(stretch: Stretch, start: float, end: float) -> Stretch | None:
    """The early, middle or late part of a decade, a year or less."""
    since, until = stretch.period.since, stretch.period.until
    if not (since and until):
        return None
    if (days := (until - since).days) < _YEAR_DAYS - 1:
        first, last = (since + round(days * share) * _DAY for share in (start, end))
        return stretch._replace(period=Period(since=first, until=last))
    if since.year == until.year:
        return months(since.year, 1 + round(12 * start), round(12 * (end - start)), in_years=True)
    length = until.year - since.year + 1
    return whole_years(since.year + round(length * start), since.year + round(length * end) - 1)


def days_of(stretch: Stretch, days: Amount, at_end: bool) -> Stretch | None:
    """ "The last three months of 2022"."""
    since, until = stretch.period.since, stretch.period.until
    if not (since and until):
        return None
    length = timedelta(days.figure - 1)
    period = (
        Period(since=until - length, until=until) if at_end else Period(since=since, until=since + length)
    )
    return Stretch(period, days.figure > _YEAR_DAYS)


def through(first: Stretch, second: Stretch) -> Stretch | None:
    days = [first.period.since, first.period.until, second.period.since, second.period.until]
    known = [day for day in days if day]
    if len(known) < len(days):
        return None
    return Stretch(Period(since=min(known), until=max(known)), first.in_years or second.in_years)


def to_short_year(first: Stretch, number: Amount) -> Stretch | None:
    """ "2010-15"."""
    year = year_of(first)
    ahead = (int(number.figure) - year) % 100
    return whole_years(year, year + ahead) if number.figure < 100 and 0 < ahead <= 30 else None


def of_last_century(first: Amount, last: Amount) -> Stretch | None:
    """ "From 94 to 98"."""
    is_years = _LARGEST_USUAL_SIZE < first.figure < last.figure < 100
    return whole_years(1900 + int(first.figure), 1900 + int(last.figure)) if is_years else None


def and_next_year(first: Stretch, number: Amount) -> Stretch | None:
    """ "1983, 84 or 85". A figure with no such neighbour is more likely a size."""
    start, end = first.period.since, first.period.until
    is_next = start and end and (end.year + 1) % 100 == number.figure and number.figure > _LARGEST_USUAL_SIZE
    return whole_years(start.year, end.year + 1) if is_next and start and end else None


def since(stretch: Stretch) -> Stretch:
    period = stretch.period
    return stretch._replace(period=Period(since=period.since, last_days=period.last_days))


def until(stretch: Stretch) -> Stretch:
    return stretch._replace(period=Period(until=stretch.period.until))


def after(stretch: Stretch) -> Stretch:
    period = stretch.period
    start = period.until and period.until + _DAY
    return stretch._replace(period=Period(since=start, last_days=period.until_days_ago))


def before(stretch: Stretch) -> Stretch:
    period = stretch.period
    end = period.since and period.since - _DAY
    return stretch._replace(period=Period(until=end, until_days_ago=period.last_days))


def both(first: Stretch, second: Stretch) -> Stretch | None:
    """ "After 2000 but before 2010"."""
    ends = [stretch.period.model_dump(exclude_none=True) for stretch in (first, second)]
    starts = [bool({"since", "last_days"} & set(end)) for end in ends]
    if len(ends[0]) > 1 or len(ends[1]) > 1 or starts[0] == starts[1]:
        return None
    return Stretch(Period(**ends[0], **ends[1]), first.in_years or second.in_years)


def with_its_end(stretch: Stretch, end: Stretch) -> Stretch | None:
    """ "After 2020, including 2020"."""
    since, until = stretch.period.since, stretch.period.until
    if since and not until:
        return stretch._replace(period=Period(since=min(since, end.period.since or since)))
    if until and not since:
        return stretch._replace(period=Period(until=max(until, end.period.until or until)))
    return None


def last_days(days: float) -> Stretch:
    return Stretch(Period(last_days=round(days)), in_years=days >= _YEAR_DAYS)


def ago(days: Amount) -> Stretch:
    most, least = (round(end) if end else None for end in (days.high, days.low))
    period = Period(last_days=most, until_days_ago=least)
    return Stretch(period, in_years=days.figure >= _YEAR_DAYS)


class Calendar(NamedTuple):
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
        return whole_years(first, first + (99 if first == _FIRST_YEAR else 9))

    def begun(self, month: int, count: int = 1) -> Stretch:
        """The latest such month or season that has begun."""
        return months(self.today.year - (month > self.today.month), month, count)

    def ended(self, month: int, count: int = 1) -> Stretch:
        """The latest that is over."""
        stretches = (months(self.today.year - back, month, count) for back in range(3))
        return next(each for each in stretches if each.period.until and each.period.until < self.today)

    def latest_day(self, month: int, day: Amount | int) -> Stretch:
        days = (dated(month, day, whole_years(self.today.year - back)) for back in range(2))
        return next(each for each in days if each.period.since and each.period.since <= self.today)

    def weekdays(self, first: int, count: int = 1) -> Stretch:
        """The latest that began before today. Monday is 0."""
        start = self.today - timedelta((self.today.weekday() - first - 1) % 7 + 1)
        return Stretch(Period(since=start, until=start + (count - 1) * _DAY), in_years=False)

    def latest_days(
        self, month: int, day: Amount | int, last_month: int, last_day: Amount | int
    ) -> Stretch | None:
        return through(self.latest_day(month, day), self.latest_day(last_month, last_day))

    def days_of_a_month(self, month: int, days: Amount) -> Stretch | None:
        """ "December 20 to 31"."""
        is_range = days.low and days.high and not days.is_point
        return self.latest_days(month, days, month, int(days.high or 0)) if is_range else None

    def holidays(self) -> Stretch:
        """The latest two weeks around Christmas."""
        start = self.latest_day(12, 20).period.since
        return Stretch(Period(since=start, until=start and start + 13 * _DAY), in_years=False)

    def month_back(self, count: int) -> Stretch:
        year, month = divmod(self.today.year * 12 + self.today.month - 1 - count, 12)
        return months(year, month + 1)

    def ago(self, days: Amount) -> Stretch:
        if not days.is_point:
            return ago(days)
        count = round(days.figure / days.scale)
        if days.scale == _YEAR_DAYS:
            return whole_years(self.today.year - count)
        if days.scale == LATELY_DAYS:
            return self.month_back(count)
        middle = self.today - timedelta(days.figure)
        return through(*(one_day(middle + way * timedelta(days.scale // 2)) for way in (-1, 1))) or ago(days)

    def month_range(self, first: int, last: int, year: Stretch | None = None) -> Stretch:
        count = (last - first) % 12 + 1
        return months(year_of(year) - (last < first), first, count) if year else self.begun(first, count)


def dated(month: int, day: Amount | int, year: Stretch) -> Stretch:
    """The day may be a range: "1 to 15 September"."""
    ends = (day, day) if isinstance(day, int) else (day.figure, day.high or day.figure)
    first, last = (date(year_of(year), month, int(end)) for end in ends)
    return Stretch(Period(since=first, until=last), in_years=False)


def days_of_a_year(
    month: int, day: Amount | int, last_month: int, last_day: Amount | int, year: Stretch
) -> Stretch | None:
    return through(dated(month, day, year), dated(last_month, last_day, year))


def slashed(first: Amount, second: Amount, year: Stretch) -> Stretch | None:
    """Day and month are told apart only where one of them cannot be a month."""
    month, day = sorted((first.figure, second.figure))
    return dated(int(month), int(day), year) if day > 12 or day == month else None


def opposite(stretch: Stretch) -> Stretch:
    if stretch.period.since and stretch.period.until:
        raise ValueError("a closed stretch has two outsides")
    return after(stretch) if stretch.period.until else before(stretch)
