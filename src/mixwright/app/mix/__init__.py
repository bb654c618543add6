"""The use cases of daily mixes."""
