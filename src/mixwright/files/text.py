"""Bytes to text."""

import io
import re
from typing import IO

from charset_normalizer import from_bytes

from mixwright.files.export import NotAnExport

# Offered every code page, the detector reads Western names as Central European ones.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252", "cp1251", "cp932", "gb18030"]
_ANY_NOISE = 100
_SAMPLE_BYTES = 1 << 23
_WHOLE_CHARACTERS = re.compile(rb"(?:....)*[\x00-\x7f]{4}", re.DOTALL)
_SAMPLE_TAIL = 1 << 12


def open_text(stream: IO[bytes]) -> io.TextIOWrapper:
    """Decode as it is read, so that a history of any size needs little memory."""
    sample = stream.read(_SAMPLE_BYTES)
    if len(sample) == _SAMPLE_BYTES and (
        whole := _WHOLE_CHARACTERS.match(sample, len(sample) - _SAMPLE_TAIL)
    ):
        sample = sample[: whole.end()]
    # Titles in many scripts look like noise to the detector, so noise rules no encoding out. It also ranks
    # code pages above valid UTF-8 in short files, though other text is almost never valid UTF-8.
    matches = from_bytes(sample, cp_isolation=_ENCODINGS, threshold=_ANY_NOISE)
    is_wide = sample.count(0) > len(sample) / 4
    best = min(matches, key=lambda match: (match.encoding == "utf_8") == is_wide, default=None)
    if best is None:
        raise NotAnExport("it is not text. Give a CSV, M3U8 or JSON export, or a zip or folder of them.")
    stream.seek(0)
    return io.TextIOWrapper(stream, "utf_8_sig" if best.encoding == "utf_8" else best.encoding, newline="")
