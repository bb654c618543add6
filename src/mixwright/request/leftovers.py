"""The words that no row claimed. Nothing is dropped silently: each is filler, a soft word or unread."""

from collections.abc import Iterator, Sequence

from mixwright.record.run import Unread
from mixwright.request.patterns import ends
from mixwright.request.scope import Wish
from mixwright.request.statements import SIZES, Statements
from mixwright.request.subjects import Subject
from mixwright.request.tokens import WORD, Item
from mixwright.request.vocabulary import every_word, listed
from mixwright.request.words import describes, is_common, is_filler, is_grammar
from mixwright.spec.filters import Is

_BREAKS = frozenset([",", ".", "(", ")", "-", "but", "so", "because", "while", "and"])
_PURPOSE = frozenset(["for", "while", "during", "when", "at", "before", "after", "since"])
_SPEAKERS = frozenset(
    ["i", "im", "ive", "we", "were", "weve", "he", "she", "hes", "shes", "my", "our", "its", "theres", "id"]
)
_MODALS = frozenset(
    ["should", "must", "there", "somewhere", "can", "could", "gets", "is", "was", "are", "if", "maybe"]
)
_FEW = 5
_HARMLESS_IF_ABSENT = ("ban", "less", "like", "not pin", "allow")
_TRY = (
    'Wordings that work: "20 songs", "no Drake", "only the 90s", "max 2 per artist", "under 4 minutes each".'
)
_FIGURE = f"It is not clear what this figure counts. {_TRY}"
_STRICT = f"This sounds like a rule, but not one that can be read. {_TRY}"
_UNCHECKABLE = "A library does not record this, so it cannot be promised. Leave it out, or name artists or genres instead."
_FOREIGN = "Without a language model, only English is read. Set MIXWRIGHT_MODEL, or say it in English."
_RIVALS = "That could be more than one artist. Give the full name."
_NAME = 'It is not clear what to do with {0}. Say "only {0}", "no {0}", "with {0}" or "like {0}".'


