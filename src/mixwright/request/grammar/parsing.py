"""The order in which the tables are applied."""

from datetime import date
from itertools import pairwise

from mixwright.request.catalogue import Catalogue
from mixwright.request.grammar import (
    amounts,
    asides,
    bounds,
    caps,
    charts,
    clocks,
    conditions,
    groups,
    history,
    negations,
    numbers,
    order,
    periods,
    places,
    pointers,
    rankings,
    repairs,
    reworking,
    scope,
    shapes,
    units,
)
from mixwright.request.grammar.subjects import mood
from mixwright.request.naming.names import NameFinder
from mixwright.request.patterns import Table, ends
from mixwright.request.tokens import WORD, Item, merged, tokenise
from mixwright.request.vocabulary import listed
from mixwright.request.words import is_grammar, respell
from mixwright.taste.lexicon import is_saying, is_vibe

_LONGEST_VIBE = 4
_LONGEST_SIGNATURE = 2
_OPERATOR = "NO|ONLY|INCLUDE|LIKE|MOSTLY|MORE|LESS|FIRST|LAST|ALLOW|EVENLY|REST|TAKENOUT"
_POSTFIX = (
    "far_away|BANNED|ALLOWED|INCLUDED|LIKEAFTER|FIRSTAFTER|LASTAFTER|ONLYAFTER|WHOLEALBUM|heavy|focused"
)


def figure_tables(today: date) -> tuple[Table, ...]:
    return (
        numbers.NUMBERS,
        numbers.COMPOUNDS,
        repairs.NUMBERS,
        numbers.UNITS,
        periods.years(today),
        asides.CHATTER,
        bounds.RANGES,
        bounds.BOUNDS,
        repairs.BOUNDS,
        bounds.JOINED_BOUNDS,
        periods.dates(today),
        periods.PARTS,
        periods.ranges(today),
        periods.ages(today),
    )


def rule_tables(today: date) -> tuple[Table, ...]:
    return (
        rankings.RANKINGS,
        charts.CHARTS,
        order.ORDER,
        order.JOINED_ORDER,
        history.COUNTS,
        history.ADDED,
        history.LISTENING,
        conditions.CONDITIONS,
        conditions.releases(today),
        caps.SPACING,
        caps.CAPS,
        shapes.SHAPES,
        asides.REMARKS,
    )


SCOPE_TABLES = (groups.GROUPS, places.PLACES, scope.WISHES, negations.NEGATIONS)


def parse(words: str, catalogue: Catalogue, today: date, guesses_playlists: bool = False) -> list[Item]:
    """The request as statements, with the words that no row claimed between them."""
    tokens = [respell(token) for token in tokenise(words)]
    tokens = _without_editions(tokens)
    tokens = _without_label_colons(
        _without_sign_offs(_without_numbering(_with_spoken_marks(tokens)), catalogue)
    )
    items = amounts.figures(NameFinder(words, tokens, catalogue, guesses_playlists).items())
    for table in figure_tables(today):
        items = table.rewrite(pointers.with_dates(items) if table is periods.ranges(today) else items)
        items = clocks.spanned(items) if table is numbers.COMPOUNDS else items
    items = units.inferred(items)
    for table in rule_tables(today):
        if table is not charts.CHARTS or charts.speaks_of_a_ranking(items):
            items = table.rewrite(items)
        if table is rankings.RANKINGS and catalogue.library.history:
            items = list(map(rankings.by_listening, items))
    items = reworking.put_plainly(_with_vibes(pointers.resolved(items)))
    for table in SCOPE_TABLES:
        items = table.rewrite(items)
    return items


def _with_spoken_marks(tokens: list[Item]) -> list[Item]:
    """Dictation leaves "full stop" and "comma" as words."""
    tokens = list(tokens)
    for at in reversed(range(len(tokens))):
        for mark, spoken in (".", "SPOKENSTOP"), (",", "comma"):
            for end in ends(spoken, tokens, at):
                tokens[at:end] = [Item(WORD, mark, tokens[at].start, tokens[end - 1].end, shape="mark")]
    return tokens


