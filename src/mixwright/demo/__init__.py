"""A seeded fictional listener, for trying mixwright with no data of one's own."""
