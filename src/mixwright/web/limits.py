"""How much a browser may send."""

from mixwright import limits

UPLOAD_BYTES = 500_000_000
UPLOAD_FILES = 500
FORM_BYTES = 1_000_000
FORM_FIELDS = limits.PLAYLIST_TRACKS + 10

UPLOAD_TOO_LARGE = (
    f"An upload holds at most {UPLOAD_BYTES // 10**6} MB, so nothing was imported. "
    "Send fewer files at a time, or run: mixwright import FILE"
)
