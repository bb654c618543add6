"""One process's turn at writing: the lock, the clients, the clock, and what a failed send means."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from datetime import datetime
from time import sleep
from typing import TypeVar

from mixwright.publish.lock import write_lock
from mixwright.services.http import MalformedReply, RateLimited, Rejected, ServiceError, Unreachable
from mixwright.services.spotify.reader import Reader
from mixwright.services.spotify.writer import TIMEOUT_SECONDS, Writer
from mixwright.settings import Settings
from mixwright.store.database import Store

T = TypeVar("T")
Notify = Callable[[str], None]

ATTEMPTS = 4
_FIRST_POLL, _LONGEST_POLL = 0.25, 15


class Link:
    def __init__(
        self,
        store: Store,
        reader: Reader,
        writer: Writer,
        settings: Settings,
        now: Callable[[], datetime],
        notify: Notify,
    ) -> None:
        self.store, self.reader, self.writer = store, reader, writer
        self.quiet_seconds = TIMEOUT_SECONDS + settings.settle_seconds
        self.now, self._notify = now, notify
        self._floor = 0.0
        self._failures: list[ServiceError] = []

    def time(self) -> float:
        """Unix seconds. Time slept always counts, so a wait ends even if the clock stops or is set back."""
        self._floor = max(self._floor, self.now().timestamp())
        return self._floor

    def polls(self, quiet_at: float) -> Iterator[bool]:
        """Yield before each look at Spotify whether the quiet time has passed. True is the last."""
        end = min(quiet_at, self.time() + self.quiet_seconds)
        pause = _FIRST_POLL
        while self.time() < end:
            yield False
            if pause == 4 * _FIRST_POLL:
                left = end - self.time()
                self._notify(
                    f"Spotify has not confirmed a write. Watching for it for up to {left:.0f} s more."
                )
            self._wait_until(min(self.time() + pause, end))
            pause = min(2 * pause, _LONGEST_POLL)
        yield True

    def prepare(self) -> float:
        """Do all that could delay a write, and give the time at which it leaves."""
        if len(self._failures) >= ATTEMPTS:
            raise self._failures[-1]
        self.writer.keep_fresh()
        return self.time()

    def send(self, write: Callable[[], T], unsent: Callable[[], None]) -> list[T]:
        """The reply, or nothing if it is worth reading and trying again.

        `unsent` is called where the write certainly had no effect. After any other failure it may have.
        """
        try:
            reply = write()
        except ServiceError as error:
            self._failures.append(error)
            if not _is_ambiguous(error):
                unsent()
                self._recover(error)
            return []
        self._failures.clear()
        return [reply]

    def _recover(self, error: ServiceError) -> None:
        if isinstance(error, RateLimited):
            self._wait_until(self.time() + (error.retry_after or 1))
        elif isinstance(error, Rejected) and error.code == 401:
            self.writer.renew()
        else:
            raise error

    def _wait_until(self, end: float) -> None:
        sleep(max(end - self.time(), 0))
        self._floor = max(self._floor, end)


@contextmanager
def open_link(
    store: Store, settings: Settings, now: Callable[[], datetime], notify: Notify
) -> Iterator[Link]:
    with write_lock(store), Reader(settings, now) as reader, closing(Writer(settings, now)) as writer:
        yield Link(store, reader, writer, settings, now, notify)


def _is_ambiguous(error: ServiceError) -> bool:
    if isinstance(error, Unreachable):
        return error.maybe_sent
    if isinstance(error, Rejected):
        return error.code == 408 or not 400 <= error.code < 500
    return isinstance(error, MalformedReply)
