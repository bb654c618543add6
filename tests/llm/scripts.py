"""A made-up library, and what the fake model says about it."""

import json
from collections import Counter
from datetime import timedelta
from itertools import product

from tests.builders import NOW, track
from tests.fakes.models import Answer, Call

HAIKU = "anthropic:claude-haiku-4-5"
MARATHON = "a 4-hour liked-songs marathon, max 3 per artist"
ARTISTS = [
    f"{first} {last}"
    for first, last in product(
        ["Quenby", "Zorvath", "Ilmarra", "Tessaly", "Brannoch", "Ovidia", "Maelwin", "Yusra"],
        ["Halloran", "Vexley", "Drummore", "Okonkwe", "Pellisier"],
    )
]
GENRES = ["ambient", "punk", "soul", "techno", "country"]
_SYLLABLES = ["ka", "lo", "mi", "ru", "ve", "zo", "ni"]


def listener_tracks():
    """Six songs by each of 40 artists."""
    titles = ("".join(parts).title() + "th" for parts in product(_SYLLABLES, repeat=3))
    return [
        track(
            title,
            ARTISTS[number % 40],
            seconds=150 + number * 37 % 160,
            year=1975 + number * 7 % 50,
            album=f"Wax {title}",
            genres=(GENRES[number % 5],),
            explicit=number % 3 == 0,
            tempo=70.0 + number * 11 % 110,
            energy=number * 13 % 100 / 100,
            popularity=number * 17 % 90,
            added=NOW - timedelta(days=number * 3),
        )
        for number, title in zip(range(240), titles, strict=False)
    ]


def rule(words, kind, *where, **figures):
    return {"words": words, "kind": kind, "where": list(where), **figures}


def by(*artists, **more):
    return {"field": "artist", "names": list(artists), **more}


def draft(*rules, **parts):
    return Answer(
        {
            "in_english": True,
            "rules": list(rules),
            "uncheckable": [],
            "tags": [],
            "targets": [],
            "like": [],
            **parts,
        }
    )


def marathon_draft(**parts):
    rules = (
        rule("4-hour", "minutes", n=240),
        rule("liked-songs", "liked"),
        rule("max 3 per artist", "per_artist", n=3),
    )
    return draft(*rules, **parts)


def table(text):
    """The tracks that a briefing or a search result lists."""
    head, *lines = (json.loads(line) for line in text.splitlines() if line.startswith("["))
    return [dict(zip(head, line, strict=True)) for line in lines]


def one_each(turn, count):
    """Sampled tracks that go round the artists."""
    seen = Counter()

    def lap(row):
        seen[row["artists"]] += 1
        return seen[row["artists"]]

    return sorted(table(turn.prompt), key=lap)[:count]


def finalize(rows):
    return Call("finalize", {"tracks": [{"id": row["id"], "why": "it glows"} for row in rows]})


def most_by_one_artist(tracks):
    return max(Counter(artist for each in tracks for artist in each["artists"]).values())


def assert_is_the_marathon(result):
    made = result.json
    assert made["status"] == "ok"
    assert abs(sum(each["duration_ms"] for each in made["tracks"]) / 60_000 - 240) <= 9.6
    assert most_by_one_artist(made["tracks"]) <= 3
    assert len({each["uri"] for each in made["tracks"]}) == len(made["tracks"])


def noted(result, text):
    return any(text in note for note in result.json["notes"])
