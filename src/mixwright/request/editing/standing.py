"""Words that set or lift standing rules: "never Drake", "unblock Future", "drop the explicit rule"."""

import re
from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import NamedTuple

from mixwright.music.library import Library
from mixwright.music.names import fold, has_phrase
from mixwright.record.run import Unread
from mixwright.request.catalogue import Catalogue, resolve
from mixwright.request.editing.classes import THAT, blanked
from mixwright.request.editing.refiguring import refigured
from mixwright.request.editing.revising import lifted, named_in, revised, unrequired
from mixwright.request.editing.standing_rows import BANS, ENDS, LISTS, RULE, STANDING, TOPICS, VERDICTS
from mixwright.request.grammar.parsing import parse
from mixwright.request.grammar.subjects import Subject
from mixwright.request.grammar.wishes import Wish
from mixwright.request.meaning.statements import Statements
from mixwright.request.meaning.story import clauses
from mixwright.request.patterns import ends, has
from mixwright.request.reader import interpret
from mixwright.request.tokens import Item, tokenise
from mixwright.request.vocabulary import listed
from mixwright.request.words import respell
from mixwright.spec.filters import Is, Not
from mixwright.spec.gaps import absent_names
from mixwright.spec.model import Vibe
from mixwright.spec.rules import Only, Quota, Rule
from mixwright.taste.lexicon import is_vibe

_TRY = 'Try "never Drake", "no explicit songs", "at most 10% rap" or "ignore my Sleep playlist".'
_WHICH = "It is not clear which rule this lifts."
_SAY = 'Say "always include", "only" or "never", or give a share: "at least 10%".'
_INSISTING = "ONLY|ONLYAFTER|FIRST|LAST|always|every|each|must|least|include|lots|MOSTLY|%|percent|half"
_CONFINING = "<!the only|just|exclusively|strictly|solely|nothing|stick|all"
_NEXT_RULE = "NO|ONLY|LIFTING|ENDING|RELEASING|ALWAYS|put|add|stick|make|max|cap|limit|at|keep|then"
_REASON = "those_are|these_are|they_are|theyre|thats|hes|shes|he_is|she_is"
_WHEN = (
    r"\b(in|on|at|for|around|before|after|until|with|if|unless|no|nothing|never|block|ban|only|or)( \w+){0,2}"
)
_ON_IT = re.compile(
    r"(?i)\b(?:put|add|stick) (.+?) (?:on|to|onto) (?:it|there|(?:the|my) \w+ ?list)\b(?: instead)?"
)
"""After "take Drake off the blacklist", "put Nas on it" is a ban."""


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


def read_standing(words: str, old: Sequence[Rule], library: Library, now: datetime) -> Revision:
    """Words that only ask what the rules are give an empty Revision."""
    catalogue, tokens = Catalogue(library), list(map(respell, tokenise(words)))
    if rule := refigured(tokens, old):
        return Revision((rule.model_copy(update={"words": words}),))
    marks = STANDING.rewrite(tokens)
    kinds = {item.kind for item in marks}
    if has(f"{ENDS} everything|all|every *** EXCEPT|but", marks) or has(f"NOT {ENDS} the|my|all", marks):
        return Revision(unread=(Unread(words=words, reason=_WHICH),))
    rest = _plainly(words, marks, is_after_a_ban=bool(old) and _is_a_ban(old[-1]))
    allowed: list[Wish] = []
    released: list[Subject] = []
    topics: list[str] = []
    for span in _lifts(marks):
        about = rest[span[1].start : next((item.start for item in span if item.text == "off"), span[-1].end)]
        if has(f"END {THAT} END", tokenise(about)):
            # "I miss Drake, take him off the list": the words before only say who is meant.
            about, rest = rest[: span[0].start], blanked(rest, 0, span[0].start, mark=" ")
        said = parse(about, catalogue, now.date())
        items = [item for item in said if item.kind in ("WISH", "SUBJECT")]
        subjects = [item.value.subject if item.kind == "WISH" else item.value for item in items]
        allowed += [Wish("allow", subject) for subject in subjects if span[0].kind != "RELEASING"]
        released += subjects if span[0].kind == "RELEASING" or has("rule", span) else []
        # A name such as New Order is no topic.
        named = [] if items else [item.value for item in TOPICS.rewrite(tokenise(about)) if item.parts]
        if not (items or named) or (items and any(item.kind == "LIMIT" for item in said)):
            return Revision(unread=(Unread(words=words, reason=_WHICH),))
        topics, rest = topics + named, blanked(rest, span[0].start, span[-1].end, mark=" ")
    rest = _ON_IT.sub(r"ban \1", rest) if allowed or has(BANS, tokens) else rest
    items = VERDICTS.rewrite(parse(rest, catalogue, now.date()))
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
    reason = _cannot_stand(rules, reading.spec.vibe, words, rest)
    for field, name in absent_names(rules, library):
        if field == "artist" and resolve("title", name, library):
            reason = f'The library has a song of that name, but no artist. Say: the song "{name}".'
    if revision == Revision() and "LISTING" not in kinds:
        reason = f"This holds no rule that can be checked. {_TRY}"
    unread = reading.unread or ((Unread(words=words, reason=reason),) if reason else ())
    return Revision(unread=unread) if unread else revision


