"""Rows that join subjects to the words that govern them: "no", "only", "with", "first", an amount."""

from mixwright.request.grammar import joining, wishes
from mixwright.request.grammar.amounts import Amount
from mixwright.request.grammar.subjects import EVERYTHING, NAMED_FIELDS, PROPER_NAMES, listing, together
from mixwright.request.grammar.wishes import Wish
from mixwright.request.patterns import Row, Table

_N = wishes.ANY_NUMBER
_ABOUT = "SUBJECT|WISH"
WISHES = Table(
    "Wishes",
    Row("all !from|off|out|in|on|taken|picked|drawn SUBJECT !MODAL", "WISH", wishes.all_mine),
    Row(
        "SUBJECT ~ MUSIC? only COUNT|TIME|NUM !SUBJECT|EACH",
        "WISH",
        lambda subject, amount: (
            wishes.counted_after(wishes.hardened(subject), amount)
            if subject.strictly and (amount.kind != "NUM" or amount.figure > wishes.A_HANDFUL)
            else None
        ),
    ),
    Row(
        "INCLUDE :? SUBJECT; ASONG SUBJECT; a|an ~ SUBJECT song|track|tune", "WISH", wishes.wished("include")
    ),
    Row(
        f"{_ABOUT} ,|(|-|:|. ALLOFIT; SUBJECT ~ SONGS? all|everything|complete of_them|of_it? >END|ORDER; "
        "SUBJECT ~ every_SONGS|everything i|ive have|got|own; SUBJECT ~ every SONGS >END",
        "WISH",
        wishes.wished("every"),
    ),
    Row(
        "WISH INCLUDED",
        "WISH",
        lambda wish: (
            wish._replace(link="added")
            if wish.role in ("include", "amount", "whole")
            and wish.subject.field != "vibe"
            and (not wish.amount or wish.amount.kind != "TIME")
            else None
        ),
    ),
    Row(
        "<END|just|only MUSIC ~ where|with SUBJECT is|are|appears? on|in it|them",
        "WISH",
        wishes.wished("only"),
    ),
    Row(
        "<END|give|me everything|every_SONGS|all_the_SONGS i_have|i_got|ive_got? ~ with|featuring SUBJECT "
        "CREDITED?",
        "WISH",
        wishes.wished("every"),
    ),
    Row("all SUBJECT ~ SONGS? that? i|ive have? got|have|own", "WISH", wishes.wished("every")),
    Row(
        "EVERY SUBJECT ~ SONGS i|ive have|got|own ~ >END|and|but|in|TIME; EVERY SUBJECT !MODAL; "
        "every SONGS of? mine SUBJECT",
        "WISH",
        wishes.wished("every"),
    ),
    Row("<END|me|play ~ all of? my SONGS|music >END|ORDER", "WISH", Wish("every", EVERYTHING)),
    Row("fill the|that time|gap|wait with SUBJECT", "WISH", wishes.wished("only")),
    Row("both SUBJECT ~ SONGS", "WISH", wishes.both_songs),
    Row("WHOLE SUBJECT", "WISH", wishes.wished("whole")),
    Row(
        "ONLY !for_SUBJECT :|off|out_of? SUBJECT ~ !is_fine|is_ok|is_okay|are_fine",
        "WISH",
        wishes.wished("only"),
    ),
    Row(
        "no other SUBJECT; nothing else SUBJECT; none of the others|rest ~ by|from SUBJECT; "
        "no SUBJECT ~ MUSIC? otherwise|elsewhere|anywhere_else|in_between|apart_from_that !or; "
        "<thats|its|is|theyre|are|be the only SUBJECT ~ SONGS? >END|because",
        "WISH",
        wishes.wished("no other"),
    ),
    Row(
        "all|each|every ~ of_them|one|single_one? ~ featuring|feature|features SUBJECT",
        "WISH",
        wishes.wished_after("only"),
    ),
    Row(
        "WISH AND EVERY SUBJECT",
        "WISH",
        lambda wish, other: wishes.extended("and")(wish, other) if wish.role == "every" else None,
    ),
    Row(
        "SUBJECT ALLOWED? ,? but? only ALLOWED? if|when SUBJECT; SUBJECT ALLOWED ,? but only SUBJECT; "
        "SUBJECT ALLOWED ,? as_long_as|so_long_as|provided|if ~ its|theyre|hes|shes ~ SUBJECT; "
        "<any SUBJECT NEEDS be SUBJECT; <anything by SUBJECT NEEDS be SUBJECT",
        "WISH",
        wishes.on_condition,
    ),
    Row("LESS SUBJECT", "WISH", wishes.wished("less")),
    Row("ALLOW SUBJECT", "WISH", wishes.wished("allow")),
    Row(
        "NEG lyrics with SUBJECT; NEG|EXCEPT :|off|out_of? SUBJECT; NO every|whatever SUBJECT; "
        "no|without|zero|none|nothing +++ SUBJECT; "
        "NOT +++ hear|play|include|see|want|need|use|put|add|accept|tolerate|bother_with SUBJECT; "
        "NOT +++ any|anything SUBJECT",
        "WISH",
        wishes.wished("ban"),
    ),
    Row("NEG already|yet in|on SUBJECT", "WISH", wishes.wished("ban")),
    Row("hold SUBJECT", "WISH", lambda name: Wish("ban", name) if name.field in NAMED_FIELDS else None),
    Row("LIKE :? SUBJECT", "WISH", wishes.wished("like")),
    Row("MOSTLY off|out_of? SUBJECT", "WISH", wishes.wished("mostly")),
    Row("MORE SUBJECT", "WISH", wishes.wished("more")),
    Row("FEW SUBJECT", "WISH", lambda subject: Wish("include", subject, Amount(2, None, "COUNT"))),
    Row("REST with|only? :? SUBJECT !ALLOWED", "WISH", wishes.wished("rest")),
    Row("EVENLY between|across|among? SUBJECT", "WISH", wishes.shared),
    Row(
        "RATIO split|:? between? SUBJECT and|,|/|vs SUBJECT",
        "WISH",
        lambda shares, *both: wishes.shared(listing(*both), shares),
    ),
    Row("RATIO split? between? SUBJECT", "WISH", lambda shares, subject: wishes.shared(subject, shares)),
    Row(
        "WISH to|vs|versus SUBJECT",
        "WISH",
        lambda wish, other: wishes.extended("or")(wish, other) if wish.role == "split" else None,
    ),
    Row(
        f"{_N} !keep|where_SUBJECT_AND "
        "exactly|carried_over|held_over|kept|reused|worth|featuring|feature|features|feat|credited|different|"
        "distinct|unique|other|"
        "off|"
        "out_of? "
        "SUBJECT "
        "!FIRSTAFTER|LASTAFTER|OWNAMOUNT|is_SHARE|is_on_NUM|BANNED|is_ALLOWED|are_ALLOWED",
        "WISH",
        wishes.counted,
    ),
    Row(
        "NUM|COUNT with SUBJECT !POSTFIX|INCLUDED|NUM|TIMES",
        "WISH",
        lambda count, subject: wishes.counted(count, subject) if count.figure <= wishes.A_HANDFUL else None,
    ),
    Row(
        "NUM|COUNT ~ more ~ SUBJECT",
        "WISH",
        lambda count, subject: wishes.counted(count, subject) if count.is_point else None,
    ),
    Row("COUNT with|featuring SUBJECT ~ on|in them|each|all|every", "WISH", wishes.counted),
    Row(
        "DITTO SUBJECT; <!in SUBJECT either|too|also|as_well|is_too|are_too >END|and|please",
        "WISH",
        wishes.wished("ditto"),
    ),
    Row("NUM|COUNT|SHARE >OUTOF ... SUBJECT; SHARE with SUBJECT", "WISH", wishes.counted),
    Row(
        "TIME !in_which|where|some|keep SUBJECT !POSTFIX|OWNAMOUNT|INCLUDED|NEEDS|APPEARS|gets",
        "WISH",
        wishes.timed,
    ),
    Row("TIME worth? of !where|in_which SUBJECT", "WISH", wishes.counted),
    Row(
        "TIME ~ is|are SUBJECT",
        "WISH",
        lambda time, subject: wishes.portioned(subject, time) if time.is_open else None,
    ),
    Row(
        f"SUBJECT ~ NEEDS? each APPEARS|get|need|NEEDS? {_N}|TIME",
        "WISH",
        lambda subject, amount: wishes.for_each(amount, Wish("include", subject)),
    ),
    Row(f"{_N}|TIME !where|that EACH of_these_:? SUBJECT", "WISH", wishes.for_each),
    Row(
        f"limit|cap|hold|restrict SUBJECT only? {_N}|TIME; keep SUBJECT ~ SONGS? to {_N}|TIME; "
        "keep SUBJECT ~ TIME >TOTAL",
        "WISH",
        lambda subject, amount: Wish(
            "amount",
            subject,
            amount._replace(low=None, high=amount.high, kind=wishes.unit_of(amount)),
            link="added",
        ),
    ),
    Row("WISH OR !there_will|else honestly|frankly|actually? SUBJECT", "WISH", wishes.extended("or")),
    Row(
        "WISH AND|, anything|any SUBJECT !POSTFIX; WISH AND ~ the_ones|those SUBJECT >END",
        "WISH",
        lambda wish, other: wishes.extended("or")(wish, other) if wish.role == "ban" else None,
    ),
    Row(
        "SUBJECT JOINTLY",
        "SUBJECT",
        joining.jointly,
    ),
    Row(
        "WISH JOINTLY",
        "WISH",
        lambda wish: (
            wish._replace(subject=joint)
            if wish.role not in ("include", "every") and (joint := joining.jointly(wish.subject))
            else None
        ),
    ),
    Row(
        "SUBJECT feat|ft|featuring .? SUBJECT",
        "SUBJECT",
        lambda lead, guest: joining.jointly(listing(lead, guest)),
    ),
    Row(
        "WISH ~ MUSIC? , !from LINK? SUBJECT MUSIC? ,? or|nor SUBJECT !only_END",
        "WISH",
        lambda wish, *others: (
            None
            if wish.amount and wish.subject.field != others[0].field
            else wishes.extended("or")(wish, *others)
        ),
    ),
    Row(
        "WISH ~ MUSIC? AND !SOME|all_my|all_of LINK? SUBJECT ~ "
        "!POSTFIX|TIMES|SHARE|POSITION|has_to|needs_to|must|should_be_there",
        "WISH",
        wishes.extended("and"),
    ),
    Row(
        "WISH ~ MUSIC? , !SOME LINK? SUBJECT ~ !POSTFIX|TIMES|SHARE|NUM|x_NUM|NTH",
        "WISH",
        wishes.extended(","),
    ),
    Row(
        "WISH ~ MUSIC? AND|, SOME SUBJECT ~ !POSTFIX",
        "WISH",
        lambda wish, other: None if wish.role in ("ban", "mostly") else wishes.extended("and")(wish, other),
    ),
    Row("WISH ~ SUBJECT ~ !POSTFIX|NUM|TIMES", "WISH", wishes.extended(" ")),
    Row("WISH !for SUBJECT !POSTFIX|NTH|only_COUNT|only_TIME", "WISH", wishes.narrowed_if_wanted),
    Row("WISH SONGS|from|by|that|off|on|stuff|music SUBJECT !POSTFIX", "WISH", wishes.narrowed_if_named),
    Row("<it|them|everything but SUBJECT >END", "WISH", wishes.wished_after("ban")),
    Row("WISH ,|(? EXCEPT NUM|COUNT >.|and", "WISH", wishes.all_but),
    Row("WISH ,|(? EXCEPT|unless with|featuring? SUBJECT", "WISH", wishes.excepted),
    Row(
        "WISH ,|(? EXCEPT NUM|COUNT ,|:|- SUBJECT",
        "WISH",
        lambda wish, _, subject: wishes.excepted(wish, subject),
    ),
    Row("SUBJECT !NEEDS OR SUBJECT", "SUBJECT", joining.joined("or")),
    Row(
        "SUBJECT ~ MUSIC? AND|vs|versus|x LINK? SUBJECT ~ !FIRSTAFTER|LASTAFTER|SHARE|NEEDS_be_POSITION",
        "SUBJECT",
        joining.joined("and"),
    ),
    Row(
        "SUBJECT ~ MUSIC? ,? LINK? SUBJECT ~ "
        "!FIRSTAFTER|LASTAFTER|TIMES|SHARE|NUM|x_NUM|ALLOWED|optional|no_END; "
        "SUBJECT ~ ,? SUBJECT >NUM_EACH_END|TIMES_EACH_END",
        "SUBJECT",
        joining.joined(","),
    ),
    Row("SUBJECT from|by|off|that SUBJECT", "SUBJECT", joining.bracketed),
    Row("SUBJECT !so ONLYAFTER ~ !SUBJECT; SUBJECT ONALL", "WISH", wishes.wished_after("only")),
    Row(
        "SUBJECT :|-? BANNED; SUBJECT ~ NEEDS|is|are +++ BANNED; "
        "SUBJECT ,|:|-|.? no|NOT thanks|thank_you|way; SUBJECT ~ MUSIC? . also? no >.",
        "WISH",
        wishes.wished_after("ban"),
    ),
    Row(
        "SUBJECT that|which|where NOT|without have|feature|include? SUBJECT on_them|on_it|in_them? ~ "
        "!OR_SUBJECT|,_SUBJECT_OR|,_SUBJECT_,; "
        "SUBJECT that|which|where SUBJECT NOT on|in|featured|appear|feature >END",
        "SUBJECT",
        joining.lacking,
    ),
    Row("SUBJECT ,? but LESS >END", "WISH", wishes.wished_after("include")),
    Row("if theres|there_is|there_are ~ any|anything SUBJECT", "WISH", wishes.wished("ban")),
    Row(
        "SUBJECT ALLOWED; SUBJECT can be in >END|but|and; SUBJECT INCLUDED is optional",
        "WISH",
        wishes.wished_after("allow"),
    ),
    Row("SUBJECT !so INCLUDED", "WISH", wishes.wished_after("include")),
    Row(
        "SUBJECT LIKEAFTER",
        "WISH",
        lambda subject: Wish("like", subject) if subject.field in ("artist", "title") else None,
    ),
    Row("SUBJECT heavy|focused|centric", "WISH", wishes.wished_after("more")),
    Row("SUBJECT mostly|mainly >END", "WISH", wishes.wished_after("mostly")),
    Row(
        "SUBJECT ,|:|-? WHOLEALBUM",
        "WISH",
        lambda subject: Wish("whole", subject) if subject.field == "album" else None,
    ),
    Row(
        "SUBJECT ,|:|-|(|)? FIRSTAFTER; SUBJECT ~ NEEDS|as|to|is|can +++ FIRSTAFTER",
        "WISH",
        wishes.wished_after("pin", 1),
    ),
    Row(
        "SUBJECT ,|:|-|(|)? LASTAFTER; SUBJECT ~ NEEDS|as|to|is|can +++ LASTAFTER",
        "WISH",
        wishes.wished_after("pin", -1),
    ),
    Row(
        "SUBJECT ~ ,? and? >then_OTHERS|then_COUNT|then_NUM|then_REST|then_anything|then_whatever; "
        "<END SUBJECT ~ ,? >then_SUBJECT_then|then_SUBJECT_,_then",
        "WISH",
        lambda song: Wish("pin", song, positions=(1,), is_closed=True) if song.field == "title" else None,
    ),
    Row("SUBJECT NEG FIRSTAFTER", "WISH", wishes.wished_after("not pin", 1)),
    Row("SUBJECT NEG LASTAFTER", "WISH", wishes.wished_after("not pin", -1)),
    Row(
        "SUBJECT exactly? NTH|POSITION slot|spot|position|place?",
        "WISH",
        lambda subject, position: wishes.pinned_at(position, subject) if subject.strictly else None,
    ),
    Row(
        f"SUBJECT !so :|(|x|APPEARS|only_APPEARS? only? {_N} !SUBJECT|EACH|with|LIMIT",
        "WISH",
        wishes.counted_after,
    ),
    Row(
        "SUBJECT NUM >LIMIT",
        "WISH",
        lambda subject, most: wishes.portioned(subject, most) if most.low is None else None,
    ),
    Row("SUBJECT APPEARS|for|:|get TIME", "WISH", wishes.timed_after),
    Row("<END|and SUBJECT ~ TIME total|in_total|of_that|of_it? >END|and", "WISH", wishes.capped),
    Row(
        f"SUBJECT NOT APPEARS? {_N}|TIME",
        "WISH",
        lambda subject, amount: wishes.then_counted(Wish("ban", subject), amount),
    ),
    Row(
        "SUBJECT , but? NUM|TIMES|SHARE >END",
        "WISH",
        lambda subject, amount: (
            None
            if amount.kind == "NUM" and amount.is_point
            else wishes.then_counted(Wish("include", subject), amount)
        ),
    ),
    Row(
        f"{_ABOUT} ,|:|.|(|-? with? {_N}|TIME EACH !SUBJECT",
        "WISH",
        wishes.then_for_each,
    ),
    Row(f"{_ABOUT} ,|:|.|(? EVENLY|RATIO|split_RATIO !SUBJECT|between|across|among", "WISH", wishes.shared),
    Row(
        f"WISH ,|(|:|-? but? APPEARS|INCLUDED? only? {_N} !SUBJECT|EACH|with|TOTAL|off",
        "WISH",
        wishes.then_counted,
    ),
    Row(
        "WISH ,? ATMOSTAFTER >END; WISH ATMOSTAFTER ~ !NUM|COUNT|TIME|LIMIT",
        "WISH",
        wishes.bounded(low=False),
    ),
    Row(
        "WISH ATLEASTAFTER ~ !NUM|COUNT|TIME|SUBJECT|WISH|enough|others|OTHERS|some|a|all|EVERY|top|my|the",
        "WISH",
        wishes.bounded(low=True),
    ),
    Row(
        "WISH EACH !SUBJECT",
        "WISH",
        lambda wish: wish._replace(each=True) if wish.amount and wish.subject.is_list else None,
    ),
    Row(
        "WISH POSITION; WISH added|slotted in? POSITION|NTH; WISH ~ in|as|at the? NTH|ORDINAL; "
        "WISH ~ NTH >END|and",
        "WISH",
        lambda wish, position: (
            wishes.pinned_at(position, wish.subject) if wish.role in ("include", "pin") else None
        ),
    ),
    Row("WISH ,? but|and does|must|should? still? INCLUDED", "WISH", wishes.at_least_once),
    Row(
        "WISH ALLOWED >,",
        "WISH",
        lambda wish: wish._replace(role="allow") if wish.role == "include" and not wish.amount else None,
    ),
    Row(
        "the only SUBJECT ALLOWED is|are SUBJECT", "WISH", lambda kind, name: Wish("ban", kind, sparing=name)
    ),
    Row("SUBJECT ~ TIME >of_a_TIME|of_an_TIME|of_the_TIME", "WISH", wishes.portioned),
    Row("WISH FIRSTAFTER", "WISH", wishes.placed(1)),
    Row("WISH LASTAFTER", "WISH", wishes.placed(-1)),
    Row(
        "WISH ONLYAFTER|ONALL !SUBJECT|NUM|COUNT_SUBJECT",
        "WISH",
        lambda wish: wishes.insisted(wish),
    ),
    Row(
        "WISH ,? WHOLEALBUM",
        "WISH",
        lambda wish: Wish("whole", wish.subject) if wish.subject.field == "album" else None,
    ),
    Row(
        "leave|keep|take|cut|count|filter|leaving|keeping SUBJECT ,? out|off|away",
        "WISH",
        wishes.wished("ban"),
    ),
    Row(
        "leave|keep|take|cut|count|filter|leaving|keeping SUBJECT AND|OR|, SUBJECT out|off|away",
        "WISH",
        lambda *both: Wish("ban", listing(*both)),
    ),
    Row("<have|let|make SUBJECT open|start|lead|begin", "WISH", wishes.wished_after("pin", 1)),
    Row("<have|let|make SUBJECT close|end|finish", "WISH", wishes.wished_after("pin", -1)),
    Row(
        "SUBJECT +++ TIMES; SUBJECT +++ APPEARS|INCLUDED only? NUM|COUNT !SUBJECT",
        "WISH",
        lambda subject, amount: (
            wishes.counted_after(subject, amount)
            if subject.field in NAMED_FIELDS and (amount.is_open or amount.kind != "COUNT")
            else None
        ),
    ),
    Row(
        f"WISH ,? but|as_long_as|so_long_as only|just? {_N}|TIME !SUBJECT|EACH|TOTAL; "
        f"WISH APPEARS {_N}|TIME !SUBJECT|EACH|TOTAL; WISH ~ TIME",
        "WISH",
        wishes.but_at_most,
    ),
    Row("WISH ,? but? +++ TIMES|SHARE !SUBJECT", "WISH", wishes.then_counted),
    Row(
        "SUBJECT ~ MUSIC? both|all|each|also|definitely? NEEDS +++ >END|and|so|but|please|too",
        "WISH",
        wishes.included_name,
    ),
    Row(
        "SUBJECT ~ only SUBJECT",
        "WISH",
        lambda first, second: Wish("only", together(first, second)) if first.field != second.field else None,
    ),
    Row(
        "SUBJECT FIRSTAFTER|open|opens|start|starts and LASTAFTER|close|end|finish; SUBJECT both ends",
        "WISH",
        wishes.wished_after("pin", 1, -1),
    ),
    Row(
        "WISH ~ MUSIC? AND|, LINK? SUBJECT ~ >ONLYAFTER",
        "WISH",
        lambda wish, other: (
            wishes.extended("and")(wish, other)
            if wish.amount and wish.amount.is_point and wish.subject.field == other.field
            else None
        ),
    ),
    Row(
        "OTHERTHAN SUBJECT; if the? SORTFIELD|FEATURE NOT SUBJECT",
        "WISH",
        lambda *given: Wish("outside", given[-1]),
    ),
    Row(
        "total|combined length|duration|time SUBJECT +++ TIME; "
        f"total|combined|all? SUBJECT s? PORTION|put_together|together +++ :? {_N}|TIME "
        "!SUBJECT|EACH; "
        f"give|allow ~ SUBJECT {_N}|TIME !SUBJECT|EACH ~; SUBJECT +++ SHARE !SUBJECT|EACH; "
        f"if +++ SUBJECT ,? stop at {_N}",
        "WISH",
        wishes.portioned,
    ),
    Row(
        "reserve|save|leave COUNT for SUBJECT; reserve|save|leave NUM spots for SUBJECT; "
        "spend TIME on SUBJECT; SHARE PORTION SUBJECT",
        "WISH",
        lambda amount, subject: wishes.portioned(subject, amount),
    ),
    Row(
        "<any|all|every SUBJECT ~ MUSIC? but SUBJECT",
        "SUBJECT",
        lambda kind, name: joining.lacking(kind, name) if name.field in PROPER_NAMES else None,
    ),
    Row("SUBJECT ~ MUSIC? :? out >END", "WISH", wishes.wished_after("ban")),
    Row("SUBJECT ~ in >END|NO|and|wherever|too|please|for|because", "WISH", wishes.included_name),
    Row(
        "SUBJECT from? start|beginning to finish|end >END",
        "WISH",
        lambda subject: None if subject.field == "album" else Wish("only", subject, is_closed=True),
    ),
    Row(
        "WISH ~ OR SUBJECT >END",
        "WISH",
        lambda wish, other: Wish("only", listing(wish.subject, other)) if wish.role == "only" else None,
    ),
    Row("WISH ~ MUSIC? AND all SUBJECT", "WISH", wishes.also_banned),
    Row(
        "with ~ the? SUBJECT MUSIC? BANNED; with? SUBJECT ~ MUSIC? then|all|both? TAKENOUT !of|from",
        "WISH",
        wishes.wished_after("ban"),
    ),
    Row(
        "WISH ~ MUSIC? then|all|both? TAKENOUT !of|from",
        "WISH",
        lambda wish: Wish("ban", wish.subject, is_closed=True) if wish.role in ("include", "every") else None,
    ),
    Row("WISH BANNED", "WISH", lambda wish: wish._replace(role="only") if wish.role == "outside" else None),
    Row("WISH , SUBJECT and SUBJECT >END", "WISH", wishes.also_banned),
    Row("with SUBJECT ~ APPEARS TIME", "WISH", wishes.portioned),
    Row(
        "COUNT|SHARE ~ SUBJECT is|are ALLOWED",
        "WISH",
        lambda most, subject: wishes.portioned(subject, most) if most.low is None else None,
    ),
    Row(
        "SUBJECT ~ x NUM; <END|WISH SUBJECT ~ NUM >SUBJECT_NUM",
        "WISH",
        wishes.counted_after,
    ),
    loose=True,
)
