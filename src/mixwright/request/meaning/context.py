"""Some wishes mean one thing or another by their own wording, or by what came before them."""

from mixwright.request.grammar.subjects import NAMED_FIELDS, together
from mixwright.request.grammar.wishes import Role, Wish, bans_a_kind, hardened, is_unwanted_kind
from mixwright.request.meaning.ledger import Ledger
from mixwright.request.patterns import ends, has
from mixwright.request.tokens import Item
from mixwright.spec.filters import Range, When

_REPEATABLE = ("ban", "only", "mention", "like", "less", "allow")


def in_context(item: Item, ledger: Ledger, follows_then: bool) -> Wish:
    wish: Wish = item.value
    earlier: list[Wish] = [each.value for each in ledger.wishes()]
    if wish.role == "ditto":
        return _as_before(item, earlier)
    artists = [each.subject for each in earlier if each.subject.names("artist")]
    if artists and bans_a_kind(wish) and has("OFTHEIRS", [item]):
        # "Nothing explicit from them" is a ban within the artists who were named last.
        return wish._replace(subject=together(wish.subject, artists[-1]))
    is_unplaced = wish.role == "mention" or (wish.positions == (1,) and not has("FIRST|FIRSTAFTER", [item]))
    is_next = follows_then and is_unplaced and wish.subject.field == "title"
    if is_next and earlier and earlier[-1].role == "pin" and earlier[-1].positions[-1] != -1:
        return Wish("pin", wish.subject, positions=(earlier[-1].positions[-1] + 1,))
    if (
        wish.amount
        and wish.subject.field == "playlist"
        and wish.amount.figure in (2, 3)
        and item.parts[-1].kind == "NUM"
    ):
        # "Gym 2" is a sequel.
        return Wish("like", wish.subject)
    is_a_take = any(each.field == "version" for each in wish.subject.leaves())
    if wish.amount and (is_a_take or any(part.text == "all" for part in item.parts)):
        return wish._replace(subject=hardened(wish.subject))
    if wish.role == "include" and wish.subject.field == "album" and has("WHOLE|EVERY", [item]):
        return Wish("whole", wish.subject, link="added")
    return wish._replace(role=_role(item, is_opening=not ledger.kept))


def _as_before(item: Item, earlier: list[Wish]) -> Wish:
    """ "Same for Future" repeats the last wish, but "Future too" only adds to a list."""
    subject = item.value.subject
    if earlier and not has("too|also|as_well", [item]) and (earlier[-1].amount or earlier[-1].role == "ban"):
        return earlier[-1]._replace(subject=subject, sparing=None)
    if earlier and earlier[-1].role == "ban" and is_unwanted_kind(subject):
        return Wish("ban", subject)
    if subject.field not in NAMED_FIELDS:
        return Wish("mention", subject)
    roles = [each.role for each in earlier if each.subject.field in NAMED_FIELDS]
    return Wish(roles[-1] if roles and roles[-1] in _REPEATABLE else "include", subject)


def _role(item: Item, is_opening: bool) -> Role:
    wish: Wish = item.value
    field = wish.subject.field
    if role := _role_of_a_list(item, is_opening):
        return role
    if (
        wish.role in ("only", "include")
        and has("all_the|all_my|all_of_my|+_all|plus_all", [item])
        and not has("all the SONGS", [item])
    ):
        return "every"
    if (
        wish.role == "like"
        and isinstance(wish.subject.loosely, Range | When)
        and (
            field != "year"
            or has("pre|post|before|after|released|since|up|onward|onwards|later|earlier", [item])
        )
    ):
        return "mention"
    if wish.role == "allow" and field in ("length", "tempo") and has("up to", [item]):
        return "only"
    if wish.role == "only" and field == "title" and not has("only|just|but", [item]):
        return "include"
    if wish.role == "include" and (_describes_every_track(item) or has("with just|only", [item])):
        return "only"
    if wish.role == "include" and item.parts[-1].kind == "SUBJECT":
        # As an opening, "some 90s rock" is all that is wanted; and "with salsa" is only a vibe.
        is_genre = field == "genre" and not wish.subject.loosely
        if ends("with|some|plus|+|bit|a_bit|a_little" if is_genre else "some", list(item.tokens()), 0) and (
            is_genre or (is_opening and not has("and some", [item]))
        ):
            return "mention"
    return wish.role


def _role_of_a_list(item: Item, is_opening: bool) -> Role | None:
    """A playlist or ranking: "I love my gym playlist, but..." only says what is to be reworked."""
    role, subject = item.value.role, item.value.subject
    if role == "include" and subject.field == "top":
        return "mention" if has("among them", [item]) else "include"
    if role == "mention" and {each.field for each in subject.members} == {"playlist", "title"}:
        return "every"
    if subject.field != "playlist":
        return None
    if role == "only" and is_opening and has("every single? SONGS of|in|on", [item]):
        return "every"
    is_praised = (role == "include" and has("i|we really? like|love", [item])) or (
        role == "allow" and is_opening
    )
    return "mention" if is_praised else None


def _describes_every_track(inclusion: Item) -> bool:
    """ "With a release year after 2019" and "ones with the E tag" ask for more than one such track."""
    subject = inclusion.value.subject
    if subject.field == "year" and has("with music|songs|tracks from", [inclusion]):
        return True
    is_property = subject.field == "explicit" or (subject.field == "year" and has("RELEASED", [inclusion]))
    return is_property and has("with|have !SOME|something|a_SONGS|SUBJECT_in", [inclusion])
