"""Look-ups that are remembered, and a run that goes on when an open service does not answer."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import Any, TypeVar

from mixwright.app.workspace import Workspace
from mixwright.services.http import ServiceError
from mixwright.spec.matching import DAY
from mixwright.store.lookups import get_lookups, put_lookups

T = TypeVar("T")

_DAYS_FOR_A_MISS = 7
_FAILURES_OF_A_KIND = 2


class Memory:
    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._now = workspace.now()
        self._failures: Counter[str] = Counter()
        self._problems: dict[str, None] = {}

    @property
    def outages(self) -> list[str]:
        return [f"Went on with the evidence at hand: {problem}" for problem in self._problems]

    def attempt(self, kind: str, ask: Callable[[], T]) -> T | None:
        if self._failures[kind] >= _FAILURES_OF_A_KIND:
            return None
        try:
            return ask()
        except ServiceError as error:
            self._failures[kind] += 1
            self._problems[str(error)] = None
            return None

    def recall(
        self,
        kind: str,
        keys: Iterable[str],
        days: float,
        fetch: Callable[[Sequence[str]], Mapping[str, Any]],
        most: int = 10_000,
        batch: int = 10_000,
    ) -> dict[str, Any]:
        """Ask about at most `most` keys, the unknown before the old. An old answer beats none.

        A key that the service knows nothing of gives None, and one that was not asked is left out.
        """
        keys = list(dict.fromkeys(keys))
        with self._workspace.store.reading() as db:
            held = get_lookups(db, kind, keys)
        answers = {key: answer.data for key, answer in held.items()}
        old = [key for key in keys if key in held and not self._holds(*held[key], days)]
        due = [*(key for key in keys if key not in held), *old][: max(most, 0)]
        fetched: dict[str, Any] = {}
        for start in range(0, len(due), batch):
            asked = due[start : start + batch]
            if (found := self.attempt(kind, partial(fetch, asked))) is not None:
                fetched |= {key: found.get(key) for key in asked}
        self.keep(kind, fetched)
        return answers | fetched

    def held(self, kind: str, keys: Iterable[str], days: float) -> dict[str, Any]:
        with self._workspace.store.reading() as db:
            answers = get_lookups(db, kind, keys)
        return {key: answer.data for key, answer in answers.items() if self._holds(*answer, days)}

    def keep(self, kind: str, answers: Mapping[str, Any]) -> None:
        if answers:
            with self._workspace.store.writing() as db:
                put_lookups(db, kind, answers, self._now)

    def _holds(self, data: Any, fetched_at: int, days: float) -> bool:
        return self._now.timestamp() - fetched_at < DAY * (days if data else min(days, _DAYS_FOR_A_MISS))
