from datetime import UTC, datetime

import pytest

from tests.builders import stock, track


def artists(result):
    return {name for each in result.json["tracks"] for name in each["artists"]}


def test_a_standing_rule_is_obeyed_shown_and_removed(cli, shelf):
    cli("prefer", "never Juno Halt")
    assert len(cli("prefer", "never juno halt", "--json").json["preferences"]) == 1
    result = cli("make", "115 songs", "--json")
    assert result.code == 0 and "Juno Halt" not in artists(result)
    assert ["Juno Halt" in c["rule"] for c in result.json["checks"] if c["origin"] == "standing"] == [True]
    assert cli("prefer", "--remove", 1, "--json").json["preferences"] == []
    assert "Juno Halt" in artists(cli("make", "120 songs", "--json"))
    assert cli("prefer", "--remove", 1).code == 1


def test_asking_for_the_banned_thing_gets_a_message(cli, shelf):
    cli("prefer", "never Juno Halt")
    result = cli("make", "4 songs, only Juno Halt or Vesper Lane")
    assert result.code == 4 and "prefer --remove 1" in result.out
    assert cli("make", "4 songs, no Juno Halt").code == 0


def test_a_playlist_can_be_ignored(cli, workspace):
    tracks = [track("Awake", "Ida Vale"), track("Asleep", "Otto Reed")]
    stock(workspace, tracks)
    stock(workspace, tracks[1:], playlist="Sleep")
    cli("prefer", "ignore my Sleep playlist")
    assert artists(cli("make", "anything", "--json")) == {"Ida Vale"}


def test_a_saved_relative_date_moves_with_the_clock(cli, workspace, set_clock):
    autumn, winter = datetime(2026, 10, 10, tzinfo=UTC), datetime(2026, 12, 20, tzinfo=UTC)
    stock(workspace, [track("A", "Autumn Band", added=autumn), track("W", "Winter Band", added=winter)])
    set_clock(datetime(2026, 12, 30, tzinfo=UTC))
    cli("prefer", "only songs added in the last 90 days")
    assert artists(cli("make", "anything", "--json")) == {"Autumn Band", "Winter Band"}
    set_clock(datetime(2027, 1, 20, tzinfo=UTC))
    assert artists(cli("make", "anything", "--json")) == {"Winter Band"}


def test_words_that_hold_no_standing_rule_store_nothing(cli, shelf):
    for words in ("be brilliant", "30 songs", "only songs with a trumpet solo"):
        result = cli("prefer", words, "--json")
        assert (result.code, result.json["preferences"]) == (4, [])


def test_a_rule_that_would_say_more_or_less_than_the_words_is_not_stored(cli, shelf):
    for words in ("Juno Halt", "I love Juno Halt", "no Juno Halt and no sad songs", "no rap in the morning"):
        result = cli("prefer", words, "--json")
        assert (result.code, result.json["preferences"]) == (4, [])
    for words in ("always include Vesper Lane", "my wife hates Juno Halt"):
        assert cli("prefer", words).code == 0


def test_calling_a_thing_fine_lifts_its_ban_and_no_other(cli, shelf):
    cli("prefer", "never Juno Halt or Vesper Lane")
    cli("prefer", "no explicit")
    cli("prefer", "actually Juno Halt is fine now")
    result = cli("prefer", "allow explicit again", "--json")
    assert [each["rules"] for each in result.json["preferences"]] == [["nothing by Vesper Lane"]]


BAN, CLEAN, CAP = "nothing by Juno Halt", "nothing explicit", "at most 2 per artist"


@pytest.mark.parametrize(
    ("words", "left"),
    [
        ("unblock Juno Halt", [CLEAN, CAP]),
        ("take Juno Halt off the blocklist", [CLEAN, CAP]),
        ("remove the no explicit rule", [BAN, CAP]),
        ("get rid of the limit on songs per artist", [BAN, CLEAN]),
        ("don't ban Juno Halt", [CLEAN, CAP]),
        ("forget all my rules", []),
        ("what rules do I have?", [BAN, CLEAN, CAP]),
        ("max 3 per artist from now on", [BAN, CLEAN, "at most 3 per artist"]),
        ("there should always be a Juno Halt song", [CLEAN, CAP, "at least 1 track by Juno Halt"]),
        ("I want Vesper Lane in every playlist", [BAN, CLEAN, CAP, "at least 1 track by Vesper Lane"]),
        ("never Vesper Lane, they make me sad", [BAN, CLEAN, CAP, "nothing by Vesper Lane"]),
    ],
)
def test_later_words_lift_replace_or_join_the_standing_rules(cli, shelf, words, left):
    for earlier in ("never Juno Halt", "no explicit", "max 2 per artist"):
        cli("prefer", earlier)
    result = cli("prefer", words, "--json")
    assert result.code == 0
    assert [rule for each in result.json["preferences"] for rule in each["rules"]] == left


