"""Damaged files and odd but valid Specs, drawn from a seeded `random.Random`."""

import csv
import io
import json
from datetime import UTC, datetime

from mixwright.spec import fields
from mixwright.spec.fields import FIELDS, names_of
from tests.importing.sheets import NET_HEADER, as_csv, net_row, scrobbles, uri
from tests.importing.test_download import DOWNLOAD, zipped

TEXTS = [
    *[
        "",
        " ",
        "\0",
        "\x1b[31m",
        "\u202e",
        "\ufeff",
        "\u0301",
        "\r",
        "a\nb",
        '"',
        "\\",
        "%s{0}",
        "[/b]",
        "=1",
    ],
    *["(", ")", "()", " - ", "(Live", "- 2011 Remaster", "(feat. )", "feat.", "(with ;)", ";", ",", " & "],
    *[
        "İ",
        "ß",
        "ǅ",
        "🎵",
        "²",
        "٣",
        "٢٠٢٠",
        "１２",
        "½",
        "x" * 3000,
        "( " * 600,
        "a - " * 600,
        "a, b & " * 300,
    ],
    *[f"x ({'feat. a; ' * 2000})", f"x (feat. {'a & ' * 200})"],
    *["-1", "0", "0.0", "1e999", "-inf", "nan", "9" * 30, "9" * 400, "9" * 5000, "1,000,000", "(1)", "1_0"],
    *["99:99", "1:00:00", "9" * 400 + ":00", "9" * 12 + ":00:00", "0:00", "C#m", "H", "yes"],
    *["0001-01-01", "0001-01-01T00:00:00+23:59", "9999-12-31T23:59:59-23:59", "2200-12-31T23:59:59-23:00"],
    *["1969-12-31 23:59", "2020-13", "2020-00", "2020-02-30", "31/12/99", "1/2/3", "0/0/00", "Foo 2020"],
    *["99999", "00000", "9999999999", "9999999999999", "20200101", "2020-W01-1", "1 Jan 2020, 25:61 pm"],
    *["spotify:track:", "spotify:track:é", "spotify:local:::", "spotify:local:%ff:%00:%ed%a0%80:9", uri(1)],
]
NUMBERS = [0, 1, 2, 3, 7, 60, 2000, 9_999, 10**9, 2**63, 10**30, 10**400, 0.5, 1e-300, 1e308, -1, -1e308]
VALUES = [*TEXTS, *NUMBERS, "\ud800", float("nan"), None, True, [], {}, [[]], [None], {"": {}}]
DAYS = ["0001-01-01", "1969-12-31", "1970-01-01", "2024-02-29", "2026-07-15", "9999-12-31"]
NAMES = ["", " ", "Ada", "rock", "Song 1", "\0", "(", "🎵", "x" * 500]

_ROWS = [net_row(number) for number in range(1, 4)]
_OTHER_HEADER = ["Title", "Artist", "Album", "Year", "Length", "Key", "Mode", "Added", "Playlist", "Type"]
_OTHER_ROW = ["One", "Ada Vale", "Red", "1999", "3:20", "A", "major", "25/03/2024", "Road", "Playlist"]
SHEETS = [
    as_csv([NET_HEADER, *_ROWS]),
    as_csv([[*NET_HEADER, "Artist URI(s)"], *([*row, f"spotify:artist:{1:022}"] for row in _ROWS)]),
    as_csv([[*NET_HEADER, "Secondary Artists Names"], *([*row, "Bo & Cy"] for row in _ROWS)]),
    as_csv([_OTHER_HEADER, _OTHER_ROW, _OTHER_ROW]),
    scrobbles(*((datetime(2025, 6, day, tzinfo=UTC), "Song 1") for day in (1, 2, 3))),
]


def damaged(draw, data):
    """Some bytes are changed, cut out, repeated or cut off."""
    data = bytearray(data)
    for _ in range(draw.randint(1, 4)):
        start = draw.randint(0, len(data))
        end = start + draw.choice([1, 1, 1, 2, 4, 40])
        same_length = [draw.randbytes(end - start), b"\xff" * (end - start), bytes(end - start)]
        data[start:end] = draw.choice([*same_length, b"", b'"', data[start:end] * 3])
    return bytes(data[: draw.randint(0, len(data))] if draw.random() < 0.1 else data)


def scrambled(draw, value, chance):
    """The same JSON value, with some of its parts swapped for odd ones."""
    if draw.random() < chance:
        return draw.choice(VALUES)
    if isinstance(value, dict):
        return {key: scrambled(draw, part, chance) for key, part in value.items()}
    return [scrambled(draw, part, chance) for part in value] if isinstance(value, list) else value


def odd_json(draw, value, chance=0.1):
    data = json.dumps(scrambled(draw, value, chance)).encode()
    return damaged(draw, data) if draw.random() < 0.15 else data


def odd_sheet(draw):
    header, *rows = csv.reader(io.StringIO(draw.choice(SHEETS)))
    rows = [[_odd_cell(draw, cell) for cell in row] for row in rows]
    text = as_csv([header, *rows], delimiter=draw.choice(",,;\t"))
    data = text.encode(draw.choice(["utf-8", "utf-8", "utf-16", "cp1252"]), "replace")
    return "liked.csv", damaged(draw, data) if draw.random() < 0.3 else data


