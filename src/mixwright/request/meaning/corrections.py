"""Second thoughts: what a later statement makes of an earlier one."""

from datetime import date

from mixwright.request.grammar.amounts import HOUR, MINUTE, Amount
from mixwright.request.grammar.subjects import EXPLICIT, NAMED_FIELDS, opposite
from mixwright.request.grammar.wishes import Wish, hardened, with_figures
from mixwright.request.meaning.ledger import SIZES, Ledger, size_in, topic
from mixwright.request.meaning.ranking.lengths import is_a_length
from mixwright.request.patterns import ends, has
from mixwright.request.tokens import Item
from mixwright.spec.filters import Range, Top, When
from mixwright.spec.rules import Cap

_LARGEST_CAP = 9
_MOST_HOURS = 12
_WHOLE_PERCENT = 100


def restates(ledger: Ledger, new: Item) -> bool:
    """ "Around 128 bpm, so 126 to 130": the latest statement again, with a figure."""
    latest = ledger.kept[-1] if ledger.kept else None
    if not (
        latest
        and latest.kind == new.kind == "WISH"
        and new.value.role in ("mention", "like", "include", "only")
    ):
        return False
    old, precise = latest.value.subject, new.value.subject
    match old.filter, precise.filter:
        case When(field="added", period=period), Range(field="year", min=float(start), max=float(end)):
            since, until = period.since or date.min, period.until or date.max
            return (
                since.year <= start == end <= until.year
                and not has("RELEASED|from", [new])
                and (new.value.role != "only" or has("MONTH", [new]))
            )
        case Range() as vague, Range() as figures if vague.field == figures.field and not precise.tag:
            if old.tag or (vague.field == "tempo" and _overlap(vague, figures)):
                # In "nothing long, 3 minutes at most" the figure says what is left, not what is banned.
                is_what_is_left = latest.value.role == "ban" and (vague.min is None) != (figures.min is None)
                ledger.amend(
                    latest, new.value if is_what_is_left else latest.value._replace(subject=precise), new
                )
                return True
    return False


def _overlap(one: Range, other: Range) -> bool:
    ends = [end for each in (one, other) for end in (each.min, each.max) if end is not None]
    return len(ends) == 4 and max(ends[0], ends[2]) < min(ends[1], ends[3])


def corrects(ledger: Ledger, new: Item, earlier: list[int]) -> bool:
    """Put a second thought in the place of the first. `earlier` says where the first thoughts start."""
    candidates = [item for item in reversed(ledger.kept) if item.start in earlier]
    for old in candidates:
        if value := _corrected(old, new):
            ledger.amend(old, value, new, kind=new.kind if {old.kind, new.kind} <= set(SIZES) else "")
            return True
    if (
        candidates
        and candidates[0] is ledger.kept[-1]
        and candidates[0].kind in SIZES
        and (size_in(new) or (_is_a_ranking(new) and has("top", candidates[:1])))
    ):
        ledger.drop(candidates[0])
    return False


def with_markers_first(items: list[Item]) -> list[Item]:
    """ "20 songs, 18 actually" is "20 songs, actually 18"."""
    items = list(items)
    for at in range(len(items)):
        if ends("NUM|COUNT|TIME SECONDTHOUGHT >END", items, at) and has("actually", [items[at + 1]]):
            items[at : at + 2] = items[at + 1], items[at]
    return items


def redate(ledger: Ledger, new: Item, earlier: list[int]) -> None:
    """ "Played this week, no, this month": the second date has the verb of the first."""
    for old in [item for item in ledger.wishes() if item.start in earlier][-1:]:
        filter = old.value.subject.filter
        place = "period" if isinstance(filter, When) else "during" if getattr(filter, "during", None) else ""
        if place:
            dated = filter.model_copy(update={place: new.value.period})
            ledger.restate(old, old.value.subject._replace(filter=dated), new)


