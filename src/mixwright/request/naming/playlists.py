"""The listener's own playlists in a request. Most are named for a mood, so their place has to show it."""

from collections.abc import Iterator, Sequence

from mixwright.request.naming.cues import Cues
from mixwright.request.naming.spellings import Candidate
from mixwright.request.words import is_common, is_grammar
from mixwright.taste.lexicon import genre_family, is_vibe, lexicon

_WELL_STOCKED = 5
"""In tracks. An artist with fewer only happens to share the playlist's name."""
_SURE_PLACES = ((".|MIXING", "REWORKED"), ("", "itself|a_haircut|down_to|is_stale|is_getting"))
_LIKELY_PLACES = (("my|the|every", "SONGS|one|stuff"), ("", "SONGS only"))
"""What stands before the name, and what after it."""
_BACKED_UP_BY = ((".|MIXING", "ALLOFTHEM"), (". the|my?", "REFERSBACK"))
"""What stands before the name, and what anywhere after it."""


def named_playlists(
    spelt: Sequence[Candidate], others: Sequence[Candidate], cues: Cues, guesses: bool
) -> dict[Candidate, bool]:
    """Those of the `spelt` playlists that are meant, each with whether that is one of the `guesses`.

    `others` are the artists, songs and albums believed.
    """
    longest = [name for name in spelt if not any(name.lies_in(other) for other in (*spelt, *others))]
    runs = [run for run in _lists(longest, cues) if not _is_new(run, cues)]
    meant = [run for run in runs if _is_meant(run, others, cues)]
    likely = [run for run in runs if guesses and _is_likely(run, others, cues)]
    # Once one playlist is spoken of, another's name is hardly a mood.
    cued = [run for run in runs if (meant or likely) and _is_cued(run, cues) and not _rivals(run, others)]
    return {
        name: not meant and run in likely for run in runs if run in (*meant, *likely, *cued) for name in run
    }


def _lists(names: Sequence[Candidate], cues: Cues) -> Iterator[list[Candidate]]:
    """ "From gym, car or Road Trip": what speaks for one speaks for all."""
    run: list[Candidate] = []
    for name in names:
        if run and (name.entry == run[-1].entry or not _is_next(name, run[-1], cues)):
            yield run
            run = []
        run.append(name)
    yield from [run] if run else []


def _is_next(name: Candidate, last: Candidate, cues: Cues) -> bool:
    """Names with nothing between them are a list only after the word "playlists"."""
    is_listing = name.start == last.end and any(
        token.text == "playlists" for token in cues.tokens[: last.start]
    )
    return is_listing or name.start in cues.ends("NEXTPLAYLIST", last.end)


def _is_new(run: list[Candidate], cues: Cues) -> bool:
    return bool(
        cues.follows("NEWPLAYLIST", run[0].start) or cues.ends("playlist needed|required|wanted", run[-1].end)
    )


def _is_cued(run: list[Candidate], cues: Cues) -> bool:
    return cues.follows("DITTO|NO|not|in|on|from|half|mostly", run[0].start) and cues.ends_cleanly(
        run[-1].end
    )


def _rivals(run: list[Candidate], others: Sequence[Candidate]) -> list[Candidate]:
    return [other for other in others for name in run if other.overlaps(name) and not other.is_guess]


def _outranks_it(rival: Candidate, cues: Cues) -> bool:
    is_said = "album" in cues.before(rival.start) | cues.after(rival.end)
    return (
        is_said if rival.field == "album" else rival.field == "artist" and rival.entry.tracks >= _WELL_STOCKED
    )


def _is_something_else(run: list[Candidate], others: Sequence[Candidate], cues: Cues) -> bool:
    name = run[0]
    if cues.follows(".|MIXING", name.start) and _is_one_of_two_moods(name, cues):
        return True
    is_outranked = any(
        _outranks_it(rival, cues) and not rival.lies_in(name) for rival in _rivals(run, others)
    )
    return len(run) == 1 and (is_outranked or cues.typed(name.start, name.end).isdigit())


