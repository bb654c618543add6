"""Rows for what is said around the rules: chat, second thoughts, and where the tracks may come from."""

from mixwright.request.grammar.amounts import HOUR, Amount, point
from mixwright.request.patterns import Row, Table

_DAY_SECONDS = 86_400
_COMING_OF_AGE = 18
_LONGEST_LIST = 9


def _time_of_day(time: Amount) -> bool | None:
    """ "It's 7:15" is no length, though "it's 2h15" is."""
    return (not time.scale and time.figure < HOUR) or None


CHATTER = Table(
    "Chat that only looks like a rule",
    Row(
        "CHAT; phone|phones|battery is? on|at SHARE; NUM|DAYS|CLOCK -|NUM? NOTMUSIC; <my|our NUM hey; "
        "<lost|won NUM - NUM; "
        "turning|turns|turned|aged|age|ages|im|shes|hes|grade|route|highway|zone|room|day|week|level|part|"
        "volume|vol NUM !SONGS|THROUGH; <!a round NUM !SONGS|THROUGH; "
        "<party|table|dinner|family|group|class|lunch|brunch|cooking of|for NUM !SONGS|SUBJECT; "
        "NUM of us; NUM a side; NUM - NUM - NUM; <for|its nye DATE; <for|its|END new years eve DATE; "
        "<reunion|olympics|cup DATE; "
        "NTH >birthday|anniversary|grade|graders|date|wedding|floor|time|bday|reunion|year|wind|shift; "
        "NTH >of !of_MONTH; my|our|her|his|their NTH; NTH >is_on|on_OPENHOURS|is_OPENHOURS; "
        "<i am|m NUM !SONGS|THROUGH; "
        "year|yr|period|form NUM !SONGS|DATE; <hearing|playing|play|hear the same NUM SONGS",
        "ASIDE",
    ),
    Row(
        "<!MONTH|the|THROUGH|and|SUBJECT|in NTH >END",
        "ASIDE",
        lambda birthday: birthday >= _COMING_OF_AGE or None,
    ),
    Row("<in|for|into|through|since my|our|her|his|their DECADE", "ASIDE", lambda age: age < 100 or None),
    Row("<between NUM SONGS >of|by|from", "ASIDE", lambda two: two.figure == 2 or None),
    Row(
        "those|these|them NUM genres|decades|albums|playlists|ARTISTS? !SONGS|SUBJECT; the NUM of them; "
        "<of|across|between|from the NUM >END; <just|only the NUM ARTISTS >END",
        "THOSE",
        lambda number: number.figure if number.figure <= _LONGEST_LIST else None,
    ),
    Row(
        "NUM different|unique|distinct|separate ARTISTS|albums !between|before|in_between",
        "VARIETY",
        lambda number: number if number.figure > 1 else None,
    ),
    Row("<at|till|until|its|doors|come|arrive TIME >END|and|so|now", "ASIDE", _time_of_day),
    Row("<and NUM not >END; SHARE not >END", "ASIDE"),
    Row(
        "<SONGS|SUBJECT|only NUM >my|the|a|an|our|me|like|about",
        "ASIDE",
        lambda number: number.figure == 4 or None,
    ),
    Row("<son|daughter|kid|niece|nephew|grandson|granddaughter|brother|sister ( NUM )", "ASIDE"),
    Row("<c|said NUM !SONGS|THROUGH", "ASIDE"),
    Row("NUM k", "ASIDE", lambda distance: True if distance.figure <= 50 else None),
    Row(
        "<my|our|a|an|for|with|the|his|her|of|im|is|and DAYS old|olds",
        "ASIDE",
        lambda age: True if age.is_point else None,
    ),
    Row(
        "<!my|personal|own|overall|wait|sorry|actually top NUM >hits|pop|radio|stuff|END",
        "ASIDE",
        lambda number: True if number.figure == 40 else None,
    ),
    Row(
        "DAYS of music|songs; <END|me DAYS >of_ONLY|of_SUBJECT",
        "TIME",
        lambda days: days.in_unit("TIME", _DAY_SECONDS),
    ),
    Row(
        "track|song|slot|position|spot|number number? NUM "
        "!SONGS|THROUGH_NUM|THROUGH_BPM|THROUGH_TIME|MOSTPLAYED|per|times|ATMOSTAFTER|HITS|hit|single|"
        "in_LANGUAGE|"
        "in_SUBJECT|TOTAL",
        "POSITION",
        lambda number: number if number.is_point else None,
    ),
    Row(
        "NUM x? TIME sets|blocks|halves|intervals|rounds|sessions|sides|periods|poses; TIMES !an|a TIME; "
        "NUM sets|blocks|halves|intervals|rounds|sessions|sittings|periods of TIME",
        "TIME",
        lambda times, time: point(times.figure * time.figure, "TIME"),
    ),
    Row(
        "<!stop|cap|capped|it|them|else|everyone|ARTISTS|album|albums|ANYONE|SUBJECT|MUSIC|DATE|TIME|BPM|"
        "EXPLICIT|"
        "out|max at|till|until NUM "
        ">END|and|so|tomorrow|tonight|today|in_the|this",
        "ASIDE",
        lambda hour: True if hour.figure in range(1, 13) else None,
    ),
    Row("track NUM from the end", "POSITION", lambda number: point(-number.figure)),
    Row("<TIMES and only TIMES; NUM for each|every !GROUP|THOSE|of; <a SONGS a day", "ASIDE"),
    Row(
        "<END|COUNT|TIME|tonight|today|ASIDE not NUM|TIME SONGS? >END|not_NUM|like",
        "ASIDE",
        lambda amount: amount.is_point or None,
    ),
    Row(
        "all|everything but|except NUM; every other|NTH|third|fourth SONGS; NUM foot|feet|inches|cm", "VAGUE"
    ),
    Row("each|every SONGS only|just? TIMES at_most? >END", "ASIDE", lambda once: once.figure == 1 or None),
    Row(
        "<i|ive have|got ABOUT|like? NUM liked|saved SONGS; "
        "<SUBJECT only? has|is only? NUM SONGS >END|and|now",
        "ASIDE",
    ),
    Row("RETRACTING clean|explicit idea|rule|thing|part|bit|requirement", "RETRACTION", "explicit"),
    Row("the other NUM >NEG", "ASIDE"),
    Row(
        "in|into just|a? NUM >END|playlist|list|ranking|place|go|big|mega|long|giant; "
        "NUM >mega|big|giant|huge; "
        "<big|giant|long|mega NUM >END",
        "ASIDE",
        lambda one: one.figure == 1 or None,
    ),
    Row("<my|all NUM >playlists; across|between|among all|the|those NUM >END", "ASIDE"),
    Row("INDIFFERENT", "WHATEVER"),
    Row("<. NUM .|) !.|and", "ASIDE", lambda number: number.figure in range(1, 10) or None),
    Row("kids_are|girls_are|boys_are|ages|aged NUM THROUGH NUM !SONGS|CLOCKUNIT", "ASIDE"),
)