def lift(ledger: Ledger, allowed: Wish) -> None:
    """ "Actually Future is fine" ends the ban on him."""
    for item in ledger.wishes("amount") if allowed.subject.filter == EXPLICIT else []:
        if (size := size_in(item)) and item.value.subject.filter == opposite(EXPLICIT):
            ledger.amend(item, size, kind=size.kind)
    filters = [member.filter for member in allowed.subject.members if member.filter]
    for item in ledger.wishes("ban", "mention", "only"):
        subject = item.value.subject
        rest = tuple(member for member in subject.members if member.filter not in filters)
        if subject.field == allowed.subject.field == "explicit" or (item.value.role == "ban" and not rest):
            ledger.drop(item)
        elif item.value.role == "ban" and len(rest) < len(subject.members):
            ledger.amend(item, item.value._replace(subject=subject._replace(parts=rest)))


def _corrected(old: Item, new: Item) -> object:
    is_a_figure = new.kind in ("NUM", "FIGURE") or (new.kind == "COUNT" and has("top", [new]))
    if _is_a_ranking(old) and is_a_figure and is_a_length(new.value._replace(kind="COUNT")):
        return old.value._replace(subject=old.value.subject.of_length(new.value))
    if new.kind in ("NUM", "FIGURE"):
        return _with_figure(old, new.value)
    if old.kind == "WISH" and new.kind in SIZES:
        amount = old.value.amount
        is_size = amount and old.value.link != "added"
        is_meant = is_size and (
            amount.kind == new.kind
            or amount.figure * MINUTE == new.value.figure
            or bool(old.value.subject.loosely)
        )
        return old.value._replace(amount=new.value) if is_meant else None
    if old.kind == new.kind == "WISH":
        return _corrected_wish(old.value, new.value)
    return new.value if old.kind == new.kind != "SHAPE" and topic(old) == topic(new) else None


def _is_a_ranking(item: Item) -> bool:
    is_whole = item.kind == "WISH" and not item.value.amount and item.value.role != "ban"
    return is_whole and topic(item) == "top" and isinstance(item.value.subject.filter, Top)


def _with_figure(old: Item, number: Amount) -> object:
    def amended(amount: Amount) -> Amount:
        if amount.kind == "SHARE" and (amount.scale == 1 or number.figure > _WHOLE_PERCENT):
            return number._replace(kind="COUNT")
        if amount.kind == "TIME" and amount.scale == HOUR and number.figure > _MOST_HOURS:
            amount = amount._replace(scale=MINUTE)
        if number.is_point and (amount.is_point or amount.is_open):
            return amount.at(number.figure)
        return number.in_unit(amount.kind, amount.scale)

    if old.kind in SIZES:
        return amended(old.value)
    if old.kind == "WISH" and old.value.amount:
        return old.value._replace(amount=amended(old.value.amount))
    if old.kind == "WISH" and old.value.subject.field in ("tempo", "length"):
        return with_figures(old.value, number)
    if old.kind == "LIMIT" and 1 <= number.figure <= _LARGEST_CAP:
        return old.value.model_copy(
            update={"max" if isinstance(old.value, Cap) else "gap": int(number.figure)}
        )
    return None


def _corrected_wish(old: Wish, new: Wish) -> Wish | None:
    if new.role == "allow" or new.subject.field == "vibe":
        return None
    if old.positions and new.positions:
        is_same = old.subject == new.subject or set(old.subject.names("title")) & set(
            new.subject.names("title")
        )
        return new if old.positions == new.positions or is_same else None
    if old.amount and old.amount.kind != "SHARE" and not new.amount and new.role in ("only", "mention"):
        return old._replace(subject=hardened(new.subject)) if old.subject.field == new.subject.field else None
    if old.subject == new.subject or old.subject.field == new.subject.field == "explicit":
        return old if new.role == "mention" and old.subject == new.subject else new
    if old.subject.field != new.subject.field:
        return None
    if old.amount and new.amount and old.link == new.link == "of":
        return new
    if new.role == "mention":
        return old._replace(subject=new.subject)
    if old.role in ("mention", "only") and new.role in ("only", "amount"):
        return new
    is_limit = old.subject.field not in NAMED_FIELDS and old.role == new.role != "amount"
    return new if is_limit else None
