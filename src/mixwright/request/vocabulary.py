"""Classes of wordings, which rows of the grammar name in capitals.

A class is patterns separated by `;`. Where it is a mapping, each group of patterns stands for a value.
"""

from collections.abc import Mapping
from typing import Any


def _each(words: str, start: int = 1, step: int = 1) -> dict[str, Any]:
    return {word: start + step * index for index, word in enumerate(words.split())}


_SONGS = "song songs track tracks tune tunes ones cut cuts piece pieces pick picks titles joint joints"

GLUE = frozenset(
    f"""{_SONGS} music stuff things thing anything something everything material shit crap
    a an the any some of that thats which who whose is are be being been was were am im ive id it its them
    theyre they those these this i me my we weve us our you to has have had having do does should must need
    needs needed gotta got get gets can could will would shall may also really just absolutely ever even
    please all both by from in on at for where there theres here as very too so quite pretty super kinda
    want wanna wants hear hearing play playing plays give put make sure keep go goes going come comes
    good great best random nice solid decent definitely literally like one single whatsoever playlist mix list""".split()
)
"""Words that may stand between the slots of a loose row without changing what it means."""

BARRIERS = frozenset(", . : - ( ) and but so then because cause or no not without only except plus".split())
"""Words that a gap never crosses."""

_NUMBERS: Mapping[str, Any] = {
    "DIGIT": _each("one two three four five six seven eight nine"),
    "TEEN": _each("ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen", 10),
    "TENS": _each("twenty thirty forty|fourty fifty sixty seventy eighty ninety|ninty", 20, 10),
    "SCALE": {
        "dozen": 12,
        "hundred": 100,
        "thousand": 1e3,
        "million|mil": 1e6,
        "billion": 1e9,
        "trillion": 1e12,
    },
    "ORDINAL": _each("second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth", 2),
    "PART": {"third|thirds": 3, "quarter|quarters|fourth|fourths": 4, "fifth|fifths": 5, "sixth|sixths": 6}
    | {"eighth|eighths": 8, "tenth|tenths": 10},
    "CLOCKUNIT": {"h|hr|hrs|hour|hours|hourlong": 3600, "m|min|mins|minute|minutes|mn": 60}
    | {"s|sec|secs|second|seconds": 1},
    "CALENDARUNIT": {"day|days": 1, "week|weeks|wk|wks": 7, "fortnight": 14, "month|months|mo|mos": 30}
    | {"year|years|yr|yrs": 365, "decade|decades": 3650},
    "MONTH": _each(
        "january|jan february|feb march|mar april|apr may june|jun july|jul august|aug september|sep|sept "
        "october|oct november|nov december|dec"
    ),
    "SEASON": {"spring": 3, "summer": 6, "autumn|fall": 9, "winter": 12},
    "DECADENAME": _each("twenties", 2020)
    | _each("thirties forties fifties sixties seventies eighties nineties", 1930, 10)
    | {"noughties|naughties|aughts; two thousands": 2000, "twenty tens|teens": 2010, "twenty twenties": 2020},
    "THROUGH": "to|-|through|thru|till|til|until; up to|until",
    "ABOUT": """about|around|roughly|approximately|approx|~|circa|ish|maybe|say|nearly|almost|abt|near;
        close to; something|somewhere like|around; ballpark of?; more or less""",
    "EXACTLY": "exactly|precisely|exact|sharp|flat; on the dot|nose|button; no more ,? and? no less|fewer",
    "ATMOST": """max|maximum|<=|within|upto; at the? very? most|max|maximum|longest; up to; max|maximum of|is|:;
        cap|capped|limit|limited|ceiling it|them|that? at|to|of|is|:?; keep|hold it|them to|within;
        top|tops|max|maxing out at; no|not|never to? more|longer|greater|higher|bigger|faster than;
        not to? exceed|exceeding""",
    "ATMOSTAFTER": """max|maximum|tops|limit|cap|ceiling; at the? very? most|max|maximum|longest;
        or|and less|fewer|under|below|shorter|slower|lower|down; and? no|not more|longer|over !than|NUM|TIME;
        is the|my max|maximum|limit|cap|ceiling; and? not a second|minute more|over|longer""",
    "ATLEAST": """min|minimum|>=|atleast; at the? very? least|minimum|min; min|minimum|floor of|is|:;
        no|not|never less|fewer|shorter|lower|slower than""",
    "ATLEASTAFTER": """+|plus|minimum|min|atleast; at the|a? very? least|minimum;
        or|and more|over|above|up|longer|faster|higher|greater|upwards|better; and? no|not less|fewer|shorter !than;
        is the|my minimum|floor""",
    "UNDER": "under|below|<|sub|beneath; less|fewer|shorter|lower|slower|smaller than|then; short|shy of",
    "OVER": """over|above|>|beyond|past|exceed|exceeds|exceeding; upwards|north of;
        more|longer|greater|higher|faster|bigger|quicker than|then""",
    "GIVEORTAKE": "±; give or take; plus or|/? minus",
    "BPMWORD": "bpm|bpms|spm; beats|steps per|a minute|min",
}

