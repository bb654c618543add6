"""Splitting work into the batches that a service accepts."""

from collections.abc import Hashable, Iterable
from typing import TypeVar

T = TypeVar("T", bound=Hashable)


def batches(items: Iterable[T], size: int) -> list[list[T]]:
    """In order, and each item once."""
    distinct = list(dict.fromkeys(items))
    return [distinct[start : start + size] for start in range(0, len(distinct), size)]
