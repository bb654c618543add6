"""The words of a change that are no edit. They are read as a request is, but nothing is left to chance."""

import re
from collections.abc import Iterator, Sequence
from datetime import datetime

from mixwright.record.run import Unread
from mixwright.request.catalogue import Catalogue
from mixwright.request.editing.classes import ADD, OUT, REMOVE, REPLACE, VERY, is_harmless, is_idle
from mixwright.request.editing.remarks import describes
from mixwright.request.editing.revising import named_in
from mixwright.request.grammar.amounts import Amount
from mixwright.request.grammar.parsing import parse
from mixwright.request.grammar.subjects import Subject
from mixwright.request.grammar.wishes import Wish, bans_a_kind, wished
from mixwright.request.meaning.story import clauses
from mixwright.request.patterns import OWN_KIND, Row, Table, ends, has
from mixwright.request.tokens import WORD, Item, tokenise, tokens_of
from mixwright.request.vocabulary import listed
from mixwright.spec.rules import Rule

TRY = (
    'Changes that work: "drop 3 and 7", "move 5 to the top", "less rap", "more upbeat", "20 minutes longer".'
)
NOT_UNDERSTOOD = f"This was not understood as a change. {TRY}"
_BARE_NAME = 'It is not clear what to do with {0}. Say "more {0}", "less {0}", "no {0}" or "only {0}".'
_UNKNOWN_NAME = "The library has nothing of that name. Check the spelling, or give the track's number."
_RANKING = 'A ranking is of the whole library. Give track numbers, or say "my" as in "none of my 10 newest".'
_WHICH_WAY = 'It is not clear whether you want more or less of this. Say "more" or "less" and what.'
_BY_OR_TO = 'It is not clear whether this is the new size. Say "make it 40 minutes" or "10 minutes shorter".'
_UNCLAIMED = (WORD, "UNSURE", "NUM", "NTH", "POSITION", "DATE", "DAYS")
_EDITING = "move|swap|switch|replace|shuffle|middle|half"
_REMARK = "why|whats|theres|there_is|there_are|its|it_is|this_is|thats|these_are|theyre|they_are|im|i_am"
_DIRECTION = "too|enough|for|going|want|need|mood|sick|tired|into|over|done|fan|feeling|after|ok|fine"
_STATED = ("COUNT", "TIME", "LIMIT", "ORDER")
_CLEAR = ("ban", "more", "less", "mostly", "like", "amount", "only", "allow")
"""Statements and wishes that an everyday word beside them hardly ever turns."""
_ADDED = ("like", "include", "more", "pin")
_STATING = "is|are|was|were|got|get|gets|has|have|had|can|will|comes|wanna|says"
_ORDERING = "it|them|things|up|down|off|out|nothing|no"
_TELLER = "we|were|i|ive|im|my|our|this|it|its|the|she|he|his|her|they|their|theyre|feels|sounds|thats|theres"
_FEELING = "like|likes|love|loves|hate|hates"
_ASKING = f"ASKING|NEEDS|MORE|LESS|{REMOVE}|{REPLACE}|{_EDITING}|{_FEELING}|too|enough|order|in_with|missing"
_OF_A_TRACK = re.compile(r"\d+ (is|be|was|has|sounds|feels|seems)\b")
"""The figure in "11 is just noise" counts nothing."""
_SETTING = "to|make|only|just|total|keep|max|under|at_most|tops"
_SMALL = 0.3
_PLAIN = (WORD, "ASIDE", "DATE")

_COMPLAINTS = Table(
    "Complaints",
    Row("too|awful_lot_of SUBJECT; puts|putting|sends|sending me to SUBJECT", "WISH", wished("less")),
    Row("NOT_enough|needs|need SUBJECT; lean it? toward|towards SUBJECT", "WISH", wished("more")),
    Row("get|kick|throw SUBJECT out; SUBJECT ones|SONGS? has|have|need|needs to go", "WISH", wished("ban")),
    Row(f"SUBJECT ones|SONGS? gets|get|NEEDS|can to? be? {OUT}|goes|go >END|and|but", "WISH", wished("ban")),
    Row("KEEP all? the SUBJECT ones|SONGS? >END|and|but", "UNSURE"),
    Row(
        "<END|and|but|so|because|in my|our|this SUBJECT; the|this SUBJECT >is|takes|lasts|was|will|runs",
        "ASIDE",
        lambda setting: setting.field == "vibe" or setting.tag == "house" or None,
    ),
    Row("narrow it|this? down? to SUBJECT", "WISH", wished("only")),
    Row(
        "its|is|have|got a|an TIME SUBJECT; <END a|an? TIME SUBJECT >so|,_so",
        "TIME",
        lambda time, trip: None if trip.filter else time,
    ),
    Row("COUNT|TIME rather_than|instead_of COUNT|TIME|NUM", OWN_KIND, lambda size, _: size),
    Row("SHAPE towards|toward|to the end", "SHAPE", lambda shape: shape),
    Row("SUBJECT it|things down|out", "WISH", lambda calm: None if calm.filter else Wish("more", calm)),
    Row(f"{ADD}|more ARTISTS|MUSIC? that? WISH", "WISH", lambda wish: wish if wish.role in _ADDED else None),
    Row("the SUBJECT ones|SONGS? is|are great|perfect; <im|were|am|are SHAPE; make it last >TIME", "ASIDE"),
    Row("WISH MUSIC? OFTHEIRS", "WISH", lambda wish: wish),
    Row("wouldnt say WISH", "WISH", lambda wish: wish._replace(role="more") if wish.role == "ban" else None),
    Row("WISH enough", "WISH", lambda wish: wish._replace(role="more") if wish.role == "ban" else None),
)


