"""What can be settled only once the whole request has been read."""

from itertools import pairwise

from mixwright.request.grammar.amounts import Amount, point
from mixwright.request.grammar.history import dated
from mixwright.request.grammar.order import combined
from mixwright.request.grammar.subjects import EXPLICIT, NAMED_FIELDS, listing, named
from mixwright.request.grammar.wishes import Wish, is_unwanted_kind
from mixwright.request.meaning.energy import settle_energy
from mixwright.request.meaning.growing import settle_growth
from mixwright.request.meaning.ledger import Ledger, amounts, between, size_in, subjects_in, topic
from mixwright.request.meaning.outsiders import (
    add_to_what_is_kept,
    count_the_outsiders,
    count_the_pinned,
    drop_the_heading,
    leave_out_what_it_has,
)
from mixwright.request.meaning.portions import pair_with_counts, set_side_by_side
from mixwright.request.meaning.ranking.settling import settle_rankings
from mixwright.request.meaning.references import open_up
from mixwright.request.meaning.rivals import drop_stock_taking, settle_sizes
from mixwright.request.meaning.wholes import fit_in_wholes, take_all_of_it
from mixwright.request.patterns import has
from mixwright.request.tokens import Item
from mixwright.request.vocabulary import listed
from mixwright.spec.filters import Range, Top


def tidy(ledger: Ledger, items: list[Item]) -> None:
    _settle_outsides(ledger)
    drop_stock_taking(ledger, items)
    _share_roles(ledger, items)
    _ban_acoustic_takes(ledger)
    _drop_the_half(ledger, items)
    drop_the_heading(ledger)
    settle_growth(ledger, items)
    fit_in_wholes(ledger, items)
    set_side_by_side(ledger, items)
    count_the_pinned(ledger, items)
    count_the_outsiders(ledger, items)
    leave_out_what_it_has(ledger)
    add_to_what_is_kept(ledger, items)
    pair_with_counts(ledger)
    settle_sizes(ledger, items)
    _limit_others(ledger)
    if has("rest|others|remainder|other_half|the_other", items):
        _spare_the_counted(ledger)
    for marker in (item for item in items if item.kind == "INFULL"):
        _take_in_full(ledger, marker)
    if any(item.kind == "WITHINTIME" for item in items):
        _cap_the_time(ledger)
    _drop_others_after_a_ban(ledger)
    _drop_passing_mentions(ledger)
    _drop_what_is_banned(ledger)
    _date_the_likes(ledger, items)
    _drop_vague_dates(ledger)
    _drop_vague_plays(ledger)
    _doubt_others_alone(ledger)
    _doubt_partial_variety(ledger)
    _join_orders(ledger)
    if len(ledger.wishes("amount")) > 1:
        ledger.stray = [item for item in ledger.stray if item.kind != "RATIO"]
    settle_rankings(ledger, items)
    _sort_by_the_only_figure(ledger)
    settle_energy(ledger, items)
    _join_choices(ledger, items)
    take_all_of_it(ledger, items)


def _settle_outsides(ledger: Ledger) -> None:
    """Nothing was said against them: "anything not live" is a ban, and "if it's not live" half a thought."""
    for item in ledger.wishes("outside"):
        if has("if", [item]) and item.value.subject.strictly:
            ledger.set_aside(item)
        else:
            ledger.amend(item, item.value._replace(role="ban"))


def _share_roles(ledger: Ledger, items: list[Item]) -> None:
    """ "Room for Drake and for Future", "remixes and live takes are out": one operator governs both."""
    for at in range(len(ledger.kept) - 1):
        first, second = ledger.kept[at : at + 2]
        if not (first.kind == second.kind == "WISH" and _only_joins(gap := between(first, second, items))):
            continue
        if (
            (first.value.role, second.value.role) == ("include", "only")
            and second.value.is_closed
            and topic(first) == topic(second) == "artist"
        ):
            ledger.amend(first, first.value._replace(role="only"))
        is_denied = second.value.is_closed and has("NOT", [second])
        if first.value.role == "include" and is_denied and has("make sure", [first]):
            ledger.amend(first, first.value._replace(role="ban"))
        bare, ruled = (first, second) if first.value.role == "mention" else (second, first)
        reaches = ruled is first or (ruled.value.is_closed and is_unwanted_kind(bare.value.subject))
        is_named = {topic(bare), topic(ruled)} <= NAMED_FIELDS and bare.value.subject.loosely
        is_listed = ruled is first and not has("no", [ruled]) and topic(bare) in ("artist", "year")
        is_alike = is_named or is_unwanted_kind(bare.value.subject) or (is_listed and has("the|as", gap))
        if bare.value.role == "mention" and ruled.value.role in ("ban", "include") and reaches and is_alike:
            ledger.amend(bare, bare.value._replace(role=ruled.value.role))


