"""Of the names that a request may hold, those that are believed."""

from collections.abc import Mapping

from mixwright.request.naming.cues import AFTER, BEFORE, NEXT
from mixwright.request.naming.evidence import Evidence, weigh
from mixwright.request.naming.guesses import Guesses
from mixwright.request.naming.spellings import Candidate

_ROUNDS = 3
"""A name that is believed speaks for its neighbours, and they for theirs."""
_MOST_CANDIDATES, _MOST_ARTISTS = 250, 12
"""Names are compared with each other, so a hostile request must not yield thousands."""
_HOPE, _JUST_SHORT, _SHORT_IN_ITS_PLACE = 6, 3, 7
_PLACED = {"fills a place", "opens a rule", "listed with its like"}
_TALK = {
    "a given name or a place",
    "a person",
    "after a greeting",
    "a slip of grammar",
    "inside a longer name",
}
_OF_USE = {"a mood", "a genre", "cuts a genre", "a wording", "grammar", "cuts a figure", "a fact about songs"}
_POINTED_AT = {
    *(f"{cue} before" for cue in BEFORE if cue not in ("size", "number")),
    *(f"{cue} after" for cue in (*AFTER, *NEXT) if cue not in ("size", "hits", "songs")),
    *(
        "quoted",
        "capitalised",
        "its own article",
        "listed with its like",
        "next to an artist",
        "by a named artist",
    ),
}
_A_WORK = {
    *("quoted", "by a named artist", "first of a pair", "second of a pair", "an album is wanted"),
    *("song before", "song after", "album before", "album after", "off before"),
}
_SURE, _CREDITED = 4, {"first of a pair", "by after", "by a named artist"}
_ODD_AND_STOCKED, _COUNTED = {"an odd word", "8 tracks"}, {"number before", "size before"}


