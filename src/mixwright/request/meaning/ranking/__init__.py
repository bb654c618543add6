"""A ranking is often said in pieces: "Drake by plays, top 12, number one last". These put it together."""