def _drop_the_half(ledger: Ledger, items: list[Item]) -> None:
    """ "The explicit half of gym, I mean every explicit song" is a part, whatever its size."""
    shares = [item for item in ledger.wishes("amount") if item.value.amount.kind == "SHARE"]
    if not shares or ledger.of_kind("COUNT", "TIME") or has("the other|first|second|last half", items):
        return
    if has("every", items) and has("the ... half of|END", items):
        for item in shares:
            ledger.amend(item, Wish("only", item.value.subject))


def _ban_acoustic_takes(ledger: Ledger) -> None:
    """Beside "no live" or "no remixes", "no acoustic" is about versions too, not a sound."""
    bans = ledger.wishes("ban")
    for item in bans if any(topic(each) == "version" for each in bans) else []:
        if item.value.subject.tag == "acoustic":
            ledger.amend(item, item.value._replace(subject=named("version", "acoustic")))


def _only_joins(gap: list[Item]) -> bool:
    return has("AND|OR", gap) and all(item.text in listed("joiners") for item in gap)


def _limit_others(ledger: Ledger) -> None:
    """ "No other Beatles" leaves room for the ones that were asked for."""
    songs = [item for item in ledger.wishes("mention") if topic(item) == "title"]
    asked = sum(
        len(item.value.subject.members)
        for item in (*ledger.wishes("pin", "include"), *songs)
        if item.value.subject.strictly
    )
    for item in ledger.wishes("amount") if not ledger.of_kind("COUNT") else []:
        # "Start with Hello, then 9 other Adele songs" is ten.
        size = size_in(item) or (None if item.value.subject.strictly else item.value.amount)
        if size and size.kind == "COUNT" and size.is_point and has("<!or other|more !than", [item]):
            ledger.amend(item, item.value._replace(amount=point(size.figure + asked, "COUNT")))
    for item in ledger.wishes("no other", "ban"):
        if item.value.role == "no other" and (not asked or topic(item) not in NAMED_FIELDS - {"playlist"}):
            ledger.amend(item, item.value._replace(role="ban"))
        elif item.value.role == "no other" or (
            asked
            and has("no_more|none_of_them|none_of_those|none_of_the_rest|arent|not_by", [item])
            and _is_asked_for(ledger, item)
        ):
            ledger.amend(item, Wish("amount", item.value.subject, Amount(None, asked, "COUNT"), link="added"))


def _spare_the_counted(ledger: Ledger) -> None:
    """ "Five by Drake, and the rest anyone but Drake" is just the five."""
    counted = [item.value.subject for item in ledger.wishes("amount") if item.value.amount.is_point]
    ledger.drop(*(item for item in ledger.wishes("ban") if item.value.subject in counted))


def _is_asked_for(ledger: Ledger, ban: Item) -> bool:
    """Whether the ban may be on the artist of a song that was asked for."""
    return topic(ban) == "artist" and (bool(ledger.of_kind("OTHERS")) or has("no more", [ban]))


def _doubt_others_alone(ledger: Ledger) -> None:
    """ "And 9 more" follows a name, so with none that name was missed."""
    for item in ledger.of_kind("OTHERS"):
        if isinstance(item.value, Amount) and not any(
            each.value.subject.strictly for each in ledger.wishes()
        ):
            ledger.set_aside(item)


def _doubt_partial_variety(ledger: Ledger) -> None:
    """ "20 different artists" is one each only in a playlist of 20."""
    counts = {size.figure for size in map(size_in, ledger.kept) if size and size.kind == "COUNT"}
    for item in ledger.of_kind("VARIETY"):
        if item.value.low is None or max(counts, default=0) > item.value.figure:
            ledger.set_aside(item)


def _take_in_full(ledger: Ledger, marker: Item) -> None:
    """ "The whole album" may stand anywhere in the request."""
    wanted = ledger.wishes("mention", "only", "whole")
    if albums := [item for item in wanted if topic(item) in ("album", "playlist")]:
        ledger.amend(albums[0], albums[0].value._replace(role="whole"))
    elif has("album|record", [marker]):
        ledger.stray.append(marker)


def _cap_the_time(ledger: Ledger) -> None:
    """ "It has to fit on an 80 minute CD"."""
    for item in ledger.of_kind("TIME")[-1:]:
        if item.value.slack is None:
            open_up(ledger, item, upward=False)


def _drop_others_after_a_ban(ledger: Ledger) -> None:
    """In "Adele, not Hello, anything else" the rest is still Adele."""
    for ban, others in list(pairwise(ledger.kept)):
        if others.kind == "OTHERS" and has("anything else", [others]) and ban in ledger.wishes("ban"):
            ledger.drop(others)


