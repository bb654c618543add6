"""Remarks on the playlist as it is: "some of these have singing". None asks for more of what it names."""

from collections.abc import Sequence
from datetime import datetime

from mixwright.request.catalogue import Catalogue
from mixwright.request.editing.axes import aims_in
from mixwright.request.editing.classes import VERY, blanked
from mixwright.request.editing.mentions import subject_in
from mixwright.request.editing.revising import entry_of, is_among
from mixwright.request.grammar.subjects import Subject
from mixwright.request.meaning.story import clauses
from mixwright.request.patterns import ends, has
from mixwright.request.tokens import Item, tokenise
from mixwright.spec.filters import Is, leaves
from mixwright.spec.model import Spec, Vibe
from mixwright.spec.rules import Only, Quota
from mixwright.taste.sound import AUDIO

_LEAD = "hmm|hm|ugh|but|well|ok|now|still|i_think|seems_like|looks_like?"
_MANY = "some|few|couple|several|many|most|half|lot|lots|loads|bunch|all|one|two|three|none|plenty"
_THESE = "these|those|them|they|it|this|SONGS"
_VERB = "is|are|has|have|sound|sounds|feel|feels|seem|seems|contain|contains|got|isnt|arent"
_STATE = f"still|all|dont|doesnt|do_not? {_VERB} !to|got_to|gotta"
_OPENINGS = (
    f"quite? a|the? {_MANY} of? the|these|those? {_THESE}? {_STATE}",
    f"the|these|those|this? {_THESE}|playlist|list|someone|somebody|people {_STATE}",
    "its|theyre|theres|there_is|there_are",
    "i|im|i_am can|keep? still? hear|hearing|see|seeing|getting|noticed",
    "still|keep hearing|getting|seeing|has",
)
_HERE = "in|on it|these|those|this|them|here|there"
_DEGREE = f"still|not? {VERY}|very|really|quite|pretty|kinda|kind_of|some|a_lot_of|lots_of? too?"


def describes(tokens: Sequence[Item]) -> bool:
    """Whether a clause opens as a description does."""
    return bool(_opening(tokens))


def as_complaints(words: str, spec: Spec, catalogue: Catalogue, now: datetime) -> str:
    """The words, with "less" or "more" in place of the opening of each remark that goes against the Spec."""
    for clause in clauses(tokenise(words)):
        at = _opening(clause)
        told = clause[at : -2 if has(_HERE, clause[-2:]) else None]
        if not (at and told):
            continue
        start, named = clause[0].start, words[told[0].start : told[-1].end]
        subject = subject_in(named, catalogue, now)
        if has("not|isnt|arent|dont|doesnt|none", clause[:at]):
            is_fault, wish = bool(subject and _is_asked(subject, spec.vibe)), "more"
        else:
            is_fault = _sounds_wrong(named, spec.vibe) or bool(subject and _is_unwanted(subject, spec))
            is_fault, wish = is_fault or bool(subject and has("too", clause[:at])), "less"
        if is_fault and told[0].start - start > len(wish):
            words = blanked(words, start, clause[-1].end, mark=wish.ljust(told[0].start - start) + named)
    return words


def _opening(tokens: Sequence[Item]) -> int:
    """How many of the tokens come before what the tracks are said to be."""
    # "Lots of jazz" is a wish, unless it is said to be here.
    openings = (*_OPENINGS, *["a_lot|lots|loads|plenty of"] * has(_HERE, tokens[-2:]))
    return max((end for each in openings for end in ends(f"{_LEAD} {each} {_DEGREE}", tokens, 0)), default=0)


def _is_asked(subject: Subject, vibe: Vibe) -> bool:
    return any(is_among(tag, vibe.tags) for tag in subject.tags)


def _sounds_wrong(named: str, vibe: Vibe) -> bool:
    """Whether the vibe lies clearly at the other end of an axis."""
    sounds = [entry.sound for tag in vibe.tags if (entry := entry_of(tag))]
    for aim in aims_in(f"too {named}") if len(named.split()) == 1 else ():
        feature = aim.field if aim.field in AUDIO else aim.heard_as
        offsets = [sound[feature].value - AUDIO[feature].usual for sound in sounds if feature in sound]
        if offsets and all(each * aim.step > 0 and abs(each) > AUDIO[feature].step / 2 for each in offsets):
            return True
    return False


def _is_unwanted(subject: Subject, spec: Spec) -> bool:
    """Whether the vibe avoids it, or a rule bans or limits it."""
    entries = filter(None, map(entry_of, spec.vibe.tags))
    avoided = [*spec.vibe.avoid, *(name for entry in entries for name in entry.listed("avoid"))]
    if any(is_among(tag, avoided) for tag in subject.tags):
        return not _is_asked(subject, spec.vibe)
    limited = [rule.filter for rule in spec.rules if isinstance(rule, Quota) and not rule.min]
    bans = (rule.filter for rule in spec.rules if isinstance(rule, Only))
    limited += [leaf for ban in bans for leaf, is_wanted in leaves(ban) if not is_wanted]
    names = {name for each in limited if isinstance(each, Is) for name in each.values}
    is_limited = subject.strictly is not None and subject.strictly in limited
    return is_limited or not names.isdisjoint(subject.names(subject.field))