class Leftovers:
    def __init__(
        self, words: str, items: list[Item], statements: Statements, wholes: Sequence[Wish], seeks_new: bool
    ) -> None:
        self.words = words
        self._wholes = wholes
        self._seeks_new = seeks_new
        self.wanted: list[Item] = []
        self.unwanted: list[Item] = []
        self.unread: list[Unread] = []
        self.notes: list[str] = []
        self._stray = {item.start for item in statements.stray}
        self._mentions = {
            item.start for item in statements.kept if item.kind == "WISH" and item.value.role == "mention"
        }
        fields = {leaf.field for item in statements.kept for leaf in _leaves(item)}
        self._has_album = "album" in fields or any(
            item.kind in ("LIMIT", "VARIETY") for item in statements.kept
        )
        self._has_count = any(
            item.kind in SIZES or getattr(item.value, "amount", None) for item in statements.kept
        )
        for clause in _clauses(items):
            self._read(clause, [*clause, items[-1]])
        if _is_foreign(items):
            self.unread = [Unread(words=words, reason=_FOREIGN)]
        for item in statements.kept:
            self._check(item)

    def _read(self, clause: list[Item], closed: list[Item]) -> None:
        if rivals := next((item for item in clause if item.kind == "DOUBT"), None):
            self.unread.append(Unread(words=self._text([rivals]), reason=_RIVALS, options=rivals.value))
            return
        if doubt := self._doubt(clause, closed):
            span, reason = doubt
            self._unread(span, reason)
            return
        soft = self.wanted
        is_chat = any(item.text in _SPEAKERS for item in clause)
        for at, item in enumerate(clause):
            if ends("NEG|LESS", closed, at):
                soft = self.unwanted
            elif item.kind == "DATE":
                soft += [token for token in item.tokens() if ends("SEASON", [token], 0)]
            elif (
                _is_content(item)
                and item.text not in listed("people")
                and not (is_chat and is_common(item.text))
            ):
                soft.append(item)
            elif item.kind != WORD or item.text in _PURPOSE:
                soft = self.wanted

    def _doubt(self, clause: list[Item], closed: list[Item]) -> tuple[Sequence[Item], str] | None:
        for at, item in enumerate(clause):
            around = _widened(clause, at)
            if (
                item.start in self._stray
                and item.kind != WORD
                and not (self._has_count and _is_context(clause, at))
            ):
                return around, _FIGURE
            if (
                item.kind == "SUBJECT"
                and item.start in self._mentions
                and self._is_adrift(clause, closed, at)
            ):
                return around, _NAME.format(self._text([item]))
            if (
                item.kind in ("COUNT", "NUM")
                and item.value.figure <= _FEW
                and _has("GROUP|APART|REPEAT", _widened(clause, at))
            ):
                return around, _STRICT
            if item.kind in ("DATE", "DAYS") and _has("ADDED|PLAYED|released|came_out", _widened(clause, at)):
                return around, _STRICT
            if (
                item.kind == "WISH"
                and item.value.role != "ban"
                and item.value.subject.strictly
                and _is_under_negation(clause, closed, at)
            ):
                return around, _STRICT
            if item.text in ("album", "albums") and not self._has_album and not _is_personal(clause, at):
                return around, 'No album of that name was found. Try: from the album "Its Name".'
            if item.text in listed("uncheckable") and _is_demanded(clause, closed, at):
                return around, _UNCHECKABLE
            if item.kind == WORD and (
                ends("RULEWORD", closed, at)
                or _is_strict(clause, closed, at)
                or (ends("LOADED", closed, at) and not _is_personal(clause, at))
            ):
                return around, _STRICT
        return None

    def _is_adrift(self, clause: list[Item], closed: list[Item], at: int) -> bool:
        """A name or condition that was merely mentioned, beside words that may turn its sense."""
        subject = clause[at].value
        if not subject.strictly:
            return False
        before = [index for index in range(at) if clause[index] in _widened(clause, at)]
        if any(ends("NEG|LESS|unless|instead", closed, index) for index in before):
            return True
        previous = clause[at - 1].value if at and clause[at - 1].kind == "WISH" else None
        if previous and previous.role == "ban" and not previous.subject.banned and subject.loosely:
            return True
        run = _widened(clause, at)
        if not any(leaf.field in ("artist", "album", "title") for leaf in subject.leaves()):
            return any(item.text in listed("turning") for item in run) and not any(
                item.text in _SPEAKERS for item in run
            )
        after = run[run.index(clause[at]) + 1 :]
        purpose = next((index for index, item in enumerate(after) if item.text in _PURPOSE), len(after))
        near = [*run[: run.index(clause[at])][-3:], *after[:purpose]]
        near = [
            item for item in near if not (item.text in ("can", "could") and item.start < clause[at].start)
        ]
        is_modal = subject.field != "title" and any(item.text in _MODALS for item in near)
        return is_modal or any(_is_content(item) or item.text in listed("turning") for item in near)

    def _check(self, item: Item) -> None:
        if item.kind == "ORDER" and not item.value.field:
            self._unread([item], 'It is not clear what to sort by. Try "sorted by year, oldest first".')
        if item.kind != "WISH":
            return
        wish: Wish = item.value
        is_ceiling = wish.amount is not None and not wish.amount.low
        for leaf in wish.subject.leaves():
            if not (leaf.absent and isinstance(leaf.filter, Is)):
                continue
            missing = f'The library has no {leaf.field} "{leaf.filter.values[0]}"'
            is_harmless = (
                wish.role in _HARMLESS_IF_ABSENT or (is_ceiling and wish.link == "added") or self._seeks_new
            )
            if is_harmless and leaf.field != "playlist":
                self.notes += [f"{missing}, so that ban removes nothing now."] * (wish.role == "ban")
            else:
                self._unread([item], f"{missing}. Check the spelling, or import more of your music.")
        if wish.role in ("only", "ban") and not wish.subject.banned and _has("FACTUAL", [item]):
            self._unread([item], _UNCHECKABLE)
        if wish.role == "pin" and not wish.subject.strictly and not _has("something|a|an|some|SONGS", [item]):
            self._unread([item], "No song or artist of that name was found. Check the spelling.")
        if (
            wish.role in ("amount", "split")
            and not wish.subject.strictly
            and not any(wish is each for each in self._wholes)
        ):
            self._unread([item], "A mood cannot be counted. Give a share of a genre, an artist or a decade.")

    def _unread(self, span: Sequence[Item], reason: str) -> None:
        self.unread.append(Unread(words=self._text(span), reason=reason))

    def _text(self, span: Sequence[Item]) -> str:
        return self.words[min(item.start for item in span) : max(item.end for item in span)]


def _is_foreign(items: list[Item]) -> bool:
    unknown = [item for item in items if item.kind == WORD or any(leaf.absent for leaf in _leaves(item))]
    return sum(token.text in listed("foreign") for item in unknown for token in item.tokens()) > 1


def _leaves(item: Item) -> Iterator[Subject]:
    return item.value.subject.leaves() if item.kind == "WISH" else iter(())


def _is_under_negation(clause: list[Item], closed: list[Item], at: int) -> bool:
    first = clause.index(_widened(clause, at)[0])
    near = [*range(max(first, at - 4), at), *range(at + 1, min(at + 2, len(clause)))]
    return any(ends("NOT|no|never|without|nothing|none", closed, index) for index in near)


def _is_context(clause: list[Item], at: int) -> bool:
    """A plain number that counts or labels something else: "60 essays", "year 4"."""
    if clause[at].kind != "NUM" or not clause[at].value.is_point:
        return False
    before, after = (
        list(clause[index].tokens())[0] if 0 <= index < len(clause) else None for index in (at - 1, at + 1)
    )
    if after and _is_content(after):
        return after.text not in listed("uncheckable") and (is_common(after.text) or after.text.endswith("s"))
    return (
        before is not None
        and clause[at - 1].kind != "WISH"
        and not is_filler(before.text)
        and is_common(before.text)
        and before.text not in listed("turning")
    )


