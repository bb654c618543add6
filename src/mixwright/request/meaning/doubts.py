"""Signs that words which no row claimed hold a rule. Stopping to ask is better than a wrong playlist."""

from collections.abc import Sequence
from itertools import takewhile

from mixwright.request.grammar.subjects import EXPLICIT, PROPER_NAMES
from mixwright.request.meaning.ledger import SIZES, subjects_in
from mixwright.request.meaning.signals import SIGNALS, Signal
from mixwright.request.patterns import ends, has
from mixwright.request.tokens import WORD, Item
from mixwright.request.vocabulary import every_word, listed
from mixwright.request.words import describes, is_common, is_filler, is_grammar
from mixwright.spec.rules import Cap

_UNCLAIMED = (WORD, "DATE", "NTH", "DAYS", "NUM", "POSITION")
_FEW = 5
_SMALLEST_USUAL_SIZE = 20
_REACH = 4
_LONGEST_RUN = 15


def is_content(item: Item) -> bool:
    return item.kind == WORD and bool(item.typed) and not is_grammar(item.text)


def among(name: str, items: Sequence[Item]) -> bool:
    return any(item.text in listed(name) for item in items)


def _is_loose(item: Item) -> bool:
    return item.kind in _UNCLAIMED or (item.kind == "SUBJECT" and not item.value.strictly)


def _before_purpose(items: Sequence[Item]) -> list[Item]:
    return list(takewhile(lambda item: item.text not in listed("purpose"), items))