class Choice:
    def __init__(self, guesses: Guesses, evidence: Evidence) -> None:
        self._evidence = evidence
        self._alone: dict[Candidate, list[str]] = {}
        self.believed: list[Candidate] = []
        self._add(guesses.candidates())
        self._choose()
        # Artists in a bare list speak for each other, though none would be believed alone.
        self.believed = _best(
            {name: self.scores[name] + _HOPE * (name.field == "artist") for name in self.scores}
        )
        artists = list(dict.fromkeys(name.entry for name in self.believed if name.field == "artist"))
        self._add([work for artist in artists[:_MOST_ARTISTS] for work in guesses.works_of(artist)])
        for _ in range(_ROUNDS):
            earlier = self.believed
            if not earlier or self._choose() == earlier:
                break

    def doubtful(self) -> list[Candidate]:
        """Names that are not believed, but too likely to pass over in silence."""
        free = (name for name in self.scores if not any(map(name.overlaps, self.believed)))
        return _best({name: self._doubt(name) for name in free})

    def _doubt(self, name: Candidate) -> int:
        signs, score = set(self.signs[name]), self.scores[name]
        if self._is_just_a_mood(name) or (signs & _OF_USE and name.match != "nickname"):
            return 0
        is_spelt = name.field == "artist" and name.match in ("exact", "part", "nickname")
        if is_spelt and name.rival and "16 tracks" in signs and self._evidence.is_asked_for(name):
            # A rival speaks against one artist, not against the word's being a name.
            score -= weigh(name.field, ["has a rival"])
        is_unmistakable = "an unusual word" in signs and not signs & _TALK
        if is_spelt and signs >= _ODD_AND_STOCKED and (is_unmistakable or signs & _COUNTED):
            return max(1, score + _SHORT_IN_ITS_PLACE)
        is_placed = signs & _PLACED and not signs & {"a person", "in passing"}
        return score + (_SHORT_IN_ITS_PLACE if is_placed else _JUST_SHORT)

    def _choose(self) -> list[Candidate]:
        company = self._evidence.in_company
        self.signs = {name: signs + company(name, self.believed) for name, signs in self._alone.items()}
        self.scores = {name: weigh(name.field, signs) for name, signs in self.signs.items()}
        self.scores |= {name: 0 for name in self.scores if self._hides_an_artist(name)}
        credited = {name: max(self.scores[name], _SURE) for name in self.scores if self._is_credited(name)}
        self.scores |= {name: score for name, score in credited.items() if name.field == "album"}
        self.scores |= {name: 0 for name in self.scores if self._gives_way(name)}
        self.scores |= credited
        sure = (name for name in self.scores if not (self._is_a_toss_up(name) or self._is_just_a_mood(name)))
        self.believed = _best({name: self.scores[name] for name in sure})
        return self.believed

    def _hides_an_artist(self, name: Candidate) -> bool:
        """ "Hendrix first" means the guitarist, not a song that happens to bear his name."""
        signs = set(self.signs[name])
        is_a_work = signs & _A_WORK or self._evidence.is_a_hit(name)
        if name.field == "artist" or "an odd word" not in signs or is_a_work:
            return False
        return any(
            other.field == "artist"
            and other.match in ("exact", "part")
            and self.scores[other] > 0
            and "4 tracks" in self.signs[other]
            for other in self._namesakes(name)
        )

    def _namesakes(self, name: Candidate) -> list[Candidate]:
        return [other for other in self.scores if (other.start, other.end) == (name.start, name.end)]

    def _gives_way(self, name: Candidate) -> bool:
        """Whether another believable reading of the same words is the better one, whatever their weights."""
        return any(self._outranks(other, name) for other in self._namesakes(name) if self.scores[other] > 0)

    def _outranks(self, one: Candidate, other: Candidate) -> bool:
        signs = set(self.signs[one])
        is_theirs = one.match == "exact" and "by a named artist" in signs
        if one.field == "title" and other.field == "artist":
            return is_theirs and other.is_guess
        if one.field == "album" and other.field == "title":
            # "Prince, but not Purple Rain": a ban on the album covers its title track too.
            is_a_song = not signs.isdisjoint({"song before", "song after", "quoted"})
            is_banned = is_theirs and {"ban before", "8 tracks"} <= signs
            return (is_banned or self._evidence.is_wanted_whole(one)) and not is_a_song
        return one.match == "nickname" and other.match == "respelt" and signs.isdisjoint(_A_WORK)

    def _is_credited(self, name: Candidate) -> bool:
        """ "First by Cold War Kids" is their song, though "one by U2" may be a count.

        A ban on a well-stocked artist is believed where it has capitals or speaks of credits.
        """
        signs = set(self.signs[name])
        if name.field == "artist" and name.match == "exact" and {"ban before", "16 tracks"} <= signs:
            is_marked = "capitalised" in signs or self._evidence.is_on_songs(name)
            return is_marked and not signs & _TALK
        if name.field == "artist" and name.match == "exact" and "4 tracks" in signs:
            return self._evidence.is_wanted_whole(name)
        if name.field == "artist":
            return name.match == "part" and signs >= {"second of a pair", "by before", "8 tracks"}
        if name.field == "album":
            is_a_title = any(
                self.scores[other] > 0 for other in self._namesakes(name) if other.field == "title"
            )
            return is_a_title and "8 tracks" in signs and self._evidence.is_wanted_whole(name)
        is_exact = name.field == "title" and name.match == "exact"
        if is_exact and signs & {"pin before", "pin after"} and self._evidence.is_a_bare_number(name):
            return True
        return is_exact and signs >= _CREDITED and not self._evidence.is_a_count(name)

    def _is_just_a_mood(self, name: Candidate) -> bool:
        """ "Jet lag" is the mood unless something points at the song."""
        signs = set(self.signs[name])
        is_stocked_artist = name.field == "artist" and name.match == "exact" and "8 tracks" in signs
        is_rival = (name.is_guess and name.size == 1) or (name.field != "artist" and "only after" in signs)
        if "a genre" in signs and is_rival and signs.isdisjoint({"quoted", "album before"}):
            return True
        return "a mood" in signs and not is_stocked_artist and signs.isdisjoint(_POINTED_AT)

    def _is_a_toss_up(self, name: Candidate) -> bool:
        """A guess, a given name or a place that only just passes is better asked about."""
        signs = self.signs[name]
        is_risky = (name.is_guess or "a given name or a place" in signs) and "next to an artist" not in signs
        return self.scores[name] < _JUST_SHORT and is_risky and _OF_USE.isdisjoint(signs)

    def _add(self, names: list[Candidate]) -> None:
        signs = {
            name: self._evidence.alone(name)
            for name in names
            if not self._evidence.is_just_the_artist(name, names)
        }
        likeliest = sorted(signs, key=lambda name: -weigh(name.field, signs[name]))[:_MOST_CANDIDATES]
        everyone = [*self._alone, *likeliest]
        self._alone |= {name: signs[name] + self._evidence.among(name, everyone) for name in likeliest}


def _best(scores: Mapping[Candidate, int]) -> list[Candidate]:
    """The names that do not overlap and together weigh most, in order."""
    best: list[tuple[int, list[Candidate]]] = [(0, [])]
    likely = [name for name in scores if scores[name] > 0]
    for name in sorted(likely, key=lambda name: name.end):
        if any(name.lies_in(other) and scores[other] >= scores[name] for other in likely):
            continue
        total, chosen = next(each for each in reversed(best) if not each[1] or each[1][-1].end <= name.start)
        if total + scores[name] > best[-1][0]:
            best.append((total + scores[name], [*chosen, name]))
    return best[-1][1]
