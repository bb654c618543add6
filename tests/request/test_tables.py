import re

from mixwright.request.editing.axes import AXES
from mixwright.request.editing.places import PLACES
from mixwright.request.editing.spotting import EDITS
from mixwright.request.editing.standing import STANDING
from mixwright.request.grammar.parsing import SCOPE_TABLES, figure_tables, rule_tables
from mixwright.request.vocabulary import classes, wordings
from scripts.write_wordings import NOW, PAGE, page

MADE_BY_CODE = {"CLOCK", "DAY", "DECADE", "SHORTYEAR"}


def test_the_wordings_page_is_up_to_date():
    assert PAGE.read_text("utf-8") == page(), "Run: python scripts/write_wordings.py"


def test_every_name_in_a_pattern_is_a_class_or_a_kind():
    tables = (
        *figure_tables(NOW.date()),
        *rule_tables(NOW.date()),
        *SCOPE_TABLES,
        PLACES,
        AXES,
        EDITS,
        STANDING,
    )
    rows = [row for table in tables for row in table.rows]
    patterns = [row.pattern for row in rows] + [each.pattern for name in classes() for each in wordings(name)]
    kinds = {row.kind for row in rows} | MADE_BY_CODE
    assert set(re.findall("[A-Z]+", " ".join(patterns))) <= kinds | set(classes())
    assert not kinds & set(classes())