_NOUNS: Mapping[str, Any] = {
    "END": ",|.|:|-|(|)",
    "SONGS": _SONGS.replace(" ", "|")
    + "|entries|selections|slots|items|recommendations|recs|records|numbers",
    "HITS": """bangers|banger|bops|bop|jams|jam|hits|anthems|anthem|classics|ballads|ballad|throwbacks|oldies;
        belters|slappers|gems|favorites|favourites|faves|favs|singalongs|epics|heaters|grooves|beats|singles;
        tearjerkers|standards|earworms|things""",
    "MUSIC": "SONGS|music|stuff|material|things|anything|something",
    "ARTISTS": """artist|artists|band|bands|singer|singers|act|acts|performer|performers|rapper|rappers;
        musician|musicians|person|people|group|groups|name|names|voice|voices""",
    "ANYONE": "anyone|anybody|everyone|everybody|someone",
    "NOBODY": "nobody|noone; no one",
    "GROUP": {
        "ARTISTS; ARTISTS /|or ARTISTS": "artist",
        "lead|main|primary ARTISTS": "lead_artist",
        "album|albums|record|lp|lps|release|project": "album",
    },
    "PER": """per|/|each|every|a|an; per|each|every|any one|single|given|individual;
        by|from|of|off|for|on|to each|every|any|one|a|an one|single|given|individual?; SAME""",
    "SAME": "the|a? same; a|any single",
    "REPEAT": """repeat|repeats|repeated|repeating|duplicate|duplicates|duplicated|dupes|dupe|dups|doubles;
        repetition|recurring; double|doubling|doubled up? on?; reuse|reused|reusing""",
    "INAROW": """in a row; back to|2 back; consecutive|consecutively|adjacent|successive|b2b; b 2 b; in succession;
        next to each|one other|another; next to themselves|itself|themself; side by side;
        one|right|straight|directly? after the|each|one? other|another|themselves|itself|themself;
        follow|follows|following themselves|itself|themself|each_other""",
    "APART": "apart|between|inbetween|gap|spacing|buffer|separation; in between",
    "PLAYED": "played|listened|heard|streamed|spun|scrobbled|touched; listened|listening|listen to; put on",
    "ADDED": """added|saved|liked|hearted|favorited|favourited|faved|starred|likes|adds|saves|additions;
        discovered|found|bookmarked; date added|saved|liked; add|like|save date;
        added|saved|put them|it? to|in|into my|the library|likes|collection|liked_songs""",
    "RELEASED": """released|release|releases|made|recorded|dropped|dated|dating|written|published|out|year|years;
        came|come|put|coming out; release date|dates|year|years""",
    "LIKES": """liked|saved|hearted|favorited|favourited SONGS|music|stuff; my likes|liked|saves|hearts;
        i|ive|i_have already|actually? liked|saved|hearted; likes >only; liked >only|END|SUBJECT""",
    "FEATURE": {
        **{name: name for name in ("valence", "acousticness", "instrumentalness", "liveness", "speechiness")},
        "energy|intensity": "energy",
        "happiness|positivity": "valence",
        "danceability": "danceability",
        "popularity": "popularity",
        "loudness|volume": "loudness",
        "tempo|tempos|bpm|bpms|speed|pace|cadence": "tempo",
    },
    "SORTFIELD": {
        "year|years|date|age|decade|era|release; release date|year; year|date of? release|released": "year",
        "when they|it came_out|were_released|was_released|dropped": "year",
        "date|time|day? i? added|saved|liked|hearted; add|like|save|added|saved|liked date": "added",
        "when|how_recently i|they_were? added|saved|liked|hearted them|it?": "added",
        "song|track? length|duration|runtime; how long they are": "length",
        "song|track? title|titles|name": "title",
        "ARTISTS name?": "artist",
        "album name|title?": "album",
        "genre": "genre",
        "key": "key",
        "plays|playcount|streams; play count|counts; number of plays": "plays",
        "skips": "skips",
        "last play|played": "last_played",
        "track number|numbers|order": "track_number",
    },
    "EXTREME": {
        "oldest|earliest|older|old|early|earlier": ("year", False),
        "newest|latest|newer|new|recent|later; most recent": ("year", True),
        "slowest|slower|slow": ("tempo", False),
        "fastest|faster|fast|quickest": ("tempo", True),
        "shortest|shorter|short": ("length", False),
        "longest|longer|long": ("length", True),
        "quietest": ("loudness", False),
        "loudest": ("loudness", True),
        "calmest|mellowest|chillest; least energetic": ("energy", False),
        "most energetic|intense; hardest": ("energy", True),
        "saddest": ("valence", False),
        "happiest": ("valence", True),
        "most danceable": ("danceability", True),
        "least popular|known; most obscure": ("popularity", False),
        "most popular|famous; biggest": ("popularity", True),
        "least played|listened|streamed to?": ("plays", False),
        "most played|listened|streamed to?; top played": ("plays", True),
        "most skipped": ("skips", True),
        "oldest|earliest|first ADDED": ("added", False),
        "newest|latest|recently|recent|last ADDED; most recently|recent ADDED": ("added", True),
        "most? recently|last played": ("last_played", True),
        "lowest|low|lower|least|smallest": ("", False),
        "highest|high|higher|most|largest": ("", True),
    },
    "DIRECTION": {
        """ascending|asc|increasing|increases|increase|rising|rises|rise|climbing|climbs|climb|upward|upwards;
        go|goes|going|ramp|ramps|ramping|creep|creeps|creeping|work|working up""": False,
        """descending|desc|decreasing|decreases|decrease|falling|falls|dropping|drops|downward|downwards;
        reverse|reversed|backwards|declining; go|goes|going|ramp|ramps|ramping|work|working down""": True,
    },
    "SORT": "sort|sorted|sorting|order|ordered|ordering|arrange|arranged|rank|ranked|organized|organised|sequenced",
    "EXPLICIT": """explicit|explicits|swearing|swears|swear|cursing|curses|cussing|profanity|profanities;
        expletives|nsfw|uncensored|vulgar|vulgarity|obscenities; swear|curse|cuss|bad|naughty|dirty words|word;
        explicit|bad|foul|strong|dirty|rude|offensive language|lyrics|content|versions|version|tag|label; f bombs|bomb|words;
        parental advisory; marked|tagged|flagged|rated|labeled|labelled as? explicit|e; e tag|label|rating""",
    "CLEAN": """sfw|nonexplicit|unexplicit|censored|pg; non explicit; safe|suitable|appropriate|ok|okay|fine for
        work|kids|children|the_kids|the_office|school|family|all_ages; g|pg rated; rated g|pg; radio clean|edits;
        kid|kids|child|family|work|office|school|classroom|radio|church|grandma|toddler friendly|safe|appropriate;
        <!to|deep|i|we|spring|gotta|and_then squeaky? clean versions|version|lyrics|edits|language?
        !the|my|our|up|out|house|it|this""",
}

