"""Rows for the words that only standing rules use: "from now on", "unblock", "forget all my rules"."""

from mixwright.request.grammar.wishes import wished
from mixwright.request.patterns import Row, Table

ENDS = "remove|drop|delete|lift|forget|cancel|scrap|clear|reset|wipe|lose|ditch|get_rid_of|take_off|turn_off"
BANS = "blocklist|blacklist|banlist|banned_list|ban_list|block_list|blocked_list|no_list|never_list"
RULE = f"rule|ban|block|limit|cap|restriction|restrictions|filter|preference|thing|requirement|{BANS}"
_ADDING = "adding|including|putting|add|include"
LISTS = "playlist|playlists|list|lists|mix|mixes"
STANDING = Table(
    "Standing rules",
    Row(
        "from now|here|today on|onward|onwards|on_out; going|moving forward; in the? future; <never again; "
        "by default; in general; for good|life; always|anymore|forever|permanently; as a rule; every time; "
        f"remember that|to?; per {LISTS}; <END every|each|all {LISTS}; bring it|them back; "
        "let him|her|them back in; "
        "<END a|one|two|three? new|house|standing|another? rule|rules|reminder :|,|-; altogether; "
        "<END the? only|one rule now? is; that|this applies|goes; "
        f"in|on|from|for|to|of any|every|each|all|my|future|a of? my? future? {LISTS}",
        "ALWAYS",
    ),
    Row(
        "unblock|unban|unmute; bring back; stop blocking|banning|excluding|skipping|avoiding|filtering; "
        "NOT ban|block; you can|may play|include|use|add; keep|start playing; "
        "changed_my_mind|was_wrong|come_around about|on; <END no >cap|limit|limits; "
        f"{ENDS} the|my|that? {RULE} on|about|against|for; NOT|no_longer care about",
        "LIFTING",
    ),
    Row(
        f"<can|may stop {_ADDING}; stop always {_ADDING}; stop forcing|requiring|guaranteeing; "
        f"stop {_ADDING} ... >everything|every|all|each; NOT|no need|have to always? include|add|put|play; "
        "NOT|no need|have to >space|spread|separate",
        "RELEASING",
    ),
    Row(f"{ENDS}|replace|swap the|my|that !{RULE}; take|remove", "ENDING"),
    Row(
        f"{ENDS} all|every|both? of? my|the|those? standing? rules|preferences|bans >END|and|then|please; "
        f"<!NOT {ENDS} everything|it_all i_told_you|i_said|ive_said? before|so_far? >END|and; clean slate; "
        "start over|fresh|from_scratch >END|and",
        "CLEARING",
    ),
    Row(
        f"keep the|my ... {RULE} >END|and|but; keep the other|others|rest one|ones|rule|rules?; "
        f"<END|but|and the ... {RULE} still? stands|stays|remains|holds",
        "STANDS",
    ),
    # Said as a rule, "I don't listen to" is a ban and no fact of the listener's history.
    Row("i NOT|do_not|never listen to; stop|quit using|playing|giving_me|picking|suggesting", "BANNING"),
    Row("same goes? for|with; ditto for?; likewise", "LIKEWISE"),
    Row("what|which|list|show are|me? all? my|the? standing? rules|preferences|bans *** >END", "LISTING"),
)
_HEARD = "appear|show_up|come_up|turn_up|play|played|used|included|welcome|allowed|again|either"
TOPICS = Table(
    "Topics",
    Row("SORTFIELD|FEATURE; TOPIC", "TOPICAL", lambda topic: topic),
    Row("space|spread|separate ARTISTS; ARTISTS spacing|gap|apart", "TOPICAL", "spacing"),
    Row("ARTISTS|album limit|limits|cap|caps; cap|limit on ARTISTS", "TOPICAL", "cap"),
)
VERDICTS = Table(
    "Verdicts on a name",
    Row(
        f"SUBJECT :|-? is|are|should|must|can? never|NOT_ever be? {_HEARD}? >END|and|but",
        "WISH",
        wished("ban"),
    ),
    Row("SUBJECT stays|remains blocked|banned", "WISH", wished("ban")),
    Row(
        "<!NEG forgiven|forgive|reinstate SUBJECT; SUBJECT is|are? forgiven|unbanned|unblocked",
        "WISH",
        wished("allow"),
    ),
    Row("SUBJECT is|are? back in|on_the_menu|again? >END|and|but", "WISH", wished("allow")),
)
