"""Seeded sequences of save, resume, refresh and undo, under faults, crashes and the owner's edits.

Run many with: python -m tests.spotify.sequences 2000
"""

import sys
from collections import Counter
from random import Random

from mixwright.app.save import save, undo
from mixwright.errors import MixwrightError, Refused
from mixwright.store import journal
from tests.fakes.server import HANG_UP
from tests.fakes.spotify_data import LOCAL_FILE, NULL_ITEM
from tests.spotify.support import songs, store_run
from tests.spotify.world import Crash, new_world

POOL = songs(20)
COMMANDS = 6
FAILING = 0.15
CRASHING = 0.3
EDITING_MID_COMMAND = 0.03


class Sequence:
    """Two lines of Runs: one makes its own playlist, and the other is saved into an existing one."""

    def __init__(self, world, seed):
        self.world, self.spotify, self.random = world, world.spotify, Random(seed)
        self.tally = Counter()
        self.spotify.add(*POOL)
        self.spotify.snapshot_lag = self.random.choice([0, 30])
        self.spotify.embedded_items = self.random.choice([6, None])
        own = [*self.random.sample(POOL, 4), LOCAL_FILE, NULL_ITEM]
        self.shared = self.spotify.playlist("The owner's", own)
        self.lines = {"new": [], "into": []}
        self.tracks, self.unfinished = {}, {}

    def play(self):
        for _ in range(COMMANDS):
            for _ in range(self.random.choice([0, 0, 1, 3])):
                self.owner_edits()
            self.world.sleep(self.random.choice([0, 0, 3, 30, 4000]))
            self.in_trouble(*self.choose())
        for line, (command, run) in self.unfinished.items():
            self.finish(line, command, run)
        self.world.sleep(4000)
        self.spotify.catch_up()
        return self.tally + self.spotify.races

    def choose(self):
        line = self.random.choice(["new", "new", "into"])
        runs, dice = self.lines[line], self.random.random()
        if line in self.unfinished and dice < 0.5:
            self.tally["resumes"] += 1
            return line, *self.unfinished[line]
        begun = [run for run in runs if self.state(run)]
        if begun and dice < 0.75:
            return line, self.random.choice(["undo", "undo", "save"]), self.random.choice([begun[-1], *begun])
        earlier = self.tracks[runs[-1]] if runs else []
        kept = self.random.sample(earlier, self.random.randint(0, len(earlier)))
        tracks = list(dict.fromkeys(kept + self.random.sample(POOL, self.random.randint(1, 7))))
        self.random.shuffle(tracks)
        runs.append(store_run(self.world.workspace, tracks, parent_id=runs[-1] if runs else None))
        self.tracks[runs[-1]] = tracks
        self.tally["refreshes"] += len(runs) > 1
        if line == "into" and len(runs) == 1:
            self.shared = self.random.choice(list(self.spotify.playlists.values()))
        return line, "save", runs[-1]

    def call(self, line, command, run):
        self.tally[f"{command}s"] += 1
        if command == "undo":
            return undo(self.world.workspace, run)
        return save(self.world.workspace, run, self.shared.uri if line == "into" else None)

    def in_trouble(self, line, command, run):
        self.spotify.before_request = self.interfere
        self.world.steps_left = self.random.randrange(40) if self.random.random() < CRASHING else None
        try:
            self.call(line, command, run)
            self.unfinished.pop(line, None)
        except Refused:
            self.tally["refusals"] += 1
        except (Crash, MixwrightError) as error:
            self.tally["crashes" if isinstance(error, Crash) else "gave up"] += 1
            self.unfinished[line] = command, run
        self.world.steps_left = self.spotify.before_request = None
        self.spotify.recover()

    def finish(self, line, command, run):
        """With the trouble over, one more try must do the whole job."""
        if self.state(run) not in (
            ("saving", "undoing", None) if command == "save" else ("undoing", "saving")
        ):
            return
        try:
            result = self.call(line, command, run)
        except MixwrightError as error:
            self.spotify.harm.append(f"the {command} could not be completed: {error}")
            return
        held = self.spotify.playlists[result.playlist_id].uris if result.playlist_id else []
        if command == "save" and any(track.uri not in held for track in self.tracks[run]):
            self.spotify.harm.append("a completed save lacks a track")
        if any(uri in held for uri in result.removed):
            self.spotify.harm.append("a track that was reported as removed is still there")

    def interfere(self, request):
        if self.random.random() < EDITING_MID_COMMAND:
            self.owner_edits()
        if self.random.random() >= FAILING:
            return
        self.tally["failed calls"] += 1
        reply = self.random.choice([502, HANG_UP])
        is_write = request.method != "GET" and "playlists" in request.path
        kinds = ["lost", "limited"] + ["applied", "late", "late success"] * is_write
        match self.random.choice(kinds):
            case "limited":
                self.spotify.rate_limit(2, times=1)
            case "late":
                self.spotify.apply_late(self.random.uniform(0, 60), reply)
            case "late success" if "/items" in request.path:
                self.spotify.apply_late(self.random.uniform(0, 60), None)
            case kind:
                self.spotify.fail(reply, times=1, applied=kind == "applied")

    def owner_edits(self):
        """An edit by hand takes a couple of seconds."""
        self.tally["owner's edits"] += 1
        self.pause()
        playlist = self.random.choice(list(self.spotify.playlists.values()))
        edit = self.random.choice(["add", "add", "remove", "add again", "move"]) if playlist.slots else "add"
        if edit == "add":
            place = self.random.choice([None, self.random.randint(0, len(playlist.slots))])
            self.spotify.owner_adds(playlist, self.random.choice(POOL), position=place)
        else:
            slot = self.spotify.owner_removes(playlist, self.random.randrange(len(playlist.slots)))
            if edit == "move":
                playlist.slots.insert(self.random.randint(0, len(playlist.slots)), slot)
            elif edit == "add again":
                self.pause()
                self.spotify.owner_adds(playlist, slot.item)
        self.pause()

    def pause(self):
        self.world.sleep(2.5)
        self.spotify.catch_up()

    def state(self, run):
        with self.world.workspace.store.reading() as db:
            return journal.save_state(db, run)


def play(seeds):
    """What happened, and the harm done in each seed that did any."""
    tally, harm = Counter(), {}
    for seed in seeds:
        with new_world() as world:
            tally += Sequence(world, seed).play()
            if world.spotify.harm:
                harm[seed] = world.spotify.harm
    return tally, harm


if __name__ == "__main__":
    count = int(sys.argv[1])
    tally, harm = play(range(count))
    for name, number in [*sorted(tally.items()), *harm.items()]:
        print(f"{name}: {number}")
    print(f"{len(harm)} of {count} sequences did harm")
    sys.exit(bool(harm))