REMARKS = Table(
    "Second thoughts and other remarks",
    Row("RETRACT", "RETRACTION", ""),
    Row("RETRACTING TOPIC idea|rule|thing|part|bit|requirement|limit?", "RETRACTION", lambda topic: topic),
    Row("NOT sort|order them|it", "RETRACTION", "sorted"),
    Row("CORRECTION", "SECONDTHOUGHT"),
    Row("THATYEAR", "THEN", 0),
    Row("before i|we|he|she was|were born; <!NEG older than me", "THEN", -1),
    Row("after i|we|he|she was|were born", "THEN", 1),
    Row(
        "EXCEPT that|this|the one|song|track|opener|closer >END; "
        "even if that|its one|ones? older|explicit|not >END; regardless of its *** >END",
        "BUTTHAT",
    ),
    Row(
        "even_if|whether_or_not it|its|they|theyre is|are|was? NOT? in|on|from|one|neither *** >END|SUBJECT",
        "ASIDE",
    ),
    Row("NOTHINGELSE", "ALONE"),
    Row("ANYTHINGELSE", "OTHERS"),
    Row(
        "NEG include|add|play|want|put|hear? any_of|of|by|from|of_them_by? PRONOUN "
        "!on_SUBJECT|in_SUBJECT >END|and|please|so|in|on|at|but|this|TIME|COUNT; "
        "none of that|those >END|please|and; "
        "not that|those >END; <but not today|tonight|now|this_time >END; neither of them; without it >END; "
        "leave|keep|cut|count|take PRONOUN|that out|off; <so none|neither >END|please; "
        "none of either|theirs|his|hers >END|please|this; "
        "NO those years; avoid both >END|please; <with none of_it? >END; "
        "HESHE|theyre is|are? NOT on|in >END; none hers|his|theirs >END; <COUNT|TIME without any? >END; "
        "<COUNT that arent those|them; <COUNT that|which? are? NOT on|in it|there >END; "
        "none|nothing of? whats|thats already? in|on there|it; "
        "none of those|its|the_same SONGS; none reused from it; none that|of_which are already? on|in it; "
        "zero|no overlap !with_SUBJECT; no|zero SONGS from it >END; none shared >END; "
        "none of_which|of_them|that? were|was|are? currently|already? on|in it >END; "
        "<END not on|in it already|yet >END; "
        "not a single SONGS reused from it; "
        "NO any? SONGS that|which are already? on|in it|there",
        "NOTTHAT",
    ),
    Row("HALFTIME !break|show|interval|team_talk", "ALSOTEMPO"),
    Row("NEG HALFTIME", "ASIDE"),
    Row("NOTINIT", "ABSENT"),
    Row("NUM artists|bands|albums|rappers|singers|acts", "VARIETY", lambda number: number),
    Row("SOURCE", "FROM", lambda source: source),
    Row("no|not more|over ,? and? no|not less|fewer|under", "ASIDE"),
    Row("FITS", "WITHINTIME"),
    Row("CEILING", "OPENEND", False),
    Row("TOOMUCH|DROPIT", "REJECTED"),
    Row("FLOOR", "OPENEND", True),
    Row(
        "<and|plus|+|with|then any? NUM|COUNT more|others|other|random|randoms|extra|that_arent SONGS? "
        ">END|and|to|by_other|by_whoever|by_ANYONE|of_whatever|after|random|please|from_anyone|that|HITS|so|"
        "not|for|of_your; "
        "before|after that|it ,? NUM|COUNT other|others|more SONGS?; "
        "<END before|after it ,? COUNT >END; <!( NUM|COUNT in between >END; "
        "<then|and|plus another NUM|COUNT; "
        "then|and give me NUM|COUNT more SONGS?; <then NUM more SONGS >NO|ONLY; NUM|COUNT more after that; "
        "NUM|COUNT before|after it >END; "
        "the other NUM|COUNT by|from? ANYONE else; "
        "<and|plus|+|then NUM|COUNT more? of whatever|anything|your_choosing|your_choice else?; "
        "<and|plus|+|with|then any? NUM|COUNT by|from other|others|anyone|anybody|elsewhere|anywhere "
        "ARTISTS|else?",
        "OTHERS",
        lambda number: number,
    ),
    Row(
        "fill|filled the_rest|it? up|out? to? NUM|COUNT; <OTHERS to NUM; "
        "top NUM >END|of_those|of_them|only|please|ORDER|going|by|and|in|on|according",
        "COUNT",
        lambda number: point(number.figure, "COUNT"),
    ),
    Row(
        "COUNT ,? so|say NUM >END",
        "COUNT",
        lambda rough, span: span._replace(kind="COUNT") if span.spans(rough.figure) else None,
    ),
    Row("<LIMIT or|nor|and|/ GROUP >END|and|please", "CAPTOO", lambda per: per),
)
