import json

import pytest

HEADER = "Track URI,Track Name,Artist Name(s),Duration (ms),Genres,Energy,Valence"


def write_folder(folder, themes):
    """Tracks 0-29 are soul. 30-59 are untagged and sound sad, and 60-119 are untagged and sound happy."""
    kinds = [*["soul,0.6,0.6"] * 30, *[",0.2,0.1"] * 30, *[",0.9,0.9"] * 60]
    rows = [f"spotify:track:{n:022},Tune {n},Player {n},200000,{kind}" for n, kind in enumerate(kinds)]
    (folder / "liked.csv").write_text("\n".join([HEADER, *rows]))
    (folder / "queries.jsonl").write_text("\n".join(map(json.dumps, themes)))
    return folder


def theme(words, numbers):
    return {"id": words, "kind": "test", "words": words, "relevant": [f"{n:022}" for n in numbers]}


def test_each_theme_is_scored_through_make_and_the_users_data_is_untouched(cli, tmp_path, home):
    folder = write_folder(tmp_path, [theme("soul", range(30)), theme("sad songs", range(60, 120))])
    report = cli("eval", "vibe", "--data", folder, "--json").json
    assert [(each["precision"], each["chance"]) for each in report["themes"]] == [(1, 0.25), (0, 0.5)]
    assert (report["precision_at_25"], report["interval"]) == (0.5, [0, 1])
    assert not home.exists()


def test_a_half_and_no_audio(cli, tmp_path):
    folder = write_folder(tmp_path, [theme("soul", range(60, 120)), theme("sad songs", range(30, 60))])
    assert "Precision@25: 1.00" in cli("eval", "vibe", folder, "--half", "even").out
    assert cli("eval", "vibe", folder, "--half", "even", "--no-audio", "--json").json["precision_at_25"] < 0.7


def test_a_theme_that_makes_no_playlist_scores_nothing(cli, tmp_path):
    folder = write_folder(tmp_path, [theme("only songs over 2 hours long", range(120))])
    (result,) = cli("eval", "vibe", folder, "--json").json["themes"]
    assert result["status"] != "ok"
    assert result["precision"] == 0


@pytest.mark.parametrize(
    ("themes", "message"),
    [
        ([], "no themes"),
        ([theme("soul", [1]), {"id": "b"}], "Line 2"),
        ([theme("soul", [1])] * 1001, "over 1,000"),
    ],
)
def test_bad_themes_give_one_message(cli, tmp_path, themes, message):
    result = cli("eval", "vibe", write_folder(tmp_path, themes))
    assert result.code == 1
    assert message in result.err


def test_a_missing_folder_says_what_is_needed(cli, tmp_path):
    result = cli("eval", "vibe", tmp_path / "nowhere")
    assert result.code == 1
    assert "queries.jsonl" in result.err