def _drop_passing_mentions(ledger: Ledger) -> None:
    """What comes up in passing, and also has a rule of its own, has just that rule."""
    ruled = ledger.wishes("ban", "amount", "include", "mostly")
    filters = {
        member.filter for item in ruled if not item.value.each for member in item.value.subject.members
    } - {None}
    for item in ledger.wishes("mention"):
        subject = item.value.subject
        is_listed = any(topic(each) == subject.field for each in ledger.wishes("only"))
        is_overruled = (
            subject.filter == EXPLICIT and [topic(each) for each in ledger.wishes()].count("explicit") > 1
        )
        is_ruled = {member.loosely for member in subject.members} <= filters
        names = set(subject.names("playlist"))
        is_overruled |= bool(names) and any(
            names <= set(ban.value.subject.names("playlist"))
            for ban in ledger.wishes("ban")
            if ban.end <= item.start
        )
        if is_overruled or (is_ruled and not (is_listed and subject.field == "artist")):
            ledger.drop(item)
        elif ledger.of_kind("OTHERS") and subject.field in ("artist", "album"):
            ledger.amend(item, item.value._replace(role="include"))
        elif ledger.of_kind("OTHERS") and subject.field == "top":
            ledger.amend(item, item.value._replace(role="every", link="added"))


def _drop_what_is_banned(ledger: Ledger) -> None:
    """ "More gym please, but nothing that is on gym" only says what it should be like."""
    banned = {
        name
        for ban in ledger.wishes("ban")
        for name in ban.value.subject.names("playlist")
        if not ban.value.subject.parts or ban.value.subject.is_list
    }
    for item in ledger.wishes("more", "include"):
        if topic(item) == "playlist" and banned.issuperset(item.value.subject.names("playlist")):
            ledger.drop(item)


def _date_the_likes(ledger: Ledger, items: list[Item]) -> None:
    """ "Since June I've liked loads": a date that no row claimed is when."""
    dates = [item for item in items if item.kind == "DATE"]
    likes = [item for item in ledger.wishes() if topic(item) == "liked" and has("i|ive ADDED", [item])]
    if len(dates) == len(likes) == 1 and likes[0].value.role in ("mention", "only", "every"):
        ledger.amend(likes[0], likes[0].value._replace(subject=dated("added", dates[0].value)), *dates)


def _drop_vague_dates(ledger: Ledger) -> None:
    """ "Found recently: added since 2025" says one thing twice, and the figure is what was meant."""
    dates = [item for item in ledger.kept if topic(item) == "added"]
    vague = [item for item in dates if has("recently|lately|ages", [item])]
    if len(vague) < len(dates):
        ledger.drop(*vague)
    if any(leaf.field == "added" for item in ledger.wishes() for leaf in subjects_in(item)):
        # "Summer 2024: songs I liked from June to August" is not about release dates.
        years = [item for item in ledger.wishes("mention") if topic(item) == "year"]
        ledger.drop(
            *(item for item in years if has("SEASON|MONTH", [item]) and not has("RELEASED|from", [item]))
        )
    if any(
        topic(item) in ("year", "added")
        for item in ledger.wishes("amount", "only", "mention", "like", "every")
    ):
        ledger.drop(
            *(
                item
                for item in ledger.wishes("mostly", "mention", "only", "like")
                if topic(item) == "new" and has("new", [item]) and not has("to", [item])
            )
        )


def _drop_vague_plays(ledger: Ledger) -> None:
    """ "Forgotten favourites: 5 plays, but none in 90 days"."""
    plays = [item for item in ledger.wishes() if any(leaf.field == "plays" for leaf in subjects_in(item))]
    is_sorted = any(item.value.field == "plays" for item in ledger.of_kind("ORDER"))
    vague = [
        item
        for item in plays
        if not any(amounts(item)) and has("forgotten|forgot|neglected|ONREPEAT", [item])
    ]
    is_ranked = any(topic(item) == "top" for item in ledger.wishes("ban"))
    if is_sorted or is_ranked or len(vague) < len(plays):
        ledger.drop(*vague)


def _join_orders(ledger: Ledger) -> None:
    """ "Newest first, 30 songs, by release date" is one order."""
    for first, second in pairwise(ledger.of_kind("ORDER")):
        if None in (first.value.descending, second.value.descending) and (
            order := combined(first.value, second.value)
        ):
            ledger.drop(first)
            ledger.amend(second, order)


def _sort_by_the_only_figure(ledger: Ledger) -> None:
    """ "Popularity over 80, highest first"."""
    fields = {
        subject.filter.field
        for item in ledger.wishes()
        for subject in subjects_in(item)
        if isinstance(subject.filter, Range | Top)
    }
    fields = fields or {"energy" for item in ledger.of_kind("SHAPE") if has("energy|intensity", [item])}
    for item in ledger.of_kind("ORDER") if len(fields) == 1 else []:
        ledger.amend(item, item.value._replace(field=item.value.field or min(fields)))


def _join_choices(ledger: Ledger, items: list[Item]) -> None:
    """ "Really old (before 1975) or really new (2025 on)": the "or" is far from both."""
    for first, second in pairwise([item for item in ledger.wishes("mention") if item.value.subject.loosely]):
        gap = [item.text for item in between(first, second, items)]
        if topic(first) == topic(second) in ("year", "tempo", "length") and "or" in gap:
            ledger.drop(first)
            ledger.amend(second, Wish("mention", listing(first.value.subject, second.value.subject)), first)