_OPERATORS: Mapping[str, Any] = {
    "NO": """no|without|zero|none|nothing|nor|neither|never|minus|sans|non|anti|nada;
        exclude|excludes|excluding|ban|banning|skip|skipping|avoid|avoiding|omit|block|remove|drop|ditch|lose;
        nix|axe|veto|blacklist|ignore|ignoring|kill|mute|banish|scrap|delete|bar|barring|screw|fuck;
        leave|leaving|keep|take|cut|filter|weed|kick|throw|rule|strip out|off; get rid of; hold|cut the|all|any;
        steer|stay|keep clear|away of|from; spare me|us; free of|from; no more !than; not a single; not one;
        anything|everything|anyone|anybody|everyone|whatever|all but|except|besides|other_than|apart_from;
        hate|hates|hating|dislike|dislikes|despise|despises|detest|detests|loathe|loathes; allergic to;
        cant|cannot|can_not stand|bear|do|handle|take|deal_with|stomach|with; not a? big|huge? fan|fans of;
        sick|tired|bored of|with; fed up with|of; burnt|burned out on; had|heard enough|too_much of?; done with;
        im|i_am so? over; break from; enough with; not in the mood for; not into|feeling""",
    "NOT": """not|dont|doesnt|didnt|cant|cannot|wont|shouldnt|mustnt|isnt|arent|wasnt|werent|havent|hasnt|aint;
        wouldnt|couldnt; rather not""",
    "NEG": "NO|NOT",
    "EXCEPT": "except|excepting|besides|save_for; except for; other than; apart|aside from; with the exception of",
    "ONLY": """only|just|strictly|exclusively|solely|purely|pure|entirely|all|straight|nonstop|wholly|always;
        nothing|none|NOBODY else? but|except|besides|other_than|apart_from|outside|outside_of;
        stick|sticking|limit|limited|restrict|restricted|confined it|this? to|with; wall to wall; non stop;
        every|each single? one|song|track|tune; everything; has|have|needs|need|got to be; must|gotta be""",
    "ONLYAFTER": """only|exclusively|solely|strictly|throughout|marathon|binge|discography; deep dive;
        all the way through?; all day|night; the whole time|way|thing through?""",
    "BANNED": """banned|excluded|forbidden|blacklisted|blocked|vetoed|prohibited|sucks|free|barred; off limits;
        is|are|stays|stay out; left|kept out|off; not|isnt|arent allowed|welcome|invited|wanted|permitted|ok|okay;
        is|are|: a? hard? no|nope >END; is|are a no go|no; can|should|must|has_to|needs_to go|stay away|home? >END;
        NOT be? appear|included|in_it|in_there|on_it|on_there|show_up|come_up|there""",
    "ALLOWED": """fine|ok|okay|allowed|alright|welcome|acceptable|permitted; is|are cool|good; all right;
        can stay|come_back; back in; fair game; doesnt|dont matter|bother_me""",
    "ALLOW": "allow|allowing|unban; NOT mind|care about|if?; fine|ok|okay|cool with; even if; feel free to include?",
    "INCLUDE": """include|includes|including|included|incl|with|featuring|feat|ft|feature|features|plus|+|add;
        contain|contains|containing|some|need|needs|require|requires|sprinkle; must|gotta have|hear;
        has|have|needs|got|should to? have; throw|toss|put|work|mix|sneak|slip|squeeze|fit|sprinkle|chuck|stick in;
        a? little? bit|touch|dash|splash|sprinkle|sprinkling|hint of; a little; make sure|certain; be sure;
        ensure; NOT forget; NOT just|only|all; NOT|never skip|exclude|omit|leave_out; room|space for; i|we|he|she|they really|also? love|adore|like; loves|adores""",
    "INCLUDED": """included|somewhere|required|mandatory|essential|guaranteed|too|as_well; a must;
        in|on there|it|here|the_mix|the_list|the_playlist; at some point; thrown|mixed|sprinkled in;
        show|shows|turn|turns|pop|pops|come|comes up; appear|appears; make|makes it|the_cut|an_appearance;
        be in|on >END; non negotiable""",
    "LIKE": """<!i|id|would|we|wed|really|also like; resembling|ala|resembles; similar to; sound|sounds|sounding|feel|feels like|similar_to; a la;
        in the style|vein|spirit|mold|mould of; along the lines of; reminiscent|fans of; inspired by; think;
        based|built on|around; remind|reminds me of; same vibe|energy|mood|feel as; if i|you like""",
    "LIKEAFTER": """vibe|vibes|style|type|esque|ish|adjacent|inspired|energy|radio|sound|coded; like >MUSIC;
        and|or similar|friends|the_like|co ARTISTS?; kind|kinda|sort of? thing|stuff|vibe|music""",
    "MOSTLY": """mostly|mainly|primarily|predominantly|largely|chiefly; the? majority|bulk; most of them|it;
        most >SONGS; almost|nearly all|entirely|only""",
    "MORE": """more|extra; lots|lot|plenty|loads|tons|ton|bunch|heaps of; heavy|emphasis|focus|big|focused on;
        lean|leaning|leans toward|towards|on|into?; prefer|preferably|ideally|especially|favor|favour|prioritize;
        cant|never get enough|tired; obsessed with""",
    "LESS": """less|fewer|minimal|barely|hardly; go? easy|light on; not|without|no too|so|as|that? much|many;
        not a lot|ton of; tone|dial|cut down|back on?; NOT overdo|go_overboard the|on|with?; very little|few""",
    "FIRST": """start|starts|starting|begin|begins|beginning|open|opens|opening|lead|leading|kick|kicks|kicking
        it|things|us|me|this|everything|the_playlist|the_set|the_mix|the_night? off|out? with|on|w|:;
        opener|leadoff; first|opening|starting|lead_off song|track|tune|one|up|number|slot|thing; first :|is;
        start|open|begin|opens|starts >SUBJECT; to start|open|begin ,|:""",
    "LAST": """end|ends|ending|finish|finishes|finishing|close|closes|closing|wrap|wraps|conclude|round|cap|go|sign
        it|things|us|me|this|everything|the_playlist|the_set|the_mix|the_night? off|out|up? with|on|w|:;
        closer|finale|ender; last|final|closing|ending song|track|tune|one|up|number|slot|thing|dance; last :|is;
        end|close|finish|ends >SUBJECT; to end|close|finish ,|:""",
    "FIRSTAFTER": """first|opener|opens|leads|starts; first|opening song|track|tune|one|up|slot|spot; up front|top;
        to start|open|begin|lead it|things|us|with? off?; at|for the very? start|beginning|top|front;
        kick|kicks|kicking|lead|leads|start|starts it|things|us? off; open|start|opens|starts|opening it|things|the_playlist?
        >END|and""",
    "LASTAFTER": """last|closer|closes|finale|ends|finishes; last|final|closing song|track|tune|one|slot|spot;
        to end|close|finish|wrap it|things|us|on|with? off|out|up?; at|for the very? end|finish|close;
        close|closes|closing|wrap|wraps|round|rounds|finish|finishes it|things|us? out|up|off;
        end|close|ends|closes|finish|closing it|things|the_playlist|the_night? >END|and""",
    "POSTFIX": """FIRSTAFTER|LASTAFTER|BANNED|ALLOWED|LIKEAFTER !with|SUBJECT; ONLYAFTER >END|please|and;
        a must; somewhere|required|mandatory""",
    "AND": "and|+|/|plus; , and; as well as; and also",
    "OR": "or|nor; , or|nor; and / or; or even",
    "EACH": "each|apiece|ea; a piece|pop; per|a|/ song|track|tune; of|from|by each",
    "TOTAL": """total|overall|altogether|combined|runtime|together; in all|total; all together|in|told; running time;
        whole|entire thing|playlist|set|mix|list""",
}