def statements_in(words: str, catalogue: Catalogue, now: datetime) -> list[Item]:
    items = _COMPLAINTS.rewrite(parse(words, catalogue, now.date()))
    return [_in_degree(_of_theirs(item, items[:at])) for at, item in enumerate(items)]


def _of_theirs(item: Item, before: list[Item]) -> Item:
    """Only a ban can be held within the artists who were named last: "nothing explicit from them"."""
    if item.kind != "WISH" or item.value.subject.field == "artist" or not has("OFTHEIRS", [item]):
        return item
    is_named = any(each.kind == "WISH" and each.value.subject.names("artist") for each in before)
    return item if is_named and bans_a_kind(item.value) else item._replace(kind="UNSURE")


def _in_degree(item: Item) -> Item:
    """Of a playlist that exists, "too much rap" asks for less and "add some jazz" for more."""
    if item.kind != "WISH":
        return item
    wish: Wish = item.value
    if wish.role == "ban" and has("too_much|too_many|some_of|DROP_some|so_much|so_many", [item]):
        return item._replace(value=wish._replace(role="less"))
    if wish.role == "only" and wish.subject.names("title") and has("want|need", [item]):
        return item._replace(value=wish._replace(role="include"))
    if wish.role == "only" and has("some|add|few|also", [item]):
        wish = wish._replace(role="include")
    is_more = has("add|+|some|bit|few|enough|throw|sprinkle", [item]) and wish.subject.field != "title"
    return item._replace(value=Wish("more", wish.subject)) if is_more and wish.role == "include" else item


def doubts(words: str, items: list[Item], sizes: Sequence[Amount]) -> Iterator[tuple[int, Unread]]:
    """Each clause that holds something not understood, with where it starts."""
    for clause in _clauses(items):
        is_clear = any(
            item.kind in _STATED or (item.kind == "WISH" and item.value.role in _CLEAR) for item in clause
        )
        telling = [item for item in clause if not (is_clear and is_harmless(item, is_loose=True))]
        reasons = [
            *(_doubt(words, item) for item in telling),
            _WHICH_WAY if _is_remark(clause) else None,
            _BY_OR_TO if _is_a_step(clause, items, sizes) else None,
        ]
        if reason := next(filter(None, reasons), None):
            start, end = _span(clause)
            yield start, Unread(words=words[start:end], reason=reason)


def means_one_track(ban: Rule, words: str) -> bool:
    """ "Drop Hey Jude" takes a track to be here, and "no Drake?" misses one. "No remixes" does neither."""
    tokens = tokenise(" ".join([ban.words, *words.partition(ban.words or words)[2].split()[:1]]))
    is_title = any(name.field == "title" for name in named_in([ban], wanted=False))
    is_one = has(REMOVE, tokens) and (is_title or has("the ... song|track|one|remix|cover", tokens))
    return is_one or f"{ban.words}?" in words


def stories(items: list[Item], beside_edits: bool) -> list[tuple[int, int]]:
    """The spans of clauses such as "the kids are in the car", where they only go with a change."""
    told = [story for clause in _clauses(items) if (story := _story(clause))]
    is_asked = beside_edits or any(item.kind in ("WISH", *_STATED) for item in items)
    is_changed = is_asked or any(item.kind == "SUBJECT" for item in items)
    reasons = [clause for clause in _clauses(items) if is_changed and _is_unknown_fault(clause)]
    return list(map(_span, [*told, *reasons] if is_asked else reasons))


def _is_unknown_fault(clause: list[Item]) -> bool:
    """ "Too distracting" says why. "Too much cowbell" may be a change of its own."""
    *before, last = clause
    is_plain = all(item.kind == WORD for item in clause) and not has("much|many|few|little", [last])
    lead_in = f"{VERY}|too|its|is|are|thats|theyre|these|they|feels|sounds"
    is_bare = all(is_idle(item) or has(lead_in, [item]) or item.text in ("bit", "little") for item in before)
    return is_plain and is_bare and has("too", before[-1:])


