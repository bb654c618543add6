"""One run's account with its models: what was used, and what the spending cap still allows."""

from mixwright.record.usage import ModelUsage, total_usage


class Meter:
    def __init__(self, limit: float) -> None:
        self.limit = limit
        self.charged = 0.0
        """USD counted against the limit. Unpriced and unanswered requests count at an assumed price."""
        self._entries: list[ModelUsage] = []

    @property
    def left(self) -> float:
        return self.limit - self.charged

    def add(self, usage: ModelUsage, charge: float) -> None:
        self._entries.append(usage)
        self.charged += charge

    def usage(self) -> ModelUsage | None:
        return total_usage(self._entries)