def _without_numbering(tokens: list[Item]) -> list[Item]:
    """ "1) 20 songs 2) no Drake"."""
    labels = [
        at for at in range(1, len(tokens)) if tokens[at].text == ")" and tokens[at - 1].shape == "number"
    ]
    if len(labels) < 2 or [tokens[at - 1].text for at in labels] != [str(n + 1) for n in range(len(labels))]:
        return tokens
    return [
        token._replace(text=".") if at in labels else token
        for at, token in enumerate(tokens)
        if at + 1 not in labels
    ]


def _without_editions(tokens: list[Item]) -> list[Item]:
    """ "Gym 2.0" counts nothing."""
    return [
        token
        for at, token in enumerate(tokens)
        if not ends("<!END|over|under|to|of 2.0|3.0 >END", tokens, at)
    ]


def _without_sign_offs(tokens: list[Item], catalogue: Catalogue) -> list[Item]:
    """A clause ends as surely with "lol" or "thanks" as without. Jamie xx sends no kisses."""
    signed = (at for at in range(1, len(tokens)) if _is_a_signature(tokens, at))
    tokens = [*tokens[: next(signed, -1)], tokens[-1]]
    kept: list[Item] = []
    for at in reversed(range(len(tokens))):
        before, token = tokens[at - 1], tokens[at]
        is_sign_off = (
            token.text in listed("signoffs")
            and before.text not in ("no", "yes", "the")
            and ends("END", kept[-1:], 0)
            and not catalogue.indexes["artist"].containing(f"{before.typed} {token.typed}")
        )
        if not is_sign_off:
            kept.append(token)
    return kept[::-1]


def _without_label_colons(tokens: list[Item]) -> list[Item]:
    """ "Added since: March" is "added since March"."""
    pairs = pairwise(tokens)
    return [
        tokens[0],
        *(token for label, token in pairs if token.text != ":" or label.text not in listed("labels")),
    ]


def _is_a_signature(tokens: list[Item], at: int) -> bool:
    """ "Many thanks, Maureen" names no song."""
    names = [tokens[end:-1] for end in ends("<. SIGNING ,|.|-", tokens, at)]
    return any(
        0 < len(name) <= _LONGEST_SIGNATURE and not any(is_grammar(each.text) for each in name)
        for name in names
    )


def _with_vibes(items: list[Item]) -> list[Item]:
    """Moods and activities become subjects last, since many of their words also build rules."""
    marked: list[Item] = []
    at = 0
    while at < len(items):
        taken = ends(f"{_OPERATOR} >SUBJECT", items, at, loose=True)
        if marked and marked[-1].kind == "SUBJECT" and marked[-1].value.filter:
            taken += ends(_POSTFIX, items, at)
        taken += [end for end in ends(_OPERATOR, items, at) if end > at + 1]
        end = max(taken, default=0) or _vibe_end(items, at)
        span = items[at : end or at + 1]
        marked += span if taken or not end else [merged("SUBJECT", mood(_phrase(span)), span)]
        at += len(span)
    return marked


def _vibe_end(items: list[Item], at: int) -> int:
    for end in range(min(at + _LONGEST_VIBE, len(items)), at, -1):
        span = items[at:end]
        is_plain = all(
            item.kind == WORD and item.typed and item.text not in listed("uncheckable") for item in span
        )
        is_phrase = len(span) > 1 and not ends(_OPERATOR, items, at)
        if (
            is_plain
            and (
                is_phrase or not all(is_grammar(item.text) or item.text in listed("people") for item in span)
            )
            and (is_vibe(_phrase(span)) or is_saying(_phrase(span)))
        ):
            return end
    return 0


def _phrase(span: list[Item]) -> str:
    return " ".join(item.typed for item in span)
