"""Measures of quality. Cases, arms and scorers are separate, so a stored result can be scored again."""
