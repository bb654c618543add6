"""Words into a Spec."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from mixwright import limits
from mixwright.errors import Refused
from mixwright.music.library import Library
from mixwright.record.run import Unread
from mixwright.request import reasons
from mixwright.request.catalogue import Catalogue
from mixwright.request.gist.outline import outline
from mixwright.request.gist.review import review
from mixwright.request.grammar.amounts import Amount
from mixwright.request.grammar.parsing import parse
from mixwright.request.meaning.building import Builder
from mixwright.request.meaning.faults import Faults
from mixwright.request.meaning.leftovers import Leftovers
from mixwright.request.meaning.overreach import contradicted, mere_moods, overreaching
from mixwright.request.meaning.softness import arc_of, known_part, vibe_of
from mixwright.request.meaning.statements import Statements
from mixwright.request.tokens import Item
from mixwright.spec.model import Spec
from mixwright.spec.parsing import as_stated

_LONGEST_NAME = 100
_NOTHING_KNOWN = "The words gave no rule and no known mood, so tracks are ranked by your own taste."


class Reading(NamedTuple):
    spec: Spec
    unread: tuple[Unread, ...]
    notes: tuple[str, ...]
    suspected: Unread | None = None
    """Words that were probably misread or passed over. A model's reading settles the matter."""
    is_only_wary: bool = False
    """No figure, name or strict wording is among the unread words."""
    shaky: Unread | None = None
    """Words whose reading is good enough for a playlist, but not for a proof that there is none."""


def read(words: str, library: Library, now: datetime) -> Reading:
    """The rules that a request states, with no defaults. A size that no playlist can have is refused."""
    catalogue = Catalogue(library)
    items = parse(words, catalogue, now.date(), guesses_playlists=True)
    statements = Statements(items)
    if moods := mere_moods(items, Builder(words, statements, library, now)):
        items = parse(words, catalogue, now.date())
        statements = Statements(items)
    verdict = review(
        words,
        items,
        outline(words, items, catalogue, moods),
        statements,
        lambda each: Builder(words, each, library, now).rules(),
    )
    if verdict.rival and not (recast := interpret(words, items, verdict.rival, library, now)).unread:
        spec = recast.spec.model_copy(update={"vibe": known_part(recast.spec.vibe)})
        return Reading(spec, (), (reasons.RECAST, *recast.notes), shaky=verdict.doubt)
    reading = interpret(words, items, statements, library, now)
    if reading.unread and reading.is_only_wary and verdict.is_certain:
        passed = (reasons.PASSED_OVER.format(each.words) for each in reading.unread)
        return Reading(reading.spec, (), (*reading.notes, *passed), shaky=reading.unread[0])
    if reading.unread:
        return reading
    notes = (*reading.notes, _NOTHING_KNOWN) if reading.spec == Spec() else reading.notes
    return reading._replace(notes=notes, suspected=verdict.doubt)


def read_rules(words: str, library: Library, now: datetime) -> Reading:
    """By the grammar alone: the network knows only requests for a whole playlist."""
    items = parse(words, Catalogue(library), now.date())
    return interpret(words, items, Statements(items), library, now)


def interpret(
    words: str,
    items: list[Item],
    statements: Statements,
    library: Library,
    now: datetime,
    earlier_sizes: Sequence[Amount] = (),
) -> Reading:
    builder = Builder(words, statements, library, now, earlier_sizes)
    rules = builder.rules()
    source = builder.source(rules)
    leftovers = Leftovers(words, items, statements)
    faults = Faults(words, items, builder, seeks_new=source == "discovery")
    unread = [*leftovers.unread, *faults.unread]
    is_only_wary = leftovers.is_only_wary and not faults.unread
    if is_only_wary and source != "discovery":
        adrift = [*overreaching(builder, rules), *contradicted(builder)]
        names = dict.fromkeys(words[item.start : item.end] for item in adrift)
        unread = unread or [Unread(words=name, reason=reasons.ADRIFT.format(name)) for name in names]
        is_only_wary = not adrift
    if len(rules) > limits.SPEC_RULES:
        raise Refused(f"A request holds at most {limits.SPEC_RULES} rules. Ask for less.")
    spec = Spec(
        rules=tuple(rules),
        vibe=vibe_of(statements.kept, leftovers.understood, words),
        arc=arc_of(statements.kept),
        source=source,
        name=next((item.value[:_LONGEST_NAME] for item in statements.kept if item.kind == "NAME"), None),
    )
    notes = dict.fromkeys([*builder.notes, *leftovers.notes, *faults.notes])
    return Reading(as_stated(spec), tuple(unread), tuple(notes), is_only_wary=is_only_wary)
