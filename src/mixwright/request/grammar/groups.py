"""Rows that join subjects to each other, before any operator reaches them."""

from mixwright.request.grammar import joining, wishes
from mixwright.request.grammar.subjects import Subject, listing, together
from mixwright.request.patterns import Row, Table


def _listed_playlists(*both: Subject) -> Subject | None:
    return listing(*both) if {each.field for each in both} == {"playlist"} else None


GROUPS = Table(
    "Subjects that describe one another",
    Row(
        "NUM !EACH ... SONGS; NUM >HITS|SUBJECT_HITS|massive|mega|absolute|big_HITS|big_SUBJECT|that_have|"
        "that_are",
        "COUNT",
        lambda number: number._replace(kind="COUNT"),
    ),
    Row(
        "<NUM|COUNT|SHARE out? of the|those|these|a? NUM|COUNT SONGS?; "
        "<SONGS|SUBJECT in|out_of NUM|COUNT >END|and|total",
        "OUTOF",
        lambda number: number._replace(kind="COUNT"),
    ),
    Row(
        "<NUM|COUNT SUBJECT only >SONGS|SUBJECT|all|by|from",
        "SUBJECT",
        lambda genre: wishes.hardened(genre) if genre.field == "genre" else None,
    ),
    Row(
        "<COUNT|TIME need|needs|some|NEEDS_have SUBJECT !on_them|in_them|on_each|ONALL; "
        "<COUNT|TIME put SUBJECT in",
        "WISH",
        lambda name: wishes.wished("include")(name) if name.field in ("artist", "title") else None,
    ),
    Row(
        "SUBJECT MUSIC? that|which|where also? have|has|feature? SUBJECT is|are? also? CREDITED; "
        "SUBJECT MUSIC? but? only|just? the? MUSIC with SUBJECT CREDITED; SUBJECT with SUBJECT JOINTLY; "
        "SUBJECT with SUBJECT ,? only that have both",
        "SUBJECT",
        joining.both_artists,
    ),
    Row(
        "in|on my? SUBJECT as well as in|on my? SUBJECT; <that made both SUBJECT and SUBJECT; "
        "SUBJECT and SUBJECT :|, whats on|in both; "
        "<SONGS|are|appear|is|thats|it|sitting|put|anything|up|live|exist|be in|on|into both my? SUBJECT "
        "and in|on? my? SUBJECT; "
        "SUBJECT MUSIC? that_are|which_are|that_appear|which_appear|thats|that_is also in|on my? SUBJECT; "
        "<are|is|thats in|on my? SUBJECT and also? in|on my? SUBJECT; "
        "<SONGS both in|on my? SUBJECT and in|on? my? SUBJECT; INCOMMON my? SUBJECT and|with my? SUBJECT; "
        "SUBJECT and my? SUBJECT have in common",
        "SUBJECT",
        joining.both_playlists,
    ),
    Row("SUBJECT SUBJECT", "SUBJECT", joining.ranked_after),
    Row(
        "SUBJECT SUBJECT AND|OR the? SUBJECT SONGS? >END|ORDER|ASIDE", "SUBJECT", joining.ranked_within_either
    ),
    Row(
        "SUBJECT of|in|from|on|off|by|out_of|across the|my? SUBJECT !SUBJECT|,_SUBJECT_AND|,_SUBJECT_,|"
        "and_SUBJECT|OR_SUBJECT",
        "SUBJECT",
        joining.ranked_within,
    ),
    Row(
        "SUBJECT of|in|from|on|off|by|out_of|across the|my? SUBJECT AND|OR the|my? SUBJECT >END|ORDER|ASIDE",
        "SUBJECT",
        joining.ranked_within_either,
    ),
    Row("not SUBJECT only >END|but", "WISH", wishes.wished_after("include")),
    Row(
        "SUBJECT NEEDS|to|is? be|make_up|for? the_majority|the_bulk|most_of_it|most_of_them !of",
        "WISH",
        wishes.wished_after("mostly"),
    ),
    Row("keep SUBJECT well|far? away from_me|from_it|from_us?", "WISH", wishes.wished_after("ban")),
    Row("SUBJECT adjacent SUBJECT", "SUBJECT", joining.joined("and")),
    Row(
        "SUBJECT from|in the SUBJECT >or_SUBJECT_from|or_SUBJECT_in; <or SUBJECT from|in the SUBJECT",
        "SUBJECT",
        lambda kind, years: (
            together(kind, years) if kind.field in ("genre", "artist") and years.field == "year" else None
        ),
    ),
    Row(
        "weed|clear out my? SUBJECT >:|,|.|-; thin|clean out|up my? SUBJECT",
        "SUBJECT",
        lambda source: source if source.field == "playlist" else None,
    ),
    Row(
        "<END out of SUBJECT; <TIME|COUNT off my? SUBJECT; <TIME out of SUBJECT",
        "SUBJECT",
        lambda source: source,
    ),
    Row("<OTHERS SUBJECT ~ to >COUNT|NUM|fill", "WISH", wishes.wished_after("rest")),
    Row("<combine|merge|mix|blend SUBJECT with SUBJECT", "SUBJECT", _listed_playlists),
    Row(
        "<out|remove|drop|cut|delete everything|anything in|on SUBJECT SUBJECT",
        "SUBJECT",
        lambda source, kind: together(source, kind) if source.field == "playlist" else None,
    ),
    Row(
        "SUBJECT , SUBJECT >album_END",
        "SUBJECT",
        lambda album, gloss: album if album.field == gloss.field == "album" else None,
    ),
    Row(
        "<in|on SUBJECT OR SUBJECT; <from SUBJECT AND|OR SUBJECT !POSTFIX|NUM|TIMES",
        "SUBJECT",
        _listed_playlists,
    ),
    Row("<END NUM >likes|saves", "COUNT", lambda number: number._replace(kind="COUNT")),
    Row("<put|file|lump|mix|throw my? SUBJECT AND SUBJECT together", "SUBJECT", listing),
    Row(
        "<OTHERS SUBJECT",
        "WISH",
        lambda artist: wishes.wished_after("rest")(artist) if artist.field == "artist" else None,
    ),
    Row(
        "with the? SUBJECT MUSIC? AND|OR the? SUBJECT MUSIC? both? TAKENOUT !of|from",
        "WISH",
        lambda *both: wishes.wished_after("ban")(listing(*both)),
    ),
    Row("NOT play|include the *** ( SUBJECT )", "WISH", wishes.wished_after("ban")),
    Row("non SUBJECT", "WISH", wishes.wished_after("ban")),
    Row("SUBJECT SUBJECT !free|first_END|last_END|NTH_END", "SUBJECT", joining.described),
    Row("SUBJECT ,|(|-? the SUBJECT one|ones|version )?", "SUBJECT", joining.bracketed),
    Row(
        "SUBJECT ,|(? not the SUBJECT one|version )?",
        "SUBJECT",
        lambda song, _: song if song.field == "title" else None,
    ),
    Row("SUBJECT ( SUBJECT )", "SUBJECT", joining.glossed),
    Row(
        "SUBJECT features|feats|verses|guest_spots|solo !SUBJECT",
        "SUBJECT",
        lambda artist: artist if artist.field == "artist" else None,
    ),
    Row(
        "both SUBJECT and SUBJECT >on_them|on_it|in_them|in_it|on_each; "
        "<MUSIC HAVING both SUBJECT and SUBJECT; "
        "<!my|all|that|sure|with|by|, SUBJECT and|+ SUBJECT JOINTLY !somewhere|it|there; "
        "<MUSIC HAVING SUBJECT and|+ SUBJECT JOINTLY; <which|where SUBJECT and SUBJECT appear|are together",
        "SUBJECT",
        joining.both_artists,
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
    Row(
        "SUBJECT or SUBJECT; <the|from SUBJECT and the? SUBJECT >END",
        "SUBJECT",
        lambda first, second: (
            joining.joined("and")(first, second) if first.field == second.field == "year" else None
        ),
    ),
    Row("SUBJECT / SUBJECT", "SUBJECT", joining.joined("and")),
    Row(
        "SUBJECT and|or|+|/|,? SUBJECT >SUBJECT|and_SUBJECT_SUBJECT",
        "SUBJECT",
        lambda first, second: (
            joining.joined("and")(first, second) if first.field == second.field == "year" else None
        ),
    ),
)
