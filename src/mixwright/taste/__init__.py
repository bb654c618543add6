"""How well each track fits a vibe, and why."""
