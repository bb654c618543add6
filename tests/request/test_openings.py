from mixwright.request import openings
from mixwright.request.vocabulary import classes, wordings


def test_the_index_is_up_to_date():
    assert openings.INDEX.read_text("utf-8") == openings.index_text(), "Run: python scripts/write_wordings.py"


def test_an_index_of_other_classes_is_not_used(monkeypatch, tmp_path):
    current = openings._index()
    (tmp_path / "old.tsv").write_text("# Generated from the classes with this checksum:\tother\nten\t{}\n")
    monkeypatch.setattr(openings, "INDEX", tmp_path / "old.tsv")
    assert openings._index.__wrapped__() == current


def test_the_index_gives_every_wording_that_a_word_can_open():
    for word in ("no", "the", "ten", "at", "NUM", ".", "zzz"):
        for name in classes():
            expected = [each for each in wordings(name) if openings.can_open(each.pattern, word)]
            assert openings.wordings_from(name, word) == expected
