"""The last rows: "not" over a whole wish or size, and amounts and places said of a pronoun."""

from mixwright.request.grammar import joining, wishes
from mixwright.request.grammar.amounts import at_least, at_most
from mixwright.request.patterns import OWN_KIND, Row, Table
from mixwright.spec.rules import Spacing

_N = wishes.ANY_NUMBER
NEGATIONS = Table(
    "Negation of a wish or a size",
    Row(
        "NEG !but let|allow|bother|dare? PORTION? WISH",
        "WISH",
        lambda wish: None if wish.role == "ban" else wishes.negated(wish),
    ),
    Row(
        "NOT|never|no|nothing *** TIME|COUNT|NUM",
        OWN_KIND,
        lambda amount: amount.flipped() if amount.strict else None,
    ),
    Row("TIME TOTAL|in_total; TOTAL :? TIME", "TIME", lambda time: time),
    Row("TIME ~ playlist|set|mix|list ATMOSTAFTER", "TIME", at_most),
    Row(
        "if theres|there_is|there_are? WISH",
        "WISH",
        lambda wish: (
            wish._replace(role="include")
            if wish.role == "ban" and wish.subject.field in ("artist", "title")
            else None
        ),
    ),
    Row("<!i|we get|take|cut|strip|kick|throw|keep SUBJECT out", "WISH", wishes.wished_after("ban")),
    Row(
        "out of SUBJECT", "SUBJECT", lambda source: source if source.field in ("liked", "playlist") else None
    ),
    Row("SHARE|COUNT with? WISH", "WISH", wishes.part_without),
    Row("SUBJECT for|from|by? each|apiece for? SUBJECT", "SUBJECT", joining.ranked_in_each),
    Row(
        "ADDING WISH",
        "WISH",
        lambda wish: wish._replace(link="added") if wish.amount or wish.role == "whole" else None,
    ),
    Row(
        f"<!make|give|get HESHE *** only? {_N}; "
        f"{_N}|TIME !for of|from|by? HESHE SONGS? !FIRSTAFTER|LASTAFTER",
        "THEIRS",
        lambda amount: amount._replace(kind=wishes.unit_of(amount)),
    ),
    Row(
        f"{_N} ~ by|from them ATMOSTAFTER",
        "THEIRS",
        lambda part: at_most(part._replace(kind=wishes.unit_of(part))),
    ),
    Row(
        f"{_N} ~ by|from them; TIME ~ of them",
        "THEIRS",
        lambda part: (
            part._replace(kind=wishes.unit_of(part))
            if wishes.is_a_part(part) or part.kind == "TIME"
            else None
        ),
    ),
    Row("THEIRS ,? ATMOSTAFTER !NUM|COUNT|TIME|LIMIT", "THEIRS", at_most),
    Row("THEIRS ,? ATLEASTAFTER >END|and", "THEIRS", at_least),
    Row(f"{_N}|TIME EACH ATMOSTAFTER >END|and", "OFEACH", lambda amount: amount._replace(low=None)),
    Row(
        f"each of them {_N}; each TIMES >END; <END NUM ~ of one and? ,? NUM of the other; "
        f"{_N}|TIME !that|which|each_SUBJECT EACH !of_VARIETY|VARIETY|time|morning|night|day|week|evening|"
        "have|has|off|from|with|by|in|must|should|a|LIMIT",
        "OFEACH",
        lambda amount, *others: amount if all(other == amount for other in others) else None,
    ),
    Row("<END|and|put|play the? !all_SONGS WHOLEALBUM on? >END|please|and", "INFULL"),
    Row(
        "everything|all|every SONGS? i_have|ive_liked|ive_saved? of|by|from? HESHE|them|THOSE SONGS? "
        ">END|i|ive|and|but|that|except|ORDER; <END as many as there_are|i_have|you_can|possible >END; "
        "<END|put|so|like|list|have|SUBJECT ~ THELOT >END|ORDER|please|EXCEPT|WISH|in_and; "
        "<END|and ~ NOTHINGMISSED >END; <END ~ all SONGS >END; "
        "<END|keep ~ all NUM|COUNT of_them|originals? >END|ORDER|please; <me with all of those|them >END",
        "ALLTHEIRS",
    ),
    Row(
        "NUM|COUNT from each of VARIETY; NUM|COUNT each VARIETY",
        "VARIETY",
        lambda one, groups: groups if one.figure == 1 else None,
    ),
    Row("EVENLY >END|and|please|between_them", "SPLITIT"),
    Row("RATIO >END|please|between_them", "SPLITIT", lambda shares: len(set(shares)) == 1 or None),
    Row("NUM ~ WISH", "WISH", wishes.some_without),
    Row("WHATEVER WISH|SUBJECT|LIMIT|ORDER", "ASIDE"),
    Row("LIMIT ALLOWED", "ASIDE", lambda rule: rule == Spacing() or None),
    Row(
        "it|that|thats|which|they|HESHE one? NEEDS? FIRSTAFTER >END|and|please|in; "
        "start|begin|open there >END|and; FIRST it|that|them|one_of_them|one_of_those|HESHE|NUM_of_HESHE "
        ">END|and|please|instead|then",
        "PLACEIT",
        1,
    ),
    Row("NOT|never FIRST it|that|them|HESHE >END|and|please", "NOTPLACEIT", 1),
    Row("NOT|never LAST it|that|them|HESHE >END|and|please", "NOTPLACEIT", -1),
    Row(
        "it|that|thats|which|they|HESHE one? NEEDS? LASTAFTER >END|and|please|in; "
        "LAST it|that|them|one_of_them|one_of_those|HESHE|NUM_of_HESHE >END|and|please|instead",
        "PLACEIT",
        -1,
    ),
    Row("<END NUM ~ and|+ NUM >END", "OFEACH", lambda one, other: one if one == other else None),
    Row("WISH ~ MUSIC? OFTHEIRS", "WISH", lambda wish: wish if wishes.bans_a_kind(wish) else None),
    loose=True,
)