class Spot:
    """One item of a clause, with the loose words on either side of it."""

    def __init__(self, clause: list[Item], at: int, stop: Item) -> None:
        self.clause, self.at, self.item = clause, at, clause[at]
        self._closed = [*clause, stop]
        self.before = list(takewhile(_is_loose, reversed(clause[max(0, at - _LONGEST_RUN) : at])))[::-1]
        self.after = list(takewhile(_is_loose, clause[at + 1 : at + 1 + _LONGEST_RUN]))
        self.run = [*self.before, self.item, *self.after]
        self.previous = clause[at - len(self.before) - 1] if at > len(self.before) else None
        """The claimed item that the run follows."""

    def _starts(self, pattern: str, offset: int = 0) -> list[int]:
        return ends(pattern, self._closed, self.at + offset)

    def _follows(self, pattern: str, reach: int | None = None) -> bool:
        return any(self._starts(pattern, -1 - back) for back in range(len(self.before))[:reach])

    def is_personal(self) -> bool:
        """ "I have no patience" is about the speaker, not the music."""
        return among("speakers", self.before) and not has("ABOUTMUSIC|want|need|like|hear|play", self.run)

    def counts_something_else(self) -> bool:
        """A plain number in passing: "60 essays", "year 4"."""
        if self.item.kind != "NUM" or not self.item.value.is_point:
            return False
        if self.is_personal() and not self.after:
            return True
        noun = next(self._closed[self.at + 1].tokens())
        if self._is_part_of_a_name(noun):
            return True
        is_aside = (
            self.is_chat() and len(self.run) == len(self.clause) and not has("plus|and|+", self.before[-1:])
        )
        if is_aside and is_common(noun.text):
            return True
        if is_content(noun):
            is_thing = noun.text.endswith("s") or (
                is_common(noun.text) and any(map(is_content, self.after[1:2]))
            )
            return is_thing and noun.text not in listed("uncheckable")
        label = next(self.before[-1].tokens()).text if self.before else "the"
        return is_common(label) and (label == "x" or not is_filler(label)) and label not in listed("turning")

    def _is_part_of_a_name(self, following: Item) -> bool:
        """ "The M6", "halo 3 night"."""
        if not self.before or (word := self.before[-1]).kind != WORD:
            return False
        is_attached = word.end == self.item.start and word.text != "x" and word.typed not in every_word()
        return is_attached or (is_content(word) and is_content(following) and not self.previous)

    def may_be_the_size(self, has_size: bool) -> bool:
        """ "It used to take 40 minutes, but now it's 55"."""
        if not has_size and self.after and not all(is_common(token.text) for token in self.after[0].tokens()):
            return True
        is_large = self.item.kind == "NUM" and self.item.value.figure >= _SMALLEST_USUAL_SIZE
        return is_large and not self.after and has("is|its|now|takes|be|for", self.before[-1:])

    def is_adrift(self) -> bool:
        """A subject that was merely mentioned, beside words that may turn its sense."""
        subject = self.item.value
        if not subject.strictly:
            return False
        wish = self.previous.value if self.previous and self.previous.kind == "WISH" else None
        follows_soft_ban = wish and not self.before and wish.role == "ban" and not wish.subject.banned
        if self._follows("NEG|LESS|unless|instead") or (follows_soft_ban and subject.loosely):
            return True
        if subject.filter == EXPLICIT and (
            among("speakers", self.before)
            or has("if", self.before)
            or (len(self.run) > 1 and not has("explicit|uncensored", [self.item]))
        ):
            return True
        if not any(leaf.field in PROPER_NAMES for leaf in subject.leaves()):
            words = self.run if subject.loosely else [*self.before[-1:], *self.after[:1]]
            return among("turning", words) and not among("speakers", self.run)
        if self._follows("then", 1) and self._starts("END|then", 1) and subject.field == "artist":
            return True
        lead = [item for item in self.before[-3:] if item.text not in ("can", "could")]
        lead = (
            []
            if self._follows("out of", 2)
            else lead[: -1 if self._follows("off", 1) and subject.field == "playlist" else None]
        )
        if (
            self._follows("to", 1)
            and self.before[0].typed.endswith("ing")
            and not has("trying|listening", self.before)
        ):
            # "Flipping burgers to Queen".
            lead = []
        near = [*lead, *([] if self._starts("to ... to END", 1) else _before_purpose(self.after))]
        if subject.tags and any(item.text in ("my", "our", "he", "she") for item in lead):
            return True
        is_modal = subject.field != "title" and among("modals", near)
        return is_modal or among("turning", near) or any(map(is_content, near))

    def is_half_read(self) -> bool:
        """Part of a rule was read, and the rest lies beside it."""
        item = self.item
        if item.kind in ("COUNT", "NUM"):
            return bool(item.value.figure <= _FEW) and has("GROUP|APART|REPEAT", self.run)
        if item.kind in ("DATE", "DAYS"):
            return has("ADDED|PLAYED|released|came_out", self.run)
        if (
            item.kind == "ORDER"
            or isinstance(item.value, Cap)
            or (item.kind == "TIME" and item.value.is_open)
        ):
            return self._follows("NOT|never", _REACH) and not has("NEG|NOBODY", [item])
        if item.kind == "WISH" and item.value.role == "include" and self._follows("if|should", 1):
            # "If Creep shows up" may end in a wish or in a threat.
            return len(self.before) == 1
        if item.kind == "WISH" and item.value.role != "ban" and item.value.subject.strictly:
            return self._follows("DENIAL", _REACH) or bool(self._starts("DENIAL", 1))
        if self._starts("by how|what|when|my|the|which|whether") and self._is_told_to_sort():
            return True
        wish = self.previous.value if self.previous and self.previous.kind == "WISH" else None
        if (
            wish
            and wish.role == "only"
            and self._starts("RELATIVE|about")
            and not among("speakers", self.before)
        ):
            return any(map(is_content, _before_purpose(self.after)))
        return False

    def _is_told_to_sort(self) -> bool:
        """ "Rank gym by how loud I had it"."""
        return has("SORT", [item for item in self.clause[: self.at] if item.kind == WORD])

    def lost_rule(self, stated: set[str]) -> Signal | None:
        signals = (
            each for each in SIGNALS if self._starts(each.pattern) and stated.isdisjoint(each.topics.split())
        )
        return next((each for each in signals if not (each.is_everyday and self.is_chat())), None)

    def is_chat(self) -> bool:
        """Everyday words with no music among them: "teaching back to back classes"."""
        has_rule = any(item.kind == "SUBJECT" and item.value.loosely for item in self.clause)
        topical = [
            item
            for item in self.run
            if item.kind == "SUBJECT" or (is_content(item) and item.text not in every_word())
        ]
        return bool(topical) and not has_rule and not has("ABOUTMUSIC|GROUP", self.run)

    def asks_a_fact(self) -> bool:
        """ "20 songs that are royalty free": only the listener knows which those are."""
        last = list(self.item.tokens())[-1]
        if self.item.kind not in (WORD, "COUNT") or not has("SONGS|ARTISTS|ANYONE|NOBODY|SOMEMUSIC", [last]):
            return False
        lead, words = self.clause[max(0, self.at - 3) : self.at], self.after
        is_asked_for = self.item.kind == "COUNT" or has("STRICT|NO|ONLY", [*lead, self.item])
        is_asked_for |= any(item.kind in SIZES for item in lead)
        if not (is_asked_for and self._starts("PICKSOUT", 1)) or has("MAYBE", words[:4]):
            return False
        is_history = has("my|were|PLAYED", words[:4])
        return is_history or any(
            is_content(item) and not describes(item.text) for item in _before_purpose(words)
        )

    def insists_on_a_fact(self) -> bool:
        """ "Every one must have a cello". A clause says this once, at its first spot."""
        if self.at:
            return False
        is_vague = not any(subject.filter for item in self.clause for subject in subjects_in(item))
        is_loose = all(item.kind in (*_UNCLAIMED, *SIZES, "WISH", "SUBJECT") for item in self.clause)
        return is_vague and is_loose and has("INSISTS", self.clause)

    def misses_its_object(self) -> bool:
        """A place for a name holds words that named nothing: "10 songs from X", "X has to be in it"."""
        if self._starts("not|nothing|none from|off the|that|their|his|her") and not self.is_personal():
            return True
        if self._starts("from that|the_same playlist"):
            return True
        if self._starts("from|off") and self.previous and self.previous.kind in SIZES and not self.before:
            return any(is_content(item) and not is_common(item.text) for item in self.after[:2])
        is_wanted = self._starts("NEEDS be in|on|included|there") and not self.is_personal()
        return bool(is_wanted) and any(is_content(item) or item.kind == "SUBJECT" for item in self.before)

    def is_uncheckable(self) -> bool:
        """A fact that no library records is asked of the songs, rather than said in passing."""
        if self.item.text not in listed("uncheckable") or self.is_personal() or among("purpose", self.before):
            return False
        previous = self.previous
        if has("LANGUAGE", [self.item]):
            is_insisted = previous and previous.kind == "WISH" and previous.value.role in ("only", "ban")
            return bool(is_insisted) or has("NO", self.run) or has("STRICT", self.clause)
        if previous and previous.kind == "WISH" and previous.value.role in ("only", "ban", "amount"):
            return True
        if previous and previous.kind == "COUNT" and has("RELATIVE|by|with|from|in", self.before[:1]):
            return True
        is_described = has("FACTUAL|ARTISTS_with|SONGS_with", self.before)
        return is_described or has("NO", self.run) or has("STRICT", self.clause)

    def is_strict(self) -> bool:
        """Strict wording stands over words that were not understood."""
        end = max(self._starts("STRICT|BAN|FIRST|LAST|NOT"), default=0)
        if self._starts("only likes|like|listens|listen|wants|want|knows|enjoys"):
            return any(is_content(item) and item.text not in every_word() for item in self.after)
        if self._starts("EVERY") and has("my", self.after[:2]):
            return any(is_content(item) and not is_common(item.text) for item in _before_purpose(self.after))
        if not end or self.is_personal():
            return False
        if self._starts("NOT") and not has("SONGS|include|anything|stuff", self.run):
            return False
        words = self.after[end - self.at - 1 :]
        if self._starts("FIRST|LAST"):
            is_said = any(item.kind == WORD and item.text not in listed("glue") for item in words)
            is_cut_off = self._closed[self.at + len(self.after) + 1].kind == "WISH"
            return (is_said or is_cut_off) and not has("whatever", words)
        if not words and self.item.text == "only" and not self._sizes_what_follows():
            words = self.before
        return _states_a_fact(words) or self._holds_unknown_words(words)

    def _sizes_what_follows(self) -> bool:
        """ "The drive is only 20 minutes"."""
        is_verb = bool(self.before) and is_filler(self.before[-1].text)
        return is_verb and self._closed[self.at + 1].kind in (*SIZES, "WISH", "LIMIT")

    def _holds_unknown_words(self, words: list[Item]) -> bool:
        """Adjectives do not count: "nothing too weird" is a mood."""
        near = words if has("ABOUTMUSIC", _before_purpose(words)) else _before_purpose(words)
        unknown = [item for item in near if item.kind == WORD and item.typed and not is_filler(item.text)]
        is_one_quality = self.item.text == "nothing" and len(unknown) == 1
        is_mood = is_one_quality or has("too", words) or all(describes(item.text) for item in unknown)
        if is_mood and not has("that|with|about|by", words):
            return False
        return any(not has("STRICT|BAN|NOT|EACH|TOTAL|ALLOWED|more", [item]) for item in unknown)


def _states_a_fact(words: list[Item]) -> bool:
    """ "Songs that were in a film", "the album X"."""
    is_bare = all(item.text in listed("glue") for item in words)
    return (
        has("album|SONGS_called", words)
        or (
            has("SONGS", words[:-1])
            and has("RELATIVE|i|ive|from|with|in|on|by|about|my", words)
            and not is_bare
        )
        or (has("RELATIVE", words) and any(item.kind == "SUBJECT" for item in words))
    )
