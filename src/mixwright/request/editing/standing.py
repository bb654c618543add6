"""Words that set or lift standing rules: "never Drake", "unblock Future", "drop the explicit rule"."""

import re
from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import NamedTuple

from mixwright.music.library import Library
from mixwright.music.names import fold, has_phrase
from mixwright.record.run import Unread
from mixwright.request.catalogue import Catalogue, resolve
from mixwright.request.editing.classes import blanked
from mixwright.request.editing.revising import lifted, named_in, revised, unrequired
from mixwright.request.grammar.parsing import parse
from mixwright.request.grammar.subjects import Subject
from mixwright.request.grammar.wishes import Wish
from mixwright.request.meaning.statements import Statements
from mixwright.request.meaning.story import clauses
from mixwright.request.patterns import Row, Table, ends, has
from mixwright.request.reader import interpret
from mixwright.request.tokens import Item, tokenise
from mixwright.request.vocabulary import listed
from mixwright.request.words import respell
from mixwright.spec.filters import Is, Not
from mixwright.spec.gaps import absent_names
from mixwright.spec.model import Vibe
from mixwright.spec.rules import Only, Quota, Rule

_TRY = 'Try "never Drake", "no explicit songs", "at most 10% rap" or "ignore my Sleep playlist".'
_WHICH = "It is not clear which rule this lifts."
_SAY = 'Say "always include", "only" or "never", or give a share: "at least 10%".'
_INSISTING = "ONLY|ONLYAFTER|FIRST|LAST|always|every|each|must|least|include|lots|MOSTLY|%|percent|half"
_CONFINING = "<!the only|just|exclusively|strictly|solely|nothing|stick|all"
_END = "remove|drop|delete|lift|forget|cancel|scrap|clear|reset|wipe|lose|ditch|get_rid_of|take_off|turn_off"
_RULE = "rule|ban|block|limit|cap|restriction|filter|preference|blocklist|blacklist"
_ADDING = "adding|including|putting|add|include"
_NEXT_RULE = "NO|ONLY|LIFTING|ENDING|RELEASING|ALWAYS|put|add|stick|make|max|cap|limit|at|keep|then"
_LISTS = "playlist|playlists|list|lists|mix|mixes"
STANDING = Table(
    "Standing rules",
    Row(
        "from now|here|today on|onward|onwards|on_out; going|moving forward; in the? future; <never again; "
        "by default; in general; for good|life; always|anymore|forever|permanently; as a rule; every time; "
        f"remember that|to?; per {_LISTS}; <END every|each|all {_LISTS}; bring it|them back; "
        f"in|on|from|for|to|of any|every|each|all|my|future|a of? my? future? {_LISTS}",
        "ALWAYS",
    ),
    Row(
        "unblock|unban|unmute; bring back; stop blocking|banning|excluding|skipping|avoiding|filtering; "
        "NOT ban|block; you can|may play|include|use|add; keep|start playing; changed my mind about|on; "
        f"{_END} the|my|that? {_RULE} on|about|against|for",
        "LIFTING",
    ),
    Row(
        f"<can|may stop {_ADDING}; stop always {_ADDING}; stop forcing|requiring|guaranteeing; "
        f"stop {_ADDING} ... >everything|every|all|each; NOT|no need|have to always? include|add|put|play",
        "RELEASING",
    ),
    Row(f"{_END} the|my|that !{_RULE}; take|remove", "ENDING"),
    Row(f"{_END} all|every? of? my|the? standing? rules|preferences|bans >END|and|please", "CLEARING"),
    Row("what|which|list|show are|me? all? my|the? standing? rules|preferences|bans *** >END", "LISTING"),
)
_ON_IT = re.compile(r"(?i)\b(?:put|add|stick) (.+?) (?:on|to|onto) (?:it|there)\b(?: instead)?")
"""After "take Drake off the blacklist", "put Nas on it" is a ban."""
_HABIT = re.compile(r"(?i)\bI (?:don['’]?t|do not|never) listen to\b")
"""Said as a rule, this is a ban and no fact of the listener's history."""
_TOPICS = Table("Topics", Row("SORTFIELD|FEATURE; TOPIC", "TOPICAL", lambda topic: topic))


class Revision(NamedTuple):
    rules: tuple[Rule, ...] = ()
    allowed: tuple[Wish, ...] = ()
    topics: tuple[str, ...] = ()
    """The kinds of rule that are taken back."""
    is_clearing: bool = False
    released: tuple[Subject, ...] = ()
    """What need no longer be in every playlist."""
    is_lifting: bool = False
    """The words speak of a rule that stands, so it is a fault if there is none."""
    unread: tuple[Unread, ...] = ()

    def surviving(self, old: Sequence[Rule]) -> tuple[Rule, ...]:
        """What is left of earlier rules. A new rule replaces the old one of its kind."""
        left = [] if self.is_clearing else lifted(unrequired(old, self.released), self.allowed, self.topics)
        return tuple(rule for rule in revised(left, self.rules) if rule.origin == "standing")


