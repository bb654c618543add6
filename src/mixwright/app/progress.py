"""How a long use case tells a face how far it has come."""

from collections.abc import Callable

Report = Callable[[str, int, int], None]
"""It is given the task's name, how much is done and how much there is."""


def unreported(task: str, done: int, total: int) -> None:
    pass
