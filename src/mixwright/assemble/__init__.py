"""Select and order: from rules and scores to a playlist, or to the proof that none exists."""