@pytest.mark.parametrize(
    ("earlier", "words", "left"),
    [
        ("always include Juno Halt", "u can stop adding Juno Halt to everything", []),
        ("always include Juno Halt", "stop putting Juno Halt in every playlist", []),
        ("always include Juno Halt", "you don't have to include Juno Halt anymore", []),
        ("always include Juno Halt", "drop the Juno Halt rule", []),
        ("always include Juno Halt", "stop adding Juno Halt", [BAN]),
        ("never Vesper Lane", "take Vesper Lane off the blacklist and put Juno Halt on it", [BAN]),
        ("never Juno Halt", "unblock Juno Halt and max 2 per artist", [CAP]),
        (CAP, "bump the artist limit to 4", ["at most 4 per artist"]),
        (CAP, "make that 3", ["at most 3 per artist"]),
        ("nothing before 1990", "move the cutoff back to 1980", ["only tracks released in 1980 or later"]),
        ("nothing over 5 minutes", "raise the max song length to 7 min", ["tracks of at most 7 min each"]),
        (CAP, "no cap on artists anymore", []),
        (CAP, "Juno Halt should never show up", [CAP, BAN]),
        (CAP, "add Juno Halt to the blocklist", [CAP, BAN]),
        (CAP, "new rule: stop playing Juno Halt, he's my brother's thing", [CAP, BAN]),
        (CAP, "clean slate. never Juno Halt", [BAN]),
        (CAP, "keep the artist rule, and no explicit", [CAP, CLEAN]),
        ("never Vesper Lane", "same goes for Juno Halt", ["nothing by Vesper Lane", BAN]),
        ("never Juno Halt", "I've forgiven Juno Halt", []),
        ("never Juno Halt", "I miss Juno Halt, take them off the banned list", []),
        ("never Juno Halt", "replace the Juno Halt rule with no explicit", [CLEAN]),
        (CAP, "keep everything clean from now on", [CAP, CLEAN]),
        ("at most 10% hip hop", "rap can go up to 30 percent", ["at most 30% of the tracks tagged rap"]),
        (CAP, "I don't listen to anything from before 2010", [CAP, "only tracks released in 2010 or later"]),
    ],
)
def test_a_lift_does_no_more_and_no_less_than_it_says(cli, shelf, earlier, words, left):
    cli("prefer", earlier)
    result = cli("prefer", words, "--json")
    assert result.code == 0
    assert [rule for each in result.json["preferences"] for rule in each["rules"]] == left


@pytest.mark.parametrize(
    "words",
    [
        "forget everything except the clean rule",
        "unban rap and block Juno Halt",
        "don't remove the clean rule",
        "make that 3",
        "block Juno Halt and Vesper Lane. actually just Vesper Lane",
        "block Juno Halt for good, and all rap too",
        "nothing I played more than 20 times",
    ],
)
def test_a_lift_that_cannot_be_matched_to_a_rule_changes_nothing(cli, shelf, words):
    cli("prefer", "no explicit")
    result = cli("prefer", words, "--json")
    assert (result.code, [each["rules"] for each in result.json["preferences"]]) == (4, [[CLEAN]])


def test_a_song_is_not_banned_as_an_artist(cli, workspace):
    stock(workspace, [track("Taxman - Remastered", "Ida Vale"), track("Asleep", "Otto Reed")])
    result = cli("prefer", "ban taxman tho, just that song", "--json").json
    assert "nothing by taxman" not in [rule for each in result["preferences"] for rule in each["rules"]]


def test_a_lifted_rule_is_named_and_one_that_never_stood_is_reported(cli, shelf):
    cli("prefer", "never Juno Halt")
    assert f"No longer: {BAN}" in cli("prefer", "unblock Juno Halt").out
    assert cli("prefer", "unblock Juno Halt").code == 4


def test_a_replaced_rule_is_named_in_json_too(cli, shelf):
    cli("prefer", "max 2 per artist")
    assert cli("prefer", "max 3 per artist", "--json").json["notes"] == [f"No longer: {CAP}."]


@pytest.mark.parametrize("ceiling", ["at most 3 Juno Halt songs", "at most 30% Juno Halt"])
def test_a_floor_and_a_ceiling_on_one_name_both_stand(cli, shelf, ceiling):
    cli("prefer", "always include Juno Halt")
    result = cli("prefer", ceiling, "--json").json
    assert (len(result["preferences"]), result["notes"]) == (2, [])


def test_a_rule_is_removed_by_its_number_in_words(cli, shelf):
    cli("prefer", "never Juno Halt")
    assert cli("prefer", "delete rule 1", "--json").json["preferences"] == []


def test_a_ban_with_an_exception_replaces_the_plain_ban(cli, shelf):
    cli("prefer", "no rap")
    assert len(cli("prefer", "no rap except Juno Halt", "--json").json["preferences"]) == 1


def test_parts_that_overlap_get_a_message(cli, workspace):
    stock(workspace, [track("Both", "Juno Halt", "Vesper Lane"), track("Alone", "Juno Halt")])
    assert cli("prefer", "2 by Juno Halt and 2 by Vesper Lane").code == 4
