"""The protocol on one playlist: journal, send, and read until it is clear what happened."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import islice
from typing import NamedTuple

from mixwright.publish import guard
from mixwright.publish.identity import Holdings
from mixwright.publish.landing import judge
from mixwright.publish.link import Link
from mixwright.publish.ordering import plan_moves
from mixwright.publish.results import Skipped
from mixwright.services.spotify.lists import Copy, read_target
from mixwright.services.spotify.replies import Playlist
from mixwright.services.spotify.writer import BATCH
from mixwright.store import journal
from mixwright.store.journal import Item, Kind, Save, Stamp

# Each move is a call, and the quota is small.
MOST_MOVES = 200


class Removal(NamedTuple):
    removed: tuple[str, ...] = ()
    left_in: tuple[Skipped, ...] = ()


class Target:
    """`playlist` and `held` are always from a read that passed the guard, with no write left in doubt."""

    playlist: Playlist
    held: Holdings

    def __init__(self, link: Link, save: Save, playlist_id: str, copy: Copy | None = None) -> None:
        self.link, self.save, self.id = link, save._replace(playlist_id=playlist_id), playlist_id
        self.copy = copy or Copy()

    def start(self, created: Playlist) -> None:
        """A reply that shows a new playlist to be empty and private to us is as good as a read."""
        if created.total != 0 or created.collaborative is None:
            self.settle()
            return
        guard.check_target(self.link.reader, created)
        self.playlist, self.held = created, Holdings([])

    def settle(self, appended: bool = False) -> None:
        """Read until every open batch on the playlist, of any Run, has landed or has gone quiet."""
        with self.link.store.reading() as db:
            batches = journal.open_batches(db, self.id)
        login = self.link.reader.login
        for quiet in self.link.polls(max((batch.quiet_at for batch in batches), default=0)):
            self.playlist = read_target(self.link.reader, self.id, self.copy, appended)
            guard.check_target(self.link.reader, self.playlist)
            self.held = Holdings(self.copy.entries)
            for batch in list(batches):
                landing = judge(batch, self.held, {login.user_id, login.account_id}, self.link.time())
                if landing.certain or quiet:
                    self._close(batch.number, landing.stamps)
                    batches.remove(batch)
            if not batches:
                return
            self.copy, appended = Copy(), False

    def add(self, items: Sequence[Item]) -> None:
        """Append those not held, in order. What Spotify has accepted is not sent again, seen or not."""
        waiting = list(items)
        while waiting := [item for item in waiting if not self.held.places(item)]:
            guard.check_room(self.playlist, len(self.held.entries) + len(waiting))
            while waiting:
                write = partial(self.link.writer.add, self.id, [item.uri for item in waiting[:BATCH]])
                if not self._send("add", waiting[:BATCH], write):
                    break
                del waiting[:BATCH]
            if waiting:
                self.reread()
            else:
                self.settle(appended=True)

    def remove(self, stamps: Sequence[Stamp]) -> Removal:
        """Spotify removes every copy of a URI, so each must appear once, with our stamp, on the last read."""
        sent: set[Stamp] = set()
        accepted: set[Stamp] = set()
        while batch := [s for s in stamps if s not in accepted and self._is_only_ours(s)][:BATCH]:
            items = [Item(stamp.uri, stamp.label, (stamp.uri, stamp.shown_uri)) for stamp in batch]
            sent.update(batch)
            if self._send("remove", items, partial(self.link.writer.remove, self.id, [s.uri for s in batch])):
                accepted.update(batch)
            self.reread()
        gone = [stamp for stamp in stamps if not self.held.copies(stamp)]
        left = [stamp for stamp in stamps if self.held.copies(stamp)]
        with self.link.store.writing() as db:
            journal.drop_stamps(db, [*gone, *(stamp for stamp in left if self.held.ours(stamp) is None)])
        return Removal(
            tuple(stamp.uri for stamp in gone if stamp in sent),
            tuple(Skipped(uri=stamp.uri, track=stamp.label, reason=self._why_left(stamp)) for stamp in left),
        )

    def arrange(self, stamps: Sequence[Stamp]) -> None:
        """Move our entries into this order. A move keeps an entry's date, and adds and removes nothing."""
        while True:
            places = dict.fromkeys(p for stamp in stamps if (p := self.held.ours(stamp)) is not None)
            moves = list(islice(plan_moves(len(self.held.entries), list(places)), MOST_MOVES + 1))
            if not 0 < len(moves) <= MOST_MOVES:
                return
            done = all(self._send("move", [], partial(self.link.writer.move, self.id, m)) for m in moves)
            self.reread()
            if done:
                return

    def holds_any(self, stamps: Sequence[Stamp]) -> bool:
        return any(map(self._is_only_ours, stamps))

    def reread(self) -> None:
        self.copy = Copy()
        self.settle()

    def _send(self, kind: Kind, items: Sequence[Item], write: Callable[[], None]) -> bool:
        sent_at = self.link.prepare()
        with self.link.store.writing() as db:
            number = journal.open_batch(
                db, self.save, kind, items, sent_at, sent_at + self.link.quiet_seconds
            )
        if not self.link.send(write, unsent=partial(self._close, number)):
            return False
        with self.link.store.writing() as db:
            journal.accept_batch(db, number, self.link.time())
        return True

    def _close(self, number: int, stamps: Sequence[Stamp] = ()) -> None:
        with self.link.store.writing() as db:
            journal.close_batch(db, number, stamps)

    def _is_only_ours(self, stamp: Stamp) -> bool:
        return self.held.copies(stamp) == [self.held.ours(stamp)]

    def _why_left(self, stamp: Stamp) -> str:
        if len(self.held.copies(stamp)) > 1:
            return "it is there more than once, and Spotify would remove every copy"
        if self._is_only_ours(stamp):
            return "Spotify accepted its removal but still lists it"
        return "it was added again since" if stamp.added_at else "it cannot be shown that mixwright added it"
