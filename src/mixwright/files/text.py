"""Bytes to text."""

import io
import re
from typing import IO

from charset_normalizer import from_bytes

from mixwright.files.export import NotAnExport

# Offered every code page, the detector reads Western names as Central European ones.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252", "cp1251", "cp932", "gb18030"]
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
    # Titles in many scripts look like noise to the detector, so noise alone rules no encoding out.
    best = from_bytes(sample, cp_isolation=_ENCODINGS, threshold=1.0).best()
    if best is None:
        raise NotAnExport("it is not text. Give a CSV, M3U8 or JSON export, or a zip or folder of them.")
    stream.seek(0)
    return io.TextIOWrapper(stream, "utf_8_sig" if best.encoding == "utf_8" else best.encoding, newline="")
