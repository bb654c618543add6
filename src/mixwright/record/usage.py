"""What a Run spent on language models."""

from collections.abc import Iterable

from mixwright.spec.filters import Value
from mixwright.spec.wording import counted

_COUNTS = ("requests", "input_tokens", "output_tokens", "cached_tokens", "repairs", "unpriced_requests")


class ModelUsage(Value):
    model: str
    """As provider:name. Several are joined by commas, in order of first use."""
    requests: int = 0
    input_tokens: int = 0
    """Cached ones included."""
    output_tokens: int = 0
    cached_tokens: int = 0
    """Input tokens that the provider read from its prompt cache."""
    repairs: int = 0
    """Replies that were sent back to be corrected."""
    cost: float | None = None
    """USD at published prices, for the requests that have one. None where none has."""
    unpriced_requests: int = 0

    @property
    def line(self) -> str:
        cost = "no published price" if self.cost is None else f"about ${self.cost:.4f}"
        if self.cost is not None and self.unpriced_requests:
            cost += f" and {counted(self.unpriced_requests, 'unpriced request')}"
        return (
            f"{self.model}: {counted(self.requests, 'request')}, {self.input_tokens:,} tokens in "
            f"({self.cached_tokens:,} cached), {self.output_tokens:,} out, "
            f"{counted(self.repairs, 'repair')}, {cost}"
        )


def total_usage(usages: Iterable[ModelUsage | None]) -> ModelUsage | None:
    """The sum, or None where no model was used."""
    used = [usage for usage in usages if usage]
    if not used:
        return None
    costs = [usage.cost for usage in used if usage.cost is not None]
    return ModelUsage(
        model=", ".join(dict.fromkeys(name for usage in used for name in usage.model.split(", "))),
        cost=round(sum(costs), 8) if costs else None,
        **{name: sum(getattr(usage, name) for usage in used) for name in _COUNTS},
    )