def _clauses(items: list[Item]) -> Iterator[list[Item]]:
    clause: list[Item] = []
    for item in items:
        if item.text not in _BREAKS:
            clause.append(item)
        elif clause:
            yield clause
            clause = []


def _is_loose(item: Item) -> bool:
    """Whether the item is still only words: no rule stands on it."""
    return item.kind in (WORD, "DATE", "NTH", "DAYS", "NUM", "POSITION") or (
        item.kind == "SUBJECT" and not item.value.strictly
    )


def _widened(clause: list[Item], at: int) -> list[Item]:
    """The item with the loose words on both sides of it."""
    start, end = at, at + 1
    while start and _is_loose(clause[start - 1]):
        start -= 1
    while end < len(clause) and _is_loose(clause[end]):
        end += 1
    return clause[start:end]


def _is_content(item: Item) -> bool:
    return item.kind == WORD and bool(item.typed) and not is_grammar(item.text)


def _is_bare(run: Sequence[Item]) -> bool:
    return all(item.text in listed("glue") for item in run)


def _is_about_songs(run: Sequence[Item]) -> bool:
    return _has("SONGS|ARTISTS|include|anything|nothing|stuff", run)


def _has(pattern: str, run: Sequence[Item]) -> bool:
    tokens = [token for item in run for token in item.tokens()]
    return any(ends(pattern, tokens, at) for at in range(len(tokens)))


def _is_personal(clause: list[Item], at: int) -> bool:
    """ "I have no patience" and "we only just moved" are about the speaker, not the music."""
    run = _widened(clause, at)
    before = run[: run.index(clause[at])]
    is_wish = any(item.text in ("want", "need", "like", "hear", "play") for item in run)
    return any(item.text in _SPEAKERS for item in before) and not is_wish and not _is_about_songs(run)


def _is_demanded(clause: list[Item], closed: list[Item], at: int) -> bool:
    """Whether a fact that no library records is asked of the songs, rather than said in passing."""
    if _is_personal(clause, at):
        return False
    run = _widened(clause, at)
    before = run[: run.index(clause[at])]
    if any(item.text in _PURPOSE for item in before):
        return False
    first = clause.index(run[0])
    is_strict = any(ends("NO", closed, index) for index in range(first, first + len(run))) or _has(
        "STRICT", clause
    )
    is_wished = (
        first > 0
        and clause[first - 1].kind == "WISH"
        and clause[first - 1].value.role in ("only", "ban", "amount")
    )
    is_counted = (
        first > 0
        and clause[first - 1].kind == "COUNT"
        and bool(before)
        and before[0].text in ("that", "by", "with", "where", "which", "from", "in", "whose")
    )
    return is_strict or is_wished or is_counted or _has("FACTUAL|ARTISTS_with|SONGS_with", before)


def _is_strict(clause: list[Item], closed: list[Item], at: int) -> bool:
    """Strict wording over words that were not understood."""
    run = _widened(clause, at)
    is_negation = bool(ends("NOT", closed, at)) and _is_about_songs(run)
    end = max(ends("STRICT|BAN|FIRST|LAST|NOT", closed, at), default=0)
    if ends("only likes|like|listens|listen|wants|want|knows|enjoys", closed, at):
        return any(_is_content(item) and item.text not in every_word() for item in clause[at:] if item in run)
    if not end or (ends("NOT", closed, at) and not is_negation) or _is_personal(clause, at):
        return False
    after = [item for item in clause[end:] if item in run]
    if (
        _has("SONGS", after[:-1])
        and _has("that|which|who|where|i|ive|from|with|in|on|by|about|my", after)
        and not _is_bare(after)
    ):
        return True
    if not after and ends("only", closed, at) and closed[end].kind not in (*SIZES, "WISH", "LIMIT"):
        after = run[: run.index(clause[at])]
    purpose = next(
        (
            index
            for index, item in enumerate(after)
            if item.text in _PURPOSE and not _is_about_songs(after[:index])
        ),
        len(after),
    )
    unknown = [
        item for item in after[:purpose] if item.kind == WORD and item.typed and not is_filler(item.text)
    ]
    is_soft = all(describes(item.text) for item in unknown) or any(item.text == "too" for item in after)
    is_soft = is_soft or (clause[at].text in ("nothing", "anything") and len(unknown) == 1)
    if _has("album|SONGS_called", after) or (
        ends("FIRST|LAST", closed, at)
        and any(item.kind == WORD and item.text not in listed("glue") for item in after)
        and not _has("whatever", after)
    ):
        return True
    if is_negation and not _has("SONGS|include|anything|stuff", run):
        return False
    if _has("that|which|who|whose|where", after) and any(item.kind == "SUBJECT" for item in after):
        return True
    return any(not _has("STRICT|BAN|NOT|EACH|TOTAL|ALLOWED|more", [item]) for item in unknown) and not (
        is_soft and not any(item.text in ("that", "with", "about", "by") for item in after)
    )
