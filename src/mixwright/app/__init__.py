"""The use cases that every face calls. Only this package creates Runs."""
