"""The script that counts the phrases and fits the weights."""

import json
import shutil

from mixwright.request.naming import evidence, phrases
from scripts import fit_names

EXPORT = "Track Name,Artist Name(s),Duration (ms)\n" + "".join(f"Etude {n},Pebble,200000\n" for n in range(9))


def _example(number, words, is_a_name):
    start = words.index("pebble")
    names = [{"start": start, "end": start + 6, "field": "artist", "name": "Pebble"}] * is_a_name
    return json.dumps(
        {"words": words, "library": "liked.csv", "source": str(number), "names": names, "weight": 20}
    )


def test_it_learns_phrases_and_weights_from_marked_requests(tmp_path, monkeypatch):
    shutil.copy(evidence.FILE, tmp_path)
    for module in (evidence, phrases):
        monkeypatch.setattr(module, "FILE", tmp_path / module.FILE.name)
    (tmp_path / "liked.csv").write_text(EXPORT)
    # The examples say the opposite of the shipped weights: "by" marks no artist, and "for" does.
    lines = [_example(n, "music for pebble" if n % 2 else "music by pebble", n % 2) for n in range(12)]
    (tmp_path / "requests.jsonl").write_text("\n".join(lines))
    monkeypatch.setattr("sys.argv", ["fit_names", str(tmp_path / "requests.jsonl")])

    fit_names.main()

    table, weights = phrases.table.__wrapped__(), evidence.weights.__wrapped__()["artist"]
    assert table["by"].split() == ["pebble"]
    assert table["for"].split() == ["ARTIST1", "ARTIST2", "ARTIST3"]
    assert list(weights) == list(evidence.weights()["artist"])
    assert weights["by before"] < 0 < weights["very often after those words"]
    assert weights["whom it is for"] == 0
