"""The second opinion: it stops a run that has probably lost a rule, and leaves the others alone."""

import numpy as np
import pytest

from mixwright.request.gist import network
from mixwright.request.gist.kinds import EXAMPLES, UNCHECKABLE, example_of, kinds_of
from mixwright.request.reader import read
from scripts import fit_gist
from scripts.fit_gist import Example
from tests.builders import NOW, library_of, stock, track
from tests.request.shelf import TRACKS
from tests.request.test_talk import SAME
from tests.request.test_wordings import SEVERAL, WORDINGS

LOST = {
    "Let the energy trail away from first song to last; 45 minutes.": ("trail away", "sorted by"),
    "20 songs and there must be no screamed vocals on any of them": ("screamed", "does not record"),
}


@pytest.mark.parametrize("words", LOST)
def test_a_rule_that_the_grammar_passes_over_is_suspected(reading, words):
    result, (quote, hint) = reading(words), LOST[words]
    assert not result.unread
    assert quote in result.suspected.words in words
    assert hint in result.suspected.reason


def test_an_arc_accounts_for_words_of_order(reading):
    assert not reading("2 hour party playlist that starts slow and builds up").suspected


def test_make_stops_at_it_and_goes_on_when_told_to(cli, workspace):
    stock(workspace, TRACKS)
    words = "5 songs and there must be no screamed vocals on any of them"
    stopped = cli("make", words, "--json")
    assert (stopped.code, stopped.json["status"], stopped.json["tracks"]) == (4, "unclear", [])
    assert "screamed vocals" in stopped.json["unread"][0]
    made = cli("make", words, "--skip-unread", "--json").json
    assert len(made["tracks"]) == 5
    assert any(note.startswith("Check that the rules cover") for note in made["notes"])


def test_few_wordings_that_are_read_rightly_are_suspected(reading):
    wordings = [*SAME, *SAME.values(), *(words for alike in WORDINGS.values() for words in alike), *SEVERAL]
    suspected = [words for words in wordings if reading(words).suspected]
    assert len(suspected) <= 0.015 * len(wordings), suspected


@pytest.mark.parametrize(
    "words",
    [
        "5 songs, no Future",
        "sweet love songs",
        "5 songs, opener is Linger or whatever, actually scratch the opener idea",
        "5 songs, ignore my Sleep playlist",
    ],
)
def test_what_the_network_cannot_judge_is_never_suspected(reading, monkeypatch, words):
    monkeypatch.setattr("mixwright.request.gist.suspicion._TOO_RISKY", -np.inf)
    assert reading("5 songs, my neighbour is drilling").suspected
    assert not reading(words).suspected


@pytest.mark.parametrize("example", EXAMPLES)
def test_each_suggested_wording_works(example):
    library = library_of([track("Dreams", "Drake", album="Rumours", genres=("rock",))])
    result = read(example, library, NOW)
    assert not result.unread
    assert not result.suspected
    assert kinds_of(result.spec.rules) & set(EXAMPLES[example].split(", "))


def test_the_shipped_network_was_fitted_to_the_shipped_examples():
    examples, shipped = fit_gist.read_examples(), network.load()
    labelled = {kind for example in examples for kind in example.kinds}
    assert set(shipped.kinds) == {*filter(example_of, labelled), UNCHECKABLE}
    assert set(shipped.words) <= {word for example in examples for word in example.words}


def test_fitting_learns_from_the_order_of_words(tmp_path):
    examples = [
        Example(["@title", "then", "anything"], {"first"}),
        Example(["anything", "then", "@title"], {"last"}),
    ]
    fit_gist.fit(examples * 32, epochs=60).save(tmp_path / "network.npy")
    odds = network.load(tmp_path / "network.npy").odds(["anything", "then", "@title"])
    assert odds["last"] > 0 > odds["first"]
