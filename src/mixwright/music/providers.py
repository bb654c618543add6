"""Who told us about a track or a play, and how far each is trusted."""

from enum import StrEnum


class Provider(StrEnum):
    """In order of precedence: where two give one fact or record one play, the earlier is believed."""

    EXTENDED_HISTORY = "spotify-extended-history"
    BASIC_HISTORY = "spotify-history"
    SPOTIFY = "spotify"
    EXPORTIFY_APP = "exportify.app"
    EXPORTIFY_NET = "exportify.net"
    SKILEY = "skiley"
    OWN_EXPORT = "mixwright"
    FULL_SHEET = "sheet-with-credits"
    """A sheet that parts artists with semicolons, so that a comma belongs to a name."""
    DOWNLOAD = "spotify-download"
    TUNEMYMUSIC = "tunemymusic"
    SHEET = "sheet"
    LASTFM = "lastfm"
    RECCOBEATS_LENGTHS = "reccobeats-lengths"
    MUSICBRAINZ = "musicbrainz"
    LISTENBRAINZ = "listenbrainz"
    RECCOBEATS = "reccobeats"
    LISTENBRAINZ_NAMES = "listenbrainz-names"
    LISTENBRAINZ_CREDITS = "listenbrainz-credits"
    LISTENBRAINZ_LINKS = "listenbrainz-links"


_RANKS: dict[str, int] = {provider: rank for rank, provider in enumerate(Provider)}

SERVICES = frozenset(list(Provider)[_RANKS[Provider.RECCOBEATS_LENGTHS] :])
"""The last providers, which only fill gaps in tracks that another provider named."""
ONE_CREDIT_LINE = frozenset({Provider.SHEET, Provider.LASTFM})
"""Their one artist may be several, as in "A, B & C"."""
SKETCHY = ONE_CREDIT_LINE | {Provider.DOWNLOAD, Provider.TUNEMYMUSIC}
"""These may name the lead artist alone, so a fuller copy of the same recording stands in for theirs."""


def rank_of(provider: str) -> int:
    """A provider that is not listed, such as a caller's own, counts as much as Spotify."""
    return _RANKS.get(provider, _RANKS[Provider.SPOTIFY])