def odd_m3u(draw):
    seconds, artist, title, link = (_odd_cell(draw, cell) for cell in ("200", "Ada", "One", uri(1)))
    data = f"#EXTM3U\n#EXTINF:{seconds},{artist} - {title}\n{link}\n".encode()
    return "Road.m3u8", damaged(draw, data) if draw.random() < 0.3 else data


def odd_download(draw):
    name = draw.choice([name for name in DOWNLOAD if name != "Userdata.json"])
    return name, odd_json(draw, json.loads(DOWNLOAD[name]))


def odd_zip(draw):
    """The damage falls on the headers more often than on the packed text."""
    data = bytearray(zipped({"liked.csv": SHEETS[0]}))
    directory = data.index(b"PK\1\2")
    for _ in range(draw.randint(1, 2)):
        place = draw.choice([draw.randrange(60), draw.randrange(directory, len(data))])
        data[place] = draw.choice([0, 12, 14, 255, draw.randrange(256)])
    return "download.zip", damaged(draw, data) if draw.random() < 0.2 else bytes(data)


def _odd_cell(draw, cell):
    odd = draw.choice(TEXTS)
    return draw.choice([odd, odd, odd, f"{cell} {odd}"]) if draw.random() < 0.25 else cell


def odd_spec(draw):
    rules = [_rule(draw) for _ in range(draw.choice([0, 1, 1, 1, 2, 2, 3, 5]))]
    feature = draw.choice(["energy", "tempo", "year", "popularity"])
    vibe = {
        "tags": {draw.choice(NAMES): draw.choice([0, 1e-300, 1])},
        "avoid": {draw.choice(NAMES): draw.choice([0, 1])},
        "features": {feature: draw.choice([-1e308, -1, 0, 0.5, 1e308])},
        **{kind: [draw.choice(NAMES)] for kind in ("like", "like_songs", "unlike")},
    }
    arc = {"feature": feature, "points": draw.choices([0, 1e-300, 1], k=draw.choice([2, 20]))}
    others = {"vibe": _some(draw, vibe), "arc": arc, "name": draw.choice(NAMES[:-1])}
    return {"rules": rules, **_some(draw, others)}


def _some(draw, options):
    return {key: value for key, value in options.items() if draw.random() < 0.4}


def _whole(draw):
    return draw.choice([number for number in NUMBERS if isinstance(number, int) and number > 0])


def _ends(draw, names, values):
    ends = dict(zip(names, sorted(draw.choices(values, k=2)), strict=True))
    return _some(draw, ends) or ends


def _rule(draw):
    unit = draw.choice(["tracks", "seconds", "share", "all"])
    amounts = [0, 1e-300, 0.5, 1] if unit == "share" else [n for n in NUMBERS if 0 <= n <= 1e308]
    quota = {"kind": "quota", "unit": unit, **_ends(draw, ("min", "max"), amounts)}
    quota |= _some(draw, {"aim": draw.choice([*amounts, 1e308])})
    exempt = _some(draw, {"exempt": [draw.choice(NAMES)]})
    return draw.choice(
        [
            quota,
            {**quota, "filter": _filter(draw)},
            {"kind": "only", "filter": _filter(draw)},
            {"kind": "cap", "per": draw.choice(["artist", "album", "song"]), "max": _whole(draw), **exempt},
            {"kind": "pin", "position": draw.choice([1, -1]) * _whole(draw), "filter": _filter(draw)},
            {"kind": "spacing", "gap": _whole(draw), **exempt},
            {"kind": "sorted", "field": draw.choice(list(FIELDS))},
        ]
    )


def _filter(draw):
    if draw.random() < 0.3:
        parts = {"kind": draw.choice(["all", "any"]), "filters": [_filter(draw), _filter(draw)]}
        return draw.choice([parts, {"kind": "not", "filter": _filter(draw)}])
    relative = {"last_days": draw.choice([1, 40_000]), "until_days_ago": draw.choice([1, 40_000])}
    period = _ends(draw, ("since", "until"), DAYS) | _some(draw, relative)
    numbers = names_of(fields.NumberField, fields.CountField)
    bounds = _ends(draw, ("min", "max"), [number for number in NUMBERS if number <= 1e308])
    top = {"kind": "top", "field": draw.choice(numbers), "n": _whole(draw)}
    return draw.choice(
        [
            {"kind": "is", "field": draw.choice(names_of(fields.NameField)), "values": [draw.choice(NAMES)]},
            {"kind": "uri", "uris": [draw.choice(NAMES)]},
            {"kind": "range", "field": draw.choice(numbers), **bounds},
            {"kind": "range", "field": "plays", **bounds, "during": period},
            {"kind": "when", "field": draw.choice(names_of(fields.DateField)), "period": period},
            {"kind": "flag", "field": draw.choice(["liked", "explicit"]), "value": draw.random() < 0.5},
            top | _some(draw, {"per": "artist", "lowest": True, "during": period}),
        ]
    )
