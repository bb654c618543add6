import pytest

from mixwright.request.reader import read
from mixwright.spec.describe import describe
from tests.builders import NOW
from tests.request.shelf import LIBRARY


@pytest.fixture
def reading():
    return lambda words: read(words, LIBRARY, NOW)


@pytest.fixture
def understood(reading):
    """The rules as the listener sees them. Nothing may be left unread."""

    def rules(words):
        result = reading(words)
        assert not result.unread
        return sorted(describe(rule) for rule in result.spec.rules)

    return rules
