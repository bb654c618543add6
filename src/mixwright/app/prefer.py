"""Standing rules, which every run obeys and shows."""

import re
from collections.abc import Iterator, Sequence
from sqlite3 import Connection

from mixwright.app.history import history_findings
from mixwright.app.requests import check_words
from mixwright.app.workspace import Workspace
from mixwright.errors import MixwrightError
from mixwright.music.names import fold, fold_artist, has_phrase
from mixwright.record.run import Unread
from mixwright.request.editing.revising import named_in
from mixwright.spec.describe import describe
from mixwright.spec.model import Spec
from mixwright.spec.rules import Only, Rule
from mixwright.store import preferences as stored
from mixwright.store.preferences import Preference

_BY_NUMBER = r"(?i)(?:remove|delete|drop|lift|forget|cancel) (?:rule|number) #?(\d+)\.?"


def list_preferences(workspace: Workspace) -> list[Preference]:
    with workspace.store.reading() as db:
        return stored.preferences(db)


def standing_rules(workspace: Workspace) -> tuple[Rule, ...]:
    return rules_of(list_preferences(workspace))


def rules_of(preferences: Sequence[Preference]) -> tuple[Rule, ...]:
    return tuple(rule for preference in preferences for rule in preference.spec.rules)


def prefer(workspace: Workspace, words: str) -> tuple[Unread, ...]:
    """Store the rules in `words`, and lift those that they take back or replace.

    If some words are not understood, change nothing and return them.
    """
    from mixwright.request.editing.standing import Revision, read_standing

    words = check_words(words)
    if numbered := re.fullmatch(_BY_NUMBER, words):
        remove_preference(workspace, numbered[1])
        return ()
    revision = read_standing(words, standing_rules(workspace), workspace.library(), workspace.now())
    if revision.unread or revision == Revision():
        return revision.unread
    if unchecked := history_findings(revision.rules, workspace.library(), workspace.now()).unread:
        return unchecked
    with workspace.store.writing() as db:
        before = stored.preferences(db)
        rules = rules_of(before)
        lifts_none = revision._replace(rules=()).surviving(rules) == rules
        if lifts_none and (revision.is_lifting or not revision.rules):
            return (Unread(words=words, reason="There is no such standing rule to lift."),)
        known = set(map(describe, rules))
        fresh = tuple(rule for rule in revision.rules if describe(rule) not in known)
        for preference in before:
            _cut_down(db, preference, revision._replace(rules=fresh).surviving(preference.spec.rules))
        if fresh:
            standing = tuple(rule.model_copy(update={"origin": "standing"}) for rule in fresh)
            stored.add_preference(db, words, Spec(rules=standing))
    return ()


def _cut_down(db: Connection, preference: Preference, left: tuple[Rule, ...]) -> None:
    """What is left of a preference no longer goes by its old words."""
    if left != preference.spec.rules:
        stored.remove_preference(db, preference.number)
        if left:
            stored.add_preference(db, "; ".join(map(describe, left)), Spec(rules=left))


def lapsed(workspace: Workspace, before: Sequence[Rule]) -> list[str]:
    """A line for each of those rules that no longer stands, so that none is lost unseen."""
    standing = standing_rules(workspace)
    return [f"No longer: {describe(rule)}." for rule in before if rule not in standing]


def remove_preference(workspace: Workspace, which: str) -> Preference:
    """`which` is a preference's number or its words."""
    with workspace.store.writing() as db:
        for preference in stored.preferences(db):
            if fold(which) in (str(preference.number), fold(preference.words)):
                stored.remove_preference(db, preference.number)
                return preference
    raise MixwrightError(f"There is no standing rule '{which}'. List them with: mixwright prefer")


def clashes(preferences: Sequence[Preference], spec: Spec) -> Iterator[Unread]:
    """What a request asks for by name although a standing rule bans it."""
    asked = [*named_in(spec.rules, wanted=True), *(("genre", tag) for tag in spec.vibe.tags)]
    for preference in preferences:
        bans = [rule for rule in preference.spec.rules if isinstance(rule, Only)]
        for field, banned in named_in(bans, wanted=False):
            for name in dict.fromkeys(name for asked_field, name in asked if asked_field == field):
                if fold_artist(name) == fold_artist(banned) or (
                    field == "genre" and has_phrase(fold(name), fold(banned))
                ):
                    yield Unread(
                        words=name,
                        reason=f'Your standing rule "{preference.words}" bans this. Leave it out of the '
                        f"request, or lift the ban with: mixwright prefer --remove {preference.number}",
                    )
