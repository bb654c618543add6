"""What a playlist must obey, and the validator that judges it."""
