"""A playlist curator for one person's Spotify."""
