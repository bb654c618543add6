"""Reading exports and writing playlists as files."""