_MORE: Mapping[str, Any] = {
    "KINDOFTRACK": {
        "<!i|we|to|you|they|who|i_cant live versions|version|recordings|recording|takes|performances|albums? !in|at|with|without|for; concert recordings": (
            "version",
            "live",
            "live",
        ),
        "remix|remixes|remixed": ("version", "remix", "remix"),
        "acoustic versions|version|takes|recordings; unplugged": ("version", "acoustic", "acoustic"),
        "instrumental|karaoke versions|version": ("version", "instrumental", ""),
        "demo|demos versions?": ("version", "demo", ""),
        "sped|speed up versions|SONGS; sped up; nightcore": ("version", "sped up", ""),
        "slowed versions|down|and_reverb?": ("version", "slowed", ""),
        "rerecordings|rerecorded|re_recorded|re_recordings|taylors_version|taylors_versions versions?": (
            "version",
            "re-recorded",
            "",
        ),
        "christmas|xmas|x_mas|carols; holiday|festive >MUSIC": ("category", "christmas", "christmas"),
        "white|pink|brown|sleep noise; rain|sleep|nature|ocean sounds; asmr": (
            "category",
            "sleep noise",
            "sleep",
        ),
        "comedy|standup; stand up comedy?": ("category", "comedy", "comedy"),
        "kids|childrens|kiddie|toddler >MUSIC; nursery rhymes": ("category", "children's", "kids"),
    },
    "VERDICT": {
        "i? rated as? like|liked|up|good; thumbs|thumbed up; gave a thumbs up": "like",
        "i? rated as? dislike|disliked|down|bad; thumbs|thumbed down; gave a thumbs down; i|ive disliked; my dislikes; disliked >SONGS": "dislike",
        "rated|marked as? knew|known; i already? knew": "knew",
    },
    "UNKNOWN": """new to me; <!brand new|unfamiliar|undiscovered >MUSIC|artists|bands|finds|discoveries; discoveries; unheard;
        <SHARE|NUM|COUNT|few|some|something|mostly|all|only|nothing|anything|is|are brand? new !releases|SUBJECT|year|job;
        i|ive|i_have? dont|do_not|never|havent|have_not|wouldnt already|yet|ever? know|heard|heard_of yet|before|already?
        !DATE|DAYS|in_DAYS|for_DAYS|since|what|how|if|why|lol|much|maybe|just|them_in|in_a; not|outside in|of? my library;
        discover|discovery; brand new >MUSIC""",
    "KNOWN": "i already? know >END|and|only|but|already; already know; <mostly|only|SHARE|all mine|my_own; familiar >MUSIC|END",
    "ALOT": "a lot|ton|bunch; lots|loads|tons|heavily|constantly|often|nonstop|obsessively|frequently; all the time; to death; on repeat",
    "ONREPEAT": "had? on repeat|loop|heavy_rotation; heavy rotation; overplayed|binged|rinsed; was|been obsessed with",
    "MOSTPLAYED": {
        "most played|listened|streamed|listened_to; i|ive play|played|listen_to|listened_to the? most": (
            "plays",
            True,
        ),
        "least played|listened|streamed|listened_to; i|ive play|played|listen_to|listened_to the? least": (
            "plays",
            False,
        ),
        "most skipped; i|ive skip|skipped the? most": ("skips", True),
    },
    "RANKEND": {"top": True, "bottom": False},
    "RANKFIELD": "SORTFIELD|FEATURE|LIKECOUNT",
    "LIKECOUNT": {"likes": "liked"},
    "NUMBERED": {"key": "key", "mode": "mode", "track number": "track_number"},
    "NOTE": _each("c c_sharp|d_flat|db d d_sharp|e_flat|eb e f f_sharp|g_flat|gb g g_sharp|a_flat|ab", 0)
    | {"<of|in a !MODE_key": 9, "a_sharp|b_flat|bb": 10, "b": 11},
    "MODE": {"major": 1, "minor": 0},
    "PHASE": {
        "warm|warming|warms up; warmup; ease|easing|eases in": {"start": 0, "tag": "warm up"},
        "cool|cooling|cools down|off; cooldown": {"end": 0, "tag": "cool down"},
        "wind|winds|winding down": {"end": 0, "tag": "wind down"},
        "taper|tapers|tapering|mellow|mellows|calm|calms|settle|settles|come|comes|bring_it off|out|down; get|gets|getting calmer|softer|mellower|quieter": {
            "end": 0
        },
        "build|builds|building|ramp|ramps|ramping|pick|picks it? up; builds|buildup|crescendo; gradually|slowly|then|and build|building; slow build; build >END|to|gradually|slowly|from; get|gets|getting harder|heavier|louder|more_intense|more_energetic": {
            "start": 0
        },
        "peak|peaks|peaking|climax in_the_middle|halfway|midway|mid_way; peak|peaks >END|then|and": {
            "middle": 1
        },
        "peak|peaks|peaking|climax at|near|towards|toward the end": {"start": 0, "end": 1},
    },
    "LEVEL": {
        "slow|slowly|slower|calm|chill|mellow|soft|gentle|gently|easy|quiet|low|relaxed; low energy|key": 0,
        "fast|hard|strong|big|high|hype|loud|intense|energetic|upbeat|heavy; high energy; a bang": 1,
    },
    "WITHIN": "in|for|inside|per any|every|a",
    "EVERY": """all of? my|the; everything i|ive? have|got|own? by|from|off|on|that; every single? song|track|tune by|from|off|on|i|ive|that;
        every single? >SUBJECT; all >SONGS_by|SONGS_from|SONGS_i|SONGS_ive; everything >SUBJECT; as many as_possible?; my entire|whole|complete >SUBJECT""",
    "WHOLE": "whole|entire|full|complete album|record|lp; all of; the? whole|entire|entirety of?",
    "WHOLEALBUM": "in full|order|its_entirety|track_order|album_order; front to back; start|beginning to finish|end; top to bottom; the? whole|full|entire album|thing|record; cover to cover",
    "MODAL": "should|must|has_to|have_to|needs_to",
    "FEW": "a? few|handful|several",
    "REST": "the? rest|remainder; everything else; fill the_rest|it|in|up|out up|out? with; the others",
    "EVENLY": "half and half; split|divided? evenly|equally; even|equal split|mix|parts|amounts|numbers|share of?; evenly|equally split|divided; split >between",
    "APPEARS": "appear|appears|appearing|show_up|shows_up|come_up|comes_up|featured|feature|capped|limited|gets|make_up|makes_up|take_up|takes_up",
    "ADDING": "with|include|includes|including|plus|+|add|containing|contain|contains|featuring; throw|toss|put|work|mix|sneak|slip|squeeze|sprinkle in; make sure; ensure",
    "CALLIT": "call|name|title it|this|the_playlist; <a|new playlist called|named|titled; playlist name :|is; named|titled :",
    "TIMEWORDS": "DIGIT|TEEN|TENS SONGS|CLOCKUNIT",
    "INTITLE": "in the|their|its? song|track? title|titles|name|names",
    "TITLEWORD": "title|titles contains|contain|containing|includes|has|with; the word",
    "INDEFINITE": "LEVEL|EXTREME|HITS|KINDOFTRACK|ARTISTS|EXPLICIT|CLEAN",
    "WORDING": """KINDOFTRACK|EXPLICIT|CLEAN|CHAT|INAROW|REPEAT|ARTISTS|HITS|NOBODY|ANYONE|PHASE|LIKES|ONREPEAT|NOTHINGELSE;
        CORRECTION|RETRACT|ANYTHINGELSE|WHOLEALBUM|ATMOST|ATLEAST|EXACTLY|FEATURE|SORTFIELD|FIRST|LAST|NO|ONLY|INCLUDE;
        DECADENAME|MONTH|SEASON|EXTREME|LESS|MORE|SOURCE|TOTAL|UNKNOWN|BPMWORD|DIRECTION|ALOT|PLAYED|ADDED|SORT|GROUP;
        DIGIT|TEEN|TENS|an|a CLOCKUNIT|SONGS|SCALE; TENS DIGIT; last|this CALENDARUNIT|SEASON""",
    "CHAT": """no rush|worries|pressure|idea|clue|problem|preference|preferences|rules|restrictions|limits|judgment|judgement;
        no offense|offence|joke|kidding|cap|lie|matter|biggie|skips|filler|fillers|thoughts|questions|exceptions|excuses;
        no big deal; no particular|specific|special order|theme|genre|mood|reason; any|random|whatever order; shuffled|shuffle;
        no other rules|requirements; nothing fancy|special|specific|in_particular; NOT really? care|matter !if|about_SUBJECT|SUBJECT;
        not sure|picky|fussy|fussed|bothered|kidding|joking|gonna_lie; dont ask|judge|worry|overthink; why not; cant wait|decide|sleep|focus|concentrate;
        <.|,|but|and i? dont know; for once; all killer; never ending; each way; every day|morning|night|week|time|year|weekend;
        one of those; first of all; at last; first dance|date|day|time; last minute|night|day|time; of all time; all time;
        NOT|never stop >END; hard rule; first thing in the morning; only thing|rule|requirement|request|condition|ask|catch""",
    "NOTMUSIC": """k|km|kms|mile|miles|mi|miler|kilometers|kilometres|meters|metres|laps|sets|reps|rounds|steps|lbs|kg|degrees;
        people|guests|friends|kids|adults|couples|students|buddies|dogs|cats|coworkers|girls|guys|boys|teens|teenagers|yo;
        am|pm|oclock|o_clock|a_._m|p_._m|pages|exams|stops|states|beers|drinks|dollars|bucks|course|courses|star|stars|person""",
    "CORRECTION": """actually|correction|scratch_that_make_it; no|oh|hmm|ok ,? wait; wait ,? no?; <!i|to hold|hang on; i mean|meant; or rather;
        make it|that >NUM|COUNT|TIME; on second thought|thoughts; second thought|thoughts; instead !of; sorry >,|NUM|COUNT|TIME;
        <,|.|- no >,|NUM|COUNT|TIME|make; change|changed that|it|my_mind to?; lets do|say|go_with >NUM|COUNT|TIME; oops|whoops; better yet""",
    "RETRACT": "scratch|forget|ignore|cancel|scrap|strike|disregard that|it >END|and|make|NUM|COUNT|TIME|just|no|i|lets; never mind; nevermind|nvm|jk",
    "RETRACTING": "scratch|forget|ignore|cancel|scrap|drop|skip|remove|lose|never_mind|nevermind|lift about? the|that",
    "TOPIC": {
        "opener|opening|first_song|first_track": "first",
        "closer|closing|last_song|last_track|ending": "last",
        "artist|album? cap|limit; per artist|album": "cap",
        "order|sort|sorting|ordering": "sorted",
        "time|length|duration|count": "size",
        "spacing|gap": "spacing",
        "year|years|decade|date": "year",
        "tempo|bpm": "tempo",
        "clean|explicit >idea|rule|thing|part|bit|requirement": "explicit",
    },
    "NOTHINGELSE": """nothing|NOBODY else !but|except|matters; no other|others ARTISTS|genres|genre?; thats it|all; and only them|those|him|her;
        only|just those|these|them|him|her|that NUM? ARTISTS? >END|and|please|no; those|these NUM? ARTISTS? only; them only""",
    "ANYTHINGELSE": """plus|and|with? enough? others|other_SONGS|other_stuff|other_artists|whatever_else|anything_else !EXCEPT|between|before|played|have|in_between;
        REST can_be|is|are|with? whatever|anything|random|up_to_you|your_choice|your_call|open|free; among other|others""",
    "PRONOUN": "him|her|them|his_MUSIC|her_MUSIC|their_MUSIC|that_guy|those_guys",
    "HALFTIME": """with? half|double or|and|/? half|double? time|tempo|speed is|are? ALLOWED|counts|count|too|included?;
        halftime|doubletime is|are? ALLOWED|counts|count|too?; or half|double of? that""",
    "STRICT": """only|must|strictly|exclusively|solely|required|mandatory; each|every !CALENDARUNIT|time|morning|night;
        has|have|needs|need to be|have|contain|include|feature; nothing but; all >by|from|with|in|about|be|have|SONGS; make sure; include""",
    "BAN": "no|without|none|nothing|never|zero|exclude|excluding|ban|skip|avoid|ignore|except; leave out",
    "RULEWORD": """per !se; INAROW; unless; sorted|ordered|sort|order|arrange|arranged by; alphabetical|alphabetically|bpm|ascending|descending;
        same GROUP|key|genre|decade|year; grouped|alternate|alternating|alternates|interleave|interleaved; <my|the playlist called|named""",
    "DROP": "drop|remove|delete|cut|lose|ditch|skip|swap|replace|change|redo|reroll|axe|kill|without|no|not; swap|take|switch out; get rid of; dont like|want",
    "KEEP": "keep|retain|save|lock|lock_in|hold_on_to",
    "SOURCE": {
        "my|the whole|entire|full library|collection; anywhere in my library; all my playlists; liked or not; from|in my library": "library",
    },
}

CLASSES: Mapping[str, str | Mapping[str, Any]] = {**_NUMBERS, **_NOUNS, **_OPERATORS, **_MORE}
