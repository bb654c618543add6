"""The listener's own playlists in a request. Most are named for a mood, so their place has to show it."""

from collections.abc import Iterator, Sequence

from mixwright.request.naming.cues import Cues
from mixwright.request.naming.spellings import Candidate
from mixwright.request.words import is_grammar
from mixwright.taste.lexicon import genre_family, is_vibe, lexicon

_WELL_STOCKED = 5
"""In tracks. An artist with fewer only happens to share the playlist's name."""


def named_playlists(spelt: Sequence[Candidate], others: Sequence[Candidate], cues: Cues) -> list[Candidate]:
    """Those of the `spelt` playlists that are meant. `others` are the artists, songs and albums believed."""
    longest = [name for name in spelt if not any(name.lies_in(other) for other in (*spelt, *others))]
    runs = [run for run in _lists(longest, cues) if not _is_new(run, cues)]
    meant = [run for run in runs if _is_meant(run, others, cues)]
    # Once one playlist is spoken of, another's name is hardly a mood.
    cued = [run for run in runs if meant and _is_cued(run, cues) and not _rivals(run, others)]
    return [name for run in runs if run in meant or run in cued for name in run]


def _lists(names: Sequence[Candidate], cues: Cues) -> Iterator[list[Candidate]]:
    """ "From gym, car or Road Trip": what speaks for one speaks for all."""
    run: list[Candidate] = []
    for name in names:
        if run and (name.entry == run[-1].entry or name.start not in cues.ends("NEXTPLAYLIST", run[-1].end)):
            yield run
            run = []
        run.append(name)
    yield from [run] if run else []


def _is_new(run: list[Candidate], cues: Cues) -> bool:
    return bool(
        cues.follows("NEWPLAYLIST", run[0].start) or cues.ends("playlist needed|required|wanted", run[-1].end)
    )


def _is_cued(run: list[Candidate], cues: Cues) -> bool:
    return cues.follows("DITTO|NO|not|in|on|from", run[0].start) and cues.ends_cleanly(run[-1].end)


def _rivals(run: list[Candidate], others: Sequence[Candidate]) -> list[Candidate]:
    return [other for other in others for name in run if other.overlaps(name) and not other.is_guess]


def _outranks_it(rival: Candidate, cues: Cues) -> bool:
    is_said = "album" in cues.before(rival.start) | cues.after(rival.end)
    return (
        is_said if rival.field == "album" else rival.field == "artist" and rival.entry.tracks >= _WELL_STOCKED
    )


def _is_meant(run: list[Candidate], others: Sequence[Candidate], cues: Cues) -> bool:
    start, end = run[0].start, run[-1].end
    if cues.follows("OLDPLAYLIST", start) or any(cues.ends("PLAYLISTTAIL", name.end) for name in run):
        return True
    rivals = _rivals(run, others)
    is_alone = len(run) == 1
    if is_alone and (any(_outranks_it(rival, cues) for rival in rivals) or cues.typed(start, end).isdigit()):
        return False
    opens = cues.follows(".", start) or cues.follows("MIXING", start)
    if opens and _is_one_of_two_moods(run[0], cues):
        return False
    is_all = any(cues.ends("ALLOFTHEM", at) for at in range(end, len(cues.tokens)))
    if (
        not is_alone
        or (opens and (is_all or cues.ends("REWORKED", end)))
        or cues.ends("itself|a_haircut|down_to|is_stale|is_getting", end)
    ):
        return True
    if cues.follows("CLOCKUNIT|SONGS of", start) and cues.ends("END", end) and end - start > 1:
        return True
    if cues.follows("REWORKING", start) or (
        cues.follows("only|half|mostly", start) and cues.ends("SONGS", end)
    ):
        return bool(cues.ends_cleanly(end))
    if cues.follows("HOWMANY", start) and any(token.text == "playlists" for token in cues.tokens):
        return True
    if cues.follows("DRAWNFROM", start) and cues.ends_cleanly(end):
        has_article = cues.opening(start) < start
        return not has_article or run[0].entry.key.startswith("the ") or cues.is_capitalised(start, end)
    return not rivals and any(_is_unmistakable(name, cues) for name in run)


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
