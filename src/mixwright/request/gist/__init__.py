"""A second opinion on a reading. It can stop a run, and never makes a rule."""
