"""What every request is checked for before it is read."""

from mixwright import limits
from mixwright.errors import MixwrightError, Refused
from mixwright.music.library import Library


def check_words(words: str) -> str:
    if len(words) > limits.REQUEST_CHARACTERS:
        raise Refused(
            f"The request has {len(words):,} characters and the limit is {limits.REQUEST_CHARACTERS:,}. "
            "Shorten it, or pass the rules with --spec."
        )
    # A terminal with another encoding hands Python lone surrogates, which cannot be stored.
    return words.encode(errors="replace").decode().strip()


def require_tracks(library: Library) -> None:
    if not len(library):
        raise MixwrightError(
            "The library is empty. Add an export with `mixwright import FILE`, connect Spotify with "
            "`mixwright login` and `mixwright sync`, or try `mixwright make --demo`."
        )