def _story(clause: list[Item]) -> list[Item]:
    """The whole clause, or the "my wife" of "my wife hates jazz"."""
    *teller, last = clause
    is_ban = last.kind == "WISH" and last.value.role == "ban"
    clause = teller if is_ban and has("hate|hates|stand", [last]) else clause
    is_personal = (len(clause) > 1 and bool(ends(_TELLER, list(clause[0].tokens()), 0))) or any(
        item.text in listed("people") for item in clause
    )
    # A verb after the first word makes it a statement, where an order would open with one.
    is_stated = any(
        has(_STATING, [item]) or item.text.endswith(("ed", "ly")) for item in clause[len(clause) > 1 :]
    )
    is_personal |= is_stated and not (has("BIDDING", clause[:1]) or has(_ORDERING, clause[:2]))
    is_plain = all(
        item.kind in _PLAIN or (item.kind == "SUBJECT" and item.value.field in ("vibe", "year"))
        for item in clause
    )
    # With a mood in it, "this is for a party" or "it's not sad" may be the change itself.
    is_moody = any(item.kind == "SUBJECT" for item in clause) and has("for|NOT|no", clause)
    is_plain &= not (has("the", clause[:1]) and not has("is|are|was|were|will|has", clause))
    return clause if is_personal and is_plain and not (is_moody or has(_ASKING, clause)) else []


def _is_remark(clause: list[Item]) -> bool:
    """ "It's so sad" and "why all the rap" name a thing, but are as likely to complain of it as to ask."""
    named = [item for item in clause if item.kind in ("SUBJECT", "WISH")]
    if (has("NOT", clause) and has("without", clause)) or (named and has("is|are on|in here|there", clause)):
        return True
    if named and all(item.kind == "SUBJECT" for item in named) and has("much|many|lot", clause):
        return True
    if has("can|NEEDS|to go >END", [*clause, *tokenise("")]) and any(_is_wanted(item) for item in named):
        return True
    if any(item.kind == "SUBJECT" and item.value.field == "title" for item in named) and has("me|my", clause):
        return not has(f"{ADD}|put|play|give|get|find", clause)
    untitled = [item for item in clause if item.kind != "WISH" or item.value.subject.field != "title"]
    is_remark = has(_REMARK, untitled) or describes(list(tokens_of(untitled)))
    return bool(named) and is_remark and not has(f"{_DIRECTION}|me_to|CLOCKUNIT", clause)


def _is_wanted(item: Item) -> bool:
    return item.kind == "SUBJECT" or item.value.role not in ("ban", "less")


def _is_a_step(clause: list[Item], items: list[Item], sizes: Sequence[Amount]) -> bool:
    """In "slash off 10 minutes" and "some rap, 3 songs", the figure is not the new size."""
    given = [item.value for item in clause if item.kind in ("COUNT", "TIME")]
    is_small = any(
        new.kind == now.kind and 0 < (new.high or 0) < _SMALL * now.figure for new in given for now in sizes
    )
    is_bare = all(is_idle(item) or item.kind in _STATED for item in items)
    if is_small and not (is_bare or has(_SETTING, clause)):
        return True
    is_alone = not any(item.kind == "WISH" for item in clause)
    is_relative = has(f"{REMOVE}|{ADD}|another|extra|off|by|over|short", clause) and not has("to", clause)
    return any(each.is_point for each in given) and is_alone and is_relative


def _clauses(items: list[Item]) -> Iterator[list[Item]]:
    """The "so" of "it's so sad" ends no clause."""
    within = "<its|is|are|there|why|im|theres|theyre so"
    return clauses([item for at, item in enumerate(items) if not ends(within, items, at)])


def _span(clause: list[Item]) -> tuple[int, int]:
    return min(item.start for item in clause), max(item.end for item in clause)


def _doubt(words: str, item: Item) -> str | None:
    subject = item.value.subject if item.kind == "WISH" else item.value
    is_mood = item.kind == "ASIDE" or (isinstance(subject, Subject) and not subject.strictly)
    if (item.kind in _UNCLAIMED and not is_idle(item)) or (is_mood and has(_EDITING, [item])):
        return NOT_UNDERSTOOD
    if item.kind == "SUBJECT" and has("shorter|longer", [item]) and not has("than", [item]):
        return 'Give a length, as in "nothing over 4 minutes", or say just "shorter" of the whole playlist.'
    if item.kind == "WISH" and (_OF_A_TRACK.match(words, item.start) or has(f"{REMOVE} a|an|one", [item])):
        return NOT_UNDERSTOOD
    # "6 to 1" is more likely a move than seven hours.
    if item.kind == "TIME" and all(
        token.shape == "number" or token.text in ("to", "-") for token in item.tokens()
    ):
        return NOT_UNDERSTOOD
    if item.kind == "SHAPE" and has("too", [item]):
        return _WHICH_WAY
    if item.kind == "SUBJECT" and item.value.field in ("artist", "album"):
        return _BARE_NAME.format(words[item.start : item.end])
    if isinstance(subject, Subject) and subject.field == "top" and not has("my|i|ive", [item]):
        return _RANKING
    if item.kind == "WISH" and item.value.role in ("ban", "less"):
        leaves = list(item.value.subject.leaves())
        return _UNKNOWN_NAME if any(leaf.absent for leaf in leaves) else None
    return None
