"""A made-up library whose names look like words, numbers, genres and each other."""

from tests.builders import library_of, track

_ARTISTS = {
    "Marlo Venn": ("trap", 12),
    "Ottoline Quay": ("indie rock", 12),
    "Future": ("hip hop", 10),
    "The 1984": ("synthpop", 3),
    "12 Lanterns": ("folk", 3),
    "Ca$per Wilde": ("hip hop", 3),
    "Rocío Albán": ("flamenco", 3),
    "Juno, The Younger": ("soul", 3),
    "Salt & Harbour": ("country", 3),
    "V.E.X.": ("future bass", 3),
    "Yes": ("power metal", 3),
    "ミナト": ("j-pop", 3),
    "Dorian Pell": ("jazz", 4),
    "Dorian Ashby": ("jazz", 4),
    **dict.fromkeys(("Run", "Morning", "Clean", "Hour", "Party", "Noname"), ("rock", 1)),
}
TRACKS = [
    *(
        track(f"Etude {number} {name}", name, genres=(genre,), year=1990 + number, explicit=False)
        for name, (genre, count) in _ARTISTS.items()
        for number in range(count)
    ),
    track("Paper Kites", "Ottoline Quay", album="Low Tide Almanac", track_number=1),
    track("Not For Me", "Ottoline Quay", album="Low Tide Almanac", track_number=2),
    track("Linger", "Ottoline Quay", album="Low Tide Almanac", track_number=3),
    track("Paper Kites", "Marlo Venn", album="Three"),
    track("Morning Coffee", "Future", playlists=("Sleep",)),
    track("My Friends", "Future", playlists=("Long Drives",)),
]
LIBRARY = library_of(TRACKS)
