import pytest
from hypothesis import given
from hypothesis import strategies as st

from mixwright.music.names import fold, fold_artist
from mixwright.music.titles import parse_recording, parse_title


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Don’t Stop", "don't stop"),
        ("Rocío", "Rocio"),
        ("Roci\u0301o", "ROCÍO"),
        ("The Beatles", "Beatles"),
        ("A$AP Rocky", "asap rocky"),
        ("Salt & Sea", "Salt and Sea"),
        ("Mø", "MO"),
        ("Go‐Go’s", "Go-Go's"),
        ("Άννα Βίσση", "ΑΝΝΑ ΒΙΣΣΗ"),
        ("Кино", "КИНО"),
        ("ＹＵＩ", "yui"),
    ],
)
def test_spellings_of_one_name_match(one, other):
    assert fold_artist(one) == fold_artist(other)


def test_other_scripts_and_bare_punctuation_match_only_themselves():
    names = [
        "夜に駆ける",
        "群青",
        "かき",
        "かぎ",
        "Кино",
        "Kino",
        "Мой",
        "Мои",
        "Άννα",
        "Anna",
        "?",
        "!!!",
        "...",
        "÷",
        "×",
    ]
    assert len({fold(name) for name in names} - {""}) == len(names)


@given(st.text(st.characters(max_codepoint=127)))
def test_the_quick_path_for_ascii_agrees_with_the_general_one(text):
    assert fold(f"e {text}") == fold(f"é {text}")


@pytest.mark.parametrize(
    ("title", "album", "versions"),
    [
        ("Live Forever", "", ""),
        ("Live in the Moment", "Live in the Moment", ""),
        ("Song", "I Could Live in Hope", ""),
        ("Song", "Born 2 Live", ""),
        ("Song (Live It Up)", "", ""),
        ("Acoustic Dreams", "", ""),
        ("Song - Original Mix", "", ""),
        ("Song - 2011 Remaster", "", ""),
        ("Song", "Red (Remixes)", ""),
        ("Song - Live", "", "live"),
        ("Song (Live @ The Pier)", "", "live"),
        ("Song - feat. Bo; Live at the Pier", "", "live"),
        ("Song - Ao Vivo", "", "live"),
        ("Song", "Live at the Pier", "live"),
        ("Song", "Ada Vale Live", "live"),
        ("Song", "Red (Acoustic)", "acoustic"),
        ("Song", "Unplugged", "acoustic live"),
        ("Song [Bo Remix]", "", "remix"),
        ("Song - Club Mix", "", "remix"),
    ],
)
def test_only_labels_mark_a_version(title, album, versions):
    assert sorted(parse_recording(title, album).versions) == versions.split()


@given(
    st.lists(st.sampled_from([*"ab ()[]-;&（）", " - ", " feat. ", "with ", "live", "2001 remaster"])).map(
        "".join
    )
)
def test_any_title_keeps_a_name(title):
    assert bool(parse_title(title).base) == bool(title.strip())
