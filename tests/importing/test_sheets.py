import unicodedata
from datetime import UTC, datetime

import pytest

from mixwright import Workspace, import_files
from mixwright.files.headers import _NAMES, find_columns
from mixwright.music.track import Artist, Track
from tests.importing.sheets import NET_HEADER, as_csv, net, net_row, uri

ROWS = [
    net_row(1, "Corazón, São Paulo", "Rocío Peña;Tyler, The Maker"),
    net_row(2, 'The "Long" Way', "Björn Åsa", added="2023-01-02T00:05:00Z", released="1987"),
]
PLAIN = net(*ROWS)


def respelled(*changes, **dialect):
    rows = [[dict(changes).get(cell, cell) for cell in row] for row in [NET_HEADER, *ROWS]]
    return as_csv(rows, **dialect)


def dates(released, first, second):
    return respelled(("1999-11-23", released), (ROWS[0][8], first), (ROWS[1][8], second))


def names(track):
    return [artist.name for artist in track.artists]


def test_every_column_reaches_the_track(load, tracks):
    report = load("Liked_Songs.csv", PLAIN)
    assert tracks()["Corazón, São Paulo"] == Track(
        uri=uri(1),
        title="Corazón, São Paulo",
        artists=(Artist("Rocío Peña"), Artist("Tyler, The Maker")),
        album="Album 1",
        release_date="1999-11-23",
        original_year=1999,
        duration_ms=201_500,
        popularity=40,
        explicit=False,
        genres=("folk", "indie pop"),
        energy=0.625,
        loudness=-7.25,
        tempo=120.5,
        liked=True,
        added=datetime(2024, 3, 25, 10, 30, tzinfo=UTC),
    )
    assert (report["tracks"], report["plays"], report["left_out"]) == (2, 0, [])


