"""Rows that join subjects to the words that govern them: "no", "only", "with", "first", an amount."""

from mixwright.request.grammar import wishes
from mixwright.request.grammar.amounts import Amount, at_least, at_most
from mixwright.request.grammar.subjects import NAMED_FIELDS, listing, together
from mixwright.request.grammar.wishes import Wish
from mixwright.request.patterns import OWN_KIND, Row, Table
from mixwright.spec.rules import Spacing

_N = "NUM|COUNT|TIMES|SHARE"
_ABOUT = "SUBJECT|WISH"
GROUPS = Table(
    "Subjects that describe one another",
    Row(
        "NUM !EACH ... SONGS; NUM >HITS|SUBJECT_HITS|massive|mega|absolute|big_HITS|that_have|that_are",
        "COUNT",
        lambda number: number._replace(kind="COUNT"),
    ),
    Row(
        "<NUM|COUNT|SHARE out? of the|those|these|a? NUM|COUNT SONGS?; "
        "<SONGS|SUBJECT in|out_of NUM|COUNT >END|and|total",
        "OUTOF",
        lambda number: number._replace(kind="COUNT"),
    ),
    Row("non SUBJECT", "WISH", wishes.wished_after("ban")),
    Row("SUBJECT SUBJECT !free", "SUBJECT", wishes.described),
    Row("SUBJECT ,|(|-? the SUBJECT one|ones|version )?", "SUBJECT", wishes.bracketed),
    Row(
        "SUBJECT ,|(? not the SUBJECT one|version )?",
        "SUBJECT",
        lambda song, _: song if song.field == "title" else None,
    ),
    Row("SUBJECT ( SUBJECT )", "SUBJECT", wishes.glossed),
    Row(
        "SUBJECT features|feats|verses|guest_spots|solo !SUBJECT",
        "SUBJECT",
        lambda artist: artist if artist.field == "artist" else None,
    ),
    Row(
        "both SUBJECT and SUBJECT >on_them|on_it|in_them|in_it|on_each; "
        "<!my|that|sure SUBJECT and|+ SUBJECT JOINTLY !somewhere|it|there",
        "SUBJECT",
        lambda *both: wishes.jointly(listing(*both)) if both[0].field == both[1].field == "artist" else None,
    ),
    Row(
        "<GOVERNS want|use|hear|any|all|the|of? MUSIC HAVING a? SUBJECT on_it|on_them|in_it|in_them?; "
        "<of|with|on MUSIC !with HAVING SUBJECT; <of|with|on MUSIC with SUBJECT on_it|on_them; "
        "MUSIC HAVING a? SUBJECT on_it|on_them|in_it|in_them? "
        ">BANNED|ONLYAFTER|are_BANNED|should_BANNED|NOTHINGELSE|and_NOTHINGELSE",
        "SUBJECT",
        lambda subject: subject,
    ),
    Row(
        "<from|by|only|no|of|with|the ARTISTS called|named? SUBJECT",
        "SUBJECT",
        lambda artist: artist if artist.field == "artist" else None,
    ),
    Row("with? both SUBJECT and SUBJECT >BANNED; SUBJECT and SUBJECT are both >BANNED", "SUBJECT", listing),
    Row("SUBJECT / SUBJECT", "SUBJECT", wishes.joined("and")),
    Row(
        "SUBJECT and|or|+|/|,? SUBJECT >SUBJECT|and_SUBJECT_SUBJECT",
        "SUBJECT",
        lambda first, second: (
            wishes.joined("and")(first, second) if first.field == second.field == "year" else None
        ),
    ),
)
PLACES = Table(
    "Positions",
    Row("FIRST :|-|with? some? SUBJECT; FIRST +++ by|from SUBJECT", "WISH", wishes.wished("pin", 1)),
    Row("LAST :|-|with? some? SUBJECT; LAST +++ by|from SUBJECT", "WISH", wishes.wished("pin", -1)),
    Row("FIRST|first NUM|COUNT SUBJECT", "WISH", wishes.run_of(1)),
    Row("LAST|last|final NUM|COUNT SUBJECT", "WISH", wishes.run_of(-1)),
    Row(
        "<!SUBJECT|to FIRST|start|open|first|starting|opening|starts|opens|begin|begins and LAST|last "
        "SUBJECT; "
        "bookend|bookended with? SUBJECT",
        "WISH",
        wishes.wished("pin", 1, -1),
    ),
    Row("NTH slot|spot|position? :? SUBJECT; POSITION :|with? SUBJECT", "WISH", wishes.pinned_at),
    Row("WISH ,|(|-|:? like|so|say? SUBJECT )?", "WISH", wishes.made_precise),
    Row(
        "SHAPE on|with|song|track first|last|:? NUM? SUBJECT; SHAPE song|track first|last ,|(|- SUBJECT; "
        "FIRST|LAST SHAPE so|,|:|-|(? SUBJECT",
        "WISH",
        wishes.phase_pinned,
    ),
    Row(
        "SHAPE on|with ~ a|an SUBJECT song|track",
        "WISH",
        lambda phase, artist: Wish("pin", artist, positions=(1 if phase.end is None else -1,)),
    ),
    Row(
        "SUBJECT ~ to SHAPE",
        "WISH",
        lambda song, phase: wishes.phase_pinned(phase, song) if song.field == "title" else None,
    ),
    Row("<END|TIME|COUNT first ~ SUBJECT", "WISH", wishes.named_at(1)),
    Row("<END|WISH last ~ SUBJECT", "WISH", wishes.named_at(-1)),
    Row("<END|and last >from|by SUBJECT", "WISH", wishes.wished("pin", -1)),
    Row("penultimate SUBJECT", "WISH", wishes.wished("pin", -2)),
    Row("FIRST NEG SUBJECT", "WISH", wishes.wished("not pin", 1)),
    Row("LAST NEG SUBJECT", "WISH", wishes.wished("not pin", -1)),
    loose=True,
)
WISHES = Table(
    "Wishes",
    Row("all SUBJECT !MODAL", "WISH", wishes.all_mine),
    Row(
        "SUBJECT ~ MUSIC? only COUNT|TIME !SUBJECT|EACH",
        "WISH",
        lambda subject, amount: (
            wishes.counted_after(wishes.hardened(subject), amount) if subject.strictly else None
        ),
    ),
    Row(
        "INCLUDE :? SUBJECT; ASONG SUBJECT; a|an ~ SUBJECT song|track|tune", "WISH", wishes.wished("include")
    ),
    Row(
        f"{_ABOUT} ,|(|-|: ALLOFIT; SUBJECT ~ SONGS? all|everything|complete of_them|of_it? >END|ORDER",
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
        "<END|just|only SONGS ~ where|with SUBJECT is|are|appears? on|in it|them",
        "WISH",
        wishes.wished("only"),
    ),
    Row("all SUBJECT ~ SONGS? that? i|ive have? got|have|own", "WISH", wishes.wished("every")),
    Row("EVERY SUBJECT !MODAL", "WISH", wishes.wished("every")),
    Row("WHOLE SUBJECT", "WISH", wishes.wished("whole")),
    Row("ONLY :|off|out_of? SUBJECT ~ !is_fine|is_ok|is_okay|are_fine", "WISH", wishes.wished("only")),
    Row("no other SUBJECT; nothing else SUBJECT", "WISH", wishes.wished("no other")),
    Row("LESS SUBJECT", "WISH", wishes.wished("less")),
    Row("ALLOW SUBJECT", "WISH", wishes.wished("allow")),
    Row(
        "NEG|EXCEPT :|off|out_of? SUBJECT; no|without|zero|none|nothing +++ SUBJECT; "
        "NOT +++ hear|play|include|see|want|need|use|put|add|accept|tolerate|bother_with SUBJECT; "
        "NOT +++ any|anything SUBJECT",
        "WISH",
        wishes.wished("ban"),
    ),
    Row("LIKE :? SUBJECT", "WISH", wishes.wished("like")),
    Row("MOSTLY SUBJECT", "WISH", wishes.wished("mostly")),
    Row("MORE SUBJECT", "WISH", wishes.wished("more")),
    Row("FEW SUBJECT", "WISH", lambda subject: Wish("include", subject, Amount(2, None, "COUNT"))),
    Row("REST with|only? :? SUBJECT !ALLOWED", "WISH", wishes.wished("rest")),
    Row("EVENLY between|across|among? SUBJECT", "WISH", wishes.shared),
    Row(
        "RATIO split? between? SUBJECT and|,|/|vs SUBJECT",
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
        f"{_N} !keep worth|featuring|feature|features|feat|credited|different|distinct|unique|other|"
        "off|"
        "out_of? "
        "SUBJECT "
        "!FIRSTAFTER|LASTAFTER|OWNAMOUNT|BANNED|is_ALLOWED|are_ALLOWED",
        "WISH",
        wishes.counted,
    ),
    Row(
        "NUM|COUNT with SUBJECT !POSTFIX|INCLUDED|NUM|TIMES",
        "WISH",
        lambda count, subject: wishes.counted(count, subject) if count.figure <= wishes.A_HANDFUL else None,
    ),
    Row("COUNT with|featuring SUBJECT ~ on|in them|each|all|every", "WISH", wishes.counted),
    Row("DITTO SUBJECT; SUBJECT either|too|also|as_well >END|and|please", "WISH", wishes.wished("ditto")),
    Row("NUM|COUNT|SHARE >OUTOF ... SUBJECT; SHARE with SUBJECT", "WISH", wishes.counted),
    Row(
        "TIME !in_which|where|some|keep SUBJECT !POSTFIX|OWNAMOUNT|INCLUDED|NEEDS|APPEARS|gets",
        "WISH",
        wishes.timed,
    ),
    Row("TIME worth? of SUBJECT", "WISH", wishes.counted),
    Row(
        f"SUBJECT ~ each APPEARS|get|need|NEEDS? {_N}|TIME",
        "WISH",
        lambda subject, amount: wishes.for_each(amount, Wish("include", subject)),
    ),
    Row(f"{_N}|TIME EACH SUBJECT", "WISH", wishes.for_each),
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
    Row("WISH OR !there_will|else SUBJECT", "WISH", wishes.extended("or")),
    Row(
        "WISH AND|, anything|any SUBJECT !POSTFIX",
        "WISH",
        lambda wish, other: wishes.extended("or")(wish, other) if wish.role == "ban" else None,
    ),
    Row(
        "SUBJECT JOINTLY",
        "SUBJECT",
        wishes.jointly,
    ),
    Row(
        "WISH JOINTLY",
        "WISH",
        lambda wish: (
            wish._replace(subject=joint)
            if wish.role not in ("include", "every") and (joint := wishes.jointly(wish.subject))
            else None
        ),
    ),
    Row(
        "SUBJECT feat|ft|featuring .? SUBJECT",
        "SUBJECT",
        lambda lead, guest: wishes.jointly(listing(lead, guest)),
    ),
    Row("WISH ~ MUSIC? , LINK? SUBJECT MUSIC? ,? or|nor SUBJECT", "WISH", wishes.extended("or")),
    Row(
        "WISH ~ MUSIC? AND !SOME LINK? SUBJECT ~ !POSTFIX|TIMES|SHARE|POSITION|has_to|needs_to|must",
        "WISH",
        wishes.extended("and"),
    ),
    Row("WISH ~ MUSIC? , !SOME LINK? SUBJECT ~ !POSTFIX|TIMES|SHARE|NUM|x_NUM", "WISH", wishes.extended(",")),
    Row(
        "WISH ~ MUSIC? AND|, SOME SUBJECT ~ !POSTFIX",
        "WISH",
        lambda wish, other: None if wish.role == "ban" else wishes.extended("and")(wish, other),
    ),
    Row("WISH ~ SUBJECT ~ !POSTFIX|NUM|TIMES", "WISH", wishes.extended(" ")),
    Row("WISH !for SUBJECT !POSTFIX|only_COUNT|only_TIME", "WISH", wishes.narrowed_if_wanted),
    Row("WISH SONGS|from|by|that|off|on|stuff|music SUBJECT !POSTFIX", "WISH", wishes.narrowed_if_named),
    Row("WISH ,|(? EXCEPT NUM|COUNT >.|and", "WISH", wishes.all_but),
    Row("WISH ,|(? EXCEPT|unless SUBJECT", "WISH", wishes.excepted),
    Row(
        "WISH ,|(? EXCEPT NUM|COUNT ,|:|- SUBJECT",
        "WISH",
        lambda wish, _, subject: wishes.excepted(wish, subject),
    ),
    Row("SUBJECT !NEEDS OR SUBJECT", "SUBJECT", wishes.joined("or")),
    Row(
        "SUBJECT ~ MUSIC? AND|vs|versus|x LINK? SUBJECT ~ !FIRSTAFTER|LASTAFTER|SHARE|NEEDS_be_POSITION",
        "SUBJECT",
        wishes.joined("and"),
    ),
    Row(
        "SUBJECT ~ MUSIC? ,? LINK? SUBJECT ~ "
        "!FIRSTAFTER|LASTAFTER|TIMES|SHARE|NUM|x_NUM|ALLOWED|optional|no_END",
        "SUBJECT",
        wishes.joined(","),
    ),
    Row("SUBJECT from|by|off|that SUBJECT", "SUBJECT", wishes.bracketed),
    Row("SUBJECT !so ONLYAFTER ~ !SUBJECT; SUBJECT ONALL", "WISH", wishes.wished_after("only")),
    Row(
        "SUBJECT :|-? BANNED; SUBJECT ~ NEEDS|is|are +++ BANNED; "
        "SUBJECT ,|:|-|.? no|NOT thanks|thank_you|way; SUBJECT ~ MUSIC? . no >.",
        "WISH",
        wishes.wished_after("ban"),
    ),
    Row(
        "SUBJECT that|which|where NOT|without have|feature|include? SUBJECT on_them|on_it|in_them?",
        "SUBJECT",
        wishes.lacking,
    ),
    Row("SUBJECT ,? but LESS >END", "WISH", wishes.wished_after("include")),
    Row("if theres|there_is|there_are ~ any|anything SUBJECT", "WISH", wishes.wished("ban")),
    Row("SUBJECT ALLOWED", "WISH", wishes.wished_after("allow")),
    Row("SUBJECT INCLUDED", "WISH", wishes.wished_after("include")),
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
        "SUBJECT ~ ,? and? >then_OTHERS|then_COUNT|then_NUM|then_REST",
        "WISH",
        lambda song: Wish("pin", song, positions=(1,), is_closed=True) if song.field == "title" else None,
    ),
    Row("SUBJECT NEG FIRSTAFTER", "WISH", wishes.wished_after("not pin", 1)),
    Row("SUBJECT NEG LASTAFTER", "WISH", wishes.wished_after("not pin", -1)),
    Row(
        "SUBJECT NTH|POSITION slot|spot|position?",
        "WISH",
        lambda subject, position: wishes.pinned_at(position, subject) if subject.strictly else None,
    ),
    Row(
        f"SUBJECT :|(|x|APPEARS|only_APPEARS? only? {_N} !SUBJECT|EACH|with|LIMIT",
        "WISH",
        wishes.counted_after,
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
        f"WISH ,|(|:? but? APPEARS|INCLUDED? only? {_N} !SUBJECT|EACH|with|TOTAL", "WISH", wishes.then_counted
    ),
    Row(
        "WISH ,? ATMOSTAFTER >END; WISH ATMOSTAFTER ~ !NUM|COUNT|TIME|LIMIT",
        "WISH",
        wishes.bounded(low=False),
    ),
    Row(
        "WISH ATLEASTAFTER ~ !NUM|COUNT|TIME|SUBJECT|WISH|enough|others|some|a",
        "WISH",
        wishes.bounded(low=True),
    ),
    Row(
        "WISH EACH !SUBJECT",
        "WISH",
        lambda wish: wish._replace(each=True) if wish.amount and wish.subject.is_list else None,
    ),
    Row(
        "WISH POSITION",
        "WISH",
        lambda wish, position: wishes.pinned_at(position, wish.subject) if wish.role == "include" else None,
    ),
    Row("WISH ,? but|and does|must|should? still? INCLUDED", "WISH", wishes.at_least_once),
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
        wishes.named_in,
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
        f"give|allow SUBJECT {_N}|TIME !SUBJECT|EACH; SUBJECT +++ SHARE !SUBJECT|EACH; "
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
        lambda kind, name: wishes.lacking(kind, name) if name.field in ("artist", "title", "album") else None,
    ),
    Row("SUBJECT ~ MUSIC? out >END", "WISH", wishes.wished_after("ban")),
    Row("SUBJECT ~ in >END|NO|and|wherever|too|please|for|because", "WISH", wishes.named_in),
    Row(
        "SUBJECT from? start|beginning to finish|end >END",
        "WISH",
        lambda subject: None if subject.field == "album" else Wish("only", subject, is_closed=True),
    ),
    Row("WISH ~ MUSIC? AND all SUBJECT", "WISH", wishes.also_banned),
    Row(
        "with ~ the? SUBJECT ~ MUSIC? left|kept|taken out|off; with ~ the? SUBJECT MUSIC? BANNED",
        "WISH",
        wishes.wished_after("ban"),
    ),
    Row("WISH BANNED", "WISH", lambda wish: wish._replace(role="only") if wish.role == "outside" else None),
    Row("WISH , SUBJECT and SUBJECT >END", "WISH", wishes.also_banned),
    loose=True,
)


