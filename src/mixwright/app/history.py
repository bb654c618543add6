"""What the stored history can and cannot say about a request's rules."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from mixwright.music.library import Library
from mixwright.record.run import Unread
from mixwright.spec.rules import Rule


class Findings(NamedTuple):
    unread: tuple[Unread, ...]
    notes: tuple[str, ...]


def history_findings(rules: Sequence[Rule], library: Library, now: datetime) -> Findings:
    return Findings((), ())
