"""What a mix run records beside its tracks."""

from mixwright.spec.filters import Value


class MixRecord(Value):
    name: str