def _plainly(words: str, marks: list[Item], is_after_a_ban: bool) -> str:
    """The words as a request would have them, each where it was typed."""
    for item in marks:
        if item.kind in ("ALWAYS", "CLEARING", "LISTING", "STANDS"):
            words = blanked(words, item.start, item.end, mark=" ")
        elif item.kind == "BANNING" or (item.kind == "LIKEWISE" and is_after_a_ban):
            words = blanked(words, item.start, item.end, mark="no")
    for reason in list(clauses(marks))[1:]:
        if ends(_REASON, reason, 0) and not has("ALLOWED|NEG|back|rule", reason):
            words = blanked(words, reason[0].start, reason[-1].end, mark=" ")
    return words


def _lifts(marks: list[Item]) -> Iterator[list[Item]]:
    """Each clause that takes a rule back. "Drop the ..." does so only with a word such as "rule"."""
    closing = ",|.|-|but|then|with_NO|with_a|for_a|" + "|".join(
        f"and_{word}" for word in _NEXT_RULE.split("|")
    )
    for at, item in enumerate(marks):
        if item.kind in ("LIFTING", "ENDING", "RELEASING"):
            span = marks[at : next(end for end in range(at, len(marks)) if ends(closing, marks, end))]
            if span[1:] and (item.kind != "ENDING" or has(RULE, span)):
                yield span


def _as_meant(rules: Sequence[Rule], words: str) -> Iterator[Rule]:
    """ "Drake in every playlist" is not Drake alone, and "no Drake except Hotline Bling" asks for no song."""
    spared = set(named_in(filter(_is_a_ban, rules), wanted=True))
    for rule in rules:
        clause = _clause_of(rule, words)
        is_everywhere = has(f"in|on every|each {LISTS}", clause) and not has(_CONFINING, clause)
        match rule:
            case Only(filter=Is(field="artist" | "title")) if is_everywhere:
                yield Quota(min=1, filter=rule.filter, words=rule.words)
            case Quota(unit="all", filter=None) if has("keep everything|all", clause):
                pass
            case _ if _is_a_ban(rule) or spared.isdisjoint(named_in([rule], wanted=True)):
                yield rule


def _is_a_ban(rule: Rule) -> bool:
    return isinstance(rule, Only) and isinstance(rule.filter, Not)


def _cannot_stand(rules: Sequence[Rule], vibe: Vibe, words: str, rest: str) -> str | None:
    denies = has("NEG", tokenise(words))
    if set(named_in(rules, wanted=True)) & set(named_in(rules, wanted=False)):
        return "This both bans a name and asks for it. Say only the rule that you want."
    for rule in rules:
        if isinstance(rule, Quota) and rule.filter is None:
            return "A size belongs to one request, and cannot stand for all."
        names = [name.value for name in named_in([rule], wanted=True) if name.field != "playlist" or denies]
        insisting = _CONFINING if isinstance(rule, Only) else _INSISTING
        clause = _clause_of(rule, words)
        # "And all jazz too" goes on from a ban.
        is_meant = has(insisting, clause) and not (isinstance(rule, Only) and has("too|as_well", clause))
        if names and not (_is_a_ban(rule) or is_meant):
            return f"This would put {names[0]} in every playlist. {_SAY}"
    # The mood in "never Drake, he makes me sad" is no part of the rule.
    teller = "it|its|they|theyre|he|hes|she|shes|my|our|we|i|im|the"
    asked = [each for each in clauses(tokenise(rest)) if not ends(teller, each, 0) or has("NEG|ONLY", each)]
    said = " ".join(token.typed for clause in asked for token in clause)
    ruled = fold(" ".join(rule.words for rule in rules))
    for tag in map(fold, (*vibe.tags, *vibe.avoid, "when", "while", "during")):
        # An unknown word is passed over, unless it says when or where: "at the dentist".
        is_mood = rules and (is_vibe(tag) or tag in listed("purpose"))
        is_telling = is_mood or re.search(rf"{_WHEN} {re.escape(tag)}", said)
        if is_telling and has_phrase(said, tag) and not (has_phrase(ruled, tag) or tag in listed("people")):
            return f'A standing rule always holds, and cannot keep a mood or occasion. Leave out "{tag}".'
    return None


def _clause_of(rule: Rule, words: str) -> list[Item]:
    before, found, after = words.partition(rule.words or words)
    return tokenise(before.rpartition(",")[2] + found + after.partition(",")[0] if found else words)
