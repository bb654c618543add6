import pytest

from tests.builders import stock, track

BANDS = ["Marlowe Finch", "The Tin Kites", "Okra Season", "Vesper Lane", "Juno Halt", "Pale Harbors"]


@pytest.fixture
def shelf(workspace):
    """120 liked tracks: 5 each by six named bands, and 90 by a band each."""
    tracks = [
        track(
            f"Tune {number:03}x",
            BANDS[number % 6] if number < 30 else f"Combo{number}",
            seconds=150 + number * 37 % 150,
            year=1980 + number % 40,
            album=f"Record{number % 50}",
            genres=(("indie rock",), ("rap",), ("country",), ())[number % 4],
            explicit=number % 5 == 0,
            tempo=80 + number,
            energy=number * 7 % 100 / 100,
        )
        for number in range(120)
    ]
    stock(workspace, tracks)
    return {each.uri: each for each in tracks}