def _is_likely(run: list[Candidate], others: Sequence[Candidate], cues: Cues) -> bool:
    """ "Gym, 20 songs" and "my gym songs", which may also be about a mood."""
    is_a_heading = run[0].start == 1 and bool(cues.ends("AFTERHEADING", run[-1].end))
    is_placed = is_a_heading or _stands_in(_LIKELY_PLACES, run, cues)
    return is_placed and not genre_family(run[0].entry.key) and not _is_something_else(run, others, cues)


def _stands_in(places: Sequence[tuple[str, str]], run: list[Candidate], cues: Cues) -> bool:
    start, end = run[0].start, run[-1].end
    return any(
        (not before or cues.follows(before, start)) and (not after or cues.ends(after, end))
        for before, after in places
    )


def _is_meant(run: list[Candidate], others: Sequence[Candidate], cues: Cues) -> bool:
    start, end = run[0].start, run[-1].end
    if cues.follows("OLDPLAYLIST", start) or any(cues.ends("PLAYLISTTAIL", name.end) for name in run):
        return True
    if _is_something_else(run, others, cues):
        return False
    if len(run) > 1 or _stands_in(_SURE_PLACES, run, cues) or _is_spoken_of_as_a_list(run[0], cues):
        return True
    is_unlike_a_mood = end - start > 1 or not is_vibe(run[0].entry.key) or cues.is_capitalised(start, end)
    if is_unlike_a_mood and _stands_in(
        [("CLOCKUNIT|SONGS of", "END|tonight|today|please|with|and|no|but|only")], run, cues
    ):
        return True
    if (
        cues.ends("SONGS only", end)
        and cues.typed(start, end) == run[0].entry.name
        and (end - start > 1 or not is_common(run[0].entry.key))
    ):
        return True
    if _stands_in([("REWORKING", ""), ("only|half|mostly", "SONGS")], run, cues):
        return cues.ends_cleanly(end)
    if cues.follows("DRAWNFROM", start) and cues.ends_cleanly(end):
        has_article = cues.opening(start) < start
        return not has_article or run[0].entry.key.startswith("the ") or cues.is_capitalised(start, end)
    is_rivalled = any(not rival.lies_in(run[0]) for rival in _rivals(run, others))
    return not is_rivalled and _is_unmistakable(run[0], cues)


def _is_spoken_of_as_a_list(name: Candidate, cues: Cues) -> bool:
    """Words elsewhere do with it what cannot be done with a mood: "gym, all of it"."""
    is_an_owner = cues.typed(name.start, name.end).endswith(("'s", "’s")) and not name.entry.key.endswith("s")
    if is_an_owner and cues.ends("OWNED", name.end):
        return True
    said = {token.text for token in cues.tokens}
    if "add" in said and _stands_in([("to", "END")], [name], cues):
        return True
    if "playlists" in said and cues.follows("HOWMANY", name.start):
        return True
    later = range(name.end, len(cues.tokens))
    return any(
        cues.follows(before, name.start) and any(cues.ends(words, at) for at in later)
        for before, words in _BACKED_UP_BY
    ) or (
        not cues.follows("a|an|for", name.start)
        and any(cues.ends("NUM|SONGS|CLOCKUNIT|TENS from it", at) for at in later)
    )


def _is_one_of_two_moods(name: Candidate, cues: Cues) -> bool:
    """ "Chill but not sleepy", though "gym but no rap" thins the playlist."""
    words = (cues.tokens[at].typed for at in cues.ends("but not|never|still? too?", name.end))
    return is_vibe(name.entry.key) and any(is_vibe(word) and not genre_family(word) for word in words)


def _is_unmistakable(name: Candidate, cues: Cues) -> bool:
    """Several words that are no mood, or that are typed with the playlist's own capitals."""
    words = cues.words(name.start, name.end)
    is_as_spelt = cues.typed(name.start, name.end) == name.entry.name and not name.entry.name.islower()
    if len(words) == 1:
        return is_as_spelt and cues.is_capitalised(name.start, name.end)
    # "Late night" is a mood, but "late nights" is how this playlist is spelt.
    is_no_mood = " ".join(words) not in lexicon().entries and not all(map(is_grammar, words))
    is_dated = words[-1].isdigit() and not words[0].isdigit() and not cues.ends("SIZE", name.end - 1)
    return is_as_spelt or is_no_mood or is_dated