NEGATIONS = Table(
    "Negation of a wish or a size",
    Row(
        "NEG !but let|allow|bother|dare? WISH",
        "WISH",
        lambda wish: None if wish.role == "ban" else wishes.negated(wish),
    ),
    Row(
        "NOT|never|no|nothing *** TIME|COUNT|NUM",
        OWN_KIND,
        lambda amount: amount.flipped() if amount.strict else None,
    ),
    Row("TIME TOTAL|in_total; TOTAL :? TIME", "TIME", lambda time: time),
    Row(
        "if theres|there_is|there_are? WISH",
        "WISH",
        lambda wish: (
            wish._replace(role="include")
            if wish.role == "ban" and wish.subject.field in ("artist", "title")
            else None
        ),
    ),
    Row("SHARE|COUNT with? WISH", "WISH", wishes.part_without),
    Row(
        "ADDING WISH",
        "WISH",
        lambda wish: wish._replace(link="added") if wish.amount or wish.role == "whole" else None,
    ),
    Row(
        f"HESHE *** only? {_N}; {_N}|TIME of|from|by? HESHE SONGS? !FIRSTAFTER|LASTAFTER",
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
        lambda part: part._replace(kind=wishes.unit_of(part)) if wishes.is_a_part(part) else None,
    ),
    Row("THEIRS ,? ATMOSTAFTER !NUM|COUNT|TIME|LIMIT", "THEIRS", at_most),
    Row("THEIRS ,? ATLEASTAFTER >END|and", "THEIRS", at_least),
    Row(f"{_N}|TIME EACH ATMOSTAFTER >END|and", "OFEACH", lambda amount: amount._replace(low=None)),
    Row(
        f"{_N}|TIME !that|which EACH !time|have|has|off|from|with|by|in|must|should|a|LIMIT",
        "OFEACH",
        lambda amount: amount,
    ),
    Row("<END|and|put|play the? WHOLEALBUM on? >END|please|and; <END all ~ of_it|the_SONGS >END", "INFULL"),
    Row(
        "everything|all|every SONGS? i_have|ive_liked|ive_saved? of|by|from? HESHE|them SONGS? "
        ">END|i|ive|and|but|that|except|ORDER",
        "ALLTHEIRS",
    ),
    Row("EVENLY >END|and|please|between_them", "SPLITIT"),
    Row("WHATEVER WISH|SUBJECT|LIMIT|ORDER", "ASIDE"),
    Row("LIMIT ALLOWED", "ASIDE", lambda rule: rule == Spacing() or None),
    Row(
        "it|that|thats|which|they|HESHE one? NEEDS? FIRSTAFTER >END|and|please; "
        "FIRST it|that|them|one_of_them|one_of_those|HESHE >END|and|please|instead|then",
        "PLACEIT",
        1,
    ),
    Row(
        "it|that|thats|which|they|HESHE one? NEEDS? LASTAFTER >END|and|please; "
        "LAST it|that|them|one_of_them|one_of_those|HESHE >END|and|please|instead",
        "PLACEIT",
        -1,
    ),
    loose=True,
)
