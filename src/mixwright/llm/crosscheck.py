"""Join a model's draft to the grammar's reading. The model may add to that reading, and never take from it."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from typing import NamedTuple, get_args

from pydantic import ValidationError

from mixwright import limits
from mixwright.llm.claims import claims
from mixwright.llm.demands import rules_of
from mixwright.llm.draft import Demand, Draft
from mixwright.llm.vibes import arc_of, vibe_of
from mixwright.music.library import Library
from mixwright.music.names import fold
from mixwright.record.run import Unread
from mixwright.request.reader import Reading, read
from mixwright.spec.describe import describe
from mixwright.spec.model import Source, Spec
from mixwright.spec.rules import Cap, Quota, Rule

_UNCHECKABLE = "Nothing in the library's data can check this. Leave it out, or say it as a mood."


class CrossCheck:
    def __init__(self, words: str, grammar: Reading, draft: Draft, library: Library, now: datetime) -> None:
        self._words, self._grammar, self._draft = words, grammar, draft
        self._library, self._now = library, now
        self.faults: list[str] = []
        """What makes the draft unusable, in the model's own words and ours."""
        self._sources = [demand for demand in draft.rules if demand.kind in get_args(Source)]
        drafted = [
            rule for demand in draft.rules if demand not in self._sources for rule in self._rules(demand)
        ]
        self._check_quotes([*(demand.words for demand in draft.rules), *draft.uncheckable])
        if len(drafted) + len(grammar.spec.rules) > limits.SPEC_RULES:
            self.faults.append("There are too many rules.")
        self.lost = self._unmatched(grammar.spec.rules, drafted)
        """The grammar's rules that the model dropped or changed."""
        disputed = claims(self.lost, now).keys()
        new = self._unmatched(drafted, grammar.spec.rules)
        self._added = list(dict.fromkeys(rule for rule in new if disputed.isdisjoint(claims([rule], now))))

    @property
    def objection(self) -> str | None:
        """For the model. It holds the user's words and figures, and none of the names that they resolved to."""
        doubts = [
            f'A parser read "{rule.words}" as {_outline(rule)}, and you did not.'
            for rule in self.lost
            if self._is_quote(rule.words)
        ]
        if not (self.faults or self.lost):
            return None
        return "\n".join(
            [*self.faults, *dict.fromkeys(doubts), "Read the request again, and answer in full."]
        )

    def reading(self) -> Reading:
        stated, draft = self._grammar.spec, self._draft
        source = None if stated.source else next(iter(self._sources), None)
        added = [_Added(rule.words, describe(rule)) for rule in self._added]
        added += [_Added(source.words, f"the source {source.kind}")] if source else []
        pool = stated.source or (source and source.kind)
        spec = Spec(
            rules=(*stated.rules, *self._added),
            vibe=vibe_of(draft, stated.vibe, self._library, wants_new=pool in ("adjacent", "discovery")),
            arc=stated.arc or arc_of(draft),
            source=pool,
            name=stated.name,
        )
        notes = [f'The model read "{each.words}" as: {each.meaning}.' for each in added]
        unread = []
        for each in self._grammar.unread:
            if not self._accounts_for(each.words, added):
                unread.append(each)
            elif not any(_overlap(each.words, rule.words) for rule in added):
                notes.append(f'The model took "{each.words}" for mood or background, and not for a rule.')
        return Reading(spec, (*unread, *self._doubts(unread)), (*self._grammar.notes, *notes))

    def _doubts(self, known: Sequence[Unread]) -> Iterator[Unread]:
        for rule in self.lost:
            yield Unread(
                words=rule.words or describe(rule),
                reason=f"The grammar reads this as '{describe(rule)}', and the model does not agree. "
                "Reword it, or pass --skip-unread to keep the grammar's reading.",
            )
        for quote in self._draft.uncheckable:
            if not any(_overlap(quote, each.words) for each in (*known, *self.lost)):
                yield Unread(words=quote, reason=_UNCHECKABLE)

    def _accounts_for(self, unread: str, added: Sequence["_Added"]) -> bool:
        """Whether all that could be a rule in these words is quoted by something that the Run will show."""
        draft = self._draft
        soft = [quote for quote in (*draft.asides, *draft.like, *draft.unlike) if self._is_quote(quote)]
        quotes = [*(each.words for each in added), *(quote for quote in soft if not _is_strict(quote))]
        rest = self._without(unread, quotes)
        if rest == fold(unread):
            return False
        again = read(
            self._without(unread, [*quotes, *(r.words for r in self._grammar.spec.rules)]),
            self._library,
            self._now,
        )
        return not (again.unread or again.spec.rules)

    def _without(self, span: str, quotes: Iterable[str]) -> str:
        """The folded span, less what the quotes cover. A quote may reach outside the span."""
        request, part = fold(self._words), fold(span)
        if part not in request:
            return part
        kept, start = list(request), request.index(part)
        for quote in map(fold, quotes):
            at = request.find(quote, max(0, start - len(quote) + 1))
            if at >= 0:
                kept[at : at + len(quote)] = " " * len(quote)
        return " ".join("".join(kept[start : start + len(part)]).split())

    def _rules(self, demand: Demand) -> list[Rule]:
        try:
            return rules_of(demand, self._library)
        except ValueError as error:
            problem = error.errors()[0]["msg"] if isinstance(error, ValidationError) else error
            self.faults.append(f'The rule for "{demand.words}" is malformed: {problem}.')
            return []

    def _check_quotes(self, quotes: Iterable[str]) -> None:
        self.faults += [
            f'"{quote}" is no quote from the request.' for quote in quotes if not self._is_quote(quote)
        ]

    def _is_quote(self, text: str) -> bool:
        return bool(text.strip()) and fold(text) in fold(self._words)

    def _unmatched(self, rules: Iterable[Rule], others: Iterable[Rule]) -> list[Rule]:
        """The rules that say something that the others do not."""
        theirs = claims(others, self._now)
        return [
            rule
            for rule in rules
            if not all(
                claim.is_made_by(theirs.get(subject)) for subject, claim in claims([rule], self._now).items()
            )
        ]


class _Added(NamedTuple):
    words: str
    meaning: str


def _outline(rule: Rule) -> str:
    if isinstance(rule, Quota) and rule.unit != "all":
        figures = ", ".join(
            f"{end} {at:g}" for end in ("min", "max") if (at := getattr(rule, end)) is not None
        )
        return f"a rule on {rule.unit} ({figures}{', with a condition' if rule.filter else ''})"
    if isinstance(rule, Cap):
        return f"at most {rule.max} per {rule.per}"
    return {"only": "a condition on every track", "pin": "a position", "quota": "all"}.get(
        rule.kind, rule.kind
    )


def _overlap(one: str, other: str) -> bool:
    return fold(one) in fold(other) or fold(other) in fold(one)


def _is_strict(quote: str) -> bool:
    return not STRICT.isdisjoint(fold(quote).split())
