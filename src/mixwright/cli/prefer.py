"""The `prefer` command."""

from typing import Annotated

from cyclopts import Parameter

from mixwright.app import prefer as preferring
from mixwright.cli.options import DemoFlag, open_workspace
from mixwright.cli.output import JsonFlag, print_json, say
from mixwright.cli.playlist import show_unread
from mixwright.spec.describe import describe


def prefer(
    *words: Annotated[str, Parameter(help='A rule to add, such as "never Drake".')],
    remove: Annotated[str | None, Parameter(help="The number or the words of a rule to remove.")] = None,
    demo: DemoFlag = False,
    as_json: JsonFlag = False,
) -> str:
    """Add, list or remove standing rules, which every run obeys."""
    workspace = open_workspace(demo)
    removed = preferring.remove_preference(workspace, remove) if remove else None
    before = preferring.standing_rules(workspace)
    unread = preferring.prefer(workspace, " ".join(words)) if words else ()
    standing = preferring.list_preferences(workspace)
    lapsed = preferring.lapsed(workspace, before)
    status = "unclear" if unread else "ok"
    if as_json:
        rows = [
            {"number": each.number, "words": each.words, "rules": list(map(describe, each.spec.rules))}
            for each in standing
        ]
        reasons = [each.advice for each in unread] + lapsed
        print_json(
            {"status": status, "preferences": rows, "unread": [u.words for u in unread], "notes": reasons}
        )
    elif unread:
        show_unread(unread)
        say("  To lift a standing rule, use: mixwright prefer --remove NUMBER")
    else:
        if removed:
            say(f'Removed "{removed.words}".')
        for line in lapsed:
            say(line)
        say(
            ("Standing rules", "bold")
            if standing
            else 'No standing rules. Add one: mixwright prefer "never Drake"'
        )
        for each in standing:
            say(f"  {each.number}. ", "; ".join(map(describe, each.spec.rules)), (f'  "{each.words}"', "dim"))
    return status
