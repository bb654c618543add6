"""Passing tracks through chains of look-ups, with one call in flight on each host."""

from collections import Counter, deque
from collections.abc import Callable, Iterable, Mapping, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from dataclasses import dataclass, field
from functools import cached_property
from math import inf
from typing import Any, NamedTuple

from mixwright.app.progress import Report
from mixwright.music.track import Track
from mixwright.services.http import Http, MalformedReply, Rejected, ServiceError

Facts = dict[str, Any]
Answers = dict[str, Facts | None]

# One batch that a service cannot digest must not block those behind it, run after run.
_BAD_BATCHES = 3


@dataclass(eq=False)
class Step:
    provider: str
    """The name that its answers are stored under."""
    title: str
    wants: Callable[[Track], bool]
    ask: Callable[[Sequence[Track]], Mapping[str, Facts]]
    """Facts by URI. A track that is left out is a miss."""
    host: Http
    batch: int
    stored: Callable[[str], Answers]
    allowance: float = inf
    """The most tracks that it may hold answers for."""
    queue: deque[Track] = field(default_factory=deque)
    queued: int = 0
    answered: int = 0
    found: int = 0
    deferred: int = 0
    """Tracks that it wanted but had no allowance for."""

    @cached_property
    def answers(self) -> Answers:
        """From earlier runs and, as they arrive, from this one."""
        return self.stored(self.provider)

    @property
    def label(self) -> str:
        return f"{self.host.name}: {self.title}"


class _Call(NamedTuple):
    step: Step
    tracks: list[Track]
    later: Sequence[Step]


class Pipeline:
    """Only the calls run on other threads. Each answer is saved as it arrives, so any stop can be resumed."""

    def __init__(
        self, chains: Sequence[Sequence[Step]], save: Callable[[str, Answers], None], report: Report
    ) -> None:
        self.problems: dict[Http, str] = {}
        self._chains = chains
        self._save = save
        self._report = report
        self._strikes: Counter[Http] = Counter()
        self._flying: dict[Future[Mapping[str, Facts]], _Call] = {}

    def add(self, tracks: Sequence[Track]) -> None:
        for chain in self._chains:
            self._route(tracks, chain)

    def run(self) -> None:
        with ThreadPoolExecutor() as threads:
            while self._launch(threads):
                for future in wait(self._flying, return_when=FIRST_COMPLETED).done:
                    self._land(future)

    def _route(self, tracks: Iterable[Track], steps: Sequence[Step]) -> None:
        """Queue each track at the first of these steps that still has a question about it."""
        for track in tracks:
            for step in steps:
                if track.uri in step.answers or not step.wants(track):
                    continue
                if len(step.answers) + step.queued - step.answered >= step.allowance:
                    step.deferred += 1
                    continue
                step.queue.append(track)
                step.queued += 1
                break

    def _launch(self, threads: ThreadPoolExecutor) -> bool:
        """Start what can start, and say whether anything is in flight."""
        for chain in self._chains:
            more_coming = False
            for place, step in enumerate(chain):
                later = chain[place + 1 :]
                if self._strikes[step.host] >= _BAD_BATCHES:
                    self._route(step.queue, later)
                    step.queue.clear()
                busy = any(call.step.host is step.host for call in self._flying.values())
                if not busy and len(step.queue) >= (step.batch if more_coming else 1):
                    tracks = [step.queue.popleft() for _ in range(min(step.batch, len(step.queue)))]
                    self._flying[threads.submit(step.ask, tracks)] = _Call(step, tracks, later)
                    self._report(step.label, step.answered, step.queued)
                flying = any(call.step is step for call in self._flying.values())
                more_coming = more_coming or flying or bool(step.queue)
        return bool(self._flying)

    def _land(self, future: Future[Mapping[str, Facts]]) -> None:
        step, tracks, later = self._flying.pop(future)
        try:
            found = future.result()
        except ServiceError as error:
            self.problems[step.host] = str(error)
            self._strikes[step.host] += 1 if _blames_the_batch(error) else _BAD_BATCHES
        else:
            answers = {track.uri: found.get(track.uri) or None for track in tracks}
            self._save(step.provider, answers)
            step.answers.update(answers)
            step.answered += len(tracks)
            step.found += sum(map(bool, answers.values()))
            self._strikes[step.host] = 0
            self._report(step.label, step.answered, step.queued)
        self._route(tracks, later)


def _blames_the_batch(error: ServiceError) -> bool:
    return isinstance(error, MalformedReply) or (isinstance(error, Rejected) and error.code == 400)