RESAVED = {
    "decimal commas": respelled(
        ("0.625", "0,625"), ("-7.25", "−7,25"), ("120.5", "120,5"), ("201500", "201.500"), delimiter=";"
    ),
    "tabs": respelled(delimiter="\t"),
    "windows": respelled(lineterminator="\r\n"),
    "old mac": respelled(lineterminator="\r"),
    "no last line end": PLAIN.rstrip(),
    "header case": respelled(*((name, f" {name.upper()} ") for name in NET_HEADER)),
    "title above": "sep=,\nMy songs\n\n" + PLAIN,
    "empty rows": PLAIN.replace("\n", "\n,,,\n  \n"),
    "two files glued": PLAIN + PLAIN,
    "reversed": as_csv(row[::-1] for row in [NET_HEADER, *ROWS]),
    "spreadsheet values": respelled(("false", "FALSCH"), ("40", "40.0"), ("201500", "201,500")),
    "energy in hundredths": respelled(("0.625", "62.5")),
    "month first": dates("11/23/1999", "3/25/2024 10:30 AM", "1/2/2023 12:05 AM"),
    "day first": dates("23/11/99", "25/03/2024 10:30", "02/01/2023 00:05"),
    "an order for each column": dates("11/23/1999", "25/03/2024 10:30", "02/01/2023 00:05"),
    "dots": dates("23.11.1999", "25.03.2024 10:30:00", "02.01.2023 00:05:00"),
    "month names": dates("23-Nov-99", "March 25, 2024 10:30", "2 Jan 2023, 00:05"),
    "serials": dates("36487", "45376.4375", "44928.003472"),
    "offsets": dates("1999/11/23", "2024-03-25 16:00:00+05:30", "2023-01-01T19:05:00-0500"),
    "loose accents": unicodedata.normalize("NFD", PLAIN),
    "unescaped quotes": PLAIN.replace('""', '"'),
    **{name: PLAIN.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-le", "cp1252")},
}


@pytest.mark.parametrize("how", RESAVED)
def test_a_file_saved_again_gives_the_same_library(how, load, tracks, write, tmp_path):
    load("liked.csv", RESAVED[how])
    resaved = tracks()
    plain = Workspace(tmp_path / "plain")
    import_files(plain, [write("liked.csv", PLAIN)])
    assert len(resaved) == 2
    assert list(resaved.values()) == plain.library().tracks()


def test_a_short_utf8_file_is_never_taken_for_a_code_page(load, tracks):
    title = "Moë Gütô-Façgölé 👩‍💻 \x1b[32m"
    assert load("a.csv", f"Title,Artist\n{title},Björk\n")["notes"] == []
    assert list(tracks()) == [title]


def test_a_code_page_is_disclosed(load):
    assert "cp1252" in load("a.csv", PLAIN, encoding="cp1252")["notes"][0]


def test_day_and_month_are_never_guessed(cli, write, load, tracks):
    sheet = dates("1999", "03/04/2024", "01/02/2023")
    refusal = cli("import", write("liked.csv", sheet))
    assert refusal.code == 1
    assert '"03/04/2024" (Added At, line 2)' in refusal.err
    assert "--dates" in refusal.err
    for order, month in [("day-first", 4), ("month-first", 3)]:
        load("liked.csv", sheet, "--dates", order, "--replace")
        assert tracks()["Corazón, São Paulo"].added.month == month


def test_a_doubtful_release_date_keeps_its_year(load, tracks):
    load("a.csv", net(net_row(1, released="03/04/1999")))
    assert tracks()["Song 1"].release_date == "1999"


def test_placeholders_are_unknown_and_nonsense_is_noted(load, tracks):
    report = load(
        "a.csv",
        net(net_row(1, released="0000", tempo="0", added="1970-01-01T00:00:00Z"), net_row(2, tempo="fast")),
    )
    first = tracks()["Song 1"]
    assert (first.release_date, first.tempo, first.added, tracks()["Song 2"].tempo) == (None,) * 4
    assert report["notes"] == ['a.csv: "fast" (Tempo, line 3) was unreadable and is unknown.']


def test_what_is_left_out_is_counted_by_reason(load):
    episode = ["spotify:episode:" + "e" * 22, *net_row(2, artists="")[1:]]
    withdrawn = [uri(3), "", "", "", *net_row(3)[4:]]
    broken = ["", "undefined", "undefined", "undefined", *net_row(4)[4:]]
    report = load(
        "a.csv", net(net_row(1), episode, withdrawn, broken, net_row(5, artists=""), [*net_row(6), "x"])
    )
    assert report["tracks"] == 1
    counts = {entry["reason"].split(",")[0]: entry["count"] for entry in report["left_out"]}
    assert counts == {
        "no title": 2,
        "podcast episode or audiobook": 1,
        "no artist": 1,
        "more cells than the header has columns": 1,
    }


def test_the_older_layout_parts_artists_with_a_bare_comma(load, tracks):
    row = [uri(1)[-22:], "Song", 'Salt, Sand & Sea,10,000 Moths,Lee "Red" Ames, Jr.']
    load("a.csv", "Track ID,Track Name,Artist Name(s),\t\tTempo\n" + '{},"{}","{}",90\n'.format(*row))
    song = tracks()["Song"]
    assert names(song) == ["Salt, Sand & Sea", "10,000 Moths", 'Lee "Red" Ames, Jr.']
    assert (song.uri, song.tempo) == (uri(1), 90)


@pytest.mark.parametrize(
    "header",
    [
        "Track URI|Track Name|Artist URI(s)|Artist Name(s)|Track Duration (ms)|ISRC",
        "Track-URI|Track-Name|Künstler-URI(s)|Künstlername(n)|Track-Dauer (ms)|ISRC",
        "PARÇA URI|PARÇA ADI|SANATÇI URI|SANATÇI ADI|PARÇA SÜRESİ (MS)|ISRC",
        "トラックURI|トラック名|アーティストURI|アーティスト名|トラックの長さ（ミリ秒）|ISRC",
    ],
)
def test_exportify_gives_artist_ids_and_escapes_commas(header, load, tracks):
    ids = ["a" * 22, "b" * 22]
    links = ", ".join(f"spotify:artist:{id}" for id in ids)
    local = ["spotify:local:Cy::Jig:99", "Jig", "", "Cy", "99000", ""]
    row = [uri(1), "Song", links, r"Ada, Salt\, Sand & Sea", "1000", "gb-abc-12-34567"]
    load("a.csv", as_csv([header.split("|"), row, local]))
    song = tracks()["Song"]
    assert song.artists == (Artist("Ada", ids[0]), Artist("Salt, Sand & Sea", ids[1]))
    assert (song.duration_ms, song.isrc) == (1000, "GBABC1234567")
    assert tracks()["Jig"].link is None


def test_no_header_name_stands_for_two_fields():
    for field, spellings in _NAMES.items():
        for name in spellings.split("|"):
            assert find_columns([name]) == find_columns([name.upper()]) == {field: 0}


def test_skiley(load, tracks):
    load(
        "a.csv",
        "albumName,artistName,secondaryArtistsNames,trackDuration,trackName,trackUrl,artistGenres\n"
        f'""Wake, My Dear!"",Ada,Bo & Cy & The Tides,04:58,Song,https://open.spotify.com/track/{uri(1)[-22:]},'
        '"Bass House, Dub"\n',
    )
    song = tracks()["Song"]
    assert (song.uri, song.album, song.duration_ms) == (uri(1), '"Wake, My Dear!"', 298_000)
    assert (names(song), song.genres) == (["Ada", "Bo", "Cy & The Tides"], ("bass house", "dub"))


def test_tunemymusic_with_several_lists(load, tracks):
    report = load(
        "a.csv",
        "Track name,Artist name,Playlist name,Type,Spotify - id\n"
        "One,Salt & Sea,Favorite Songs,Favorite,\nTwo,Bo,Road,Playlist,\nRed,Bo,Favorite Albums,Album,\n",
    )
    assert [(t.liked, t.playlists) for t in (tracks()["One"], tracks()["Two"])] == [
        (True, ()),
        (False, ("Road",)),
    ]
    assert (report["tracks"], report["left_out"][0]["count"]) == (2, 1)


@pytest.mark.parametrize("length", ["3:35", "0:03:35", "03:35:00", "215", "215000"])
def test_a_length_needs_no_unit(length, load, tracks):
    load("a.csv", f"Song,Artist,Length\nOne,Ada,{length}\n")
    assert tracks()["One"].duration_ms == 215_000


@pytest.mark.parametrize(
    ("cell", "artists"),
    [
        ("Bo Lind, Cy Moor", ["Bo Lind", "Cy Moor"]),
        ("Bo Lind feat. Cy Moor", ["Bo Lind", "Cy Moor"]),
        ("Ada & Bo Lind", ["Ada", "Bo Lind"]),
        ("Salt, Sand & Sea", ["Salt, Sand & Sea"]),
        ("Salt & Sea, Bo Lind", ["Salt & Sea", "Bo Lind"]),
        ("Tyler, The Maker", ["Tyler, The Maker"]),
        ("Ada & The Tides", ["Ada & The Tides"]),
        ("Grey Coast, New Lane;Ada", ["Grey Coast, New Lane", "Ada"]),
    ],
)
def test_a_plain_sheet_splits_artists_but_not_bands(cell, artists, load, tracks):
    load("a.csv", as_csv([["Title", "Artist"], ["Solo", "Ada"], ["Song", cell]]))
    assert names(tracks()["Song"]) == artists


@pytest.mark.parametrize(
    ("name", "options", "liked", "playlists"),
    [
        ("My LIKED songs.csv", [], True, ()),
        ("disliked.csv", [], False, ("disliked",)),
        ("Road (1).csv", [], False, ("Road",)),
        ("a.csv", ["--as", "liked"], True, ()),
        ("liked.csv", ["--as", "Liked by Mum"], False, ("Liked by Mum",)),
    ],
)
def test_the_name_says_which_list_it_is(name, options, liked, playlists, load, tracks):
    load(name, net(net_row(1)), *options)
    assert (tracks()["Song 1"].liked, tracks()["Song 1"].playlists) == (liked, playlists)


def test_the_report_says_how_much_is_known(cli, write):
    out = cli("import", write("liked.csv", net(net_row(1), net_row(2, genres="", tempo="")))).out
    assert "liked.csv (exportify.net): 2 tracks in Liked Songs" in out
    assert "lengths 100%, years 100%, genres 50%, tempo 50%" in out
    assert "mixwright enrich" in out
