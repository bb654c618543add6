"""The evidence that a track suits some wishes, and what each kind of evidence weighs."""

from collections.abc import Iterable, Iterator, Sequence

import numpy as np

from mixwright.music.columns import Floats
from mixwright.taste.families import with_relatives
from mixwright.taste.genres import Affinity, GenreMap
from mixwright.taste.lexicon import Entry, lexicon
from mixwright.taste.likeness import known_in_order
from mixwright.taste.naming import playlist_signal, script_signal, title_signal
from mixwright.taste.renown import artist_signal, staple_signal
from mixwright.taste.signal import Signal, keep_highest, no_reason
from mixwright.taste.sound import AUDIO, era_signal, popularity_signal, sound_signal
from mixwright.taste.wishes import Wishes

# What each kind of evidence weighs.
_GENRE, _GENRE_YEARS, _GENRE_SOUND = 1.6, 0.5, 0.25
_PLACE = 1.5
_SOUND = 1.0
_ERA = 1.0
_PLAYLIST = 0.8
_STAPLES, _MOOD_GENRES, _MOOD_ARTISTS = 0.8, 0.6, 0.4
_SUBJECT, _HINT_IN_TITLE = 0.8, 0.3
_POPULARITY = 0.1

# Shares of those weights.
_LESSER_SIGN = 0.6
_WITHIN_A_STYLE = 0.75

_SOUNDS_THE_PART = 0.75
_OBSCURE = 35
_YEARS_AROUND = 3


def suiting_signals(wishes: Wishes, genres: GenreMap) -> list[Signal]:
    """In the order in which a reason tells them. Evidence that no track has is left out."""
    sound = list(_sound(wishes, genres))
    signals = (
        *_playlists(wishes, genres),
        *_if_heard(_staples(wishes, genres), sound),
        *_genres(wishes, genres),
        *_places(wishes, genres),
        *_mood_genres(wishes, genres),
        *_titles(wishes, genres),
        *_eras(wishes, genres),
        *sound,
        *_popularity(wishes, genres),
        *_if_heard(_mood_artists(wishes, genres), sound),
        *_genre_habits(wishes, genres),
    )
    return [signal for signal in signals if signal.weight and signal.values.any()]


def _if_heard(renown: Iterable[Signal], sound: Sequence[Signal]) -> Iterator[Signal]:
    """A name counts for less where the track does not sound the part, as with a club remix of a ballad."""
    share = (sound[0].values / _SOUNDS_THE_PART).clip(0, 1) if sound else 1
    return (signal._replace(values=signal.values * share) for signal in renown)


def _staples(wishes: Wishes, genres: GenreMap) -> Iterator[Signal]:
    if not _is_obscure(wishes):
        yield from staple_signal(wishes.leading_moods(), genres, _within_style(_STAPLES, wishes))


def _within_style(weight: float, wishes: Wishes) -> float:
    return weight * _WITHIN_A_STYLE if wishes.has_style else weight


def _is_obscure(wishes: Wishes) -> bool:
    target = wishes.targets().get("popularity")
    return target is not None and target.value < _OBSCURE


def _playlists(wishes: Wishes, genres: GenreMap) -> Iterator[Signal]:
    if len(genres.library.playlists.keys) and wishes.said:
        synonyms = {
            name: _LESSER_SIGN * weight for mood, weight in wishes.moods.items() for name in mood.names
        }
        yield playlist_signal(synonyms | wishes.said, genres.library, _PLAYLIST)


def _genres(wishes: Wishes, genres: GenreMap) -> Iterator[Signal]:
    if wishes.genres:
        top = max(wishes.genres.values())
        wanted = with_relatives({name: weight / top for name, weight in wishes.genres.items()})
        yield genres.signal(genres.affinity(wanted), _GENRE * top)._replace(is_essential=True)


def _genre_habits(wishes: Wishes, genres: GenreMap) -> Iterator[Signal]:
    """A genre's usual sound and years favour its typical tracks."""
    entries = {entry for name in wishes.genres if (entry := lexicon().genre(name))}
    if len(entries) == 1 and not wishes.targets() and (sound := next(iter(entries)).sound):
        yield sound_signal(sound, genres, _GENRE_SOUND)
    spans = [span for entry in entries if (span := entry.span("years"))]
    if spans and len(spans) == len(entries):
        yield era_signal(spans, genres.library, _GENRE_YEARS)


def _places(wishes: Wishes, genres: GenreMap) -> Iterator[Signal]:
    if not wishes.places:
        return
    weight = _PLACE * max(wishes.places.values())
    wanted: dict[str, float] = {}
    for place in wishes.places:
        for name, share in place.suited_genres.items():
            keep_highest(wanted, name, share)
    yield genres.signal(genres.affinity(wanted), weight)._replace(is_essential=True)
    yield from artist_signal(wishes.places, genres, weight * _LESSER_SIGN)
    if scripts := {place.names[0]: span for place in wishes.places if (span := place.span("script"))}:
        yield script_signal(scripts, genres.library, weight * _LESSER_SIGN)


