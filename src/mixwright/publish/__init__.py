"""The only way to write to Spotify: one guard, a journal, and undo."""
