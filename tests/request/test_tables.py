import re
from functools import cache
from inspect import signature

from mixwright.request.editing.axes import AXES
from mixwright.request.editing.places import PLACES
from mixwright.request.editing.spotting import EDITS
from mixwright.request.editing.standing_rows import STANDING
from mixwright.request.grammar.parsing import SCOPE_TABLES, figure_tables, rule_tables
from mixwright.request.vocabulary import classes, wordings
from scripts.write_wordings import NOW, PAGE, page

MADE_BY_CODE = {"CLOCK", "DAY", "DECADE", "SHORTYEAR"}
TABLES = (*figure_tables(NOW.date()), *rule_tables(NOW.date()), *SCOPE_TABLES, PLACES, AXES, EDITS, STANDING)
ROWS = [row for table in TABLES for row in table.rows]


def test_the_wordings_page_is_up_to_date():
    assert PAGE.read_text("utf-8") == page(), "Run: python scripts/write_wordings.py"


def test_every_name_in_a_pattern_is_a_class_or_a_kind():
    patterns = [row.pattern for row in ROWS] + [each.pattern for name in classes() for each in wordings(name)]
    kinds = {row.kind for row in ROWS} | MADE_BY_CODE
    assert set(re.findall("[A-Z]+", " ".join(patterns))) <= kinds | set(classes())
    assert not kinds & set(classes())


def sums(choices):
    totals = {0}
    for counts in choices:
        totals = {total + count for total in totals for count in counts}
    return totals


@cache
def values_of(symbol):
    if symbol in classes():
        return {len(each.values) + count for each in wordings(symbol) for count in value_counts(each.pattern)}
    return {int(symbol.isupper() and symbol not in ("THOSE", "UPTO"))}


def value_counts(pattern):
    """How many values a match can hand to its action."""
    taken = [slot for slot in pattern.split() if not re.match("[<>!][^|=]", slot)]
    return sums(
        {count for option in slot.rstrip("?").split("|") for count in sums(map(values_of, option.split("_")))}
        | ({0} if slot.endswith("?") else set())
        for slot in taken
    )


def takes(action, count):
    try:
        signature(action).bind(*range(count))
    except TypeError:
        return False
    except ValueError:  # A built-in such as int has no signature.
        return count == 1
    return True


def test_every_action_takes_the_values_that_its_pattern_can_give():
    misfits = [
        (pattern, count)
        for row in ROWS
        for pattern in (row.pattern.split(";") if callable(row.action) else ())
        for count in value_counts(pattern)
        if not takes(row.action, count)
    ]
    assert misfits == []