def _mood_genres(wishes: Wishes, genres: GenreMap) -> Iterator[Signal]:
    moods = {mood: weight for mood, weight in wishes.moods.items() if mood.suited_genres}
    if not moods:
        return
    each, shares = [genres.affinity(mood.suited_genres) for mood in moods], list(moods.values())
    mean = Affinity(*(np.dot(shares, part) / sum(shares) for part in zip(*each, strict=True)))
    signal = genres.signal(mean, _MOOD_GENRES * max(shares), by_ear=False)
    yield signal._replace(why=no_reason) if wishes.has_style else signal


def _titles(wishes: Wishes, genres: GenreMap) -> Iterator[Signal]:
    hints: dict[str, float] = {}
    subjects = {
        form: weight for word, weight in wishes.unknown.items() for form in _singular_and_plural(word)
    }
    for entry, weight in (wishes.moods | wishes.places).items():
        for phrase in entry.listed("titles"):
            share = 1 if entry.is_subject or phrase in wishes.said else _LESSER_SIGN
            keep_highest(subjects if entry.is_subject else hints, phrase, weight * share)
    for word in {word for mood in wishes.moods for word in mood.listed("against")} - wishes.said.keys():
        hints.pop(word, None)
    if subjects:
        # Beside a known vibe, a word that we do not know is more often chat than a subject.
        is_chat = wishes.is_known and not any(mood.is_subject for mood in wishes.moods)
        yield title_signal(subjects, subjects, genres.library, _HINT_IN_TITLE if is_chat else _SUBJECT)
    if hints:
        weight = _within_style(_HINT_IN_TITLE, wishes)
        yield title_signal(hints, wishes.said, genres.library, weight, deniable=True)


def _singular_and_plural(word: str) -> tuple[str, str]:
    return (word, word[:-1]) if len(word) > 3 and word.endswith("s") else (word, f"{word}s")


def _sound(wishes: Wishes, genres: GenreMap) -> Iterator[Signal]:
    if audio := {name: target for name, target in wishes.targets().items() if name in AUDIO}:
        firmest = max(target.weight for target in audio.values())
        # Much rap measures as less energetic than it feels, so a low figure for energy proves little.
        is_lively = any(
            name == "energy" and each.weight > 1 and each.value > AUDIO[name].usual
            for name, each in audio.items()
        )
        signal = sound_signal(audio, genres, _SOUND * min(1, firmest / 2))
        yield signal._replace(is_strict=firmest > 1 and not is_lively)


def _popularity(wishes: Wishes, genres: GenreMap) -> Iterator[Signal]:
    if target := wishes.targets().get("popularity"):
        popular = popularity_signal(target.value, genres.library, _POPULARITY * target.weight**2)
        popular = popular._replace(is_essential=_is_obscure(wishes))
        yield popular if target.weight > 1 else popular._replace(why=no_reason)


def _eras(wishes: Wishes, genres: GenreMap) -> Iterator[Signal]:
    """Years that were named win over "old" or "modern"."""
    dated = {mood: span for mood in wishes.moods if (span := mood.span("years"))}
    spans = [span for mood, span in dated.items() if not mood.listed("age")]
    if "year" in wishes.features:
        year = round(min(max(wishes.features["year"], 0), 9999))
        spans.append(range(year - _YEARS_AROUND, year + _YEARS_AROUND + 1))
    if dated and not spans:
        of_genre = genres.library.numbers["original_year"][genres.members(wishes.genres)]
        spans = [_stretched(mood, span, known_in_order(of_genre)) for mood, span in dated.items()]
    if spans:
        weight = _ERA * max((wishes.moods[mood] for mood in dated), default=1)
        yield era_signal(spans, genres.library, weight)._replace(is_essential=True)


def _stretched(mood: Entry, span: range, years: Floats) -> range:
    """Stretch "old" or "modern" until it holds an eighth of a genre's sorted years."""
    if not len(years):
        return span
    if mood.listed("age") == ["older"]:
        return range(span.start, max(span.stop, int(years[len(years) // 8]) + 1))
    return range(min(span.start, int(years[-1 - len(years) // 8])), span.stop)


def _mood_artists(wishes: Wishes, genres: GenreMap) -> Iterator[Signal]:
    """A list of artists is a hint, unless it is all that an entry has."""
    is_all = any(not (mood.sound or mood.suited_genres) and mood.listed("artists") for mood in wishes.moods)
    return artist_signal(wishes.moods, genres, _SUBJECT if is_all else _MOOD_ARTISTS)
