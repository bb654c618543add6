"""Telling the story around a request from the request: "my coach plays nothing but Queen, so no Queen".

What is said in a story gives way to what is asked for, and its figures and strict words are not rules.
"""

from bisect import bisect
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations, dropwhile, groupby

from mixwright.request.grammar.amounts import LONG_SONG_SECONDS
from mixwright.request.grammar.subjects import PROPER_NAMES, Subject
from mixwright.request.grammar.wishes import Wish
from mixwright.request.meaning.ledger import Ledger, size_in, topic
from mixwright.request.meaning.sizes import seconds_of
from mixwright.request.patterns import ends, has
from mixwright.request.tokens import WORD, Item
from mixwright.request.vocabulary import listed
from mixwright.request.words import is_grammar
from mixwright.spec.filters import Range

_HABITS = ("liked", "new", "plays", "skips", "top", "last_played")
_FIRM = ("WISH", "SUBJECT", "COUNT", "TIME", "LIMIT", "ORDER", "VARIETY", "OFEACH", "THEIRS")
_FONDNESS = "like|likes|love|loves|adore|adores"
_UNDOING = "forget|scratch|him|her|them|that_decade|that_era"
"""A ban that points back at the very thing was meant to undo it."""
_WORDY = 3
_DECADE = 9


def clauses(items: Sequence[Item]) -> Iterator[list[Item]]:
    return (
        list(run)
        for is_break, run in groupby(items, lambda item: item.text in listed("breaks"))
        if not is_break
    )


def told(items: Sequence[Item]) -> set[tuple[int, int]]:
    """The spans of the items that are part of a story."""
    spans: set[tuple[int, int]] = set()
    is_story = False
    for clause in clauses(items):
        is_story = _is_story(clause, goes_on=is_story)
        spans.update((item.start, item.end) for item in clause if is_story)
    return spans


def _is_story(clause: list[Item], goes_on: bool) -> bool:
    opening = list(dropwhile(lambda item: item.text in listed("openers"), clause))
    if (
        not opening
        or (_is_firm(opening[0]) and not has("this|last year", opening[:1]))
        or any(item.kind == "SUBJECT" and item.value.field == "top" for item in opening[:2])
        or ends("BIDDING|MUSIC|NUM_of|NO|ONLY|SORT|EACH|whatever|what|all|every", opening, 0)
    ):
        return False
    if clause[-1].text == "only" or any(ends("ASKING", clause, at) for at in range(len(clause))):
        return False
    topical = sum(_is_topical(item) or (item.kind == "SUBJECT" and item.value.tags != []) for item in clause)
    # In "some Dylan I've never played", the "I've" only opens a description.
    tellers = [
        item for at, item in enumerate(clause) if not ends("<SUBJECT|WISH|likes i|ive SUBJECT", clause, at)
    ]
    if any(item.text in listed("narrators") for item in tellers) or has(
        "<!from|of|in|the|MUSIC this|last year", clause
    ):
        return bool(topical) or not any(map(_is_firm, clause))
    return topical >= (1 if goes_on else _WORDY) and not has("ABOUTMUSIC", clause)


def _is_topical(item: Item) -> bool:
    if item.kind == "SUBJECT":
        return not item.value.loosely
    if item.kind == "ASIDE":
        return True
    return item.kind == WORD and bool(item.typed) and not is_grammar(item.text)


def _is_firm(item: Item) -> bool:
    return item.kind in _FIRM and not _is_topical(item)


def drop_background(ledger: Ledger, story: set[tuple[int, int]], items: list[Item]) -> Iterator[Item]:
    """Yields what was dropped with nothing in its place, since the listener should be told of that."""
    stated = [item for item in ledger.kept if (item.start, item.end) not in story]
    is_pointed_at = has("NUM|all|TENS|TEEN|DIGIT SONGS? of those", items)
    for item in [item for item in ledger.kept if (item.start, item.end) in story]:
        if any(_gives_way(item, other) for other in stated):
            ledger.drop(item)
        elif stated and _is_in_passing(item, stated) and not is_pointed_at:
            ledger.drop(item)
            yield item


