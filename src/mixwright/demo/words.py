"""The raw material of the fictional library: its scenes, and the words that its names are made from."""

from typing import NamedTuple


class Scene(NamedTuple):
    genres: tuple[str, ...]
    """The first is on most of its artists."""
    artists: int
    years: tuple[int, int]
    tempo: float
    energy: float
    valence: float
    danceability: float
    acousticness: float
    instrumentalness: float = 0.02
    explicit: float = 0.05
    seconds: int = 220


SCENES = (
    Scene(("indie rock", "garage rock", "post-punk"), 30, (2001, 2026), 132, 0.76, 0.52, 0.50, 0.10),
    Scene(("pop", "dance pop", "synthpop"), 30, (1984, 2026), 118, 0.72, 0.68, 0.72, 0.12, seconds=200),
    Scene(("hip hop", "rap", "trap"), 32, (1993, 2026), 104, 0.68, 0.48, 0.79, 0.14, explicit=0.7),
    Scene(("r&b", "neo soul", "alternative r&b"), 18, (1995, 2026), 94, 0.48, 0.50, 0.68, 0.34, explicit=0.3),
    Scene(("house", "deep house", "techno"), 22, (1997, 2026), 125, 0.82, 0.50, 0.77, 0.04, 0.6, seconds=300),
    Scene(("indie folk", "folk", "singer-songwriter"), 22, (1968, 2026), 104, 0.30, 0.32, 0.48, 0.80),
    Scene(("classic rock", "rock", "blues rock"), 18, (1965, 1989), 124, 0.72, 0.62, 0.50, 0.18, seconds=255),
    Scene(("soul", "funk", "disco"), 16, (1964, 1984), 112, 0.66, 0.82, 0.74, 0.30, explicit=0, seconds=240),
    Scene(("country", "americana", "alt country"), 14, (1972, 2026), 112, 0.56, 0.58, 0.58, 0.42),
    Scene(("jazz", "cool jazz", "bossa nova"), 12, (1955, 2020), 108, 0.26, 0.46, 0.52, 0.86, 0.7, 0, 330),
    Scene(
        ("heavy metal", "metalcore", "doom metal"), 10, (1982, 2025), 146, 0.94, 0.28, 0.38, 0.01, seconds=280
    ),
    Scene(("pop punk", "punk", "emo"), 10, (1994, 2024), 168, 0.90, 0.60, 0.44, 0.02, 0, 0.25, 175),
    Scene(
        ("ambient", "neoclassical", "lo-fi beats"), 12, (1995, 2026), 82, 0.14, 0.18, 0.32, 0.88, 0.9, 0, 250
    ),
    Scene(("dream pop", "shoegaze", "bedroom pop"), 14, (1989, 2026), 110, 0.50, 0.34, 0.46, 0.30, 0.25),
    Scene(("reggae", "roots reggae", "dub"), 6, (1971, 2018), 78, 0.54, 0.78, 0.80, 0.16),
    Scene(
        ("drum and bass", "liquid funk", "jungle"), 6, (1996, 2026), 173, 0.90, 0.36, 0.52, 0.03, 0.5, 0, 275
    ),
)

FIRST_NAMES = """
Adaeze Anouk Bram Calla Cormac Dalia Desmond Edda Elowen Fenna Gideon Halle Idris Ines Jorun Kaito Lenka
Lucan Maren Mirela Nadim Odile Oren Perrin Quilla Rafa Renée Sabine Soren Tamsin Teodor Ulla Vesna
Wendell Xiomara Yusra Zoltán
""".split()
LAST_NAMES = """
Abernoth Bellweather Brandvold Castellane Dovetree Eskildt Fairlowe Galvane Halloway Ishimure Jessamy
Kestrell Larkmoor Marrowby Nightwell Okonder Pellerine Quillfeather Rookwood Saltonby Thornquist Underhay
Valdorra Wintergale Yarrowby Zelenko
""".split()
ADJECTIVES = """
Amber Borrowed Brass Broken Cardboard Cobalt Copper Crooked Distant Electric Faded Feral Gentle Gilded
Hollow Honest Lonesome Lunar Marble Midnight Neon Northern Paper Patient Plastic Quiet Restless Rusted
Saltwater Scarlet Secondhand Silver Sleepless Static Sunken Velvet Violet Wandering Wicked Winter
""".split()
NOUNS = """
Almanac Anchor Arcade Avenue Beacon Bonfire Canyon Carousel Cathedral Comet Daydream Dial Ember Engine
Feather Fountain Garden Ghost Harbor Highway Horizon Island Lantern Letter Lighthouse Magnet Meadow
Mirror Motel Orchard Parade Postcard Radio Raincoat River Rooftop Satellite Shadow Signal Sparrow
Staircase Streetlight Telegram Thunder Tide Valley Window
""".split()
VERBS = """
Burning Calling Chasing Counting Crossing Finding Forgetting Holding Leaving Losing Mending Naming
Outrunning Painting Trading Waking
""".split()
PLACES = """
Lisbon Tulsa Osaka Marseille Duluth Lagos Tangier Glasgow Reno Havana Bergen Memphis
""".split()
TITLE_SHAPES = (
    "{adjective} {noun}",
    "{adjective} {noun}s",
    "{verb} {noun}s",
    "{verb} the {noun}",
    "{noun} in {place}",
    "{noun} & {other}",
    "Last {noun} to {place}",
    "Meet Me at the {noun}",
    "Your {adjective} {noun}",
    "{verb} {place}",
    "Under the {adjective} {noun}",
    "{noun} for the {other}",
)
ARTIST_SHAPES = (
    "{first} {last}",
    "{first} {last}",
    "{first} {last}",
    "The {adjective} {noun}s",
    "{adjective} {noun} Club",
    "{last} & the {noun}s",
    "{place} {noun} Society",
    "{first} {noun}",
)
