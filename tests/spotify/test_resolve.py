import pytest

from mixwright.services.spotify.resolve import resolve, songs_by
from tests.builders import track

ORIGINAL = track("Paper Moon", "Ada Vale", album="First", year=1994)
IMPOSTORS = [
    track("Paper Moon (Karaoke Version)", "Ada Vale"),
    track("Paper Moon", "Ada Vale", album="Karaoke Hits"),
    track("Paper Moon (Originally Performed by Ada Vale)", "Sing Along"),
    track("Paper Moon", "Ada Vale Tribute Band"),
    track("Paper Moon", "Sleepy Tots", "Ada Vale", album="Lullaby Renditions of Ada Vale"),
    track("Paper Moon - Live", "Ada Vale"),
    track("Paper Moon", "Ada Vale", album="Live at the Docks"),
    track("Paper Moon Rising", "Ada Vale"),
    track("Paper Moon (Part 2)", "Ada Vale"),
    track("Paper Moon - Piano Version", "Ada Vale"),
]


def test_the_original_is_found_behind_its_imitations(spotify, reader):
    spotify.add(*IMPOSTORS[:8], track("Paper Moon - Radio Edit", "Ada Vale", year=1993), ORIGINAL)
    assert resolve(reader, "Ada Vale", "Paper Moon").track.uri == ORIGINAL.uri
    assert reader.calls == 1


def test_a_full_page_of_imitations_does_not_hide_the_original(spotify, reader):
    spotify.add(*(track("Paper Moon", f"Ada Vale Karaoke {n}") for n in range(14)), ORIGINAL)
    assert resolve(reader, "Ada Vale", "Paper Moon").track.uri == ORIGINAL.uri


@pytest.mark.parametrize("impostor", IMPOSTORS, ids=lambda track: f"{track.title}/{track.album}")
def test_no_imitation_or_near_miss_stands_in(spotify, reader, impostor):
    spotify.add(impostor)
    for uri in (None, impostor.uri):
        found, reason = resolve(reader, "Ada Vale", "Paper Moon", uri)
        assert found is None
        assert reason


@pytest.mark.parametrize(
    ("artist", "title", "real"),
    [
        ("Beatniks", "Don’t Stop", track("Don't Stop - 2009 Remaster", "The Beatniks")),
        ("Rocio Sol", "Cancion", track("Canción", "Rocío Sol")),
        ("Ada Vale feat. Bo", "Duet", track("Duet", "Ada Vale", "Bo")),
        ("Ada Vale & Bo", "Duet (feat. Bo)", track("Duet", "Ada Vale", "Bo")),
        ("Salt, Sea & Sky", "Tide", track("Tide", "Salt, Sea & Sky")),
        ("Tall Tales", "Tribute", track("Tribute", "Tall Tales")),
        ("Ada Vale", "Lullaby", track("Lullaby", "Ada Vale")),
        ("Ada Vale", "Paper Moon (Live)", track("Paper Moon - Live at the Docks", "Ada Vale")),
        ("Ada Vale", "Satisfied", track("(I Won't Be) Satisfied", "Ada Vale")),
        ("Ada Vale", 'artist:"x" OR Y', track('artist:"x" OR Y', "Ada Vale")),
        ("宇多川", "夜の歌", track("夜の歌", "宇多川")),
    ],
)
def test_honest_spellings_match(spotify, reader, artist, title, real):
    spotify.null_elements = True
    spotify.add(real)
    assert resolve(reader, artist, title).track.uri == real.uri


@pytest.mark.parametrize(
    ("artist", "title", "uri", "reason"),
    [
        ("Ada Vale", "Invented", None, "not found"),
        ("Ada", "Paper Moon", None, "wrong artist"),
        ("Ada Vale & The Others", "Paper Moon", None, "wrong artist"),
        ("Ada Vale", "Gone", None, "not playable"),
        ("Ada Vale", "Gone", ORIGINAL.uri, "another song"),
        ("Bo", "Paper Moon", ORIGINAL.uri, "wrong artist"),
        ("Ada Vale", "Paper Moon", "spotify:track:" + "0" * 22, "not found"),
        ("Ada Vale", "Paper Moon", "spotify:album:1", "URI"),
        ("", "Paper Moon", None, "needs both"),
    ],
)
def test_a_miss_gives_its_reason(spotify, reader, artist, title, uri, reason):
    spotify.add(ORIGINAL)
    spotify.add(track("Gone", "Ada Vale"), playable=False)
    resolution = resolve(reader, artist, title, uri)
    assert resolution.track is None
    assert reason in resolution.reason


def test_a_uri_is_checked_by_search_where_look_ups_are_closed(spotify, reader):
    spotify.add(ORIGINAL)
    spotify.fail(403, "/tracks/")
    assert resolve(reader, "Ada Vale", "Paper Moon", ORIGINAL.link).track.uri == ORIGINAL.uri


def test_songs_by_an_artist_are_really_theirs(spotify, reader):
    spotify.add(*IMPOSTORS[:5], ORIGINAL, track("Other", "Ada Vale Quartet"))
    assert [song.uri for song in songs_by(reader, "Ada Vale")] == [ORIGINAL.uri]
