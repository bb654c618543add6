"""A clause that no row reads, but that names some tracks and gives one verdict: "4 has got to go, I fear"."""

from mixwright.request.editing.classes import BAD, GOOD, MUSING, OUT, REMOVE, STAYING, WHAT
from mixwright.request.editing.draft import Draft
from mixwright.request.editing.edits import Edit, doing
from mixwright.request.editing.places import Kind, is_track_number
from mixwright.request.patterns import Row, Table, ends, has
from mixwright.request.tokens import WORD, Item
from mixwright.request.vocabulary import listed

_LIKED = (
    f"{GOOD}|love|like|want|need|feeling|fit|fits|belong|belongs|work|working|right|for_me|my_thing|my_vibe"
)
_PLACE = (
    "the? very? track|number|slot|spot|position|first|last|top|start|front|opener|end|closer|finale|bottom"
)
VERDICTS = Table(
    "Verdicts on a track",
    Row(f"NOT|never +++ {REMOVE}|touch|go|going|leave; KEEP|{STAYING}", "VERDICT", "hold"),
    Row(
        f"{OUT}|NO|{BAD}|BANNED|get_rid|bye|goodbye|filler|grates|annoys|stinks|out_of_here; "
        f"<!to NOT +++ {_LIKED}|KEEP|{STAYING}; go|goes|leave|leaves|out|off >END; "
        "played|worn|sticks out; on my nerves; drives|driving me crazy|mad|nuts|insane; of my ex; "
        "kills|killing|ruins|ruining|breaks the|my vibe|mood|flow; heard +++ enough|to_death",
        "VERDICT",
        "drop",
    ),
    Row("FIRST|first|start|starts|open|opens|opener|lead|leads|kick|kicks it|things? off?", "VERDICT", 1),
    Row("LAST|last|end|ends|close|closes|closer|finish|finishes|finale it|things? out|off?", "VERDICT", -1),
)
_SPOILING = (
    "if|or|unless|whether|maybe|should_i|more|less|fewer|some|few|bit|little|most|half|only|all|any|too|"
    "with|instead|like_PLACES|like_KIND|like_NUM|after|before|near|towards|between|next|middle|later|earlier|up|down|back|rest|other|"
    "another|different|same|add|rule|ban|limit|cap|version|clean|explicit|live|songs|tracks|ones|minutes"
)
"""Words that would make the verdict a condition, a degree or another change."""


def verdict(clause: list[Item], draft: Draft) -> Edit | None:
    # The grammar of requests reads these better, with their lists and degrees.
    if any(ends("NO|a|an >KIND", clause, at) for at in range(len(clause))) or has(MUSING, clause):
        return None
    items = VERDICTS.rewrite([*clause, clause[-1]._replace(kind=WORD, text=".", parts=())])[:-1]
    named = [item for at, item in enumerate(items) if ends(WHAT, items, at)]
    given = {item.value for item in items if item.kind == "VERDICT"}
    is_spoilt = any(
        item.kind != WORD or item.text in listed("turning") or ends(f"{_SPOILING}|NOT", items, at)
        for at, item in enumerate(items)
        if item.kind != "VERDICT" and item not in named
    )
    # A figure in the midst of other words may count anything.
    is_spoilt |= any(ends("<!VERDICT|think|play NUM !VERDICT", items, at) for at in range(1, len(items)))
    is_spoilt |= any(each.kind == "NUM" and not is_track_number(each.value) for each in named)
    if is_spoilt or not named or (named[0].kind == "KIND" and not named[0].value(draft)):
        return None
    tracks, *places = (item.value for item in named)
    if places:
        # "Track 1" and "the end" are places to go, where a title is not.
        is_placed = [bool(ends(_PLACE, list(each.tokens()), 0)) for each in named] == [False, True]
        return (
            doing("move", tracks, *places) if is_placed and not (given or isinstance(tracks, Kind)) else None
        )
    if len(given) != 1:
        return None
    if isinstance(action := given.pop(), str):
        return doing(action, tracks)  # type: ignore[arg-type]
    return None if isinstance(tracks, Kind) else doing("move", tracks, action)
