"""Classes of wordings that only changes use. They stay out of classes.txt, which every `make` loads."""

import re


def _any(*lines: str) -> str:
    return "|".join(" ".join(lines).split())


WHICH = "PLACES|NUM"
WHAT = "PLACES|NUM|KIND"
SONG = "song|track|tune|one"
IT = _any(
    "it this them things everything them_all it_all the_playlist the_list the_order the_songs the_tracks",
    "the_whole_thing the_whole_playlist the_whole_list this_playlist the_lot",
)
THAT = _any("it them that those these him her both both_of_them them_both them_all")
THAT_SONG = _any("that_song that_track that_one this_one this_song those_SONGS those_NUM")
HERE = _any(
    "here there in_here on_here in_there on_there on_the_list in_the_list on_the_playlist in_the_playlist"
)

MOVE = _any(
    "nudge relocate want move put send bump shift drag bring push make play stick place slot pop have pull",
    "save leave get",
)
REMOVE = _any(
    "drop remove delete cut lose ditch scrap trim chop yeet get_rid_of nix axe kill bin toss dump chuck",
    "loose x_out strike cross_off cross_out pull get_ride_of knock_off scratch erase eliminate nuke boot",
    "rm del",
    "take_out take_off take_away throw_out kick_out pull_out cut_out",
)
REPLACE = _any(
    "replace swap switch change redo reroll regenerate refresh substitute sub trade",
    "swap_out switch_out change_out sub_out change_up switch_up re_roll",
)
ADD = _any(
    "add + throw_on put_on work_in pop_in throw_in tack_on toss_in put_in chuck_in stick_in squeeze_in",
    "slip_in insert",
)
SHUFFLE = _any("shuffle reshuffle randomize randomise scramble reorder rearrange jumble mix_up")
RESTORE = _any("restore undrop readd re_add reinstate")
DROPPED = _any("dropped removed remove deleted delete cut swapped replaced took_out took_off swapped_out")
DISLIKE = _any(
    "DROP NO NOT_need NOT_care_for NOT_keep NOT_sure_about NOT_crazy_about NOT_vibing_with NOT_loving",
    "no_on veto out_with bye goodbye bye_bye minus over",
)

OTHER = _any("else different new other others another better fresh")
BAD = _any(
    "bad boring awful terrible wrong meh annoying out_of_place mid trash weak overplayed dull lame garbage",
    "horrible cringe a_skip skips a_miss a_dud duds a_downer depressing a_no a_mistake unnecessary",
    "getting_old gone done",
)
GOOD = _any(
    "good great perfect fine awesome amazing brilliant excellent lovely fire a_banger a_keeper keepers"
)
UNWANTED = _any(
    "BANNED out off gone NEEDS_go NEEDS_to_go NEEDS_come_off NEEDS_come_out NEEDS_to_come_off",
    "NEEDS_to_come_out can_come_off can_come_out NOT_it NOT_work NOT_working NOT_for_me NOT_my_thing",
    "NOT_my_vibe NOT_my_style NOT_cutting_it gives_me_a_headache drives_me_crazy drives_me_nuts annoys_me",
    "bores_me drags is_getting_old nope NOT_do_it_for_me NOT_doing_it_for_me suck stinks kills_the_vibe",
    "kills_the_mood ruins_it sticks_out",
)
_LINK = _any(
    "would should could must can will needs need has have gotta to be go goes come comes get make makes",
    "belongs",
    "work works sit fit moved put a an the great good perfect nice better up down back over right straight",
    "way",
    "all both somewhere just as at in on for until into near towards toward",
)
LINKS = f"{_LINK}? " * 5
"""The words between a track and where it is to go: "13 would make a great finale"."""
VERY = _any("so way far much a_bit a_little a_tad all both just")

SPELT_RIGHT = frozenset(re.findall("[a-z]+", f"{MOVE} {REMOVE} {REPLACE} {ADD} {SHUFFLE} {BAD} {UNWANTED}"))
"""Words that would otherwise pass as slips: "tack" for "track"."""
NOISE = frozenset(
    "really kinda honestly definitely totally completely please probably maybe very pretty super absolutely "
    "literally seriously entirely".split()
)
"""Words that may stand anywhere in an edit, and change nothing."""
VERBS = frozenset(
    "remove delete drop ditch replace swap switch change shuffle reverse rename move keep shorten extend "
    "trim lose undo take cut add put".split()
)
"""Words that are recognised with a slip, or with -ing."""
