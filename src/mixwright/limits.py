"""The stated limits. Input past one is refused at once."""

LIBRARY_TRACKS = 1_000_000
PLAYLIST_TRACKS = 10_000
REQUEST_CHARACTERS = 2_000
SPEC_RULES = 200
SPEC_BYTES = 1_000_000
