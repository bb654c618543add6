from typing import get_args

from hypothesis import given, settings
from hypothesis import strategies as st

from mixwright.llm.crosscheck import CrossCheck
from mixwright.llm.draft import Condition, Demand, Draft, Kind, Tag, Target
from mixwright.request.reader import read
from mixwright.spec.fields import FIELDS
from mixwright.spec.model import Feature
from tests.builders import NOW, library_of
from tests.llm.scripts import ARTISTS, listener_tracks

LIBRARY = library_of(listener_tracks())
WORDS = "an hour, no quenby haloran, max 2 per artist, only songs with a saxophone solo"
GRAMMAR = read(WORDS, LIBRARY, NOW)

quotes = st.sampled_from([WORDS, *WORDS.split(", "), "quenby haloran", "solo", "", "never said"])
figures = st.none() | st.sampled_from([-1, 0, 0.5, 1, 2, 60, 1e300])
days = st.none() | st.integers(-2, 10**6)
conditions = st.builds(
    Condition,
    field=st.sampled_from(list(FIELDS)),
    names=st.lists(quotes | st.just("live"), max_size=2).map(tuple),
    **dict.fromkeys(("min", "max"), figures),
    **dict.fromkeys(("since", "until"), st.none() | st.dates()),
    **dict.fromkeys(("days", "top"), days),
    negate=st.booleans(),
)
demands = st.builds(
    Demand,
    kind=st.sampled_from(get_args(Kind)),
    words=quotes,
    where=st.lists(conditions, max_size=2).map(tuple),
    any=st.booleans(),
    **dict.fromkeys(("n", "min", "max"), figures),
)
numbers = st.floats(-2, 300)
drafts = st.builds(
    Draft,
    in_english=st.booleans(),
    rules=st.lists(demands, max_size=3).map(tuple),
    tags=st.lists(st.builds(Tag, tag=quotes, weight=numbers), max_size=2).map(tuple),
    targets=st.lists(
        st.builds(Target, feature=st.sampled_from(get_args(Feature)), value=numbers), max_size=2
    ).map(tuple),
    arc=st.lists(numbers, max_size=3).map(tuple),
    **dict.fromkeys(("uncheckable", "asides", "like", "unlike"), st.lists(quotes, max_size=2).map(tuple)),
)


@settings(max_examples=200)
@given(drafts)
def test_no_draft_takes_anything_from_an_english_reading_or_learns_a_name(draft):
    checked = CrossCheck(WORDS, GRAMMAR, draft, LIBRARY, NOW)
    reading = checked.reading()
    assert (len(GRAMMAR.spec.rules), len(GRAMMAR.unread)) == (3, 1)
    assert set(GRAMMAR.spec.rules) <= set(reading.spec.rules)
    assert set(GRAMMAR.unread) <= set(reading.unread)
    assert ARTISTS[0] not in (checked.objection or "")