def drop_contradicted(ledger: Ledger, items: list[Item], story: set[tuple[int, int]]) -> None:
    """ "My coach plays nothing but Queen. No Queen": the sentence with the story gives way."""
    stops = [item.start for item in items if item.text == "."]
    wordy = Counter(bisect(stops, item.start) for item in items if _is_topical(item))
    telling = {bisect(stops, start) for start, _ in story} | {
        sentence for sentence in wordy if wordy[sentence] > 1
    }
    for said, asked in combinations(ledger.wishes("ban", "only", "mention", "include"), 2):
        sentence = bisect(stops, said.start)
        is_told = (sentence in telling and sentence < bisect(stops, asked.start)) or has(_FONDNESS, [said])
        is_undone = (
            has(_UNDOING, [asked]) and not has("none of them", [asked]) and not has("OFTHEIRS", [asked])
        )
        if _contradict(said.value, asked.value) and (is_told or is_undone):
            ledger.drop(said)


def _contradict(said: Wish, asked: Wish) -> bool:
    filters = [{leaf.filter for leaf in wish.subject.leaves()} - {None} for wish in (said, asked)]
    is_opposed = (said.role == "ban") != (asked.role == "ban")
    return (
        is_opposed and not filters[0].isdisjoint(filters[1])
    ) or said.subject.field == asked.subject.field == "explicit"


def _gives_way(said: Item, asked: Item) -> bool:
    size, asked_size = size_in(said), size_in(asked)
    if size and asked_size and (asked_size.is_point or seconds_of(asked_size) > seconds_of(size) / 2):
        return size.kind in ("COUNT", asked_size.kind) and (
            said.kind != "WISH" or not said.value.subject.loosely
        )
    if size and asked.kind == "WISH":
        return size.kind == "COUNT" and asked.value.subject.field == "top"
    if not said.kind == asked.kind == "WISH":
        return said.kind == asked.kind == "ORDER"
    one, other = said.value.subject, asked.value.subject
    if one.field not in PROPER_NAMES:
        is_same_place = said.value.positions == asked.value.positions
        return (
            is_same_place
            and one.field == other.field
            and (one.field not in ("genre", "vibe") or one == other)
        )
    is_confined = (
        one.field == other.field
        and said.value.role == "mention"
        and (asked_size or asked.value.role == "only")
    )
    return not asked.value.each and (bool(is_confined) or set(one.leaves()) <= set(other.leaves()))


def _is_in_passing(item: Item, stated: list[Item]) -> bool:
    """Facts that come up in any story: a year, what was played, how long something took."""
    if item.kind == "TIME":
        counts = [size.figure for size in map(size_in, stated) if size and size.kind == "COUNT" and size.high]
        return bool(counts) and item.value.figure > max(counts) * LONG_SONG_SECONDS
    if (
        item.kind != "WISH"
        or item.value.role not in ("mention", "include", "every", "only")
        or has("only|but|strictly|exclusively", [item])
    ):
        return False
    subject: Subject = item.value.subject
    if item.value.role in ("every", "only") and subject.field in ("genre", "category"):
        return True
    if subject.field == "title":
        return subject.absent
    if isinstance(years := subject.loosely, Range) and years.field == "year":
        is_decade = years.min and years.max and years.max - years.min >= _DECADE
        is_bound = not (years.min and years.max) and not has("since|after|before|until", [item])
        return not (
            is_decade or is_bound or ends("RELEASED", list(item.tokens()), 0) or has("releases", [item])
        )
    if subject.field == "top":
        return getattr(subject.filter, "n", 0) == 1 or any(topic(each) == "top" for each in stated)
    return subject.field in _HABITS
