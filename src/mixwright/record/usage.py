"""What a Run spent on language models."""

from mixwright.spec.filters import Value


class ModelUsage(Value):
    model: str
