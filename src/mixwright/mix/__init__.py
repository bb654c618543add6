"""The daily mix: context, candidates, evidence, the pick, and the test that judges policies."""