def read_standing(words: str, library: Library, now: datetime) -> Revision:
    """Words that only ask what the rules are give an empty Revision."""
    catalogue, rest = Catalogue(library), _HABIT.sub(lambda found: "no".rjust(len(found[0])), words)
    marks = STANDING.rewrite([respell(token) for token in tokenise(words)])
    kinds = {item.kind for item in marks}
    if has(f"{_END} everything|all|every *** EXCEPT|but", marks):
        return Revision(unread=(Unread(words=words, reason=_WHICH),))
    for item in (item for item in marks if item.kind in ("ALWAYS", "CLEARING", "LISTING")):
        rest = blanked(rest, item.start, item.end, mark=" ")
    allowed: list[Wish] = []
    released: list[Subject] = []
    topics: list[str] = []
    for span in _lifts(marks):
        about = rest[span[1].start : next((item.start for item in span if item.text == "off"), span[-1].end)]
        said = parse(about, catalogue, now.date())
        items = [item for item in said if item.kind in ("WISH", "SUBJECT")]
        subjects = [item.value.subject if item.kind == "WISH" else item.value for item in items]
        allowed += [Wish("allow", subject) for subject in subjects if span[0].kind != "RELEASING"]
        released += subjects if span[0].kind == "RELEASING" or has("rule", span) else []
        # A name such as New Order is no topic.
        named = [] if items else [item.value for item in _TOPICS.rewrite(tokenise(about)) if item.parts]
        if not (items or named) or (items and any(item.kind == "LIMIT" for item in said)):
            return Revision(unread=(Unread(words=words, reason=_WHICH),))
        topics, rest = topics + named, blanked(rest, span[0].start, span[-1].end, mark=" ")
    rest = _ON_IT.sub(r"ban \1", rest) if allowed else rest
    items = parse(rest, catalogue, now.date())
    statements = Statements(items)
    reading = interpret(rest, items, statements, library, now)
    rules = tuple(_as_meant(reading.spec.rules, words))
    topics += filter(None, statements.retracted)
    revision = Revision(
        rules,
        (*allowed, *statements.lifted),
        tuple(topics),
        "CLEARING" in kinds,
        tuple(released),
        any(_lifts(marks)),
    )
    reason = _cannot_stand(rules, reading.spec.vibe, words)
    for field, name in absent_names(rules, library):
        if field == "artist" and resolve("title", name, library):
            reason = f'The library has a song of that name, but no artist. Say: the song "{name}".'
    if revision == Revision() and "LISTING" not in kinds:
        reason = f"This holds no rule that can be checked. {_TRY}"
    unread = reading.unread or ((Unread(words=words, reason=reason),) if reason else ())
    return Revision(unread=unread) if unread else revision


def _lifts(marks: list[Item]) -> Iterator[list[Item]]:
    """Each clause that takes a rule back. "Drop the ..." does so only with a word such as "rule"."""
    closing = ",|.|-|but|then|" + "|".join(f"and_{word}" for word in _NEXT_RULE.split("|"))
    for at, item in enumerate(marks):
        if item.kind in ("LIFTING", "ENDING", "RELEASING"):
            span = marks[at : next(end for end in range(at, len(marks)) if ends(closing, marks, end))]
            if span[1:] and (item.kind != "ENDING" or has(_RULE, span)):
                yield span


def _as_meant(rules: Sequence[Rule], words: str) -> Iterator[Rule]:
    """ "Drake in every playlist" is not Drake alone, and "no Drake except Hotline Bling" asks for no song."""
    spared = set(named_in(filter(_is_a_ban, rules), wanted=True))
    for rule in rules:
        clause = _clause_of(rule, words)
        is_everywhere = has(f"in|on every|each {_LISTS}", clause) and not has(_CONFINING, clause)
        match rule:
            case Only(filter=Is(field="artist" | "title")) if is_everywhere:
                yield Quota(min=1, filter=rule.filter, words=rule.words)
            case Quota(unit="all", filter=None) if has("keep everything|all", clause):
                pass
            case _ if _is_a_ban(rule) or spared.isdisjoint(named_in([rule], wanted=True)):
                yield rule


def _is_a_ban(rule: Rule) -> bool:
    return isinstance(rule, Only) and isinstance(rule.filter, Not)


def _cannot_stand(rules: Sequence[Rule], vibe: Vibe, words: str) -> str | None:
    for rule in rules:
        if isinstance(rule, Quota) and rule.filter is None:
            return "A size belongs to one request, and cannot stand for all."
        names = [name.value for name in named_in([rule], wanted=True) if name.field != "playlist"]
        insisting = _CONFINING if isinstance(rule, Only) else _INSISTING
        if names and not (_is_a_ban(rule) or has(insisting, _clause_of(rule, words))):
            return f"This would put {names[0]} in every playlist. {_SAY}"
    # The mood in "never Drake, he makes me sad" is no part of the rule.
    teller = "it|its|they|theyre|he|hes|she|shes|my|our|we|i|im"
    asked = [each for each in clauses(tokenise(words)) if not ends(teller, each, 0) or has("NEG|ONLY", each)]
    said = " ".join(token.typed for clause in asked for token in clause)
    ruled = fold(" ".join(rule.words for rule in rules))
    for tag in map(fold, (*vibe.tags, *vibe.avoid, "when", "while", "during")):
        if rules and has_phrase(said, tag) and not has_phrase(ruled, tag) and tag not in listed("people"):
            return f'A standing rule always holds, and cannot keep a mood or occasion. Leave out "{tag}".'
    return None


def _clause_of(rule: Rule, words: str) -> list[Item]:
    before, found, after = words.partition(rule.words)
    return tokenise(before.rpartition(",")[2] + found + after.partition(",")[0] if found else words)
