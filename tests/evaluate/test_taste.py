import random
from math import log2

import numpy as np
import pytest

from mixwright.evaluate.listening import Case, read_hetrec, split
from mixwright.evaluate.taste import SimulatedMix, ease, measure
from mixwright.mix.evidence import Evidence, Scores, Taste


@pytest.fixture
def folder(tmp_path):
    """100 listeners, each keeping to one of five scenes of 30 artists."""
    draw = random.Random(0)
    pairs = [(user, user % 5 * 100 + n) for user in range(100) for n in draw.sample(range(30), 15)]
    plays = "".join(f"{user}\t{artist}\t9\r\n" for user, artist in pairs)
    tags = "".join(f"{user}\t{artist}\t{artist // 100}\t1\t4\t2009\r\n" for user, artist in pairs[::3])
    (tmp_path / "user_artists.dat").write_text(f"userID\tartistID\tweight\r\n{plays}", newline="")
    (tmp_path / "user_taggedartists.dat").write_text(f"userID\tartistID\ttagID\r\n{tags}", newline="")
    return tmp_path


def test_the_scorer_and_ease_beat_popularity_and_a_seed_repeats(cli, folder):
    first, again, other = (
        cli("eval", "taste", "--data", folder, "--seed", n, "--json").json for n in (1, 1, 2)
    )
    methods = first["methods"]
    assert min(methods["mixwright"]["ndcg"], methods["ease"]["ndcg"]) > 2 * methods["popularity"]["ndcg"]
    assert methods["mixwright"]["tail_recall"] > methods["popularity"]["tail_recall"]
    assert first == again
    assert methods != other["methods"]


def test_it_is_the_live_scorer_that_is_measured(cli, folder, monkeypatch):
    monkeypatch.setattr(Scores, "ranked", lambda *_: [])
    [line] = [line for line in cli("eval", "taste", "--data", folder).out.splitlines() if "mixwright" in line]
    assert line.split()[1] == "0.000"


def test_nothing_of_an_unseen_listener_reaches_training(tmp_path):
    rows = "".join(f"{user}\t{user * 10 + n}\t{user}\n" for user in range(10) for n in range(10))
    for name in ("user_artists.dat", "user_taggedartists.dat"):
        (tmp_path / name).write_text(f"header\n{rows}")
    training, cases = split(read_hetrec(tmp_path), seed=3)
    assert (len(training.heard), [tuple(map(len, case)) for case in cases]) == (8, [(8, 2)] * 2)
    for artist in np.concatenate([*cases[0], *cases[1]]):
        assert (training.listeners[artist], training.neighbours(artist)) == (0, {})
        assert artist not in training.tags
    assert len(training.tags) == 80


def test_the_scorer_sees_only_what_it_fetched(folder):
    training, _ = split(read_hetrec(folder), seed=0)
    evidence = SimulatedMix(training).fetch(
        [Taste("Liked Songs", {"0": 2, "1": 1})], Evidence(), list_calls=1
    )
    assert list(evidence.neighbours) == ["0"]
    assert evidence.tags.keys() <= evidence.listeners.keys() == {"0", *evidence.neighbours["0"]} - {"1"}


def test_ease_agrees_with_its_textbook_form():
    heard, revealed = np.split(np.random.default_rng(0).random((25, 40)) < 0.3, [20])
    inverse = np.linalg.inv(heard.T.astype(float) @ heard + 7 * np.eye(40))
    expected = revealed @ (np.eye(40) - inverse / np.diag(inverse))
    assert ease(heard, revealed, 7)[~revealed] == pytest.approx(expected[~revealed], abs=1e-4)


def test_the_measures_agree_with_a_worked_example():
    case = Case(revealed=np.array([0]), hidden=np.array([1, 2, 3]))
    measures = measure([[1, 9, 3]], [case], tail=np.arange(10) >= 2)
    assert measures.ndcg == pytest.approx((1 + 1 / 2) / (1 + 1 / log2(3) + 1 / 2))
    assert measures.tail_recall == 0.5
    assert measure([[1]], [case], tail=np.zeros(10, bool)).tail_recall is None


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "There is no"),
        ("header\n1\tx\n", "not a table"),
        ("", "too few"),
        ("header\n1\t1\n", "too few"),
    ],
)
def test_unusable_data_is_named(cli, folder, content, cause):
    plays = folder / "user_artists.dat"
    plays.unlink() if content is None else plays.write_text(content)
    result = cli("eval", "taste", "--data", folder)
    assert result.code == 1
    assert cause in result.err


def test_data_past_the_limit_is_refused(cli, folder):
    (folder / "user_artists.dat").write_text("header\n" + "".join(f"{n}\t1\n" for n in range(5001)))
    assert cli("eval", "taste", "--data", folder, "--json").json["status"] == "refused"
