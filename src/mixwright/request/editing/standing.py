"""Words that set or lift standing rules: "never Drake", "unblock Future", "drop the explicit rule"."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import NamedTuple

from mixwright.music.library import Library
from mixwright.music.names import fold, has_phrase
from mixwright.record.run import Unread
from mixwright.request.catalogue import Catalogue
from mixwright.request.editing.named import named_in
from mixwright.request.editing.plain import blanked
from mixwright.request.editing.revising import lifted, revised
from mixwright.request.grammar.parsing import parse
from mixwright.request.grammar.wishes import Wish
from mixwright.request.meaning.statements import Statements
from mixwright.request.meaning.story import clauses
from mixwright.request.patterns import Row, Table, ends, has
from mixwright.request.reader import interpret
from mixwright.request.tokens import Item, tokenise
from mixwright.request.vocabulary import listed
from mixwright.request.words import respell
from mixwright.spec.filters import Is, Not
from mixwright.spec.model import Spec
from mixwright.spec.rules import Only, Quota, Rule, filter_of

_TRY = 'Try "never Drake", "no explicit songs", "at most 10% rap" or "ignore my Sleep playlist".'
_INSISTING = "ONLY|ONLYAFTER|FIRST|LAST|always|every|each|must|least|include|lots|MOSTLY|%|percent|half"
_CONFINING = "<!the only|just|exclusively|strictly|solely|nothing|stick|all"
_END = "remove|drop|delete|lift|forget|cancel|scrap|clear|undo|reset|lose|ditch|get_rid_of|take_off|turn_off"
_RULE = "rule|rules|ban|bans|block|limit|cap|restriction|filter|preference|preferences|thing"
_BANS = "off|from the|my? blocklist|blacklist|banlist|ban|block|banned"
_LISTS = "playlist|playlists|list|lists|mix|mixes"
STANDING = Table(
    "Standing rules",
    Row(
        "from now|here|today on|onward|onwards|on_out; going|moving forward; in the? future; anymore; "
        "<never again; by default; "
        "in general; for good|life; forever|permanently; "
        f"always; <END every|each|all {_LISTS}; make a note that; remember that|to?; as a rule; "
        f"per {_LISTS}; every time; <. two|three|a_few rules|things :; "
        f"in|on|from|for|to any|every|each|all|my|future|a of? my? future? {_LISTS}",
        "ALWAYS",
    ),
    Row(
        "unblock|unban|unmute|unhide; bring back; "
        "stop blocking|banning|excluding|skipping|avoiding|filtering; "
        "you can|may play|include|use|add; keep|start playing; "
        f"{_END} the|my|that? {_RULE} on|about|against|for|of; changed my mind about|on; "
        f"no more {_RULE} on; forget what i said about",
        "LIFTING",
    ),
    Row(f"{_END} the|my|that !{_RULE}; take|remove", "ENDING"),
    Row(
        f"{_END}|wipe|erase all|every? of? my|the? standing? rules|rule|preferences|bans >END|and|please; "
        "clear|reset|wipe|forget everything >END|and|please; no more? rules >END; start over|fresh; "
        "wipe the slate clean?; clean slate",
        "CLEARING",
    ),
    Row(
        "what|which are? my|the? standing? rules|preferences *** >END; "
        "list|show me? all? my|the? standing? rules|preferences|bans; "
        "what ive|have_i|did_i|is banned|blocked|ban|block; bring it|them|him|her back",
        "IDLE",
    ),
)
_TOPICS = Table("Topics", Row("SORTFIELD|FEATURE; TOPIC", "TOPICAL", lambda topic: topic))
REWORDINGS = Table(
    "Standing rules, in other words",
    Row(
        "retire|hide; NOT care|wish to hear; miss me with; stop suggesting|recommending|picking|choosing",
        "MEANING",
        "no",
    ),
    Row("should|must|can never come_up|appear|show_up|play|be_played|be_included", "MEANING", "is banned"),
    Row("goes|belongs >on_every|in_every", "MEANING", "should be in there"),
    Row("space|spread out SONGS by the? same ARTISTS", "MEANING", "no artist twice in a row"),
)


class Revision(NamedTuple):
    rules: tuple[Rule, ...] = ()
    allowed: tuple[Wish, ...] = ()
    topics: tuple[str, ...] = ()
    """The kinds of rule that are taken back."""
    is_clearing: bool = False
    is_question: bool = False
    unread: tuple[Unread, ...] = ()

    def surviving(self, old: Sequence[Rule]) -> tuple[Rule, ...]:
        """What is left of earlier rules. A new rule replaces the old one of its kind."""
        left = [] if self.is_clearing else lifted(old, self.allowed, self.topics)
        return tuple(rule for rule in revised(left, self.rules) if rule.origin == "standing")


def read_standing(words: str, library: Library, now: datetime) -> Revision:
    catalogue = Catalogue(library)
    typed, words = words, _reworded(words)
    marks = STANDING.rewrite([respell(token) for token in tokenise(words)])
    rest = _without(words, [item for item in marks if item.kind in ("ALWAYS", "CLEARING", "IDLE")])
    allowed: list[Wish] = []
    topics: list[str] = []
    for span in _lifts(marks):
        end = next((item.start for at, item in enumerate(span) if ends(_BANS, span, at)), span[-1].end)
        about = rest[span[1].start : end]
        wishes, named = _lifted_by(about, parse(about, catalogue, now.date()))
        if not (wishes or named):
            return _refusal(typed, "It is not clear which rule this lifts.")
        allowed, topics, rest = allowed + wishes, topics + named, _without(rest, span)
    items = parse(rest, catalogue, now.date())
    statements = Statements(items)
    reading = interpret(rest, items, statements, library, now)
    if reading.unread:
        return Revision(unread=reading.unread)
    rules = tuple(_as_meant(rule, words) for rule in _without_exceptions(reading.spec.rules))
    if reason := _cannot_stand(reading.spec.model_copy(update={"rules": rules}), words):
        return _refusal(typed, reason)
    kinds = {item.kind for item in marks}
    revision = Revision(
        rules,
        (*allowed, *statements.lifted),
        (*topics, *filter(None, statements.retracted)),
        "CLEARING" in kinds,
    )
    if revision != Revision():
        return revision
    if "IDLE" in kinds and not has("bring", marks):
        return Revision(is_question=True)
    return _refusal(typed, f"This holds no rule that can be checked. {_TRY}")


def _reworded(words: str) -> str:
    for item in reversed(REWORDINGS.rewrite(tokenise(words))):
        if item.kind == "MEANING":
            words = words[: item.start] + item.value + words[item.end :]
    return words


def _refusal(words: str, reason: str) -> Revision:
    return Revision(unread=(Unread(words=words, reason=reason),))


def _without(words: str, items: list[Item]) -> str:
    for item in items:
        words = blanked(words, item.start, item.end, mark=" ")
    return words


def _lifts(marks: list[Item]) -> Iterator[list[Item]]:
    """Each clause that takes a rule back. "Drop the ..." does so only if it ends in a word such as "rule"."""
    closing = ",|.|-|but|and_NO|and_LIFTING|and_ENDING|IDLE"
    for at, item in enumerate(marks):
        if item.kind in ("LIFTING", "ENDING"):
            span = marks[at : next(end for end in range(at, len(marks)) if ends(closing, marks, end))]
            if span[1:] and (item.kind == "LIFTING" or has(_RULE, span) or has(_BANS, span)):
                yield span


def _lifted_by(words: str, items: list[Item]) -> tuple[list[Wish], list[str]]:
    wishes = [item.value for item in items if item.kind == "WISH"]
    wishes += [Wish("allow", item.value) for item in items if item.kind == "SUBJECT"]
    topics = [item.value for item in _TOPICS.rewrite(tokenise(words)) if item.parts]
    return wishes, topics


def _without_exceptions(rules: Sequence[Rule]) -> tuple[Rule, ...]:
    """In a request, "no Drake except Passionfruit" asks for that song. Here it only allows it."""
    spared = set(named_in(filter(_is_a_ban, rules), wanted=True))
    return tuple(
        rule for rule in rules if _is_a_ban(rule) or spared.isdisjoint(named_in([rule], wanted=True))
    )


def _as_meant(rule: Rule, words: str) -> Rule:
    """ "Drake in every playlist" asks for one of his, and not for his alone."""
    clause = tokenise(_clause_of(rule.words, words))
    is_a_name = (
        isinstance(rule, Only) and isinstance(rule.filter, Is) and rule.filter.field in ("artist", "title")
    )
    if is_a_name and has(f"in|on every|each {_LISTS}", clause) and not has(_CONFINING, clause):
        return Quota(min=1, filter=filter_of(rule), words=rule.words)
    return rule


def _is_a_ban(rule: Rule) -> bool:
    return isinstance(rule, Only) and isinstance(rule.filter, Not)


def _cannot_stand(spec: Spec, words: str) -> str | None:
    if any(isinstance(rule, Quota) and rule.filter is None for rule in spec.rules):
        return "A size belongs to one request, and cannot stand for all."
    for rule in spec.rules:
        names = [name.value for name in named_in([rule], wanted=True) if name.field != "playlist"]
        insisting = _CONFINING if isinstance(rule, Only) else _INSISTING
        if names and not (_is_a_ban(rule) or has(insisting, tokenise(_clause_of(rule.words, words)))):
            return f'This would put {names[0]} in every playlist. Say "always include", "only" or "never".'
    ruled = fold(" ".join(rule.words for rule in spec.rules))
    asked = [clause for clause in clauses(tokenise(words)) if not _is_a_reason(clause)]
    said = " ".join(token.typed for clause in asked for token in clause)
    tags = [fold(tag) for tag in (*spec.vibe.tags, *spec.vibe.avoid, "when", "while", "during")]
    moods = [
        tag
        for tag in tags
        if has_phrase(said, tag) and not has_phrase(ruled, tag) and tag not in listed("people")
    ]
    if moods and spec.rules:
        return f'A standing rule always holds, and cannot keep a mood or occasion. Leave out "{moods[0]}".'
    return None


def _is_a_reason(clause: list[Item]) -> bool:
    """The mood in "never Drake, he makes me sad" is no part of the rule."""
    return bool(ends("it|its|they|theyre|he|hes|she|shes|my|our|we|i|im", clause, 0)) and not has(
        "NEG|ONLY", clause
    )


def _clause_of(part: str, words: str) -> str:
    before, found, after = words.partition(part)
    return before.rpartition(",")[2] + found + after.partition(",")[0] if found else words
