"""Find the names in a request: artists, songs, albums, playlists and genres. They are matched first."""

from collections.abc import Iterator

from mixwright.music.names import fold
from mixwright.request.catalogue import Catalogue, Entry
from mixwright.request.grammar.subjects import Subject, listing, mood, named, together
from mixwright.request.naming.choosing import Choice
from mixwright.request.naming.cues import Cues
from mixwright.request.naming.evidence import Evidence
from mixwright.request.naming.genres import Found, Genres
from mixwright.request.naming.guesses import Guesses
from mixwright.request.naming.playlists import named_playlists
from mixwright.request.naming.signs import SpanSigns
from mixwright.request.naming.spellings import Candidate, Spellings
from mixwright.request.naming.strangers import Strangers
from mixwright.request.tokens import Item, merged, scan
from mixwright.request.words import respell
from mixwright.spec.filters import Is
from mixwright.taste.lexicon import is_vibe


class NameFinder:
    def __init__(
        self, words: str, tokens: list[Item], catalogue: Catalogue, guesses_playlists: bool = False
    ) -> None:
        self.tokens = tokens = list(_unquoted(words, tokens))
        self._catalogue = catalogue
        self._cues = cues = Cues(words, tokens)
        self._genres = Genres(tokens, cues, catalogue)
        self._evidence = Evidence(cues, SpanSigns(words, tokens, cues, self._genres), catalogue)
        spellings = Spellings(words, tokens, cues, catalogue)
        guesses = Guesses(spellings, cues, catalogue)
        self._strangers = Strangers(tokens, cues, self._genres, guesses.absent)
        self.choice = Choice(guesses, self._evidence)
        spelt = [*spellings.exact("playlist"), *spellings.misspelt_playlists()]
        self._is_a_guess = playlists = named_playlists(spelt, self.choice.believed, cues, guesses_playlists)
        self._playlists = {self._opening(name): name for name in playlists}
        self._doubts = {
            name.start: name
            for name in self.choice.doubtful()
            if not is_vibe(" ".join(token.typed for token in tokens[name.start - 1 : name.end]))
        }
        self._names = {self._opening(name): name for name in self.choice.believed}

    def items(self) -> list[Item]:
        items: list[Item] = []
        at = 0
        while at < len(self.tokens):
            found = self._found_at(at, items) if self.tokens[at].typed else None
            items.append(
                merged(found.kind, found.value, self.tokens[at : found.end]) if found else self.tokens[at]
            )
            at = found.end if found else at + 1
        return items

    def _opening(self, name: Candidate) -> int:
        """A name takes in the words that only say what it is: "the band HIM"."""
        labels = self._cues.matches(f"{name.field.upper()}LABEL|the", name.start - 1, name.start)
        return min([name.start, *(label.start for label in labels if label.stop == name.start)])

    def _found_at(self, at: int, earlier: list[Item]) -> Found | None:
        if text := self._as_text(at):
            return text
        if (ends := self._cues.ends("ANYPLAYLIST", at)) and (
            names := self._catalogue.library.playlists.names.all
        ):
            return Found(max(ends), listing(*(named("playlist", name) for name in names)))
        if playlist := self._playlists.get(at):
            return self._playlist(playlist)
        if (stranger := self._strangers.playlist(at)) and not any(
            at < start < stranger.end for start in self._playlists
        ):
            # "The BBQ playlist" is "BBQ 2025", if no other has that word.
            alike = self._catalogue.indexes["playlist"].containing(fold(self._cues.typed(at, stranger.end)))
            return stranger._replace(value=named("playlist", alike[0].name)) if len(alike) == 1 else stranger
        if name := self._names.get(at) or next(
            (each for each in self._names.values() if each.start == at), None
        ):
            return self._known(name)
        if self.tokens[at].shape == "quote":
            return self._strangers.quoted(at)
        if self._is_a_sequel(at):
            return Found(at + 2, mood(self.tokens[at].typed))
        starts = (name.start for name in (*self._names.values(), *self._playlists.values()))
        limit = min((start for start in starts if start > at), default=len(self.tokens))
        if (genre := self._genres.at(at)) and genre.end <= limit:
            return genre
        if doubt := self._doubts.get(at):
            is_meant = self._is_one_more_ban(doubt) or self._named_in_full(doubt)
            return self._known(doubt) if is_meant else _doubt(doubt)
        return self._strangers.artist(at, limit, _continues_artists(earlier))

    def _is_a_sequel(self, at: int) -> bool:
        """Beside a playlist "BBQ 2025", "BBQ 2027" names the next one, and asks for no year."""
        if not self._cues.ends("NUM :|-", at + 1):
            return False
        word, figure = self.tokens[at].typed, self._cues.typed(at + 1, at + 2)
        earlier = (
            entry.key.removeprefix(f"{word} ")
            for entry in self._catalogue.indexes["playlist"].containing(word)
        )
        return any(each.isdigit() and len(each) == len(figure) and each < figure for each in earlier)

    def _is_one_more_ban(self, name: Candidate) -> bool:
        """In "no taylor no coldplay", a first name is an artist too."""
        is_banned = self._cues.follows("no", name.start) and self._cues.ends("END|no|and", name.end)
        others = (each for each in self.choice.believed if each.field == "artist")
        is_beside_one = any(self._cues.follows("no", each.start) for each in others)
        return name.field == "artist" and name.match == "part" and bool(is_banned) and is_beside_one

    def _as_text(self, at: int) -> Found | None:
        """Words that a title must hold, or the new playlist's name, which runs to the end of the clause."""
        cues, end = self._cues, at + 1
        if self.tokens[at].shape == "quote":
            text = self._cues.typed(at, end)[1:-1].strip()
            if cues.ends("INTITLE", end) or cues.matches("TITLEWORD", max(0, at - 2), at):
                return Found(end, named("title_words", text))
            return Found(end, text, "NAME") if cues.follows("CALLIT", at) else None
        if cues.ends("INTITLE", end) and cues.matches("HASWORD", max(0, at - 1), at):
            return Found(end, named("title_words", cues.typed(at, end)))
        if not cues.follows("CALLIT", at) or cues.ends("SIZE|CLOCK|NUM_TOTAL", at):
            return None
        while not cues.ends("END|with|no|only|SIZE", end):
            end += 1
        # "Call it three and a half hours".
        return (
            None
            if cues.ends("CLOCKUNIT", end - 1) and cues.ends("HOWMANY", at)
            else Found(end, cues.typed(at, end), "NAME")
        )

    def _playlist(self, name: Candidate) -> Found:
        """ "Gym playlist" alone might also ask for a new one."""
        typed, end = self._cues.typed(name.start, name.end), self._closing(name, name.end)
        is_a_guess = self._is_a_guess[name]
        is_bare = is_a_guess or (self._cues.follows("END", name.start) and end == name.end + 1)
        note = f'Read "{typed}" as your playlist of that name. For a new one, say "a {typed} playlist".'
        return Found(
            end, self._subject(name)._replace(note=note if is_bare else "", may_be_a_mood=is_a_guess)
        )

    def _known(self, name: Candidate) -> Found:
        """A song or an album goes with the artist who is named beside it."""
        if artist := self._named_in_full(name):
            return Found(name.end, self._subject(artist))
        following = next((other for other in self.choice.believed if other.start >= name.end), None)
        if following and self._evidence.is_pair(name, following):
            work, artist = (following, name) if name.field == "artist" else (name, following)
            end = max([following.end, *self._cues.ends("AFTERPAIR", following.end)])
            return Found(self._closing(following, end), together(self._subject(work), self._subject(artist)))
        is_settled = any(other.entry == name.entry and not other.rival for other in self.choice.believed)
        if name.rival and name.field == "artist" and not is_settled:
            return _doubt(name)
        return Found(self._closing(name, name.end), self._narrowed(name))

    def _named_in_full(self, name: Candidate) -> Candidate | None:
        """After "Ella Fitzgerald", "Ella" is her and not the start of a title."""
        typed = fold(self._cues.typed(name.start, name.end))
        artists = (each for each in self.choice.believed if each.field == "artist" and each.end <= name.start)
        return next((each for each in artists if name.is_guess and typed in each.entry.key.split()), None)

    def _narrowed(self, name: Candidate) -> Subject:
        """A title alone means the famous song, not an obscure namesake. A ban still covers both."""
        subject = self._subject(name)
        is_open = name.field == "title" and {"quoted", "by a named artist", "ban before"}.isdisjoint(
            self.choice.signs[name]
        )
        if not is_open or not (artist := self._catalogue.best_known_for(name.entry)):
            return subject
        note = f'Read "{name.entry.name}" as the song by {artist}. Say "by" and an artist for another.'
        return together(subject, named("artist", artist)._replace(wide=subject.wide, note=note))

    def _closing(self, name: Candidate, end: int) -> int:
        return max([end, *self._cues.ends(f"{name.field.upper()}TAIL", end)])

    def _subject(self, name: Candidate) -> Subject:
        bands = self._bands_of(name)
        names = name.entry.name, *(band.name for band in bands if band.tracks > name.entry.tracks)
        banned = dict.fromkeys((*names, *name.also, *(band.name for band in bands)))
        wide = Is(field=name.field, values=tuple(banned))
        note = f'Read "{self._cues.typed(name.start, name.end)}" as {name.entry.name}.'
        return named(name.field, *names)._replace(wide=wide, note=note if name.is_guess else "")

    def _bands_of(self, name: Candidate) -> list[Entry]:
        """Tom Petty is also on the records of Tom Petty and the Heartbreakers."""
        opening = f"{name.entry.key} and the "
        bands = self._catalogue.indexes["artist"].containing(name.entry.key) if name.field == "artist" else []
        return [band for band in bands if band.key.startswith(opening)]


def _doubt(name: Candidate) -> Found:
    return Found(name.end, tuple(entry.name for entry in (name.entry, name.rival) if entry), "DOUBT")


def _unquoted(words: str, tokens: list[Item]) -> Iterator[Item]:
    """Quotation marks around a whole request are not part of it."""
    for token in tokens:
        if token.shape == "quote" and len(tokens) == 3 and len(token.typed.split()) > 1:
            yield from map(respell, scan(words, token.start + 1, token.end - 1))
        else:
            yield token


def _continues_artists(items: list[Item]) -> bool:
    if len(items) < 2 or items[-1].text not in ("and", "or", "nor", "+", "/", "x", "vs"):
        return False
    before = items[-3 if items[-2].text == "," else -2].value
    return isinstance(before, Subject) and before.field == "artist"
