"""Tracks, plays, names and song identity, and the column view of many tracks."""
